// What the pages around the table share: their words, their elements and calls to the server.

import { copy } from "./clipboard.js";
import { say } from "./words.js";

/** @typedef {import("/static/cards/face.js").Card & {playable: boolean}} Card */

/**
 * @template {HTMLElement} E
 * @param {string} id
 * @param {new () => E} kind
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${id}`);
  return element;
}

const boot = JSON.parse(byId("boot", HTMLScriptElement).text);
/** @type {import("./words.js").Strings} */
export const strings = boot.strings;
/** @type {Record<string, Card>} every card that the server has described so far */
export const cards = boot.cards ?? {};
export const lang = document.documentElement.lang;

/** @param {string} key @param {Record<string, string | number>} [values] */
export const t = (key, values) => say(strings, key, values);

/** A failure with a sentence for the visitor. */
export class Refusal extends Error {
  /** @param {string} sentence @param {string} [code] the server's, or "offline" */
  constructor(sentence, code = "refused") {
    super(sentence);
    this.code = code;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] a file goes as it is, anything else as JSON
 * @returns {Promise<any>}
 */
export async function call(method, path, body) {
  const url = new URL(path, location.href);
  url.searchParams.set("lang", lang);
  const sent = body instanceof Blob ? body : body && JSON.stringify(body);
  let response;
  let answer;
  try {
    response = await fetch(url, { method, body: sent });
    answer = await response.json();
  } catch {
    throw new Refusal(t("offline"), "offline");
  }
  if (!response.ok) throw new Refusal(answer.text, answer.code);
  Object.assign(cards, answer.cards);
  return answer;
}

let leaving = false;
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) leaving = false;
});

/**
 * Has the server make something, then goes to it. A second click meanwhile makes nothing.
 * @param {string} path
 * @param {object} [body]
 * @param {(answer: any) => void} [beforeLeaving]
 */
export async function leaveFor(path, body, beforeLeaving) {
  if (leaving) return;
  leaving = true;
  try {
    const answer = await call("POST", path, body);
    beforeLeaving?.(answer);
    location.assign(answer.url);
  } catch (error) {
    leaving = false;
    throw error;
  }
}

/** Runs an action, and shows its refusal if there is one. @param {() => Promise<unknown>} action */
export async function attempt(action) {
  const problem = byId("problem", HTMLElement);
  try {
    await action();
    problem.hidden = true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problem.textContent = error.message;
    problem.hidden = false;
    problem.scrollIntoView({ block: "nearest" });
  }
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export async function copyFrom(field) {
  const copied = await copy(field);
  byId("copied", HTMLElement).textContent = t(copied ? "copied" : "copy_yourself");
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export function copyOnClick(field) {
  byId("copy", HTMLButtonElement).addEventListener("click", () => copyFrom(field));
}

/** @param {HTMLInputElement} input @param {(file: Blob) => Promise<unknown>} use */
export function onFile(input, use) {
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    // Just past the largest limit is enough for the server to say that it is too large.
    if (file) await attempt(() => use(file.slice(0, 5_000_001)));
    input.value = "";
  });
}

const SETTINGS = "dresseur.settings";

/** @returns {Record<string, any>} */
export function settings() {
  try {
    return JSON.parse(localStorage.getItem(SETTINGS) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {Record<string, string | boolean>} changes */
export function remember(changes) {
  try {
    localStorage.setItem(SETTINGS, JSON.stringify({ ...settings(), ...changes }));
  } catch {
    // Storage is off: the choice lasts as long as the page.
  }
}
