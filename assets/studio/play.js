// A round against the clock, which shows the symbols that are slow to find.

import * as api from "./api.js";
import { CardView } from "./card-view.js";
import { button, get, makeButton, upTo } from "./dom.js";
import { notify } from "./notices.js";
import { state, valueOf, watch } from "./state.js";
import { openSymbol } from "./symbol.js";
import { tab } from "./tabs.js";
import { t } from "./text.js";

/** @import { Card, DeckState, PlacedSymbol } from "./protocol.js" */

const SECONDS = 45;

/** @type {(numbers: number[]) => number} */
const anyOf = (numbers) => numbers[Math.floor(Math.random() * numbers.length)];

/**
 * The cards for one turn. With half-decks, the first two are one from each.
 * @param {DeckState} deck
 */
function hand({ cards, compared }) {
  const held = [anyOf(upTo(cards.length))];
  while (held.length < compared) {
    const others = upTo(cards.length).filter((number) => !held.includes(number));
    const opposite = others.filter((number) => cards[number].half !== cards[held[0]].half);
    held.push(anyOf(opposite.length ? opposite : others));
  }
  return held.sort((a, b) => cards[a].half - cards[b].half);
}

/**
 * The symbols that win the turn: one, or with twins two.
 * @param {Card[]} cards
 */
const answers = ([first, ...rest]) =>
  first.symbols.filter(({ id }) => rest.every((card) => card.symbols.some((one) => one.id === id)));

/** @param {number[]} numbers */
const mean = (numbers) => numbers.reduce((sum, one) => sum + one) / numbers.length;

/** For each symbol's id, the seconds that it took to find, over all rounds. @type {Map<string, number[]>} */
const times = new Map();

/** Buttons that open the symbols that were slowest. */
function offerMending() {
  const timed = state.symbols.filter(({ id, used }) => used && times.has(id));
  const slowest = timed.map((item) => ({ ...item, seconds: mean(times.get(item.id) ?? [0]) }));
  slowest.sort((a, b) => b.seconds - a.seconds);
  const buttons = slowest.slice(0, 3).map(({ id, name, seconds }) =>
    makeButton(t("play-mend", { name, seconds: Math.round(seconds * 10) / 10 }), () => {
      times.delete(id);
      openSymbol(id);
    }),
  );
  get("play-mend").replaceChildren(...(buttons.length ? [t("play-hardest"), ...buttons] : []));
}

class Round {
  score = 0;
  /** What is still to be found in this turn. @type {PlacedSymbol[]} */
  sought = [];
  /** @type {PlacedSymbol[]} */
  found = [];
  since = 0;
  isOver = false;
  revision = state.revision;

  constructor() {
    const end = performance.now() + SECONDS * 1000;
    this.timer = setInterval(() => {
      const left = Math.ceil((end - performance.now()) / 1000);
      get("play-clock").textContent = t("play-seconds", { seconds: left });
      if (left <= 0) this.end();
    }, 100);
    get("play-status").textContent = t(`play-find-${valueOf("deck.game")}`);
    get("play-mend").replaceChildren();
    void this.deal().then(() => get("play").scrollIntoView({ block: "nearest" }));
  }

  async deal() {
    if (!state.deck) return;
    this.sought = [];
    this.found = [];
    const numbers = hand(state.deck);
    const asked = numbers.map((number) =>
      api.json({ call: "card", revision: this.revision, number }),
    );
    const cards = await Promise.all(asked).catch(notify);
    if (!cards || this.isOver) return;
    const table = get("play-cards");
    const hadFocus = table.contains(document.activeElement);
    table.replaceChildren();
    const views = cards.map((card, i) => {
      const host = table.appendChild(document.createElement("div"));
      host.dataset.card = String(numbers[i]);
      return this.listenTo(new CardView(host, card));
    });
    this.sought = answers(cards);
    this.since = performance.now();
    if (hadFocus) views[0].groups[0].focus();
  }

  /** @param {CardView} view */
  listenTo(view) {
    view.svg.onclick = (event) => {
      // A screen reader's click has no place.
      const pressed = view.groups.findIndex((group) => event.composedPath().includes(group));
      this.guess(view.symbols[event.detail ? view.placeAt(event) : pressed]);
    };
    view.groups.forEach((group, place) => {
      group.onkeydown = (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        this.guess(view.symbols[place]);
      };
    });
    return view;
  }

  /** @param {PlacedSymbol | undefined} symbol */
  guess(symbol) {
    if (!symbol || !this.sought.length || this.found.some(({ id }) => id === symbol.id)) return;
    const { name } = symbol;
    if (!this.sought.some(({ id }) => id === symbol.id)) {
      get("play-status").textContent = t("play-wrong", { name });
      return;
    }
    this.noteTime(symbol);
    this.found.push(symbol);
    this.sought = this.sought.filter(({ id }) => id !== symbol.id);
    if (this.sought.length) {
      get("play-status").textContent = t("play-half", { name });
      return;
    }
    get("play-status").textContent = t("play-right", { name, count: ++this.score });
    void this.deal();
  }

  /** @param {PlacedSymbol} symbol */
  noteTime({ id }) {
    const now = performance.now();
    times.set(id, [...(times.get(id) ?? []), (now - this.since) / 1000]);
    this.since = now;
  }

  end() {
    if (this.isOver) return;
    this.isOver = true;
    clearInterval(this.timer);
    if (this.sought.length) this.noteTime(this.sought[0]);
    get("play-status").textContent = t("play-score", { count: this.score });
    offerMending();
    get("play-clock").textContent = "";
    get("play-cards").replaceChildren();
  }
}

export function startPlay() {
  /** @type {Round | null} */
  let round = null;
  button("play-start").onclick = () => {
    round?.end();
    round = new Round();
  };
  watch(() => {
    if (tab !== "play" || state.revision !== round?.revision) round?.end();
    button("play-start").disabled = !state.deck;
  });
}
