import type { Command } from "commander";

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
    .action(async (study, sides, flags) => (await import("../comparison.js")).showComparison(study, sides, flags));
}
