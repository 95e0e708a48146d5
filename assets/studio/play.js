// A round against the clock, which shows the symbols that are slow to find.

import * as api from "./api.js";
import { button, counted, get, notify, showCard } from "./dom.js";

/** @import { State } from "./api.js" */

const SECONDS = 45;

export class Play {
  /** @type {State | null} */
  state = null;
  /** @type {{ name: string, seconds: number }[]} */
  found = [];
  /** The symbol that is sought, and since when. */
  sought = { name: "", since: 0 };
  timer = 0;
  hosts = [...get("play-cards").children];

  constructor() {
    button("play-start").onclick = () => this.start();
  }

  /**
   * @param {State} state
   * @param {boolean} visible
   */
  show(state, visible) {
    if (this.timer && (!visible || state.revision !== this.state?.revision)) this.end();
    this.state = state;
    button("play-start").disabled = !state.deck;
  }

  start() {
    clearInterval(this.timer);
    this.found = [];
    const end = performance.now() + SECONDS * 1000;
    this.timer = setInterval(() => {
      const left = Math.ceil((end - performance.now()) / 1000);
      get("play-clock").textContent = `${left} s`;
      if (left <= 0) this.end();
    }, 100);
    get("play-status").textContent = "Choose the symbol that is on both cards.";
    void this.deal().then(() => get("play").scrollIntoView({ block: "nearest" }));
  }

  async deal() {
    if (!this.state?.deck) return;
    const [{ revision }, count, round] = [this.state, this.state.deck.cards.length, this.timer];
    const first = Math.floor(Math.random() * count);
    const pair = [first, (first + 1 + Math.floor(Math.random() * (count - 1))) % count];
    this.sought = { name: "", since: 0 };
    const texts = await Promise.all(pair.map((card) => api.page(revision, "card", card))).catch(notify);
    if (!texts || round !== this.timer) return;
    const hadFocus = this.hosts.some((host) => host === document.activeElement);
    const [ours, theirs] = texts.map((text, i) => showCard(this.hosts[i], text).symbols);
    const shared = ours.find((symbol) => theirs.some((other) => other.ariaLabel === symbol.ariaLabel));
    this.sought = { name: shared?.ariaLabel ?? "", since: performance.now() };
    for (const symbol of [...ours, ...theirs]) {
      symbol.onclick = () => this.guess(symbol.ariaLabel);
      symbol.onkeydown = (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        this.guess(symbol.ariaLabel);
      };
    }
    if (hadFocus) ours[0].focus();
  }

  /** @param {string | null} name */
  guess(name) {
    if (!this.sought.name) return;
    if (name !== this.sought.name) {
      get("play-status").textContent = `Not ${name}. Look again.`;
      return;
    }
    this.found.push({ name, seconds: (performance.now() - this.sought.since) / 1000 });
    get("play-status").textContent = `Yes: ${name}. That makes ${this.found.length}.`;
    void this.deal();
  }

  end() {
    clearInterval(this.timer);
    const { name, since } = this.sought;
    const unfound = name ? [{ name, seconds: (performance.now() - since) / 1000 }] : [];
    const slowest = [...this.found, ...unfound].sort((a, b) => b.seconds - a.seconds).slice(0, 3);
    const names = slowest.map(({ name, seconds }) => `${name} (${seconds.toFixed(1)} s)`).join(", ");
    get("play-status").textContent =
      `You found ${counted(this.found.length, "pair")}.${names ? ` Hardest to find: ${names}.` : ""}`;
    get("play-clock").textContent = "";
    [this.timer, this.sought] = [0, { name: "", since: 0 }];
    this.hosts.forEach((host) => host.shadowRoot?.replaceChildren());
  }
}
