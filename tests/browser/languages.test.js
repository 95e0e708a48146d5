// The page's labels in each language.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import english from "../../assets/studio/languages/en.js";
import { open } from "./support.js";

const folder = join(import.meta.dirname, "../../assets/studio/languages");
const places = (message) => [...new Set(JSON.stringify(message).match(/\{\w+\}/g))].sort();

for (const name of readdirSync(folder)) {
  test(`${name} has every label, with the same places`, async () => {
    const messages = (await import(join(folder, name))).default;
    assert.deepEqual(Object.keys(messages).sort(), Object.keys(english).sort());
    for (const id in english) assert.deepEqual(places(messages[id]), places(english[id]), id);
  });
}

test("the labels follow the browser, and every setting has one", async (t) => {
  const { page } = await open(t, { locale: "ru-RU" });
  await page.getByRole("button", { name: "Напечатать дома" }).waitFor();
  const keys = await page.locator(".field").evaluateAll((all) => all.map((it) => it.dataset.key));
  assert.ok(keys.length > 60);
  assert.deepEqual(
    keys.filter((key) => !english[`setting.${key}`]),
    [],
  );
});
