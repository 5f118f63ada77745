import { boundsOf } from "./kinds.js";
import { RunningRatio } from "./running-ratio.js";
import { criticalAt } from "./student.js";

export const NORMAL_95 = 1.959963984540054;

/** A value with its 95% interval. The bounds are absent when the data cannot give them. */
export interface Estimate {
  value: number;
  low?: number;
  high?: number;
  /** For a share or a rate, the occurrences that it rests on. */
  count?: number;
}

/** One cluster's share of a ratio of sums. For a mean, `denominator` counts the observations. */
export interface ClusterTotal {
  numerator: number;
  denominator: number;
}

export function summed(clusters: readonly ClusterTotal[]): RunningRatio {
  const ratio = new RunningRatio();
  for (const { numerator, denominator } of clusters) ratio.add(numerator, denominator);
  return ratio;
}

const criticalValues: number[] = [];

/** How many standard errors make half of a 95% interval, from Student's t. */
export function criticalValue(clusterCount: number): number {
  return (criticalValues[clusterCount] ??= criticalAt(clusterCount - 1));
}

/** A ratio of sums, with an interval that lets observations within a cluster depend on each other. */
export function clusteredRatio(totals: readonly ClusterTotal[]): Estimate {
  const { value, clusters, error } = summed(totals);
  if (clusters < 2) return { value };
  const margin = criticalValue(clusters) * error;
  return { value, low: value - margin, high: value + margin };
}

/** Of two independent estimates. The interval is Newcombe's, built from their own, so it holds for a count of zero. */
export function differenceOf(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  if (a.low === undefined || b.low === undefined) return { value };
  const low = value - Math.hypot(a.value - a.low, b.high! - b.value);
  return { value, low, high: value + Math.hypot(a.high! - a.value, b.value - b.low) };
}

/**
 * A share of counts with Wilson's interval, which stays within 0 and 1 and is not empty at a count of zero.
 * Clustering shrinks the sample to its effective size, as in Korn and Graubard (1998).
 */
export function clusteredProportion(totals: readonly ClusterTotal[]): Estimate {
  const { value, size, clusters, error } = summed(totals);
  if (clusters < 2) return { value };
  const variance = error ** 2;
  const effectiveSize = variance > 0 ? Math.min(size, (value * (1 - value)) / variance) : size;
  const [low, high] = boundsOf("share", value, criticalValue(clusters) / Math.sqrt(effectiveSize));
  return { value, low, high };
}
