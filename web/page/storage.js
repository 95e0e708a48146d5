// Decks in the browser's database. Each change is one transaction, so a crash leaves it whole or not at all.

/**
 * @typedef {object} Deck
 * @property {string} id
 * @property {string} title
 * @property {number} changed in milliseconds since 1970
 * @property {number} version counts its changes, so that a tab sees those of another
 */
/** @typedef {{ blob: Blob, stamp: number }} StoredFile */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("roundel", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("decks", { keyPath: "id" });
    // By the deck's id and the file's path.
    request.result.createObjectStore("files");
  };
  return answerTo(request);
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  opened ??= open();
  const transaction = (await opened).transaction(["decks", "files"], mode);
  return {
    transaction,
    decks: transaction.objectStore("decks"),
    files: transaction.objectStore("files"),
  };
}

/** @type {(transaction: IDBTransaction) => Promise<unknown>} */
const committed = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/** An array sorts after any text. @param {string} id */
const filesOf = (id) => IDBKeyRange.bound([id], [id, []]);

/** The latest first. @returns {Promise<Deck[]>} */
export async function allDecks() {
  const all = await answerTo((await begin("readonly")).decks.getAll());
  return all.sort((a, b) => b.changed - a.changed);
}

/** @type {(id: string) => Promise<Deck | undefined>} */
export const findDeck = async (id) => answerTo((await begin("readonly")).decks.get(id));

/** @type {(id: string) => Promise<Map<string, StoredFile>>} */
export async function readFiles(id) {
  const { files } = await begin("readonly");
  const [keys, values] = await Promise.all([
    answerTo(files.getAllKeys(filesOf(id))),
    answerTo(files.getAll(filesOf(id))),
  ]);
  return new Map(keys.map((key, n) => [/** @type {string[]} */ (key)[1], values[n]]));
}

/** @type {(deck: Deck, changes: Map<string, StoredFile | undefined>) => Promise<unknown>} */
export async function writeDeck(deck, changes) {
  const { transaction, decks, files } = await begin("readwrite");
  decks.put(deck);
  for (const [path, file] of changes) {
    if (file) files.put(file, [deck.id, path]);
    else files.delete([deck.id, path]);
  }
  return committed(transaction);
}

/** @param {string} id */
export async function deleteDeck(id) {
  const { transaction, decks, files } = await begin("readwrite");
  decks.delete(id);
  files.delete(filesOf(id));
  return committed(transaction);
}

/** @type {(blob: Blob) => StoredFile} */
export const stamped = (blob) => ({ blob, stamp: Math.floor(Math.random() * 2 ** 48) });

/** Two tabs take turns at a deck. @type {<T>(id: string, work: () => Promise<T>) => Promise<T>} */
export const inTurn = async (id, work) =>
  navigator.locks ? navigator.locks.request(`roundel:${id}`, work) : work();
