// Building the page's elements. Users' text only ever becomes text nodes and attributes.

import { Refusal } from "./api.js";

/** @import { Problem } from "./api.js" */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Partial<HTMLElementTagNameMap[T]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/** @param {string} id */
export const get = (id) => typed(id, HTMLElement);
/** @param {string} id */
export const button = (id) => typed(id, HTMLButtonElement);
/** @param {string} id */
export const dialog = (id) => typed(id, HTMLDialogElement);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Shows an SVG as an image, in which nothing can run.
 * @param {HTMLImageElement} image
 * @param {string} svg
 */
export function showSvg(image, svg) {
  if (image.src) URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

/**
 * Shows a card from the exporter so that its symbols can be pointed at. A shadow root keeps its ids to itself.
 * @param {Element} host
 * @param {string} text
 */
export function showCard(host, text) {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg");
  if (!svg) throw new Error("the card is not an SVG");
  svg.querySelectorAll(":scope > title, :scope > desc").forEach((element) => element.remove());
  const symbols = [...svg.querySelectorAll("g")].filter((group) => group.hasAttribute("inkscape:label"));
  for (const group of symbols) {
    const attributes = {
      part: "symbol",
      tabindex: "0",
      role: "button",
      "aria-label": group.getAttribute("inkscape:label"),
    };
    for (const [name, value] of Object.entries(attributes)) group.setAttribute(name, value ?? "");
    // The gaps between a word's letters are part of it.
    group.setAttribute(
      "pointer-events",
      group.querySelectorAll("path").length === 1 ? "bounding-box" : "visiblePainted",
    );
  }
  svg.setAttribute("part", "card");
  (host.shadowRoot ?? host.attachShadow({ mode: "open" })).replaceChildren(svg);
  return { svg, symbols };
}

/**
 * @param {Problem} problem
 * @param {boolean} warning
 */
export function problemBox({ file, line, message, hints }, warning) {
  const place = file ? `${file}${line ? `, line ${line}` : ""}: ` : "";
  const advice = hints.map((hint) => make("small", {}, `\n${capitalised(hint)}`));
  return make(
    "p",
    { className: `problem${warning ? " warning" : ""}` },
    place ? place + message : capitalised(message),
    ...advice,
  );
}

/**
 * Says why something was not done, above whatever is open.
 * @param {unknown[]} errors
 */
export function notify(...errors) {
  const notice = get("notice");
  const plain = (/** @type {unknown} */ error) => [{ message: String(error), hints: [], symbols: [] }];
  const problems = errors.flatMap((error) => (error instanceof Refusal ? error.problems : plain(error)));
  const dismiss = make("button", { onclick: () => notice.replaceChildren() }, "Dismiss");
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(notice);
  notice.replaceChildren(
    ...problems.map((problem) => problemBox(problem, false)),
    ...(problems.length ? [dismiss] : []),
  );
}

/**
 * Runs jobs two at a time, each time the one that `next` gives, until it gives none or `signal` fires.
 * @param {() => (() => Promise<void>) | undefined} next
 * @param {AbortSignal} signal
 */
export async function work(next, signal) {
  const worker = async () => {
    for (let job = next(); job && !signal.aborted; job = next()) await job();
  };
  await Promise.all([worker(), worker()]);
}
