// Taking in what is dropped, pasted or chosen, and saying what became of each file.

import { inTurn, perform } from "./actions.js";
import * as api from "./api.js";
import { button, get, input, make } from "./dom.js";
import { notify, setProgress, toast } from "./notices.js";
import { t } from "./text.js";
import { problemBox } from "./wording.js";
import { offerList, offerText } from "./words.js";

/** @import { Arrival, Problem } from "./api.js" */

/**
 * Every file in a dropped folder, however deep.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [await new Promise((resolve, reject) => file.file(resolve, reject))];
  }
  if (entry.name.startsWith(".") || entry.name === "__MACOSX") return [];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {File[]} */
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return files;
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
}

/**
 * The browser lets go of a drop's items when the event ends, so they are all asked for at once.
 * @param {DataTransfer} transfer
 */
async function dropped(transfer) {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

/** @param {File[]} files */
async function store(files) {
  /** @type {Arrival[]} */
  const arrivals = [];
  for (const [done, file] of files.entries()) {
    setProgress({ text: t("busy.reading", { done, all: files.length }), done, all: files.length });
    try {
      arrivals.push(...(await api.bring(file.name, file)));
    } catch (error) {
      if (error instanceof api.Refusal && error.lost) throw error;
      arrivals.push({ name: file.name, outcome: "refused", problems: api.problemsOf(error) });
    }
  }
  return arrivals;
}

/**
 * Adds the pictures as one step, and gives the lists that were among them.
 * @param {File[]} files
 */
async function addPictures(files) {
  // Takeout's notes on a photo are told from a user's own files once the photo is there.
  const isPicture = (/** @type {File} */ file) => Number(file.type.startsWith("image/"));
  const sorted = [...files].sort((a, b) => isPicture(b) - isPicture(a));
  const arrivals = await store(sorted).finally(() => setProgress(null));
  const entries = [...new Set(arrivals.flatMap(({ path }) => path ?? []))];
  const answer = entries.length ? await perform({ do: "add", entries }) : {};
  if (!answer) return [];
  report(arrivals.map((arrival) => checked(arrival, answer.refused ?? [])));
  return arrivals.filter(({ outcome }) => outcome === "list");
}

/**
 * A damaged picture shows only when it is decoded.
 * @type {(arrival: Arrival, refused: Problem[]) => Arrival}
 */
function checked(arrival, refused) {
  const problems = refused.filter(({ file }) => file === arrival.path);
  return problems.length ? { ...arrival, outcome: "refused", problems } : arrival;
}

/** @param {Arrival[]} arrivals */
function report(arrivals) {
  const lines = arrivals.flatMap(({ name, outcome, path = "", problems = [] }) => {
    if (outcome === "refused") {
      return problems.map((problem) => problemBox({ ...problem, file: name }, false));
    }
    const values = { name, other: path.replace(/^.*\//, "") };
    if (outcome !== "renamed" && outcome !== "repeated") return [];
    const isSame = outcome === "repeated" && values.other === name;
    return make("p", {}, t(isSame ? "bring.again" : `bring.${outcome}`, values));
  });
  get("arrival-lines").prepend(...lines.map((line) => make("li", {}, line)));
  if (lines.length) get("arrivals").hidden = false;
  const count = arrivals.filter(({ outcome }) => ["stored", "renamed"].includes(outcome)).length;
  if (count) toast(t("bring.added", { count }));
  else if (!arrivals.length) toast(t("bring.nothing"));
}

/** @param {File[] | Promise<File[]>} files */
async function bring(files) {
  try {
    const lists = await inTurn(async () => addPictures(await files).finally(api.discard));
    for (const { name, base64 = "" } of lists) {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      await offerList(name, new Blob([bytes]));
    }
  } catch (error) {
    notify(error);
  }
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function receive(event, transfer) {
  if (!transfer) return;
  const text = transfer.getData("text/plain");
  // Cells that are copied from a spreadsheet come with a picture of themselves.
  const isTable = text.trim() !== "" && transfer.types.includes("text/html") && /[\t\n]/.test(text);
  const isInField = event.target instanceof Element && event.target.matches("input, textarea");
  if (transfer.files.length && !isTable) {
    event.preventDefault();
    void bring(dropped(transfer));
  } else if (text.trim() && !isInField && !document.querySelector("dialog[open]")) {
    event.preventDefault();
    void offerText(text);
  }
}

export function startBringing() {
  for (const name of ["files", "folder"]) {
    const chooser = input(name);
    button(`choose-${name}`).onclick = () => chooser.click();
    chooser.onchange = () => {
      void bring([...(chooser.files ?? [])]);
      chooser.value = "";
    };
  }
  button("arrivals-clear").onclick = () => {
    get("arrival-lines").replaceChildren();
    get("arrivals").hidden = true;
  };
  addEventListener("dragstart", (event) => {
    if (event.target instanceof HTMLImageElement) event.preventDefault();
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    receive(event, event.dataTransfer);
    // Or the browser would leave the page for what was dropped.
    if (!(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  });
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}
