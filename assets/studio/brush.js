// A stroke of the brush that mends an outline, as the dabs that the settings take.

import { act, assign } from "./actions.js";
import { make } from "./dom.js";
import { placed, shifted } from "./marks.js";
import { valueOf } from "./state.js";

/** @import { Point } from "./gesture.js" */

export class Stroke {
  /** @type {Point[]} */
  dabs = [];

  /**
   * @param {string} kind "paint" or "erase".
   * @param {Point} radii In shares of the picture's width and height.
   * @param {HTMLElement} layer Where it shows until it is saved.
   */
  constructor(kind, radii, layer) {
    this.kind = kind;
    this.radii = radii;
    this.layer = layer;
  }

  /** In radii. @type {(a: Point, b: Point) => number} */
  apart = (a, b) => Math.hypot((a[0] - b[0]) / this.radii[0], (a[1] - b[1]) / this.radii[1]);

  /** @param {Point} to */
  drawTo(to) {
    const from = this.dabs.at(-1) ?? to;
    const count = this.dabs.length ? Math.floor(2 * this.apart(from, to)) : 1;
    for (let step = 1; step <= count; step++) {
      const at = shifted(from, [
        ((to[0] - from[0]) * step) / count,
        ((to[1] - from[1]) * step) / count,
      ]);
      const dab = placed(make("span", { className: `dab ${this.kind}` }), at);
      Object.assign(dab.style, {
        width: `${200 * this.radii[0]}%`,
        height: `${200 * this.radii[1]}%`,
      });
      this.layer.append(dab);
      this.dabs.push(at);
    }
  }

  /**
   * Erasing comes last, so paint takes away the erasing that it touches.
   * @param {string} id
   */
  save(id) {
    return act(() => {
      const values = ["paint", "erase"].map((kind) => {
        const reach = kind === "erase" && this.kind === "paint" ? 1.5 : 0.3;
        const old = /** @type {Point[]} */ (valueOf(kind, id) ?? []);
        const dabs = old.filter((at) => this.dabs.every((own) => this.apart(at, own) > reach));
        if (kind === this.kind) dabs.push(...this.dabs);
        return assign(kind, dabs.length ? dabs : null, id);
      });
      return { do: "set-all", values };
    });
  }
}
