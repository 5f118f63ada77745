import { criticalValue, summed, type ClusterTotal, type Estimate } from "./interval.js";
import type { RunningRatio } from "./running-ratio.js";

/**
 * A share of counts with Wilson's interval, which stays within 0 and 1 and is not empty at a count of zero.
 * Clustering shrinks the sample to its effective size, as in Korn and Graubard (1998).
 */
export function proportionInterval({ value, size, clusters, error }: RunningRatio): Estimate {
  if (clusters < 2) return { value };
  const variance = error ** 2;
  const effectiveSize = variance > 0 ? Math.min(size, (value * (1 - value)) / variance) : size;
  const pull = criticalValue(clusters) ** 2 / effectiveSize;
  const centre = (value + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * (value * (1 - value) + pull / 4)) / (1 + pull);
  return { value, low: value === 0 ? 0 : centre - margin, high: value === 1 ? 1 : centre + margin };
}

export const clusteredProportion = (clusters: readonly ClusterTotal[]): Estimate =>
  proportionInterval(summed(clusters));
