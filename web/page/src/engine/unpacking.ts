/** Unpacks the worker and its engine from the page itself, since a page on disk can load no other file. */

import startDecoder, { decompress } from "brotli-dec-wasm/web";

/** The build puts these here, in its own base 85. The first is gzipped, and decodes the Brotli of the others. */
declare const DECODER_BYTES: Packed, WORKER_SOURCE: Packed, ENGINE_BYTES: Packed;
type Packed = [text: string, byteCount: number];

function bytesOf([text, byteCount]: Packed): Uint8Array<ArrayBuffer> {
  const figures = text.replaceAll("~", "\\");
  const words = new DataView(new ArrayBuffer((4 * text.length) / 5));
  for (let word = 0; 5 * word < figures.length; word++) {
    let value = 0;
    for (let at = 5 * word; at < 5 * word + 5; at++) value = 85 * value + figures.charCodeAt(at) - 40;
    words.setUint32(4 * word, value);
  }
  return new Uint8Array(words.buffer, 0, byteCount);
}

/** The decoder returns a copy, which fills a buffer of its own. */
const decoded = (packed: Packed): ArrayBuffer => decompress(bytesOf(packed)).buffer as ArrayBuffer;

/** The address of the worker's script, and the WebAssembly to send it. */
export interface Unpacked {
  address: string;
  module: WebAssembly.Module;
}

export async function unpack(): Promise<Unpacked> {
  const decoder = new Blob([bytesOf(DECODER_BYTES)]).stream().pipeThrough(new DecompressionStream("gzip"));
  await startDecoder({ module_or_path: await new Response(decoder).arrayBuffer() });
  const script = new Blob([decoded(WORKER_SOURCE)], { type: "text/javascript" });
  return { address: URL.createObjectURL(script), module: await WebAssembly.compile(decoded(ENGINE_BYTES)) };
}
