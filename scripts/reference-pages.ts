// What the reference pages say of commands, flags and columns, taken from the built program.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command, type Option } from "commander";
import { analyze, reviewMentions } from "../dist/index.js";
import { meaningOf, type Glossary } from "../dist/report/glossary.js";
import { CORPUS_GLOSSARY } from "../dist/sections/corpus/glossary.js";
import { CORPUS_OPTIONS } from "../dist/sections/corpus/options.js";
import { flagName, type Options } from "../dist/sections/option.js";
import { GLOSSARY, MEASURES, REGISTRY } from "../dist/sections/registry.js";
import { groupBy } from "../dist/stats/arrays.js";
import { RUNNER_OPTIONS } from "../dist/study/runner-options.js";
import { OPTIONS } from "../dist/study/settings.js";
import { markdownTable } from "./generated-blocks.js";

const code = (text: string): string => `\`${text}\``;
const sentence = (text: string): string => text[0].toUpperCase() + text.slice(1);
/** Markdown would take `<ENT>` for a tag, and `*` or `~` for emphasis. */
const plain = (text: string): string => text.replace(/[<*~]/g, "\\$&");

export async function loadProgram(): Promise<Command> {
  const program = new Command("hustings");
  const folder = new URL("../dist/cli/commands/", import.meta.url);
  for (const file of readdirSync(folder).sort())
    if (file.endsWith(".js")) (await import(new URL(file, folder).href)).register(program);
  return program;
}

export const leafCommands = (command: Command): Command[] =>
  command.commands.length > 0 ? command.commands.flatMap(leafCommands) : [command];

const fullName = (command: Command): string =>
  command.parent?.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();

const flagsOf = (options: Options): string[] => Object.keys(options).map((name) => `--${flagName(name)}`);

function flagRow({ flags, description, argChoices, defaultValue }: Option): string[] {
  const usual = defaultValue === undefined ? "" : ` (default: ${defaultValue})`;
  return [code(flags), plain(description + usual) + (argChoices ? `. One of ${argChoices.join(", ")}` : "")];
}

function commandBlocks(program: Command): Record<string, string> {
  const commands = leafCommands(program);
  const isMeasure = (command: Command): boolean => command.parent === program && command.name() in REGISTRY;
  const usage = (command: Command): string => {
    const names = command.registeredArguments.map((each) => each.name().toUpperCase() + (each.variadic ? "..." : ""));
    return code([fullName(command), ...names].join(" "));
  };

  // The page's own text explains these, which mean the same everywhere.
  const explained = ["--out", "--json", "--quiet", "--help-all", ...flagsOf({ ...OPTIONS, ...RUNNER_OPTIONS })];
  const own = commands.flatMap((command) =>
    command.options
      .filter(({ long, negate }) => !negate && !explained.includes(long!))
      .map((option) => ({ name: isMeasure(command) ? "any measure" : code(fullName(command)), row: flagRow(option) })),
  );
  const ownRows = [...groupBy(own, ({ row }) => row.join())].map(([, uses]) => [
    ...uses[0].row,
    [...new Set(uses.map(({ name }) => name))].join(", "),
  ]);

  const { options } = commands.find((command) => command.name() === "analyze")!;
  const flagTable = (flags: string[]): string =>
    markdownTable(
      ["Flag", "Meaning"],
      flags.map((flag) => flagRow(options.find(({ long }) => long === flag)!)),
    );
  const groups = [
    { title: "reading and selection", flags: flagsOf(CORPUS_OPTIONS) },
    ...MEASURES.map((name) => ({ title: name, flags: flagsOf(REGISTRY[name].options) })),
  ];
  const rest = flagsOf(OPTIONS).filter((flag) => !groups.some(({ flags }) => flags.includes(flag)));

  return {
    commands: markdownTable(
      ["Command", "Use"],
      commands.map((each) => [usage(each), plain(each.description())]),
    ),
    "own-flags": markdownTable(["Flag", "Meaning", "Command"], ownRows),
    settings: [...groups, { title: "every measure", flags: rest }]
      .filter(({ flags }) => flags.length > 0)
      .map(({ title, flags }) => `### ${sentence(title)}\n\n${flagTable(flags)}`)
      .join("\n\n"),
    runner: flagTable(flagsOf(RUNNER_OPTIONS)),
  };
}

