// Saves the editor's deck, and never over other work without asking.

import { byId, call, Refusal, t } from "/static/common.js";

const form = byId("deck", HTMLFormElement);
const name = byId("name", HTMLInputElement);
const text = byId("text", HTMLTextAreaElement);
const status = byId("saved", HTMLElement);

// Not `value`: after Back, the browser has put unsaved edits there.
let stored = { name: name.defaultValue, text: text.defaultValue };

export const changed = () => name.value !== stored.name || text.value !== stored.text;

// Unsaved edits live in the tab's history: a phone reloads a tab, or drops it, without asking.
if (history.state?.draft) {
  const { draft } = history.state;
  [name.value, text.value, form.dataset.revision] = [draft.name, draft.text, draft.revision];
}
let keeping = 0;

function keepDraft() {
  const draft = { name: name.value, text: text.value, revision: form.dataset.revision };
  history.replaceState(changed() ? { draft } : null, "");
}

export function showWhetherSaved() {
  clearTimeout(keeping);
  keeping = setTimeout(keepDraft, 300); // Safari limits the rate of writes to the history
  status.textContent = changed() ? t("unsaved") : form.dataset.id ? t("saved") : "";
}

/** @param {string | undefined} id none for a new deck @param {string} [revision] */
async function write(id, revision) {
  const deck = { name: name.value, text: text.value };
  const answer = await call("POST", "/api/decks", { ...deck, id: id || null, revision });
  Object.assign(form.dataset, { id: answer.id, revision: answer.revision });
  if (name.value === deck.name) name.value = answer.name;
  stored = { ...deck, name: answer.name };
  history.replaceState(null, "", `/decks/${answer.id}`);
  showWhetherSaved();
}

/** @param {string} why @returns {Promise<string>} "copy", "over", or "" to save nothing */
function askWhere(why) {
  const dialog = byId("where", HTMLDialogElement);
  byId("why-ask", HTMLElement).textContent = why;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }),
  );
}

/** Whether it was saved. */
export async function save() {
  try {
    await write(form.dataset.id, form.dataset.revision);
  } catch (error) {
    if (!(error instanceof Refusal) || !["conflict", "unknown"].includes(error.code)) throw error;
    const where = error.code === "conflict" ? await askWhere(error.message) : "copy";
    if (!where) return false;
    await write(where === "over" ? form.dataset.id : undefined);
  }
  return true;
}

/** Whether the list on screen is now the deck at this address. */
export async function saveToPlay() {
  if (!changed()) return !form.dataset.id || save(); // another tab may have changed it
  const where = form.dataset.id ? await askWhere(t("save_to_play")) : "copy";
  if (where === "over") return save();
  if (where) await write(undefined);
  return where !== "";
}

for (const field of [name, text]) field.addEventListener("input", showWhetherSaved);
window.addEventListener("hashchange", keepDraft);
window.addEventListener("beforeunload", (event) => {
  keepDraft();
  if (changed()) event.preventDefault();
});
