// Pasted words and lists. The session reads both alike, and the user sees what it understood.

import { inTurn, perform } from "./actions.js";
import * as api from "./api.js";
import { button, dialog, get, input, make, openDialog, select, typed } from "./dom.js";
import { notify } from "./notices.js";
import { Refusal, problemsOf } from "./refusal.js";
import { t } from "./text.js";
import { problemBox } from "./wording.js";

/** @import { Call, ListPreview } from "./protocol.js" */
/** @typedef {Omit<Extract<Call, { call: "list" }>, "call" | "name">} ListOptions */

/** What spreadsheets and editors saved before Unicode. Every browser can read these. */
const ENCODINGS = `windows-1252 macintosh ISO-8859-15 windows-1250 ISO-8859-2 windows-1251 KOI8-U
  IBM866 x-mac-cyrillic windows-1253 windows-1254 windows-1255 windows-1256 windows-1257
  windows-1258 windows-874 Shift_JIS EUC-JP GBK Big5 EUC-KR UTF-16LE`.split(/\s+/);
/** @type {ListPreview} */
const NOTHING = {
  columns: [],
  used: [],
  header: false,
  rows: [],
  pictures: [],
  encoding: null,
  problems: [],
};

const text = typed("words-text", HTMLTextAreaElement);
const menus = () => [...get("words-columns").querySelectorAll("select")];

/** The list, unless it is the text in the box. @type {{ name: string, bytes: Blob } | null} */
let file = null;
/** @type {ListOptions} */
let options = { columns: [], header: null, keep_numbers: false };
/** The encoding that the user chose for the file, if any. */
let chosenEncoding = "";
let understood = Promise.resolve(NOTHING);

async function ask() {
  const { name, bytes } = file ?? { name: "pasted.txt", bytes: new Blob([text.value]) };
  if (!chosenEncoding) return api.json({ call: "list", name, ...options }, bytes);
  const decoded = new TextDecoder(chosenEncoding).decode(await bytes.arrayBuffer());
  return api.json({ call: "list", name, ...options }, new Blob([decoded]));
}

function read() {
  const asked = ask().catch((error) => ({ ...NOTHING, problems: problemsOf(error) }));
  const these = (understood = asked.then((list) => {
    if (understood === these) preview(list);
    return list;
  }));
}

/**
 * Few people know an encoding by its name, so each shows what it makes of the file's own words.
 * @param {Blob} file
 * @param {string} guessed
 */
async function offerEncodings(file, guessed) {
  const bytes = await file.slice(0, 20_000).arrayBuffer();
  const choices = [...new Set([guessed, ...ENCODINGS])].map((encoding) => {
    const words = new TextDecoder(encoding).decode(bytes).split(/[\s,;"]+/);
    const sample = words
      .filter((word) => /[^ -~]/.test(word))
      .slice(0, 3)
      .join(", ");
    return new Option(`${sample.slice(0, 30)} (${encoding})`, encoding);
  });
  if (chosenEncoding) return;
  select("words-encoding").replaceChildren(...choices);
  get("words-encoding-box").hidden = false;
}

/** @param {ListPreview} list */
function preview({ columns, used, header, rows, pictures, encoding, problems }) {
  if (file && encoding) void offerEncodings(file.bytes, encoding);
  const [first = "", ...others] = options.columns.length ? options.columns : used.map(String);
  const [start, joined = ""] = first.split("+");
  const values = [start, joined, ...others];
  // While columns are left, an empty menu offers them for another form.
  if (!others.length || values.filter(Boolean).length < columns.length) values.push("");
  const labels = get("words-columns");
  while (labels.children.length > values.length) labels.lastElementChild?.remove();
  while (labels.children.length < values.length) {
    labels.append(make("label", {}, t("words-second"), make("select")));
  }
  menus().forEach((menu, i) => {
    const choices = columns.map(
      ({ number, name }) => new Option(`${number}: ${name}`, `${number}`),
    );
    menu.replaceChildren(new Option(t("words-no-column"), ""), ...choices);
    menu.value = values[i];
  });
  get("words-columns").hidden = columns.length < 2;
  get("words-options").hidden = !columns.length;
  input("words-header").checked = header;
  input("words-numbers").checked = options.keep_numbers;
  const byEntry = new Map(pictures.map((picture) => [picture.entry, picture]));
  const shown = (/** @type {string} */ form) => {
    const picture = byEntry.get(form);
    if (!picture) return form;
    // A browser tells other formats by their content.
    const type = picture.name.endsWith(".svg") ? "svg+xml" : "png";
    const src = `data:image/${type};base64,${picture.base64}`;
    return make("img", { src, alt: picture.name, height: 40 });
  };
  const line = (/** @type {string[]} */ forms) =>
    make("tr", {}, ...forms.map((form) => make("td", {}, shown(form))));
  get("words-rows").replaceChildren(...rows.map(line));
  get("words-table").hidden = !rows.length;
  const boxes = problems.map((one) => problemBox({ ...one, file: null }, rows.length > 0));
  get("words-problems").replaceChildren(...(file || text.value.trim() ? boxes : []));
  const arePairs = rows.some((forms) => forms.length > 1);
  button("words-add").textContent = t(arePairs ? "words-add-pairs" : "words-add", {
    count: rows.length,
  });
}

/**
 * Stores a workbook's pictures, and adds the rows with their new paths as one step.
 * @param {ListPreview} list
 */
async function addRows({ rows, pictures }) {
  const paths = new Map();
  for (const { entry, name, base64 } of pictures) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const [report] = await api.json({ call: "import", name }, new Blob([bytes]));
    if (report.outcome === "refused") {
      throw new Refusal(report.problems.map((problem) => ({ ...problem, file: name })));
    }
    if ("path" in report) paths.set(entry, report.path);
  }
  const stored = rows.map((forms) => forms.map((form) => paths.get(form) ?? form));
  const entries = stored.filter((forms) => forms.length === 1).flat();
  const pairs = stored.filter((forms) => forms.length > 1);
  const answer = await perform({ do: "add", entries, pairs });
  if (answer?.refused.length) notify(new Refusal(answer.refused));
  return answer;
}

async function add() {
  const list = await understood;
  if (!list.rows.length) return;
  if (await inTurn(() => addRows(list).finally(api.discard)).catch(notify)) {
    text.value = "";
    dialog("words").close();
  }
}

/** @param {typeof file} list */
function offer(list) {
  file = list;
  chosenEncoding = "";
  get("words-encoding-box").hidden = true;
  options = { columns: [], header: null, keep_numbers: false };
  get("words-title").textContent = list?.name ?? t("words-title");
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
  select("words-encoding").onchange = () => {
    chosenEncoding = select("words-encoding").value;
    read();
  };
  get("words-columns").onchange = () => {
    const [first, joined, ...others] = menus().map(({ value }) => value);
    choose({ columns: [[first, joined].filter(Boolean).join("+"), ...others].filter(Boolean) });
  };
  input("words-header").onchange = () => choose({ header: input("words-header").checked });
  input("words-numbers").onchange = () => choose({ keep_numbers: input("words-numbers").checked });
}
