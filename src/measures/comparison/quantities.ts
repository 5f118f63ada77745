// Sets two sides against each other on any quantity, or follows them over time.
import { comparedAs } from "../../corpus/corpus.js";
import { groupBy, sumOf } from "../../stats/arrays.js";
import { acrossOccasions } from "../../stats/contrast.js";
import {
  estimateDifference,
  estimateLevel,
  estimateTrend,
  holm,
  type Model,
  type Side,
  type Tested,
} from "../../stats/inference.js";
import type { Estimate } from "../../stats/interval.js";
import { fit, holdsSeveral, shownShare, type Occasion } from "../../stats/occasions.js";
import { isTied, isWellFounded, type Order } from "../../stats/order.js";
import { bySpeaker, spreadOf, type Spread } from "../../stats/spread.js";
import { asRatio, nameOf, type Inflations, type Quantity, type QuantityName, type Statistic } from "../quantity.js";
import { occasionsOf, passagesOf, type Located } from "../totals.js";

export interface ComparisonOptions {
  /** Test each side's change over time, in place of its level. */
  trend?: boolean;
  /** Ask only about the speakers at hand. By default a side's several speakers stand for others like them. */
  theseSpeakers?: boolean;
}

/** One side or two, and the compared text that is on neither. Each is in spoken order. */
export interface Division<Item> {
  sides: readonly (readonly Item[])[];
  others: readonly Item[];
}

export interface Contrast {
  /** Each side's value, or for a trend its change a year. */
  sides: Estimate[];
  /** The first less the second. For the trend of one side, it is that side's change. */
  difference: Tested;
  ratio?: Estimate;
  /** What the order would be if the p-value allowed it. */
  leaning: Order;
}

export interface Judged extends Omit<Contrast, "leaning"> {
  /** The p-value by Holm's method, which allows for the others that were looked at with it. */
  adjustedP?: number;
  /** Where the first side stands against the second, or its change against none. */
  order: Order;
}

export type ComparedQuantity = QuantityName & Judged;

/** Uniqueness's own rule: the spread of passages, times each speaker's inflation. An occasion is then one passage. */
function inflatedUncertainty(inflations: Inflations, spread: Spread): Model["ownUncertainty"] {
  const factors = new Map(inflations.map(({ speaker, inflation = 1 }) => [speaker, inflation]));
  return (terms) => {
    const sides = terms.map(({ occasions, weight }) => {
      const fitted = fit(bySpeaker(occasions));
      const degrees = sumOf(fitted, ({ leverage }) => shownShare(leverage));
      const squares = sumOf(
        fitted,
        ({ total, residual }) => (factors.get(total.speaker)! * weight(total) * residual) ** 2,
      );
      return { variance: (squares * fitted.length) / degrees, degrees };
    });
    const variance = sumOf(sides, (side) => side.variance);
    const degrees = variance ** 2 / sumOf(sides, (side) => side.variance ** 2 / side.degrees);
    return { variance, degrees, predicted: acrossOccasions(terms, spread).predicted };
  };
}

/** What a model learned of a speaker then scores both sides, so its noise does not set them apart. */
function haveOneLabel(sides: Division<Located>["sides"]): boolean {
  return new Set(sides.flatMap((items) => items.map(({ turn }) => comparedAs(turn)))).size === 1;
}

function levelContrast([first, second]: Side[], model: Model): Contrast {
  const found = estimateDifference(first, second, model);
  const [a, b] = found.sides;
  if (isTied(a, b)) return { ...found, leaning: "tied" };
  const isHigher = a.value > b.value;
  return { ...found, leaning: !isWellFounded(isHigher ? a : b) ? "unsettled" : isHigher ? "higher" : "lower" };
}

function trendContrast(sides: Side[], model: Model): Contrast | undefined {
  const difference = estimateTrend(sides, model);
  if (!difference) return undefined;
  const isFounded = sides.some((side) => isWellFounded(estimateLevel(side, model)));
  return {
    sides: sides.length > 1 ? sides.map((side) => estimateTrend([side], model)!) : [difference],
    difference,
    leaning: !isFounded ? "unsettled" : difference.value > 0 ? "higher" : "lower",
  };
}

/** Undefined where a side has nothing to measure, or for a trend only one date. */
export function contrastOf<Item extends Located>(
  { sides, others }: Division<Item>,
  statistic: Statistic<Item>,
  { trend, theseSpeakers }: ComparisonOptions = {},
): Contrast | undefined {
  const inflations = "inflations" in statistic && !haveOneLabel(sides) ? statistic.inflations : undefined;
  const totalsOf = (items: readonly Item[], isTimed = false): Occasion[] =>
    (inflations ? passagesOf : occasionsOf)(items, asRatio(statistic, items), isTimed);
  const totals = sides.map((items) => totalsOf(items, trend));
  if (totals.some(({ length }) => length === 0)) return undefined;
  const spread = spreadOf(statistic.kind === "grade" ? "score" : statistic.kind, [...totals, totalsOf(others)]);
  const model = {
    spread,
    range: statistic.range,
    ownUncertainty: inflations && inflatedUncertainty(inflations, spread),
  };
  const measured = totals.map((occasions) => ({ occasions, isSample: !theseSpeakers && holdsSeveral(occasions) }));
  return (trend ? trendContrast : levelContrast)(measured, model);
}

/** Calls an order clear at 5% over all of these. `tests` is more than their number if they were picked from more. */
export function judged<Row extends Contrast>(rows: readonly Row[], tests?: number): (Omit<Row, "leaning"> & Judged)[] {
  const tested = rows.filter(({ difference }) => difference.p !== undefined);
  const adjusted = holm(
    tested.map(({ difference }) => difference.p!),
    tests,
  );
  return rows.map((row) => {
    const { leaning, ...rest } = row;
    const adjustedP: number | undefined = adjusted[tested.indexOf(row)];
    return { ...rest, adjustedP, order: leaning === "tied" || adjustedP < 0.05 ? leaning : "unsettled" };
  });
}

/** Each quantity that both sides have, those of no family first. */
export function compareQuantities<Item extends Located>(
  division: Division<Item>,
  quantities: readonly Quantity<Item>[],
  options: ComparisonOptions,
): ComparedQuantity[] {
  const rows = quantities.flatMap((quantity) => {
    const contrast = contrastOf(division, quantity, options);
    return contrast ? { ...nameOf(quantity), ...contrast } : [];
  });
  const families = [...groupBy(rows, ({ family }) => family).values()];
  return families.sort(([a], [b]) => Number(!b.family) - Number(!a.family)).flatMap((own) => judged(own));
}
