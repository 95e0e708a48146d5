// The decks in this browser: opening one, starting another, and saving one as a zip.

import { inTurn } from "./actions.js";
import * as api from "./api.js";
import { download, get, make, makeButton, openDialog, singly } from "./dom.js";
import { notify, raiseNotices, whileBusy } from "./notices.js";
import { Refusal, problem } from "./refusal.js";
import { addressOf, ask, deck, newId } from "./session.js";
import { valueOf } from "./state.js";
import { allDecks, deleteDeck, inTurn as withDeck, stamped, writeDeck } from "./storage.js";
import { language, t } from "./text.js";
import { refusal, responseTo } from "./transport.js";

const list = make("ul", { id: "shelf-decks" });
const safety = make("p", { className: "quiet" });
const chooser = make("input", { id: "shelf-zip", type: "file", accept: ".zip", hidden: true });
/** @type {HTMLDialogElement} */
const shelf = make(
  "dialog",
  { id: "shelf", ariaLabel: t("shelf") },
  make(
    "div",
    { className: "bar" },
    make("h2", {}, t("shelf")),
    makeButton(t("close"), () => shelf.close()),
  ),
  list,
  make(
    "div",
    { className: "row" },
    makeButton(t("shelf-new"), () => location.assign(addressOf(newId())), "primary"),
    makeButton(t("shelf-open"), () => chooser.click()),
    chooser,
  ),
  safety,
);

const holds = make("div");
/** @type {HTMLDialogElement} */
const saving = make(
  "dialog",
  { id: "saving", ariaLabel: t("shelf-save") },
  make("h2", {}, t("shelf-save")),
  holds,
  make(
    "div",
    { className: "row" },
    make(
      "button",
      {
        type: "button",
        className: "primary",
        onclick: singly("save", () => inTurn(save).catch(notify)),
      },
      t("shelf-save-download"),
    ),
    makeButton(t("close"), () => saving.close()),
  ),
);

/** @param {Response} response */
async function refuse(response) {
  notify(new Refusal((await response.json()).problems));
}

/** Says what the zip will hold, since people pass it on. */
async function offerZip() {
  const { pictures, leftOut, bytes } = await api.json({ call: "contents" });
  const megabytes = Math.ceil(bytes / 1e5) / 10;
  holds.replaceChildren(
    make("p", {}, t("shelf-save-holds", { count: pictures, megabytes })),
    ...(pictures ? [make("p", {}, t("shelf-save-originals"))] : []),
    ...(leftOut ? [make("p", {}, t("shelf-save-left-out", { count: leftOut }))] : []),
  );
  openDialog(saving);
}

async function save() {
  saving.close();
  const name =
    String(valueOf("title"))
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim() || "deck";
  download(await api.file({ call: "save" }), `${name}.zip`);
}

/** A saved deck becomes a new one here, so it overwrites nothing. @param {File} zip */
async function open(zip) {
  try {
    const outputs = await ask("open_zip", { bytes: zip, language });
    if (outputs[0].name === "refused") return await refuse(responseTo(outputs[0]));
    const files = new Map(
      outputs.map(({ name, bytes }) => [name.normalize(), stamped(new Blob([bytes]))]),
    );
    const id = newId();
    const made = { id, title: zip.name.replace(/\.zip$/i, ""), changed: Date.now(), version: 1 };
    await writeDeck(made, files).catch(() => Promise.reject(new Error("full")));
    location.assign(addressOf(id));
  } catch (error) {
    await refuse(refusal(error, zip.name));
  }
}

/** It asks on the spot, and then deletes. @param {import("./storage.js").Deck} stored */
function deleteButton({ id }) {
  const button = makeButton(t("shelf-delete"), () => {
    button.textContent = t("shelf-delete-sure");
    button.onclick = async () => {
      await withDeck(id, () => deleteDeck(id));
      if (id === deck) location.assign(addressOf(newId()));
      else await showDecks();
    };
  });
  return button;
}

async function showDecks() {
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const decks = deck ? await allDecks() : [];
  list.replaceChildren(
    ...decks.map((stored) => {
      const link = make(
        "a",
        { href: addressOf(stored.id).href, ariaCurrent: String(stored.id === deck) },
        stored.title || "Roundel",
      );
      return make(
        "li",
        {},
        link,
        make("span", { className: "quiet" }, dates.format(stored.changed)),
        deleteButton(stored),
      );
    }),
  );
  safety.textContent = await howSafe();
}

async function howSafe() {
  if (!deck) return t("shelf-refused");
  return t((await navigator.storage?.persisted()) ? "shelf-kept" : "shelf-may-go");
}

async function showHowSafe() {
  const note = get("saved-in");
  note.hidden = true;
  note.after(safetyNote);
  safetyNote.textContent = await howSafe();
}

const safetyNote = make("p", { id: "safety", className: "quiet" });
const buttons = make(
  "div",
  { className: "row" },
  Object.assign(
    makeButton(t("shelf"), () => showDecks().then(() => openDialog(shelf))),
    { id: "open-shelf" },
  ),
  Object.assign(
    makeButton(t("shelf-save"), () => inTurn(offerZip).catch(notify)),
    { id: "save-zip" },
  ),
);
document.querySelector("header .printing")?.before(buttons);
document.body.append(shelf, saving);
saving.addEventListener("close", raiseNotices);
shelf.addEventListener("close", raiseNotices);
chooser.onchange = () => {
  for (const zip of chooser.files ?? []) void whileBusy(() => open(zip));
  chooser.value = "";
};

void showHowSafe();
// Some browsers ask the user, so this waits until there is something to keep.
addEventListener("deckchange", () => navigator.storage?.persist().then(showHowSafe), {
  once: true,
});
if (!deck) notify(new Refusal([problem(t("shelf-refused"))]));
