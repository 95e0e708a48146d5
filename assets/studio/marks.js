// Points on a picture, in shares of its width and height.

import { clamp } from "./dom.js";

/** @import { Point } from "./gesture.js" */

/** The step of a key. */
const STEP = 0.02;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} share */
export const rounded = (share) => Math.round(share * 1e4) / 1e4;

/** How far a key moves. @type {(key: string) => Point} */
export const stepOf = (key) => [(ARROWS[key]?.[0] ?? 0) * STEP, (ARROWS[key]?.[1] ?? 0) * STEP];

/** @type {(at: Point, shift: Point) => Point} */
export const shifted = (at, [x, y]) => [
  rounded(clamp(at[0] + x, 0, 1)),
  rounded(clamp(at[1] + y, 0, 1)),
];

/** @type {(element: HTMLElement, at: Point) => HTMLElement} */
export function placed(element, [x, y]) {
  Object.assign(element.style, { left: `${x * 100}%`, top: `${y * 100}%` });
  return element;
}

/** Where a place on the screen is on `picture`. @type {(picture: Element, at: Point) => Point} */
export function pointOn(picture, [x, y]) {
  const { left, top, width, height } = picture.getBoundingClientRect();
  return shifted([0, 0], [(x - left) / width, (y - top) / height]);
}
