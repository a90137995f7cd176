// Bundles the package and the page around the engine that `cargo xtask web` has just compiled.
// Without a version as its argument it bundles only the page, which is quick.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";

import { build } from "esbuild";

const PACKAGE = "target/web/package";
const PAGE = "target/web/ninefold.html";
const SITE = "target/web/site";
const KEPT = "target/web/kept";
const WASM = "target/web/wasm";
const BROTLI_DECODER = "node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm";
const MOST_PAGE_BYTES = 2_500_000;

const read = (path) => readFileSync(path, "utf8");
const hashOf = (data, encoding) => createHash("sha256").update(data).digest(encoding);

const PARTS = JSON.parse(read("web/parts.json"));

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
  console.log(`wrote ${PACKAGE}`);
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

const gzip = (data) => gzipSync(data, { level: constants.Z_BEST_COMPRESSION });

/** Brotli is slow, so its output is kept under the hash of its input. */
async function brotli(data) {
  const path = `${KEPT}/${hashOf(data, "hex")}`;
  if (!existsSync(path)) {
    const packed = await promisify(brotliCompress)(data, { params: { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS } });
    mkdirSync(KEPT, { recursive: true });
    writeFileSync(path, packed);
  }
  return readFileSync(path);
}

/** The packed bytes of each of the engine's files, by name. */
async function packEngine() {
  // Browsers unpack only gzip themselves. Brotli makes the engine a fifth smaller, even with its decoder.
  const files = {
    decoder: gzip(readFileSync(BROTLI_DECODER)),
    worker: await brotli(await bundled("src/engine/worker.ts", { plugins: [withoutWasm] })),
  };
  const names = ["first", ...PARTS.filter((part) => !part.isLeftOut).map((part) => part.name)];
  await Promise.all(names.map(async (name) => (files[name] = await brotli(readFileSync(`${WASM}/${name}.part`)))));
  return files;
}

/** Each of the engine's files, as `place` gives it to the page. */
function placed(engine, place) {
  const [decoder, worker, first] = ["decoder", "worker", "first"].map((name) => place(name, engine[name]));
  const further = PARTS.map(({ name, purpose }) => ({ purpose, file: engine[name] && place(name, engine[name]) }));
  return { decoder, worker, first, further };
}

// The decoder names its own address, which it needs only when it is not given its bytes.
const mainScript = (files) => bundled("src/main.tsx", { define: { FILES: JSON.stringify(files), "import.meta.url": '""' } });

/** The page holds the first of the scripts, and may run them all. */
async function pageWith(scripts, slots) {
  const hashes = scripts.map((script) => `'sha256-${hashOf(script, "base64")}'`).join(" ");
  const fillings = { ...slots, hashes, script: scripts[0], style: await bundled("style/page.css") };
  return read("web/page/page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => fillings[name]);
}

async function buildOneFile(engine) {
  const files = placed(engine, (_, bytes) => ({ figures: base85(bytes), length: bytes.length }));
  const page = await pageWith([await mainScript(files)], { manifest: "", hosted: "" });
  const bytes = Buffer.byteLength(page);
  if (bytes >= MOST_PAGE_BYTES) throw new Error(`the page has ${bytes} bytes, and must have under ${MOST_PAGE_BYTES}`);
  writeFileSync(PAGE, page);
  console.log(`wrote ${PAGE}, of ${bytes} bytes`);
}

function host(stem, bytes) {
  const name = `${stem}-${hashOf(bytes, "hex").slice(0, 16)}.bin`;
  writeFileSync(`${SITE}/${name}`, bytes);
  return { name, integrity: `sha256-${hashOf(bytes, "base64")}` };
}

/** The page for a static host, with what lets it be installed and work offline. */
async function buildSite(engine) {
  rmSync(SITE, { recursive: true, force: true });
  mkdirSync(SITE, { recursive: true });
  const files = placed(engine, host);
  const script = await mainScript(files);
  const scriptFile = host("script", gzip(script));
  const loader = await bundled("src/engine/hosted.ts", { define: { SCRIPT: JSON.stringify(scriptFile) } });
  const page = await pageWith([loader, script], { manifest: '<link rel="manifest" href="manifest.webmanifest">', hosted: "'self'" });
  writeFileSync(`${SITE}/index.html`, page);
  const firstFiles = [scriptFile, files.decoder, files.worker, files.first];
  const furtherFiles = files.further.flatMap((part) => part.file ?? []);
  const define = { BUILD: JSON.stringify({ hash: hashOf(page, "hex"), firstFiles, furtherFiles }) };
  writeFileSync(`${SITE}/offline.js`, await bundled("offline.js", { define }));
  for (const file of ["manifest.webmanifest", "icon.svg"]) copyFileSync(`web/page/${file}`, `${SITE}/${file}`);
  console.log(`wrote ${SITE}`);
}

const [version] = process.argv.slice(2);
if (version) await buildPackage(version);
const engine = await packEngine();
await buildSite(engine);
await buildOneFile(engine);
