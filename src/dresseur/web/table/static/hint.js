// Names the move that the server suggests, says why, and frames each touch on the way to it.

import { fill } from "/static/dom.js";
import { toast } from "./dock.js";
import { find, narrow, page, t } from "./page.js";
import { closePanes } from "./panes.js";
import { pointAt, towards } from "./pointing.js";
import { rankedOptions } from "./ranking.js";
import { table } from "./table.js";

/** @type {{decision: import("./types.js").Decision, index: number} | null} */
let hinted = null;

function point() {
  if (!hinted) return;
  if (hinted.decision !== table.scene?.decision) hinted = null;
  pointAt(hinted && towards(hinted.index));
}

/** @param {number} index */
function choose(index) {
  closePanes();
  page.send({ type: "choose", index });
}

/** The ranking stands in the list of moves until the next decision. @param {import("./types.js").Advice} advice */
export function showHint(advice) {
  const { index } = advice.options[0];
  const decision = table.scene?.decision;
  if (!decision) return;
  hinted = { decision, index };
  const { verb, label } = decision.options[index];
  const picks = ["card", "pokemon", "number"].includes(verb);
  toast(`${t(picks ? "hinted_pick" : "hinted", { move: label })}. ${advice.why}`);
  fill(find("#moves"), ...rankedOptions(advice, choose));
  if (!narrow.matches) find('#tabs [data-pane="moves"]').click();
  point();
}

for (const event of ["selected", "drawn"]) find("#table").addEventListener(event, point);
