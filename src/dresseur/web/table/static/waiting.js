// Becomes the table as soon as the friend has joined.

import { byId, call, copyOnClick } from "/static/common.js";

const status = byId("waiting", HTMLElement).dataset.status ?? "";

async function look() {
  const changed = await call("GET", status).then(
    ({ started }) => started,
    ({ code }) => code === "unknown", // the game was deleted
  );
  if (changed) location.reload();
  else setTimeout(look, 1000);
}

copyOnClick(byId("invitation", HTMLInputElement));
look();
