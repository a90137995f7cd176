// The links and saved games of every release still open.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";

import { PAGE, labelled, pageTest, press, sees, shows } from "./browser.mjs";

const COMPAT = new URL("../../compat/", import.meta.url);

async function isOn(page, { title, grid, marks }) {
  await shows(page, grid);
  await sees(page, "h1", title);
  for (const { row, column, digits } of marks) await labelled(page, `Row ${row}, column ${column}: empty, marks ${digits.join(" ")}`);
}

const releases = readdirSync(COMPAT).filter((name) => name.startsWith("v"));
assert.ok(releases.length > 0);

for (const release of releases) {
  const { links, saved } = JSON.parse(readFileSync(new URL(`${release}/stored/games.json`, COMPAT), "utf8"));

  pageTest(`the links of ${release} open`, async (page) => {
    for (const { fragment, position } of links) {
      await page.goto(PAGE + fragment);
      await isOn(page, position);
    }
  });

  pageTest(`a saved game of ${release} opens, with its history`, async (page) => {
    await isOn(page, saved.position);
    await press(page, "Redo");
    await isOn(page, saved.afterRedo);
  }, { prepare: (page) => page.addInitScript((storage) => Object.assign(localStorage, storage), saved.storage) });
}