interface Written {
  columns: string[];
  /** Whether it has further columns that depend on the study. */
  varies: boolean;
}

/** The glossary does not say which columns a table has, so a small study is run with the optional tables turned on. */
async function columnsWritten(): Promise<Map<string, Written>> {
  const folder = mkdtempSync(join(tmpdir(), "hustings-reference-"));
  try {
    const out = join(folder, "study");
    const lexicon = join(folder, "lexicon.csv");
    writeFileSync(lexicon, "word,category\nbudget,money\n");
    await analyze(fileURLToPath(new URL("../docs/example", import.meta.url)), {
      out,
      lexicon,
      recipe: "ngram",
      setting: "debate",
      keywordsFor: "speaker=Whitlock",
      topics: 2,
      compareTopics: "3",
      episodes: 2,
      refits: 1,
      workers: 0,
    });
    const review = await reviewMentions(out, { reviewer: "first" });
    review.decide(review.cases({})[0].sentence, true);
    const { tables } = await analyze(out, { workers: 0 });
    return new Map(
      tables.map(({ name, columns, meanings = {} }) => [
        name,
        { columns: columns.filter((column) => !(column in meanings)), varies: Object.keys(meanings).length > 0 },
      ]),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The tables of one measure, then the meaning of each of their columns that is not `explained` further up. */
function describeTables(glossary: Glossary, written: Map<string, Written>, explained: Set<string>): string {
  const tables = Object.entries(glossary.tables).map(([name, [row, own = {}]]) => {
    const { columns: all, varies } = written.get(name) ?? { columns: Object.keys(own), varies: true };
    const columns = all.filter((column) => !/_(low|high)$/.test(column) || column in own);
    const hasInterval = (column: string): boolean =>
      all.includes(`${column}_low`) && !columns.includes(`${column}_low`);
    const shown = columns.map((column) => code(column) + (hasInterval(column) ? "±" : ""));
    const listed = [...shown, ...(varies ? ["and the columns in `dictionary.csv`"] : [])]
      .join(", ")
      .replace(/^and /, "");
    const meanings = columns.map((column) => ({ name, column, meaning: meaningOf(column, GLOSSARY, own) ?? "" }));
    return { cells: [code(name), row, listed], meanings };
  });
  const uses = groupBy(
    tables.flatMap(({ meanings }) => meanings),
    ({ column, meaning }) => `${column}: ${meaning}`,
  );
  const senses = groupBy(uses.values(), ([{ column }]) => column);
  const rows = [...uses].flatMap(([key, same]) => {
    if (explained.has(key)) return [];
    explained.add(key);
    const [{ column, meaning }] = same;
    const isSpecial =
      meaning !== GLOSSARY.columns[column] && (column in GLOSSARY.columns || senses.get(column)!.length > 1);
    const where = isSpecial ? ` in ${same.map(({ name }) => code(name)).join(", ")}` : "";
    return [[code(column) + where, plain(meaning)]];
  });
  return [
    markdownTable(
      ["Table", "A row is", "Columns"],
      tables.map(({ cells }) => cells),
    ),
    markdownTable(["Column", "Meaning"], rows),
  ].join("\n\n");
}

async function tableBlocks(): Promise<Record<string, string>> {
  const written = await columnsWritten();
  const explained = new Set<string>();
  const parts = [
    { title: "the corpus", glossary: CORPUS_GLOSSARY },
    ...MEASURES.map((name) => ({ title: name, glossary: REGISTRY[name].glossary })),
  ];
  return {
    tables: parts
      .map(({ title, glossary }) => `## ${sentence(title)}\n\n${describeTables(glossary, written, explained)}`)
      .join("\n\n"),
  };
}

/** The generated blocks of each page. */
export async function referencePages(): Promise<Record<string, Record<string, string>>> {
  return {
    "docs/reference/commands.md": commandBlocks(await loadProgram()),
    "docs/reference/tables.md": await tableBlocks(),
  };
}
