// A symbol's whole picture, with the part that is cut out drawn on it, to drag, zoom and tap.

import { act, actOnLatest, assign } from "./actions.js";
import * as api from "./api.js";
import { clamp, get, input, make, showSvg, typed } from "./dom.js";
import { followPointers } from "./gesture.js";
import { state, valueOf } from "./state.js";

/** @import { Cutout, SymbolState } from "./protocol.js" */
/** @import { Point } from "./gesture.js" */
/** @typedef {Cutout["region"]} Edges */

/** The disc that the session cuts is this much wider than the box that it is given. */
const DISC_OVER_BOX = 1.12;
/** The least side of the frame, and the step of a key, as shares of the picture. */
const SMALLEST = 0.04;
const STEP = 0.02;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1 / 1.08, "=": 1 / 1.08, "-": 1.08 };

/** @type {(edges: Edges) => Point} */
const centreOf = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];
/** @type {(edges: Edges) => Point} */
const sizeOf = ([left, top, right, bottom]) => [right - left, bottom - top];
/** @param {number} share */
const rounded = (share) => Math.round(share * 1e4) / 1e4;

/**
 * Shifts and scales a frame, and keeps it on the picture.
 * @type {(edges: Edges, shift: Point, growth: number) => Edges}
 */
function moved(edges, shift, growth) {
  const size = sizeOf(edges);
  const scale = clamp(growth, SMALLEST / Math.min(...size), 1 / Math.max(...size));
  const halves = size.map((side) => (side * scale) / 2);
  const [x, y] = centreOf(edges).map((at, i) => clamp(at + shift[i], halves[i], 1 - halves[i]));
  return [x - halves[0], y - halves[1], x + halves[0], y + halves[1]];
}

/** @type {(element: HTMLElement, at: Point) => HTMLElement} */
function placed(element, [x, y]) {
  Object.assign(element.style, { left: `${x * 100}%`, top: `${y * 100}%` });
  return element;
}

export class Photo {
  id = "";
  /** The file that is shown. */
  version = "";
  /** The setting that the frame stands for. @type {"box" | "crop"} */
  key = "crop";
  isDisc = false;
  /** @type {Edges} */
  edges = [0, 0, 1, 1];
  /** Where a key would put a mark. @type {Point} */
  cursor = [0.5, 0.5];
  /** Saves under way and pointers that are down. While there are any, the frame is the user's. */
  held = 0;
  area = get("photo-area");
  image = typed("photo-image", HTMLImageElement);

  constructor() {
    followPointers(this.area, {
      pointOf: (event) => [event.clientX, event.clientY],
      begin: (event, count) => this.grab(event, count),
      end: (event, hasMoved) => this.release(event, hasMoved),
    });
    this.area.onkeydown = (event) => {
      if (!event.ctrlKey && !event.metaKey && this.press(event)) event.preventDefault();
    };
    this.area.onwheel = (event) => {
      event.preventDefault();
      this.change(moved(this.edges, [0, 0], event.deltaY > 0 ? 1.05 : 1 / 1.05));
    };
    const zoom = input("photo-zoom");
    const zoomed = () =>
      moved(this.edges, [0, 0], (1 - zoom.valueAsNumber / 100) / Math.max(...sizeOf(this.edges)));
    zoom.oninput = () => this.draw(zoomed());
    zoom.onchange = () => this.change(zoomed());
    get("photo-tools").onchange = () => this.draw(this.edges);
  }

  /** What a press on the photo does: "frame", "keep" or "drop". */
  get tool() {
    const chosen = get("photo-tools").querySelector(":checked")?.getAttribute("value");
    return get("photo-tools").hidden ? "frame" : (chosen ?? "frame");
  }

  /**
   * @param {SymbolState} item
   * @param {string} cutout
   */
  async show({ id, picture }, cutout) {
    const { revision } = state;
    const isNew = `${id} ${picture}` !== this.version;
    this.id = id;
    if (isNew) this.area.hidden = true;
    const asked = Promise.all([
      api.json({ call: "cutout", revision, id }),
      isNew ? api.svg({ call: "symbol", revision, id, whole: true }) : "",
    ]);
    const [found, whole] = await asked.catch(() => []);
    if (!found || id !== this.id) return;
    if (whole) {
      showSvg(this.image, whole);
      await this.image.decode().catch(() => {});
      this.area.style.setProperty(
        "--shape",
        `${this.image.naturalWidth / this.image.naturalHeight}`,
      );
      this.version = `${id} ${picture}`;
    }
    const isLifted = !found.isDrawn && (cutout === "subject" || cutout === "head");
    this.isDisc = found.isDisc && !isLifted && !found.isDrawn;
    this.key = this.isDisc || isLifted ? "box" : "crop";
    get("photo-tools").hidden = !isLifted;
    this.area.hidden = false;
    this.drawMarks();
    if (!this.held) this.draw(this.edgesFor(found.region));
  }

  /**
   * @param {Edges} region What the symbol shows.
   * @returns {Edges}
   */
  edgesFor(region) {
    const own = /** @type {Edges | null} */ (valueOf(this.key, this.id));
    if (own) return own;
    if (this.key === "crop") return [0, 0, 1, 1];
    const [x, y] = centreOf(region);
    const [w, h] = sizeOf(region).map((side) => side / (this.isDisc ? 2 * DISC_OVER_BOX : 2));
    return [x - w, y - h, x + w, y + h];
  }

