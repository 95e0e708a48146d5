// Every view, on a phone and on a desktop, as axe-core and a ruler see it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { finished } from "./harness.js";
import { add, file, findSetting, open, photo, press, showTab, stars } from "./support.js";

/** The controls that are too small for a finger, and what sticks out sideways. */
function misfits() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.documentElement;
  const found = top.scrollWidth > top.clientWidth ? ["too wide"] : [];
  for (const control of top.querySelectorAll("button, input, select, summary")) {
    const target = control.matches("[type=checkbox], [type=radio]") ? control.labels[0] : control;
    const { width, height } = target.getBoundingClientRect();
    if (control.checkVisibility() && Math.min(width, height) < 43.5) found.push(control.outerHTML);
  }
  return found;
}

const SCREENS = [
  { width: 1440, colorScheme: "light" },
  { width: 390, colorScheme: "dark" },
];

for (const { width, colorScheme } of SCREENS) {
  test(`axe finds nothing serious, and all fits, at ${width} px, ${colorScheme}`, async (t) => {
    const { page } = await open(t, { viewport: { width, height: 900 }, colorScheme });
    await page.evaluate(axe.source);
    const check = async (view, ready, { stays = false } = {}) => {
      await page.locator(ready).first().waitFor();
      if (process.env.SCREENSHOTS) {
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${width}-${view}.png`) });
      }
      const { violations } = await page.evaluate(() => window.axe.run());
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      const faults = serious.map(({ id, nodes }) => `${id} ${nodes[0].html}`);
      assert.deepEqual([...faults, ...(await page.evaluate(misfits))], [], view);
      if (!stays && (await page.locator("dialog[open]").count()))
        await page.keyboard.press("Escape");
    };
    await finished(page);
    await check("start", "#samples img[src]");
    await press(page, "Card 1");
    await check("editor", "#editor-card svg");
    await press(page, "Pick emoji");
    await check("emoji", "#emoji-grid img");
    await press(page, "Add words");
    await page.getByLabel("Type or paste").fill("cat\tchat\ndog\tchien\ncow\t");
    await check("words", "#words-rows tr:nth-child(3)");
    await add(page, [...stars(7), await photo(page, 1), file("notes.pdf", "%PDF-")]);
    await showTab(page, "Symbols");
    await check("symbols", '#symbol-grid[aria-busy="false"]');
    await page.locator("#symbol-grid").getByText("photo-1").click();
    await check("symbol", "#photo-frame");
    await showTab(page, "Sheets");
    await check("sheets", '#sheet-grid[aria-busy="false"]');
    await showTab(page, "Play");
    await press(page, "Start a round");
    await check("play", "#play-cards svg");
    await press(page, "Print at home");
    await page.locator("#print-more summary").click();
    await check("print", "#print-sheets img[src]", { stays: true });
    await page.locator("#open-calibrate").click();
    await check("calibrate", "#calibrate-a");
    await page.keyboard.press("Escape");
    await findSetting(page, ".");
    await check("more", '[name="card.gap"]');
  });
}
