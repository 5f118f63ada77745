import type { ChartRow } from "./chart.js";
import { MUTED, PALETTE, PURPLE, type LegendEntry, type PartyColours } from "./colours.js";

type SeriesRow = ChartRow & { group?: string };

/** Whom a row is of: a speaker, or else a group. */
export const seriesOf = ({ speaker, group }: SeriesRow): string => speaker ?? group!;

/** Each series has its party's colour where those differ, else a colour of its own; with too many for that, by party. */
export function seriesColours(
  rows: readonly SeriesRow[],
  byParty: PartyColours,
): { of(row: SeriesRow): string; legend: LegendEntry[] } {
  const parties = new Map(rows.map((row) => [seriesOf(row), row.party]));
  if (parties.size > PALETTE.length) return { of: ({ party }) => byParty.of(party), legend: byParty.legend(rows) };
  const own = [...parties.values()].map(byParty.of);
  if (own.length === 1 && own[0] === MUTED) return { of: () => PURPLE, legend: [] };
  const palette = new Set(own).size === own.length ? own : PALETTE;
  const colours = new Map([...parties.keys()].map((series, at) => [series, palette[at]]));
  return {
    of: (row) => colours.get(seriesOf(row))!,
    legend: [...colours].map(([label, colour]) => ({ label, colour })),
  };
}
