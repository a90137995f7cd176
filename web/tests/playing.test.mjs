// Entering digits, marks and colours, and the aids around them.

import assert from "node:assert/strict";

import { PAGE, cell, field, isAutomatic, labelled, linkTo, pageTest, paste, press, sees, shows, type, withDigit } from "./browser.mjs";
import { PUZZLE, SOLUTION, TWO_WAYS, X_WING, command } from "./common.mjs";

const onPuzzle = { fragment: linkTo(PUZZLE) };
const key = (page, digit) => page.locator(".keypad button").nth(digit - 1);
const send = (page, event) => page.evaluate((event) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...event, bubbles: true })), event);

for (const isRecorded of [false, true]) {
  pageTest(`a hint that removes a candidate ${isRecorded ? "is recorded on request" : "leaves the marks written by hand"}`, async (page) => {
    const stuck = command(`deduce --using singles ${X_WING}`);
    await paste(page, stuck);
    await shows(page, stuck);
    await cell(page, 1, 5).click();
    await type(page, "Shift+Digit3");
    await press(page, "Hint");
    await sees(page, ".panel", "Hint 1");
    assert.ok(await cell(page, 1, 5).locator(".marks").isVisible());
    const last = isRecorded ? ["Record it in automatic candidates"] : ["Next step", "Make the move"];
    for (const name of ["Which technique?", "Show the pattern", "Show the move", ...last]) await press(page, name);
    await page.waitForSelector(".panel", { state: "hidden" });
    assert.equal(await isAutomatic(page), isRecorded);
    if (!isRecorded) await labelled(page, "Row 1, column 5: empty, marks 3");
  });
}

pageTest("a pencil-mark grid opens with its marks, and is rated by them if it needs them", async (page) => {
  await paste(page, command(`convert --to sukaku ${X_WING}`));
  await labelled(page, "Row 1, column 1: empty, marks 1 2 3 4");
  const solution = command(`solve --first ${TWO_WAYS}`);
  const index = TWO_WAYS.indexOf(".");
  const wrong = [..."123456789"].filter((digit) => digit !== solution[index]).map((digit) => `${digit}27`);
  await paste(page, `:0000:x:${TWO_WAYS}:${wrong.join(" ")}:::`);
  await shows(page, TWO_WAYS);
  await sees(page, ".level", "Easy");
  await cell(page, 2, 7).click();
  await type(page, wrong[0][0], "c");
  await sees(page, ".panel", "in r2c7 is wrong");
});

