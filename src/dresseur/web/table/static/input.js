// Turns clicks, taps and keys on the table into moves.

import { html } from "/static/dom.js";
import { handfulFor } from "./counters.js";
import { openDialog } from "./dialog.js";
import { toast } from "./dock.js";
import { inspect, pin } from "./inspector.js";
import { onLongPress } from "./long_press.js";
import { boot, find, findAll, narrow, page, t } from "./page.js";
import { closePanes } from "./panes.js";
import { openPile } from "./piles.js";
import { effectText } from "./pokemon.js";
import { explain } from "./reasons.js";
import { refusalsAt, targetOf } from "./spots.js";
import { aimed, deselect, select, table } from "./table.js";

/** @import { Scene } from "./types.js" */

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const within = (event, selector) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

/** @param {import("./spots.js").Offer} offer */
export const choose = (offer) =>
  page.send({ type: "choose", index: offer.index, times: handfulFor(table.scene?.decision) });

/** Says why a card, or that card on that Pokémon, is not on offer. @param {Scene} scene @param {string} spot @param {string} [target] */
export function refuse({ decision, view }, spot, target) {
  if (boot.mode !== "play" || view.result) return;
  const refusals = refusalsAt(decision, view, spot);
  const refusal = refusals.find((move) => !target || targetOf(move) === target);
  if (decision && refusal) explain(decision, refusal, toast);
  else toast(t(decision ? "cannot_pick" : "not_now"));
}

/** @param {MouseEvent} event */
const byTouch = (event) => event instanceof PointerEvent && event.pointerType === "touch";

/** @param {HTMLElement} card @param {boolean} byKey */
function open(card, byKey) {
  select(card);
  const { card: id, spot = "" } = card.dataset;
  if (id && table.scene) inspect(table.scene.view, { id, spot });
  const next = find("#actions .button.action") ?? (aimed().length ? find("#board .legal") : null);
  if (byKey) (next ?? (narrow.matches ? find("#actions") : card)).focus();
}

/** @param {Scene} scene @param {HTMLElement} card @param {MouseEvent} event */
function activate(scene, card, event) {
  const { decision, can } = scene;
  const spot = card.dataset.spot ?? "";
  const zone = spot.split(":")[0];
  const byKey = event.detail === 0;
  // Without hover and a panel to read a card in, the first tap shows it and the second plays it.
  const readsFirst = narrow.matches || byTouch(event);
  const offers = table.offers.filter((offer) => offer.spot === spot);
  if (zone === "pokemon" && aimed().length) {
    const offer = aimed().find((one) => one.target === spot);
    return offer ? choose(offer) : refuse(scene, aimed()[0].spot ?? "", spot);
  }
  if (card === table.selected) return deselect();
  if (zone === "picked" && can.back && decision?.picked.at(-1)?.card === card.dataset.card) {
    return page.send({ type: "back" });
  }
  const [only] = offers.length === 1 ? offers : [];
  if (only?.verb === "pokemon") return choose(only);
  if ((only?.verb === "play" || only?.verb === "card") && !readsFirst) return choose(only);
  const wanted =
    zone === "hand" || zone === "tray" || (zone === "pokemon" && decision?.kind === "pokemon");
  if (offers.length === 0 && wanted && !narrow.matches) {
    select(null);
    return refuse(scene, spot);
  }
  open(card, byKey);
}

/** @param {Scene} scene @param {number} seat @param {import("./piles.js").Zone} zone */
function lookInto(scene, seat, zone) {
  const own = scene.table.role === "both" || scene.table.seat === seat;
  if (boot.mode === "play" && own && (zone === "deck" || zone === "prizes"))
    page.send({ type: "inventory", seat, zone });
  else openPile(scene, seat, zone);
}

/** @param {MouseEvent} event */
function click(event) {
  const { scene } = table;
  const element = within(event, "[data-spot]");
  if (!scene || within(event, "#actions, .button")) return;
  const token = within(event, ".token, .vstar");
  if (token) return toast(token.title);
  if (!element) return void (within(event, "#board, #cards") && deselect());
  toast("");
  const [kind, seat, zone] = (element.dataset.spot ?? "").split(":");
  if (kind === "pile")
    lookInto(scene, Number(seat), /** @type {import("./piles.js").Zone} */ (zone));
  else if (kind === "effects") {
    const lines = scene.view.players[Number(seat)].effects.map((one) =>
      html("p", "", effectText(one)),
    );
    openDialog("", t("effects"), ...lines);
  } else activate(scene, element, event);
}

const REPEATABLE = ["undo", "back", "speed"];
let lastClicked = "";

/**
 * The second half of a double click lands on whatever the first half brought there. It counts
 * only where repeating makes sense: the same pick again, or another Undo. A finger
 * opens a card before it plays it, so only the end of the turn needs guarding from a double tap.
 * @param {MouseEvent} event
 */
function ignoreDoubleClick(event) {
  const decision = table.scene?.decision;
  const control = within(event, "[data-spot], #answers .button, #moves .button, #actions .button");
  const { spot, do: deed = "" } = control?.dataset ?? {};
  const clicked = spot ? `${decision?.purpose} ${spot}` : deed;
  const repeatable = spot ? decision?.kind !== "main" : REPEATABLE.includes(deed);
  const repeats = repeatable && clicked === lastClicked;
  const tapped = byTouch(event) && control?.dataset.verb !== "end";
  if (control && boot.mode === "play" && event.detail > 1 && !repeats && !tapped)
    event.stopPropagation();
  else lastClicked = clicked;
}

/** @param {KeyboardEvent} event */
function key(event) {
  if (find("dialog[open]")) return;
  if (event.key === "Escape") {
    closePanes();
    if (table.selected) deselect();
    else if (table.scene?.can.cancel) page.send({ type: "cancel" });
  }
  const focused = within(event, "[data-card]");
  if (event.key === "p" && focused && !event.ctrlKey && !event.metaKey) hold(focused);
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step || event.altKey || boot.mode !== "play" || within(event, "#log, #inspector, .reading"))
    return;
  const group = within(event, "#actions, #moves");
  const stops = group ? findAll("button", group) : findAll(".legal, #answers .button");
  const at = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  stops.at(at < 0 ? Math.min(step, 0) : (at + step) % stops.length)?.focus();
  event.preventDefault();
}

/** @param {PointerEvent | FocusEvent} event */
function read(event) {
  const { card: id, spot = "" } = within(event, "[data-card]")?.dataset ?? {};
  const left = /** @type {Node | null} */ (event.relatedTarget);
  if (!id || !table.scene || narrow.matches || within(event, "[data-card]")?.contains(left)) return;
  // The pointer crosses other cards on its way from a selected Pokémon to the panel.
  if (event.type === "pointerover" && table.selected?.matches(".pokemon")) return;
  inspect(table.scene.view, { id, spot });
}

/** Reads a card without choosing it. @param {HTMLElement} card */
function hold(card) {
  const { card: id = "", spot = "" } = card.dataset;
  if (narrow.matches) select(card);
  else if (table.scene) pin(table.scene.view, { id, spot });
}

export function listen() {
  const root = find("#table");
  onLongPress(root, ".card[data-card]", hold);
  root.addEventListener("click", ignoreDoubleClick, { capture: true });
  root.addEventListener("click", click);
  root.addEventListener("pointerover", read);
  root.addEventListener("focusin", read);
  document.addEventListener("keydown", key);
  addEventListener("resize", () => select(table.selected));
}
