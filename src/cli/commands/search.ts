import type { Command } from "commander";
import { UserError } from "../../errors.js";
import { counted } from "../../phrases.js";
import { CORPUS_OPTIONS } from "../../sections/corpus/options.js";
import { DICTIONARY_OPTIONS } from "../../sections/dictionaries/options.js";
import { checked, wholeNumber } from "../../sections/option.js";
import type { SearchOptions } from "../../study/search.js";
import { printTable, type OutputFlags } from "../output.js";
import { addFlags } from "../study-flags.js";

interface SearchFlags extends SearchOptions, OutputFlags {
  table?: string;
}

const MAX_ROWS = 100;

async function showHits(given: string[], { json, table, ...options }: SearchFlags): Promise<void> {
  const [{ search }, { printListing, printNotes }] = await Promise.all([
    import("../../study/search.js"),
    import("../terminal.js"),
  ]);
  const query = options.dictionary ? undefined : given.pop();
  if (given.length === 0)
    throw new UserError(`Name the transcripts and then the words: hustings search STUDY "tax cut*"`);
  const { hits, tables, notes } = await search(given, { ...options, query });
  printNotes(notes);
  if (json || table !== undefined) return printTable(tables, table ?? "hits", { json });

  const rows: string[][] = [];
  for (const cells of tables[0].cells!()) {
    if (rows.length === MAX_ROWS) break;
    const [document, date, speaker, , , dictionary, category, before, hit, after] = cells.map((cell) =>
      String(cell ?? ""),
    );
    rows.push([date || document, speaker, ...(query ? [] : [category || dictionary]), before, hit, after]);
  }
  const title = `${counted(hits.length, "hit")} in ${counted(new Set(hits.map(({ turn }) => turn.document)).size, "document")}`;
  if (rows.length === 0) return void process.stdout.write(`${title}\n`);
  const header = ["When", "Speaker", ...(query ? [] : ["Category"]), "Before", "Hit", "After"];
  printListing({ title, header, rows, toTheRight: "Before" });
  if (hits.length > MAX_ROWS)
    process.stdout.write(`These are the first ${MAX_ROWS}. For them all, add --table hits.\n`);
}

export function register(program: Command): void {
  const command = program
    .command("search")
    .description("show words and phrases in their context")
    .usage("[options] <inputs...> <query>")
    .argument("<inputs...>", `a study or transcripts, and then the query, as in "tax cut*|deficit"`)
    .option("--window <words>", "how many words on each side (default: 8)", checked("--window", wholeNumber(0, 1000)))
    .option("--everyone", "also search those who are not compared, such as moderators")
    .option("--table <name>", "print hits, or counts by speaker and document, as CSV")
    .option("--json", "print the hits, or the table named, as JSON");
  const dictionary = {
    ...DICTIONARY_OPTIONS.dictionary,
    description: "look for a dictionary's entries, with no query",
  };
  addFlags(command, { dictionary, ...CORPUS_OPTIONS }).action(showHits);
}
