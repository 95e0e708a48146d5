// Draws the bundled deck's first cards with the page's own modules. The page shows them at once, while
// those modules are still on their way.

import { instantiate } from "./page/module.js";

/**
 * Gives the first two cards as SVG.
 * @param {Record<string, Buffer<ArrayBuffer>>} modules by their names
 * @param {(name: string) => Buffer<ArrayBuffer> | undefined} data
 */
export async function sampleCards(modules, data) {
  const [session, cards] = await Promise.all(
    [modules.session, modules.cards].map(async (bytes) =>
      instantiate(await WebAssembly.compile(bytes), { data }),
    ),
  );

  /** @param {object} call */
  function answer(call) {
    for (;;) {
      const outputs = session("call", { call: JSON.stringify(call) });
      const { name, bytes } = outputs[0];
      if (name === "json" || name === "svg") return Buffer.from(bytes);
      if (!name.startsWith("card:")) throw new Error(`${name}: ${Buffer.from(bytes)}`);
      for (const job of outputs) {
        session("finish", { result: cards("run_job", { job: job.bytes })[0].bytes });
      }
    }
  }

  const { revision } = JSON.parse(String(answer({ call: "state" })));
  return [0, 1].map((number) => answer({ call: "page", revision, kind: "card", number }));
}
