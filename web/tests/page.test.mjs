import assert from "node:assert/strict";

import { PAGE, cell, field, isAutomatic, labelled, linkTo, pageTest, paste, press, sees, shows, withDigit } from "./browser.mjs";
import { PUZZLE, SOLUTION, TWO_WAYS, X_WING, command } from "./common.mjs";

const onPuzzle = { fragment: linkTo(PUZZLE) };

pageTest("a wrong entry is named, undone and redone, and survives a reload", async (page) => {
  await paste(page, `Monday\r\n${PUZZLE.match(/.{9}/g).join("\r\n")}`);
  await shows(page, PUZZLE);
  await sees(page, "h1", "Monday");
  await cell(page, 1, 3).click();
  await page.keyboard.press("1");
  await press(page, "Check my work");
  await sees(page, ".panel", "The 1 in r1c3 is wrong");
  await press(page, "Undo");
  await shows(page, PUZZLE);
  await page.reload();
  await press(page, "Redo");
  await page.reload();
  await shows(page, withDigit(PUZZLE, 2, 1));
  await press(page, "Hint");
  await press(page, "Put it right");
  await shows(page, PUZZLE);
  await press(page, "Check my work");
  await sees(page, ".panel", "No mistakes");
});

pageTest("a hint is drawn in four stages, and gives away the move only in the last", async (page) => {
  await press(page, "Hint");
  const pictures = new Set();
  for (const [index, next] of ["Which technique?", "Show the pattern", "Show the move", "Make the move"].entries()) {
    await sees(page, ".panel", `Hint ${index + 1} of 4`);
    assert.equal((await page.innerText(".panel")).includes("place 1 in r9c7"), index === 3);
    pictures.add(await page.innerHTML(".figure svg"));
    await press(page, next);
  }
  assert.equal(pictures.size, 3, "naming the technique changes no picture");
  await shows(page, withDigit(PUZZLE, 78, 1));
}, onPuzzle);

pageTest("hints alone finish a hard puzzle, by keyboard", async (page) => {
  for (let steps = 0; (await page.innerText(".progress")) !== "0 to go"; steps++) {
    assert.ok(steps < 80);
    for (const stage of [1, 2, 3, 4]) {
      await page.keyboard.press("h");
      await page.waitForFunction((stage) => document.querySelector(".panel h2")?.textContent.match(`^(Hint ${stage}|Step 1 of)`), stage);
    }
    while ((await page.innerText(".onward")) === "Next step") await page.keyboard.press("h");
    await page.keyboard.press("h");
  }
  await sees(page, ".panel", "Solved");
}, { fragment: linkTo(X_WING) });

pageTest("a puzzle is played through by touch", async (page) => {
  for (const [index, digit] of [...SOLUTION].entries()) {
    if (PUZZLE[index] !== ".") continue;
    await page.locator(".cell").nth(index).tap();
    await page.locator(".keypad button").nth(digit - 1).tap();
  }
  await sees(page, ".panel", "Solved");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
}, { ...onPuzzle, hasTouch: true, viewport: { width: 320, height: 700 } });

pageTest("pencil marks are notes until they are complete, and automatic ones are checked", async (page) => {
  await cell(page, 1, 1).click();
  for (const key of ["9", "ArrowRight", "ArrowRight", "Shift+Digit1", "p", "2", "p"]) await page.keyboard.press(key);
  await labelled(page, "Row 1, column 3: empty, marks 1 2");
  await shows(page, PUZZLE);
  await page.keyboard.press("c");
  await sees(page, ".panel", "No mistakes");
  await page.keyboard.press("a");
  await labelled(page, "Row 1, column 3: empty, marks 1 2 4");
  for (const key of ["Shift+Digit4", "c"]) await page.keyboard.press(key);
  await sees(page, ".panel", "The candidate 4 is missing from r1c3");
  await page.keyboard.press("5");
  await labelled(page, "Row 1, column 1: given 5, repeated");
}, onPuzzle);

pageTest("a shared link carries entries and marks, and a reload keeps later moves", async (page) => {
  await cell(page, 1, 3).click();
  for (const key of ["4", "ArrowRight", "Shift+Digit6"]) await page.keyboard.press(key);
  await press(page, "Share");
  const link = await field(page, "Your position").inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await labelled(page, "Row 1, column 4: empty, marks 6");
  await cell(page, 1, 4).click();
  await page.keyboard.press("6");
  await page.reload();
  await shows(page, "5346" + PUZZLE.slice(4));
  await paste(page, link);
  await shows(page, "534" + PUZZLE.slice(3));
}, onPuzzle);

pageTest("a damaged link gives a message, and leaves the game alone", async (page) => {
  const good = linkTo(X_WING);
  const damaged = {
    [good.slice(0, -1)]: "cut short",
    "#v=1&title=Mon": "cut short",
    [good.replace("v=1", "v=4")]: "newer version",
    [good.replace("&", "&marks=zz&")]: "in its marks",
    [good.replace("&", `&entries=${"1".repeat(81)}&`)]: "on a given",
    [good.replace("&", "&entris=1&")]: "entris",
    "#%E0%A4%A": "no version",
  };
  for (const [fragment, cause] of Object.entries(damaged)) {
    await page.goto(PAGE + fragment);
    await sees(page, ".notice", cause);
    await shows(page, PUZZLE);
    await press(page, "Dismiss this message");
  }
}, onPuzzle);

