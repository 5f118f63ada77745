// Student's t. The build replaces this module with a bundle, since these two functions come in some hundred files.
import cdf from "@stdlib/stats-base-dists-t-cdf";
import quantile from "@stdlib/stats-base-dists-t-quantile";

/** How many standard errors make half of an interval that misses with this `chance`. */
export const criticalAt = (degrees: number, chance = 0.05): number => quantile(1 - chance / 2, Math.max(1, degrees));

/** The two-sided p-value of so many standard errors. */
export const pValueAt = (errors: number, degrees: number): number => 2 * cdf(-Math.abs(errors), Math.max(1, degrees));
