// What only the static page does. `web/build` makes it.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { changed, finished, settled } from "../harness.js";
import { hostModels } from "../host.js";
import { build } from "../places.js";
import * as on from "../support.js";

const { press, add, stars, type, download, file } = on;
const open = (t, options) => on.open(t, { site: true, ...options });
const sample = (path) => readFileSync(join(import.meta.dirname, "../../data", path));
const reload = (page) => page.reload().then(() => settled(page));

async function pdfOf(page) {
  await press(page, "Print at home");
  const { bytes } = await download(page, "Download the PDF");
  await press(page, "Close");
  return bytes;
}

/** The page encodes a photo to other bytes than the command does, which moves all that follows. */
const withoutJpegs = (pdf) =>
  pdf
    .toString("latin1")
    .replace(/stream\n\xff\xd8[^]*?endstream/g, "")
    .replace(/\/Length \d+/g, "")
    .replace(/\nxref\n[^]*/, "");

test("a deck survives a reload, and with the host gone it still makes the command's PDF", async (t) => {
  const { page, files, stop } = await open(t);
  await add(page, stars(7));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  stop();
  await reload(page);
  await page.getByText("The deck has 7 cards of 3.").waitFor();
  assert.ok((await pdfOf(page)).equals((await files.build()).pdf));
  // One more picture makes a larger deck, which does not mix with the one that was downloaded.
  await page.locator("#files").setInputFiles([await on.photo(page, 1)]);
  await changed(page, () => page.locator("#confirm-yes").click());
  await page.getByText("You have 8 symbols.").waitFor();
});

test("a saved zip opens in the command, and as another deck in the page", async (t) => {
  const { page, scratch } = await open(t);
  await add(page, stars(7));
  await type(page, "Title", "Our Zoo");
  await press(page, "Save");
  await page.getByText("Pictures: 7.").waitFor();
  const saved = await download(page, "Download the zip");
  assert.equal(saved.name, "Our Zoo.zip");
  writeFileSync(join(scratch, saved.name), saved.bytes);
  const { pdf } = build(join(scratch, saved.name), scratch);

  await press(page, "My decks");
  await page.locator("#shelf-zip").setInputFiles(file("notes.zip", "not a zip"));
  await page.getByRole("alert").getByText("zip").first().waitFor();
  const first = page.url();
  await page.locator("#shelf-zip").setInputFiles(file(saved.name, saved.bytes));
  await page.waitForURL((url) => url.href !== first);
  await settled(page);
  assert.ok((await pdfOf(page)).equals(pdf));
  await press(page, "My decks");
  await page.getByRole("link", { name: "Our Zoo" }).nth(1).waitFor();
});

test("a database of format 1 opens whole", async (t) => {
  const { page, scratch } = await open(t);
  const { stores } = JSON.parse(sample("format-1-page/database.json"));
  await page.evaluate(async (stores) => {
    const request = indexedDB.open("roundel");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(Object.keys(stores), "readwrite");
    for (const [name, { keyPath, records }] of Object.entries(stores)) {
      for (const { key, value } of records) {
        if (value.blob) value.blob = new Blob([Uint8Array.fromBase64(value.blob)]);
        transaction.objectStore(name).put(value, keyPath ? undefined : key);
      }
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, stores);
  const address = new URL(page.url());
  address.searchParams.set("deck", stores.files.records[0].key[0]);
  await page.goto(address.href);
  await settled(page);
  const expected = build(join(import.meta.dirname, "../../data/format-1-page/Party.zip"), scratch);
  assert.ok(withoutJpegs(await pdfOf(page)) === withoutJpegs(expected.pdf));
});

test("two tabs lose none of each other's changes", async (t) => {
  const { page, files } = await open(t);
  await add(page, stars(3));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await settled(other);
  await Promise.all([type(page, "Title", "Ours"), type(other, "Across", "80")]);
  await Promise.all([add(page, [stars(4)[3]]), add(other, [stars(5)[4]])]);
  const { settings } = (await files.build()).deck;
  assert.deepEqual([settings.title, settings.card.diameter], ["Ours", 80]);
  assert.equal((await files.list()).filter((path) => path.endsWith(".svg")).length, 5);
});

test("full storage is named, and the deck stays as it was", async (t) => {
  const { page, files } = await open(t, { serviceWorkers: "block" });
  // Chromium asks how much room there is at the first write, and then trusts that for a while.
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1e6 });
  await add(page, stars(3));
  const before = await files.list();
  const large = Buffer.concat([sample("flag.jpg"), randomBytes(3e6)]);
  await page.locator("#files").setInputFiles(file("large.jpg", large));
  await page.getByText("This browser’s storage is full").waitFor();
  assert.deepEqual(await files.list(), before);
});

test("a HEIC and an AVIF are read, and a script that has no font asks for one", async (t) => {
  const { page } = await open(t);
  await add(page, [
    stars(1)[0],
    ...["flag-tiled.heic", "pictures/alpha-grid.avif"].map((path) =>
      file(basename(path), sample(path)),
    ),
  ]);
  await page.getByText("The deck has 3 cards of 2.").waitFor();
  await finished(page);
  await press(page, "Add words");
  await page.getByLabel("Type or paste").fill("猫");
  await press(page, "Add 1 word");
  await page
    .getByText(/Noto Sans/)
    .locator("visible=true")
    .first()
    .waitFor();
});

const { HF_HOME, HF_HUB_CACHE } = process.env;
const cache = HF_HUB_CACHE ?? join(HF_HOME ?? join(homedir(), ".cache/huggingface"), "hub");
const skip = !existsSync(join(cache, "models--facebook--sam2.1-hiera-tiny")) && "no models here";

test("a subject is cut out once the user agrees, and the models are kept", { skip }, async (t) => {
  const hub = await hostModels(cache);
  t.after(hub.stop);
  const { page, files } = await open(t, { hub: hub.origin });
  page.setDefaultTimeout(300_000);
  const photos = ["cat.jpg", "cup.jpg"].map((name) =>
    file(name, sample(`format-1-party/pictures/${name}`)),
  );
  await add(page, [...stars(1), ...photos]);
  const lift = async (name) => {
    await on.showTab(page, "Symbols");
    await page.locator("#symbol-grid").getByText(name).click();
    await press(page, "Whole subject");
  };
  await lift("cat");
  await page.getByText("a download of 322 MB").waitFor();
  assert.equal(hub.requests, 0);

  hub.isFaulty = true;
  await page.locator("#confirm-yes").click();
  await page.getByText("was cut short").first().waitFor();
  hub.isFaulty = false;
  await press(page, "Whole subject");
  await changed(page, () => page.locator("#confirm-yes").click());
  assert.ok((await files.list()).some((path) => path.includes("mattes")));

  const requests = hub.requests;
  await reload(page);
  await changed(page, () => lift("cup"));
  assert.equal((await files.read("deck.toml")).match(/cutout = "subject"/g).length, 2);
  assert.equal(hub.requests, requests);
});
