// Intervals and tests for a ratio over occasions: its level, its trend, and the difference between two sides.
import { sumOf } from "./arrays.js";
import { acrossOccasions, acrossSpeakers, type Term, type Uncertainty } from "./contrast.js";
import { differenceOf, type Estimate } from "./interval.js";
import { boundsOf, driftingBoundsOf, isCounted, unitVariance } from "./kinds.js";
import { countOf, meanTime, sizeOf, type Occasion } from "./occasions.js";
import { dispersionOf, type Spread } from "./spread.js";
import { criticalAt, pValueAt } from "./student.js";

/** Some occasions, of which there is at least one. */
export type Side = Pick<Term, "occasions" | "isSample">;

/** What is known of a ratio apart from the sides that are asked about. */
export interface Model {
  spread: Spread;
  range?: [number, number];
  /** For a measure that knows better than `acrossOccasions` how its values vary. */
  ownUncertainty?(terms: readonly Term[]): Uncertainty;
}

/** An estimate, and the two-sided p-value of zero. */
export interface Tested extends Estimate {
  p?: number;
}

/** `ofSpeakers` is the part of the variance that comes from which speakers were drawn. */
function uncertaintyOf(
  terms: readonly Term[],
  { spread, ownUncertainty }: Model,
): Uncertainty & { ofSpeakers: number } {
  const fixed = ownUncertainty?.(terms) ?? acrossOccasions(terms, spread);
  const whole = terms.some(({ isSample }) => isSample) ? acrossSpeakers(terms, spread, fixed) : fixed;
  return { ...whole, ofSpeakers: whole.variance - fixed.variance };
}

const isKnown = ({ variance, degrees }: Uncertainty): boolean => degrees > 0 && variance >= 0;

interface Level extends Uncertainty {
  term: Term;
  value: number;
  /** The interval at so many standard errors. */
  at(errors: number): Required<Pick<Estimate, "value" | "low" | "high">>;
}

function levelOf(side: Side, model: Model, sign = 1): Level {
  const { kind } = model.spread;
  const size = sizeOf(side.occasions);
  const value = countOf(side.occasions) / size;
  const unit = unitVariance(kind, value);
  const dispersion = dispersionOf(side.occasions, model.spread);
  const term = { ...side, unit: unit * dispersion, weight: ({ denominator }: Occasion) => (sign * denominator) / size };
  // A count of zero has no variance, but its interval still needs the factor by which a variance would grow.
  const found = uncertaintyOf([{ ...term, unit: term.unit || 1 }], model);
  const factor = Math.max(found.variance / (unit || 1), isCounted(kind) ? 1 / size : 0);
  // Which speakers were drawn is chance too: a group may lack the few who speak of a topic at all.
  const ofPassages = (dispersion * model.spread.passages.variance) / size;
  const chance = Math.min(factor, ofPassages + found.ofSpeakers / (unit || 1));
  const at = (errors: number): ReturnType<Level["at"]> => {
    const [low, high] = isCounted(kind)
      ? driftingBoundsOf(kind, value, errors * Math.sqrt(chance), errors * Math.sqrt(factor - chance))
      : boundsOf(kind, value, errors * Math.sqrt(factor));
    return { value, low, high };
  };
  return { ...found, variance: factor * unit, term, value, at };
}

function intervalOf(level: Level, { spread, range: [min, max] = [-Infinity, Infinity] }: Model): Estimate {
  const { value, term } = level;
  const count = isCounted(spread.kind) ? { count: countOf(term.occasions) } : undefined;
  if (!isKnown(level)) return { value, ...count };
  const { low, high } = level.at(criticalAt(level.degrees));
  return { value, low: Math.min(value, Math.max(min, low)), high: Math.max(value, Math.min(max, high)), ...count };
}

export const estimateLevel = (side: Side, model: Model): Estimate => intervalOf(levelOf(side, model), model);

/** The lower end for `a` over `b`, recovered from their own intervals (Donner and Zou 2012). */
function lowestRatio({ value: a, low }: ReturnType<Level["at"]>, { value: b, high }: ReturnType<Level["at"]>): number {
  const reach = low * (2 * a - low);
  return reach > 0 ? reach / (a * b + Math.sqrt(Math.max(0, (a * b) ** 2 - reach * high * (2 * b - high)))) : 0;
}

