// The gallery of lessons: a real card of each, and its parts to tick.

import { act, assign } from "./actions.js";
import * as api from "./api.js";
import { button, dialog, get, make, makeButton, showSvg } from "./dom.js";
import { notify } from "./notices.js";
import { valueOf, watch } from "./state.js";
import { has, t } from "./text.js";
import { choiceName } from "./wording.js";

/** @import { Lesson } from "./protocol.js" */

/** @param {Lesson} lesson */
function panel({ name, parts, usual }) {
  const own = valueOf("symbols.lesson") === name && valueOf("symbols.parts");
  const start = Array.isArray(own) ? own : usual;
  const boxes = parts.map((value) =>
    make("input", { type: "checkbox", value, checked: !start.length || start.includes(value) }),
  );
  const ticked = () => boxes.filter(({ checked }) => checked).map(({ value }) => value);
  const image = make("img", { alt: "" });
  const use = makeButton(t("lessons-use"), takeIt, "primary");

  async function takeIt() {
    const values = [assign("template", name), assign("symbols.parts", ticked())];
    if (await act({ do: "set-all", values })) dialog("lessons").close();
  }

  async function draw() {
    const parts = ticked();
    use.disabled = !parts.length;
    if (!parts.length) return;
    const svg = await api.svg({ call: "lesson", name, parts }).catch(notify);
    if (svg && String(parts) === String(ticked())) showSvg(image, svg);
  }

  const labels = boxes.map((box) => {
    const id = `part-${name}-${box.value}`;
    return make(
      "label",
      { className: "check" },
      box,
      has(id) ? t(id) : box.value.replace("-", "–"),
    );
  });
  const title = make("legend", {}, choiceName("template", name));
  const choices = make("div", { className: "row", onchange: draw }, ...labels);
  return { element: make("fieldset", {}, title, image, choices, use), draw };
}

async function open() {
  const panels = (await api.json({ call: "lessons" })).map(panel);
  const grid = get("lesson-grid");
  grid.querySelectorAll("img").forEach((image) => URL.revokeObjectURL(image.src));
  grid.replaceChildren(...panels.map(({ element }) => element));
  dialog("lessons").showModal();
  for (const { draw } of panels) if (dialog("lessons").open) await draw();
}

export function startLessons() {
  button("open-lessons").onclick = () => open().catch(notify);
  // A list of the user's own takes the place of a lesson.
  watch(() => {
    const path = String(valueOf("symbols.path"));
    button("open-lessons").hidden = /\.(txt|[ct]sv|xlsx?|ods)$/i.test(path);
  });
}
