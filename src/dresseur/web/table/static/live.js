// Drives the table from a game on the server.

import { connect } from "./connection.js";
import { closeDialog, isOpen } from "./dialog.js";
import { tick, toast } from "./dock.js";
import { showHint } from "./hint.js";
import { inspect, stopReading } from "./inspector.js";
import { extendLog, replaceLog } from "./log.js";
import { setClock } from "./match.js";
import { refreshMenu } from "./menu.js";
import { find, nearSeat, page, speak, t } from "./page.js";
import { patched } from "./patches.js";
import { openInventory } from "./piles.js";
import { hurried, playOut, resume, skip } from "./playback.js";
import { forgetClicks, keepClick, nextClick } from "./quick_clicks.js";
import { learnReasons } from "./reasons.js";
import { openResult } from "./result.js";
import { select, setBusy, show, table } from "./table.js";

/** @import { GameEvent, Intent, Message, State, Company } from "./types.js" */

/** Messages about the position on screen, which must wait for it to be the latest. */
const POSITIONAL = ["choose", "back", "cancel", "undo", "restart", "hint"];

/** @type {State[]} */
const queue = [];
/** @type {Company} */
let company;
/** The view after the last move that was played out. @type {import("./types.js").View} */
let latest;
let seq = 0;
let awaited = true;
let playing = false;
let offline = false;
let guided = false;
let refused = false;
/** What the inventory was last asked for. @type {Intent["zone"]} */
let lookingInto;
/** @type {(message: object) => boolean} */
let transmit;

const reportBusy = () => setBusy(awaited || playing);

/** @param {State} state */
const logSide = (state) => (state.table.role === "both" ? 0 : nearSeat(state));

/** @param {State} state */
async function playFrames(state) {
  const frames = state.frames ?? [];
  for (const told of frames) {
    latest = told.changes ? patched(latest, told.changes) : state.view;
    const frame = { ...told, view: latest };
    const own = company.role === "both" || (company.role === "seat" && frame.seat === company.seat);
    // Friends set up together: the other's choices must not take one's own question away.
    const still = frame.events.length === 0 || (company.mode === "friend" && frame.view.turn === 0);
    const draw = (view = frame.view) =>
      still || show({ view, decision: null, can: {}, table: company, playing: true });
    const slow = frame.events.some((event) => ["attack", "coin", "turn"].includes(event.kind));
    if (table.scene && !table.scene.playing && !hurried() && (slow || !own)) draw(table.scene.view);
    const tell = (/** @type {GameEvent} */ event) => {
      extendLog(event, logSide(state));
      if (event.text) tick(event.text);
      const id = event.kind === "play" ? event.cards?.[0] : event.kind === "use" && event.source;
      if (id && !own) inspect(frame.view, { id, spot: "" });
    };
    const last = own && told === frames.at(-1);
    await playOut(frame, own, tell, last ? () => {} : draw);
  }
}

/** @param {State} state */
function settle(state) {
  const ended = state.view.result && !(table.scene?.view.result && !table.scene.playing);
  const scene = { view: state.view, decision: state.decision, can: state.can, table: company };
  const outdated = state.view.result ? isOpen("confirm") : isOpen("move") || isOpen("result");
  if (outdated) closeDialog();
  seq = state.seq;
  guided = state.guide !== undefined;
  show(scene);
  find("#table").dataset.seq = String(seq);
  if (state.reset) refreshMenu();
  // A server that has restarted no longer has the request that the dialog shows.
  if ((ended && !state.guide) || (state.reset && isOpen("result"))) openResult(scene);
  if (state.decision || state.view.result || company.mode !== "bot") resume();
}

async function playQueue() {
  playing = true;
  reportBusy();
  try {
    for (let state = queue.shift(); state; state = queue.shift()) {
      if (state.lang !== page.lang) {
        speak(state.lang);
        stopReading(); // that card may not have been sent again
      }
      if (state.reset) replaceLog(state.log ?? [], logSide(state));
      else await playFrames(state);
      latest = state.view;
      find("#table").dispatchEvent(new CustomEvent("told", { detail: state }));
      if (queue.length === 0) settle(state);
    }
  } finally {
    playing = false;
    sendKeptClicks();
    reportBusy();
  }
}

/** A hint brings no new state, so the click behind it must not wait for one. */
function sendKeptClicks() {
  const click = awaited ? null : nextClick();
  if (!click) return;
  send(click);
  sendKeptClicks();
}

/** @param {Company} told */
function meet(told) {
  company = told;
  setClock(told.match);
}

/** An offer to play again is put where the player is looking. @param {Company} told */
function showCompany(told) {
  const offered = told.rematch_asked_by !== company?.rematch_asked_by;
  const timeCalled = told.match?.over && !company?.match?.over;
  meet(told);
  if (!table.scene) return;
  show({ ...table.scene, table: company });
  if (timeCalled || (offered && isOpen("result"))) openResult(table.scene);
}

/** @param {Message} message */
function receive(message) {
  if ("cards" in message) Object.assign(page.cards, message.cards);
  if (message.type === "state") {
    if (offline || (refused && message.seq !== seq)) toast("");
    awaited = offline = refused = false;
    meet(message.table);
    queue.push(message);
    if (!playing) playQueue();
    else if (message.reset) skip();
  } else if (message.type === "table") showCompany(message.table);
  else if (message.type === "inventory") {
    if (table.scene) openInventory(table.scene, message, lookingInto ?? "list");
  } else if (message.type === "why") {
    if (message.seq === seq) learnReasons(table.scene?.decision, message.texts);
  } else if (message.type === "hint") {
    if (message.seq === seq && !awaited && !playing) showHint(message);
  } else if (message.type === "goto") location.assign(message.url);
  else if (message.code !== "stale") {
    refused = message.type === "error";
    if (refused) awaited = false;
    forgetClicks();
    reportBusy();
    toast(message.text, refused);
  }
}

/** @param {boolean} final the server has said why */
function lost(final) {
  awaited = offline = true;
  forgetClicks();
  reportBusy();
  if (!final) toast(t("reconnecting"), true);
}

/** @param {Intent} intent */
function send({ zone, ...intent }) {
  const positional = POSITIONAL.includes(intent.type);
  const numbered = positional || intent.type === "consent" || intent.type === "why";
  if (!transmit(numbered ? { ...intent, seq } : intent)) return toast(t("reconnecting"), true);
  if (intent.type === "hint") return toast(t("thinking"), true);
  if (intent.type === "why") return;
  toast("");
  lookingInto = zone ?? lookingInto;
  // Against a friend an undo is only a request, which brings no new state.
  awaited ||= positional && !(intent.type === "undo" && company.mode === "friend");
  reportBusy();
}

export function startLive() {
  find("#prompt").textContent = t("connecting");
  transmit = connect(receive, lost);
  page.send = (intent) => {
    if (intent.type === "skip") return skip();
    if (!POSITIONAL.includes(intent.type) || !(awaited || playing)) send(intent);
    else if (!offline && !guided) keepClick(intent); // a lesson has a page to read between moves
    if (intent.type === "choose" && table.selected) select(null);
  };
}
