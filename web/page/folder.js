// One deck's files, as its session sees them. They stay on the disk until they are read.

import { bytesOf } from "./module.js";
import { findDeck, readFiles, stamped, writeDeck } from "./storage.js";

/**
 * Where `src/session/import/staging.rs` has a drop wait, with each name after two numbers. These
 * files are never stored, so no other tab sees them, and they go with this one.
 */
const INCOMING = /^\/deck\/\.roundel\/incoming\/\d+-\d+-/;

export class Folder {
  /** By their paths. @type {Map<string, import("./storage.js").StoredFile>} */
  #files = new Map();
  /** What is not saved yet. @type {Map<string, import("./storage.js").StoredFile | undefined>} */
  #changes = new Map();
  /** The stamps of the files that the session has trapped on. @type {Set<number>} */
  #fatal = new Set();
  #version = 0;
  title = "";
  /** @type {string | undefined} */
  lastRead;

  /** @param {string | null} id without one, nothing is stored */
  constructor(id) {
    this.id = id;
  }

  /** Takes up what another tab has saved. */
  async refresh() {
    if (!this.id) return;
    const deck = await findDeck(this.id);
    if ((deck?.version ?? 0) === this.#version && this.#changes.size === 0) return;
    const incoming = [...this.#files].filter(([path]) => INCOMING.test(path));
    this.#files = new Map([...(await readFiles(this.id)), ...incoming]);
    this.#changes.clear();
    this.#version = deck?.version ?? 0;
    this.title = deck?.title ?? "";
  }

  /** If it fails, the next refresh forgets the changes. */
  async save() {
    if (!this.id || this.#changes.size === 0) return;
    const version = this.#version + 1;
    await writeDeck(
      { id: this.id, title: this.title, changed: Date.now(), version },
      this.#changes,
    );
    this.#changes.clear();
    this.#version = version;
  }

  /** Makes the picture that was read last unreadable, so that the session can name it and go on. */
  blameLastRead() {
    const file = this.#files.get(this.lastRead ?? "");
    if (file) this.#fatal.add(file.stamp);
    return Boolean(file);
  }

  /** The name of the picture that was read last, if it belongs to a drop. */
  lastReadOfDrop() {
    return INCOMING.test(this.lastRead ?? "") ? this.lastRead?.replace(INCOMING, "") : undefined;
  }

  /** For a session that has trapped, and so knows nothing of its drop any more. */
  forgetDrop() {
    for (const path of this.#files.keys()) if (INCOMING.test(path)) this.#files.delete(path);
  }

  /** @param {string} folder */
  #namesIn(folder) {
    const start = folder.endsWith("/") ? folder : `${folder}/`;
    const inside = [...this.#files.keys()].filter((path) => path.startsWith(start));
    return [...new Set(inside.map((path) => path.slice(start.length).split("/")[0]))];
  }

  /** @type {(path: string, file: import("./storage.js").StoredFile | undefined) => string} */
  #put(path, file) {
    if (file) this.#files.set(path, file);
    else this.#files.delete(path);
    if (!INCOMING.test(path)) this.#changes.set(path, file);
    return "";
  }

  /** What `web/src/files.rs` asks for. A name is the same whether its accents are composed or not. @type {import("./module.js").Services} */
  services = {
    entry: (path) => {
      const file = this.#files.get(path.normalize());
      if (file) return JSON.stringify([file.blob.size, file.stamp]);
      return this.#namesIn(path.normalize()).length > 0 ? "null" : undefined;
    },
    read: (path, limit) => {
      const file = this.#files.get(path.normalize());
      if (!file || this.#fatal.has(file.stamp)) return undefined;
      if (/\.svgz?$/i.test(path)) this.lastRead = path.normalize();
      const most = Number(new DataView(limit.buffer, limit.byteOffset).getBigUint64(0, true));
      return bytesOf(file.blob.slice(0, Math.min(most, file.blob.size)));
    },
    list: (path) => JSON.stringify(this.#namesIn(path.normalize())),
    write: (path, bytes) => this.#put(path.normalize(), stamped(new Blob([bytes]))),
    remove: (path) =>
      this.#files.has(path.normalize()) ? this.#put(path.normalize(), undefined) : undefined,
  };
}