pageTest("a drill checks the player's answer, and restarts at its own position", async (page) => {
  await press(page, "Learn");
  await field(page, "Technique").selectOption("xy-wing");
  await sees(page, ".example-text", "remove");
  await press(page, "Practise it");
  await sees(page, ".drill", "Drill: XY-wing");
  for (const name of ["Open", "Edit the current puzzle", "Undo"]) await press(page, name);
  await page.reload();
  await sees(page, ".drill", "Drill: XY-wing");
  await page.waitForSelector(".marks");
  const start = await page.locator(".cell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel).join());
  await press(page, "Check my answer");
  await sees(page, ".panel", "No answer yet");
  for (const name of ["Hint", "Which technique?", "Show the pattern", "Show the move"]) await press(page, name);
  await sees(page, ".panel", "remove");
  const [, digit, row, column] = /remove (\d) from r(\d)c(\d)/.exec(await page.innerText(".panel"));
  await cell(page, Number(row), Number(column)).click();
  await type(page, `Shift+Digit${digit}`);
  await press(page, "Check my answer");
  await sees(page, ".panel", "Not quite");
  for (const name of ["Close", "Restart"]) await press(page, name);
  await page.waitForFunction((start) => [...document.querySelectorAll(".cell")].map((cell) => cell.ariaLabel).join() === start, start);
  await key(page, digit).click();
  await press(page, "Check my answer");
  await sees(page, ".panel h2", "Right");
});

pageTest("keys work on the number pad, on AZERTY and on a Cyrillic layout", async (page) => {
  await cell(page, 1, 3).click();
  await send(page, { key: "End", code: "Numpad1", shiftKey: true });
  await send(page, { key: "ArrowDown", code: "Numpad2", modifierNumLock: true });
  await send(page, { key: "4", code: "Digit4", shiftKey: true });
  await labelled(page, "Row 1, column 3: empty, marks 1 2 4");
  await send(page, { key: "'", code: "Digit4" });
  await labelled(page, "Row 1, column 3: 4");
  await send(page, { key: "я", code: "KeyZ", ctrlKey: true });
  await send(page, { key: "з", code: "KeyP" });
  await send(page, { key: "é", code: "Digit2" });
  await labelled(page, "Row 1, column 3: empty, marks 1 4");
  await send(page, { key: "a", code: "KeyQ" });
  assert.ok(await isAutomatic(page));
}, onPuzzle);

pageTest("a refused key says why, where it can be seen", async (page) => {
  await cell(page, 1, 1).click();
  await type(page, "1");
  await sees(page, ".flash", "given");
  await type(page, "ArrowRight", "ArrowRight", "4", "Shift+Digit1");
  await sees(page, ".flash", "Erase the entry first");
}, onPuzzle);

pageTest("givens are typed on the keypad too, and a clash shows at once", async (page) => {
  await press(page, "Open");
  await press(page, "Type or draw one");
  for (const name of ["5", "Blank", "3", "5"]) await press(page, name);
  await shows(page, "5.35".padEnd(81, "."));
  await labelled(page, "Row 1, column 4: given 5, repeated");
});

pageTest("several cells take marks and colours at once, and a link in a sentence carries them", async (page) => {
  await cell(page, 1, 7).hover();
  await page.mouse.down();
  await cell(page, 1, 8).hover();
  await page.mouse.up();
  await type(page, "Shift+ArrowRight", "Control+4", "o", "6");
  await cell(page, 1, 8).click();
  await field(page, "Colour").selectOption("the mark 4");
  await key(page, 3).click();
  await press(page, "Share");
  const link = await field(page, "Your position").inputValue();
  assert.match(link, /#v=2&/);
  await page.goto(PAGE + linkTo(X_WING));
  await shows(page, X_WING);
  await paste(page, `Stuck here (${link}), any ideas?`);
  await labelled(page, "Row 1, column 7: empty, centre marks 4, blue");
  await labelled(page, "Row 1, column 8: empty, centre marks 4 red, blue");
  await labelled(page, "Row 1, column 9: empty, centre marks 4, blue");
}, onPuzzle);

pageTest("digit-first entry is remembered, lights its digit and counts it", async (page) => {
  await press(page, "Settings");
  await page.getByLabel("Choose the digit first").check();
  await page.reload();
  await press(page, "Auto candidates");
  await key(page, 1).click();
  await page.waitForSelector(".lit-marks[d^=M]");
  assert.equal((await page.getAttribute(".lit-digits", "d")).match(/M/g).length, 3);
  await cell(page, 9, 7).click();
  await shows(page, withDigit(PUZZLE, 78, 1));
  assert.equal(await key(page, 1).getAttribute("title"), "5 left");
  for (const name of ["Open", "Edit the current puzzle"]) await press(page, name);
  await cell(page, 1, 1).click();
  await labelled(page, "Row 1, column 1: given 5");
}, onPuzzle);

pageTest("the timer pauses and hides, and the finish has the time and the next puzzle", async (page) => {
  await page.waitForSelector(".level");
  await page.clock.runFor(65_000);
  await page.click(".timer");
  assert.ok(await page.isHidden(".board"));
  await type(page, "a");
  assert.ok(!(await isAutomatic(page)));
  await page.clock.runFor(120_000);
  await press(page, "Paused. Resume");
  await press(page, "Settings");
  await page.getByLabel("Show the timer").uncheck();
  await type(page, "Escape");
  assert.equal((await page.innerText(".timer")).trim(), "Pause");
  await cell(page, 1, 1).click();
  await type(page, "5");
  await sees(page, ".panel", /Solved in 1:[01]\d/);
  await press(page, "Next puzzle");
  await sees(page, "h1", "Easy no.");
}, { fragment: linkTo(withDigit(SOLUTION, 0, ".")), prepare: (page) => page.clock.install() });

pageTest("the daily puzzle is seeded by the local date, and is resumed", async (page) => {
  const daily = command("generate --seed 20270103 --level hard --symmetry rotational");
  const index = daily.indexOf(".");
  for (const name of ["New", "Daily hard"]) await press(page, name);
  await shows(page, daily);
  await page.locator(".cell").nth(index).click();
  await type(page, "1");
  await page.goto(PAGE + linkTo(PUZZLE));
  await shows(page, PUZZLE);
  for (const name of ["New", "Daily hard"]) await press(page, name);
  await shows(page, withDigit(daily, index, 1));
}, { timezoneId: "Pacific/Auckland", prepare: (page) => page.clock.install({ time: new Date("2027-01-02T20:00Z") }) });

pageTest("a double click does not undo itself", async (page) => {
  await cell(page, 1, 3).click();
  await key(page, 4).dblclick();
  await page.getByRole("button", { name: "Pencil" }).dblclick();
  await cell(page, 1, 4).click();
  await key(page, 6).dblclick();
  await labelled(page, "Row 1, column 3: 4");
  await labelled(page, "Row 1, column 4: empty, marks 6");
}, onPuzzle);
