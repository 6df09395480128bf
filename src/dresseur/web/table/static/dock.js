// The strip between board and hand: what is asked, and the answers that are not cards.

import { attackLine, textOf } from "/static/cards/face.js";
import { fill, html, setAttributes } from "/static/dom.js";
import { counterButtons } from "./counters.js";
import { confirmFirst } from "./dialog.js";
import { lastLine, lineOf } from "./log.js";
import { matchStatus } from "./match.js";
import { button, find, iconButton, named, page, t } from "./page.js";
import { refill } from "./pieces.js";
import { drawRequest } from "./requests.js";
import { openResult, verdict } from "./result.js";
import { changeSettings, pace, SPEEDS, settings } from "./settings.js";

/** @import { Decision, Scene } from "./types.js" */
/** @import { Offer } from "./spots.js" */

/** On a phone, a longer one takes the whole width. */
const LONG_PROMPT = 80;

/** Answers that take some reading, and so a row each. */
const LISTED = ["attack", "branch", "trigger"];

/** An attack to copy or to name, as its card shows it. @param {Offer} offer */
function wording({ verb, card: id, name, number, label }) {
  if (verb === "number") return String(number); // the prompt has the unit, and there may be many
  const card = page.cards[id ?? ""];
  const attack = verb === "attack" && card?.attacks.find((one) => one.key === name);
  if (!attack) return label;
  const about = html("small", "", html("b", "", card.name), " ", textOf(card, name));
  return html("span", "", attackLine(card, attack, page.strings), about);
}

/** @param {Offer} offer */
const kindOf = ({ verb, card }) =>
  verb === "attach" && page.cards[card ?? ""].kind.endsWith("Energy") ? "energy" : verb;

/** @param {Offer} end @param {Offer[]} offers */
function endTurn(end, offers) {
  const choose = () => page.send({ type: "choose", index: end.index });
  const left = ["attack", "energy", "attach"].filter((kind) => offers.map(kindOf).includes(kind));
  if (left.length === 0) return choose();
  confirmFirst(
    t("end_anyway"),
    left.map((kind) => t(`can_${kind}`)).join(" "),
    t("end_turn"),
    choose,
  );
}

/** @param {Offer} offer @param {Offer[]} offers @param {boolean} picked whether any pick is made */
function answer(offer, offers, picked) {
  const choose = () => page.send({ type: "choose", index: offer.index });
  const leading = offers.length === 1 || (offer.verb === "done" && picked) || offer.verb === "yes";
  const style = LISTED.includes(offer.verb) ? "action" : leading ? "primary" : "";
  const element =
    offer.verb === "end"
      ? button(t("end_turn"), () => endTurn(offer, offers), style)
      : button(wording(offer), choose, style);
  return setAttributes(element, {
    "data-verb": offer.verb,
    "data-card": offer.card,
    "data-index": offer.index,
  });
}

/** @param {Decision} decision @param {Offer[]} offers */
function hintFor(decision, offers) {
  if (decision.kind === "main")
    return [html("span", "advice", t(offers.length > 1 ? "main_hint" : "only_end"))];
  const counts = { n: decision.picked.length, most: decision.maximum };
  const starter = decision.purpose.startsWith("start_") && lineOf("starter");
  return [
    decision.maximum > 1 && html("b", "progress", t("progress", counts)),
    starter && html("b", "starter", starter),
  ];
}

/** @param {Scene} scene */
function whoseTurn(scene) {
  const { view, table } = scene;
  if (view.result) return verdict(scene);
  const seat = scene.decision?.seat ?? view.decision?.seat ?? 0;
  return table.role === "seat" && seat === table.seat
    ? t("your_turn")
    : t("turn_of", named(scene, seat));
}

