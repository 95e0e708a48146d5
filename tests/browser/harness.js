// Starts the real binary on a new folder, and opens its page in the Chromium on PATH.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const binary =
  process.env.ROUNDEL ?? join(import.meta.dirname, "../../target/debug/roundel");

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

/** `after` registers what is to be done when the test ends. */
export async function studio(browser, after, { folder, ...options } = {}) {
  const scratch = mkdtempSync(join(tmpdir(), "roundel-"));
  folder ??= join(scratch, "deck");
  const server = spawn(binary, ["studio", folder, "--no-open", "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
  after(async () => {
    await context.close();
    server.kill();
    rmSync(scratch, { recursive: true, force: true });
  });
  const [address] = await once(createInterface(server.stdout), "line");
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith("data:") && !url.includes(new URL(address).host))
      faults.push(`loads ${url}`);
  });
  await page.goto(address);
  return { page, folder, scratch, server, faults };
}

/** Does something that changes the deck, and waits until the page shows it. */
export async function changed(page, action) {
  const [response] = await Promise.all([page.waitForResponse(/api\/change/), action()]);
  const { state } = await response.json();
  if (!state) throw new Error(`the change was not made: ${await response.text()}`);
  if (state.deck)
    await page
      .locator(`#card-grid [data-revision="${state.revision}"]`)
      .first()
      .waitFor({ state: "attached" });
  if (await page.locator("#editor[open]").count())
    await page.locator(`#editor-card[data-revision="${state.revision}"]`).waitFor();
  return state;
}

export const finished = (page) =>
  page.locator('#card-grid[aria-busy="false"]').waitFor({ state: "attached", timeout: 120_000 });
