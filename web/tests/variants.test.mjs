// Other sizes and rules, in the package and on the page.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as ninefold from "../../target/web/package/index.js";
import { choose, field, labelled, pageTest, paste, press, sees, shows, type } from "./browser.mjs";

const SMALL = ".26...5..........5..5.43.....2..15..";
const at = (page, index) => page.locator(".cell").nth(index);

test("the package takes sizes and rules", () => {
  const jigsaw = ninefold.generate({ size: 6, rules: "jigsaw", seed: 1 });
  assert.match(ninefold.parse(jigsaw).rules.join(), /^jigsaw /);
  assert.ok(ninefold.verify(ninefold.explain(jigsaw)).steps > 20);
  assert.ok(Number.isNaN(ninefold.rate(jigsaw).er));
  assert.equal(ninefold.count(".".repeat(16), { rules: ["diagonal"] }), 48);
  assert.equal(ninefold.solve(ninefold.convert(jigsaw, "fpuzzles")), ninefold.solve(jigsaw));
  assert.throws(() => ninefold.convert(jigsaw, "grid"), ninefold.OptionError);
  assert.ok(ninefold.rules().every(({ example }) => ninefold.count(example) === 1));
});

pageTest("a puzzle with rules is played, checked, saved and shared", async (page) => {
  const { example } = ninefold.rules().find(({ id }) => id === "anti-knight");
  await paste(page, example);
  await shows(page, example.replace(/\s|anti-knight/g, ""));
  await sees(page, ".rules", "knight's move");
  await at(page, 20).click();
  await type(page, "5");
  await labelled(page, "Row 3, column 3: 5, repeated");
  await type(page, "Delete", "h", "h");
  await sees(page, ".panel", "Hint");
  await choose(page, "Share");
  const link = await field(page, "Your position").inputValue();
  assert.match(link, /#v=2&.*rules=anti-knight/);
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await page.reload();
  await sees(page, ".rules", "knight's move");
});

pageTest("a new jigsaw is made, and a small grid is played to its end", async (page) => {
  await press(page, "New");
  await field(page, "Size").selectOption("7");
  await page.getByLabel("Jigsaw").check();
  await press(page, "Make puzzle");
  await sees(page, "h1", "7x7 jigsaw");
  await page.waitForSelector(".overlay path", { state: "attached" });
  await paste(page, SMALL);
  await shows(page, SMALL);
  for (const [index, digit] of [...ninefold.solve(SMALL)].entries()) {
    if (SMALL[index] !== ".") continue;
    await at(page, index).click();
    await type(page, digit);
  }
  await sees(page, ".panel", "Solved in");
});

pageTest("a hexadoku keeps its symbols, is zoomed and panned by touch, and shows a hint's cells", async (page) => {
  const line = ninefold.generate({ size: 16, seed: 1, clues: 150 }).replace(/\w/g, (symbol) => (parseInt(symbol, 36) - 1).toString(16).toUpperCase());
  await paste(page, line);
  await shows(page, line);
  const blank = line.indexOf(".");
  await at(page, blank).click();
  for (const symbol of ["0", "A"]) {
    await type(page, symbol.toLowerCase());
    await shows(page, line.replace(".", symbol));
  }
  await type(page, "Delete");
  const keys = await page.locator(".keypad button").last().boundingBox();
  assert.ok(keys.width >= 36 && keys.y + keys.height <= 553);
  const { width } = await at(page, blank).boundingBox();
  await press(page, "Zoom");
  assert.ok((await at(page, blank).boundingBox()).width > 1.9 * width);

  const frame = await page.locator(".frame").boundingBox();
  const isInFrame = async (index) => {
    const { x, y, width } = await at(page, index).boundingBox();
    return Math.min(x - frame.x, y - frame.y) >= -1 && x + width <= frame.x + frame.width + 1 && y + width <= frame.y + frame.height + 1;
  };
  assert.ok(!(await isInFrame(16 * 12 + 12)));
  const tools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => tools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at45Degrees = (reach) => ({ x: frame.x + reach, y: frame.y + reach });
  await touch("touchStart", at45Degrees(frame.height - 10));
  for (let reach = frame.height - 30; reach > 0; reach -= 20) await touch("touchMove", at45Degrees(reach));
  await touch("touchEnd");
  await page.waitForFunction(() => document.querySelector(".frame").scrollTop > 150);
  assert.ok(await isInFrame(16 * 12 + 12));
  assert.equal(await at(page, blank).getAttribute("aria-selected"), "true");

  // A tap might only stop the board's gliding.
  for (const stage of [1, 2, 3, 4]) {
    await page.locator(".onward").click();
    await sees(page, ".panel h2", `Hint ${stage}`);
  }
  const [, row, column] = /place \w in r(\d+)c(\d+)/.exec(await page.innerText(".panel"));
  assert.ok(await isInFrame(16 * (row - 1) + (column - 1)));
  assert.deepEqual(await page.locator(".figure svg").boundingBox(), await page.locator(".board").boundingBox());
}, { viewport: { width: 375, height: 553 }, hasTouch: true });

test("a time limit stops the generator inside an attempt", () => {
  const request = { size: 16, rules: "killer", level: "hard", seed: 1, timeLimit: 0.2 };
  assert.throws(() => ninefold.generate(request), ninefold.UndecidedError);
});

test("disguises share a canonical form at any size and under rules", () => {
  const puzzle = ninefold.generate({ size: 6, seed: 1 });
  assert.equal(ninefold.canonical(ninefold.disguise(puzzle, { seed: 1 })), ninefold.canonical(puzzle));
  const form = (cage) => ninefold.canonical(ninefold.build([cage], { size: 4 }));
  assert.equal(form("cage 3 r1c1 r1c2"), form("cage 3 r3c4 r4c4"));
  assert.notEqual(form("cage 3 r1c1 r1c2"), form("cage 7 r1c1 r1c2"));
});
