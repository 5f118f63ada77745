import { sumOf } from "./arrays.js";
import type { ClusterTotal } from "./interval.js";

/** A ratio's totals over what one speaker says in one document. */
export interface Occasion extends ClusterTotal {
  speaker: string;
  document: string;
  /** In years. It is the same throughout unless a trend is fitted. */
  time: number;
  passages: number;
  /** The squared distances of the passages' ratios from the occasion's, each times its denominator. */
  within: number;
}

export type Timed = ClusterTotal & Pick<Occasion, "time">;

export const sizeOf = (totals: readonly ClusterTotal[]): number => sumOf(totals, ({ denominator }) => denominator);
export const countOf = (totals: readonly ClusterTotal[]): number => sumOf(totals, ({ numerator }) => numerator);

export const holdsSeveral = (occasions: readonly Occasion[]): boolean =>
  occasions.some(({ speaker }) => speaker !== occasions[0].speaker);

/** Exact where all times are the same, so that no rounding error passes for a trend. */
export function meanTime(totals: readonly Timed[]): number {
  const origin = totals[0].time;
  return origin + sumOf(totals, ({ time, denominator }) => (time - origin) * denominator) / sizeOf(totals);
}

export interface Fitted<Total> {
  total: Total;
  /** The ratio of its whole group. */
  level: number;
  residual: number;
  /** How far it draws the fit to itself, from 0 to 1. Its residual shows only the rest of its variance. */
  leverage: number;
}

/** Least squares, weighted by the denominators: a level for each group, and one slope in time for them all. */
export function fit<Total extends Timed>(groups: Iterable<readonly Total[]>): Fitted<Total>[] {
  const centred: (Fitted<Total> & { lag: number })[] = [];
  for (const group of groups) {
    const size = sizeOf(group);
    const level = countOf(group) / size;
    const middle = meanTime(group);
    for (const total of group) {
      const { numerator, denominator, time } = total;
      const residual = numerator / denominator - level;
      centred.push({ total, level, residual, leverage: denominator / size, lag: time - middle });
    }
  }
  const squares = sumOf(centred, ({ total, lag }) => total.denominator * lag ** 2);
  if (squares === 0) return centred;
  const slope = sumOf(centred, ({ total, lag, residual }) => total.denominator * lag * residual) / squares;
  for (const each of centred) {
    each.residual -= slope * each.lag;
    each.leverage += (each.total.denominator * each.lag ** 2) / squares;
  }
  return centred;
}

/** The share of a variance that a residual shows. */
export const shownShare = (leverage: number): number => (leverage > 1 - 1e-9 ? 0 : 1 - leverage);

/** A sum of squared residuals, beside what a model expects of it. */
export class Squares {
  observed = 0;
  expected = 0;
  private unevenness = 0;

  add(square: number, variance: number, leverage: number): void {
    const share = shownShare(leverage);
    if (share === 0) return;
    this.observed += square;
    this.expected += share * variance;
    this.unevenness += share * variance ** 2;
  }

  /** Satterthwaite's: one less than the number of terms if they are alike, and fewer if they are not. */
  get degrees(): number {
    return this.expected > 0 ? this.expected ** 2 / this.unevenness : 0;
  }
}
