// Picking emoji: several to add, or one for a word.

import { act } from "./actions.js";
import * as api from "./api.js";
import { button, dialog, get, input, make, showSvg } from "./dom.js";
import { notify } from "./notices.js";
import { t } from "./text.js";

/** @type {Set<string>} */
const picked = new Set();
/** What a tap does, if just one is wanted. @type {((emoji: string) => void) | null} */
let takeOne = null;

function showCount() {
  button("emoji-add").textContent = t("emoji-add", { count: picked.size });
  button("emoji-add").disabled = !picked.size;
}

/** @param {{ emoji: string, label: string, svg: string }} found */
function tile({ emoji, label, svg }) {
  const image = make("img", { alt: label });
  showSvg(image, svg);
  const tile = make("button", { title: label, ariaPressed: String(picked.has(emoji)) }, image);
  tile.onclick = () => {
    if (takeOne) return takeOne(emoji);
    if (!picked.delete(emoji)) picked.add(emoji);
    tile.ariaPressed = String(picked.has(emoji));
    showCount();
  };
  return tile;
}

async function search() {
  const word = input("emoji-search").value;
  const found = await api.json({ call: "emoji", name: word }).catch(notify);
  if (!found || word !== input("emoji-search").value) return;
  const grid = get("emoji-grid");
  grid.querySelectorAll("img").forEach((image) => URL.revokeObjectURL(image.src));
  grid.replaceChildren(...found.map(tile));
  get("emoji-none").hidden = found.length > 0;
}

/**
 * @param {string} title
 * @param {string} word What is searched for at first.
 * @param {typeof takeOne} take
 */
export function openEmoji(title, word = "", take = null) {
  takeOne = take;
  picked.clear();
  showCount();
  get("emoji-title").textContent = title;
  get("emoji-add").hidden = Boolean(take);
  get("emoji-instead").hidden = !take;
  input("emoji-search").value = word;
  dialog("emoji").showModal();
  void search();
}

export function startEmoji() {
  button("open-emoji").onclick = () => openEmoji(t("emoji-title"));
  input("emoji-search").oninput = search;
  button("emoji-add").onclick = async () => {
    if (await act({ do: "add", entries: [...picked] })) dialog("emoji").close();
  };
}
