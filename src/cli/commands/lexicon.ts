import type { Command } from "commander";
import type { MergeRule } from "../../measures/divisiveness/votes.js";
import { counted } from "../../phrases.js";
import { fixed, interval, percent } from "../../report/format.js";
import type { ExpandOptions } from "../../sections/divisiveness/lexicon-building.js";
import { checked, oneOf, wholeNumber } from "../../sections/option.js";
import { printJson, printOutcome, type OutputFlags } from "../output.js";

async function show(source: string | undefined, { json }: OutputFlags): Promise<void> {
  const [{ loadLexicon }, { toCsv }, { printable }] = await Promise.all([
    import("../../sections/divisiveness/lexicon.js"),
    import("../../report/csv.js"),
    import("../terminal.js"),
  ]);
  const { entries } = await loadLexicon(source);
  const rows = entries.map(({ pattern, category, isExclusion }) => ({
    word: isExclusion ? `!${pattern}` : pattern,
    category,
  }));
  if (json) return printJson(rows);
  process.stdout.write(printable(toCsv({ columns: ["word", "category"], rows: () => rows })));
}

async function expand(vectors: string, flags: ExpandOptions & OutputFlags): Promise<void> {
  const { writeCandidates } = await import("../../sections/divisiveness/lexicon-building.js");
  const { printNotes } = await import("../terminal.js");
  const candidates = await writeCandidates(vectors, flags);
  const unknown = candidates.filter(({ similarity }) => similarity === undefined);
  if (!flags.seeds) printNotes(["The seeds are English. For the vectors of another language, give --seeds."]);
  printNotes(unknown.map(({ word }) => `The seed "${word}" has no vector. It is a candidate, but drew in no others.`));
  printOutcome(flags, candidates, `Wrote ${counted(candidates.length, "candidate")} to ${flags.out}`);
}

async function sheets(candidates: string, flags: OutputFlags & { raters: number; out: string }): Promise<void> {
  const { writeSheets } = await import("../../sections/divisiveness/lexicon-building.js");
  const files = writeSheets(candidates, flags);
  const written = counted(files.length, "sheet");
  printOutcome(flags, { files }, `Wrote ${written} to ${flags.out}\nEach rater writes yes or no beside every word.`);
}

async function merge(files: string[], flags: OutputFlags & { rule: MergeRule; out?: string }): Promise<void> {
  const { mergeSheets } = await import("../../sections/divisiveness/lexicon-building.js");
  const { printListing } = await import("../terminal.js");
  const merged = mergeSheets(files, flags);
  if (flags.json) return printJson(merged);
  const { words, candidates, raters, kappa, agreement } = merged;
  const share = percent(1);
  const score = fixed(2);
  printListing({
    title: `Agreement on ${counted(candidates, "word")}`,
    header: ["Raters who agree", "Words", "Share", "95% interval"],
    rows: agreement.map((row) => [
      `${row.raters} of ${raters}`,
      String(row.words),
      share(row.share.value),
      interval(row.share, share),
    ]),
  });
  const bounds = kappa?.low === undefined ? "" : ` (95% interval ${interval(kappa, score)})`;
  const agreed = kappa ? `${score(kappa.value)}${bounds}` : "undefined, since every vote is the same";
  const kept = flags.out === undefined ? "To write them, add --out FILE." : `They are in ${flags.out}`;
  process.stdout.write(`Fleiss' kappa is ${agreed}.\nBy ${flags.rule}, ${words.length} are kept. ${kept}\n`);
}

export function register(program: Command): void {
  const lexicon = program.command("lexicon").description("show a lexicon, or build your own");
  lexicon
    .command("show")
    .description("print a lexicon's entries as CSV")
    .argument("[lexicon]", "default, zhou2024 or a file")
    .option("--json", "print them as JSON")
    .action(show);
  lexicon
    .command("expand")
    .description("find the words nearest to some seeds")
    .argument("<vectors>", "a GloVe or word2vec text file")
    .option("--seeds <file>", "the seeds, one a line (default: the ten of Zhou et al.)")
    .option("--neighbours <number>", "how many words to add", checked("--neighbours", wholeNumber(0, 100_000)), 350)
    .option("-o, --out <file>", "the CSV file to write", "candidates.csv")
    .option("--json", "print the candidates as JSON")
    .action(expand);
  lexicon
    .command("sheets")
    .description("write a blank rating sheet for each rater")
    .argument("<candidates>", "the words to rate")
    .option("--raters <number>", "how many sheets", checked("--raters", wholeNumber(2, 1000)), 4)
    .option("-o, --out <folder>", "the folder to write them in", "sheets")
    .option("--json", "print the sheets' paths as JSON")
    .action(sheets);
  lexicon
    .command("merge")
    .description("merge filled sheets into a lexicon, and measure their agreement")
    .argument("<sheets...>", "one CSV file for each rater")
    .option("--rule <rule>", "majority or unanimity", checked("--rule", oneOf("majority", "unanimity")), "majority")
    .option("-o, --out <file>", "the lexicon to write")
    .option("--json", "print the words and the agreement as JSON")
    .action(merge);
}
