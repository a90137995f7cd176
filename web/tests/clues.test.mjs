// Sums, lines and dots, in the package and on the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as ninefold from "../../target/web/package/index.js";
import { choose, field, labelled, pageTest, paste, press, sees, type } from "./browser.mjs";
import { PUZZLE, SOLUTION, linkTo } from "./common.mjs";

const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true };
/** Each cage of a 4x4 killer: its sum, and its cells by index. */
const CAGES = [[8, 0, 4, 8], [5, 1, 2], [5, 3, 7], [7, 5, 6, 10], [6, 9, 12, 13], [9, 11, 14, 15]];
const at = (page, index) => page.locator(".cell").nth(index);

async function startSetting(page, size) {
  await choose(page, "New");
  await field(page, "Size").selectOption(String(size));
  await press(page, "Type or draw one");
  await sees(page, ".verdict", "Several solutions");
}

async function sharedRules(page) {
  await choose(page, "Share");
  const link = await field(page, "The puzzle, to play here").inputValue();
  await press(page, "Close");
  return new URLSearchParams(link.split("#")[1]).get("rules")?.split(".");
}

test("the package builds a puzzle from rules as data, and names a conflict", () => {
  const cage = { rule: "cage", values: [3], cells: [[1, 1], { row: 1, column: 2 }] };
  const puzzle = ninefold.build([cage, { rule: "arrow", groups: [["r4c4"], ["r3c3", "r2c2"]] }], { size: 4 });
  assert.deepEqual(ninefold.parse(puzzle).rules, ["cage 3 r1c1 r1c2", "arrow r4c4 / r3c3 r2c2"]);
  assert.equal(ninefold.conflict(puzzle), null);
  assert.equal(ninefold.count(".".repeat(16), { rules: [cage] }), 48);
  const { rules, digits } = ninefold.conflict(ninefold.build([cage], { givens: "..1." + ".".repeat(12) }));
  assert.deepEqual([rules, digits], [["cage 3 r1c1 r1c2"], [{ row: 1, column: 3, digit: 1 }]]);
  assert.throws(() => ninefold.build([{ ...cage, values: [9] }], { size: 4 }), /its sum cannot be 9/);
});

pageTest("a link with clues is opened, checked, saved and shared", async (page) => {
  const { example } = ninefold.rules().find(({ id }) => id === "thermo");
  await paste(page, ninefold.convert(example, "fpuzzles"));
  await sees(page, ".rules", "Digits rise along a thermometer");
  await page.waitForSelector(".underlay circle", { state: "attached" });
  await at(page, 0).click();
  await type(page, "6");
  await page.getByRole("gridcell", { name: /^Row 1, column 1: 6, breaks a rule, Thermometer/ }).waitFor();
  await type(page, "c");
  await sees(page, ".panel", "The 6 in r1c1 is wrong");
  await page.reload();
  await sees(page, ".rules", "thermometer");
  await choose(page, "Share");
  await page.locator("[aria-label$=SudokuPad]:not([aria-disabled])").waitFor();
  assert.equal(ninefold.solve(await field(page, "The puzzle, to play in SudokuPad").inputValue()), ninefold.solve(example));
});

pageTest("a killer is entered by touch on a phone, and played to its end", async (page) => {
  await startSetting(page, 4);
  await field(page, "What to add").selectOption("cage");
  for (const [sum, ...cells] of CAGES) {
    for (const index of cells) await at(page, index).tap();
    await page.locator(".keypad button").filter({ hasText: String(sum) }).tap();
    await page.getByRole("button", { name: "Add" }).tap();
  }
  await sees(page, ".verdict", "One solution");
  const { y, height } = await page.locator(".verdict").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
  const solution = ninefold.solve(ninefold.build(await sharedRules(page), { size: 4 }));
  await press(page, "Play");
  await sees(page, ".progress", "16 to go");
  for (const [index, digit] of [...solution].entries()) {
    await at(page, index).tap();
    await type(page, digit);
  }
  await sees(page, ".panel", "Solved in");
}, PHONE);

