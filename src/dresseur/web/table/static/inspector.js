// The fixed panel where a card is read in full. It follows the pointer, unless it is pinned.

import { cardSheet } from "/static/cards/face.js";
import { fill, html, setAttributes } from "/static/dom.js";
import { browse, countedName, stacks } from "./browse.js";
import { button, find, iconButton, page, t } from "./page.js";
import { abilityNotes, conditionsOf, effectText, health } from "./pokemon.js";
import { settings } from "./settings.js";
import { pokemonAt } from "./spots.js";

/** @import { Pokemon, View } from "./types.js" */

/** @param {Pokemon} pokemon */
function situation(pokemon) {
  const groups = [
    { title: t("attached"), cards: pokemon.attached },
    { title: t("under"), cards: pokemon.under },
  ];
  const opener = (/** @type {[string, number]} */ [id, copies]) =>
    button(
      countedName(id, copies),
      () => browse(page.cards[pokemon.card].name, groups, { first: id }),
      "chip",
    );
  const state = [health(pokemon), ...conditionsOf(pokemon)];
  const worded = [...new Set(pokemon.attached)]
    .map((id) => page.cards[id])
    .filter((card) => card.parts.length);
  return html(
    "ul",
    "situation",
    html("li", "", html("b", "", [...state, ...abilityNotes(pokemon)].join(" · "))),
    ...pokemon.effects.map((effect) => html("li", "", effectText(effect))),
    ...groups
      .filter((group) => group.cards.length)
      .map((group) =>
        html("li", "chips", html("b", "", group.title), ...stacks(group).map(opener)),
      ),
    ...worded.map((card) =>
      html("li", "", html("b", "", card.name), " ", card.parts.map((part) => part.text).join(" ")),
    ),
  );
}

/** @typedef {{id: string, spot: string}} Subject */

/** @param {Subject} subject @param {View} view */
export function detailsOf({ id, spot }, view) {
  const there = pokemonAt(view, spot);
  const now = there?.card === id ? there : undefined;
  return [
    cardSheet(page.cards[id], page.strings, { now, scan: settings.scans }),
    now && situation(now),
  ];
}

/** @type {Subject | undefined} */
let reading;
let pinned = false;

/** @param {View} view */
function draw(view) {
  const toggle = () => {
    pin(view, pinned ? undefined : reading);
    find("#inspector [data-do=pin]").focus();
  };
  const tack = setAttributes(iconButton("pin", toggle), { "aria-pressed": String(pinned) });
  const content = reading
    ? [...detailsOf(reading, view), tack]
    : [html("p", "empty", t("inspect_hint"))];
  const panel = fill(find("#inspector"), ...content);
  panel.classList.remove("full");
  panel.classList.toggle("full", panel.scrollHeight > panel.clientHeight);
}

/** @param {View} view @param {Subject} [subject] the same as before if left out */
export function inspect(view, subject = reading) {
  if (!pinned) reading = subject && page.cards[subject.id] ? subject : undefined;
  draw(view);
}

export function stopReading() {
  reading = undefined;
  pinned = false;
}

/** Keeps a card in the panel; with none, or the one already kept, lets go. @param {View} view @param {Subject} [subject] */
export function pin(view, subject) {
  const again = pinned && subject?.id === reading?.id && subject?.spot === reading?.spot;
  pinned = subject !== undefined && !again;
  reading = subject ?? reading;
  draw(view);
}
