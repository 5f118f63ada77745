import type { Command } from "commander";
import { MEASURES, type MeasureName } from "../../study/step.js";
import { printTable } from "../output.js";
import { addStudyFlags, studyOptions, type StudyFlags } from "../study-flags.js";

const DESCRIPTIONS: Record<MeasureName, string> = {
  style: "sentence length and readability",
  mentions: "how often each speaker mentions an opponent",
  divisiveness: "each speaker's rate of divisive words",
  keywords: "the words that mark a speaker's mentions of opponents, or any two groups",
  uniqueness: "how unlike the others each speaker is to a language model",
  topics: "the topics of the speeches",
  signatures: "the topics that each speaker keeps returning to",
};

interface MeasureFlags extends StudyFlags {
  table?: string;
  json?: boolean;
}

async function showMeasure(
  name: MeasureName,
  inputs: string[],
  { table, json, ...flags }: MeasureFlags,
): Promise<void> {
  const { analyze } = await import("../../study/analyze.js");
  const { printListing, printNotes } = await import("../terminal.js");
  const { presentations, tables } = await analyze(inputs, { ...(await studyOptions(flags)), only: [name] });
  const { notes, summary, tables: own } = presentations[name]!;
  printNotes(notes);
  if (table === undefined && !json) return summary && printListing(summary);
  await printTable(tables, table ?? own[0]?.name, { json });
}

export function register(program: Command): void {
  for (const name of MEASURES) {
    const command = program
      .command(name)
      .description(DESCRIPTIONS[name])
      .argument("<inputs...>", "a study, or transcripts with --out")
      .option("-o, --out <folder>", "the study's folder")
      .option("--table <name>", "print one of the study's tables as CSV")
      .option("--json", "print the measure's main table, or the one named, as JSON");
    addStudyFlags(command).action((inputs: string[], flags: MeasureFlags) => showMeasure(name, inputs, flags));
  }
}
