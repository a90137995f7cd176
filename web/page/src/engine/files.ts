/** Gets the bytes of the packed files: from the page itself if it is the one-file page, and otherwise from its host. */

/** A file within the page, in the build's own base 85. */
interface Inline {
  figures: string;
  length: number;
}

/** A file beside the page. Its name has a hash of its contents, so no build is ever handed another's file. */
interface Hosted {
  name: string;
  integrity: string;
}

export type PackedFile = Inline | Hosted;

function fromBase85({ figures, length }: Inline): Uint8Array<ArrayBuffer> {
  const text = figures.replaceAll("~", "\\");
  const words = new DataView(new ArrayBuffer((4 * text.length) / 5));
  for (let word = 0; 5 * word < text.length; word++) {
    let value = 0;
    for (let at = 5 * word; at < 5 * word + 5; at++) value = 85 * value + text.charCodeAt(at) - 40;
    words.setUint32(4 * word, value);
  }
  return new Uint8Array(words.buffer, 0, length);
}

/**
 * The service worker renews and clears this cache. A page that is not secure has none, and a private window may refuse
 * it.
 */
async function keptFiles(): Promise<Cache | undefined> {
  return globalThis.caches?.open(`ninefold-engine ${new URL(".", location.href)}`).catch(() => undefined);
}

/** The page keeps the file itself, since on a first visit no service worker sees the request. */
async function keptOrFetched({ name, integrity }: Hosted): Promise<Response> {
  const cache = await keptFiles();
  const kept = await cache?.match(name);
  if (kept) return kept;
  // Whatever else a host answers, such as its page for a missing file, fails the check of integrity.
  const response = await fetch(name, { integrity });
  await cache?.put(name, response.clone()).catch(() => undefined);
  return response;
}

export async function bytesOf(file: PackedFile): Promise<Uint8Array<ArrayBuffer>> {
  if ("figures" in file) return fromBase85(file);
  return new Uint8Array(await (await keptOrFetched(file)).arrayBuffer());
}

export function gunzipped(bytes: Uint8Array<ArrayBuffer>): Response {
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}
