import type { Command } from "commander";
import type { Settings } from "../../study/settings.js";
import { printOutcome, type OutputFlags } from "../output.js";
import { addCorpusFlags } from "../study-flags.js";

async function exportCorpus(
  inputs: string[],
  {
    out,
    json,
    matrix,
    ...settings
  }: Partial<Settings> & OutputFlags & { out: string; matrix?: boolean; quiet?: boolean },
): Promise<void> {
  const [{ inspect }, write, { printNotes }] = await Promise.all([
    import("../../study/inspect.js"),
    matrix
      ? import("../../study/matrix-export.js").then(({ writeTermMatrix }) => writeTermMatrix)
      : import("../../study/convokit-export.js").then(({ writeConvoKit }) => writeConvoKit),
    import("../terminal.js"),
  ]);
  delete settings.quiet;
  const { corpus } = await inspect(inputs, settings);
  write(corpus, out);
  printNotes(corpus.notes);
  printOutcome(
    { json },
    { out, notes: corpus.notes },
    `The ${matrix ? "document-term matrix" : "ConvoKit corpus"} is in ${out}`,
  );
}

export function register(program: Command): void {
  const command = program
    .command("export")
    .description("write the cleaned turns as a ConvoKit corpus, or a document-term matrix")
    .argument("<inputs...>", "transcripts, or a study")
    .requiredOption("-o, --out <folder>", "a new or empty folder")
    .option("--matrix", "write the word counts of each speaker in each document")
    .option("--json", "print the folder and the notes as JSON")
    .option("-q, --quiet", "show no progress");
  addCorpusFlags(command).action(exportCorpus);
}
