// What is in view on each screen and on paper, and what assistive technology finds.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import axe from "axe-core";

import { cell, choose, field, linkTo, pageTest, paste, press, sees, type } from "./browser.mjs";
import { PUZZLE } from "./common.mjs";

const onPuzzle = { fragment: linkTo(PUZZLE) };
const PHONE = { width: 375, height: 553 };
const KILLER = readFileSync("examples/killer.txt", "utf8");

// The last two are a phone and a laptop at 200% zoom.
const SCREENS = [[375, 553], [390, 664], [320, 480], [390, 844], [568, 320], [480, 320], [844, 390], [1200, 800], [195, 422], [640, 360]];

const boxesOf = (page, selector) => page.locator(selector).evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

function assertInView({ left, top, right, bottom }, { width, height }) {
  assert.ok(left >= 0 && top >= 0 && right <= width + 1 && bottom <= height + 1, JSON.stringify({ left, top, right, bottom }));
}

pageTest("on every screen, the board, the keypad and a hint's words are in view together, and nothing moves", async (page) => {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const parts = await boxesOf(page, ".frame, .controls, .words");
    for (const [index, box] of parts.entries()) {
      assertInView(box, { width, height });
      for (const other of parts.slice(0, index)) {
        const isApart = box.left >= other.right || box.top >= other.bottom || box.bottom <= other.top;
        assert.ok(isApart, `parts overlap at ${width}x${height}`);
      }
    }
    assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), [width, height]);
    const fixed = await boxesOf(page, ".frame, .controls button");
    for (const stage of [1, 2, 3, 4]) {
      await page.locator(".onward").tap();
      await sees(page, ".panel h2", `Hint ${stage}`);
      assert.deepEqual(await boxesOf(page, ".frame, .controls button"), fixed);
    }
    const [words, move] = await boxesOf(page, ".words, .panel > p:first-of-type");
    if (width >= PHONE.width && height >= PHONE.height) assert.ok(move.bottom <= words.bottom, `the move is cut off at ${width}x${height}`);
    await type(page, "Escape");
  }
}, { ...onPuzzle, hasTouch: true });

pageTest("on a phone, each dialog's buttons are in view, and its refusal is in front of it", async (page) => {
  for (const name of ["New", "Open", "My games", "Learn"]) {
    await choose(page, name);
    await page.waitForSelector(".dialog-foot button");
    for (const box of await boxesOf(page, ".dialog-foot button")) assertInView(box, PHONE);
    await type(page, "Escape");
  }
  await choose(page, "New");
  await field(page, "Size").selectOption("7");
  await field(page, "Disjoint").check();
  await press(page, "Make puzzle");
  await page.waitForSelector("dialog .notice");
  assertInView((await boxesOf(page, "dialog .notice"))[0], PHONE);
}, { ...onPuzzle, viewport: PHONE });

pageTest("corner and centre marks never overprint", async (page) => {
  await cell(page, 3, 1).click();
  await type(page, "Shift+Digit1", "Shift+Digit2", "Control+1", "Control+2");
  await page.waitForSelector(".centre");
  const bands = await page.locator(".bands > *").evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  assert.equal(bands.length, 3);
  assert.ok(bands[0].bottom <= bands[1].top && bands[1].bottom <= bands[2].top);
}, { ...onPuzzle, viewport: PHONE });

pageTest("the focus outlasts a pause, a panel and the menu's dialogs", async (page) => {
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await cell(page, 1, 3).click();
  await type(page, "t");
  await page.waitForSelector(".resume:focus");
  await type(page, "Enter");
  await page.waitForSelector("[aria-label='Row 1, column 3: empty']:focus");
  await type(page, "c");
  await page.getByRole("button", { name: "Close" }).press("Enter");
  await page.waitForSelector("[aria-label='Row 1, column 3: empty']:focus");
  for (const name of ["Menu", "Settings"]) await page.getByRole("button", { name }).press("Enter");
  await sees(page, "dialog h2:focus", "Settings");
  await type(page, "Escape");
  assert.equal(await focused(), "Menu");
}, { ...onPuzzle, viewport: { width: 640, height: 800 } });

