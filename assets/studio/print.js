// The dialog that says what will be printed, shows those very sheets, and hands over the files.

import { inTurn, refresh } from "./actions.js";
import * as api from "./api.js";
import { controlFor, millimetres } from "./controls.js";
import { button, dialog, download, get, make, makeButton, update } from "./dom.js";
import { placeFields, refused } from "./field.js";
import { Gallery, sheetPages } from "./gallery.js";
import { pickLostCards } from "./lost.js";
import { notify, whileBusy } from "./notices.js";
import { problem } from "./refusal.js";
import { state, watch } from "./state.js";
import { has, number, t } from "./text.js";
import { labelOf, problemBox } from "./wording.js";

/** @import { PrintSummary, PrintTarget, SettingState } from "./protocol.js" */
/** @import { Maker } from "./controls.js" */

const MAIN_FILE = "sheets.pdf";
const CHANGED_FILE = "changed.pdf";
/** It comes as a zip, with the pictures that it names. */
const RECORD = "deck.json";
/** What a shop needs beside it. */
const FOR_THE_SHOP = ["job.pdf", "cards.pdf"];

const sheets = new Gallery("print-sheets", "figure");
/** @type {PrintTarget} */
let target = "home";
/** The revision and the target that are shown. */
let shown = "";

/**
 * Until the user chooses a paper, a shop has its own.
 * @type {Maker}
 */
function shopPaper(setting, save) {
  const control = controlFor(setting, (value) => save(value === "usual" ? null : value));
  const menu = /** @type {HTMLSelectElement} */ (control.parts[0]);
  menu.prepend(new Option(t("print-shop-paper"), "usual"));
  /** @param {SettingState} now */
  const show = (now) => {
    control.show(now);
    if (!now.chosen) menu.value = "usual";
  };
  return { ...control, show };
}

/** @param {PrintSummary} summary */
function facts({ shape, cardSize, paper, paperSize, sheets, duplex }) {
  const [width, height] = cardSize.map((side) => Math.round(side * 10) / 10);
  const size =
    shape === "circle"
      ? t("print-across", { size: millimetres(width) })
      : `${number(width)} × ${millimetres(height)}`;
  const count = (state.deck?.cards.length ?? 0) + (state.deck?.extras ?? 0);
  const sides = `${number(paperSize[0])} × ${millimetres(paperSize[1])}`;
  return [
    t("print-cards", { count, size }),
    t("print-sheets", { count: sheets, paper: `${paper} (${sides})` }),
    t(`print-sides-${duplex}`),
  ].map((fact) => make("li", {}, fact));
}

/**
 * Makes a file in its turn, so that it has every change before it.
 * @param {string} path A file's, a folder's with its slash, or nothing for all.
 */
function fetchFile(path) {
  const wanted = target;
  return inTurn(async () => {
    if (refused.size) return showRefusals();
    const { stem } = await api.json({
      call: "print-job",
      revision: state.revision,
      target: wanted,
    });
    if (path && path !== RECORD && !path.endsWith("/")) {
      download(
        await api.file({ call: "file", revision: state.revision, target: wanted, name: path }),
        `${stem}-${path}`,
      );
    } else {
      const name = [stem, zipName(path)].filter(Boolean).join("-");
      download(
        await api.file({ call: "zip", revision: state.revision, target: wanted, start: path }),
        `${name}.zip`,
      );
    }
    await refresh();
  }).catch(notify);
}

/** @param {string} path */
const zipName = (path) => path.replace(/\/$|\.json$/, "");

/** Offers the cards that differ from the last download, if that is only some of them. */
function showChanges() {
  const { changed = [], cards = [], dealtAnew = false } = state.deck ?? {};
  const mend = button("print-changed");
  mend.hidden = !changed.length || changed.length === cards.length;
  mend.disabled = refused.size > 0;
  mend.textContent = t("print-changed", { count: changed.length });
  button("print-main").classList.toggle("primary", mend.hidden);
  get("print-anew").hidden = !dealtAnew;
}

/** Tabletop Simulator finds its pictures in one place only. @param {PrintSummary} summary */
function whereToUnzip({ folder, stem, isHosted }) {
  if (isHosted) return t("print-tabletop-hosted");
  return folder ? t("print-tabletop-folder", { folder, stem }) : t("print-tabletop-cache");
}

