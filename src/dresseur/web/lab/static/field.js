// The editor of a field.

import { attempt, byId, leaveFor } from "/static/common.js";
import { deckChoice, rowsOf, showLimits, workRows } from "./rows.js";

const form = byId("field", HTMLFormElement);
let unsaved = false;

// How the lists were read, if the field was just opened from a file.
const notes = byId("notes", HTMLElement);
notes.textContent = sessionStorage.getItem(`notes ${location.pathname}`);
notes.hidden = !notes.textContent;

/** @param {Element} row */
function line(row) {
  const option = row.querySelector("select")?.selectedOptions[0];
  const weight = row.querySelector("input")?.valueAsNumber;
  return { deck: deckChoice(option?.value ?? ""), name: option?.text, weight };
}

form.addEventListener("input", () => {
  unsaved = true;
  showLimits(form);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { id, revision } = form.dataset;
  const replacing = event.submitter?.getAttribute("value") === "replace";
  const field = {
    name: new FormData(form).get("name"),
    lines: rowsOf(form).map(line),
    replaced: replacing ? [id, Number(revision)] : null,
  };
  attempt(async () => {
    unsaved = false;
    try {
      await leaveFor("/api/lab/fields", field);
    } catch (error) {
      unsaved = true;
      throw error;
    }
  });
});

window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
window.addEventListener("pageshow", ({ persisted }) => persisted && !unsaved && location.reload());
workRows(form);
showLimits(form);
