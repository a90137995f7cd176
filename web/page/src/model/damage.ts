/** What can be wrong with a stored text. */

/** Its message completes "it …". */
export class Damaged extends Error {}

export function requireVersion(found: unknown, newest: number): void {
  if (!Number.isInteger(found) || Number(found) < 1) throw new Damaged("is damaged: it has no version");
  if (Number(found) > newest) throw new Damaged("is from a newer version of this page");
}

export function parseObject(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new Damaged("is damaged");
  }
}
