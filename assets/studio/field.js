// One setting with its label. It saves itself, keeps up with the deck, and shows its own refusal.

import { inTurn, perform } from "./actions.js";
import * as api from "./api.js";
import { controlFor } from "./controls.js";
import { make } from "./dom.js";
import { problemsOf } from "./refusal.js";
import { overReload } from "./reload.js";
import { setting, watch } from "./state.js";
import { has, t } from "./text.js";
import { labelOf, problemBox } from "./wording.js";

/** @import { Problem, SettingState } from "./protocol.js" */
/** @import { Maker, Save } from "./controls.js" */

/**
 * The fields that hold a value which was refused.
 * @type {Set<Field>}
 */
export const refused = new Set();
let made = 0;

export class Field {
  /** Saves that are under way. Until they end, the control is ahead of the deck. */
  saving = 0;
  shown = "";
  /** What the text boxes held when the setting was last shown. @type {string[]} */
  shownTexts = [];
  error = make("div", { role: "alert" });

  /**
   * @param {SettingState} first
   * @param {Maker} maker
   */
  constructor(first, maker = controlFor) {
    this.key = first.key;
    this.control = maker(first, (value) => void this.save(value));
    const { parts, isGroup } = this.control;
    const id = `field-${++made}`;
    const name = labelOf(this.key);
    const label = isGroup ? make("legend", {}, name) : make("label", { htmlFor: id }, name);
    if (!isGroup) Object.assign(parts[0], { id, name: this.key });
    const help = has(`help-${this.key}`) ? [make("small", {}, t(`help-${this.key}`))] : [];
    const row = make("div", { className: "row" }, ...parts);
    this.element = make(isGroup ? "fieldset" : "div", { className: "field" });
    this.element.append(label, row, ...help, this.error);
    this.element.dataset.key = this.key;
    watch(() => this.show());
    this.show();
    this.retype(overReload(`field ${this.key}`, () => this.unsavedTexts()) ?? []);
  }

  textBoxes() {
    return [...this.element.querySelectorAll("input")].filter(({ type }) => type === "text");
  }

  /** What the text boxes hold, if the deck does not have it yet. */
  unsavedTexts() {
    const texts = this.textBoxes().map(({ value }) => value);
    return texts.some((text, i) => text !== this.shownTexts[i]) ? texts : undefined;
  }

  /**
   * Saves what was being typed when the page was reloaded.
   * @param {string[]} texts
   */
  retype(texts) {
    const boxes = this.textBoxes();
    const changed = boxes.find((box, i) => box.value !== (texts[i] ?? box.value));
    boxes.forEach((box, i) => (box.value = texts[i] ?? box.value));
    changed?.dispatchEvent(new Event("change"));
  }

  /** What the user is typing is left alone, unless the setting itself has changed. */
  show() {
    const now = setting(this.key);
    if (!now || this.saving || JSON.stringify(now) === this.shown) return;
    this.shown = JSON.stringify(now);
    this.control.show(now);
    this.shownTexts = this.textBoxes().map(({ value }) => value);
    this.setProblems([]);
  }

  /** Shows the value in force again. */
  revert() {
    this.shown = "";
    this.show();
  }

  /** @param {Problem[]} problems */
  setProblems(problems) {
    const boxes = problems.map((problem) => problemBox(problem, false));
    this.error.replaceChildren(...new Map(boxes.map((box) => [box.textContent, box])).values());
    this.control.parts[0].ariaInvalid = problems.length ? "true" : null;
    refused[problems.length ? "add" : "delete"](this);
  }

  /** @param {Parameters<Save>[0]} typed */
  save(typed) {
    this.saving += 1;
    return inTurn(async () => {
      /** @type {Problem[]} */
      let problems = [];
      try {
        const value = typeof typed === "function" ? await typed() : typed;
        await perform({ do: "set", key: this.key, value });
      } catch (error) {
        problems = problemsOf(error);
      }
      if (typeof typed === "function") await api.discard().catch(() => {});
      this.saving -= 1;
      // Typed text stays, to be mended. Any other control goes back.
      if (!problems.length || !this.element.querySelector("[type=text]:not([hidden])"))
        this.revert();
      this.setProblems(problems);
    });
  }
}

/**
 * Once the settings are known, puts fields for these keys into `parent`.
 * @param {HTMLElement} parent
 * @param {string[]} keys
 * @param {Record<string, Maker>} makers For those that have a control of their own.
 */
export function placeFields(parent, keys, makers = {}) {
  let isPlaced = false;
  watch(() => {
    const settings = isPlaced ? [] : keys.flatMap((key) => setting(key) ?? []);
    parent.append(...settings.map((one) => new Field(one, makers[one.key]).element));
    isPlaced ||= settings.length > 0;
  });
}
