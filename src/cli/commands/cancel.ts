import type { Command } from "commander";
import { listed } from "../../phrases.js";
import { printOutcome, type OutputFlags } from "../output.js";

export function register(program: Command): void {
  program
    .command("cancel")
    .description("cancel a study's Slurm jobs, and keep what they have finished")
    .argument("<study>")
    .option("--json", "print the jobs' numbers as JSON")
    .action(async (study: string, flags: OutputFlags) => {
      const jobs = await (await import("../../study/runners.js")).cancelJobs(study);
      printOutcome(
        flags,
        { jobs },
        jobs.length > 0 ? `Cancelled Slurm job ${listed(jobs)}.` : "The study has no jobs.",
      );
    });
}
