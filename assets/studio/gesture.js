// One pointer that drags, or two that pinch.

/** @typedef {[number, number]} Point */
/** @typedef {{ shift: Point, growth: number, turn: number }} Motion `turn` is in degrees. */

/** @type {(from: Point, to: Point) => Point} */
export const between = (from, to) => [to[0] - from[0], to[1] - from[1]];

/**
 * How one line has grown and turned to become another.
 * @type {(from: Point, to: Point) => Motion}
 */
export const stretch = (from, to) => ({
  shift: [0, 0],
  growth: Math.hypot(...to) / Math.hypot(...from) || 1,
  turn: ((Math.atan2(to[1], to[0]) - Math.atan2(from[1], from[0])) * 180) / Math.PI,
});

/**
 * Follows the pointers on `element`. Whenever one comes or goes, `begin` is called with the event,
 * their number and where they are. It gives what to do as they move, until the next call.
 * @param {HTMLElement} element
 * @param {object} handlers
 * @param {(event: PointerEvent) => Point} handlers.pointOf
 * @param {(event: PointerEvent, count: number, points: Point[]) => ((motion: Motion, from: Point, to: Point) => void) | null} handlers.begin
 * @param {(event: PointerEvent, hasMoved: boolean) => void} handlers.end When the last has gone.
 */
export function followPointers(element, { pointOf, begin, end }) {
  /** @type {Map<number, { start: Point, now: Point, pixel: Point }>} */
  const pointers = new Map();
  /** @type {ReturnType<typeof begin>} */
  let move = null;
  let hasMoved = false;

  element.addEventListener("pointerdown", (event) => {
    if (event.button || pointers.size > 1) return;
    const at = pointOf(event);
    if (!pointers.size) hasMoved = false;
    pointers.set(event.pointerId, { start: at, now: at, pixel: [event.clientX, event.clientY] });
    pointers.forEach((pointer) => (pointer.start = pointer.now));
    const points = [...pointers.values()].map(({ now }) => now);
    move = begin(event, pointers.size, points);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    const pointer = pointers.get(event.pointerId);
    if (!pointer) return;
    pointer.now = pointOf(event);
    const slack = event.pointerType === "touch" ? 6 : 3;
    hasMoved ||= Math.hypot(...between(pointer.pixel, [event.clientX, event.clientY])) > slack;
    if (!hasMoved) return;
    const [a, b] = pointers.values();
    const motion = b
      ? stretch(between(a.start, b.start), between(a.now, b.now))
      : { shift: between(a.start, a.now), growth: 1, turn: 0 };
    move?.(motion, a.start, a.now);
  });
  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    move = null;
    if (!pointers.size) end(event, hasMoved || event.type === "pointercancel");
  };
  element.addEventListener("pointerup", lift);
  element.addEventListener("pointercancel", lift);
}
