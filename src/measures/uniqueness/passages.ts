import { groupBy } from "../../stats/arrays.js";
import type { Sentence } from "../../text/sentence.js";
import type { Located } from "../estimate.js";
import type { Item } from "./design.js";
import { labelTotals, type LabelTotals, type Tally } from "./tally.js";

/** A passage has one speaker and one document, so all its sentences have the same alternatives. */
export interface PassageTotal extends Located, LabelTotals {
  label: number;
  excluded: number[];
  /** How many sentences it has. */
  size: number;
}

function added(parts: readonly LabelTotals[], labels: number): LabelTotals {
  const total = labelTotals(labels);
  for (const part of parts) {
    for (const name of ["sentences", "extra", "bits"] as const)
      for (let label = 0; label < labels; label++) total[name][label] += part[name][label];
  }
  return total;
}

/** Joins the parts of each passage, which may lie in several tallies. A whole one is shared, not copied. */
export function passageTotals(
  sentences: readonly Sentence[],
  items: readonly Item[],
  labels: number,
  tallies: readonly Tally[],
): PassageTotal[] {
  const parts = groupBy(
    tallies.flatMap(({ passages }) => [...passages]),
    ([passage]) => passage,
  );
  return [...groupBy(items, (item) => item.passage)].map(([passage, members]) => {
    const [{ sentence, label, excluded }] = members;
    const rows = parts.get(passage)?.map(([, part]) => part) ?? [];
    const totals = rows.length === 1 ? rows[0] : added(rows, labels);
    return { passage, turn: sentences[sentence].turn, label, excluded, size: members.length, ...totals };
  });
}
