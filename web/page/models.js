// The models for subject cut-outs: fetched from the hub once the user has agreed, and then kept.

import { fetchResuming } from "./download.js";
import { t } from "./text.js";

/** @typedef {{ name: string, url: string, size: number, sha256: string }} ModelFile */

const CACHE = "roundel-models";
/** It is set while the models run. A phone that lacks the memory ends the page, and leaves it set. */
const RUNNING = "roundel-models-running";

/** @type {Promise<ModelFile[]>} */
let files = Promise.resolve([]);
let hasAgreed = false;
/** One attempt serves all photos, until the user agrees again. @type {Promise<Record<string, Blob>> | undefined} */
let attempt;
export const fetched = { bytes: 0 };

/** Where storage is refused, the mark is done without. @param {(storage: Storage) => unknown} use */
function marked(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const gigabytes = "deviceMemory" in navigator ? Number(navigator.deviceMemory) : Infinity;
const lacksMemory = gigabytes < 2 || Boolean(marked((storage) => storage.getItem(RUNNING)));
addEventListener("pagehide", () => lacksMemory || marked((storage) => storage.removeItem(RUNNING)));

/** @param {Promise<ModelFile[]>} described */
export function describe(described) {
  files = described;
}

export function agree() {
  hasAgreed = true;
  attempt = undefined;
}

/** @param {ModelFile} file */
async function kept(file) {
  return globalThis.caches?.match(file.url, { cacheName: CACHE }).catch(() => undefined);
}

/** Whether a subject cut-out would start no download. */
export async function areAtHand() {
  return lacksMemory || (await Promise.all((await files).map(kept))).every(Boolean);
}

/**
 * Runs `work` with the models, or with the reason why there are none. With neither, the device lacks
 * the memory.
 * @template T
 * @param {(given: { models?: Record<string, Blob>, whyNoModels?: string }) => Promise<T>} work
 */
export async function withModels(work) {
  if (lacksMemory) return work({});
  attempt ??= getAll();
  const given = await attempt.then(
    (models) => ({ models }),
    (error) => ({ whyNoModels: t(`models-${error.cause ?? "unreachable"}`) }),
  );
  marked((storage) => storage.setItem(RUNNING, "yes"));
  return work(given).finally(() => marked((storage) => storage.removeItem(RUNNING)));
}

async function getAll() {
  const all = await files;
  fetched.bytes = 0;
  /** @type {Record<string, Blob>} */
  const models = {};
  for (const file of all)
    models[file.name] = (await (await kept(file))?.blob()) ?? (await download(file));
  return models;
}

/** It is checked before it is kept, so a failure leaves nothing behind. @param {ModelFile} file */
async function download(file) {
  if (!hasAgreed) throw new Error("the user has not agreed", { cause: "unasked" });
  const before = fetched.bytes;
  const blob = await fetchResuming(file, (bytes) => (fetched.bytes = before + bytes));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== file.sha256)
    throw new Error(`${file.name} was altered on its way here`, { cause: "altered" });
  // If there is no room to keep it, it serves for this visit.
  await globalThis.caches
    ?.open(CACHE)
    .then((cache) => cache.put(file.url, new Response(blob)))
    .catch(() => {});
  return blob;
}
