// The studio in Safari's engine: it starts, draws its cards, and saves a change.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { inBrowser, inFolder } from "../places.js";
import { launchWebKit } from "./driver.js";

const hasCard = () =>
  document.body?.dataset.saving === "0" &&
  document.querySelector("#card-grid[aria-busy]") !== null &&
  [...document.querySelectorAll("#card-grid img")].some((image) => image.naturalWidth > 0);

/** Runs in the page. It gives the title, once it has typed `text` there, if any. */
function title(text) {
  const label = [...document.querySelectorAll("label")].find(
    (label) => label.textContent.trim() === "Title",
  );
  if (text) {
    label.control.value = text;
    label.control.dispatchEvent(new Event("input", { bubbles: true }));
    label.control.dispatchEvent(new Event("change", { bubbles: true }));
  }
  return label.control.value;
}

async function open(t, place) {
  const scratch = mkdtempSync(join(tmpdir(), "roundel-"));
  const { address, stop } = await place(scratch, {});
  t.after(stop);
  const page = await launchWebKit(scratch, (end) => t.after(end));
  t.after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
  await page.goto(address);
  await page.waitFor(hasCard);
  return { page, address };
}

test("in WebKit, the command's studio draws a card and keeps a title", async (t) => {
  const { page, address } = await open(t, inFolder);
  const before = await page.evaluate(() => document.body.dataset.revision);
  await page.evaluate(title, "Our Zoo");
  await page.waitFor((before) => document.body.dataset.revision !== before, before);
  await page.goto(address);
  await page.waitFor(hasCard);
  assert.equal(await page.evaluate(title), "Our Zoo");
});

// WebDriver's window is a private one, in which WebKit stores no Blobs. So nothing is changed here.
test("in WebKit, the static page lays out a card", async (t) => {
  await open(t, inBrowser);
});
