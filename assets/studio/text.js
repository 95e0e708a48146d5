// Every label of the page, in the browser's language. `t("print-home")` is the message
// `ui-print-home` of `assets/languages`, which `build/labels.rs` compiles into `languages/`.

/** @typedef {Record<string, string | Record<string, string>>} Messages Plurals have several forms. */

const LANGUAGES = ["en", "fr", "de", "es", "ru"];

const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
export const language = wanted.find((code) => LANGUAGES.includes(code)) ?? "en";

/** @type {Messages} */
const messages = (await import(`./languages/${language}.js`)).default;
const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 3, useGrouping: false });

/** @param {number} value */
export const number = (value) => numbers.format(value);

/** The dots of a key or a file's name are dashes in an id. @param {string} id */
const dashed = (id) => id.replaceAll(".", "-");

/** @param {string} id */
export const has = (id) => Object.hasOwn(messages, dashed(id));

/**
 * The message, with `values` in its {places}. `count` chooses among plural forms.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function t(id, values = {}) {
  const forms = messages[dashed(id)] ?? id;
  const form =
    typeof forms === "string"
      ? forms
      : (forms[plurals.select(Number(values.count))] ?? forms.other);
  return form.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? number(value) : value;
  });
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Fills in the labels that the HTML names in `data-text` and `data-label`. */
export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = t(element.getAttribute("data-label") ?? "");
  }
}
