// Making the files, handing them over, and saying what to do next.

import * as api from "./api.js";
import { dialog, get, make, notify, typed, work } from "./dom.js";

/** @import { State } from "./api.js" */

/**
 * @param {State} state
 * @param {"home" | "shop"} target
 */
export async function print({ revision, deck, settings }, target) {
  if (!deck) return;
  const [box, body, progress] = [dialog("print"), get("print-body"), typed("print-progress", HTMLProgressElement)];
  const stop = new AbortController();
  box.addEventListener("close", () => stop.abort(), { once: true });
  const has = (/** @type {string} */ wanted) =>
    settings.some(({ key, value }) => key === wanted && value && value !== "none");
  const extras = { "box.pdf": has("box.net"), "label.pdf": has("box.label"), "fronts.pdf": has("output.separate") };
  const optional = Object.entries({ ...extras, "backs.pdf": has("output.separate") && has("sheet.duplex") });
  const names = [
    "sheets.pdf",
    ...(target === "shop" ? ["job.pdf", "cards.pdf"] : ["legend.pdf"]),
    ...optional.filter(([, wanted]) => wanted).map(([name]) => name),
  ];
  get("print-title").textContent = target === "home" ? "Print at home" : "For a print shop";
  body.replaceChildren(make("p", {}, "Finishing the cards…"));
  Object.assign(progress, { hidden: false, max: deck.cards.length + names.length * 4, value: 0 });
  box.showModal();
  try {
    const cards = [...deck.cards.keys()];
    const finish = (/** @type {number} */ card) => async () => {
      await api.placements(revision, card);
      progress.value += 1;
    };
    await work(() => cards.splice(0, 1).map(finish)[0], stop.signal);
    const links = [];
    for (const name of names) {
      const href = URL.createObjectURL(await api.file(revision, target, name, stop.signal));
      stop.signal.addEventListener("abort", () => setTimeout(() => URL.revokeObjectURL(href), 60_000));
      links.push(make("a", { href, download: name, className: links.length ? "button" : "button primary" }, name));
      progress.value += 4;
    }
    const how = await api.printing(revision, target);
    const steps =
      target === "home"
        ? [
            `Print sheets.pdf on the thickest paper that your printer takes: ${how}.`,
            "Then cut out the cards from the front, and play.",
          ]
        : [
            `Send the shop sheets.pdf and job.pdf, which tells them the rest: ${how}.`,
            "Ask for a proof of one sheet before they print them all.",
          ];
    progress.hidden = true;
    body.replaceChildren(...steps.map((step) => make("p", {}, step)), make("div", { className: "row" }, ...links));
    links[0].click();
  } catch (error) {
    if (stop.signal.aborted) return;
    box.close();
    notify(error);
  }
}
