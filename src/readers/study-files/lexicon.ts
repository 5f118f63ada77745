import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { errorAt } from "../../errors.js";
import { emptyExclusion, emptyExclusionFault, isUnder, type LexiconEntry } from "../../language/matcher.js";
import { canMatch } from "../../language/patterns.js";
import { readCsv } from "../csv.js";
import { readTextFile } from "../text-file.js";
import { parseVote } from "./rating-sheet.js";

export interface LexiconLine extends LexiconEntry {
  line: number;
}

const WORD_COLUMN = /^(words?|terms?|phrases?|patterns?)$/;
const CATEGORY_COLUMN = /^categor(y|ies)$/;
const EXCLUSION_COLUMN = /^(except(ions?)?|exclu(de|sions?))$/;

/** A separator of cells. The comma of "1,000" is none. */
const SEPARATOR = /[;\t|]|(?<!\d),|,(?!\d{3})/;

/** A longer phrase is a list that was typed on one line. */
const MAX_PHRASE_WORDS = 8;

function linesOf(file: string): { text: string; line: number }[] {
  return readTextFile(file)
    .split(/\r\n?|\n/)
    .map((text, at) => ({ text: text.trim(), line: at + 1 }))
    .filter(({ text }) => text !== "");
}

/** A row's entry and its exclusions. The cell may instead say whether the entry itself is one. */
function withExclusions(entry: LexiconLine, cell = ""): LexiconLine[] {
  if (/^(yes|y|true|1(\.0+)?)$/i.test(cell)) return [{ ...entry, isExclusion: true }];
  const phrases = /^(no|n|false|0(\.0+)?|na)$/i.test(cell) ? [] : cell.split(SEPARATOR).map((each) => each.trim());
  return [entry, ...phrases.filter(Boolean).map((pattern) => ({ ...entry, pattern, isExclusion: true }))];
}

function readTable(file: string): LexiconLine[] {
  const { columns, rows } = readCsv(file, {
    matches: (names) => names.some((name) => WORD_COLUMN.test(name)),
    description: `a "word" column. Add one, or list one entry a line with nothing beside it`,
  });
  const [word, category, except, vote] = [WORD_COLUMN, CATEGORY_COLUMN, EXCLUSION_COLUMN, /^divisive$/].map((name) =>
    columns.findIndex((column) => name.test(column)),
  );
  return rows.flatMap(({ line, cells }) => {
    if (cells[word] === "") throw errorAt({ file, line }, "has no word.");
    if (vote >= 0 && !parseVote(cells[vote], cells[word], { file, line })) return [];
    return withExclusions({ pattern: cells[word], category: cells[category] || undefined, line }, cells[except]);
  });
}

