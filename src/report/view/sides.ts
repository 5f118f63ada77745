// A side of a comparison as a reader picks it: a list such as `speaker=Ann Lee`, `speaker=Bo Kim`, `date=2016..`.
import { groupBy } from "../../stats/arrays.js";
import type { DateRange } from "../reading/dates.js";
import { valueAt, type PackedRuns } from "../reading/runs.js";

/** In the address, a side that has been cleared, and so is no longer the default. */
const CLEARED = "all";

export interface PickedSide extends DateRange {
  /** The values that are picked under each field. With none, the field does not narrow the side. */
  values: Map<string, string[]>;
}

/** Whatever this corpus has no field for is dropped. */
export function readSide(entries: readonly string[], { pickable }: PackedRuns): PickedSide {
  const [, from, to] = /^date=([\d-]*)\.\.([\d-]*)$/m.exec(entries.join("\n")) ?? [];
  const pairs = entries.map((entry) => [entry.split("=", 1)[0], entry.slice(entry.indexOf("=") + 1)]);
  const picked = groupBy(pairs, ([name]) => name);
  const values = new Map(pickable.map(([name]) => [name, picked.get(name)?.map(([, value]) => value) ?? []]));
  return { values, from: from || undefined, to: to || undefined };
}

function fieldsPicked({ values, from, to }: PickedSide): [string, string[]][] {
  const range = from === to ? from && `${from}..${to}` : `${from ?? ""}..${to ?? ""}`;
  return [...values, ["date", range ? [range] : []] as [string, string[]]].filter(([, own]) => own.length > 0);
}

export function writeSide(side: PickedSide): string[] {
  const entries = fieldsPicked(side).flatMap(([name, own]) => own.map((value) => `${name}=${value}`));
  return entries.length > 0 ? entries : [CLEARED];
}

/** The same side as `hustings compare` takes it. Empty if nothing is picked. */
export const conditionsOf = (side: PickedSide): string =>
  fieldsPicked(side)
    .map(([name, own]) => `${name}=${own.join("|")}`)
    .join("; ");

/** Whether a turn, given by its place, is on this side. */
export function sideTest({ values, from = "", to = "" }: PickedSide, runs: PackedRuns): (turn: number) => boolean {
  const narrowing = runs.pickable.filter(([name]) => values.get(name)!.length > 0);
  const isInRange = (date: string | undefined): boolean =>
    date === undefined ? from + to === "" : date >= from && date.slice(0, to.length) <= to;
  return (turn) =>
    isInRange(valueAt(runs.fields.date, turn)) &&
    narrowing.every(([name, field]) => values.get(name)!.includes(valueAt(field, turn)!));
}
