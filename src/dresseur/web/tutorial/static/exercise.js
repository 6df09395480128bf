// Shows a lesson or a puzzle. The server says what to tell, and which option comes next.

import { fill, html } from "/static/dom.js";
import { toast } from "/static/table/dock.js";
import { find, page } from "/static/table/page.js";
import { atSpot, pointAt, towards, wayBack } from "/static/table/pointing.js";
import { deselect, table } from "/static/table/table.js";
import {
  action,
  goOnTo,
  handIsLarge,
  leaveFor,
  showProgress,
  speakInPanel,
  THIS_EXERCISE,
  word,
} from "./panel.js";

const root = find("#table");

/** @type {import("/static/table/types.js").Guide | undefined} */
let guide;
let step = -1;
let leaf = 0;
let hinted = false;
let solutionHidden = false;

const settled = () => Boolean(table.scene && !table.scene.playing);
const reading = () => guide !== undefined && leaf < guide.pages.length - 1;

export const inExercise = () => guide !== undefined;

/** @param {import("/static/table/types.js").State} state */
export function follow(state) {
  if (state.step !== step) leaf = 0;
  step = state.step;
  guide = state.guide;
}

/** @param {number} by */
function turnLeaf(by) {
  leaf += by;
  toast("");
  drawExercise();
}

function restart() {
  leaf = 0;
  page.send({ type: "restart" });
}

function giveHint() {
  hinted = true;
  drawExercise();
}

function toggleSolution() {
  solutionHidden = !solutionHidden;
  if (!solutionHidden && guide?.move === null) restart();
  drawExercise();
}

/** @param {import("/static/table/types.js").Guide} guide */
function actions(guide) {
  const { kind, status, next, hint, shown } = guide;
  const back = leaf > 0 && action("previous", () => turnLeaf(-1));
  if (reading()) return [back, action("next", () => turnLeaf(1), "primary")];
  const all = html("a", { class: "button", href: "/learn" }, word("all"));
  const alone = (style = "") => action("alone", () => leaveFor(`${THIS_EXERCISE}/copy`), style);
  if (status === "failed") return [all, action("again", restart, "primary")];
  if (status === "done") {
    const goOn = (style = "") => next && action("go_on", () => goOnTo(next), style);
    if (shown) return [goOn() || all, alone("primary")];
    return [all, goOn("primary") || action("again", restart)];
  }
  if (kind === "lesson") return [];
  if (shown && solutionHidden) return [action("show", toggleSolution), alone()];
  if (hasStrayed(guide))
    return [action("hide", toggleSolution), action("again", restart, "primary")];
  if (shown) return [action("hide", toggleSolution)];
  if (hint && !hinted) return [action("hint", giveHint)];
  return [action("show", () => leaveFor(`${THIS_EXERCISE}/copy?solution`))];
}

/** From a solution that is being shown. @param {import("/static/table/types.js").Guide} guide */
const hasStrayed = ({ shown, move }) =>
  shown && !solutionHidden && move === null && Boolean(table.scene?.decision);

/** The move that the frame leads to. @param {import("/static/table/types.js").Guide} guide */
const guidedMove = ({ kind, shown, move }) =>
  kind === "lesson" || (shown && !solutionHidden) ? move : null;

/** @param {import("/static/table/types.js").Guide} guide */
function sentence(guide) {
  const { kind, status, shown, hint, pages } = guide;
  const move = guidedMove(guide);
  if (kind === "puzzle" && status === "done" && shown) return word("was_shown");
  if (kind === "lesson" || status !== "playing") return pages[leaf].text;
  const offer = table.offers[move ?? -1];
  if (offer) return `${offer.label}. ${word("follow")}`;
  if (hasStrayed(guide)) return word("strayed");
  return shown ? word("hidden") : (hinted && hint) || pages[leaf].text;
}

/** @param {string} key @param {[number, number]} rank */
function meter(key, [done, total]) {
  const label = word(key, { done, total });
  return html("progress", { max: total, value: done, "aria-label": label, title: label });
}

/** The steps of a lesson; then its place in the chapter. @param {import("/static/table/types.js").Guide} guide */
function drawProgress({ kind, status, steps, rank, shown, next_title: title }) {
  if (status === "done" && !reading() && rank && !shown) {
    const [done, total] = rank;
    const place = [word(`${kind}_rank`, { done, total }), title && word("comes_next", { title })];
    showProgress(html("small", "", place.filter(Boolean).join(" · ")), meter(`${kind}_rank`, rank));
  } else showProgress(steps && meter("step_rank", [steps[0] + leaf + 1, steps[1]]));
}

export function drawExercise() {
  if (!guide || !table.scene) return;
  const { kind, status, title, pages, rank, shown } = guide;
  // An exercise opens in mid-game, where the number of the turn would only puzzle a child.
  const place = rank && word(`${kind}_rank`, { done: rank[0], total: rank[1] });
  fill(find("#status"), html("b", "", title), place && html("small", "", place));
  const deciding = settled() && table.scene.decision !== null;
  if (!deciding && !(settled() && status !== "playing")) {
    root.classList.remove("paused");
    if (table.scene.view.turn_of === 1) speakInPanel("", word("watch"));
    else fill(find("#guide-buttons"));
    return pointAt(null);
  }
  const paused = reading() || status !== "playing";
  const lead = status === "done" && !reading() && !shown ? "✓" : "";
  speakInPanel(lead, sentence(guide), ...actions(guide));
  drawProgress(guide);
  root.classList.add(kind);
  root.classList.toggle("paused", paused);
  root.classList.toggle("large-hand", handIsLarge());
  const move = guidedMove(guide);
  if (paused) pointAt(wayBack() ?? atSpot(pages[leaf].spot));
  else pointAt(move === null ? null : towards(move));
}

/** Whether a move must wait until the page has been read. */
export function holdsBack() {
  if (!reading()) return false;
  deselect();
  toast(word("read_first"));
  return true;
}

// A lesson that says to end the turn does not then ask whether one is sure.
root.addEventListener(
  "click",
  (event) => {
    const end =
      event.target instanceof Element && event.target.closest('#answers [data-verb="end"]');
    if (!end || guide?.kind !== "lesson") return;
    event.stopPropagation();
    if (event.detail < 2)
      page.send({ type: "choose", index: Number(end.getAttribute("data-index")) });
  },
  { capture: true },
);
