// A worker that lays out cards and decodes pictures.

import { Unreachable, bytesOf, instantiate, serve } from "./module.js";

/**
 * @typedef {object} Message
 * @property {string} kind `card`, `picture` or `model`
 * @property {WebAssembly.Module} module
 * @property {import("./module.js").Bytes} job
 * @property {Record<string, Blob>} [models] by their names
 * @property {string} [whyNoModels] without it and without them, the device lacks the memory
 */

/** Thrown out of a module that needs the browser to decode a picture, which takes a wait. */
class Undecoded extends Error {
  /** @param {Blob} file */
  constructor(file) {
    super();
    this.file = file;
  }
}

/** By whether they are for cards. @type {Map<boolean, Awaited<ReturnType<typeof instantiate>>>} */
const instances = new Map();
/** @type {Message & { decoded?: Blob | null }} */
let current;

/** @type {import("./module.js").Services} */
const services = {
  model: (name) => current.models && bytesOf(current.models[name]),
  "why no model": () => current.whyNoModels,
  decode(_, file) {
    if (current.decoded === undefined) throw new Undecoded(new Blob([file]));
    return current.decoded ? bytesOf(current.decoded) : undefined;
  },
};

/** @param {Blob} file */
async function asPng(file) {
  const bitmap = await createImageBitmap(file);
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas.convertToBlob();
}

/** @param {string} name */
async function attempt(name) {
  const isCard = current.kind === "card";
  const run = instances.get(isCard) ?? (await instantiate(current.module, services));
  // A trap leaves an instance in any state, so only one that has come through is kept.
  instances.delete(isCard);
  const outputs = run(name, { job: current.job });
  instances.set(isCard, run);
  return outputs;
}

/** @returns {Promise<import("./module.js").Output[]>} */
async function work() {
  try {
    return await attempt("run_job");
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    if (error instanceof Undecoded) current.decoded = await asPng(error.file).catch(() => null);
    // Most likely the models did not fit. Without them, the photo becomes a disc.
    else if (current.models) current.models = undefined;
    else return attempt("give_up_job");
    return work();
  }
}

serve((message) => {
  current = message;
  return work();
});