pageTest("lines, dots and outside clues are drawn by mouse and by keyboard, and erased", async (page) => {
  await startSetting(page, 6);
  await field(page, "Show the true candidates").check();
  await field(page, "What to add").selectOption("thermo");
  await at(page, 0).hover();
  await page.mouse.down();
  for (const index of [7, 14]) await at(page, index).hover();
  await page.mouse.up();
  await type(page, "Enter");
  await labelled(page, "Row 2, column 2: empty, true candidates 2 3 4 5, Thermometer");

  await type(page, "k", ..."Sandw", "Enter", "ArrowLeft", "ArrowLeft", "Shift+ArrowRight", "1", "9", "Enter");
  await sees(page, ".flash", "no digits between");
  await type(page, "Backspace", "4", "Enter");
  await sees(page, ".tool-help", "between the 1");
  await sees(page, ".verdict", "Several");

  await field(page, "What to add").selectOption("greater-than");
  for (const index of [0, 1, 1, 7]) {
    await at(page, index).focus();
    await type(page, "Space");
  }
  await sees(page, ".verdict", "No solution");
  assert.equal(await page.locator("[data-light=wrong]").count(), 4);
  await field(page, "What to add").selectOption("select");
  await at(page, 7).click();
  await press(page, "Erase");
  await sees(page, ".verdict", "Several solutions");
  assert.deepEqual(await sharedRules(page), ["thermo r1c1 r2c2 r3c3", "greater-than r1c1 r1c2", "sandwich 14 r3c1-r3c6"]);
  await press(page, "Undo");
  await sees(page, ".verdict", "No solution");
});

pageTest("each drag draws a clue of its own, going back shortens it, and it outlasts a reload", async (page) => {
  await startSetting(page, 6);
  await field(page, "What to add").selectOption("renban");
  for (const [first, ...others] of [[0, 1, 2], [12, 13, 14, 15, 14]]) {
    await at(page, first).hover();
    await page.mouse.down();
    for (const index of others) await at(page, index).hover();
    await page.mouse.up();
  }
  await page.waitForSelector(".clues li");
  await page.reload();
  await sees(page, ".verdict", "Several solutions");
  assert.deepEqual(await sharedRules(page), ["renban r1c1 r1c2 r1c3", "renban r3c1 r3c2 r3c3"]);
});

pageTest("a jigsaw is drawn a region at a time", async (page) => {
  await startSetting(page, 4);
  await field(page, "What to add").selectOption("jigsaw");
  for (const index of [0, 1, 2, 4, 3, 5, 6, 7, 8, 9, 10, 12]) await at(page, index).click();
  await sees(page, ".rules", "The regions with thick borders");
  await at(page, 0).click();
  await press(page, "Erase");
  await sees(page, ".verdict", "Not finished");
  assert.equal((await sharedRules(page)).length, 4);
});

pageTest("a new killer is graded, shows its cage's combinations, and gives a hint", async (page) => {
  await press(page, "New");
  await page.getByLabel("Killer", { exact: true }).check();
  await field(page, "Level or technique").selectOption("easy");
  await field(page, "Seed").fill("1");
  await field(page, "Seed").press("Enter");
  await sees(page, ".level", "Easy");
  const { rules } = ninefold.parse(ninefold.generate({ rules: "killer", level: "easy", seed: 1 }));
  await at(page, 0).click();
  await sees(page, ".combinations", new RegExp(`cage of ${rules[0].split(" ")[1]}: \\d\\+`));
  await press(page, "Hint");
  await press(page, "Which technique?");
  await sees(page, ".panel", "Hint 2 of 4");
});

pageTest("a set puzzle gets its details, and is shared as one to play", async (page) => {
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await press(page, "Title, author and rules");
  await field(page, "Title").fill("Frost");
  await field(page, "Author").fill("<i>Ada</i>");
  await field(page, "Rules").fill("Killer instinct is no help here.");
  await type(page, "Escape");
  await sees(page, ".verdict", "One solution");
  await press(page, "Share it");
  await page.locator("[aria-label$=SudokuPad]:not([aria-disabled])").waitFor();
  const [record] = ninefold.read(await field(page, "SudokuPad").inputValue());
  assert.deepEqual([record.title, record.author, record.solution, record.unread], ["Frost", "<i>Ada</i>", SOLUTION, undefined]);
  await page.goto(await field(page, "to play here").inputValue());
  await sees(page, ".rules", "By <i>Ada</i>Killer instinct");
  await sees(page, ".progress", "51 to go");
  await at(page, 2).click();
  await type(page, "4");
  await labelled(page, "Row 1, column 3: 4");
}, { fragment: linkTo(PUZZLE) });

pageTest("a technique for clues has a lesson and a drill", async (page) => {
  await press(page, "Learn");
  await page.getByRole("button", { name: /variant/i }).click();
  await field(page, "Technique").selectOption("rule-of-45");
  await sees(page, ".dialog-body > .terms", "Cage");
  await sees(page, ".example-text", "Row 7 adds up to 45");
  await press(page, "Practise it");
  await sees(page, ".drill", "Write its digit");
  await sees(page, ".rules", "cage");
});
