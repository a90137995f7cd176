/** What a setter has put round a puzzle. The page keeps it as the engine's own JSON, and hands that back. */

import type { Position } from "ninefold";

const FIELDS = ["author", "description", "solution", "drawings", "fog", "unread"] as const;

export type Presentation = Pick<Position, (typeof FIELDS)[number]>;

function fieldsOf(source: Presentation): Presentation {
  return Object.fromEntries(FIELDS.map((field) => [field, source[field]]));
}

/** As JSON, or empty if there is nothing to show. A solution alone is not worth keeping. */
export function presentationText(source: Presentation): string {
  const isShown = FIELDS.some((field) => field !== "solution" && source[field] !== undefined);
  return isShown ? JSON.stringify(fieldsOf(source)) : "";
}

/** Throws if the text is damaged. The engine checks the fields that the page does not read. */
export function parsePresentation(text: string): Presentation {
  const presentation = fieldsOf(JSON.parse(text || "{}") as Presentation);
  const { author = "", description = "", solution = "", unread = [] } = presentation;
  const areTexts =
    Array.isArray(unread) && [author, description, solution, ...unread].every((value) => typeof value === "string");
  if (!areTexts) throw new Error("a field is no text");
  return presentation;
}
