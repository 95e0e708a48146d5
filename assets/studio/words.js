// Pasted words and lists. The session reads both alike, and the user sees what it understood.

import { act } from "./actions.js";
import * as api from "./api.js";
import { button, dialog, get, input, make, openDialog, select, typed } from "./dom.js";
import { t } from "./text.js";
import { problemBox } from "./wording.js";

/** @import { List, ListOptions } from "./api.js" */

const text = typed("words-text", HTMLTextAreaElement);
const menus = ["words-first", "words-joined", "words-second"].map(select);

/** The list, unless it is the text in the box. @type {{ name: string, bytes: Blob } | null} */
let file = null;
/** @type {ListOptions} */
let options = { columns: [], header: null, keep_numbers: false };
/** @type {Promise<string[][]>} */
let rows = Promise.resolve([]);

function read() {
  const { name, bytes } = file ?? { name: "pasted.txt", bytes: new Blob([text.value]) };
  const asked = api.list(name, bytes, options).catch((error) => {
    return { columns: [], used: [], header: false, rows: [], problems: api.problemsOf(error) };
  });
  const these = (rows = asked.then((list) => {
    if (rows === these) preview(list);
    return list.rows;
  }));
}

/** @param {List} list */
function preview({ columns, used, header, rows, problems }) {
  const [first = "", second = ""] = options.columns.length ? options.columns : used.map(String);
  const [start, joined = ""] = first.split("+");
  [start, joined, second].forEach((chosen, i) => {
    const choices = columns.map(
      ({ number, name }) => new Option(`${number}: ${name}`, `${number}`),
    );
    menus[i].replaceChildren(new Option(t("words.no-column"), ""), ...choices);
    menus[i].value = chosen;
  });
  get("words-columns").hidden = columns.length < 2;
  get("words-options").hidden = !columns.length;
  input("words-header").checked = header;
  input("words-numbers").checked = options.keep_numbers;
  const line = (/** @type {string[]} */ forms) =>
    make("tr", {}, ...forms.map((form) => make("td", {}, form)));
  get("words-rows").replaceChildren(...rows.map(line));
  get("words-table").hidden = !rows.length;
  const boxes = problems.map((one) => problemBox({ ...one, file: null }, rows.length > 0));
  get("words-problems").replaceChildren(...(file || text.value.trim() ? boxes : []));
  const arePairs = rows.some((forms) => forms.length > 1);
  button("words-add").textContent = t(arePairs ? "words.add-pairs" : "words.add", {
    count: rows.length,
  });
}

async function add() {
  const understood = await rows;
  if (!understood.length) return;
  const entries = understood.filter((forms) => forms.length === 1).flat();
  const pairs = understood.filter((forms) => forms.length > 1);
  if (await act({ do: "add", entries, pairs })) {
    text.value = "";
    dialog("words").close();
  }
}

/** @param {typeof file} list */
function offer(list) {
  file = list;
  options = { columns: [], header: null, keep_numbers: false };
  get("words-title").textContent = list?.name ?? t("words.title");
  get("words-box").hidden = list !== null;
  read();
  return dialog("words").open ? Promise.resolve("") : openDialog(dialog("words"));
}

/** @type {(name: string, bytes: Blob) => Promise<string>} */
export const offerList = (name, bytes) => offer({ name, bytes });

/** @param {string} pasted */
export function offerText(pasted) {
  text.value = pasted;
  return offer(null);
}

export function startWords() {
  /** @param {Partial<ListOptions>} change */
  const choose = (change) => {
    options = { ...options, ...change };
    read();
  };
  button("open-words").onclick = () => offer(null);
  button("words-add").onclick = add;
  text.oninput = read;
  for (const menu of menus) {
    menu.onchange = () => {
      const [first, joined, second] = menus.map(({ value }) => value);
      choose({ columns: [[first, joined].filter(Boolean).join("+"), second].filter(Boolean) });
    };
  }
  input("words-header").onchange = () => choose({ header: input("words-header").checked });
  input("words-numbers").onchange = () => choose({ keep_numbers: input("words-numbers").checked });
}
