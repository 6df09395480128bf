// The Lab's form: what it shows and asks for. Each tab keeps its own, through Back and reloads.

import { byId } from "/static/common.js";
import { addRow, deckChoice, rowsOf, showLimits, workRows } from "./rows.js";

/** @typedef {{tool: string, rows: number[], values: string[]}} Draft */

const DRAFT = "dresseur.lab";
const NO_OPTION = "?"; // "" is an option's value
export const form = byId("lab", HTMLFormElement);
const tools = ["sim", "compare", "tune", "odds"].map((id) => byId(id, HTMLFieldSetElement));
const chosen = /** @type {RadioNodeList} */ (form.elements.namedItem("tool"));
const groups = [...form.querySelectorAll("[data-rows]")];

const controls = () =>
  tools.flatMap((tool) => [
    .../** @type {NodeListOf<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>} */ (
      tool.querySelectorAll("[name]")
    ),
  ]);

/** @param {Element | null} fieldset @param {boolean} used */
function offer(fieldset, used) {
  for (const name of ["hidden", "disabled"]) fieldset?.toggleAttribute(name, !used);
}

function show() {
  for (const tool of tools) offer(tool, tool.id === chosen.value);
  const chosenHere = new FormData(form).get("field") === "";
  for (const opponents of form.querySelectorAll("[data-opponents]")) offer(opponents, chosenHere);
  // A select that is blank would be left out of the wish.
  for (const select of form.querySelectorAll("select")) select.required = isBlank(select);
  showLimits(form);
}

/** @param {Element} control */
const isBlank = (control) => control instanceof HTMLSelectElement && control.selectedIndex < 0;

function keep() {
  /** @type {Draft} */
  const draft = {
    tool: chosen.value,
    rows: groups.map((group) => rowsOf(group).length),
    values: controls().map((control) => (isBlank(control) ? NO_OPTION : control.value)),
  };
  try {
    sessionStorage.setItem(DRAFT, JSON.stringify(draft));
  } catch {
    // Storage is off: the form lasts as long as the page.
  }
}

/** @returns {Draft | null} */
function kept() {
  try {
    return JSON.parse(sessionStorage.getItem(DRAFT) ?? "null");
  } catch {
    return null;
  }
}

/** A deck or a field that is gone is left blank, to be chosen again. @param {Draft} draft */
function restore({ tool, rows, values }) {
  chosen.value = tool;
  groups.forEach((group, index) => {
    const count = rows[index] ?? rowsOf(group).length;
    for (const row of rowsOf(group).slice(count)) row.remove();
    while (rowsOf(group).length < count) addRow(group);
  });
  controls().forEach((control, index) => {
    control.value = values[index] ?? control.value;
  });
}

export function wish() {
  keep();
  const data = new FormData(form);
  const number = (/** @type {string} */ name) =>
    data.get(name) ? Number(data.get(name)) : undefined;
  return {
    tool: data.get("tool"),
    decks: data.getAll("deck").map(String).map(deckChoice),
    weights: data.getAll("weight").map(Number),
    field: data.get("field") || undefined,
    games: number("games"),
    bot: data.get("bot") ?? undefined,
    best_of: number("best_of"),
    seed: number("seed"),
    turn: number("turn"),
    named: data.get("named") ?? undefined,
    asked: data.get("asked") ?? undefined,
  };
}

workRows(form);
form.addEventListener("input", () => {
  show();
  keep();
});
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
const draft = kept();
if (draft) restore(draft);
show();
