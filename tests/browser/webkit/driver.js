// WebKitGTK, which is Safari's engine, through WebDriver. It needs a display, as from `xvfb-run`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../host.js";

/** Calls `ask` until it gives something, for two minutes at most. */
async function until(ask, what) {
  for (const end = Date.now() + 120_000; Date.now() < end; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}`);
}

/** Starts a browser that keeps its files in `scratch`. `after` registers how to end it. */
export async function launchWebKit(scratch, after) {
  const { origin, stop } = await listen(() => {});
  stop();
  const driver = spawn("WebKitWebDriver", [`--port=${new URL(origin).port}`], {
    stdio: "ignore",
    env: {
      ...process.env,
      XDG_CACHE_HOME: join(scratch, "cache"),
      XDG_DATA_HOME: join(scratch, "data"),
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  await once(driver, "spawn");
  let session;
  after(async () => {
    if (session) await fetch(origin + session, { method: "DELETE" }).catch(() => {});
    driver.kill();
  });

  async function post(path, body) {
    const response = await fetch(origin + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => fetch(`${origin}/status`).catch(() => {}), "WebKitWebDriver");
  session = `/session/${(await post("/session", { capabilities: {} })).sessionId}`;

  /** Runs a function in the page, with arguments that JSON can carry. */
  const evaluate = (action, ...args) =>
    post(`${session}/execute/sync`, { script: `return (${action})(...arguments)`, args });
  return {
    goto: (url) => post(`${session}/url`, { url }),
    evaluate,
    waitFor: (condition, ...args) => until(() => evaluate(condition, ...args), condition),
  };
}
