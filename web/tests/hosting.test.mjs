// The page from a static host, and in Firefox.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";

import puppeteer from "puppeteer-core";

import { convert, generate } from "../../target/web/package/index.js";
import { PAGE, browser, linkTo, paste, shows } from "./browser.mjs";
import { PUZZLE } from "./common.mjs";

const MOST_FIRST_VISIT_BYTES = 1_500_000;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".webmanifest": "application/manifest+json" };

const SITE = new URL("site/", PAGE);
const BUILD = new Map(readdirSync(SITE).map((name) => [name, readFileSync(new URL(name, SITE))]));

const OTHER_PUZZLE = generate({ seed: 1 });
/** Only the part for links can read this. */
const LINK = convert(OTHER_PUZZLE, "fpuzzles");

const sha256 = (data) => createHash("sha256").update(data).digest("base64");
const partsIn = (names) => names.filter((name) => name.endsWith(".bin")).map((name) => name.split("-")[0]).sort();

/** The same site, as if built again: each packed file has a new name. */
function nextBuild() {
  const renamed = (text) => text.replace(/-\w{16}\.bin/g, "-next.bin");
  const scriptName = [...BUILD.keys()].find((name) => name.startsWith("script-"));
  const script = gunzipSync(BUILD.get(scriptName)).toString();
  const packed = gzipSync(renamed(script));
  const renewed = (name) => renamed(BUILD.get(name).toString()).replace(sha256(BUILD.get(scriptName)), sha256(packed));
  const loaderIn = (page) => page.match(/<script>(.*)<\/script>/s)[1];
  const page = renewed("index.html")
    .replace(sha256(script), sha256(renamed(script)))
    .replace(sha256(loaderIn(BUILD.get("index.html").toString())), sha256(loaderIn(renewed("index.html"))));
  const files = new Map([...BUILD].map(([name, bytes]) => [renamed(name), bytes]));
  return files.set("script-next.bin", packed).set("index.html", page).set("offline.js", renewed("offline.js").replace(/\b[0-9a-f]{64}\b/, "next"));
}

/** Visits a host that compresses nothing, lets nothing be cached, and answers for a missing file with its index. */
async function firstVisit(context) {
  const host = { files: BUILD, isOnline: true, served: [], bytes: 0 };
  const server = createServer(({ url, socket }, response) => {
    if (!host.isOnline) return socket.destroy();
    const asked = url.replace("/sudoku/", "");
    const name = host.files.has(asked) ? asked : "index.html";
    host.served.push(name);
    host.bytes += host.files.get(name).length;
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", "Cache-Control": "no-store" }).end(host.files.get(name));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const visitor = await browser.newContext();
  context.after(() => visitor.close().then(() => server.close()));
  const address = `http://127.0.0.1:${server.address().port}/sudoku/`;
  const page = await visitor.newPage();
  await page.goto(address);
  await page.getByRole("gridcell").filter({ hasText: /\d/ }).first().waitFor();
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  return { host, page, address };
}

/** Waits until the host's build has taken over, and has cleared away the page of the one before. */
async function update(page) {
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state !== "activated") await new Promise((resolve) => (worker.onstatechange = resolve));
  });
}

const keptFiles = (page) => page.evaluate(async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.startsWith("ninefold-engine ")));
  return (await cache.keys()).map(({ url }) => url.split("/").pop());
});

async function readsLink(page) {
  await paste(page, LINK);
  await shows(page, OTHER_PUZZLE);
}

async function refusesLink(page) {
  await paste(page, LINK);
  await page.getByText(/links could not be downloaded\. Go online/).first().waitFor();
}

async function reopen(page, address) {
  await page.goto("about:blank");
  await page.goto(`${address}index.html${linkTo(PUZZLE)}`);
  await shows(page, PUZZLE);
}

test("a first visit is light, has a valid manifest, and is enough to play offline", async (context) => {
  const { host, page, address } = await firstVisit(context);
  const tools = await page.context().newCDPSession(page);
  assert.deepEqual((await tools.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  assert.deepEqual(partsIn(host.served), ["decoder", "first", "script", "worker"]);
  context.diagnostic(`a first visit takes ${host.bytes} bytes`);
  assert.ok(host.bytes < MOST_FIRST_VISIT_BYTES);
  host.isOnline = false;
  await reopen(page, address);
});

test("a part that is lacking offline is asked for again, and then works offline, also after a new build", async (context) => {
  const { host, page, address } = await firstVisit(context);
  host.isOnline = false;
  await refusesLink(page);
  host.isOnline = true;
  await readsLink(page);
  host.files = nextBuild();
  await update(page);
  host.isOnline = false;
  await reopen(page, address);
  await readsLink(page);
  const kept = await keptFiles(page);
  assert.deepEqual(kept.sort(), ["decoder", "first", "links", "script", "worker"].map((part) => `${part}-next.bin`));
});

test("an open tab is not handed the parts of a new build, and has them once it is reloaded", async (context) => {
  const { host, page, address } = await firstVisit(context);
  host.files = nextBuild();
  await update(page);
  await refusesLink(page);
  assert.ok(!partsIn(await keptFiles(page)).includes("links"));
  await reopen(page, address);
  await readsLink(page);
});

test("in Firefox, a digit is entered, kept and hinted at", async (context) => {
  const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath });
  context.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.goto(PAGE + linkTo(PUZZLE));
  await page.waitForSelector("[role=grid][aria-busy=false]");
  await page.locator('[role=gridcell][aria-label="Row 1, column 3: empty"]').click();
  await page.keyboard.press("4");
  await page.reload();
  await page.waitForSelector('[aria-label="Row 1, column 3: 4"]');
  await page.locator(".onward").click();
  await page.waitForSelector(".figure svg");
  assert.match(await page.$eval(".panel p", (text) => text.textContent), /^Look at/);
});
