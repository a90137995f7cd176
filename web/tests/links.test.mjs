// Setters' links, sure and doubtful, in the package and on the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as ninefold from "../../target/web/package/index.js";
import { cell, choose, field, labelled, pageTest, paste, press, sees, shows, type } from "./browser.mjs";
import { PUZZLE, SOLUTION, X_WING, sudokuPadLink as link } from "./common.mjs";

const NORMAL_RULES = "Normal sudoku rules apply.";
const FROG_RULES = `${NORMAL_RULES} Every frog hops onto a prime digit.`;

const LABEL = { overlays: [{ center: [0.5, 2.5], width: 0.5, height: 0.5, text: "<b>pond</b>" }] };
const SURE = link(PUZZLE, { title: "Pond", author: "<i>Ada</i>", rules: NORMAL_RULES, solution: SOLUTION }, LABEL);
const DOUBTFUL = link(X_WING, { title: "Frogs", rules: FROG_RULES });
// Without its top rows the grid has several solutions, so the stored one cannot make it sure.
const OPEN_GRID = `${".".repeat(18)}${SOLUTION.slice(18, 80)}.`;
const WITH_SOLUTION = link(OPEN_GRID, { title: "Toads", rules: FROG_RULES, solution: SOLUTION });

const quotesFrogs = ({ unread }) => unread.some((phrase) => phrase.includes("frog hops"));

test("a sure link is answered, and keeps its words", () => {
  assert.equal(ninefold.solve(SURE), SOLUTION);
  const [record] = ninefold.read(SURE);
  for (const { title, author, description, solution } of [record, ninefold.parse(record.puzzle), ninefold.scan(SURE)]) {
    assert.deepEqual([title, author, description, solution], ["Pond", "<i>Ada</i>", NORMAL_RULES, SOLUTION]);
  }
});

test("a doubtful link gets no verdict in any form until the text of its scan is corrected", () => {
  const isRefusal = (error) => error instanceof ninefold.ReadError && quotesFrogs(error) && error.message.includes("`asRead`");
  for (const form of [DOUBTFUL, ninefold.read(DOUBTFUL)[0].puzzle, ninefold.convert(DOUBTFUL, "json")]) {
    assert.throws(() => ninefold.solve(form), isRefusal);
  }
  assert.ok(isRefusal(ninefold.countBatch([SURE, DOUBTFUL]).errors.get(1)));
  assert.ok(quotesFrogs(ninefold.hint(WITH_SOLUTION)));
  const scan = ninefold.scan(DOUBTFUL);
  assert.ok(scan.status === "doubtful" && quotesFrogs(scan));
  assert.throws(() => ninefold.solve(scan.text), isRefusal);
  const corrected = scan.text.replace("rules: incomplete", "rules: complete");
  assert.deepEqual([ninefold.count(corrected), ninefold.count(DOUBTFUL, { asRead: true })], [1, 1]);
});

pageTest("a link shows what its setter drew and wrote, after a reload and when it is shared", async (page) => {
  const seesSetter = async () => {
    await sees(page, "h1", "Pond");
    await sees(page, ".rules", `By <i>Ada</i>${NORMAL_RULES}`);
    await sees(page, ".overlay", "<b>pond</b>");
    await labelled(page, "Row 1, column 3: 4");
  };
  await paste(page, SURE);
  await shows(page, PUZZLE);
  await cell(page, 1, 3).click();
  await type(page, "4");
  await page.reload();
  await seesSetter();
  await choose(page, "Share");
  const shared = await field(page, "Your position").inputValue();
  await page.goto(shared);
  await page.evaluate(() => localStorage.clear());
  await page.goto(shared);
  await seesSetter();
});

pageTest("a doubtful link is played, and checked if it stores its solution", async (page) => {
  await paste(page, DOUBTFUL);
  await sees(page, ".doubts li", "frog hops");
  await press(page, "Check my work");
  await sees(page, ".panel", "It cannot be checked");

  await paste(page, WITH_SOLUTION);
  await shows(page, OPEN_GRID);
  await page.reload();
  await sees(page, ".doubts li", "frog hops");
  // A 6 here fits a grid whose top rows are swapped, so only the stored solution shows that it is wrong.
  await cell(page, 1, 1).click();
  await type(page, "6");
  await press(page, "Check my work");
  await sees(page, ".panel", "The 6 in r1c1 is wrong");
  assert.ok(await page.locator(".level").isHidden());
});

pageTest("the player says what an unread line means, and the puzzle is then rated", async (page) => {
  await paste(page, readFileSync("examples/doubtful.link", "utf8"));
  await page.locator(".doubts li").filter({ hasText: /^The orange line/ }).getByRole("button").click();
  assert.equal(await page.locator("[data-light=unread]").count(), 3);
  await field(page, "It means").selectOption("thermo");
  await press(page, "Use this meaning");
  await page.waitForSelector(".level");
  await press(page, "Undo");
  await sees(page, ".doubts li", /^The orange line/);
});

pageTest("fog hides a given until a right digit clears it", async (page) => {
  await paste(page, link(PUZZLE, { rules: NORMAL_RULES, solution: SOLUTION }, { foglight: [[0, 2]] }));
  await labelled(page, "Row 1, column 2: empty, in fog");
  await cell(page, 1, 3).click();
  await type(page, "4");
  await labelled(page, "Row 1, column 2: given 3");
});