/** @param {Scene} scene */
export function drawStatus(scene) {
  const { view, table } = scene;
  const phase = view.checkup ? t("checkup") : view.turn ? t("turn", { n: view.turn }) : t("set_up");
  const audience = table.spectators > 0 ? ` · ${t("watching", { n: table.spectators })}` : "";
  fill(
    find("#status"),
    html("b", "", whoseTurn(scene)),
    html("small", "", phase + audience),
    matchStatus(scene),
  );
  document.title = `${whoseTurn(scene)} · Dresseur`;
}

/** @param {Scene} scene */
function idleTitle(scene) {
  const { view, table, playing } = scene;
  if (view.result) return verdict(scene);
  const seat = (playing ? view.turn_of : null) ?? view.decision?.seat ?? 0;
  if (table.role === "both" || (table.role === "seat" && seat === table.seat))
    return t("playing_out");
  const away = table.mode === "friend" && !table.players[seat].present;
  return t(playing ? "playing" : away ? "waiting_away" : "waiting", named(scene, seat));
}

/** The latest line of the log, for one who is waiting. @param {string} text */
export function tick(text) {
  if (!find("#dock.asking")) fill(find("#hint"), html("span", "ticker", text));
}

function speedButton() {
  const speeds = Object.keys(SPEEDS).filter((speed) => SPEEDS[speed] > 0);
  const label = () => `×${(1 / pace()).toLocaleString(page.lang)}`;
  const element = button(label(), () => {
    changeSettings({ speed: speeds[(speeds.indexOf(settings.speed) + 1) % speeds.length] });
    fill(find('[data-do="speed"]'), label());
  });
  return setAttributes(element, { title: t("speed"), "data-do": "speed" });
}

/** @param {Scene} scene @param {Offer[]} offers @param {Offer | undefined} aiming @param {() => void} deselect */
export function drawDock(scene, offers, aiming, deselect) {
  const { decision, can, view, playing } = scene;
  const sender = (/** @type {string} */ type) =>
    setAttributes(
      button(t(type), () => page.send({ type })),
      { "data-do": type },
    );
  const picked = Boolean(decision?.picked.length);
  const title = decision?.prompt ?? idleTitle(scene);
  const target = aiming?.card && t("choose_target", { name: page.cards[aiming.card].name });
  find("#dock").classList.toggle("asking", decision !== null);
  setAttributes(fill(find("#prompt"), target || title), { "data-card": decision?.source });
  fill(find("#hint"), ...(decision && !aiming ? hintFor(decision, offers) : []));
  if (!decision && !view.result) tick(lastLine());
  find("#dock").classList.toggle("wordy", title.length > LONG_PROMPT);
  const buttons = offers.filter((offer) => !offer.spot);
  find("#dock").classList.toggle(
    "listing",
    buttons.some((offer) => LISTED.includes(offer.verb)),
  );
  drawRequest(scene);
  const redraw = () => {
    const pressed = document.activeElement?.getAttribute("data-do");
    drawDock(scene, offers, aiming, deselect);
    find(`#answers [data-do="${pressed}"]`)?.focus();
  };
  if (aiming) return void fill(find("#answers"), button(t("cancel"), deselect));
  refill(
    find("#answers"),
    ...(decision ? counterButtons(decision, offers, redraw) : []),
    playing && speedButton(),
    playing && sender("skip"),
    can.hint && iconButton("hint", () => page.send({ type: "hint" })),
    can.back && sender("back"),
    can.cancel && sender("cancel"),
    can.undo && !can.cancel && !can.back && iconButton("undo", () => page.send({ type: "undo" })),
    ...buttons.map((offer) => answer(offer, offers, picked)),
    view.result && !playing && button(t("result"), () => openResult(scene), "primary"),
  );
}

let toastTimer = 0;

/** Says something for a few seconds, or until further notice. @param {string} text */
export function toast(text, lasting = false) {
  clearTimeout(toastTimer);
  fill(find("#toast"), text);
  if (text && !lasting) toastTimer = setTimeout(() => toast(""), 3000 + text.length * 50);
}
