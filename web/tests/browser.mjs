// Drives the built page, from disk, in the Chromium on the path or the one that CHROMIUM names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

export const PAGE = new URL("../../target/web/ninefold.html", import.meta.url).href;

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
});
after(() => browser.close());

/** Every test also fails on a script error, or on any request but for the page itself. */
export function pageTest(name, body, { fragment = "", prepare, ...settings } = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1200, height: 800 }, ...settings });
    context.setDefaultTimeout(30_000);
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => /^(blob:|data:)/.test(request.url()) || request.url() === PAGE || faults.push(request.url()));
    try {
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(PAGE + fragment);
      await page.waitForSelector("[data-given]");
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const field = (page, label) => page.locator(`label:has-text("${label}") :is(input, select, textarea), select[aria-label="${label}"]`);
export const isAutomatic = async (page) => (await page.getByRole("button", { name: "Auto candidates", exact: true }).getAttribute("aria-pressed")) === "true";
export const cell = (page, row, column) => page.locator(".cell").nth(9 * (row - 1) + column - 1);
export const sees = (page, selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();
export const labelled = (page, label) => page.getByRole("gridcell", { name: label, exact: true }).waitFor();

/** Waits until the givens and entries are these. */
export async function shows(page, line) {
  const isShown = (line) => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.querySelector(".digit")?.textContent || ".").join("") === line;
  await page.waitForFunction(isShown, line);
}

export async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export { linkTo, withDigit } from "./common.mjs";

export async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** On a narrow screen, the menu is behind a button. */
export async function choose(page, name) {
  if (await page.locator(".menu-button").isVisible()) await press(page, "Menu");
  await press(page, name);
}
