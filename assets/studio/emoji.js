// Picking emoji to add.

import { act } from "./actions.js";
import * as api from "./api.js";
import { button, dialog, get, input, make, showSvg } from "./dom.js";
import { notify } from "./notices.js";
import { t } from "./text.js";

/** @type {Set<string>} */
const picked = new Set();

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

export function startEmoji() {
  button("open-emoji").onclick = () => {
    picked.clear();
    showCount();
    dialog("emoji").showModal();
    void search();
  };
  input("emoji-search").oninput = search;
  button("emoji-add").onclick = async () => {
    if (await act({ do: "add", entries: [...picked] })) dialog("emoji").close();
  };
}