async function assertOnOnePage(page, papers) {
  for (const paper of papers) assert.equal((await page.pdf(paper)).toString("latin1").match(/\/Type \/Page\b/g).length, 1, JSON.stringify(paper));
}

pageTest("the whole board prints on one page, upright or sideways, with a hint, or paused and zoomed", async (page) => {
  const papers = ["A4", "Letter", "A5"].flatMap((format) => [{ format }, { format, landscape: true }]);
  for (const name of ["Hint", "Which technique?", "Show the pattern", "Show the move"]) await press(page, name);
  await sees(page, ".panel", "Hint 4");
  await assertOnOnePage(page, papers);
  await paste(page, KILLER);
  await page.waitForSelector(".combinations");
  await type(page, "z", "t");
  await assertOnOnePage(page, papers);
  await page.emulateMedia({ media: "print" });
  const [board] = await boxesOf(page, ".board");
  assertInView(board, page.viewportSize());
  assert.ok(board.width > 500);
}, onPuzzle);

for (const [colorScheme, viewport] of [["light", { width: 1200, height: 800 }], ["dark", PHONE]]) {
  pageTest(`axe finds no fault on any screen, in ${colorScheme}`, async (page) => {
    await page.evaluate(axe.source);
    const check = async (opened) => {
      await page.waitForSelector(opened);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => `${opened}: ${id} at ${nodes[0].target}`), []);
    };
    await cell(page, 1, 3).click();
    await type(page, "a", "o", "1", "ArrowDown", "6", "ArrowRight");
    await check(".cell[data-color='6']");
    await type(page, "o", "t");
    await check(".resume");
    await type(page, "t", "h");
    await check(".panel");
    await type(page, "Escape");
    await press(page, "Solution");
    await check("[type=range]");
    await type(page, "Escape");
    const dialogs = { New: ".choices", Open: "textarea", "My games": ".games", Learn: ".example svg", Share: ".copyable", Settings: "dialog .check", Help: ".keys" };
    for (const [name, opened] of Object.entries(dialogs)) {
      await choose(page, name);
      await check(opened);
      await type(page, "Escape");
    }
    await choose(page, "Open");
    await page.setInputFiles("[capture]", "examples/photo.jpg");
    await check(".read-cells");
    await press(page, "Move the corners");
    await check(".outline");
    await type(page, "Escape");
    const pasted = {
      "dialog select": `${PUZZLE}\nnonsense ${PUZZLE.slice(1)}\n${PUZZLE}`,
      "[data-kind=question]": PUZZLE.replace(".", "5"),
      ".doubts li": readFileSync("examples/doubtful.link", "utf8"),
      ".combinations": KILLER,
    };
    for (const [opened, text] of Object.entries(pasted)) {
      await paste(page, text);
      await check(opened);
      await type(page, "Escape");
    }
    await press(page, "Edit");
    await page.locator(".clues button").first().click();
    await check(".verdict[data-status]");
    await press(page, "Title, author and rules");
    await check("textarea");
  }, { ...onPuzzle, colorScheme, viewport });
}

pageTest("by Tab and Enter alone, a puzzle is made, drilled, set, shared and exported", async (page) => {
  const tabTo = async (name) => {
    const control = page.getByRole("button", { name, exact: true });
    await control.waitFor();
    for (let tabs = 0; !(await control.evaluate((button) => button === document.activeElement)); tabs++) {
      assert.ok(tabs < 60, `Tab never reaches ${name}`);
      await type(page, "Tab");
    }
    await type(page, "Enter");
  };
  const jobs = [
    [["New", "Make puzzle"], "h1:has-text('Easy no.')"],
    [["Learn", "Practise it"], ".drill"],
    [["Edit", "Title, author and rules"], "dialog input:focus"],
    [["Done", "Share it"], ".copyable"],
    [["Close", "Play", "My games"], ".games li"],
  ];
  for (const [names, result] of jobs) {
    for (const name of names) await tabTo(name);
    await page.waitForSelector(result);
    if (!(await page.isVisible("dialog"))) await page.waitForSelector(".cell:focus");
  }
  await Promise.all([page.waitForEvent("download"), tabTo("Export all")]);
}, onPuzzle);