  /** @param {Edges} edges */
  draw(edges) {
    this.edges = edges;
    const frame = placed(get("photo-frame"), centreOf(edges));
    const [width, height] = sizeOf(edges).map((side) => side * (this.isDisc ? DISC_OVER_BOX : 1));
    Object.assign(frame.style, { width: `${width * 100}%`, height: `${height * 100}%` });
    frame.classList.toggle("disc", this.isDisc);
    this.area.dataset.tool = this.tool;
    placed(get("photo-cursor"), this.cursor);
    input("photo-zoom").value = String(100 * (1 - Math.max(...sizeOf(edges))));
  }

  drawMarks() {
    const marks = ["keep", "drop"].flatMap((kind) =>
      this.marks(kind).map((at) => placed(make("span", { className: `mark ${kind}` }), at)),
    );
    get("photo-marks").replaceChildren(...(get("photo-tools").hidden ? [] : marks));
  }

  /** @param {string} kind */
  marks(kind, id = this.id) {
    return /** @type {Point[]} */ (valueOf(kind, id) ?? []);
  }

  /**
   * Shows the frame at once, and saves it in its turn.
   * @param {Edges} edges
   */
  async change(edges) {
    this.draw(edges);
    const { id, key } = this;
    this.latest = { id, edges };
    this.held += 1;
    await actOnLatest(`${id} ${key}`, () => {
      const last = this.latest?.id === id ? this.latest.edges : edges;
      const own = assign(
        key,
        last.map((edge) => rounded(clamp(edge, 0, 1))),
        id,
      );
      // A box may lie outside what an earlier crop has left.
      return key === "box" ? { do: "set-all", values: [own, assign("crop", null, id)] } : own;
    });
    this.held -= 1;
  }

  /**
   * Adds a mark of the chosen kind. A press on a mark takes it away.
   * @param {Point} at
   */
  mark(at) {
    const { id, tool } = this;
    const isNear = (/** @type {Point} */ [x, y]) => Math.hypot(x - at[0], y - at[1]) < 0.03;
    void act(() => {
      const isOnMark = this.marks(tool, id).some(isNear);
      const values = ["keep", "drop"].map((kind) => {
        const marks = this.marks(kind, id).filter((mark) => !isNear(mark));
        if (kind === tool && !isOnMark) marks.push([rounded(at[0]), rounded(at[1])]);
        return assign(kind, marks.length ? marks : null, id);
      });
      return { do: "set-all", values };
    });
  }

  /** @param {KeyboardEvent} event */
  press({ key, shiftKey }) {
    const [x, y] = (ARROWS[key] ?? [0, 0]).map((way) => way * STEP);
    if (this.tool !== "frame") {
      if (key === "Enter" || key === " ") this.mark(this.cursor);
      else if (!x && !y) return false;
      this.cursor = [clamp(this.cursor[0] + x, 0, 1), clamp(this.cursor[1] + y, 0, 1)];
      this.draw(this.edges);
    } else if (shiftKey && (x || y) && !this.isDisc) {
      void this.change(this.withCorner(this.edges, [x, y]));
    } else if (x || y || ZOOMS[key]) {
      void this.change(moved(this.edges, [x, y], ZOOMS[key] ?? 1));
    } else {
      return false;
    }
    return true;
  }

  /** @type {(edges: Edges, shift: Point) => Edges} */
  withCorner = ([left, top, right, bottom], [x, y]) => [
    left,
    top,
    clamp(right + x, left + SMALLEST, 1),
    clamp(bottom + y, top + SMALLEST, 1),
  ];

  /**
   * @param {PointerEvent} event
   * @param {number} count
   * @returns {((motion: import("./gesture.js").Motion) => void) | null}
   */
  grab(event, count) {
    if (count === 1) this.held += 1;
    if (this.tool !== "frame") return null;
    const { edges } = this;
    const { width, height } = this.area.getBoundingClientRect();
    const byCorner = count === 1 && event.target === get("photo-corner");
    return ({ shift, growth }) => {
      /** @type {Point} */
      const shares = [shift[0] / width, shift[1] / height];
      this.draw(byCorner ? this.withCorner(edges, shares) : moved(edges, shares, growth));
    };
  }

  /**
   * A tap puts a mark, or moves the frame there.
   * @param {PointerEvent} event
   * @param {boolean} hasMoved
   */
  release({ clientX, clientY }, hasMoved) {
    this.held -= 1;
    const { left, top, width, height } = this.area.getBoundingClientRect();
    /** @type {Point} */
    const at = [clamp((clientX - left) / width, 0, 1), clamp((clientY - top) / height, 0, 1)];
    const [x, y] = centreOf(this.edges);
    if (this.tool !== "frame") return void (hasMoved || this.mark(at));
    if (hasMoved) return void this.change(this.edges);
    if (this.isDisc) void this.change(moved(this.edges, [at[0] - x, at[1] - y], 1));
  }
}
