// The page's state, and the one way in which it changes.

import * as api from "./api.js";
import { button, counted, dialog, get, make, notify, problemBox } from "./dom.js";
import { Editor } from "./editor.js";
import { Gallery, cardPages, sheetPages } from "./gallery.js";
import { Play } from "./play.js";
import { print } from "./print.js";
import { showSettings } from "./settings.js";
import { Symbols, acceptSymbols } from "./symbols.js";

/** @import { Act, Action, State } from "./api.js" */

/** How often to look for edits that were made in another program, in milliseconds. */
const POLL = 1200;
const TABS = ["cards", "symbols", "sheets", "play"];

/** @type {State | null} */
let state = null;
let tab = "cards";
let uploading = false;
/** Requests that bring a new state wait for each other, so that none arrives out of order. */
let queue = Promise.resolve(true);

/** @type {Act} */
const act = (action) => (queue = queue.then(() => perform(action)));

const [cards, sheets] = [new Gallery("card-grid", "button"), new Gallery("sheet-grid", "figure")];
const [symbols, editor, play] = [new Symbols(act), new Editor(act), new Play()];

/** @param {number} count */
function agreesToLose(count) {
  const box = dialog("confirm");
  get("confirm-text").textContent =
    `After this change, ${counted(count, "card")} that you edited cannot stay as you left ${count === 1 ? "it" : "them"}.`;
  box.returnValue = "no";
  box.showModal();
  return new Promise((resolve) =>
    box.addEventListener("close", () => resolve(box.returnValue === "yes"), { once: true }),
  );
}

/** @param {Action} action */
async function perform(action) {
  try {
    notify();
    const revision = state?.revision ?? 0;
    let answer = await api.change(action, revision, false);
    if (answer.wouldLose && (await agreesToLose(answer.wouldLose))) answer = await api.change(action, revision, true);
    if (answer.state) show(answer.state);
    return Boolean(answer.state);
  } catch (error) {
    notify(error);
    return false;
  }
}

/** @param {State} state */
function plan({ deck, bundled, symbols }) {
  const count = symbols.filter(({ excluded }) => !excluded).length;
  if (!deck)
    return count && count < 3
      ? `${counted(count, "symbol")} so far. Add ${3 - count} more for the smallest deck.`
      : "There is no deck yet.";
  const size = `${deck.cards.length} cards of ${deck.perCard}`;
  if (bundled)
    return `This is a sample deck of ${size}. Your own symbols replace it: 13 make a small game, and 57 a full one.`;
  return deck.explanation.join(" ").replace(/([Ww]ith) -k (\d+)/g, "$1 $2 on a card") || size;
}

/** @param {State} state */
function showProblems({ errors, warnings, deck }) {
  const boxes = [...errors.map((one) => problemBox(one, false))];
  boxes.push(...warnings.filter((one) => !one.symbols.length).map((one) => problemBox(one, true)));
  if (deck?.staleEdits)
    boxes.at(-1)?.append(" ", make("button", { onclick: () => act({ do: "forget" }) }, "Forget unused edits"));
  const doubtful = new Set(warnings.flatMap((one) => one.symbols)).size;
  if (doubtful && tab !== "symbols") {
    const look = make("button", { onclick: () => choose("symbols") }, "Show them");
    boxes.push(
      make(
        "p",
        { className: "problem warning bar" },
        `${counted(doubtful, "symbol")} may not play or print well.`,
        look,
      ),
    );
  }
  const old = get("problems");
  if (old.textContent !== boxes.map((box) => box.textContent).join("")) old.replaceChildren(...boxes);
}

/** @param {State} next */
function show(next) {
  state = next;
  get("plan").textContent = plan(next);
  get("start-title").textContent = next.bundled ? "Drop your pictures here" : "Drop more pictures here";
  get("folder").textContent = `Changes are saved in ${next.folder}`;
  for (const id of ["undo", "editor-undo"]) button(id).disabled = !next.canUndo;
  for (const id of ["redo", "editor-redo"]) button(id).disabled = !next.canRedo;
  for (const id of ["print-home", "print-shop", "shuffle-all"]) button(id).disabled = !next.deck;
  void editor.show(next);
  void cards.show(
    next.revision,
    cardPages(next, (card) => editor.open(card)),
  );
  if (tab === "sheets") void sheets.show(next.revision, sheetPages(next));
  showProblems(next);
  showSettings(next, act);
  symbols.show(next, tab === "symbols");
  play.show(next, tab === "play");
}

/** @param {string} name */
function choose(name) {
  tab = name;
  for (const other of TABS) {
    get(other).hidden = other !== name;
    Object.assign(get(`tab-${other}`), { ariaSelected: String(other === name), tabIndex: other === name ? 0 : -1 });
  }
  if (state) show(state);
}

async function poll() {
  try {
    const next = uploading ? state : await api.state();
    if (next && (JSON.stringify(next) !== JSON.stringify(state) || !cards.revision)) show(next);
  } catch (error) {
    notify(error);
    if (error instanceof api.Refusal && error.lost) return false;
  }
  setTimeout(() => (queue = queue.then(poll)), POLL);
  return true;
}

TABS.forEach((name, i) => {
  get(`tab-${name}`).onclick = () => choose(name);
  get(`tab-${name}`).onkeydown = ({ key }) => {
    const step = { ArrowRight: 1, ArrowLeft: TABS.length - 1 }[key];
    if (!step) return;
    choose(TABS[(i + step) % TABS.length]);
    get(`tab-${tab}`).focus();
  };
});
for (const step of ["undo", "redo"]) {
  for (const id of [step, `editor-${step}`]) button(id).onclick = () => act({ do: step });
}
addEventListener("keydown", (event) => {
  const [key, typing] = [
    event.key.toLowerCase(),
    event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement,
  ];
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  void act({ do: key === "y" || event.shiftKey ? "redo" : "undo" });
});
for (const box of document.querySelectorAll("dialog")) {
  for (const close of box.querySelectorAll("button")) {
    if ("close" in close.dataset) close.onclick = () => box.close(close.dataset.close);
  }
  box.addEventListener("close", () => box.contains(get("notice")) && document.body.append(get("notice")));
}
button("shuffle-all").onclick = () =>
  act({ do: "set", key: "seed", value: String(1 + Math.floor(Math.random() * 1e6)) });
button("print-home").onclick = () => queue.then(() => state && print(state, "home"));
button("print-shop").onclick = () => queue.then(() => state && print(state, "shop"));
acceptSymbols(act, (text) => {
  uploading = text !== null;
  get("plan").textContent = text ?? (state ? plan(state) : "");
});
choose("cards");
queue = poll();
