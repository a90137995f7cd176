// Bundles the package and the page around the engine that `cargo xtask web` has just compiled.
// Without a version as its argument it bundles only the page, which is quick.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

import { build } from "esbuild";

const PACKAGE = "target/web/package";
const PAGE = "target/web/ninefold.html";
const SITE = "target/web/site";
const KEPT = "target/web/kept";
const WASM = "target/web/wasm/ninefold_bg.wasm";
const BROTLI_DECODER = "node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm";
const MOST_PAGE_BYTES = 2_500_000;

const read = (path) => readFileSync(path, "utf8");

async function buildPackage(version) {
  rmSync(PACKAGE, { recursive: true, force: true });
  await build({
    entryPoints: ["web/package/src/index.ts"],
    outfile: `${PACKAGE}/index.js`,
    bundle: true,
    format: "esm",
    target: "es2022",
    loader: { ".wasm": "binary" },
  });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "web/package"], { stdio: "inherit" });
  for (const internal of ["digits", "engine"]) rmSync(`${PACKAGE}/${internal}.d.ts`);
  const manifest = { ...JSON.parse(read("web/package/package.json")), version };
  writeFileSync(`${PACKAGE}/package.json`, JSON.stringify(manifest, null, 2) + "\n");
  copyFileSync("docs/javascript.md", `${PACKAGE}/README.md`);
  for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) copyFileSync(licence, `${PACKAGE}/${licence}`);
}

async function bundled(entry, more = {}) {
  const options = { bundle: true, minify: true, write: false, target: ["es2022", "safari16.4"], ...more };
  return (await build({ entryPoints: [`web/page/${entry}`], ...options })).outputFiles[0].text;
}

/** The package holds its WebAssembly as base64, which compresses badly, so the worker takes the package's source without it. */
const withoutWasm = {
  name: "without-wasm",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^ninefold$/ }, () => ({ path: resolve("web/package/src/index.ts") }));
    onResolve({ filter: /\.wasm$/ }, () => ({ path: "bytes", namespace: "absent" }));
    onLoad({ filter: /./, namespace: "absent" }, () => ({ contents: "export default undefined" }));
  },
};

const filled = (template, parts) => read(`web/page/${template}`).replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);

/** The page for a static host, with what lets it be installed and work offline. */
function buildSite(page) {
  mkdirSync(SITE, { recursive: true });
  writeFileSync(`${SITE}/index.html`, page);
  writeFileSync(`${SITE}/offline.js`, filled("offline.js", { hash: createHash("sha256").update(page).digest("hex") }));
  for (const file of ["manifest.webmanifest", "icon.svg"]) copyFileSync(`web/page/${file}`, `${SITE}/${file}`);
}

/** Five characters from `(` on for each four bytes, with `~` for the backslash. Base64 would make the page 7% larger. */
function base85(bytes) {
  const padded = Buffer.concat([bytes], 4 * Math.ceil(bytes.length / 4));
  const figures = Buffer.alloc((5 * padded.length) / 4);
  for (let word = 0; 4 * word < padded.length; word++) {
    let value = padded.readUInt32BE(4 * word);
    for (let at = 5 * word + 4; at >= 5 * word; at--) {
      figures[at] = 40 + (value % 85);
      value = Math.floor(value / 85);
    }
  }
  return figures.toString().replaceAll("\\", "~");
}

const packed = (bytes) => JSON.stringify([base85(bytes), bytes.length]);

/** Brotli is slow, so its output is kept under the hash of its input. */
function brotli(data) {
  const path = `${KEPT}/${createHash("sha256").update(data).digest("hex")}`;
  if (!existsSync(path)) {
    mkdirSync(KEPT, { recursive: true });
    writeFileSync(path, brotliCompressSync(data, { params: { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS } }));
  }
  return readFileSync(path);
}

async function buildPage() {
  // Browsers unpack only gzip themselves. Brotli makes the page a fifth smaller, even with its decoder.
  const define = {
    DECODER_BYTES: packed(gzipSync(readFileSync(BROTLI_DECODER), { level: constants.Z_BEST_COMPRESSION })),
    WORKER_SOURCE: packed(brotli(await bundled("src/engine/worker.ts", { plugins: [withoutWasm] }))),
    ENGINE_BYTES: packed(brotli(readFileSync(WASM))),
    // The decoder names its own address, which it needs only when it is not given its bytes.
    "import.meta.url": '""',
  };
  const script = await bundled("src/main.ts", { define });
  const parts = { script, style: await bundled("style/page.css"), hash: createHash("sha256").update(script).digest("base64") };
  const page = filled("page.html", { ...parts, manifest: "", hosted: "" });
  const bytes = Buffer.byteLength(page);
  if (bytes >= MOST_PAGE_BYTES) throw new Error(`the page has ${bytes} bytes, and must have under ${MOST_PAGE_BYTES}`);
  writeFileSync(PAGE, page);
  buildSite(filled("page.html", { ...parts, manifest: '<link rel="manifest" href="manifest.webmanifest">', hosted: "'self'" }));
  console.log(`wrote ${PACKAGE}, ${SITE}, and ${PAGE} of ${bytes} bytes`);
}

const [version] = process.argv.slice(2);
if (version) await buildPackage(version);
await buildPage();
