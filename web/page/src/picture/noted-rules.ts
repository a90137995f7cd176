/** The rules that a PNG of ours names in a text chunk. A browser's decoder drops such chunks. */

const START = "tEXtSudoku rules\0";
/** The chunk comes before the pixels, and no list of rules is longer. */
const SEARCHED_BYTES = 1e6;

export async function notedRules(file: File): Promise<string | undefined> {
  const bytes = await file.slice(0, SEARCHED_BYTES).arrayBuffer();
  const text = new TextDecoder("latin1").decode(bytes);
  const type = text.indexOf(START);
  if (!text.startsWith("PNG", 1) || type < 4) return undefined;
  // A chunk's length stands before the four letters of its type, and counts what follows them.
  const end = type + 4 + new DataView(bytes).getUint32(type - 4);
  return text.slice(type + START.length, end);
}
