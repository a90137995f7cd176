import type { Rating } from "./results.js";

/** JSON has `null` for a score that is NaN. */
export function scored(rating: Rating): Rating {
  return { ...rating, er: rating.er ?? NaN, ep: rating.ep ?? NaN, ed: rating.ed ?? NaN };
}
