// The faces of a group photo, each with a box for its name.

import { act, assign } from "./actions.js";
import * as api from "./api.js";
import { button, dialog, get, make, showSvg } from "./dom.js";
import { toast } from "./notices.js";
import { setting, state } from "./state.js";
import { t } from "./text.js";

/** @import { Action, SymbolState } from "./protocol.js" */

let photo = "";

/** @type {(item: SymbolState, number: number) => HTMLElement} */
function face({ id, name, excluded }, number) {
  const image = make("img", { alt: "" });
  api.svg({ call: "symbol", revision: state.revision, id, whole: false }).then(
    (svg) => showSvg(image, svg),
    () => image.remove(),
  );
  const box = make("input", {
    type: "text",
    value: setting("name", id) ? name : "",
    placeholder: t("symbol-name"),
    ariaLabel: t("group-name", { number: number + 1 }),
    onchange: () => act(assign("name", box.value.trim() || null, id)),
  });
  const included = make("input", { type: "checkbox", checked: !excluded });
  included.onchange = async () => {
    const isDone = await act({ do: "exclude", id, excluded: !included.checked });
    if (!isDone) included.checked = !included.checked;
  };
  const check = make("label", { className: "check" }, included, t("symbol-included"));
  return make("div", { className: "tile" }, image, box, check);
}

/** @param {string} id The photo's. */
export function openGroup(id) {
  photo = id;
  const faces = state.symbols.filter(({ group }) => group === id);
  if (!faces.length) return toast(t("group-none"));
  get("group-faces").replaceChildren(...faces.map(face));
  dialog("symbol").close();
  dialog("group").showModal();
  get("group-faces").querySelector("input")?.focus();
}

/** Makes one symbol of the photo again, and forgets what was said of its faces. @returns {Action} */
function joined() {
  const isFace = (/** @type {unknown} */ id) => String(id).startsWith(`${photo}#`);
  const own = state.settings.filter(({ picture }) => isFace(picture));
  const lists = ["symbols.exclude", "symbols.require"].flatMap((key) => {
    const names = [setting(key)?.value ?? []].flat();
    return names.some(isFace)
      ? assign(
          key,
          names.filter((name) => !isFace(name)),
        )
      : [];
  });
  const cleared = own.map(({ key, picture }) => assign(key, null, picture));
  return { do: "set-all", values: [assign("split", null, photo), ...cleared, ...lists] };
}

export function startGroupDialog() {
  button("group-join").onclick = async () => {
    if (await act(joined)) dialog("group").close();
  };
}
