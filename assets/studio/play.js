// A round against the clock, which shows the symbols that are slow to find.

import * as api from "./api.js";
import { CardView } from "./card-view.js";
import { button, get, upTo } from "./dom.js";
import { notify } from "./notices.js";
import { state, watch } from "./state.js";
import { tab } from "./tabs.js";
import { t } from "./text.js";

/** @import { Card, Deck, Placed } from "./api.js" */

const SECONDS = 45;

/** @type {(numbers: number[]) => number} */
const anyOf = (numbers) => numbers[Math.floor(Math.random() * numbers.length)];

/**
 * The cards for one turn. With half-decks, there is one from each.
 * @param {Deck} deck
 */
function hand({ cards }) {
  const first = anyOf(upTo(cards.length));
  const others = upTo(cards.length).filter((number) => number !== first);
  const opposite = others.filter((number) => cards[number].half !== cards[first].half);
  const pair = [first, anyOf(opposite.length ? opposite : others)];
  return pair.sort((a, b) => cards[a].half - cards[b].half);
}

/**
 * The symbol that wins the turn.
 * @param {Card[]} cards
 */
const answer = ([first, ...rest]) =>
  first.symbols.find(({ id }) => rest.every((card) => card.symbols.some((one) => one.id === id)));

class Round {
  /** @type {{ name: string, seconds: number }[]} */
  found = [];
  /** @type {{ symbol: Placed, since: number } | null} */
  sought = null;
  isOver = false;
  revision = state.revision;

  constructor() {
    const end = performance.now() + SECONDS * 1000;
    this.timer = setInterval(() => {
      const left = Math.ceil((end - performance.now()) / 1000);
      get("play-clock").textContent = t("play.seconds", { seconds: left });
      if (left <= 0) this.end();
    }, 100);
    get("play-status").textContent = t("play.find");
    void this.deal().then(() => get("play").scrollIntoView({ block: "nearest" }));
  }

  async deal() {
    if (!state.deck) return;
    this.sought = null;
    const numbers = hand(state.deck);
    const asked = numbers.map((number) => api.card(this.revision, number));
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
    const symbol = answer(cards);
    this.sought = symbol ? { symbol, since: performance.now() } : null;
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

  /** @param {Placed | undefined} symbol */
  guess(symbol) {
    if (!symbol || !this.sought) return;
    const { name } = symbol;
    if (symbol.id !== this.sought.symbol.id) {
      get("play-status").textContent = t("play.wrong", { name });
      return;
    }
    this.noteTime();
    get("play-status").textContent = t("play.right", { name, count: this.found.length });
    void this.deal();
  }

  noteTime() {
    if (!this.sought) return;
    const seconds = (performance.now() - this.sought.since) / 1000;
    this.found.push({ name: this.sought.symbol.name, seconds });
  }

  end() {
    if (this.isOver) return;
    this.isOver = true;
    clearInterval(this.timer);
    const sentences = [t("play.score", { count: this.found.length })];
    this.noteTime();
    const slowest = this.found.sort((a, b) => b.seconds - a.seconds).slice(0, 3);
    const names = slowest.map(({ name, seconds }) => {
      return `${name} (${t("play.seconds", { seconds: Math.round(seconds * 10) / 10 })})`;
    });
    if (names.length) sentences.push(t("play.hardest", { names: names.join(", ") }));
    get("play-status").textContent = sentences.join(" ");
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
