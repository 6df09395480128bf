// The mat: both players' sides, the Stadium, and what is spent this turn.

import { glyph } from "/static/cards/symbols.js";
import { fill, html } from "/static/dom.js";
import { boot, find, named, nearSeat, page, t, tile } from "./page.js";
import { arrange, piece } from "./pieces.js";
import { pilePiece } from "./piles.js";
import { effectText, pokemonPiece } from "./pokemon.js";

/** @import { Scene, View } from "./types.js" */

/** What can be done once a turn: its name in the view, its sentence and its sign. */
const ONCE_A_TURN = [
  ["energy", "energy", "any"],
  ["supporter", "Supporter", "Supporter"],
  ["stadium", "Stadium", "Stadium"],
  ["retreat", "retreat", "retreat"],
];

const vacancy = (caption = "") => html("span", "vacancy", caption);

/** @param {string} key @param {string} spot @param {string | null} id null is a back @param {string} comesFrom */
function plainPiece(key, spot, id, comesFrom) {
  const label = id ? page.cards[id].name : t("face_down");
  const attributes = { class: "card", "data-spot": spot, "data-card": id, label };
  return piece(key, attributes, id, () => [id ? tile(id) : html("span", "back")], comesFrom);
}

/** The Active Pokémon and then the Bench, face down during set-up. @param {Scene} scene @param {number} seat */
function team({ view, decision }, seat) {
  const side = view.players[seat];
  const benching = decision?.purpose === "start_bench" && decision.seat === seat;
  const waiting = [
    ...side.face_down,
    ...(benching ? decision.picked.map((pick) => pick.card) : []),
  ];
  if (waiting.length === 0) {
    return [side.active, ...side.bench].map((one) => one && pokemonPiece(one, seat, decision));
  }
  return waiting.map((id, slot) => {
    const spot = `waiting:${seat}:${slot}`;
    return plainPiece(spot, spot, id, `[data-spot="pile:${seat}:hand"]`);
  });
}

/** @param {Scene} scene @param {number} seat */
function notes(scene, seat) {
  const { effects } = scene.view.players[seat];
  if (effects.length === 0) return [];
  const label = `${t("effects")}, ${effects.map(effectText).join(" ")}`;
  const names = [...new Set(effects.map((effect) => page.cards[effect.card].name))].join(", ");
  const attributes = { class: "note", "data-spot": `effects:${seat}`, label };
  return [
    piece(`effects:${seat}`, attributes, names, () => [glyph("effect"), html("span", "", names)]),
  ];
}

/** The Lost Zone and the VSTAR marker, which a view has only if its game can use them. @param {import("./types.js").Side} side @param {number} seat */
function extras({ lost_zone: lost, vstar_used: used }, seat) {
  const pieces = [];
  if (lost) {
    const spot = `pile:${seat}:lost_zone`;
    const label = t("pile", { pile: t("lost_zone"), n: lost.length });
    const content = () => [
      glyph("lost"),
      html("span", "", t("lost_zone")),
      html("b", "", lost.length),
    ];
    pieces.push(piece(spot, { class: "extra", "data-spot": spot, label }, lost.length, content));
  }
  if (used !== undefined) {
    const label = t(used ? "vstar_used" : "vstar_left");
    const attributes = { class: used ? "extra vstar used" : "extra vstar", title: label, label };
    pieces.push(piece(`vstar:${seat}`, attributes, used, () => [html("b", "", "VSTAR")]));
  }
  return pieces;
}

/** @param {HTMLElement} element @param {Scene} scene @param {number} seat */
function drawSide(element, scene, seat) {
  const side = scene.view.players[seat];
  const player = scene.table.players[seat];
  const away = boot.mode === "play" && scene.table.mode === "friend" && !player.present;
  const alone = boot.mode === "play" && scene.table.mode === "bot" && scene.table.seat === seat;
  element.setAttribute("aria-label", t("side_of", named(scene, seat)));
  element.classList.toggle("deciding", scene.view.decision?.seat === seat);
  fill(
    find(".name", element),
    html("span", "", alone ? t("you") : player.name),
    away && html("em", "", t("away")),
  );

  const [active, ...bench] = team(scene, seat);
  const free = Array.from({ length: side.bench_size - bench.length }, () => vacancy());
  arrange(find(".active", element), [active ?? vacancy(t("active"))]);
  arrange(find(".bench", element), [...bench.filter((one) => one !== null), ...free]);
  element.classList.toggle("crowded", bench.length + free.length > 6);

  const pile = (/** @type {import("./piles.js").Zone} */ zone) => pilePiece(side, seat, zone);
  arrange(find(".left", element), [pile("prizes"), pile("hand")]);
  const aside = side.aside.length ? [pile("aside")] : [];
  arrange(find(".right", element), [...aside, pile("deck"), pile("discard")]);
  arrange(find(".extras", element), extras(side, seat));
  arrange(find(".notes", element), notes(scene, seat));
}

/** @param {View} view */
function drawTurn(view) {
  const tokens = ONCE_A_TURN.map(([name, sentence, sign]) => {
    const spent = view.spent.includes(name);
    const label = t(spent ? "spent" : "unspent", { what: t(sentence) });
    const attributes = {
      class: spent ? "token spent" : "token",
      role: "img",
      "aria-label": label,
      title: label,
    };
    return html(
      "span",
      attributes,
      html("span", "sign", glyph(sign)),
      html("span", "", t(sentence)),
    );
  });
  fill(find("#turn"), ...tokens);
}

/** @param {Scene} scene */
export function drawBoard(scene) {
  const near = nearSeat(scene);
  const { stadium } = scene.view;
  drawSide(find("#far"), scene, 1 - near);
  drawSide(find("#near"), scene, near);
  const from = `[data-spot="pile:${stadium?.owner}:hand"]`;
  const card = stadium && plainPiece(`stadium:${stadium.card}`, "stadium", stadium.card, from);
  arrange(find("#stadium"), [card ?? vacancy(t("Stadium"))]);
  drawTurn(scene.view);
}
