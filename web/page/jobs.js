// Spreading a session's jobs over the device's cores.

import { withModels } from "./models.js";
import { WorkerClient, compiled } from "./workers.js";

/** @typedef {import("./workers.js").Output} Output */
/**
 * @typedef {object} Job
 * @property {string} kind `card`, `picture` or `model`
 * @property {Uint8Array} bytes
 * @property {(AbortSignal | undefined)[]} askers
 * @property {(result: Promise<Output[]> | Output[]) => void} settle
 */

const CORES = Math.min(navigator.hardwareConcurrency || 2, 8);
/** A photo takes about 150 MB while it is decoded. */
const MOST_FOR_PICTURES = 4;
/** A module's memory never shrinks, so a worker that has had pictures ends when it has been idle so long. */
const IDLE_MS = 5000;

/** The first is the only one for the models. */
const seats = Array.from({ length: CORES }, () => ({
  worker: /** @type {WorkerClient | undefined} */ (undefined),
  isBusy: false,
  hadPictures: false,
  timer: 0,
}));
/** @type {Job[]} */
const queue = [];
/** By their names. @type {Map<string, { job: Job, done: Promise<void> }>} */
const underWay = new Map();
/** Since the last time that there were none to do. */
export const tally = { done: 0, total: 0 };

/**
 * Runs a job, unless the same one is under way, and hands its result to `finish`. One that nobody
 * waits for any more is dropped.
 * @param {Output} output
 * @param {(result: Uint8Array) => Promise<unknown>} finish
 * @param {AbortSignal} [signal]
 */
export function runJob({ name, bytes }, finish, signal) {
  const known = underWay.get(name);
  if (known) {
    known.job.askers.push(signal);
    return known.done;
  }
  if (underWay.size === 0) Object.assign(tally, { done: 0, total: 0 });
  tally.total += 1;
  /** @type {Job} */
  const job = { kind: name.split(":")[0], bytes, askers: [signal], settle() {} };
  /** @type {Promise<Output[]>} */
  const result = new Promise((resolve) => (job.settle = resolve));
  const done = result
    .then(async ([output]) => void (output && (await finish(output.bytes))))
    .finally(() => {
      underWay.delete(name);
      tally.done += 1;
    });
  underWay.set(name, { job, done });
  queue.push(job);
  deal();
  return done;
}

/** @type {(job: Job, seat: number) => boolean} */
const suits = ({ kind }, seat) =>
  kind === "card" || seat < (kind === "model" ? 1 : MOST_FOR_PICTURES);

function deal() {
  for (const [number, seat] of seats.entries()) {
    const at = seat.isBusy ? -1 : queue.findIndex((job) => suits(job, number));
    if (at >= 0) void occupy(seat, queue.splice(at, 1)[0]);
  }
}

/** @type {(seat: (typeof seats)[0], job: Job) => Promise<void>} */
async function occupy(seat, job) {
  seat.isBusy = true;
  clearTimeout(seat.timer);
  if (!seat.worker || seat.worker.isBroken) seat.worker = new WorkerClient("job-worker.js");
  seat.hadPictures ||= job.kind !== "card";
  const result = job.askers.every((asker) => asker?.aborted)
    ? Promise.resolve([])
    : send(seat.worker, job);
  job.settle(result);
  await result.catch(() => {});
  seat.isBusy = false;
  if (seat.hadPictures) {
    seat.timer = setTimeout(() => {
      seat.worker?.stop();
      seat.hadPictures = false;
    }, IDLE_MS);
  }
  deal();
}

/** @type {(worker: WorkerClient, job: Job) => Promise<Output[]>} */
async function send(worker, { kind, bytes }) {
  const message = {
    kind,
    job: bytes,
    module: await compiled(kind === "card" ? "cards" : "pictures"),
  };
  return kind === "model"
    ? withModels((more) => worker.ask({ ...message, ...more }))
    : worker.ask(message);
}

/** Starts the workers ahead of the first cards. */
export function warmUp() {
  compiled("cards").catch(() => {});
  for (const seat of seats) seat.worker ??= new WorkerClient("job-worker.js");
}
