import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { binary, changed, finished, launch, studio } from "./harness.js";

const browser = await launch();
after(() => browser.close());
const open = (t, options) => studio(browser, (end) => t.after(end), options);
const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/** Stars with 3 to 15 points, each in its own colour. */
const stars = Array.from({ length: 13 }, (_, n) => {
  const corner = (i) =>
    [Math.cos, Math.sin].map((f) => 50 + (i % 2 ? 30 : 48) * f((i * Math.PI) / (n + 3)));
  const points = Array.from({ length: 2 * n + 6 }, (_, i) => corner(i)).join(" ");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><polygon points="${points}" fill="hsl(${n * 83} 70% 40%)"/></svg>`;
  return { name: `star-${n + 3}.svg`, mimeType: "image/svg+xml", buffer: Buffer.from(svg) };
});

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  assert.equal(file.suggestedFilename(), "sheets.pdf");
  return readFileSync(await file.path());
}

function build(folder, out) {
  execFileSync(binary, ["build", folder, "-o", out], { stdio: "ignore" });
  return {
    pdf: readFileSync(join(out, "sheets.pdf")),
    deck: JSON.parse(readFileSync(join(out, "deck.json"))),
  };
}

test("from an empty folder to a PDF with a moved symbol", async (t) => {
  const { page, folder, scratch, faults } = await open(t);
  await page.getByText("This is a sample deck of 57 cards of 8").waitFor();
  assert.ok(!existsSync(folder), "nothing is written before a change");

  await changed(page, () => page.locator("#files").setInputFiles(stars));
  await page.getByText("13 pictures make 13 cards of 4.").waitFor();
  await page.getByLabel("Diameter, mm").fill("90");
  await changed(page, () => page.getByLabel("Diameter, mm").press("Enter"));
  const unedited = build(folder, join(scratch, "before"));
  const [{ symbol: name, ...from }] = unedited.deck.cards[0].placements;

  await press(page, "Card 1");
  const symbol = page.locator("#editor-card").getByRole("button", { name, exact: true });
  const [start, middle] = [await centre(symbol), await centre(page.locator("#editor-card svg"))];
  const away = async (place) =>
    Math.hypot(...(await centre(symbol)).map((value, i) => value - place[i]));
  await changed(page, async () => {
    await page.mouse.move(...start);
    await page.mouse.down();
    await page.mouse.move(...middle, { steps: 5 });
    await page.mouse.up();
  });
  assert.ok((await away(middle)) < 2);
  await changed(page, () => page.locator("#editor-undo").click());
  assert.ok((await away(start)) < 2);
  await changed(page, () => page.locator("#editor-redo").click());
  assert.ok((await away(middle)) < 2);

  await page.reload();
  await page.getByRole("button", { name: "Card 1, edited" }).waitFor();
  const pdf = await download(page, "Print at home");
  await page.getByText("sheets of A4, at actual size").waitFor();
  const built = build(folder, join(scratch, "after"));
  const to = built.deck.cards[0].placements[0];
  assert.ok(
    Math.hypot(from.x, from.y) > 10 && Math.hypot(to.x, to.y) < 5,
    "the symbol has moved to the middle",
  );
  assert.equal(built.deck.settings.card.diameter, 90);
  assert.deepEqual(built.deck.cards.slice(1), unedited.deck.cards.slice(1));
  assert.ok(pdf.equals(built.pdf), "the page and the command give the same PDF");
  assert.ok(!pdf.equals(unedited.pdf));

  await press(page, "Close");
  assert.ok((await download(page, "For a print shop")).includes("GTS_PDFX"));
  await page.getByRole("link", { name: "job.pdf" }).waitFor();
  assert.deepEqual(faults, []);
});

test("the keyboard and a finger move symbols, and a locked card outlasts a shuffle", async (t) => {
  const { page, folder, faults } = await open(t, { hasTouch: true });
  await changed(page, () => page.getByLabel("Template").selectOption("junior"));
  const edits = () => JSON.parse(readFileSync(join(folder, "deck.edits.json"))).cards;
  await page.getByRole("button", { name: "Card 2", exact: true }).press("Enter");
  await page.locator("#editor-card[data-revision]").waitFor();
  await page.keyboard.press("Tab");
  await changed(page, () => page.keyboard.press("-"));
  const [small] = edits()[0].placements;
  await changed(page, () => page.keyboard.press("-"));
  assert.ok(Math.abs(edits()[0].placements[0].size * 1.08 - small.size) < 0.01);

  const [x, y] = await centre(page.locator('#editor-card [part="handle"]'));
  const touch = await page.context().newCDPSession(page);
  await changed(page, async () => {
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: x + 25, y: y + 25 }],
    });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  });
  assert.notEqual(edits()[0].placements[0].angle, small.angle);

  await changed(page, () => press(page, "Lock"));
  const [locked] = edits();
  await press(page, "Done");
  await press(page, "Card 3");
  await changed(page, () => press(page, "Shuffle"));
  await press(page, "Done");
  await press(page, "Shuffle all");
  await page.getByText("1 card that you edited cannot stay").waitFor();
  await press(page, "Keep my edits");
  assert.equal(edits().length, 2);
  await press(page, "Shuffle all");
  await page.getByText("1 card that you edited cannot stay").waitFor();
  await changed(page, () => press(page, "Make the change"));
  assert.deepEqual(edits(), [locked]);
  assert.deepEqual(faults, []);
});

test("words stay text, and a round can be played", async (t) => {
  const { page, faults } = await open(t);
  const hostile = `<img src=x onerror="window.ran=1">`;
  await press(page, "Paste words");
  await page
    .getByLabel("One word or phrase")
    .fill([hostile, "</g><script>window.ran=1</script>"].join("\n"));
  await changed(page, () => press(page, "Add words"));
  await page.getByText("2 symbols so far. Add 1 more").waitFor();
  await press(page, "Pick emoji");
  await page.getByRole("searchbox").fill("penguin");
  await press(page, "penguin");
  await changed(page, () => press(page, "Add 1 symbol"));
  await page.getByRole("tab", { name: "Symbols" }).click();
  await page.locator("#symbol-grid").getByText(hostile).waitFor();

  await page.getByRole("tab", { name: "Play" }).click();
  await press(page, "Start a round");
  const symbols = page.locator("#play-cards").getByRole("button");
  await symbols.nth(3).waitFor();
  const names = await symbols.evaluateAll((all) => all.map((one) => one.ariaLabel));
  const shared = names.findIndex((name, i) => names.lastIndexOf(name) !== i);
  await symbols.nth(1 - shared).press("Enter");
  await page.getByText(`Not ${names[1 - shared]}.`).waitFor();
  await symbols.nth(shared).press("Enter");
  await page.getByText("That makes 1.").waitFor();
  assert.equal(
    await page.evaluate(() => window.ran ?? document.querySelector('img[src="x"]')),
    null,
  );
  assert.deepEqual(faults, []);
});

test("a picture is renamed, cropped and left out, and trouble is explained", async (t) => {
  const { page, folder, server, faults } = await open(t);
  const pale = {
    ...stars[0],
    name: "pale.svg",
    buffer: Buffer.from(String(stars[5].buffer).replace(/hsl\(.*\)/, "#fefefe")),
  };
  const broken = { name: "broken.png", mimeType: "image/png", buffer: Buffer.from("no picture") };
  await changed(page, () =>
    page.locator("#files").setInputFiles([...stars.slice(0, 6), pale, broken]),
  );
  await page.getByRole("alert").getByText("broken.png: this is not a picture").waitFor();
  await press(page, "Show them");
  await page.getByRole("button", { name: /^pale.*would vanish/ }).click();
  await page.getByLabel("Name").fill("Ghost");
  await changed(page, () => page.getByLabel("Name").press("Enter"));
  await changed(page, () => page.getByLabel("Cut-out").selectOption("circle"));
  await changed(page, () => page.getByLabel("Left of the crop").fill("0.2"));
  await changed(page, () => page.getByLabel("May be in the deck").uncheck());
  const file = join(folder, "deck.toml");
  assert.match(
    readFileSync(file, "utf8"),
    /\[pictures\."pale\.svg"\]\nname = "Ghost"\ncutout = "circle"\ncrop = \[0.2, ?0, ?1, ?1\]/,
  );
  assert.equal(readdirSync(join(folder, "pictures")).length, 7);
  await press(page, "Done");

  await page.getByLabel("Diameter, mm").fill("400");
  await page.getByLabel("Diameter, mm").press("Enter");
  await page.getByRole("alert").getByText("does not fit A4 paper").waitFor();
  writeFileSync(file, 'title = "From an editor"\n[card]\ndiamter = 80\n');
  await page.getByText("deck.toml, line 3: there is no setting called card.diamter").waitFor();
  server.kill();
  await page.getByRole("alert").getByText("The studio has stopped.").waitFor();
  assert.deepEqual(faults, []);
});

for (const [width, colorScheme] of [1440, 390].flatMap((width) =>
  ["light", "dark"].map((scheme) => [width, scheme]),
)) {
  test(`axe finds nothing serious at ${width} px, ${colorScheme}`, async (t) => {
    const { page } = await open(t, { viewport: { width, height: 900 }, colorScheme });
    await page.evaluate(axe.source);
    const check = async (view) => {
      const { violations } = await page.evaluate(() => window.axe.run());
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${view}: ${id} ${nodes[0].html}`),
        [],
      );
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        `${view} fits the width`,
      );
      if (process.env.SCREENSHOTS)
        await page.screenshot({
          path: join(process.env.SCREENSHOTS, `${width}-${colorScheme}-${view}.png`),
        });
      if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    };
    const after = async (view, action, ready) => {
      await action;
      await page.locator(ready).first().waitFor();
      await check(view);
    };
    await finished(page);
    await check("start");
    await after("editor", press(page, "Card 1"), "#editor-card svg");
    await after("emoji", press(page, "Pick emoji"), "#emoji-grid img");
    await after("words", press(page, "Paste words"), "#words-text");
    await changed(page, () => page.locator("#files").setInputFiles(stars.slice(0, 8)));
    await after(
      "symbols",
      page.getByRole("tab", { name: "Symbols" }).click(),
      "#symbol-grid img[src]",
    );
    await after("symbol", press(page, "star-5"), ".crop img[src]");
    await after(
      "sheets",
      page.getByRole("tab", { name: "Sheets" }).click(),
      '#sheet-grid[aria-busy="false"]',
    );
    await page.getByRole("tab", { name: "Play" }).click();
    await after("play", press(page, "Start a round"), "#play-cards svg");
    await after("print", press(page, "Print at home"), "#print-body a");
    await after("more", page.getByText("More settings").click(), '[name="card.gap"]');
  });
}
