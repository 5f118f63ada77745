/**
 * A `share` lies between 0 and 1, as sentences with a mention do among all. A `rate` is a count for each of something
 * else, and may pass 1. A `size` is a mean that is above 0, such as words a sentence. A `score` can be any number.
 */
export type Kind = "share" | "rate" | "size" | "score";

export const isCounted = (kind: Kind): boolean => kind === "share" || kind === "rate";

/** How a ratio's variance follows its level. Any variance is this times a factor that speakers can share. */
export function unitVariance(kind: Kind, level: number): number {
  if (kind === "share") return Math.max(0, level * (1 - level));
  return kind === "rate" ? level : kind === "size" ? level ** 2 : 1;
}

/**
 * The ends of an interval whose margin is `reach` times the root of the unit variance. For counts it is Wilson's score
 * interval, which is not empty at a count of zero, and for sizes it is even on a log scale. None leaves its range.
 */
export function boundsOf(kind: Kind, value: number, reach: number): [low: number, high: number] {
  if (kind === "score") return [value - reach, value + reach];
  if (kind === "size") return [value * Math.exp(-reach), value * Math.exp(reach)];
  const square = reach ** 2;
  const shrinkage = kind === "share" ? 1 + square : 1;
  const high = (value + square / 2 + reach * Math.sqrt(unitVariance(kind, value) + square / 4)) / shrinkage;
  return [value > 0 ? value ** 2 / shrinkage / high : 0, kind === "share" && value >= 1 ? 1 : high];
}

/**
 * The same for counts whose margin has two parts: `chance`, and the `drift` of the underlying rate from one occasion to
 * the next. Chance can give a count of zero from a fair rate, and drift hardly can, so drift is even on the scale of
 * roots. Wilson's interval for both would leave an unspoken topic room for a fifth of a speaker's words.
 */
export function driftingBoundsOf(
  kind: Kind,
  value: number,
  chance: number,
  drift: number,
): [low: number, high: number] {
  const [low, high] = boundsOf(kind, value, chance);
  const drifted = (sign: number): number => {
    const root = Math.max(0, (kind === "share" ? Math.asin(Math.sqrt(value)) : Math.sqrt(value)) + (sign * drift) / 2);
    return (kind === "share" ? Math.sin(Math.min(Math.PI / 2, root)) : root) ** 2;
  };
  return [
    Math.max(0, value - Math.hypot(value - low, value - drifted(-1))),
    Math.min(kind === "share" ? 1 : Infinity, value + Math.hypot(high - value, drifted(1) - value)),
  ];
}
