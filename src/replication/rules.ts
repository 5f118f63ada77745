// The three rules that turn a measurement into a verdict. None knows whom or what a claim is about.
import type { Estimate } from "../stats/interval.js";

export type Verdict = "holds" | "differs" | "cannot be checked";

export type Rule =
  /** A published estimate, as the range of values that print as it. */
  | { kind: "interval"; from: number; to: number }
  | { kind: "count"; published: number }
  | { kind: "above" | "below"; threshold: number };

export interface Ruling {
  verdict: Verdict;
  /** For a comparison that has an interval: whether all of it lies on the verdict's side. */
  clear?: boolean;
}

/** A count has no sampling error, but two copies of a corpus and two sentence splitters differ a little. */
export const COUNT_TOLERANCE = 0.05;

/** The published `value`, which was rounded to a multiple of `step`. */
export const roundedTo = (value: number, step: number): Rule => ({
  kind: "interval",
  from: value - step / 2,
  to: value + step / 2,
});

export const ABOVE_ZERO: Rule = { kind: "above", threshold: 0 };

const verdictOf = (holds: boolean): Verdict => (holds ? "holds" : "differs");

export function applyRule(rule: Rule, { value, low, high }: Estimate): Ruling {
  if (rule.kind === "count") {
    return { verdict: verdictOf(Math.abs(value - rule.published) <= COUNT_TOLERANCE * rule.published) };
  }
  const hasInterval = low !== undefined && high !== undefined;
  if (rule.kind === "interval") {
    return { verdict: hasInterval ? verdictOf(low <= rule.to && high >= rule.from) : "cannot be checked" };
  }
  const passes = (each: number): boolean => (rule.kind === "above" ? each > rule.threshold : each < rule.threshold);
  return { verdict: verdictOf(passes(value)), clear: hasInterval ? passes(low) === passes(high) : undefined };
}

export function describeRule(rule: Rule): string {
  if (rule.kind === "count") return `within ${100 * COUNT_TOLERANCE}%`;
  return rule.kind === "interval" ? "in the interval" : `${rule.kind} ${rule.threshold}`;
}
