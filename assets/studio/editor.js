// One card, large. The page only says where a symbol is wanted; the server makes the others give way.

import * as api from "./api.js";
import { button, dialog, get, showCard } from "./dom.js";

/** @import { Act, Placement, State } from "./api.js" */

/**
 * Right, down, degrees and growth for each key.
 * @type {Record<string, number[]>}
 */
const KEYS = {
  ArrowLeft: [-1, 0, 0, 1],
  ArrowRight: [1, 0, 0, 1],
  ArrowUp: [0, -1, 0, 1],
  ArrowDown: [0, 1, 0, 1],
  "[": [0, 0, -15, 1],
  "]": [0, 0, 15, 1],
  "+": [0, 0, 0, 1.08],
  "=": [0, 0, 0, 1.08],
  "-": [0, 0, 0, 1 / 1.08],
};
/** Key presses that follow each other within this many milliseconds are one move. */
const PAUSE = 250;

/** @param {string} part */
function circle(part) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "circle");
  element.setAttribute("part", part);
  return element;
}

export class Editor {
  card = 0;
  place = 0;
  locked = false;
  shown = "";
  /** Whether the user is in the middle of a move, which a new picture of the card must not disturb. */
  moving = false;
  timer = 0;
  /** Where the handle is on the ring, in degrees that turn with the symbol. */
  grip = 0;
  /** @type {State | null} */
  state = null;
  /** @type {Placement[]} */
  placements = [];
  /** @type {ReturnType<typeof showCard> | null} */
  view = null;
  ring = circle("ring");
  handle = circle("handle");

  /** @param {Act} act */
  constructor(act) {
    this.act = act;
    button("editor-shuffle").onclick = () => act({ do: "shuffle", card: this.card });
    button("editor-reset").onclick = () => act({ do: "reset", card: this.card });
    button("editor-lock").onclick = () => act({ do: "lock", card: this.card, locked: !this.locked });
    for (const key of this.keyButtons()) key.onclick = () => this.press(key.dataset.key ?? "");
  }

  keyButtons() {
    return [...dialog("editor").querySelectorAll("button")].filter((one) => one.dataset.key);
  }

  /** @param {number} card */
  open(card) {
    [this.card, this.place, this.shown, this.view] = [card, 0, "", null];
    get("editor-card").shadowRoot?.replaceChildren();
    dialog("editor").showModal();
    if (this.state) void this.show(this.state);
  }

  /** @param {State} state */
  async show(state) {
    this.state = state;
    if (!dialog("editor").open) return;
    const card = state.deck?.cards[this.card];
    if (!card) return dialog("editor").close();
    this.locked = card.locked;
    get("editor-title").textContent = `Card ${this.card + 1}${card.locked ? ", locked" : ""}`;
    button("editor-lock").ariaPressed = String(card.locked);
    for (const tool of [...this.keyButtons(), button("editor-shuffle")]) tool.disabled = card.locked;
    button("editor-reset").disabled = card.locked || !card.edited;
    const wanted = `${state.revision} ${this.card}`;
    if (wanted === this.shown) return;
    const asked = Promise.all([api.page(state.revision, "card", this.card), api.placements(state.revision, this.card)]);
    const answer = await asked.catch(() => null);
    if (!answer || this.moving || wanted !== `${this.state.revision} ${this.card}`) return;
    [this.shown, this.placements] = [wanted, answer[1]];
    this.draw(answer[0]);
  }

  /** @param {string} text */
  draw(text) {
    const host = get("editor-card");
    const hadFocus = document.activeElement === host;
    const { svg, symbols } = (this.view = showCard(host, text));
    svg.append(this.ring, this.handle);
    symbols.forEach((symbol, place) => {
      symbol.onfocus = () => this.choose(place);
      symbol.onkeydown = (event) =>
        void (!event.ctrlKey && !event.metaKey && this.press(event.key) && event.preventDefault());
      symbol.onpointerdown = (event) => {
        this.choose(place);
        this.drag(event, false);
      };
    });
    this.handle.onpointerdown = (event) => this.drag(event, true);
    this.choose(Math.min(this.place, symbols.length - 1));
    if (hadFocus) symbols[this.place].focus();
    host.dataset.revision = String(this.state?.revision);
  }

  /** @param {number} place */
  choose(place) {
    if (this.timer && place !== this.place) void this.send();
    this.place = place;
    this.preview(this.placements[place]);
  }

  /**
   * Shows the chosen symbol and its handle at `at`, until the server answers.
   * @param {Placement} at
   */
  preview(at) {
    if (!this.view) return;
    this.placements[this.place] = at;
    const { width, height } = this.view.svg.viewBox.baseVal;
    const [x, y, radius] = [width / 2 + at.x, height / 2 + at.y, at.size * 0.8];
    this.view.symbols[this.place].setAttribute(
      "transform",
      `translate(${x} ${y}) rotate(${at.angle}) scale(${at.size})`,
    );
    this.ring.setAttribute("transform", `translate(${x} ${y})`);
    this.ring.setAttribute("r", String(radius));
    // At rest the handle faces the middle, so that it is always on the card.
    if (!this.moving) this.grip = (Math.atan2(-at.y, -at.x) * 180) / Math.PI - at.angle;
    this.handle.setAttribute("transform", `translate(${x} ${y}) rotate(${at.angle + this.grip}) translate(${radius})`);
    this.handle.setAttribute("r", String(this.locked ? 0 : width / 32));
  }

  /** @param {string} key */
  press(key) {
    if (!(key in KEYS) || this.locked || !this.view) return false;
    const [[right, down, turn, growth], at] = [KEYS[key], this.placements[this.place]];
    this.moving = true;
    this.preview({ ...at, x: at.x + right, y: at.y + down, angle: at.angle + turn, size: at.size * growth });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), PAUSE);
    return true;
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} byHandle
   */
  drag(event, byHandle) {
    const svg = this.view?.svg;
    if (!svg || this.locked || event.button) return;
    const [from, { width, height }] = [this.placements[this.place], svg.viewBox.baseVal];
    const offset = (/** @type {PointerEvent} */ event) => {
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
      return [x - width / 2 - from.x, y - height / 2 - from.y];
    };
    const [x0, y0] = offset(event);
    svg.setPointerCapture(event.pointerId);
    svg.onpointermove = (event) => {
      const [x, y] = offset(event);
      this.moving ||= Math.hypot(x - x0, y - y0) > 0.5;
      if (!this.moving) return;
      const angle = from.angle + ((Math.atan2(y, x) - Math.atan2(y0, x0)) * 180) / Math.PI;
      const size = (from.size * Math.hypot(x, y)) / Math.hypot(x0, y0);
      this.preview(byHandle ? { ...from, angle, size } : { ...from, x: from.x + x - x0, y: from.y + y - y0 });
    };
    svg.onlostpointercapture = () => {
      svg.onpointermove = null;
      if (this.moving) void this.send();
    };
  }

  async send() {
    clearTimeout(this.timer);
    [this.timer, this.moving] = [0, false];
    const { x, y, size, angle } = this.placements[this.place];
    if (await this.act({ do: "move", card: this.card, place: this.place, x, y, size, angle })) return;
    this.shown = "";
    if (this.state) await this.show(this.state);
  }
}
