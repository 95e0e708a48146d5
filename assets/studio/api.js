// The session's calls, and the shapes of their answers.

import { t } from "./text.js";
import { send } from "./transport.js";

/**
 * @typedef {object} Problem
 * @property {string} message
 * @property {string[]} hints
 * @property {string[]} symbols The names of those that it concerns.
 * @property {string | null} [file]
 * @property {number | null} [line]
 * @property {string} [kind] A `roundel::Kind`.
 * @property {Action | null} [cure] What would end it.
 */
/** @typedef {string | number | boolean | unknown[] | null} Value */
/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {string | null} picture
 * @property {Value} value Lengths are in mm.
 * @property {string} control What kind of field suits it.
 * @property {string[]} choices
 * @property {[number, number] | null} range
 * @property {boolean} optional Whether it may have no value.
 * @property {boolean} chosen Whether the user has set it.
 * @property {string} help In English.
 */
/**
 * A symbol.
 * @typedef {object} Item
 * @property {string} id
 * @property {string} name
 * @property {string | null} picture It changes whenever the file does. Words have none.
 * @property {string[] | null} texts Its forms, if they are all words or emoji.
 * @property {string | null} group The id of the photo that it is one face of.
 * @property {boolean} excluded
 * @property {boolean} required
 * @property {boolean} used
 * @property {boolean} removable
 * @property {boolean} filler Whether it is an emoji that fills up the deck.
 * @property {boolean} doubtful Whether its cut-out is a guess.
 */
/**
 * @typedef {object} Deck
 * @property {{ edited: boolean, locked: boolean, half: number }[]} cards
 * @property {number} extras
 * @property {number} backs
 * @property {number} sheetPages
 * @property {number} perCard
 * @property {number} compared How many cards a player compares at once.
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
 * @property {{ more: number, cards: number, perCard: number } | null} next The next complete deck.
 * @property {Problem[]} errors
 * @property {Problem[]} warnings
 * @property {Action | null} undo What an undo would take back.
 * @property {Action | null} redo
 */
/** @typedef {{ do: string } & Record<string, unknown>} Action */
/** @typedef {{ state?: State, wouldLose?: number, refused?: Problem[] }} Changed */
/** @typedef {{ x: number, y: number, size: number, angle: number }} Placement */
/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number]} Edges Left, top, right and bottom, in shares. */
/**
 * A symbol on a card. Its outline is in units of its size, and a word has a hull too.
 * @typedef {Placement & { id: string, name: string, outline: Point[][], hull: Point[] | null }} Placed
 */
/** @typedef {{ svg: string, symbols: Placed[] }} Card */
/** @typedef {"draft" | "card" | "back" | "sheet"} PageKind */
/** @typedef {"home" | "shop"} Target */
/**
 * What became of one file that was brought.
 * @typedef {object} Arrival
 * @property {string} name
 * @property {"stored" | "renamed" | "repeated" | "refused" | "list"} outcome
 * @property {string} [path]
 * @property {string} [base64] A list's content.
 * @property {Problem[]} [problems]
 */
/** @typedef {{ columns: string[], header: boolean | null, keep_numbers: boolean }} ListOptions */
/**
 * @typedef {object} List
 * @property {{ number: number, name: string }[]} columns
 * @property {number[]} used
 * @property {boolean} header
 * @property {string[][]} rows
 * @property {{ entry: string, name: string, base64: string }[]} pictures Those within a workbook.
 * @property {string | null} encoding The one that was guessed, for a file that is not Unicode.
 * @property {Problem[]} problems
 */
/**
 * @typedef {object} Order
 * @property {{ shape: string, size: Point }} card
 * @property {{ name: string, size: Point }} paper
 * @property {string} duplex
 * @property {number} sheets
 * @property {number} pages
 * @property {string} stem How the names of its downloads start.
 * @property {string[]} files
 * @property {string | null} folder Where to unzip them, if the deck has a folder on this computer.
 * @property {boolean} isHosted Whether the pictures for playing online have an address.
 */
/** @typedef {{ kind: "disc" | "subject" | "other", region: Edges, isDrawn: boolean }} Cutout */

const LARGEST_FILE = 256e6;

export class Refusal extends Error {
  /**
   * @param {Problem[]} problems
   * @param {boolean} lost Whether the session is out of reach.
   */
  constructor(problems, lost = false) {
    super(problems[0]?.message);
    this.problems = problems;
    this.lost = lost;
  }
}

/** @type {(message: string, ...hints: string[]) => Problem} */
export const problem = (message, ...hints) => ({ message, hints, symbols: [] });

/** @type {(error: unknown) => Problem[]} */
export const problemsOf = (error) =>
  error instanceof Refusal ? error.problems : [problem(String(error))];

