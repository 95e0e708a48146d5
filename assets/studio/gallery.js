// The cards and the sheets. What is in view comes first: drafts at once, then the finished cards.

import * as api from "./api.js";
import { get, make, showSvg, work } from "./dom.js";

/** @import { PageKind, State } from "./api.js" */
/** @typedef {{ label: string, number: number, steps: PageKind[], open?: () => void }} Page */

export class Gallery {
  /** @type {{ element: HTMLElement, image: HTMLImageElement, caption: HTMLElement, shown: string }[]} */
  tiles = [];
  /** @type {Set<Element>} */
  inView = new Set();
  observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) this.inView[isIntersecting ? "add" : "delete"](target);
  });
  stop = new AbortController();
  revision = 0;

  /**
   * @param {string} id
   * @param {"button" | "figure"} tag
   */
  constructor(id, tag) {
    this.grid = get(id);
    this.tag = tag;
  }

  /**
   * The old pictures stay until new ones come. Work for an earlier revision is cancelled.
   * @param {number} revision
   * @param {Page[]} pages
   */
  async show(revision, pages) {
    if (revision === this.revision) return;
    this.revision = revision;
    this.stop.abort();
    const { signal } = (this.stop = new AbortController());
    for (const { element, image } of this.tiles.splice(pages.length)) {
      URL.revokeObjectURL(image.src);
      this.observer.unobserve(element);
      element.remove();
    }
    const jobs = pages.map((page, i) => {
      const tile = (this.tiles[i] ??= this.add());
      tile.caption.textContent = page.label;
      tile.element.onclick = page.open ?? null;
      if (tile.element instanceof HTMLButtonElement) tile.element.disabled = !page.open;
      return { tile, page, done: 0, busy: false };
    });
    const next = () => {
      const rank = (/** @type {(typeof jobs)[number]} */ job) => job.done + (this.inView.has(job.tile.element) ? 0 : 2);
      const job = jobs
        .filter((job) => !job.busy && job.done < job.page.steps.length)
        .sort((a, b) => rank(a) - rank(b))[0];
      if (!job) return undefined;
      job.busy = true;
      return async () => {
        const svg = await api.page(revision, job.page.steps[job.done++], job.page.number, signal);
        if (svg !== job.tile.shown) showSvg(job.tile.image, (job.tile.shown = svg));
        job.tile.element.dataset.revision = String(revision);
        job.busy = false;
      };
    };
    this.grid.ariaBusy = "true";
    // A failure means that the deck has changed or the server has stopped, and the next poll tells which.
    await work(next, signal).catch(() => signal.aborted || (this.revision = 0));
    if (!signal.aborted) this.grid.ariaBusy = "false";
  }

  add() {
    const [image, caption] = [make("img", { alt: "", decoding: "async" }), make("span")];
    const element = this.grid.appendChild(make(this.tag, { className: "tile" }, image, caption));
    this.observer.observe(element);
    return { element, image, caption, shown: "" };
  }
}

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, i) => i);

/**
 * @param {State} state
 * @param {(card: number) => void} edit
 * @returns {Page[]}
 */
export function cardPages({ deck }, edit) {
  if (!deck) return [];
  /** @type {Page[][]} */
  const groups = [
    upTo(deck.backs).map((number) => ({ label: number ? "Second back" : "Back", number, steps: ["back"] })),
    deck.cards.map(({ locked, edited }, number) => ({
      label: `Card ${number + 1}${locked ? ", locked" : edited ? ", edited" : ""}`,
      number,
      steps: ["draft", "card"],
      open: () => edit(number),
    })),
    upTo(deck.extras).map((i) => ({ label: `Rules ${i + 1}`, number: deck.cards.length + i, steps: ["draft"] })),
  ];
  return groups.flat();
}

/**
 * @param {State} state
 * @returns {Page[]}
 */
export function sheetPages({ deck, settings }) {
  const oneSided = settings.some(({ key, value }) => key === "sheet.duplex" && value === "none");
  const label = (/** @type {number} */ i) =>
    oneSided ? `Sheet ${i + 1}` : `Sheet ${(i >> 1) + 1}, ${i % 2 ? "back" : "front"}`;
  return upTo(deck?.sheetPages ?? 0).map((number) => ({ label: label(number), number, steps: ["sheet"] }));
}
