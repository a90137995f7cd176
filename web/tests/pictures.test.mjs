// Photos and screenshots, in the package and on the page.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { test } from "node:test";
import { crc32 } from "node:zlib";

import * as ninefold from "../../target/web/package/index.js";
import { PAGE, choose, linkTo, pageTest, paste, press, sees, shows, withDigit } from "./browser.mjs";
import { PUZZLE } from "./common.mjs";

const PHOTO = fileURLToPath(new URL("../../examples/photo.jpg", import.meta.url));

async function pastePicture(page, bytes, name = "picture.png", type = "image/png") {
  await page.evaluate(([bytes, name, type]) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], name, { type }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, [[...bytes], name, type]);
}

/** The same PNG with a text chunk after its header. */
function withNote(png, rules) {
  const body = Buffer.from(`tEXtSudoku rules\0${rules}`, "latin1");
  const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  chunk.writeUInt32BE(body.length - 4);
  chunk.writeUInt32BE(crc32(body), chunk.length - 4);
  return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
}

test("the package takes pixels, and says when they hold no grid", () => {
  const { status, text, straightened } = ninefold.scan({ data: new Uint8ClampedArray(400), width: 10, height: 10 });
  assert.deepEqual([status, text, straightened], ["unreadable", null, null]);
  assert.throws(() => ninefold.scan({ data: new Uint8Array(7), width: 10, height: 10 }), /not the pixels of a 10x10/);
  assert.throws(() => ninefold.scan(new Uint8Array(7)), /decode a file first/);
});

pageTest("a screenshot is pasted, a cell corrected, and a hint taken", async (page) => {
  await page.goto(PAGE + linkTo(withDigit(PUZZLE, 2, "5")));
  await press(page, "Open it anyway");
  await pastePicture(page, await page.screenshot());
  await sees(page, "dialog .status", "have no solution");
  assert.equal(await page.locator("[data-doubtful]").count(), 2);
  await press(page, "r1c3: given 5, doubtful");
  await page.locator(".correction-keys").getByRole("button", { name: "Blank" }).click();
  await press(page, "Play this");
  await shows(page, PUZZLE);
  await press(page, "Hint");
  await sees(page, ".panel", "Hint 1 of 4");
});

pageTest("a PNG is judged by the rules that its file names", async (page) => {
  const png = await page.screenshot();
  await pastePicture(page, png);
  await sees(page, "dialog .status", "Every digit in the picture was clear");
  await page.keyboard.press("Escape");
  await pastePicture(page, withNote(png, "anti-knight"));
  await sees(page, "dialog .status", "have no solution");
}, { fragment: linkTo(PUZZLE) });

pageTest("a photo is chosen, outlined by hand, and its mistake named", async (page) => {
  await choose(page, "Open");
  await page.locator("[capture]").setInputFiles(PHOTO);
  await sees(page, "dialog .status", "Every digit in the picture was clear");
  await press(page, "Move the corners");
  const handle = page.locator(".outline button").first();
  const before = await handle.boundingBox();
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2 + 4, before.y + before.height / 2 + 4);
  await page.mouse.up();
  assert.ok((await handle.boundingBox()).x > before.x + 2);
  await press(page, "Read it");
  await press(page, "r1c3: your 2");
  await press(page, "Play this");
  await sees(page, "h1", "From a picture");
  await press(page, "Hint");
  await sees(page, ".panel", "The 2 in r1c3 is wrong");
}, { viewport: { width: 375, height: 740 } });

pageTest("a picture that has no grid, or cannot be decoded, says so", async (page) => {
  await pastePicture(page, await page.locator("header").screenshot());
  await sees(page, "dialog .status", "No 9x9 grid was found in this picture. Drag the four handles");
  await page.keyboard.press("Escape");
  await pastePicture(page, [0, 0, 0, 24], "photo.heic", "image/heic");
  await sees(page, ".notice", "HEIC");
});

pageTest("a picture of a killer with givens is not played as a classic", async (page) => {
  await paste(page, ninefold.build(["cage 12 r1c1 r1c2 r1c3", "cage 31 r2c1 r3c1 r2c2 r3c3 r3c2", "cage 22 r5c4 r5c5 r6c4"], { givens: PUZZLE }));
  await page.waitForSelector(".combinations");
  await pastePicture(page, await page.locator(".frame").screenshot());
  await sees(page, "dialog .status", "were not read");
  await page.locator("dialog .primary").click();
  await sees(page, ".progress", "30 given");
});
