// The one way to the session: here, to a worker. It takes the place of the studio's `transport.js`.

import { runJob, tally, warmUp } from "./jobs.js";
import * as models from "./models.js";
import { problem } from "./refusal.js";
import { ask } from "./session.js";
import { language, t } from "./text.js";

/** By the name of the session's output. @type {Record<string, [number, string]>} */
const RESPONSES = {
  json: [200, "application/json"],
  svg: [200, "image/svg+xml"],
  file: [200, "application/octet-stream"],
  refused: [422, "application/json"],
  "not found": [404, "text/plain"],
};
const DAY = 86_400;

warmUp();
const hub = document.querySelector("meta[name=hub]")?.getAttribute("content") ?? "";
const modelFiles = ask("model_files", { hub }).then(([{ bytes }]) => new Response(bytes).json());
models.describe(modelFiles.catch(() => []));

/** @param {import("./workers.js").Output} output */
export function responseTo({ name, bytes }) {
  const [status, type] = RESPONSES[name];
  return new Response(bytes, { status, headers: { "content-type": type } });
}

/** @type {(error: unknown, file?: string | null) => Response} */
export function refusal(error, file = null) {
  const cause = error instanceof Error ? error.message : "";
  const id = ["full", "unreachable"].includes(cause) ? cause : "trapped";
  if (cause.startsWith("trapped/")) file = cause.slice("trapped/".length);
  const problems = [{ ...problem(t(`page-${id}`), t(`page-${id}-hint`)), file }];
  return Response.json({ problems }, { status: 422 });
}

/**
 * Makes one call, and runs the jobs that it needs.
 * @param {import("./protocol.js").Call} call
 * @param {Blob} [bytes] The file that it carries.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export async function send(call, bytes, signal) {
  if (call.call === "models") models.agree();
  if (call.call === "change") dispatchEvent(new Event("deckchange"));
  const time = String(Math.floor(Date.now() / 1000 / DAY) * DAY);
  const inputs = { call: JSON.stringify(call), time, language, bytes: bytes ?? "" };
  try {
    for (;;) {
      signal?.throwIfAborted();
      const outputs = await ask("call", inputs);
      if (outputs[0] && outputs[0].name in RESPONSES) return responseTo(outputs[0]);
      await Promise.all(
        outputs.map((job) => runJob(job, (result) => ask("finish", { result }), signal)),
      );
    }
  } catch (error) {
    if (signal?.aborted) throw error;
    return refusal(error, bytes && "name" in call ? call.name : null);
  }
}

export async function progress() {
  const modelSize = (await modelFiles).reduce(
    (/** @type {number} */ sum, /** @type {{ size: number }} */ file) => sum + file.size,
    0,
  );
  return {
    done: tally.done,
    todo: tally.total - tally.done,
    modelBytes: models.fetched.bytes,
    modelSize,
    hasModels: await models.areAtHand(),
  };
}
