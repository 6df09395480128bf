// The deck editor. The text is the deck: the server reads it, edits it and judges it.

import { attempt, byId, call, copyOnClick, onFile, Refusal, t } from "/static/common.js";
import { fill, html } from "/static/dom.js";
import { drawDoubt, drawList } from "./deck_list.js";
import { startFinder } from "./finder.js";
import { changed, save, saveToPlay, showWhetherSaved } from "./saving.js";

const form = byId("deck", HTMLFormElement);
const text = byId("text", HTMLTextAreaElement);
const live = byId("live", HTMLTextAreaElement);
const format = byId("format", HTMLSelectElement);
const play = byId("play", HTMLButtonElement);

/** @type {import("./deck_list.js").Verdict | null} */
let verdict = null;
let queue = Promise.resolve();
let timer = 0;
/** Until the visitor chooses a format, the server finds that of each list that is pasted. */
let formatChosen = false;

function searchInFormat() {
  const legalOnly = byId("legal-only", HTMLInputElement);
  if (legalOnly.value === format.value) return;
  legalOnly.value = format.value;
  legalOnly.dispatchEvent(new Event("input", { bubbles: true }));
}

/** One after another, so that quick clicks all count. @param {() => Promise<unknown>} action */
function inTurn(action) {
  queue = queue.then(() => attempt(action));
}

function forget() {
  verdict = null;
  drawDoubt("not_ready");
  showWhetherSaved();
  recount();
}

/** @param {import("./deck_list.js").Edit} [change] */
async function check(change) {
  clearTimeout(timer); // that check would hide the refusal of whatever asked for this one
  const sent = text.value;
  // A line's number holds only for the text that it was drawn from.
  const current = change?.line === undefined || verdict?.text === sent;
  /** @type {import("./deck_list.js").Verdict} */
  const answer = await call("POST", "/api/decks/check", {
    text: sent,
    edit: current ? change : undefined,
    format: formatChosen || change || verdict?.text === sent ? format.value : undefined,
  }).catch((error) => {
    if (verdict?.text !== text.value) forget();
    throw error;
  });
  if (text.value !== sent) return;
  if (answer.text !== sent) text.value = answer.text;
  showWhetherSaved();
  verdict = answer;
  if (!formatChosen) format.value = answer.format;
  searchInFormat();
  play.disabled = !answer.ready;
  drawList(answer, edit);
  recount();
}

/** @param {import("./deck_list.js").Edit} change */
function edit(change) {
  const seen = verdict;
  inTurn(() => check(change.line === undefined || seen === verdict ? change : undefined));
}

/** @param {string} id */
function copiesOf(id) {
  return verdict?.lines.reduce((sum, line) => sum + (line.card === id ? line.copies : 0), 0) ?? 0;
}

const recount = startFinder(copiesOf, edit);

text.addEventListener("input", () => {
  drawDoubt("checking");
  clearTimeout(timer);
  timer = setTimeout(() => inTurn(check), 300);
});
format.addEventListener("change", () => {
  formatChosen = true;
  inTurn(check);
});
onFile(byId("file", HTMLInputElement), async (file) => {
  const opened = (await call("POST", "/api/decks/text", file)).text;
  if (changed() && text.value.trim() && !confirm(t("replace_unsaved"))) return;
  text.value = opened;
  await check();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  inTurn(save);
});
play.addEventListener("click", () =>
  inTurn(async () => {
    await check();
    if (!verdict?.ready || !(await saveToPlay())) return;
    location.assign(`/?deck=${location.pathname.split("/").at(-1)}`);
  }),
);
byId("export", HTMLButtonElement).addEventListener("click", () =>
  inTurn(async () => {
    await check();
    if (!verdict?.live) throw new Refusal(t("export_blocked"));
    live.value = verdict.live;
    const replaced = verdict.lines.filter((line) => line.replaced);
    const notice = byId("replaced", HTMLElement);
    notice.hidden = !replaced.length;
    fill(
      notice,
      t("replaced"),
      ...replaced.map((one) => html("div", "", `${one.text} → ${one.print}`)),
    );
    byId("copied", HTMLElement).textContent = "";
    byId("exported", HTMLDialogElement).showModal();
  }),
);
copyOnClick(live);
inTurn(check);