function readListOrTable(file: string): LexiconLine[] {
  const lines = linesOf(file).filter(({ text }) => !/^#(?![\p{L}\p{N}]+$)/u.test(text));
  if (lines.some(({ text }) => SEPARATOR.test(text))) return readTable(file);
  const entries = lines.map(({ text, line }) => ({ pattern: text.replace(/^"\s*(.*?)\s*"$/, "$1"), line }));
  const header = entries.findIndex(({ pattern }) => WORD_COLUMN.test(pattern.toLowerCase()));
  if (header !== 0 && entries.length > 0 && /\.[ct]sv(\.gz)?$/i.test(file)) {
    const { pattern, line } = entries[Math.max(0, header)];
    throw errorAt({ file, line }, `"${pattern}" could be the header or an entry. Make "word" the file's first line.`);
  }
  return entries.slice(header === 0 ? 1 : 0).filter(({ pattern }) => pattern !== "");
}

/** LIWC's format: numbered categories between two lines of "%", then each entry with its categories' numbers. */
function readLiwc(file: string): LexiconLine[] {
  const lines = linesOf(file);
  const [opening, closing] = lines.flatMap(({ text }, at) => (text === "%" ? at : []));
  if (closing === undefined) throw errorAt({ file }, `needs its categories between two lines that hold only "%".`);
  const categories = new Map<number, string>();
  for (const { text, line } of lines.slice(opening + 1, closing)) {
    const [, number, name] = /^(\d+)\s+(.+?)(?:\s+\(.*\))?$/.exec(text) ?? [];
    if (!name) throw errorAt({ file, line }, "should be a category: a number, then a name.");
    if (categories.has(Number(number))) throw errorAt({ file, line }, `the category number ${number} is used twice.`);
    categories.set(Number(number), name);
  }
  return lines.slice(closing + 1).flatMap(({ text, line }): LexiconLine[] => {
    // LIWC's conditions, such as "like (02 134)125/464", stay whole, and are then reported as unable to match.
    if (/[(<].*\d\/\d/.test(text)) return [{ pattern: `(${text})`, line }];
    const fields = text.split(text.includes("\t") ? /\s*\t\s*/ : /\s+(?=[\d\s]+$)/);
    if (fields.length < 2) throw errorAt({ file, line }, `"${text}" needs the numbers of its categories.`);
    return fields
      .slice(1)
      .flatMap((field) => field.split(/\s+/))
      .map((number) => {
        const category = categories.get(Number(number));
        if (!category) throw errorAt({ file, line }, `"${number}" is not the number of a category listed at the top.`);
        return { pattern: fields[0], category, line };
      });
  });
}

/** quanteda's format: categories, nested to any depth, over lists of entries. */
function readYaml(file: string): LexiconLine[] {
  const lineCounter = new LineCounter();
  // The failsafe schema keeps "no", "null" and "007" as text.
  const document = parseDocument(readTextFile(file).replace(/\r\n?/g, "\n"), {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
  });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const [fault] = document.errors;
  if (fault) throw errorAt({ file, line: lineAt(fault.pos[0]) }, `${fault.message}.`);
  const under = (node: unknown, path: string[]): LexiconLine[] => {
    if (!isNode(node)) return [];
    if (isSeq(node)) return node.items.flatMap((item) => under(item, path));
    if (isMap(node)) return node.items.flatMap(({ key, value }) => under(value, [...path, String(key)]));
    const line = lineAt(node.range?.[0]);
    if (!isScalar(node)) throw errorAt({ file, line }, `an entry that starts with "*" needs quotation marks in YAML.`);
    // YAML takes the first word of an exclusion without quotation marks for a tag.
    const pattern = `${node.tag?.startsWith("!") ? `${node.tag} ` : ""}${node.value}`.trim();
    return pattern === "" ? [] : [{ pattern, category: path.join(".") || undefined, line }];
  };
  if (isScalar(document.contents) && document.contents.value !== "") {
    throw errorAt({ file, line: 1 }, "should hold categories, each over a list of entries.");
  }
  return under(document.contents, []);
}

/** The entries of a word list, a table, a LIWC `.dic` or a quanteda YAML dictionary. */
export function readLexicon(file: string): LexiconLine[] {
  const read = /\.dic(\.gz)?$/i.test(file) ? readLiwc : /\.ya?ml(\.gz)?$/i.test(file) ? readYaml : readListOrTable;
  const entries = read(file).map((entry) =>
    /^!\s*[^\s!]/.test(entry.pattern) ? { ...entry, pattern: entry.pattern.slice(1).trim(), isExclusion: true } : entry,
  );
  if (entries.length === 0) throw errorAt({ file }, "is an empty lexicon. List one word or phrase a line.");
  for (const { pattern, line } of entries) {
    if (/[^\P{Cc}\s]/u.test(pattern)) throw errorAt({ file, line }, "is not plain text. Save it as text or CSV.");
    if (!pattern.startsWith("(") && (pattern.split(/\s+/).length > MAX_PHRASE_WORDS || SEPARATOR.test(pattern))) {
      if (read !== readLiwc) throw errorAt({ file, line }, `"${pattern}" looks like a list. Give each entry a line.`);
    }
  }
  return entries;
}

export interface Entries {
  entries: LexiconEntry[];
  /** Entries that are not made of words, and so can never match. */
  skipped: { pattern: string; line: number }[];
}

/** An exclusion under a heading of its own holds for every category. One that excludes nothing is a mistake. */
function withSoundExclusions(file: string, lines: LexiconLine[]): LexiconLine[] {
  const counted = lines.filter(({ isExclusion }) => !isExclusion);
  if (counted.length === 0) throw errorAt({ file }, "holds only exclusions.");
  const isApart = ({ category, isExclusion }: LexiconEntry): boolean =>
    isExclusion === true && category !== undefined && !counted.some((entry) => isUnder(entry.category, category));
  const placed = lines.map((entry) => (isApart(entry) ? { ...entry, category: undefined } : entry));
  const empty = emptyExclusion(placed.filter(({ pattern }) => canMatch(pattern)));
  if (!empty) return placed;
  throw errorAt({ file, line: empty.line }, emptyExclusionFault(empty));
}

/** What a file has to count, of the lines that `choose` keeps. Categories that differ only in case are one. */
export function readEntries(file: string, choose = (lines: LexiconLine[]): LexiconLine[] => lines): Entries {
  const lines = choose(withSoundExclusions(file, readLexicon(file)));
  const entries: LexiconEntry[] = [];
  const skipped = new Map<string, Entries["skipped"][number]>();
  const spelt = new Map(lines.toReversed().map(({ category }) => [category?.toLowerCase(), category]));
  for (const { line, pattern, category, ...kind } of lines) {
    if (canMatch(pattern)) entries.push({ pattern, category: spelt.get(category?.toLowerCase()), ...kind });
    else skipped.set(pattern, { pattern, line });
  }
  if (entries.every(({ isExclusion }) => isExclusion)) {
    const { pattern, line } = lines.find(({ isExclusion }) => !isExclusion)!;
    throw errorAt({ file, line }, `"${pattern}" is not a word or phrase, nor is any other entry.`);
  }
  return { entries, skipped: [...skipped.values()] };
}