/** @type {typeof send} */
async function call(call, bytes, signal) {
  if (bytes) await checkFile(bytes);
  const response = await send(call, bytes, signal).catch((error) => {
    if (signal?.aborted) throw error;
    throw new Refusal([problem(t("stopped"), t("stopped.hint"))], true);
  });
  if (response.ok) return response;
  if (response.headers.get("content-type") === "application/json") {
    throw new Refusal((await response.json()).problems);
  }
  throw new Refusal([problem(await response.text())], response.status === 403);
}

/**
 * A request with such a file would break off, and the browser would not say why.
 * @param {Blob} file
 */
async function checkFile(file) {
  if (file.size > LARGEST_FILE) throw new Refusal([problem(t("bring.too-large"))]);
  try {
    await (file.size ? file.slice(0, 1) : file).arrayBuffer();
  } catch {
    throw new Refusal([problem(t("bring.unreadable"))]);
  }
}

/** @type {(...parts: Parameters<typeof send>) => Promise<any>} */
const json = async (...parts) => (await call(...parts)).json();
/** @type {(request: Parameters<typeof send>[0], signal?: AbortSignal) => Promise<string>} */
const svg = async (request, signal) => (await call(request, undefined, signal)).text();
/** @type {(request: Parameters<typeof send>[0]) => Promise<Blob>} */
const blob = async (request) => (await call(request)).blob();

/** @type {() => Promise<State>} */
export const state = () => json({ call: "state" });

/** @type {(action: Action, revision: number, confirmed: boolean) => Promise<Changed>} */
export const change = (action, revision, confirmed) =>
  json({ call: "change", ...action, revision, confirmed });

/** @type {(region: string) => Promise<void>} */
export const region = (region) => json({ call: "region", region });

/** @type {() => Promise<void>} */
export const allowModels = () => json({ call: "models" });

/** @type {(name: string, file: Blob) => Promise<Arrival[]>} */
export const bring = (name, file) => json({ call: "bring", name }, file);

/** @type {(file: File) => Promise<string>} */
export const attach = (file) => json({ call: "attach", name: file.name }, file);

/** @type {() => Promise<void>} */
export const discard = () => json({ call: "discard" });

/** @type {(name: string, file: Blob, options: ListOptions) => Promise<List>} */
export const list = (name, file, options) => json({ call: "list", name, ...options }, file);

/** @type {(name: string) => Promise<{ emoji: string, label: string, svg: string }[]>} */
export const emoji = (name) => json({ call: "emoji", name });

/** @type {(revision: number, kind: PageKind, number: number, signal?: AbortSignal) => Promise<string>} */
export const page = (revision, kind, number, signal) =>
  svg({ call: "page", revision, kind, number }, signal);

/** @type {(revision: number, number: number) => Promise<Card>} */
export const card = (revision, number) => json({ call: "card", revision, number });

/** @type {(revision: number, number: number) => Promise<Placement[]>} */
export const placements = (revision, number) => json({ call: "placements", revision, number });

/** @type {(revision: number, id: string, whole: boolean, signal?: AbortSignal) => Promise<string>} */
export const symbol = (revision, id, whole, signal) =>
  svg({ call: "symbol", revision, id, whole }, signal);

/** @type {(revision: number) => Promise<Record<string, number>>} */
export const smallest = (revision) => json({ call: "smallest", revision });

/** @type {(revision: number, id: string) => Promise<Cutout>} */
export const cutout = (revision, id) => json({ call: "cutout", revision, id });

/** @type {(revision: number, target: Target) => Promise<Order>} */
export const order = (revision, target) => json({ call: "order", revision, target });

/** @type {(revision: number, target: Target, number: number, signal: AbortSignal) => Promise<string>} */
export const sheet = (revision, target, number, signal) =>
  svg({ call: "sheet", revision, target, number }, signal);

/** @type {(revision: number, target: Target, name: string) => Promise<Blob>} */
export const file = (revision, target, name) => blob({ call: "file", revision, target, name });

/** @type {(revision: number, target: Target, start: string) => Promise<Blob>} */
export const zip = (revision, target, start) => blob({ call: "zip", revision, target, start });

/** @type {(revision: number) => Promise<Blob>} */
export const calibration = (revision) => blob({ call: "calibration", revision });

/** @type {(revision: number, name: string) => Promise<string>} */
export const theme = (revision, name) => svg({ call: "theme", revision, name });

/** @type {() => Promise<{ pictures: number, leftOut: number, bytes: number }>} */
export const contents = () => json({ call: "contents" });

/** @type {() => Promise<Blob>} */
export const save = () => blob({ call: "save" });