/** The number of standard errors at which an interval first holds zero, by bisection on a log scale. */
function errorsToZero(intervalAt: (errors: number) => Estimate): number {
  let fewest = 1e-9;
  let most = 1e6;
  for (let step = 0; step < 45; step++) {
    const middle = Math.sqrt(fewest * most);
    const { low, high } = intervalAt(middle);
    if (low! > 0 || high! < 0) fewest = middle;
    else most = middle;
  }
  return fewest;
}

export interface Difference {
  sides: [Estimate, Estimate];
  /** The first less the second. */
  difference: Tested;
  /** The first over the second. There is none for a score, or where the second is zero. */
  ratio?: Estimate;
}

/** The difference, the ratio and the p-value are all built from the sides' own intervals, so they never disagree. */
export function estimateDifference(first: Side, second: Side, model: Model): Difference {
  const a = levelOf(first, model);
  const b = levelOf(second, model, -1);
  const sides: Difference["sides"] = [intervalOf(a, model), intervalOf(b, model)];
  const hasRatio = model.spread.kind !== "score" && b.value > 0;
  if (!isKnown(a) || !isKnown(b))
    return {
      sides,
      difference: { value: a.value - b.value },
      ratio: hasRatio ? { value: a.value / b.value } : undefined,
    };

  const apart = a.variance + b.variance;
  const joint = apart > 0 ? uncertaintyOf([a.term, b.term], model) : undefined;
  const degrees = joint?.degrees ?? Math.min(a.degrees, b.degrees);
  // What the sides share, documents or speakers, scales both margins.
  const pairing = joint ? Math.sqrt(joint.variance / apart) : 1;
  const differenceAt = (errors: number): Estimate => differenceOf(a.at(pairing * errors), b.at(pairing * errors));
  const critical = criticalAt(degrees);
  const { value, low, high } = differenceAt(critical);
  const [min, max] = model.range ?? (model.spread.kind === "share" ? [0, 1] : [-Infinity, Infinity]);
  const [ofA, ofB] = [a, b].map((level) => level.at(pairing * critical));
  return {
    sides,
    difference: {
      value,
      low: Math.max(min - max, low!),
      high: Math.min(max - min, high!),
      p: value === 0 ? 1 : pValueAt(errorsToZero(differenceAt), degrees),
    },
    ratio: hasRatio
      ? { value: a.value / b.value, low: lowestRatio(ofA, ofB), high: 1 / lowestRatio(ofB, ofA) }
      : undefined,
  };
}

/** The slope in time of one side, or the first's less the second's. Undefined if a side has only one date. */
export function estimateTrend(sides: readonly Side[], model: Model): Tested | undefined {
  const terms = sides.flatMap((side, place): Term[] => {
    const { occasions } = side;
    const middle = meanTime(occasions);
    const squares = sumOf(occasions, ({ time, denominator }) => denominator * (time - middle) ** 2);
    const unit =
      unitVariance(model.spread.kind, countOf(occasions) / sizeOf(occasions)) * dispersionOf(occasions, model.spread);
    const weight = ({ time, denominator }: Occasion): number =>
      ((place ? -1 : 1) * denominator * (time - middle)) / squares;
    return squares > 0 ? [{ ...side, unit, weight }] : [];
  });
  if (terms.length < sides.length) return undefined;
  const value = sumOf(terms, ({ occasions, weight }) => {
    const level = countOf(occasions) / sizeOf(occasions);
    return sumOf(occasions, (each) => weight(each) * (each.numerator / each.denominator - level));
  });
  const found = uncertaintyOf(terms, model);
  if (!isKnown(found) || found.variance === 0) return { value };
  const error = Math.sqrt(found.variance);
  const margin = criticalAt(found.degrees) * error;
  return { value, low: value - margin, high: value + margin, p: pValueAt(value / error, found.degrees) };
}

/** Holm's adjusted p-values. `tests` is more than their number where they are the smallest of many. */
export function holm(ps: readonly number[], tests = ps.length): number[] {
  const adjusted = new Array<number>(ps.length);
  let highest = 0;
  [...ps.keys()]
    .sort((a, b) => ps[a] - ps[b])
    .forEach((at, rank) => (adjusted[at] = highest = Math.max(highest, Math.min(1, (tests - rank) * ps[at]))));
  return adjusted;
}
