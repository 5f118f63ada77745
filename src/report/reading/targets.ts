import { groupBy } from "../../stats/arrays.js";
import type { Mark } from "../presentation.js";
import type { Reading } from "./reading.js";

export interface ShownTarget {
  target: string;
  certainty: "certain" | "inferred";
}

const indexes = new WeakMap<Reading, Map<number, Mark[]>[]>();

/** Whom a held sentence mentions. The marks "targets" hold every mention, and "inferred" those that are not certain. */
export function targetsIn(reading: Reading, index: number): ShownTarget[] {
  const bySentence = (name: string): Map<number, Mark[]> =>
    groupBy(reading.marks.get(name) ?? [], (mark) => mark.sentence);
  if (!indexes.has(reading)) indexes.set(reading, [bySentence("targets"), bySentence("inferred")]);
  const [all, inferred] = indexes.get(reading)!.map((marks) => marks.get(index) ?? []);
  return all.map(({ label }) => ({
    target: label,
    certainty: inferred.some((mark) => mark.label === label) ? "inferred" : "certain",
  }));
}
