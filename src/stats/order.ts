// The one rule by which an order between speakers is called clear.
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { memoize } from "../memoize.js";
import { differenceOf, NORMAL_95, type Estimate } from "./interval.js";

/** A share or rate with fewer occurrences leads no finding, whatever its interval. */
export const MIN_COUNT = 10;

/** Whether a value rests on enough to be named as the higher. */
export const isWellFounded = ({ low, count = Infinity }: Estimate): boolean => low !== undefined && count >= MIN_COUNT;

/** Equal but for rounding error. */
export const isTied = (a: Estimate, b: Estimate): boolean => Math.abs(a.value - b.value) <= 1e-9 * Math.abs(a.value);

/** How much wider than a 95% margin one must be to hold for all the pairs of so many speakers at once (Šidák). */
const allowance = memoize((speakers: number): number => {
  const pairs = Math.max(1, (speakers * (speakers - 1)) / 2);
  return tQuantile((1 + 0.95 ** (1 / pairs)) / 2, 1e7) / NORMAL_95;
});

/** Whether the interval of `a` less `b` lies above zero, allowing for the number of `speakers` who are compared. */
export function isClearlyAbove(a: Estimate, b: Estimate, speakers: number): boolean {
  if (!isWellFounded(a) || isTied(a, b)) return false;
  const { value, low } = differenceOf(a, b);
  return low !== undefined && value > allowance(speakers) * (value - low);
}

/** Where `a` stands against `b`. */
export function orderOf(a: Estimate, b: Estimate, speakers: number): "higher" | "lower" | "tied" | "unsettled" {
  if (isTied(a, b)) return "tied";
  return isClearlyAbove(a, b, speakers) ? "higher" : isClearlyAbove(b, a, speakers) ? "lower" : "unsettled";
}
