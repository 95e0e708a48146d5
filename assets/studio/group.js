// The faces of a group photo, each with a box for its name.

import { act, assign } from "./actions.js";
import * as api from "./api.js";
import { button, dialog, get, make, showSvg, typed } from "./dom.js";
import { placed, pointOn, shifted, stepOf } from "./marks.js";
import { setting, state, valueOf } from "./state.js";
import { t } from "./text.js";

/** @import { Action, SymbolState } from "./protocol.js" */

/** @import { Point } from "./gesture.js" */

let photo = "";
/** Where a key would tap. @type {Point} */
let cursor = [0.5, 0.5];

const faces = () => state.symbols.filter(({ group }) => group === photo);
const nameBoxes = () =>
  [...get("group-faces").querySelectorAll("input")].filter(({ type }) => type === "text");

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
    enterKeyHint: "next",
    onchange: () => act(assign("name", box.value.trim() || null, id)),
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      (nameBoxes()[number + 1] ?? dialog("group").querySelector("button"))?.focus();
    },
  });
  const included = make("input", { type: "checkbox", checked: !excluded });
  included.onchange = async () => {
    const isDone = await act({ do: "exclude", id, excluded: !included.checked });
    if (!isDone) included.checked = !included.checked;
  };
  included.ariaDescription = box.ariaLabel;
  const check = make("label", { className: "check" }, included, t("symbol-included"));
  return make("div", { className: "tile" }, image, box, check);
}

/** Tab goes through the names, and only then through the ticks. @param {KeyboardEvent} event */
function tabToNext(event) {
  const names = nameBoxes();
  const order = [
    ...names,
    ...[...get("group-faces").querySelectorAll("input")].filter((box) => !names.includes(box)),
  ];
  const next = order[order.findIndex((box) => box === event.target) + (event.shiftKey ? -1 : 1)];
  if (event.key !== "Tab" || !next) return;
  event.preventDefault();
  next.focus();
}

/** Adds the tiles that are missing, and leaves what is being typed. */
function showFaces() {
  const tiles = get("group-faces");
  const known = tiles.children.length;
  tiles.append(
    ...faces()
      .slice(known)
      .map((item, at) => face(item, known + at)),
  );
  const marks = faces().map(({ face: edges }, at) => {
    const [left, , right, bottom] = edges ?? [0, 0, 0, 0];
    return placed(make("span", { className: "mark number" }, `${at + 1}`), [
      (left + right) / 2,
      bottom,
    ]);
  });
  get("group-marks").replaceChildren(...marks);
}

/** Goes to the name of the face there, which is added if it was missed. @param {Point} at */
async function tap([x, y]) {
  const isThere = (/** @type {SymbolState} */ { face: edges }) =>
    edges && edges[0] <= x && x <= edges[2] && edges[1] <= y && y <= edges[3];
  if (!faces().some(isThere)) {
    const tapped = () => /** @type {Point[]} */ (valueOf("keep", photo) ?? []);
    await act(() => assign("keep", [...tapped(), [x, y]], photo));
    showFaces();
  }
  nameBoxes()[faces().findIndex(isThere)]?.focus();
}

/** @param {string} id The photo's. */
export function openGroup(id) {
  photo = id;
  get("group-faces").replaceChildren();
  showFaces();
  const image = typed("group-image", HTMLImageElement);
  image.removeAttribute("src");
  const asked = api.svg({
    call: "symbol",
    revision: state.revision,
    id: faces()[0]?.id ?? id,
    whole: true,
  });
  asked.then(
    (svg) => showSvg(image, svg),
    () => {},
  );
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
  return {
    do: "set-all",
    values: [...["split", "keep"].map((key) => assign(key, null, photo)), ...cleared, ...lists],
  };
}

export function startGroupDialog() {
  const area = get("group-photo");
  get("group-faces").onkeydown = tabToNext;
  placed(get("group-cursor"), cursor);
  area.onclick = ({ clientX, clientY }) => tap(pointOn(area, [clientX, clientY]));
  area.onkeydown = (event) => {
    const step = stepOf(event.key);
    if (event.key === "Enter" || event.key === " ") void tap(cursor);
    else if (step[0] || step[1]) placed(get("group-cursor"), (cursor = shifted(cursor, step)));
    else return;
    event.preventDefault();
  };
  button("group-join").onclick = async () => {
    if (await act(joined)) dialog("group").close();
  };
}
