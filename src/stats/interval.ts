import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { RunningRatio } from "./running-ratio.js";

export const NORMAL_95 = 1.959963984540054;

/** A value with its 95% interval. The bounds are absent when the data cannot give them. */
export interface Estimate {
  value: number;
  low?: number;
  high?: number;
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
  return (criticalValues[clusterCount] ??= tQuantile(0.975, clusterCount - 1));
}

/** A ratio of sums, with an interval that lets observations within a cluster depend on each other. */
export function ratioInterval({ value, clusters, error }: RunningRatio): Estimate {
  if (clusters < 2) return { value };
  const margin = criticalValue(clusters) * error;
  return { value, low: value - margin, high: value + margin };
}

export const clusteredRatio = (clusters: readonly ClusterTotal[]): Estimate => ratioInterval(summed(clusters));

/** Of two independent estimates. The interval is Newcombe's, built from their own, so it holds for a count of zero. */
export function differenceOf(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  if (a.low === undefined || b.low === undefined) return { value };
  const low = value - Math.hypot(a.value - a.low, b.high! - b.value);
  return { value, low, high: value + Math.hypot(a.high! - a.value, b.value - b.low) };
}
