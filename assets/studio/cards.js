// The tabs that show the cards and the sheets.

import { act, assign } from "./actions.js";
import * as api from "./api.js";
import { button, upTo } from "./dom.js";
import { Editor } from "./editor.js";
import { Gallery, sheetPages } from "./gallery.js";
import { state, valueOf, watch } from "./state.js";
import { tab } from "./tabs.js";
import { t } from "./text.js";

/** @import { PageKind } from "./protocol.js" */
/** @import { Drawing, Page } from "./gallery.js" */

/**
 * @param {Editor} editor
 * @returns {Page[]}
 */
function cardPages(editor) {
  const { deck, revision } = state;
  if (!deck) return [];
  /** @type {(number: number, ...kinds: PageKind[]) => Drawing[]} */
  const steps = (number, ...kinds) =>
    kinds.map((kind) => (signal) => api.svg({ call: "page", revision, kind, number }, signal));
  const backs = upTo(deck.backs).map((number) => ({
    label: t(number ? "back-second" : "back"),
    steps: steps(number, "back"),
  }));
  const cards = deck.cards.map(({ locked, edited }, number) => ({
    label: t(locked ? "card-locked" : edited ? "card-edited" : "card", { number: number + 1 }),
    steps: steps(number, "draft", "card"),
    open: () => editor.open(number),
  }));
  const rules = upTo(deck.extras).map((i) => ({
    label: t("rules", { number: i + 1 }),
    steps: steps(deck.cards.length + i, "draft"),
  }));
  return [...backs, ...cards, ...rules];
}

export function startCards() {
  const editor = new Editor();
  const cards = new Gallery("card-grid", "button");
  const sheets = new Gallery("sheet-grid", "figure");
  button("shuffle-all").onclick = () => act(assign("seed", 1 + Math.floor(Math.random() * 1e6)));
  watch(() => {
    const { deck, revision } = state;
    button("shuffle-all").disabled = !deck;
    void editor.show();
    void cards.show(revision, cardPages(editor));
    if (tab !== "sheets") return;
    const pages = sheetPages(
      deck?.sheetPages ?? 0,
      valueOf("sheet.duplex") === "none",
      (page, signal) => api.svg({ call: "page", revision, kind: "sheet", number: page }, signal),
    );
    void sheets.show(revision, pages);
  });
}
