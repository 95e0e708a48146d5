// Starts the real binary on a new folder, and opens its page in the Chromium on PATH.
// Tests reach the page, and the deck's files, through this module alone.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const binary = process.env.ROUNDEL ?? join(import.meta.dirname, "../../target/debug/roundel");

export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/** The files of the deck that the page has open, by their paths within it. */
function filesOf(folder, scratch) {
  return {
    read: async (path) => fs.readFileSync(join(folder, path), "utf8"),
    async list() {
      if (!fs.existsSync(folder)) return [];
      const paths = fs.readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
      const files = paths.filter((path) => fs.statSync(path).isFile());
      return files.map((path) => relative(folder, path)).sort();
    },
    /** As another program would. */
    async write(path, content) {
      fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
      fs.writeFileSync(join(folder, path), content);
    },
    remove: async (path) => fs.rmSync(join(folder, path)),
    /** What `roundel build` makes of them. */
    async build() {
      const out = fs.mkdtempSync(join(scratch, "out-"));
      execFileSync(binary, ["build", folder, "-o", out], { stdio: "ignore" });
      const read = (name) => fs.readFileSync(join(out, name));
      return { pdf: read("sheets.pdf"), deck: JSON.parse(read("deck.json")) };
    },
  };
}

/**
 * Opens a new deck, which has no models and cannot fetch any. `after` registers what is to be done
 * when the test ends, and `options` are for the browser's context.
 */
export async function studio(browser, after, { folder, env, ...options } = {}) {
  const scratch = fs.mkdtempSync(join(tmpdir(), "roundel-"));
  folder ??= join(scratch, "deck");
  env ??= { HF_HUB_OFFLINE: "1", HF_HUB_CACHE: scratch, XDG_CACHE_HOME: scratch };
  const server = spawn(binary, ["studio", folder, "--no-open", "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, ...env },
  });
  const viewport = { width: 1440, height: 900 };
  const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
  after(async () => {
    await context.close();
    server.kill();
    fs.rmSync(scratch, { recursive: true, force: true });
  });
  const [address] = await once(createInterface(server.stdout), "line");
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith("data:") && !url.includes(new URL(address).host))
      faults.push(`loads ${url}`);
  });
  await page.goto(address);
  await settled(page);
  return { page, files: filesOf(folder, scratch), scratch, faults, stop: () => server.kill() };
}

/** Waits until all that the user has done is saved, and the editor shows it. */
export const settled = (page) =>
  page.waitForFunction(() => {
    const { saving, revision } = document.body.dataset;
    const editor = document.querySelector("#editor[open] #editor-card");
    return saving === "0" && (!editor || editor.dataset.revision === revision);
  });

/** Does something that changes the deck, and waits until the page shows it. */
export async function changed(page, action) {
  const before = await page.evaluate(() => document.body.dataset.revision);
  await action();
  await page.waitForFunction((before) => document.body.dataset.revision !== before, before);
  await settled(page);
}

export const finished = (page) =>
  page.locator('#card-grid[aria-busy="false"]').waitFor({ state: "attached", timeout: 120_000 });
