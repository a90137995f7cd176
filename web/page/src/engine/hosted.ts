/**
 * The whole script of the hosted site's index.html. It fetches the page's real script, which is thus packed, and is
 * not fetched a second time when the service worker keeps index.html.
 */

import { bytesOf, gunzipped, type PackedFile } from "./files.js";

declare const SCRIPT: PackedFile;

async function run(): Promise<void> {
  const script = document.createElement("script");
  script.textContent = await gunzipped(await bytesOf(SCRIPT)).text();
  document.body.append(script);
}

run().catch(() => (document.body.textContent = "ninefold could not be downloaded. Go online, and reload the page."));
