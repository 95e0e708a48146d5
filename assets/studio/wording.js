// Settings, actions and problems, in the words of the page's own controls.

import { make } from "./dom.js";
import { capitalised, has, t } from "./text.js";

/** @import { Action, Problem } from "./protocol.js" */

/** Files that the user of the page has never seen. */
const OWN_FILES = ["deck.toml", "deck.edits.json", "deck.printed.json"];

/** @param {string} key */
export const labelOf = (key) => (has(`setting-${key}`) ? t(`setting-${key}`) : key);

/** The settings that give nothing when they are empty. For the others, Roundel chooses. */
const NONE_WHEN_EMPTY = [
  "template",
  "back.subtitle",
  "print.cut_color",
  "box.label",
  "box.small_print",
  "output.png_dpi",
  "output.tabletop_url",
];

/** What a setting that has no value shows. @param {string} key */
export const emptyName = (key) => t(NONE_WHEN_EMPTY.includes(key) ? "none" : "automatic");

/** @type {(key: string, word: string) => string} */
export function choiceName(key, word) {
  const id = [`choice-${key}-${word}`, `choice-${word}`].find(has);
  if (id) return t(id);
  // Sizes of paper are the same in every language.
  return /^(sr)?a\d$/.test(word) ? word.toUpperCase() : capitalised(word.replace("-", " "));
}

/** What an undo or a redo of it is called. @type {(action: Action) => string} */
export function actionName(action) {
  if (action.do === "set-all" && action.values.length) {
    return actionName({ do: "set", ...action.values[0] });
  }
  if (action.do === "set") {
    return action.picture ? t("did-symbol", { name: action.picture }) : labelOf(action.key);
  }
  if (action.do === "add") {
    return t("did-add", { count: action.entries.length + (action.pairs?.length ?? 0) });
  }
  const isReverse =
    (action.do === "lock" && !action.locked) || (action.do === "exclude" && !action.excluded);
  const label = `did-${isReverse ? "un" : ""}${action.do}`;
  const card = "card" in action ? action.card + 1 : 0;
  return t(has(label) ? label : "did-other", { card, name: "id" in action ? action.id : "" });
}

/**
 * @param {Problem} problem
 * @param {boolean} isWarning
 */
export function problemBox({ file, line, message, hints, kind }, isWarning) {
  const box = make("div", { className: `problem${isWarning ? " warning" : ""}` });
  if (kind === "NoModels") {
    box.append(make("p", {}, t("models-lacking")), make("small", {}, capitalised(message)));
    return box;
  }
  // Only a user who has edited such a file by hand can have damaged it, or misspelt a key.
  const isHandMade = kind === "Damaged" || kind === "InvalidSetting";
  const shown = file && (isHandMade || !OWN_FILES.includes(file)) ? file : "";
  const name = shown.replace(/^(pictures|files|backs)\//, "");
  const where = line && (shown || !file) ? t("problem-line", { line }) : "";
  const place = [message.includes(name) ? "" : name, where].filter(Boolean).join(", ");
  box.append(make("p", {}, place ? `${place}: ${message}` : capitalised(message)));
  box.append(...hints.map((hint) => make("small", {}, capitalised(hint))));
  return box;
}
