// The worker that holds the session. What a call writes is saved before it is answered.

import { Folder } from "./folder.js";
import { Unreachable, bytesOf, instantiate, serve } from "./module.js";
import { inTurn } from "./storage.js";

/**
 * @typedef {object} Message
 * @property {WebAssembly.Module} module
 * @property {string | null} deck
 * @property {string} name of the export to run
 * @property {Record<string, string | Blob | import("./module.js").Bytes>} inputs
 */

/** These read no file of the deck. */
const WITHOUT_FILES = ["finish", "open_zip", "model_files"];

/** @type {Folder} */
let folder;
/** @type {Awaited<ReturnType<typeof instantiate>> | undefined} */
let instance;

/** @param {Message} message */
async function attempt({ module, name, inputs }) {
  const run = instance ?? (await instantiate(module, folder.services));
  const given = Object.entries(inputs).map(([key, value]) => [
    key,
    value instanceof Blob ? bytesOf(value) : value,
  ]);
  // A trap leaves an instance in any state, so only one that has come through is kept.
  instance = undefined;
  const outputs = run(name, Object.fromEntries(given));
  instance = run;
  return outputs;
}

/** @type {(message: Message) => Promise<import("./module.js").Output[]>} */
async function withFiles(message) {
  await folder.refresh();
  folder.lastRead = undefined;
  let outputs;
  try {
    outputs = await attempt(message);
  } catch (error) {
    folder.forgetDrop();
    const culprit = error instanceof Unreachable ? undefined : folder.lastReadOfDrop();
    if (culprit) throw new Error(`trapped/${culprit}`, { cause: error });
    if (error instanceof Unreachable || !folder.blameLastRead()) throw error;
    return withFiles(message);
  }
  noteTitle(message, outputs);
  await folder.save().catch(() => Promise.reject(new Error("full")));
  return outputs;
}

/** The list of decks shows each one's title. @type {(message: Message, outputs: import("./module.js").Output[]) => void} */
function noteTitle({ inputs }, [reply]) {
  if (reply?.name !== "json" || JSON.parse(String(inputs.call)).call !== "change") return;
  /** @type {{ key: string, value: string }[] | undefined} */
  const settings = JSON.parse(new TextDecoder().decode(reply.bytes)).state?.settings;
  folder.title = settings?.find(({ key }) => key === "title")?.value ?? folder.title;
}

serve((/** @type {Message} */ message) => {
  folder ??= new Folder(message.deck);
  return WITHOUT_FILES.includes(message.name)
    ? attempt(message)
    : inTurn(message.deck ?? "", () => withFiles(message));
});
