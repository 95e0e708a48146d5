// Undo and redo, which say what they did.

import { act } from "./actions.js";
import { toast } from "./notices.js";
import { state, watch } from "./state.js";
import { t } from "./text.js";
import { actionName } from "./wording.js";

/** @param {"undo" | "redo"} step */
async function undoOrRedo(step) {
  let what = "";
  let before = 0;
  const done = await act(() => {
    const action = state[step];
    what = action ? actionName(action) : "";
    before = state.revision;
    return { do: step };
  });
  // A session that had to start again has no steps, whatever the page last heard.
  const isTaken = what && state.revision !== before;
  if (done) toast(isTaken ? t(`${step}-done`, { what }) : t(`${step}-none`));
}

/** @param {EventTarget | null} target */
const isForTyping = (target) =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && ["text", "search"].includes(target.type));

export function startUndo() {
  for (const step of /** @type {const} */ (["undo", "redo"])) {
    for (const button of document.querySelectorAll("button")) {
      if (button.dataset.step !== step) continue;
      // It stays in the order of tabs, so that the focus is not lost with the last step.
      button.onclick = () => undoOrRedo(step);
      watch(() => {
        const action = state[step];
        button.ariaDisabled = String(!action);
        button.title = action ? actionName(action) : "";
      });
    }
  }
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    if (isForTyping(event.target)) return;
    event.preventDefault();
    void undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}
