// Settings, links and conceding.

import { copy } from "/static/clipboard.js";
import { fill, html } from "/static/dom.js";
import { confirmFirst, isOpen, openDialog } from "./dialog.js";
import { boot, button, find, page, t } from "./page.js";
import { changeSettings, SPEEDS, settings } from "./settings.js";
import { show, table } from "./table.js";

const YEAR = 365 * 24 * 3600;
const LANGUAGES = [
  ["en", "English"],
  ["fr", "Français"],
];

/** @param {string} word @param {string[][]} choices values and labels @param {string} current @param {(value: string) => void} change */
export function selector(word, choices, current, change = () => {}) {
  const options = choices.map(([value, label]) => html("option", { value }, label));
  const select = html("select", { name: word }, ...options);
  select.value = current;
  select.addEventListener("change", () => change(select.value));
  return html("label", "field", html("span", "", t(word)), select);
}

/** @param {"theme" | "speed"} name @param {string[]} values */
function setting(name, values) {
  const choices = values.map((value) => [value, t(`${name}_${value}`)]);
  return selector(name, choices, settings[name], (value) => changeSettings({ [name]: value }));
}

/** @param {string} lang */
function switchLanguage(lang) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a home network lacks
  document.cookie = `lang=${lang}; path=/; max-age=${YEAR}; samesite=lax`;
  page.send({ type: "language", lang });
}

function scansSwitch() {
  const box = html("input", { type: "checkbox", name: "scans" });
  box.checked = settings.scans;
  box.addEventListener("change", () => {
    changeSettings({ scans: box.checked });
    if (table.scene) show(table.scene);
  });
  return html("label", "field", html("span", "", t("scans")), box);
}

/** @param {string} url */
function watchLink(url) {
  const input = html("input", { readonly: "", name: "watch", value: url });
  input.addEventListener("focus", () => input.select());
  const said = html("p", { class: "muted", role: "status" });
  const act = async () => fill(said, t((await copy(input)) ? "copied" : "copy_yourself"));
  const field = html("label", "field", html("span", "", t("watch_link")), input);
  return html("div", "sharing", field, button(t("copy"), act), said);
}

/** @type {() => Node[]} */
let extraFields = () => [];

/** @param {() => Node[]} fields */
export function addToMenu(fields) {
  extraFields = fields;
}

export function openMenu() {
  const links = table.scene?.table.links;
  const concede = () =>
    confirmFirst(t("concede_sure"), "", t("concede"), () => page.send({ type: "concede" }), "");
  const showList = () =>
    page.send({ type: "inventory", seat: table.scene?.view.seat ?? 0, zone: "list" });
  openDialog(
    "menu",
    t("menu"),
    ...extraFields(),
    selector("language", LANGUAGES, page.lang, switchLanguage),
    setting("speed", Object.keys(SPEEDS)),
    setting("theme", ["system", "light", "dark"]),
    scansSwitch(),
    links?.watch && watchLink(links.watch),
    boot.mode === "play" && html("p", "muted keys", t("keys")),
    html(
      "div",
      "buttons",
      links &&
        boot.mode === "play" &&
        html("a", { class: "button", href: links.replay }, t("replay")),
      links?.download && html("a", { class: "button", href: links.download }, t("download")),
      table.scene?.can.concede && button(t("my_list"), showList),
      table.scene?.can.concede && button(t("concede"), concede, "danger"),
    ),
  );
}

/** After the language has changed. */
export function refreshMenu() {
  if (!isOpen("menu")) return;
  const name = document.activeElement?.getAttribute("name");
  openMenu();
  find(`#dialog [name="${name}"]`)?.focus();
}
