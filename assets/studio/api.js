// Making calls to the session. `protocol.d.ts` has their types, and those of the replies.

import { Refusal, problem } from "./refusal.js";
import { t } from "./text.js";
import { send } from "./transport.js";

/** @import { Call, JsonReply } from "./protocol.js" */

const LARGEST_FILE = 256e6;

/** @type {typeof send} */
async function call(call, bytes, signal) {
  if (bytes) await checkFile(bytes);
  const response = await send(call, bytes, signal).catch((error) => {
    if (signal?.aborted) throw error;
    throw new Refusal([problem(t("stopped"), t("stopped-hint"))], true);
  });
  if (response.ok) return response;
  if (response.headers.get("content-type") === "application/json") {
    throw new Refusal((await response.json()).problems);
  }
  const isForbidden = response.status === 403;
  throw new Refusal([problem(t(isForbidden ? "forbidden" : "failed"))], isForbidden);
}

/**
 * A request with such a file would break off, and the browser would not say why.
 * @param {Blob} file
 */
async function checkFile(file) {
  if (file.size > LARGEST_FILE) throw new Refusal([problem(t("import-too-large"))]);
  try {
    await (file.size ? file.slice(0, 1) : file).arrayBuffer();
  } catch {
    throw new Refusal([problem(t("import-unreadable"))]);
  }
}

/**
 * @template {JsonReply["call"]} Name
 * @param {Call & { call: Name }} request
 * @param {Blob} [bytes] The file that it carries.
 * @returns {Promise<Extract<JsonReply, { call: Name }>["reply"]>}
 */
export const json = async (request, bytes) => (await call(request, bytes)).json();

/** @type {(request: Call, signal?: AbortSignal) => Promise<string>} */
export const svg = async (request, signal) => (await call(request, undefined, signal)).text();

/** @type {(request: Call) => Promise<Blob>} */
export const file = async (request) => (await call(request)).blob();

/** Deletes the imported files that no change has taken. */
export const discard = () => json({ call: "discard" });
