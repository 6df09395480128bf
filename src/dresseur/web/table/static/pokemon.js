// A Pokémon in play: its card, and over it everything that has happened to it.

import { glyph, typeName, typeSymbol } from "/static/cards/symbols.js";
import { html } from "/static/dom.js";
import { page, t, tile } from "./page.js";
import { piece } from "./pieces.js";
import { pokemonSpot } from "./spots.js";

/** @import { Decision, Effect, Pokemon } from "./types.js" */

const TURNED = ["asleep", "paralyzed", "confused"];
const COUNTER = 10;
const MOST_SYMBOLS = 4;

/** @param {Pokemon} pokemon */
const hpLeft = (pokemon) => Math.max(0, pokemon.hp - pokemon.damage);

/** @param {Pokemon} pokemon */
const tools = (pokemon) =>
  pokemon.attached.map((id) => page.cards[id]).filter((card) => !card.kind.endsWith("Energy"));

/** @param {Pokemon} pokemon */
export function abilityNotes(pokemon) {
  const names = page.cards[pokemon.card].abilities;
  return pokemon.abilities
    .filter((ability) => ability.used || !ability.working)
    .map(({ name, working }) => {
      const said = names.find((one) => one.key === name)?.name ?? name;
      return t(working ? "ability_used" : "ability_off", { name: said });
    });
}

/** @param {Pokemon} pokemon */
export const health = (pokemon) => t("hp_left", { left: hpLeft(pokemon), all: pokemon.hp });

/** @param {Pokemon} pokemon @param {string} name */
function conditionName(pokemon, name) {
  const n = pokemon.severity?.[name];
  if (n === undefined) return t(name);
  return t(name === "asleep" ? "with_coins" : "with_counters", { condition: t(name), n });
}

/** @param {Pokemon} pokemon */
export const conditionsOf = (pokemon) =>
  pokemon.conditions.map((name) => conditionName(pokemon, name));

/** Amid a bot's moves, a new effect is not worded yet. @param {Effect} effect */
export const effectText = (effect) => effect.text ?? page.cards[effect.card].name;

/** @param {Pokemon} pokemon */
function describe(pokemon) {
  return [
    page.cards[pokemon.card].name,
    health(pokemon),
    ...conditionsOf(pokemon),
    ...pokemon.energy.map((type) => `${t("energy")} ${typeName(type, page.strings)}`),
    ...tools(pokemon).map((card) => card.name),
    ...abilityNotes(pokemon),
    ...pokemon.effects.map(effectText),
  ].join(", ");
}

/** @param {string[]} energy */
function energyRow(energy) {
  const many = energy.length > MOST_SYMBOLS;
  const symbols = (many ? [...new Set(energy)] : energy.toSorted()).map((type) => {
    const count = many ? energy.filter((other) => other === type).length : 1;
    return html(
      "span",
      count > 1 ? "unit several" : "unit",
      typeSymbol(type, page.strings),
      count > 1 && count,
    );
  });
  return html("span", "energy", ...symbols);
}

/** @param {string} style @param {Node | string} sign @param {string} title */
const marker = (style, sign, title) => html("span", { class: `marker ${style}`, title }, sign);

/** @param {Pokemon} pokemon */
function markers(pokemon) {
  const signs = { burned: "R", poisoned: "poisoned" };
  const off = pokemon.abilities.some((ability) => !ability.working);
  return html(
    "span",
    "markers",
    ...Object.entries(signs)
      .filter(([condition]) => pokemon.conditions.includes(condition))
      .map(([condition, sign]) =>
        marker(condition, glyph(sign), conditionName(pokemon, condition)),
      ),
    ...tools(pokemon).map((card) => marker("tool", glyph("Tool"), card.name)),
    pokemon.effects.length > 0 && marker("effect", glyph("effect"), t("effects")),
    ...abilityNotes(pokemon).map((note) => marker("used", off ? "✕" : glyph("check"), note)),
  );
}

/** @param {Pokemon} pokemon */
function gauge(pokemon) {
  const share = hpLeft(pokemon) / pokemon.hp;
  const level = share > 0.5 ? "high" : share > 0.25 ? "middle" : "low";
  const figures = [html("b", "", hpLeft(pokemon)), html("small", "", `/${pokemon.hp}`)];
  const element = html("span", `gauge ${level}`, ...figures);
  element.style.setProperty("--share", `${share * 100}%`);
  return element;
}

/** What the picks so far would put on a Pokémon. @param {Decision | null} decision @param {number} seat @param {number} slot */
function tally(decision, seat, slot) {
  if (decision?.kind !== "pokemon") return "";
  const count = decision.picked.filter((pick) => pick.seat === seat && pick.slot === slot).length;
  if (count === 0) return "";
  if (decision.purpose === "spread_counters") return `+${count * COUNTER}`;
  return decision.purpose === "spread_damage" ? `×${count}` : "✓";
}

/** @param {Pokemon} pokemon @param {number} seat @param {Decision | null} decision */
export function pokemonPiece(pokemon, seat, decision) {
  const turned = TURNED.find((condition) => pokemon.conditions.includes(condition));
  const picks = tally(decision, seat, pokemon.slot);
  const attributes = {
    class: "card pokemon",
    "data-spot": pokemonSpot(seat, pokemon.slot),
    "data-card": pokemon.card,
    "data-pokemon": `${seat}:${pokemon.id}`,
    "data-turned": turned,
    label: describe(pokemon) + (picks && `, ${t("picked")} ${picks}`),
  };
  const content = () => [
    tile(pokemon.card, pokemon),
    markers(pokemon),
    energyRow(pokemon.energy),
    gauge(pokemon),
    turned && html("span", "condition", t(turned)),
    picks && html("span", "tally", picks),
  ];
  const key = `pokemon:${seat}:${pokemon.id}`;
  return piece(key, attributes, [pokemon, picks], content, `[data-spot="pile:${seat}:hand"]`);
}
