import type { Command } from "commander";
import { printOutcome, type OutputFlags } from "../output.js";
import { studyOptions } from "../study-flags.js";

export function register(program: Command): void {
  program
    .command("report")
    .description("set several studies side by side in one report, as panels")
    .argument("<studies...>", "the studies, each named in the report by its folder")
    .requiredOption("-o, --out <folder>", "where to write the report, with its tables and figures")
    .option("--json", "print the report's path as JSON")
    .option("-q, --quiet", "show no progress")
    .action(async (studies: string[], { json, ...flags }: OutputFlags & { out: string; quiet?: boolean }) => {
      const { combineStudies } = await import("../../study/combine.js");
      const report = await combineStudies(studies, await studyOptions(flags));
      printOutcome({ json }, { report }, `The report is in ${report}`);
    });
}
