// The end screen.

import { glyph } from "/static/cards/symbols.js";
import { html, setAttributes } from "/static/dom.js";
import { closeDialog, openDialog } from "./dialog.js";
import { lineOf } from "./log.js";
import { score } from "./match.js";
import { button, named, page, t } from "./page.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene @param {number | null} winner */
function outcome({ table }, winner) {
  if (winner === null) return "tie";
  if (table.role !== "seat") return "winner";
  return winner === table.seat ? "victory" : "defeat";
}

/** That of the match, once it is over. @param {Scene} scene */
function winnerOf({ view, table }) {
  return table.match?.over ? table.match.winner : (view.result?.winner ?? null);
}

/** @param {Scene} scene */
export function verdict(scene) {
  const word = outcome(scene, winnerOf(scene));
  return t(scene.table.match?.over ? `match_${word}` : word, named(scene, winnerOf(scene) ?? 0));
}

/** @param {Scene} scene */
const matchGoesOn = ({ table }) => Boolean(table.match && !table.match.over);

/** Who has asked to play again, if anyone has. @param {Scene} scene */
export function rematchLine(scene) {
  const { rematch_asked_by: asker, seat } = scene.table;
  if (asker === null) return "";
  const what = matchGoesOn(scene) ? "next_game" : "rematch";
  return asker === seat ? t(`${what}_waiting`) : t(`${what}_asked`, named(scene, asker));
}

/** In a match, the loser of a game says who starts the next. @param {Scene} scene */
export function againButtons(scene) {
  const { rematch_asked_by: asker, seat } = scene.table;
  if (!scene.can.rematch || (asker !== null && asker === seat)) return [];
  const again = (/** @type {string} */ word, first = true) =>
    setAttributes(
      button(t(word), () => page.send({ type: "rematch", first }), first ? "primary" : ""),
      { "data-do": word },
    );
  if (!matchGoesOn(scene)) return [again(asker === null ? "rematch" : "rematch_accept")];
  if (scene.table.match?.continued) return [again("next_started")];
  const lost = outcome(scene, winnerOf(scene)) === "defeat";
  return lost ? [again("next_first"), again("next_second", false)] : [again("next_game")];
}

/** What leads on from a game that is part of something, such as the course. */
export const sequel = { button: /** @type {() => HTMLElement | null} */ (() => null) };

/** @param {Scene} scene */
export function openResult(scene) {
  const { view, table } = scene;
  const link = (/** @type {string} */ word, /** @type {string} */ href) =>
    html("a", { class: "button", href }, t(word));
  const style = outcome(scene, winnerOf(scene));
  const onward = sequel.button();
  const asked = rematchLine(scene);
  openDialog(
    `result ${style}`,
    verdict(scene),
    html("div", "medal", glyph(style === "defeat" ? "D" : "any")),
    html("p", "reason", view.result?.reason === "time" ? t("out_of_time") : lineOf("end")),
    table.match
      ? html("p", "score", t("match_score", { score: score(scene, table.match) }))
      : html("p", "muted", t("turn", { n: view.turn })),
    asked && html("p", { class: "notice", role: "status" }, asked),
    html(
      "div",
      "buttons",
      ...(onward ? [onward] : againButtons(scene)),
      table.role !== "spectator" && link("review", `${table.links.replay}?review`),
      link("replay", table.links.replay),
      button(t("see_board"), closeDialog),
      link("home", "/"),
    ),
  );
}
