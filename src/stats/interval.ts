import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { sum } from "./arrays.js";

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

/** A ratio's cluster-robust standard error (CR1). Needs two clusters or more. */
export function clusteredError(clusters: readonly ClusterTotal[]): number {
  const size = sum(clusters.map((cluster) => cluster.denominator));
  const ratio = sum(clusters.map((cluster) => cluster.numerator)) / size;
  const squares = sum(clusters.map(({ numerator, denominator }) => (numerator - ratio * denominator) ** 2));
  return Math.sqrt((squares * clusters.length) / (clusters.length - 1)) / size;
}

const criticalValues: number[] = [];

/** How many standard errors make half of a 95% interval, from Student's t. */
export function criticalValue(clusterCount: number): number {
  return (criticalValues[clusterCount] ??= tQuantile(0.975, clusterCount - 1));
}

/** A ratio of sums, with an interval that lets observations within a cluster depend on each other. */
export function clusteredRatio(clusters: readonly ClusterTotal[]): Estimate {
  const value = sum(clusters.map((cluster) => cluster.numerator)) / sum(clusters.map((cluster) => cluster.denominator));
  if (clusters.length < 2) return { value };
  const margin = criticalValue(clusters.length) * clusteredError(clusters);
  return { value, low: value - margin, high: value + margin };
}

/** Of two independent estimates. The interval is Newcombe's, built from their own, so it holds for a count of zero. */
export function differenceOf(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  if (a.low === undefined || b.low === undefined) return { value };
  const low = value - Math.hypot(a.value - a.low, b.high! - b.value);
  return { value, low, high: value + Math.hypot(a.high! - a.value, b.value - b.low) };
}