pageTest("a damaged saved game gives a message, is set aside, and a new game starts", async (page) => {
  for (const saved of ['{"version":1,"cur', "null", '{"version":1,"current":3,"games":[]}', '{"version":1,"current":0,"games":[7]}', '{"version":9}']) {
    await page.evaluate((saved) => localStorage.setItem("ninefold.game", saved), saved);
    await page.reload();
    await sees(page, ".notice", "saved game could not be opened");
    await page.waitForSelector("[data-given]");
    assert.equal(await page.evaluate(() => localStorage.getItem("ninefold.game.unreadable")), saved);
  }
});

pageTest("markup in a title stays text", async (page) => {
  const title = '<img src=x onerror="alert(1)"> & </script><b>bold</b>';
  await page.goto(`${PAGE}${linkTo(PUZZLE)}&title=${encodeURIComponent(title)}`);
  await sees(page, "h1", title);
  await paste(page, `# ${title}\n${X_WING}`);
  await shows(page, X_WING);
  await page.reload();
  await sees(page, "h1", title);
  assert.equal(await page.locator("img, b").count(), 0);
});

pageTest("a seed gives the command line's puzzle, by level and by technique", async (page) => {
  for (const [kind, flags] of [["hard", "--level hard"], ["xy-wing", "--needs xy-wing"]]) {
    await press(page, "New");
    await field(page, "Level or technique").selectOption(kind);
    await field(page, "Seed").fill("18446744073709551615");
    await press(page, "Make puzzle");
    await shows(page, command(`generate --seed 18446744073709551615 ${flags}`));
  }
});

pageTest("a drill from New has its candidates, its task and its check", async (page) => {
  await press(page, "New");
  await field(page, "Level or technique").selectOption("xy-wing");
  await field(page, "As a drill").check();
  await field(page, "Seed").fill("1");
  await press(page, "Make puzzle");
  await sees(page, "h1", "XY-wing drill no. 1");
  await sees(page, ".drill", "strikes a candidate out");
  assert.ok(await isAutomatic(page));
  await press(page, "Check my answer");
  await sees(page, ".panel", "No answer yet");
}, onPuzzle);

pageTest("long work shows its progress, and Cancel ends its worker", async (page) => {
  await press(page, "New");
  await field(page, "Level or technique").selectOption("hidden-quad");
  await field(page, "Seed").fill("1");
  await press(page, "Make puzzle");
  await sees(page, ".busy", "Searching");
  await page.waitForSelector("dialog .busy progress");
  const closed = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await press(page, "Cancel");
  await closed;
  await press(page, "Close");
  await press(page, "Rating");
  await sees(page, ".panel", "Easy: 1.2");
  await shows(page, PUZZLE);
}, onPuzzle);

pageTest("the solution and the sweep can be stepped through", async (page) => {
  await press(page, "Solution");
  await sees(page, ".panel", "The puzzle");
  await page.keyboard.press("ArrowRight");
  await sees(page, ".panel", "Step 1: Hidden single");
  await page.getByRole("slider").press("End");
  await sees(page, ".panel", "Solved in 51 steps");
  for (const name of ["Close", "Sweep"]) await press(page, name);
  await sees(page, ".panel", "Initial load");
  await press(page, "Next");
  await sees(page, ".panel", "Iteration 1, rows");
  await page.keyboard.press("Escape");
  await cell(page, 1, 3).click();
  await shows(page, PUZZLE);
}, onPuzzle);

pageTest("a file offers its puzzles, and names its bad lines", async (page) => {
  await press(page, "Open");
  const buffer = Buffer.from(`\ufeff${PUZZLE}\r\n${PUZZLE.slice(1)}\r\n${X_WING}\r\n`, "utf16le");
  await page.setInputFiles("[type=file]:not([capture])", { name: "week.txt", mimeType: "text/plain", buffer });
  await sees(page, ".refusal", "Line 2");
  await sees(page, "dialog select", "2. Line 3");
  await field(page, "Which puzzle?").selectOption("1");
  await press(page, "Open puzzle");
  await shows(page, PUZZLE);
  await page.reload();
  await press(page, "Next in the file");
  await shows(page, X_WING);
  await sees(page, ".level", "Hard · 3.2 · X-wing");
  await paste(page, "hello");
  await sees(page, ".refusal", "no puzzle");
});

pageTest("a title that names a variant can be overruled", async (page) => {
  await paste(page, `Arrow Sudoku\n${X_WING}`);
  await sees(page, ".refusal", "arrow sudoku");
  await press(page, "Open as classic Sudoku");
  await shows(page, X_WING);
});

pageTest("givens are typed in reading order, and a slip is pointed out", async (page) => {
  await press(page, "Open");
  await press(page, "Type or draw one");
  await page.keyboard.type(withDigit(PUZZLE, 2, 1));
  await shows(page, withDigit(PUZZLE, 2, 1));
  await press(page, "Play");
  await sees(page, ".panel", "No solution");
  await cell(page, 1, 3).click();
  await page.keyboard.press("Delete");
  await press(page, "Play");
  await sees(page, ".level", "Easy");
  await paste(page, TWO_WAYS);
  await press(page, "Open it anyway");
  await sees(page, ".level", "Several solutions");
});

pageTest("a slip in the givens can be mended once play has started", async (page) => {
  await page.goto(PAGE + linkTo(withDigit(PUZZLE, 2, 1)));
  await press(page, "Open it anyway");
  await cell(page, 5, 5).click();
  await page.keyboard.press("5");
  await press(page, "Hint");
  await press(page, "Edit the puzzle");
  await cell(page, 1, 3).click();
  await page.keyboard.press("Delete");
  await cell(page, 9, 9).click();
  for (const key of ["Backspace", "9"]) await page.keyboard.press(key);
  await press(page, "Play");
  await sees(page, ".level", "Easy");
  await shows(page, withDigit(PUZZLE, 40, 5));
});
