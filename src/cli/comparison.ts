// The build replaces this module with a bundle, since a comparison would otherwise load some 400 files.
import type { ComparisonOptions } from "../measures/comparison/quantities.js";
import { comparisonListings, comparisonTables, describeSide, HOW_TO_READ } from "../report/comparison.js";
import { compare } from "../study/compare.js";
import { printTable, type OutputFlags } from "./output.js";
import { studyOptions } from "./study-flags.js";
import { printable, printListing, printNotes } from "./terminal.js";

interface CompareFlags extends ComparisonOptions, OutputFlags {
  table?: string;
  quiet?: boolean;
}

export async function showComparison(
  study: string,
  sides: string[],
  { table, json, ...flags }: CompareFlags,
): Promise<void> {
  // How the study was read is no news here.
  const comparison = await compare(study, sides, { ...(await studyOptions(flags)), onNotes: undefined });
  if (table !== undefined || json) {
    await printTable(comparisonTables(comparison), table ?? "measures", { json });
    return printNotes(comparison.notes);
  }
  for (const side of comparison.sides) process.stdout.write(`${printable(describeSide(side))}\n`);
  comparisonListings(comparison).forEach(printListing);
  printNotes([...comparison.notes, HOW_TO_READ]);
}
