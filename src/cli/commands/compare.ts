import type { Command } from "commander";
import type { ComparisonOptions } from "../../measures/comparison/quantities.js";
import { printTable, type OutputFlags } from "../output.js";
import { studyOptions } from "../study-flags.js";

interface CompareFlags extends ComparisonOptions, OutputFlags {
  table?: string;
  quiet?: boolean;
}

async function showComparison(study: string, sides: string[], { table, json, ...flags }: CompareFlags): Promise<void> {
  const [{ compare }, shown, { printable, printListing, printNotes }] = await Promise.all([
    import("../../study/compare.js"),
    import("../../report/comparison.js"),
    import("../terminal.js"),
  ]);
  // How the study was read is no news here.
  const comparison = await compare(study, sides, { ...(await studyOptions(flags)), onNotes: undefined });
  if (table !== undefined || json) {
    await printTable(shown.comparisonTables(comparison), table ?? "measures", { json });
    return printNotes(comparison.notes);
  }
  for (const side of comparison.sides) process.stdout.write(`${printable(shown.describeSide(side))}\n`);
  shown.comparisonListings(comparison).forEach(printListing);
  printNotes([...comparison.notes, shown.HOW_TO_READ]);
}

export function register(program: Command): void {
  program
    .command("compare")
    .description("test whether two sides of a study differ, or change over time")
    .argument("<study>", "a study's folder")
    .argument("[sides...]", `two conditions such as "speaker=Trump; year=2020"; the second is by default the rest`)
    .option("--trend", "test the change over time of everyone, of one side, or of one against another")
    .option("--these-speakers", "ask only about a side's own speakers, not others like them")
    .option("--table <name>", "print measures or words as CSV")
    .option("--json", "print the measures, or the table named, as JSON")
    .option("-q, --quiet", "show no progress")
    .action(showComparison);
}
