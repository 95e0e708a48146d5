// What is wrong with the deck, each with a button that mends it.

import { act, agreesToModels, assign, inTurn, refresh } from "./actions.js";
import { get, make, makeButton, update } from "./dom.js";
import { notify } from "./notices.js";
import { state, watch } from "./state.js";
import { chooseTab, tab } from "./tabs.js";
import { t } from "./text.js";
import { labelOf, problemBox } from "./wording.js";

/** @import { Action, Problem } from "./protocol.js" */

/** @param {Action} fix */
function fixButton(fix) {
  const symbol = state.symbols.find(({ id }) => "id" in fix && id === fix.id);
  const name = fix.do === "set" ? labelOf(fix.key) : (symbol?.name ?? "");
  return makeButton(t(`fix-${fix.do}`, { name }), () => act(fix));
}

/** @type {(problem: Problem, isWarning: boolean) => HTMLElement} */
export function withQuickFix(problem, isWarning) {
  const box = problemBox(problem, isWarning);
  if (problem.quickFix) box.append(fixButton(problem.quickFix));
  return box;
}

/** @param {Problem} problem */
function lackOfModels(problem) {
  const fetchThem = () => inTurn(async () => (await agreesToModels()) && refresh()).catch(notify);
  const needy = state.settings.filter(({ value }) => value === "subject");
  const cutouts = needy.filter(({ key }) => key.endsWith("cutout"));
  const values = cutouts.map(({ key, picture }) => assign(key, null, picture));
  const box = problemBox(problem, false);
  const buttons = [
    makeButton(t("models-yes"), fetchThem),
    makeButton(t("models-discs"), () => act({ do: "set-all", values })),
  ];
  box.append(make("div", { className: "row" }, ...buttons));
  return box;
}

function errorBoxes() {
  // With too few symbols, the line above the cards says what to do.
  const isJustFew = state.symbols.filter(({ excluded }) => !excluded).length < 3;
  const errors = state.errors.filter(({ kind }) => !(isJustFew && kind === "NoDeck"));
  const lack = errors.find(({ kind }) => kind === "NoModels");
  const others = errors.filter(({ kind }) => kind !== "NoModels");
  return [...(lack ? [lackOfModels(lack)] : []), ...others.map((one) => withQuickFix(one, false))];
}

function warningBoxes() {
  const general = state.warnings.filter(
    (one) => !one.symbolIds.length && one.quickFix?.do !== "forget",
  );
  const boxes = general.map((one) => withQuickFix(one, true));
  const remark = (/** @type {string} */ text, /** @type {HTMLElement} */ wayOut) =>
    make("div", { className: "problem warning bar" }, make("p", {}, text), wayOut);
  const stale = state.deck?.staleEdits;
  if (stale) boxes.push(remark(t("stale", { count: stale }), fixButton({ do: "forget" })));
  const count = new Set(state.warnings.flatMap((one) => one.symbolIds)).size;
  if (count && tab !== "symbols") {
    const look = makeButton(t("doubts-show"), () => chooseTab("symbols"));
    boxes.push(remark(t("doubts", { count }), look));
  }
  return boxes;
}

export function startProblems() {
  watch(() => update(get("problems"), [...errorBoxes(), ...warningBoxes()]));
}
