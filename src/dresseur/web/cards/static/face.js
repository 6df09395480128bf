// A card as we draw it: a tile that adapts to any size, and a sheet with its whole text.

import { html } from "/static/dom.js";
import { say } from "/static/words.js";
import { motif, tintOf } from "./motif.js";
import { typeSymbol, typeSymbols } from "./symbols.js";

/**
 * @typedef {import("/static/words.js").Strings} Strings
 * @typedef {{key: string, name: string, cost: string, damage: number, suffix: string}} Attack
 * @typedef {{kind: string, key: string, name: string, text: string}} Part
 * @typedef {object} Card see docs/protocol.md
 * @property {string} id
 * @property {string} name
 * @property {string} name_en
 * @property {string} family
 * @property {string} kind
 * @property {number} stage
 * @property {string} rule_box
 * @property {string} evolves_from
 * @property {number} hp
 * @property {string} type
 * @property {string} weakness
 * @property {string} resistance
 * @property {number} retreat
 * @property {string[]} tags
 * @property {string | null} scan
 * @property {{key: string, name: string}[]} abilities
 * @property {Attack[]} attacks
 * @property {Part[]} parts
 *
 * @typedef {object} InPlay the figures of a Pokémon in play, which may differ from the printed ones
 * @property {number} hp
 * @property {string} weakness
 * @property {number} retreat_cost
 * @property {{name: string, card: string, cost: string, damage: number}[]} attacks
 *
 * @typedef {{now?: InPlay, scan?: boolean}} Look
 */

/** @param {Card} card @param {Strings} strings */
export function kindName(card, strings) {
  if (card.rule_box === "VMAX" || card.rule_box === "VSTAR") return card.rule_box;
  return say(strings, card.kind === "Pokemon" ? `stage_${card.stage}` : card.kind);
}

/** @param {Card} card @param {string} key */
export function textOf(card, key) {
  return card.parts.find((part) => part.key === key)?.text ?? "";
}

/** @param {Node | string} printed @param {Node | string | false} current @param {Strings} strings */
function figure(printed, current, strings) {
  if (current === false) return html("span", "figure", printed);
  const now = html("span", "visually-hidden", ` ${say(strings, "now")} `);
  return html("span", "figure", html("s", "", printed), now, html("mark", "", current));
}

/**
 * An attack's cost, name and damage.
 * @param {Card} card @param {Attack} attack @param {Strings} strings @param {InPlay} [now]
 */
export function attackLine(card, attack, strings, now) {
  const current = now?.attacks.find((one) => one.card === card.id && one.name === attack.key);
  const { cost } = current ?? attack;
  // A bonus or a Resistance counts once, not for each unit.
  const { damage } = current && attack.suffix !== "×" ? current : attack;
  const sameCost = [...cost].sort().join() === [...attack.cost].sort().join();
  const written = (/** @type {number} */ amount) => `${amount}${attack.suffix}`;
  return html(
    "span",
    "attack-line",
    figure(typeSymbols(attack.cost, strings), !sameCost && typeSymbols(cost, strings), strings),
    html("span", "attack-name", attack.name),
    attack.damage > 0 &&
      figure(written(attack.damage), damage !== attack.damage && written(damage), strings),
  );
}

/** @param {string} name @param {Strings} strings */
export function abilityLine(name, strings) {
  const tag = html("span", "ability-tag", say(strings, "ability"));
  return html("span", "ability-line", tag, html("span", "attack-name", name));
}

/** Covers our own face once it has loaded, and never if it fails. @param {Card} card */
function scanOf(card) {
  if (!card.scan) return null;
  const image = html("img", { class: "scan", alt: "", referrerpolicy: "no-referrer" });
  image.draggable = false;
  image.addEventListener("load", () => image.classList.add("loaded"));
  image.addEventListener("error", () => image.remove());
  image.src = card.scan;
  return image;
}

/** Fills its parent, whatever the size. @param {Card} card @param {Strings} strings @param {Look} [look] */
export function cardTile(card, strings, { now, scan } = {}) {
  const pokemon = card.kind === "Pokemon";
  const name = html("span", "tile-name", card.name);
  const longestWord = Math.max(...card.name.split(/[ -]/).map((word) => word.length));
  name.style.setProperty("--letters", String(Math.max(longestWord, card.name.length / 2.4)));
  const art = html(
    "span",
    "tile-art",
    motif(card),
    pokemon && html("span", "tile-stage", kindName(card, strings)),
    pokemon && html("span", "tile-hp", card.hp, typeSymbol(card.type, strings)),
  );
  const moves =
    pokemon &&
    html(
      "span",
      "tile-moves",
      ...card.abilities.map((ability) => abilityLine(ability.name, strings)),
      ...card.attacks.map((attack) => attackLine(card, attack, strings, now)),
    );
  const kind = card.kind !== "Basic Energy" && html("span", "tile-kind", kindName(card, strings));
  const face = html("span", "tile-face", name, art, moves, kind, scan && scanOf(card));
  return html("span", { class: "tile", "data-type": tintOf(card) }, face);
}

/** @param {Card} card @param {Strings} strings @param {InPlay} [now] */
function footer(card, strings, now) {
  const symbols = (/** @type {string} */ letters) => typeSymbols(letters, strings);
  const changing = (/** @type {string} */ printed, current = printed) =>
    figure(symbols(printed), current !== printed && symbols(current), strings);
  const cell = (/** @type {string} */ key, /** @type {Node} */ value) =>
    html("div", "", html("dt", "", say(strings, key)), html("dd", "", value));
  return html(
    "dl",
    "sheet-foot",
    cell("weakness", changing(card.weakness, now?.weakness)),
    cell("resistance", symbols(card.resistance)),
    cell("retreat", changing("C".repeat(card.retreat), now && "C".repeat(now.retreat_cost))),
  );
}

/** The whole card. @param {Card} card @param {Strings} strings @param {Look} [look] */
export function cardSheet(card, strings, { now, scan } = {}) {
  const pokemon = card.kind === "Pokemon";
  const named = [...card.abilities, ...card.attacks].map((power) => power.key);
  const block = (/** @type {Node | null} */ line, /** @type {string} */ text) =>
    html("div", "sheet-part", line, text && html("p", "", text));
  const hp = figure(String(card.hp), !!now && now.hp !== card.hp && String(now.hp), strings);
  const facts = [
    !pokemon && !card.kind.endsWith("Energy") && say(strings, "Trainer"),
    kindName(card, strings),
    card.evolves_from && say(strings, "evolves_from", { name: card.evolves_from }),
    ...card.tags.map((tag) => say(strings, tag)),
  ];
  return html(
    "div",
    { class: "sheet", "data-type": tintOf(card) },
    html(
      "div",
      "sheet-head",
      html("strong", "sheet-name", card.name),
      card.hp > 0 && html("span", "sheet-hp", html("small", "", say(strings, "hp")), hp),
      card.type && typeSymbol(card.type, strings),
    ),
    html("div", "sheet-facts", facts.filter(Boolean).join(" · "), html("span", "", card.id)),
    html("div", "sheet-art", motif(card, true), scan && scanOf(card)),
    ...card.parts
      .filter((part) => part.text && !named.includes(part.key))
      .map((part) =>
        part.name
          ? html("p", "sheet-rule", html("b", "", part.name), " ", part.text)
          : block(null, part.text),
      ),
    ...card.abilities.map((one) => block(abilityLine(one.name, strings), textOf(card, one.key))),
    ...card.attacks.map((one) => block(attackLine(card, one, strings, now), textOf(card, one.key))),
    pokemon && footer(card, strings, now),
  );
}
