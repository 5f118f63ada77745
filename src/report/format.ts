import { memoize } from "../memoize.js";
import type { Estimate } from "../stats/interval.js";

export type Format = (value: number | undefined) => string;

function formatWith(style: "decimal" | "percent", digits: number): Format {
  const options = { style, minimumFractionDigits: digits, maximumFractionDigits: digits };
  let formatter: Intl.NumberFormat | undefined;
  return (value) => {
    formatter ??= new Intl.NumberFormat("en-US", { ...options, signDisplay: "negative" });
    return value === undefined || Number.isNaN(value) ? "" : formatter.format(value);
  };
}

// Making a formatter takes as long as a hundred uses of it.
export const fixed = memoize((digits: number) => formatWith("decimal", digits));
export const percent = memoize((digits: number) => formatWith("percent", digits));

export const count: Format = fixed(0);

/** "0.012 to 0.018", or nothing where there is no interval. */
export function interval(estimate: Estimate | undefined, format: Format): string {
  return estimate?.low === undefined ? "" : `${format(estimate.low)} to ${format(estimate.high)}`;
}

/** "0.015 (95% interval 0.012 to 0.018)", with `unit` after the value. */
export function withInterval(estimate: Estimate, format: Format, unit = ""): string {
  const bounds = interval(estimate, format);
  const value = [format(estimate.value), unit].join(" ").trim();
  return `${value} (${bounds ? `95% interval ${bounds}` : "too little text for an interval"})`;
}

/** How a chart prints its values. */
export const formatOf = (chart: { digits: number; percent?: boolean }): Format =>
  (chart.percent ? percent : fixed)(chart.digits);

/** Which columns hold only numbers and intervals, and so are aligned to the right. */
export function numericColumns({ header, rows }: { header: string[]; rows: string[][] }): boolean[] {
  return header.map((_, column) => rows.every((row) => /^(?:[-+<\d.,%() ]|to|∞)*$/.test(row[column])));
}
