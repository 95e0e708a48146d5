// Measures the static page beside the command.
//   ROUNDEL=target/release/roundel node tests/browser/site/measure.js [FOLDER…]
// It times the first card and the bundled deck's PDF. Then it drops each folder's files on the page,
// times them until the PDF is there, and compares the cards with the command's. It needs Linux.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { changed, launch, studio } from "../harness.js";
import { hostSite } from "../host.js";
import { build } from "../places.js";

const seconds = (since) => ((performance.now() - since) / 1000).toFixed(2);

/** What the browser's processes hold, with shared pages counted once, in MB. */
async function memoryOf(devtools) {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  let kilobytes = 0;
  for (const { id } of processInfo) {
    try {
      kilobytes += Number(
        readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m)[1],
      );
    } catch {
      // That process has just ended.
    }
  }
  return Math.round(kilobytes / 1000);
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

async function pdfOf(page) {
  await press(page, "Print at home");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download the PDF"),
  ]);
  return readFileSync(await file.path());
}

/** Runs in the page. */
async function fileOfDeck(name) {
  const api = await import(new URL("api.js", document.baseURI));
  return (await api.file((await api.state()).revision, "home", name)).text();
}

/** Runs in the page. Once a card whose address starts so is shown, it gives the time since the start. */
const cardShown = (start) =>
  [...document.querySelectorAll("#samples img")].some(
    (card) => card.src.startsWith(start) && card.naturalWidth,
  ) && performance.now();

async function firstVisit(browser) {
  const { address, sent, stop } = await hostSite();
  const page = await browser.newPage({ locale: "en-GB" });
  await page.goto(address, { waitUntil: "commit" });
  const times = [];
  for (const start of ["", "blob:"]) {
    times.push(await (await page.waitForFunction(cardShown, start)).jsonValue());
  }
  const origin = await page.evaluate(() => performance.timeOrigin);
  for (const [n, what] of ["first card", "first card laid out on the device"].entries()) {
    const asked = sent.filter(({ time }) => time <= origin + times[n]).map(({ file }) => file);
    const sizes = [...new Set(asked)].map((file) => gzipSync(readFileSync(file)).length);
    const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
    console.log(`${what}: ${Math.round(times[n])} ms, after ${megabytes.toFixed(2)} MB gzipped`);
  }
  await page.close();
  stop();
}

/** Without a folder, it is the bundled deck with another seed. */
async function sideBySide(browser, folder) {
  const endings = [];
  const { page, files, scratch } = await studio(browser, (end) => endings.push(end), {
    site: true,
  });
  page.setDefaultTimeout(600_000);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await browser.newBrowserCDPSession();
  let memory = 0;
  const watch = setInterval(
    async () => (memory = Math.max(memory, await memoryOf(devtools))),
    1000,
  );

  const inPage = performance.now();
  const paths = folder && readdirSync(folder).map((name) => join(folder, name));
  await changed(page, async () => {
    if (!paths) return press(page, "Shuffle all");
    await page.locator("#files").setInputFiles(paths);
    if (/\.(txt|csv|xlsx)$/.test(paths[0])) await page.locator("#words-add").click();
  });
  const pdf = await pdfOf(page);
  const pageTime = seconds(inPage);
  clearInterval(watch);

  const { cards } = JSON.parse(await page.evaluate(fileOfDeck, "deck.json"));
  const copy = await files.copy();
  const inCommand = performance.now();
  const built = build(copy, scratch);
  const commandTime = seconds(inCommand);
  const same = cards.filter(
    (card, n) => JSON.stringify(card) === JSON.stringify(built.deck.cards[n]),
  );
  console.log(
    `${folder ?? "bundled"}: page ${pageTime} s, command ${commandTime} s, browser ${memory} MB;`,
    `${same.length} of ${built.deck.cards.length} cards the same;`,
    pdf.equals(built.pdf) ? "the same PDF" : "another PDF",
  );
  await Promise.all(endings.map((end) => end()));
}

const browser = await launch();
await firstVisit(browser);
for (const folder of [undefined, ...process.argv.slice(2)]) await sideBySide(browser, folder);
await browser.close();
