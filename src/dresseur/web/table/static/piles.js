// Prize cards, hands, decks and discard piles: their buttons, and the dialog that each opens.

import { html } from "/static/dom.js";
import { browse } from "./browse.js";
import { named, t, tile } from "./page.js";
import { piece } from "./pieces.js";

/** @import { Inventory, Scene, Side } from "./types.js" */
/** @typedef {"prizes" | "hand" | "deck" | "discard" | "aside" | "lost_zone"} Zone */

const MOST_IN_FAN = 7;

/** @param {Side} side @param {Zone} zone */
const sizeOf = (side, zone) =>
  zone === "hand" || zone === "deck" ? side[`${zone}_count`] : (side[zone]?.length ?? 0);

/** A view lists a discard pile in no order, so each is kept here as it was seen to grow. @type {string[][]} */
const discards = [[], []];

/** @param {number} seat @param {string[]} cards */
function topOfDiscard(seat, cards) {
  const arrived = [...cards];
  const stayed = discards[seat].filter(
    (id) => arrived.includes(id) && arrived.splice(arrived.indexOf(id), 1),
  );
  discards[seat] = [...stayed, ...arrived];
  return discards[seat].at(-1);
}

/** @param {Side} side @param {number} seat @param {Zone} zone @returns {(string | null)[]} null is a back */
function visible(side, seat, zone) {
  if (zone === "prizes") return side.prizes;
  if (zone === "hand") return Array(Math.min(side.hand_count, MOST_IN_FAN)).fill(null);
  if (zone === "deck") return side.deck_count ? [null] : [];
  const top = zone === "discard" ? topOfDiscard(seat, side.discard) : side.aside.at(-1);
  return top ? [top] : [];
}

/** @param {Side} side @param {number} seat @param {Zone} zone */
export function pilePiece(side, seat, zone) {
  const count = sizeOf(side, zone);
  const cards = visible(side, seat, zone);
  const known =
    zone === "prizes" ? side.prizes.some(Boolean) : zone === "deck" && side.deck_top.length > 0;
  const attributes = {
    class: `pile ${zone}${known ? " known" : ""}`,
    "data-spot": `pile:${seat}:${zone}`,
    "data-card": zone === "prizes" ? null : cards[0],
    label: t("pile", { pile: t(zone), n: count }),
  };
  const content = () => {
    const heap = html("span", "heap", ...cards.map((id) => (id ? tile(id) : html("span", "back"))));
    [...heap.children].forEach((card, index) => {
      /** @type {HTMLElement} */ (card).style.setProperty(
        "--place",
        String(index - (cards.length - 1) / 2),
      );
    });
    return [heap, html("b", "count", count), html("span", "caption", t(zone))];
  };
  return piece(`pile:${seat}:${zone}`, attributes, [count, cards], content);
}

/** @param {Scene} scene @param {number} seat @param {Zone} zone */
function titleOf(scene, seat, zone) {
  const pile = `${t(zone)} (${sizeOf(scene.view.players[seat], zone)})`;
  return t("pile_of", { pile, ...named(scene, seat) });
}

/** @param {Side} side */
const endsOfDeck = (side) => [
  { title: t("known_top"), cards: side.deck_top, ordered: true },
  { title: t("known_bottom"), cards: side.deck_bottom, ordered: true },
];

/** @param {Scene} scene @param {number} seat @param {Zone} zone */
export function openPile(scene, seat, zone) {
  const side = scene.view.players[seat];
  const cards = (side[zone] ?? []).flatMap((id) => id ?? []);
  const unknown = sizeOf(side, zone) - cards.length;
  /** @type {import("./browse.js").Group[]} */
  const groups =
    zone === "deck" ? [...endsOfDeck(side), { title: t("known_cards"), cards }] : [{ cards }];
  // On a phone, these two have no pile of their own that a finger can be sure to hit.
  if (zone === "discard")
    groups.push(
      { title: t("aside"), cards: side.aside },
      { title: t("lost_zone"), cards: side.lost_zone ?? [] },
    );
  browse(titleOf(scene, seat, zone), groups, {
    note: unknown > 0 ? t("unknown_cards", { n: unknown }) : "",
  });
}

/** One's own deck or Prize cards, with all that can be worked out from one's list. @param {Scene} scene @param {Inventory} found @param {"deck" | "prizes" | "list"} zone */
export function openInventory(scene, found, zone) {
  if (zone === "list") return browse(t("my_list"), [{ title: t("whole_list"), cards: found.list }]);
  const deck = [
    ...endsOfDeck(scene.view.players[found.seat]),
    { title: t("in_deck"), cards: found.deck },
  ];
  const prizes = [{ title: t("in_prizes"), cards: found.prizes }];
  const groups = [
    ...(zone === "deck" ? [...deck, ...prizes] : prizes),
    { title: t("in_either"), cards: found.either },
    { title: t("whole_list"), cards: zone === "deck" ? found.list : [] },
  ];
  browse(titleOf(scene, found.seat, zone), groups, {
    note: found.either.length ? t("search_tells") : "",
  });
}
