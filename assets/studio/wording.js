// Settings, actions and the library's messages, in the words of the page's own controls.

import { make } from "./dom.js";
import { setting } from "./state.js";
import { capitalised, has, t } from "./text.js";

/** @import { Action, Problem } from "./api.js" */

/**
 * The command's flags that messages mention, and their settings.
 * @type {Record<string, string>}
 */
const FLAGS = {
  "-k": "deck.symbols_per_card",
  "--cards": "deck.cards",
  "--paper": "sheet.paper",
  "--fill": "symbols.fill",
};
/** Files that the user of the page has never seen. */
const OWN_FILES = ["deck.toml", "deck.edits.json"];
/** Hints that only help at a terminal or in a text editor. */
const NOT_FOR_THE_PAGE =
  /`roundel|comes from --set|FOLDER|this file|symbols\.columns|symbols\.extra/;

/**
 * A setting that has no label yet goes by its line of help.
 * @param {string} key
 */
export function labelOf(key) {
  if (has(`setting.${key}`)) return t(`setting.${key}`);
  const help = setting(key)?.help.split(/; default/i)[0];
  return help && !/^default/i.test(help) ? help : capitalised(key.replace(/[._]/g, " "));
}

/** @type {(key: string, word: string) => string} */
export function choiceName(key, word) {
  const id = [`choice.${key}.${word}`, `choice.${word}`].find(has);
  if (id) return t(id);
  return /^(sr)?a\d$/.test(word) ? word.toUpperCase() : capitalised(word.replace("-", " "));
}

/** @param {Action} action */
export function actionName(action) {
  const { card, count, id, key, picture } = action;
  if (action.do === "set") {
    return picture ? t("did.symbol", { name: String(picture) }) : labelOf(String(key));
  }
  const values = { card: Number(card) + 1, count: Number(count), name: String(id) };
  const undone = action.locked === false || action.excluded === false;
  const message = `did.${undone ? "un" : ""}${action.do}`;
  return has(message) ? t(message, values) : t("did.other");
}

/**
 * Names controls in place of flags and keys.
 * @param {string} text
 */
function plain(text) {
  const named = (/** @type {string} */ key) => t("quoted", { text: labelOf(key) });
  const isKey = (/** @type {string} */ key) => has(`setting.${key}`) || Boolean(setting(key));
  return text
    .replace(
      /(?<=^|\s)(-k|--\w+)(?: (\d+|[a-z]+\d\b|letter|legal|tabloid))?/g,
      (all, flag, value) => {
        if (flag === "--set") return "";
        return FLAGS[flag] ? `${named(FLAGS[flag])}${value ? ` at ${value}` : ""}` : all;
      },
    )
    .replace(
      /\bcutout = "(\w+)"/g,
      (_, word) => `the cut-out “${choiceName("symbols.cutout", word)}”`,
    )
    .replace(/\b([a-z]+\.[a-z_]+)(?: ?= ?"?([\w.-]*\w)"?)?/g, (all, key, value) => {
      if (!isKey(key)) return all;
      const word = { true: "on", false: "off" }[String(value)] ?? (value && `at ${value}`);
      return word ? `${named(key)} ${word}` : named(key);
    })
    .replace(/ {2,}/g, " ");
}

/**
 * @param {Problem} problem
 * @param {boolean} isWarning
 */
export function problemBox({ file, line, message, hints, kind }, isWarning) {
  const box = make("div", { className: `problem${isWarning ? " warning" : ""}` });
  if (kind === "NoModels") {
    box.append(
      make("p", {}, t("models.lacking")),
      make("small", { lang: "en" }, capitalised(message)),
    );
    return box;
  }
  // Only a user who has edited such a file by hand can have damaged it, or misspelt a key.
  const isHandMade = kind === "Damaged" || kind === "InvalidSetting";
  const shown = file && (isHandMade || !OWN_FILES.includes(file)) ? file : "";
  const name = shown.replace(/^(pictures|files|backs)\//, "");
  const where = line && (shown || !file) ? t("problem.line", { line }) : "";
  const place = [message.includes(name) ? "" : name, where].filter(Boolean).join(", ");
  const text = shown && isHandMade ? message : plain(message);
  box.append(make("p", {}, place ? `${place}: ${text}` : capitalised(text)));
  for (const hint of hints.filter((hint) => !NOT_FOR_THE_PAGE.test(hint))) {
    box.append(make("small", {}, capitalised(shown && isHandMade ? hint : plain(hint))));
  }
  return box;
}
