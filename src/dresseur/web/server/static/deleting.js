// Deletes an item of a list, once that is confirmed. Its button names it in data-name.

import { attempt, byId, call } from "./common.js";

const confirmation = byId("confirmation", HTMLDialogElement);
/** @type {Element | undefined} */
let pressed;

/** Whether a reload would lose what was pasted or chosen. */
const holdsUnsent = () =>
  [...document.querySelectorAll("[data-unsent]")].some((field) => "value" in field && field.value);

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-delete]");
  if (!button) return;
  pressed = button;
  byId("doomed", HTMLElement).textContent = button.getAttribute("data-name");
  confirmation.returnValue = "";
  confirmation.showModal();
});

confirmation.addEventListener("close", () => {
  if (confirmation.returnValue !== "yes") return;
  attempt(async () => {
    const button = pressed;
    await call("DELETE", button?.getAttribute("data-delete") ?? "");
    if (holdsUnsent()) button?.closest("li")?.remove();
    else location.reload();
  });
});
