// All of the page's talk with the server.

/** @typedef {{ message: string, file?: string | null, line?: number | null, hints: string[], symbols: string[] }} Problem */
/** @typedef {string | number | boolean | (string | number)[] | null} Value */
/** @typedef {{ key: string, picture: string | null, value: Value, kind: string, choices: string[], help: string }} Setting */
/**
 * `picture` changes whenever the symbol's file does. Words have none.
 * @typedef {{ id: string, name: string, picture: string | null, excluded: boolean, used: boolean }} Item
 */
/**
 * @typedef {object} Deck
 * @property {{ edited: boolean, locked: boolean }[]} cards
 * @property {number} extras
 * @property {number} backs
 * @property {number} sheetPages
 * @property {number} perCard
 * @property {string[]} explanation
 * @property {number} staleEdits
 */
/**
 * @typedef {object} State
 * @property {number} revision
 * @property {string} folder
 * @property {boolean} bundled
 * @property {Setting[]} settings
 * @property {Item[]} symbols
 * @property {Deck | null} deck
 * @property {Problem[]} errors
 * @property {Problem[]} warnings
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 */
/** @typedef {{ name: string, x: number, y: number, size: number, angle: number }} Placement */
/** @typedef {{ do: string } & Record<string, unknown>} Action */
/** @typedef {(action: Action) => Promise<boolean>} Act Does something to the deck, and says whether it was done. */
/** @typedef {"draft" | "card" | "back" | "sheet"} PageKind */

const token = new URLSearchParams(location.search).get("token") ?? "";

export class Refusal extends Error {
  /**
   * @param {Problem[]} problems
   * @param {boolean} lost whether the server is out of reach
   */
  constructor(problems, lost = false) {
    super(problems[0]?.message);
    this.problems = problems;
    this.lost = lost;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} options
 */
async function call(path, options = {}) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const response = await fetch(`/api/${path}`, { ...options, headers }).catch((error) => {
    if (options.signal?.aborted) throw error;
    const hints = ["Everything up to now is saved. Run roundel studio again, and open the address that it prints."];
    throw new Refusal([{ message: "The studio has stopped.", hints, symbols: [] }], true);
  });
  if (response.ok) return response;
  if (response.headers.get("content-type") === "application/json") throw new Refusal((await response.json()).problems);
  throw new Refusal([{ message: await response.text(), hints: [], symbols: [] }], response.status === 403);
}

/** @returns {Promise<State>} */
export const state = async () => (await call("state")).json();

/** @type {(action: Action, revision: number, confirmed: boolean) => Promise<{ state?: State, wouldLose?: number }>} */
export const change = async (action, revision, confirmed) =>
  (await call("change", { method: "POST", body: JSON.stringify({ ...action, revision, confirmed }) })).json();

/**
 * Stores a picture in the deck's folder, and gives its path there.
 * @type {(file: File, forBack: boolean) => Promise<string>}
 */
export const upload = async (file, forBack) => {
  // The server would hang up in the middle of it, and the browser would not say why.
  if (file.size > 256e6) {
    const message = "this file is larger than the 256 MB that a picture may be";
    throw new Refusal([{ message, file: file.name, hints: ["save a smaller copy"], symbols: [] }]);
  }
  return (
    await call(`upload?name=${encodeURIComponent(file.name)}&whole=${forBack}`, { method: "POST", body: file })
  ).json();
};

/** @type {(revision: number, kind: PageKind, number: number, signal?: AbortSignal) => Promise<string>} */
export const page = async (revision, kind, number, signal) =>
  (await call(`${revision}/page/${kind}/${number}`, { signal })).text();

/** @type {(revision: number, card: number) => Promise<Placement[]>} */
export const placements = async (revision, card) => (await call(`${revision}/placements/${card}`)).json();

/** @type {(revision: number, id: string, whole: boolean, signal?: AbortSignal) => Promise<string>} */
export const symbol = async (revision, id, whole, signal) =>
  (await call(`${revision}/symbol?name=${encodeURIComponent(id)}&whole=${whole}`, { signal })).text();

/** @type {(word: string) => Promise<{ emoji: string, label: string, svg: string }[]>} */
export const emoji = async (word) => (await call(`emoji?name=${encodeURIComponent(word)}`)).json();

/**
 * How to print the sheets, in words.
 * @type {(revision: number, target: string) => Promise<string>}
 */
export const printing = async (revision, target) => (await call(`${revision}/print/${target}`)).json();

/** @type {(revision: number, target: string, name: string, signal: AbortSignal) => Promise<Blob>} */
export const file = async (revision, target, name, signal) =>
  (await call(`${revision}/print/${target}/${name}`, { signal })).blob();
