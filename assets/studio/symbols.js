// The deck's symbols: adding them, and each one's name, cut-out and crop.

import * as api from "./api.js";
import { button, capitalised, counted, dialog, get, make, notify, problemBox, showSvg, typed, work } from "./dom.js";

/** @import { Act, Item, State } from "./api.js" */

const CUTOUTS = {
  "": "As the deck's settings say",
  auto: "Automatic",
  background: "Remove the background",
  circle: "Circle",
  rounded: "Rounded box",
  none: "As it is",
};
const EDGES = ["Left", "Top", "Right", "Bottom"];

/** @type {(state: State, picture: string | null, key: string) => api.Value | undefined} */
const setting = (state, picture, key) =>
  state.settings.find((one) => one.picture === picture && one.key === key)?.value;

/** @type {(state: State, item: Item) => [api.Problem, boolean][]} */
const problems = (state, item) =>
  [...state.errors, ...state.warnings]
    .filter(({ symbols }) => symbols.includes(item.name))
    .map((problem) => [problem, !state.errors.includes(problem)]);

export class Symbols {
  /** @type {Map<string, { tile: HTMLElement, image: HTMLImageElement, version: string }>} */
  tiles = new Map();
  stop = new AbortController();
  /** @type {((state: State) => void) | null} */
  updateDialog = null;
  /** @type {State | null} */
  state = null;

  /** @param {Act} act */
  constructor(act) {
    this.act = act;
  }

  /**
   * @param {State} state
   * @param {boolean} visible
   */
  show(state, visible) {
    this.state = state;
    this.stop.abort();
    if (dialog("symbol").open) this.updateDialog?.(state);
    if (!visible) return;
    const { signal } = (this.stop = new AbortController());
    /** @type {(() => Promise<void>)[]} */
    const jobs = [];
    const tiles = state.symbols.map((item) => {
      const known = this.tiles.get(item.id) ?? { tile: make("button"), image: make("img", { alt: "" }), version: "" };
      this.tiles.set(item.id, known);
      const status = item.excluded ? "Left out" : item.used || !state.deck ? "" : "Not needed";
      const notes = problems(state, item).map(([{ message }, warning]) =>
        make("span", { className: `problem${warning ? " warning" : ""}` }, capitalised(message)),
      );
      known.tile.className = `tile${status ? " out" : ""}`;
      known.tile.onclick = () => this.open(item);
      known.tile.replaceChildren(known.image, item.name, make("small", {}, status), ...notes);
      const own = state.settings.filter(
        ({ picture, key }) => picture === item.id || /^(symbols\.(cutout|fo)|front\.color)/.test(key),
      );
      const version = JSON.stringify([item.picture, own]);
      if (version !== known.version) {
        jobs.push(async () => {
          // A picture that cannot be drawn has its error beneath it.
          const svg = await api.symbol(state.revision, item.id, false, signal).catch(() => "");
          if (svg) showSvg(known.image, svg);
          if (svg) known.version = version;
        });
      }
      return known.tile;
    });
    const grid = get("symbol-grid");
    if (tiles.length !== grid.children.length || tiles.some((tile, i) => tile !== grid.children[i]))
      grid.replaceChildren(...tiles);
    void work(() => jobs.shift(), signal);
  }

