import type { Command } from "commander";
import { shellWord } from "../../phrases.js";
import type { FetchOptions } from "../../readers/presidency/fetch.js";
import { printOutcome, type OutputFlags } from "../output.js";

async function runFetch(
  corpus: string | undefined,
  { quiet, json, ...options }: FetchOptions & OutputFlags & { quiet?: boolean },
): Promise<void> {
  const [{ fetchTranscripts }, { printNotes }, { terminalProgress }] = await Promise.all([
    import("../../readers/presidency/fetch.js"),
    import("../terminal.js"),
    import("../progress.js"),
  ]);
  const progress = quiet ? undefined : terminalProgress;
  const { files, saved, notes, flags } = await fetchTranscripts({
    ...options,
    corpus: corpus?.toLowerCase(),
    progress,
  });
  printNotes(notes);
  const next = `To measure them: hustings analyze ${shellWord(options.out)} --out study${flags}`;
  printOutcome(
    { json },
    { files, saved, notes },
    `Documents in ${options.out}: ${files.length}, of which ${saved} new.\n${next}`,
  );
}

export function register(program: Command): void {
  program
    .command("fetch")
    .description("download transcripts from The American Presidency Project")
    .argument("[corpus]", "debates, sotu, campaign, sotu-all or campaign-all; leave it out to search")
    .requiredOption("-o, --out <folder>", "where to save the transcripts")
    .option("--person <name>", "search for one person's documents")
    .option("--category <name>", `search in one category, such as "news conferences"`)
    .option("--words <words>", "search for documents that hold these words")
    .option("--from <date>", "the first day, month or year")
    .option("--to <date>", "the last day, month or year")
    .option("--delay <seconds>", "the wait between requests (default: 2, or the site's own if longer)", Number)
    .option("--site <address>", "a copy of the site to ask instead")
    .option("--json", "print the files and the notes as JSON")
    .option("-q, --quiet", "show no progress")
    .action(runFetch);
}
