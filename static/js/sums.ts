// Points as people type them: a number, or a sum such as 20+15+5.
// scorekeeper/web/fields.py reads them in the same way.

import { LIMITS, sum } from "./rules/index.ts";

export const NOT_POINTS = `Enter a whole number from −${LIMITS.score} to ${LIMITS.score}, or a sum such as 20+15.`;

/** Null if it is not a sum. A last sign is ignored, but a minus after a lone number makes it negative. */
export function readSum(typed: string): number | null {
  const text = typed
    .replace(/[−–]/g, "-")
    .replace(/\s*([-+=])\s*/g, "$1")
    .trim();
  if (!/^[-+]?\d+([-+]\d+)*[-+=]?$/.test(text)) return null;
  const total = sum((text.match(/[-+]?\d+/g) ?? []).map(Number));
  return /^\d+-$/.test(text) ? 0 - total : total;
}

/** Null if it is not a sum, or is past the limit of a score. */
export function readPoints(typed = ""): number | null {
  const points = readSum(typed);
  return points !== null && Math.abs(points) <= LIMITS.score ? points : null;
}
