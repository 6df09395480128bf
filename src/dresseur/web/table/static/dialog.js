// The one modal dialog. No prompt of the game uses it: those never hide the board.

import { fill, html } from "/static/dom.js";
import { button, find, iconButton, t } from "./page.js";

const dialog = /** @type {HTMLDialogElement} */ (find("#dialog"));

dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

export const closeDialog = () => dialog.close();

/** @param {string} style */
export const isOpen = (style) => dialog.open && dialog.classList.contains(style);

/** @param {string} style @param {string} title @param {import("/static/dom.js").Child[]} content */
export function openDialog(style, title, ...content) {
  const heading = html("h2", { id: "dialog-title" }, title);
  const head = html("div", "dialog-head", heading, iconButton("close", closeDialog));
  dialog.className = style;
  fill(dialog, head, html("div", "dialog-body", ...content));
  if (!dialog.open) dialog.showModal();
  (dialog.querySelector(".primary") ? find(".primary", dialog) : find("button", dialog)).focus();
}

/**
 * With the usual `style`, any new position closes it, since its move could then be another.
 * @param {string} question @param {string} warning @param {string} yes @param {() => void} act
 */
export function confirmFirst(question, warning, yes, act, style = "move") {
  const agree = () => {
    closeDialog();
    act();
  };
  const buttons = [
    button(t("keep_playing"), closeDialog, "primary"),
    button(yes, agree, "confirm"),
  ];
  openDialog(
    `confirm ${style}`,
    question,
    warning && html("p", "", warning),
    html("div", "buttons", ...buttons),
  );
}
