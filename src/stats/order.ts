// The one rule by which an order between speakers is called clear.
import { memoize } from "../memoize.js";
import { differenceOf, NORMAL_95, type Estimate } from "./interval.js";
import { criticalAt } from "./student.js";

/** A share or rate with fewer occurrences leads no finding, whatever its interval. */
export const MIN_COUNT = 10;

/** Whether a value rests on enough to be named as the higher. */
export const isWellFounded = ({ low, count = Infinity }: Estimate): boolean => low !== undefined && count >= MIN_COUNT;

/** Equal but for rounding error. */
export const isTied = (a: Estimate, b: Estimate): boolean => Math.abs(a.value - b.value) <= 1e-9 * Math.abs(a.value);

/** With so many degrees of freedom, Student's t is the normal distribution. */
const NORMAL_DEGREES = 1e7;

/** How much wider than a 95% margin one must be to hold for all the pairs of so many speakers at once (Šidák). */
const allowance = memoize((speakers: number): number => {
  const pairs = Math.max(1, (speakers * (speakers - 1)) / 2);
  return criticalAt(NORMAL_DEGREES, 1 - 0.95 ** (1 / pairs)) / NORMAL_95;
});

/** Whether the interval of `a` less `b` lies above zero, allowing for the number of `speakers` who are compared. */
export function isClearlyAbove(a: Estimate, b: Estimate, speakers: number): boolean {
  if (!isWellFounded(a) || isTied(a, b)) return false;
  const { value, low } = differenceOf(a, b);
  return low !== undefined && value > allowance(speakers) * (value - low);
}

export type Order = "higher" | "lower" | "tied" | "unsettled";

/** Where `a` stands against `b`. */
export function orderOf(a: Estimate, b: Estimate, speakers: number): Order {
  if (isTied(a, b)) return "tied";
  return isClearlyAbove(a, b, speakers) ? "higher" : isClearlyAbove(b, a, speakers) ? "lower" : "unsettled";
}