/**
 * @param {string} path
 * @param {PrintSummary} summary
 */
function fileLine(path, summary) {
  const name = path === zipName(path) ? path : `${zipName(path)}.zip`;
  const label = `file-${path.replace("/", "-folder")}`;
  const purpose = has(label) ? t(label) : "";
  return make(
    "li",
    {},
    makeButton(name, () => fetchFile(path)),
    make("span", {}, path === "tabletop/" ? `${purpose} ${whereToUnzip(summary)}` : purpose),
  );
}

/** @param {PrintSummary} summary */
function showFiles(summary) {
  const line = (/** @type {string} */ path) => fileLine(path, summary);
  const paths = [...new Set(summary.files.map((path) => path.replace(/\/.*/, "/")))];
  const isAsked = (/** @type {string} */ path) =>
    target === "shop" ? FOR_THE_SHOP.includes(path) : /^(fronts|backs|box|label)\.pdf$/.test(path);
  const rest = paths.filter((path) => ![MAIN_FILE, CHANGED_FILE].includes(path) && !isAsked(path));
  update(get("print-files"), [MAIN_FILE, ...paths.filter(isAsked)].map(line));
  update(get("print-more-files"), rest.map(line));
}

/** A value that was refused is not in the deck, which the user must know before printing. */
function showRefusals() {
  const boxes = [...refused].map((field) => {
    const text = t("print-refused", { name: labelOf(field.key) });
    const box = problemBox(problem(text, field.error.querySelector("p")?.textContent ?? ""), false);
    const keep = () => {
      field.revert();
      void show();
    };
    box.append(makeButton(t("print-without"), keep));
    return box;
  });
  update(get("print-problems"), boxes);
  button("print-main").disabled = button("print-zip").disabled = refused.size > 0;
}

async function show() {
  if (!dialog("print").open) return;
  showRefusals();
  showChanges();
  const { revision } = state;
  const wanted = `${revision} ${target}`;
  if (wanted === shown) return;
  shown = wanted;
  get("print-order").ariaBusy = "true";
  try {
    const summary = await whileBusy(() => api.json({ call: "print-job", revision, target }));
    if (wanted !== shown) return;
    get("print-facts").replaceChildren(...facts(summary));
    showFiles(summary);
    get("print-order").ariaBusy = "false";
    const pages = sheetPages(summary.pages, summary.duplex === "none", (page, signal) =>
      api.svg({ call: "sheet", revision, target, number: page }, signal),
    );
    await sheets.show(revision, pages);
  } catch (error) {
    if (wanted === shown && revision === state.revision) notify(error);
  }
}

/** @param {PrintTarget} wanted */
async function open(wanted) {
  await inTurn(async () => {});
  target = wanted;
  shown = "";
  sheets.clear();
  for (const id of ["print-facts", "print-files", "print-more-files"]) get(id).replaceChildren();
  dialog("print").dataset.target = target;
  get("print-title").textContent = t(`print-${target}`);
  get("print-how").textContent = t(`print-${target}-how`);
  button("print-main").textContent = t(`print-${target}-main`);
  dialog("print").showModal();
  await show();
}

export function startPrinting() {
  placeFields(get("print-home-settings"), ["sheet.paper", "sheet.duplex"]);
  placeFields(get("print-shop-settings"), ["sheet.paper"], { "sheet.paper": shopPaper });
  placeFields(get("print-outputs"), [
    "output.separate",
    "output.cut_files",
    "output.cricut",
    "output.png_dpi",
    "output.tabletop",
    "box.net",
    "box.label",
  ]);
  button("print-home").onclick = () => open("home");
  button("print-shop").onclick = () => open("shop");
  button("print-main").onclick = () => fetchFile(target === "home" ? MAIN_FILE : "");
  button("print-changed").onclick = () => fetchFile(CHANGED_FILE);
  button("open-lost").onclick = () => pickLostCards(target);
  button("print-zip").onclick = () => fetchFile("");
  dialog("print").addEventListener("change", () => inTurn(async () => showRefusals()));
  dialog("print").addEventListener("close", () => sheets.clear());
  watch(() => {
    button("print-home").disabled = button("print-shop").disabled = !state.deck;
    void show();
  });
}