  /** @param {Item} opened */
  open({ id, picture }) {
    /** @type {(key: string, value: unknown) => Promise<void>} */
    const set = async (key, value) => {
      const done = await this.act({ do: "set", picture: id, key, value: value ? JSON.stringify(value) : null });
      if (!done && this.state) this.updateDialog?.(this.state);
    };
    const name = make("input", { onchange: () => set("name", name.value.trim()) });
    const options = Object.entries(CUTOUTS).map(([value, text]) => new Option(text, value));
    const cutout = make("select", { onchange: () => set("cutout", cutout.value) }, ...options);
    const used = make("input", {
      type: "checkbox",
      onchange: () => this.act({ do: "exclude", id, excluded: !used.checked }),
    });
    const must = make("input", {
      type: "checkbox",
      onchange: () => this.act({ do: "require", id, required: must.checked }),
    });
    const [preview, whole] = [
      make("img", { className: "preview", alt: "As it is on the cards" }),
      make("img", { alt: "The whole picture" }),
    ];
    const [frame, notes] = [make("div"), make("div")];
    const edges = EDGES.map(() => make("input", { type: "range", min: "0", max: "1", step: "0.01" }));
    const crop = () => edges.map((edge) => edge.valueAsNumber);
    const showFrame = () => {
      const [left, top, right, bottom] = crop();
      frame.style.inset = [top, 1 - right, 1 - bottom, left].map((share) => `${share * 100}%`).join(" ");
    };
    edges.forEach((edge, i) => {
      edge.oninput = () => {
        const other = edges[(i + 2) % 4].valueAsNumber;
        edge.valueAsNumber =
          i < 2 ? Math.min(edge.valueAsNumber, other - 0.05) : Math.max(edge.valueAsNumber, other + 0.05);
        showFrame();
      };
      edge.onchange = () => set("crop", String(crop()) === "0,0,1,1" ? null : crop());
    });
    const cropping = [
      make("label", {}, "Cut-out", cutout),
      make("div", { className: "pair" }, ...edges.map((edge, i) => make("label", {}, `${EDGES[i]} of the crop`, edge))),
    ];
    get("symbol-body").replaceChildren(
      picture ? make("div", { className: "pair" }, make("div", { className: "crop" }, whole, frame), preview) : preview,
      notes,
      make("label", {}, "Name", name),
      ...(picture ? cropping : []),
      make("label", {}, "May be in the deck", used, make("small", {}, "Leaving a picture out never deletes its file.")),
      make("label", {}, "Must be in the deck", must),
    );
    this.updateDialog = (state) => {
      const item = state.symbols.find((item) => item.id === id);
      if (!item) return dialog("symbol").close();
      get("symbol-title").textContent = item.name;
      if (document.activeElement !== name) name.value = item.name;
      cutout.value = String(setting(state, id, "cutout") ?? "");
      const [shares, required] = [setting(state, id, "crop"), setting(state, null, "symbols.require")];
      used.checked = !item.excluded;
      must.checked = Array.isArray(required) && (required.includes(id) || required.includes(item.name));
      edges.forEach((edge, i) => (edge.value = String(Array.isArray(shares) ? shares[i] : i >> 1)));
      showFrame();
      notes.replaceChildren(...problems(state, item).map(([problem, warning]) => problemBox(problem, warning)));
      for (const image of picture && !whole.src ? [preview, whole] : [preview]) {
        api.symbol(state.revision, id, image === whole).then(
          (svg) => showSvg(image, svg),
          () => image.removeAttribute("src"),
        );
      }
    };
    if (this.state) this.updateDialog(this.state);
    dialog("symbol").showModal();
  }
}

/**
 * Wires up the ways to add symbols.
 * @param {Act} act
 * @param {(text: string | null) => void} busy shows progress, and holds back polling meanwhile
 */
export function acceptSymbols(act, busy) {
  const upload = async (/** @type {File[]} */ files) => {
    /** @type {string[]} */
    const entries = [];
    /** @type {unknown[]} */
    const errors = [];
    const waiting = files.filter(({ name }) => !/^(\.|thumbs\.db$|desktop\.ini$)/i.test(name));
    const total = waiting.length;
    const send = (/** @type {File} */ file) => async () => {
      busy(`Adding picture ${total - waiting.length} of ${total}…`);
      await api.upload(file, false).then(
        (path) => entries.push(path),
        (error) => errors.push(error),
      );
    };
    await work(() => waiting.splice(0, 1).map(send)[0], new AbortController().signal);
    const done = !entries.length || (await act({ do: "add", entries }));
    busy(null);
    if (done && errors.length) notify(...errors);
  };
  const files = typed("files", HTMLInputElement);
  button("choose").onclick = () => files.click();
  files.onchange = () => upload([...(files.files ?? [])]).finally(() => (files.value = ""));
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") void upload([...event.dataTransfer.files]);
    });
  }

  const words = typed("words-text", HTMLTextAreaElement);
  button("open-words").onclick = () => dialog("words").showModal();
  button("words-add").onclick = async () => {
    const text = words.value.trim();
    if (!(await act({ do: "add", entries: text.split(text.includes("\n") ? "\n" : /[,\t]/) }))) return;
    words.value = "";
    dialog("words").close();
  };
  pickEmoji(act);
}

/** @param {Act} act */
function pickEmoji(act) {
  /** @type {Set<string>} */
  const picked = new Set();
  const [search, add] = [typed("emoji-search", HTMLInputElement), button("emoji-add")];
  const count = () => {
    add.textContent = picked.size ? `Add ${counted(picked.size, "symbol")}` : "Add emoji";
    add.disabled = !picked.size;
  };
  const list = async () => {
    const word = search.value;
    const choices = ((await api.emoji(word).catch(notify)) ?? []).map(({ emoji, label, svg }) => {
      const choice = make(
        "button",
        { title: label },
        make("img", { alt: label, src: `data:image/svg+xml,${encodeURIComponent(svg)}` }),
      );
      choice.ariaPressed = String(picked.has(emoji));
      choice.onclick = () => {
        if (!picked.delete(emoji)) picked.add(emoji);
        choice.ariaPressed = String(picked.has(emoji));
        count();
      };
      return choice;
    });
    if (word === search.value) get("emoji-grid").replaceChildren(...choices);
  };
  search.oninput = list;
  button("open-emoji").onclick = () => {
    picked.clear();
    count();
    void list();
    dialog("emoji").showModal();
  };
  add.onclick = async () => {
    if (await act({ do: "add", entries: [...picked] })) dialog("emoji").close();
  };
}
