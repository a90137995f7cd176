// How long a key press takes to show on the built page, with the CPU slowed four times. Run it on an idle machine.

import { execFileSync } from "node:child_process";

import { chromium } from "playwright-core";

import { generate } from "../target/web/package/index.js";

const PAGE = new URL("../target/web/ninefold.html", import.meta.url).href;
const SLOWDOWN = 4;
const PRESSES = 40;
/** Long enough for the engine's answer to be drawn, as between a quick player's keys. */
const PAUSE_MS = 200;

const PUZZLES = {
  "9x9": generate({ seed: 1 }),
  "9x9 killer": generate({ seed: 1, rules: "killer", level: "easy" }),
  "16x16": generate({ seed: 1, size: 16, level: "easy" }),
};

/** From the key's own time stamp to the first task after the frame that shows it. */
function recordDelays() {
  window.delays = [];
  addEventListener("keydown", ({ timeStamp }) => {
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => window.delays.push(performance.now() - timeStamp);
      channel.port2.postMessage(0);
    });
  });
}

async function delaysOf(page, keyAt) {
  await page.evaluate(() => window.delays.splice(0));
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press(keyAt(press));
    await page.waitForTimeout(PAUSE_MS);
  }
  const delays = (await page.evaluate(() => window.delays)).sort((one, other) => one - other);
  return `median ${delays[PRESSES / 2].toFixed(0)} ms, nine in ten within ${delays[0.9 * PRESSES - 1].toFixed(0)} ms, slowest ${delays.at(-1).toFixed(0)} ms`;
}

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-component-update"] });
for (const [name, puzzle] of Object.entries(PUZZLES)) {
  const page = await browser.newPage({ viewport: { width: 375, height: 553 } });
  await page.addInitScript(recordDelays);
  await page.goto(PAGE);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.locator("textarea").fill(puzzle);
  await page.getByRole("button", { name: "Open puzzle" }).click();
  await page.locator("dialog[open]").waitFor({ state: "hidden" });
  await page.locator(".level").waitFor();
  await page.getByRole("button", { name: "Auto candidates" }).click();
  await page.locator(".cell:not([data-given])").first().click();
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  console.log(`${name}, a digit: ${await delaysOf(page, (press) => String(1 + (press % 9)))}`);
  console.log(`${name}, an arrow: ${await delaysOf(page, (press) => (press % 2 ? "ArrowDown" : "ArrowRight"))}`);
  await page.close();
}
await browser.close();
