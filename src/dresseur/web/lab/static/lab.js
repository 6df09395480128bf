// The Lab page: starts a job, follows it, and leads to the report that the server draws.

import { attempt, byId, call, lang, leaveFor, onFile, Refusal } from "/static/common.js";
import { fill } from "/static/dom.js";
import { form, wish } from "./form.js";

/**
 * @typedef {{id: string, running: boolean, played: number, planned: number,
 *   url?: string | null}} Status
 */

const POLL_MS = 500;
const start = byId("start", HTMLButtonElement);
const stop = byId("stop", HTMLButtonElement);
let followed = "";

/** Shows one notice, or none. @param {string} [shown] */
function notify(shown) {
  for (const id of ["reconnecting", "lost", "ready"]) byId(id, HTMLElement).hidden = id !== shown;
}

/** @param {Status} status */
function show({ running, played, planned }) {
  start.hidden = running;
  stop.hidden = !running;
  byId("underway", HTMLElement).hidden = !running;
  Object.assign(byId("progress", HTMLProgressElement), { max: planned || 1, value: played });
  fill(
    byId("count", HTMLElement),
    [played, planned].map((n) => n.toLocaleString(lang)).join(" / "),
  );
}

/** The last status stands for as long as the server does not answer. @param {Status} status */
async function next(status) {
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  try {
    const latest = await call("GET", `/api/lab?job=${status.id}`);
    notify();
    return latest;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("reconnecting");
    return status;
  }
}

/** Only the page that started a job goes to its report unasked. @param {Status} first */
async function follow(first) {
  let status = first;
  followed = status.id;
  for (show(status); status.running; show(status)) status = await next(status);
  const startedHere = history.state?.job === status.id;
  history.replaceState(null, "");
  if (!status.url) return notify("lost");
  const url = `${status.url}#results`;
  if (startedHere) return location.assign(url);
  byId("ready-link", HTMLAnchorElement).href = url;
  notify("ready");
}

/** Takes up the job that this page started, or one that another did. */
async function rejoin() {
  const status = await call("GET", `/api/lab?job=${history.state?.job ?? ""}`);
  if (status.id) follow(status);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  start.disabled = true;
  notify();
  await attempt(async () => {
    try {
      const status = await call("POST", "/api/lab/start", wish());
      if (!status.running) return location.assign(`${status.url}#results`);
      history.replaceState({ job: status.id }, "");
      follow(status);
      stop.focus({ preventScroll: true });
    } catch (error) {
      if (error instanceof Refusal && error.code === "busy") await rejoin();
      throw error;
    }
  });
  start.disabled = false;
});

stop.addEventListener("click", () => attempt(() => call("DELETE", `/api/lab?job=${followed}`)));

document.getElementById("results")?.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const { sample, name, list } = target.dataset;
  attempt(async () => {
    if (sample) return leaveFor(sample);
    target.disabled = true;
    try {
      location.assign(`/decks/${(await call("POST", "/api/decks", { name, text: list })).id}`);
    } catch (error) {
      target.disabled = false;
      throw error;
    }
  });
});

// Deleting reloads the page, which must not be that of the report that is gone.
const confirmation = byId("confirmation", HTMLDialogElement);
let deletingShown = false;
byId("reports", HTMLElement).addEventListener("click", ({ target }) => {
  deletingShown = target instanceof Element && target.matches("[aria-current] + button");
});
confirmation.addEventListener("close", () => {
  if (deletingShown && confirmation.returnValue === "yes") history.replaceState(null, "", "/lab");
  deletingShown = false;
});

const file = byId("field-file", HTMLInputElement);
onFile(file, async (contents) => {
  const name = file.files?.[0]?.name.replace(/\.\w+$/, "") ?? "";
  const path = `/api/lab/fields/file?${new URLSearchParams({ name })}`;
  await leaveFor(path, contents, ({ url, notes }) => sessionStorage.setItem(`notes ${url}`, notes));
});

start.disabled = true;
await attempt(rejoin);
start.disabled = false;
