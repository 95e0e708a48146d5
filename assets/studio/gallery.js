// A grid of pages. What is in view comes first: drafts at once, then the finished pictures.

import { get, make, showSvg, upTo, work } from "./dom.js";
import { t } from "./text.js";

/** @typedef {(signal: AbortSignal) => Promise<string>} Drawing */
/** @typedef {{ label: string, steps: Drawing[], open?: () => void }} Page */

export class Gallery {
  /** @type {{ element: HTMLElement, image: HTMLImageElement, caption: HTMLElement, shown: string }[]} */
  tiles = [];
  /** @type {Set<Element>} */
  inView = new Set();
  observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      this.inView[isIntersecting ? "add" : "delete"](target);
    }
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
    /** @param {(typeof jobs)[number]} job */
    const rank = (job) => job.done + (this.inView.has(job.tile.element) ? 0 : 2);
    const next = () => {
      const ready = jobs.filter((job) => !job.busy && job.done < job.page.steps.length);
      const [job] = ready.sort((a, b) => rank(a) - rank(b));
      if (!job) return undefined;
      job.busy = true;
      return async () => {
        const svg = await job.page.steps[job.done++](signal);
        if (signal.aborted) return;
        if (svg !== job.tile.shown) showSvg(job.tile.image, (job.tile.shown = svg));
        job.tile.element.dataset.revision = String(revision);
        job.busy = false;
      };
    };
    this.grid.ariaBusy = "true";
    // A failure means that the deck has changed or the session has gone, and the next poll tells.
    await work(next, signal).catch(() => signal.aborted || (this.revision = 0));
    if (!signal.aborted) this.grid.ariaBusy = "false";
  }

  clear() {
    void this.show(-1, []);
  }

  add() {
    const image = make("img", { alt: "", decoding: "async" });
    const caption = make("span");
    const element = this.grid.appendChild(make(this.tag, { className: "tile" }, image, caption));
    this.observer.observe(element);
    return { element, image, caption, shown: "" };
  }
}

/**
 * @param {number} count
 * @param {boolean} isOneSided
 * @param {(number: number, signal: AbortSignal) => Promise<string>} draw
 * @returns {Page[]}
 */
export function sheetPages(count, isOneSided, draw) {
  return upTo(count).map((page) => ({
    label: isOneSided
      ? t("sheet", { number: page + 1 })
      : t(page % 2 ? "sheet-back" : "sheet-front", { number: (page >> 1) + 1 }),
    steps: [(signal) => draw(page, signal)],
  }));
}
