// No game is ever lost.

import assert from "node:assert/strict";

import { PAGE, cell, linkTo, pageTest, paste, press, sees, shows, type, withDigit } from "./browser.mjs";
import { PUZZLE, X_WING } from "./common.mjs";

const onPuzzle = { fragment: `${linkTo(PUZZLE)}&title=First` };
const row = (page, title) => page.locator(".games li").filter({ hasText: title });

async function enter(page, line, column, digit) {
  await cell(page, line, column).click();
  await type(page, digit);
}

pageTest("each game keeps its own history, and can be resumed, deleted and brought back", async (page) => {
  await sees(page, ".level", "Easy");
  await enter(page, 1, 3, "4");
  await paste(page, `Second\n${X_WING}`);
  await shows(page, X_WING);
  await enter(page, 1, 1, "4");
  await type(page, "Control+z", "Control+z", "3");
  await press(page, "My games");
  assert.match(await row(page, "First").innerText(), /Easy · 50 to go · 0:0/);
  await row(page, "Second").getByText("Delete").click();
  await row(page, "First").getByText("Delete").click();
  await row(page, "First").getByText("Bring back").click();
  await row(page, "First").getByText("Resume").click();
  await shows(page, withDigit(PUZZLE, 2, 4));
  await page.reload();
  await press(page, "Undo");
  await shows(page, PUZZLE);
  await press(page, "My games");
  assert.equal(await page.locator(".games li").count(), 1);
}, onPuzzle);

pageTest("two tabs keep their own games, follow each other in the same one, and hear of its deletion", async (page) => {
  const [other, twin] = [await page.context().newPage(), await page.context().newPage()];
  await twin.goto(PAGE);
  await shows(twin, PUZZLE);
  await other.goto(PAGE + linkTo(X_WING));
  await shows(other, X_WING);
  await enter(other, 9, 2, "5");
  await enter(page, 1, 3, "4");
  await shows(twin, withDigit(PUZZLE, 2, 4));
  await enter(twin, 1, 4, "6");
  await shows(page, "5346" + PUZZLE.slice(4));
  for (const tab of [page, other]) await tab.reload();
  await shows(page, "5346" + PUZZLE.slice(4));
  await shows(other, withDigit(X_WING, 73, 5));
  await press(other, "My games");
  await row(other, "First").getByText("Delete").click();
  await shows(twin, withDigit(X_WING, 73, 5));
}, onPuzzle);

pageTest("a move that crosses another tab's is kept as a copy", async (page) => {
  await sees(page, ".level", "Easy");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("ninefold.games."));
    localStorage[key] = localStorage[key].replace("First", "Other");
  });
  await enter(page, 1, 3, "4");
  await press(page, "My games");
  assert.deepEqual(await page.locator(".games h3").allTextContents(), ["First", "Other"]);
}, onPuzzle);

pageTest("a saved game of version 1 gives a game for each of its puzzles", async (page) => {
  const link = (title, line, more = "") => `v=1&title=${title}${more}&${linkTo(line).slice(5)}`;
  const games = [link("One", X_WING), link("One", X_WING, `&entries=4${"0".repeat(80)}`), link("Two", PUZZLE), link("Three", X_WING)];
  await page.evaluate((text) => (localStorage["ninefold.game"] = text), JSON.stringify({ version: 1, current: 2, games }));
  await page.reload();
  await sees(page, "h1", "Two");
  await page.reload();
  await press(page, "My games");
  assert.deepEqual((await page.locator(".games h3").allTextContents()).sort(), ["First", "One", "Three", "Two"]);
  await row(page, "One").getByText("Resume").click();
  await shows(page, withDigit(X_WING, 0, 4));
  await press(page, "Undo");
  await shows(page, X_WING);
}, onPuzzle);

pageTest("full storage is reported, and the game goes on", async (page) => {
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await enter(page, 1, 3, "4");
  await sees(page, ".notice", "Storage is full");
  for (const name of ["My games", "Resume"]) await press(page, name);
  await shows(page, withDigit(PUZZLE, 2, 4));
}, onPuzzle);

pageTest("a puzzle with no solution takes the board only if the player says so", async (page) => {
  await paste(page, withDigit(X_WING, 0, 7));
  await sees(page, "dialog", /r1c1.* r1c3/);
  await press(page, "Keep my game");
  await shows(page, PUZZLE);
  await paste(page, withDigit(X_WING, 0, 7));
  await press(page, "Mend it in the editor");
  await sees(page, ".progress", "given");
}, onPuzzle);

pageTest("with 200 games stored, a key shows before the next frame, and writes only its own game", async (page) => {
  await sees(page, ".level", "Easy");
  await cell(page, 1, 3).click();
  const seen = await page.evaluate(async () => {
    const text = Object.entries(localStorage).find(([key]) => key.startsWith("ninefold.games."))[1];
    for (let copy = 0; copy < 200; copy++) localStorage[`ninefold.games.copy${copy}`] = text;
    const touched = [];
    for (const name of ["getItem", "setItem"]) {
      const plain = Storage.prototype[name];
      Storage.prototype[name] = function (key, ...rest) {
        touched.push(key);
        return plain.call(this, key, ...rest);
      };
    }
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "4", code: "Digit4", bubbles: true }));
    await Promise.resolve();
    return { digit: document.querySelectorAll(".cell")[2].textContent, others: touched.filter((key) => key.includes("copy")) };
  });
  assert.deepEqual(seen, { digit: "4", others: [] });
}, onPuzzle);

pageTest("a puzzle that was begun is resumed, and deleting the open game lasts", async (page) => {
  await enter(page, 1, 3, "4");
  await paste(page, `Second\n${X_WING}`);
  await shows(page, X_WING);
  await page.goto(PAGE + onPuzzle.fragment);
  await shows(page, withDigit(PUZZLE, 2, 4));
  await press(page, "My games");
  await row(page, "First").getByText("Delete").click();
  await type(page, "Escape");
  await shows(page, X_WING);
}, onPuzzle);

pageTest("the page asks for persistent storage, and its export brings the games back once they are gone", async (page) => {
  await page.evaluate(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await enter(page, 1, 3, "4");
  await page.waitForFunction(() => window.wasAsked);
  await press(page, "My games");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export all")]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await sees(page, "h1", "Easy no.");
  await press(page, "My games");
  await page.setInputFiles("[type=file]", await download.path());
  await sees(page, "dialog .notice", "Imported 1 game.");
  await row(page, "First").getByText("Resume").click();
  await shows(page, withDigit(PUZZLE, 2, 4));
  await press(page, "Undo");
  await shows(page, PUZZLE);
}, onPuzzle);
