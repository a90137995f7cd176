// Runs a Rust test binary for wasm32-unknown-unknown. It cannot print; a failing test traps.
import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
console.log(`wasm tests ${process.exitCode === 0 ? "passed" : "failed"}`);
