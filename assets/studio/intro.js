// The top of the page: what this is, for a new deck, and after that what the symbols make.

import { act, assign } from "./actions.js";
import * as api from "./api.js";
import { button, get, showSvg } from "./dom.js";
import { state, watch } from "./state.js";
import { t } from "./text.js";

function plan() {
  const { deck, next, symbols } = state;
  const own = symbols.filter(({ excluded, filler }) => !excluded && !filler);
  if (!deck && (own.length >= 3 || !state.settings.length)) return [t("plan-none")];
  const sentences = [t("plan-symbols", { count: own.length })];
  if (deck) sentences.push(t("plan-deck", { count: deck.cards.length, perCard: deck.perCard }));
  const fillers = symbols.filter(({ filler }) => filler).length;
  const unused = deck ? own.filter(({ used }) => !used).length : 0;
  if (fillers) sentences.push(t("plan-fillers", { count: fillers }));
  if (unused) sentences.push(t("plan-unused", { count: unused }));
  if (next) sentences.push(t("plan-next", { count: next.more, cards: next.cards }));
  return sentences;
}

let sampleRevision = 0;

function showSamples() {
  const { revision, deck } = state;
  if (!deck || revision === sampleRevision) return;
  sampleRevision = revision;
  get("samples")
    .querySelectorAll("img")
    .forEach(async (image, number) => {
      for (const kind of /** @type {const} */ (["draft", "card"])) {
        const svg = await api.svg({ call: "page", revision, kind, number }).catch(() => null);
        if (svg) showSvg(image, svg);
      }
    });
}

export function startIntro() {
  button("fill").onclick = () => act(assign("symbols.fill", true));
  watch(() => {
    const { bundled, fillers } = state;
    document.body.classList.toggle("new", bundled);
    get("start-title").textContent = t(bundled ? "start-new" : "start-more");
    get("plan").textContent = bundled ? t("plan-sample") : plan().join(" ");
    button("fill").hidden = !fillers;
    button("fill").textContent = t("plan-fill", { count: fillers ?? 0 });
    if (bundled) showSamples();
  });
}
