// A comparison of two sides as tables: to read, in the report or the terminal, and to keep.
import type { ComparedSide, SideComparison } from "../measures/comparison/comparison.js";
import type { ComparedQuantity, Judged } from "../measures/comparison/quantities.js";
import { counted } from "../phrases.js";
import { groupBy } from "../stats/arrays.js";
import type { Estimate } from "../stats/interval.js";
import { count, fixed, interval, type Format } from "./format.js";
import { estimateCells, estimateColumns, type Cell, type Listing, type Table } from "./presentation.js";

export const describeSide = ({ name, words, speakers, documents }: ComparedSide): string =>
  `${name}: ${counted(words, "word")} by ${counted(speakers, "speaker")} in ${counted(documents, "document")}`;

const pValue = (p: number | undefined): string => (p !== undefined && p < 0.001 ? "<0.001" : fixed(3)(p));

/** A ratio's interval has no upper end where the second side's may reach zero. */
function ratioCell(ratio: Estimate | undefined): string {
  const format: Format = (value) => (value === Infinity ? "∞" : fixed(value! < 10 ? 2 : 0)(value));
  return ratio ? `${format(ratio.value)}${ratio.low === undefined ? "" : ` (${interval(ratio, format)})`}` : "";
}

function verdictOf({ order }: Judged, { sides: [first, second], isTrend }: SideComparison): string {
  if (order === "unsettled" || order === "tied") return order === "tied" ? "Tied" : "Not clear";
  if (!second) return order === "higher" ? "Rising" : "Falling";
  return `${(order === "higher" ? first : second).name} ${isTrend ? "gains" : "higher"}`;
}

const PERIODS = [
  { name: "year", years: 1 },
  { name: "month", years: 1 / 12 },
  { name: "day", years: 1 / 365.25 },
];

/** A change is shown for a period that the text spans. A year of one month's trend could be hundreds of percent. */
const periodOf = (sides: readonly ComparedSide[]): (typeof PERIODS)[number] =>
  PERIODS.find((period) => sides.every(({ years = Infinity }) => years >= period.years)) ?? PERIODS.at(-1)!;

/** Percentages are bare, so that a difference between two reads as points. It has decimals enough to show its margin. */
function formatFor({ digits, percent, difference: { low = 0, high = 0 } }: ComparedQuantity, years: number): Format {
  const scale = (percent ? 100 : 1) * years;
  const needed = high > low ? -Math.floor(Math.log10((scale * (high - low)) / 6)) : 0;
  const format = fixed(Math.max(digits, Math.min(digits + 3, needed)));
  return (value) => format(value! * scale);
}

function quantityListing(title: string, rows: readonly ComparedQuantity[], comparison: SideComparison): Listing {
  const { sides, isTrend } = comparison;
  const period = periodOf(sides);
  const names = sides.length > 1 ? sides.map(({ name }) => name) : [];
  const hasRatio = rows.some(({ ratio }) => ratio);
  const units = rows.map(({ unit, percent }) => (percent ? `% ${unit}` : unit));
  const isOneUnit = new Set(units).size === 1;
  return {
    kind: "listing",
    title: `${title}${isOneUnit ? ` (${units[0]})` : ""}${isTrend ? `: change a ${period.name}` : ""}`,
    header: [
      ...["", ...names, names.length > 0 ? "Difference" : "Change", "95% interval"],
      ...[...(hasRatio ? ["Ratio"] : []), "p", "Adjusted p", "Verdict"],
    ],
    rows: rows.map((row, at) => {
      const format = formatFor(row, period.years);
      return [
        isOneUnit ? row.label : `${row.label}, ${units[at]}`,
        ...names.map((_, side) => format(row.sides[side].value)),
        ...[format(row.difference.value), interval(row.difference, format)],
        ...(hasRatio ? [ratioCell(row.ratio)] : []),
        ...[pValue(row.difference.p), pValue(row.adjustedP), verdictOf(row, comparison)],
      ];
    }),
  };
}

function wordListing(comparison: SideComparison): Listing {
  const uses = ({ value, count: times }: Estimate): string => `${fixed(1)(10_000 * value)} (${count(times)})`;
  return {
    kind: "listing",
    title: "Words, with their uses in 10,000 (and in all)",
    header: ["", ...comparison.sides.map(({ name }) => name), "p", "Adjusted p", "Verdict"],
    rows: comparison.words.map((row) => [
      ...[row.word, ...row.sides.map(uses)],
      ...[pValue(row.difference.p), pValue(row.adjustedP), verdictOf(row, comparison)],
    ]),
  };
}

/** The measures, each family such as the topics, and the words. A long family starts with its surest differences. */
export function comparisonListings(comparison: SideComparison): Listing[] {
  const families = [...groupBy(comparison.quantities, ({ family }) => family)].map(([family, rows]) => {
    const isLong = family !== undefined && rows.length > 4;
    const shown = isLong ? rows.toSorted((a, b) => (a.difference.p ?? 1) - (b.difference.p ?? 1)) : rows;
    return quantityListing(family ?? "Measures", shown, comparison);
  });
  return [...families, ...(comparison.words.length > 0 ? [wordListing(comparison)] : [])];
}

export const HOW_TO_READ =
  "A verdict needs an adjusted p-value under 0.05, which allows for the other rows of its table, or for all the words " +
  "that could have been listed. Use the plain p-value only for a question that you chose beforehand.";

const JUDGED_COLUMNS = [
  ...[...estimateColumns("a"), ...estimateColumns("b"), "difference", "low", "high", ...estimateColumns("ratio")],
  ...["p", "p_adjusted", "verdict"],
];

const judgedCells = ({ sides, difference, ratio, adjustedP, order }: Judged): Record<string, Cell> => ({
  ...estimateCells("a", sides[0]),
  ...estimateCells("b", sides[1]),
  ...{ difference: difference.value, low: difference.low, high: difference.high },
  ...estimateCells("ratio", ratio),
  ...{ p: difference.p, p_adjusted: adjustedP, verdict: order },
});

export const comparisonTables = ({ quantities, words }: SideComparison): Table[] => [
  {
    name: "measures",
    columns: ["measure", "label", "family", ...JUDGED_COLUMNS],
    rows: () =>
      quantities.map((row) => ({ measure: row.name, label: row.label, family: row.family, ...judgedCells(row) })),
  },
  {
    name: "words",
    columns: ["word", "a_count", "b_count", ...JUDGED_COLUMNS],
    rows: () =>
      words.map((row) => ({
        word: row.word,
        a_count: row.sides[0].count,
        b_count: row.sides[1].count,
        ...judgedCells(row),
      })),
  },
];
