/** Small changes to the words that the page shows. */

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The engine's errors are clauses. */
export function sentence(clause: string): string {
  return capitalized(clause).replace(/(?<![.?!])$/, ".");
}

/** Such as `1 game` or `2 games`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
