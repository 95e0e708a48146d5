// Settings, and the way to paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, settled } from "./harness.js";
import * as on from "./support.js";

const { open, press, add, stars, type, download, findSetting } = on;

/** The paths in a zip, from its central directory. */
function pathsIn(zip) {
  const end = zip.lastIndexOf("PK\x05\x06");
  let at = zip.readUInt32LE(end + 16);
  return Array.from({ length: zip.readUInt16LE(end + 10) }, () => {
    const [name, extra, comment] = [28, 30, 32].map((field) => zip.readUInt16LE(at + field));
    const path = zip.toString("utf8", at + 46, at + 46 + name);
    at += 46 + name + extra + comment;
    return path;
  });
}

test("lengths take units, paper any size, and a file setting a file", async (t) => {
  const { page, files } = await open(t, { locale: "en-US" });
  assert.equal(
    await page.locator("#side").getByLabel("Paper", { exact: true }).inputValue(),
    "letter",
  );
  await add(page, stars(3));
  await type(page, "Across", "3.5in");
  assert.equal(await page.getByLabel("Across").inputValue(), "88.9 mm");
  await findSetting(page, "bleed");
  await type(page, "Bleed of the front", "0.125in");
  await type(page, "Bleed of the back", "1/8");
  await page.locator("#side").getByLabel("Paper", { exact: true }).selectOption("Another size…");
  await type(page, "Width × height", "13 x 19 in");
  const chooser = page.locator('[data-key="back.image"] [type=file]');
  await changed(page, () => chooser.setInputFiles(stars(5)[4]));
  await findSetting(page, "turning");
  for (let i = 0; i < 6; i++) await page.getByLabel("Turning").press("ArrowLeft");
  await settled(page);

  const { card, front, back, sheet, layout } = (await files.build()).deck.settings;
  const near = (length) => Math.round(length * 1000) / 1000;
  assert.deepEqual([card.diameter, front.bleed, back.bleed].map(near), [88.9, 3.175, 3.175]);
  assert.deepEqual([sheet.paper, layout.rotation], ["13 x 19 in", 150]);
  assert.match(back.image, /files\/star-7\.svg$/);
});

test("printing waits for a setting, and a refusal names controls", async (t) => {
  const { page } = await open(t);
  await add(page, stars(7));
  await page.getByLabel("Across").fill("400");
  await press(page, "Print at home");
  await page.getByText("“Across” was not saved").waitFor();
  assert.ok(await page.getByRole("button", { name: "Download the PDF" }).isDisabled());
  const said = await page.locator('#side [data-key="card.diameter"]').textContent();
  assert.match(said, /does not fit A4 paper.*“Paper”/);
  assert.doesNotMatch(said, /--|card\.|deck\.toml/);
  await press(page, "Keep the earlier value");
  await press(page, "Close");

  await page.getByLabel("Across").fill("9 cm");
  await press(page, "Print at home");
  await page.getByText("7 cards, 90 mm across").waitFor();
  await page.getByText("of A4 (210 × 297 mm)").waitFor();
});

test("every file can be had, singly or as a zip, and the printer is calibrated", async (t) => {
  const { page, files } = await open(t);
  await add(page, stars(3));
  await type(page, "Title", "Our Zoo");
  await press(page, "Print at home");
  await page.locator("#print-sheets img[src]").nth(1).waitFor();
  assert.equal((await download(page, "Download the PDF")).name, "Our Zoo-home-sheets.pdf");
  await page.locator("#print-more summary").click();
  for (const label of ["Cut files (SVG and DXF)", "Cricut sheets", "A box"]) {
    await changed(page, () => page.locator("#print").getByLabel(label, { exact: true }).check());
  }
  await type(page, "A PNG of each card, at this dpi", "72");
  const cut = await download(page, "cut.zip");
  assert.deepEqual(
    pathsIn(cut.bytes),
    ["dxf", "svg"].map((end) => `Our Zoo-home/cut/sheet-01.${end}`),
  );
  const all = pathsIn((await download(page, "Download everything as one zip")).bytes);
  for (const path of ["box.pdf", "cricut/sheet-01.png", "png/card-03.png", "cards/back.svg"]) {
    assert.ok(all.includes(`Our Zoo-home/${path}`), path);
  }

  const sides = page.locator("#print").getByLabel("Two-sided printing", { exact: true });
  await changed(page, () => sides.selectOption("No backs"));
  await page.locator("#open-calibrate").click();
  assert.ok((await download(page, "Download the test")).bytes.includes("%PDF"));
  await page.getByLabel("A", { exact: true }).fill("+1,5");
  await page.getByLabel("B", { exact: true }).fill("–2");
  await changed(page, () => press(page, "Save"));
  assert.match(await files.read("deck.toml"), /back_offset = \[1.5, ?-2\]/);
  assert.equal(await sides.inputValue(), "none");
  await press(page, "Close");

  await press(page, "For a print shop");
  await page.getByText("of SRA3").waitFor();
  await page.getByText("On both sides, flipped").waitFor();
  const order = await download(page, "Download the order");
  assert.equal(order.name, "Our Zoo-shop.zip");
  assert.ok(
    pathsIn(order.bytes).includes("Our Zoo-shop/job.pdf") && order.bytes.includes("GTS_PDFX"),
  );
});

test("the last look has the title, the symbols and each warning, and saves paper in one tap", async (t) => {
  const { page } = await open(t, { locale: "en-US" });
  const tiny = await on.png(page, "blur.png", [24, 24], (pen) => {
    pen.arc(12, 12, 10, 0, 7);
    pen.fill();
  });
  await add(page, [tiny, ...stars(7)]);
  await findSetting(page, ".");
  await type(page, "Symbols on a card", "3");
  await type(page, "Sets to print", "6");
  assert.equal(await page.getByLabel("Subtitle").getAttribute("placeholder"), "None");
  const wells = page.locator('[data-key="words.palette"] [type=color]');
  const before = await wells.count();
  await changed(page, () => press(page, "Add a colour"));
  assert.deepEqual([before > 1, await wells.count()], [true, before + 1]);

  await press(page, "Print at home");
  const dialog = page.locator("#print");
  await dialog.getByText("6 sets of 7 cards").waitFor();
  assert.equal(await dialog.getByLabel("Title", { exact: true }).inputValue(), "Roundel");
  assert.equal(await dialog.getByLabel("Language on the cards").inputValue(), "en");
  await dialog.locator("#print-symbols img[src]").nth(6).waitFor();
  await dialog.locator("#print-left-out img[src]").waitFor();
  await dialog.getByText("9 sheets of Letter").waitFor();
  await changed(page, () => press(page, "Save paper and ink: 6 sheets"));
  await dialog.getByText("6 sheets of Letter").waitFor();

  let downloads = 0;
  page.on("download", () => (downloads += 1));
  await dialog.getByRole("button", { name: "Download the PDF" }).dblclick();
  await settled(page);
  await download(page, "sheets.pdf");
  await settled(page);
  assert.equal(downloads, 2);

  await dialog.getByText("look blurred").waitFor();
  await press(page, "Change blur");
  await page.locator("#symbol[open]").waitFor();
});
