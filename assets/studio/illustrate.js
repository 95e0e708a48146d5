// The picture that each word has been given, and choosing another.

import { act, assign, inTurn, perform } from "./actions.js";
import * as api from "./api.js";
import { button, dialog, get, input, make } from "./dom.js";
import { openEmoji } from "./emoji.js";
import { placeFields } from "./field.js";
import { notify } from "./notices.js";
import { Refusal, problem } from "./refusal.js";
import { state, valueOf, watch } from "./state.js";
import { showPictures } from "./symbol.js";
import { t } from "./text.js";

/** @import { SymbolState } from "./protocol.js" */

const words = () =>
  state.symbols.filter((item) => item.illustration !== null && !item.excluded && !state.bundled);

/** The word whose picture is being chosen. */
let id = "";

class Tile {
  image = make("img", { alt: "" });
  note = make("small");
  element = make("button", { className: "tile" }, this.image, this.note);
  /** Of the picture that is shown. */
  version = "";

  /** @param {SymbolState} item */
  show(item) {
    const title = t("illustrate-pick", { word: item.name });
    this.element.ariaLabel = title;
    this.image.style.background = String(valueOf("front.color"));
    this.note.textContent = item.illustration ? "" : t("illustrate-none");
    this.element.onclick = () => {
      id = item.id;
      openEmoji(title, item.name, (emoji) => choose(() => emoji));
    };
  }
}

/** @type {Map<string, Tile>} */
const tiles = new Map();
let stop = new AbortController();

function show() {
  button("open-illustrate").hidden = !words().length;
  if (!dialog("illustrate").open) return;
  const shown = words().map((item) => {
    const tile = tiles.get(item.id) ?? new Tile();
    tiles.set(item.id, tile);
    tile.show(item);
    return { item, tile };
  });
  const grid = get("illustrate-grid");
  const isInPlace = shown.every(({ tile }, i) => grid.children[i] === tile.element);
  if (!isInPlace || grid.children.length !== shown.length)
    grid.replaceChildren(...shown.map(({ tile }) => tile.element));

  stop.abort();
  const { signal } = (stop = new AbortController());
  void showPictures(shown, state.revision, signal);
}

/** @param {() => string | Promise<string>} picture Gives an emoji, a path, or nothing. */
function choose(picture) {
  const save = async () => {
    const entry = await picture();
    const other = words().find((item) => entry && item.id !== id && item.illustration === entry);
    if (other) throw new Refusal([problem(t("illustrate-taken", { word: other.name }))]);
    const values = [assign("picture", entry || [], id), assign("symbols.illustrate", true)];
    if (await perform({ do: "set-all", values })) dialog("emoji").close();
  };
  inTurn(() => save().finally(api.discard)).catch(notify);
}

export function startIllustrating() {
  placeFields(get("illustrate-settings"), ["symbols.illustrate", "language"]);
  button("open-illustrate").onclick = async () => {
    if (!valueOf("symbols.illustrate") && !(await act(assign("symbols.illustrate", true)))) return;
    dialog("illustrate").showModal();
    show();
  };
  button("illustrate-none").onclick = () => choose(() => "");
  const chooser = input("illustrate-file");
  button("illustrate-own").onclick = () => chooser.click();
  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (file) choose(() => api.json({ call: "attach", name: file.name }, file));
  };
  watch(show);
}
