// The page's end of the session's worker, and which deck that works on.

import { allDecks } from "./storage.js";
import { WorkerClient, compiled } from "./workers.js";

// The download starts before anything else is known.
compiled("session").catch(() => {});

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** The address of the page with this deck open. @param {string} id */
export function addressOf(id) {
  const address = new URL(location.href);
  address.searchParams.set("deck", id);
  return address;
}

/** The one in the address, or the latest, or a new one. It is null if the browser stores nothing. */
export const deck = await allDecks().then(
  (decks) => new URLSearchParams(location.search).get("deck") ?? decks[0]?.id ?? newId(),
  () => null,
);
if (deck) history.replaceState(null, "", addressOf(deck));

let worker = new WorkerClient("session-worker.js");

/**
 * Runs an export of `web/src/session.rs`.
 * @param {string} name
 * @param {Record<string, string | Blob | Uint8Array>} inputs
 */
export async function ask(name, inputs = {}) {
  const module = await compiled("session");
  if (worker.isBroken) worker = new WorkerClient("session-worker.js");
  return worker.ask({ module, deck, name, inputs });
}
