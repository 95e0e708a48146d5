// The settings form: the usual ones in plain sight, and the rest folded away.

import * as api from "./api.js";
import { capitalised, get, make, notify } from "./dom.js";

/** @import { Act, Setting, State } from "./api.js" */

/** @type {Record<string, string>} */
const PLAIN = {
  title: "Title",
  template: "Template",
  "deck.symbols_per_card": "Symbols per card",
  "card.shape": "Shape",
  "card.diameter": "Diameter, mm",
  "card.width": "Width, mm",
  "card.height": "Height, mm",
  "sheet.paper": "Paper",
  "back.design": "Back",
  "back.color": "Back colour",
};
const WIDE = ["title", "template", "deck.symbols_per_card", "sheet.paper"];
const ELSEWHERE = ["format", "symbols.extra", "symbols.exclude", "symbols.require"];

/** @type {Map<string, { label: HTMLElement, show: (setting: Setting) => void }>} */
const fields = new Map();

/** @param {string} choice */
const named = (choice) => (/^(a\d|sra\d)$/.test(choice) ? choice.toUpperCase() : capitalised(choice.replace("-", " ")));

/**
 * The words of a menu, if the setting has one. The empty word is the default.
 * @param {Setting} setting
 */
function menu({ key, kind, choices }) {
  if (key === "deck.symbols_per_card") return ["", "3", "4", "5", "6", "8", "9", "10", "12"];
  if (key === "layout.center" || key === "symbols.header") return ["", "true", "false"];
  return kind === "choice" ? choices : null;
}

/**
 * @param {Setting} setting
 * @param {Act} act
 */
function field(setting, act) {
  const { key, kind, help, choices } = setting;
  const words = menu(setting);
  const type = { boolean: "checkbox", color: "color", number: "number" }[kind] ?? "text";
  const input = words ? make("select") : make("input", { type, step: "any" });
  input.name = key;
  let [current, sent] = [setting, ""];
  const show = (/** @type {Setting} */ setting) => {
    current = setting;
    const { value } = setting;
    sent = Array.isArray(value) ? value.join(", ") : String(value ?? (key === "template" ? "classic" : ""));
    if (input instanceof HTMLSelectElement) {
      const options = [...new Set([...(words ?? []), sent])];
      input.replaceChildren(...options.map((word) => new Option(word ? named(word) : "Automatic", word)));
    } else {
      input.checked = value === true;
    }
    input.value = sent;
  };
  input.onchange = async () => {
    const text = input instanceof HTMLInputElement && type === "checkbox" ? String(input.checked) : input.value.trim();
    const items = text.split(",").flatMap((item) => item.trim() || []);
    const literal =
      kind === "list" ? JSON.stringify(items) : kind === "text" || kind === "path" ? JSON.stringify(text) : text;
    const value = text || kind === "list" || key === "title" ? literal : null;
    if (!(await act({ do: "set", key, value }))) show(current);
  };
  const title = PLAIN[key] ?? capitalised(key.replace(/^.*\./, "").replaceAll("_", " "));
  const hint =
    key in PLAIN
      ? []
      : [make("small", {}, kind === "list" && choices.length ? `${help}: ${choices.join(", ")}` : help)];
  return {
    label: make("label", { className: WIDE.includes(key) ? "wide" : "" }, title, input, ...hint),
    show: (/** @type {Setting} */ setting) => {
      // What the user is typing is left alone, unless the setting itself has changed.
      const typing =
        document.activeElement === input && JSON.stringify(setting.value) === JSON.stringify(current.value);
      if (!typing) show(setting);
    },
  };
}

/** @param {Act} act */
function backPicture(act) {
  const input = make("input", { type: "file", accept: "image/*,.heic", hidden: true });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    input.value = "";
    const path = file && (await api.upload(file, true).catch(notify));
    if (path) await act({ do: "set", key: "back.image", value: JSON.stringify(path) });
  };
  const remove = make(
    "button",
    { id: "back-remove", onclick: () => act({ do: "set", key: "back.image", value: null }) },
    "Remove",
  );
  return make(
    "div",
    { className: "row wide" },
    make("button", { onclick: () => input.click() }, "Back picture…"),
    remove,
    input,
  );
}

/**
 * @param {Setting[]} settings
 * @param {Act} act
 */
function build(settings, act) {
  let section = "";
  for (const setting of settings.filter(({ key }) => !ELSEWHERE.includes(key))) {
    const made = field(setting, act);
    fields.set(setting.key, made);
    if (setting.key in PLAIN) continue;
    const table = setting.key.includes(".") ? setting.key.split(".")[0] : "";
    if (table !== section) get("more").append(make("h3", {}, (section = table)));
    get("more").append(made.label);
  }
  get("settings").append(...Object.keys(PLAIN).flatMap((key) => fields.get(key)?.label ?? []), backPicture(act));
}

/**
 * @param {State} state
 * @param {Act} act
 */
export function showSettings(state, act) {
  const settings = state.settings.filter(({ picture }) => picture === null);
  if (!settings.length) return;
  if (!fields.size) build(settings, act);
  const value = (/** @type {string} */ wanted) => settings.find(({ key }) => key === wanted)?.value;
  const unused = value("card.shape") === "rectangle" ? ["card.diameter"] : ["card.width", "card.height"];
  for (const setting of settings) {
    const field = fields.get(setting.key);
    field?.show(setting);
    field?.label.toggleAttribute("hidden", unused.includes(setting.key));
  }
  get("back-remove").hidden = !value("back.image");
}
