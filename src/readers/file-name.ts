import { basename, dirname, resolve, sep } from "node:path";
import { UserError, type Source } from "../errors.js";
import { ENGLISH, ENGLISH_DATES, PROFILES } from "../language/languages.js";
import { isTitleWord } from "../language/names.js";
import { listed } from "../phrases.js";
import { DEFAULT_POLITY } from "../polity/polities.js";
import { findDate, findShortDate, readDates, type DateOrder } from "./dates.js";
import { stemOf, type NameFacts } from "./reader.js";

const YEAR = /(?<![\d])(?:1[789]\d\d|20[0-3]\d)(?!\d)/;
/** The UN General Debate Corpus gives a country's code, the session and the year. A code may spell a word or a month. */
const CODED = /^([A-Z]{3,4})_\d\d?_\d{4}$/;
const MAX_NAME_WORDS = 4;

/** A file's name is read before its language is known. */
const FILE_NAME_WORDS = new Set([
  ...ENGLISH.layout.fileNameWords,
  ...Object.values(PROFILES).flatMap((profile) => profile?.record?.fileNameWords.split(/\s+/) ?? []),
]);

const isNameWord = (word: string): boolean =>
  /^\p{L}[\p{L}\p{M}'’]*$/u.test(word) &&
  !FILE_NAME_WORDS.has(word.toLowerCase()) &&
  !ENGLISH_DATES.monthAlone.test(word);

/** A code run into a word, as in "DEaston" and "USRemarks". */
const isRunTogether = (word: string): boolean => /^\p{Lu}{2,}\p{Ll}/u.test(word);

/** The stretches of a name that could be a person's. Underscores part fields where spaces or hyphens part words. */
function nameRuns(name: string): string[][] {
  const fields = name
    .split(/\s[-–—]\s|__|--|[,()[\]]/)
    .flatMap((field) => (/\p{L}[ -]\p{L}/u.test(field) ? field.split("_") : field));
  return fields.flatMap((field) => {
    const runs: string[][] = [[]];
    for (const word of field.split(/[\s_.-]+|(?<=\p{Ll}{3})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/u)) {
      if (isNameWord(word)) runs.at(-1)!.push(word);
      else runs.push([]);
    }
    return runs.filter(({ length }) => length > 0);
  });
}

/** The people on the roster whom some words name, as written there. Of "Boris Johnson", "Johnson" is not one. */
function rosterNames(runs: string[][], date?: string): string[] {
  return runs.flatMap((run) => {
    const start = run.findIndex((word) => !isTitleWord(word.toLowerCase()));
    for (let end = Math.min(run.length, start + MAX_NAME_WORDS); start >= 0 && end > start; end--) {
      const name = run.slice(start, end).join(" ");
      if (DEFAULT_POLITY.possibleBearers(name, date).length === 0 || (end < run.length && end === start + 1 && !date))
        continue;
      return [name, ...rosterNames([run.slice(end)], date)];
    }
    return [];
  });
}

function capitalised(words: string[]): string {
  const raise = (word: string): string =>
    ENGLISH.names.particles.has(word) ? word : word[0].toUpperCase() + word.slice(1);
  return words.map(raise).join(" ");
}

function guessSpeaker(file: string, rest: string, date: string | undefined, folderCount: number): string | undefined {
  const [own, folder] = [rest, basename(dirname(resolve(file)))].map(nameRuns);
  const [named, folderNamed] = [own, folder].map((runs) => rosterNames(runs, date));
  if (named.length > 1) return undefined;
  if (folderNamed.length === 1 && folder.length === 1) return capitalised(folderNamed[0].split(" "));
  if (named.length === 1) return capitalised(named[0].split(" "));
  if (ENGLISH.layout.gathering.test(rest)) return undefined;
  const [run] = own.length === 0 && folderCount > 1 ? folder : date || /^\p{Lu}/u.test(own[0]?.[0] ?? "") ? own : [];
  const isName = run && run.length <= MAX_NAME_WORDS && run.join("").length > 1 && !run.some(isRunTogether);
  return isName ? capitalised(run) : undefined;
}

/** `{speaker}/{date}_*` as an expression for the end of a path, without its extension. */
function compile(pattern: string): { expression: RegExp; fields: string[] } {
  const fields: string[] = [];
  const source = pattern.replace(/\.[a-z]{2,5}$/i, "").replace(/\{([^{}]+)\}|\*+|[^\w\s/]/g, (part, field?: string) => {
    if (!field) return part[0] === "*" ? "[^/]*" : `\\${part}`;
    const name = field.trim().toLowerCase();
    fields.push(name === "year" ? "date" : name);
    if (name === "year") return String.raw`(\d{4})`;
    return name === "date" ? String.raw`(\d{1,4}[-_. ]\w{1,9}[-_. ]\d{1,4}|\d{4}(?:-\d\d)?|[^/]+?)` : "([^/]+?)";
  });
  if (fields.length === 0) throw new UserError(`--name-pattern needs a field in braces, as in "{date}_{speaker}".`);
  return { expression: new RegExp(`(?:^|/)${source}$`, "i"), fields };
}

/** Reads all the names at once, since one file's 25-04-2016 settles another's 03-04-2016. */
export async function readNames(
  files: readonly { path: string; isGuessable: boolean }[],
  { namePattern, dateOrder }: { namePattern?: string; dateOrder?: DateOrder },
  notes: string[],
): Promise<NameFacts[]> {
  const pattern = namePattern ? compile(namePattern) : undefined;
  const spellings = new Map<string, Source>();
  const stems = files.flatMap(({ path, isGuessable }) => (isGuessable ? stemOf(path) : []));
  const isOrderKnown = dateOrder || stems.some((stem) => findShortDate(stem.replaceAll("_", " "))?.isMonthFirst);
  const hasCodes = stems.some((stem) => CODED.test(stem) && !findDate(stem.replaceAll("_", " "), true));
  const undated: string[] = [];
  const read = files.map(({ path, isGuessable }) => {
    const stem = stemOf(path);
    const match = pattern?.expression.exec(`${dirname(resolve(path)).replaceAll(sep, "/")}/${stem}`);
    const stated =
      match &&
      Object.fromEntries(pattern!.fields.map((field, at) => [field, match[at + 1].replaceAll("_", " ").trim()]));
    const spaced = stem.replaceAll("_", " ");
    const code = isGuessable && hasCodes ? CODED.exec(stem)?.[1] : undefined;
    const full = isGuessable ? ((code ? undefined : findDate(spaced, true)) ?? YEAR.exec(stem)?.[0]) : undefined;
    const short = isGuessable && !full ? findShortDate(spaced)?.written : undefined;
    const found = full ?? (isOrderKnown ? short : undefined);
    const written = stated?.date ?? found;
    if (short && !written) undated.push(basename(path));
    if (written && !spellings.has(written)) spellings.set(written, { file: path });
    const at = found ? spaced.indexOf(found) : 0;
    return {
      path,
      stated,
      code,
      written,
      rest: isGuessable && `${stem.slice(0, at)},${stem.slice(at + (found?.length ?? 0))}`,
    };
  });
  if (pattern && !read.some(({ stated }) => stated)) {
    throw new UserError(
      `--name-pattern "${namePattern}" fits no file, such as ${files[0].path}. Use * for any other part.`,
    );
  }

  if (undated.length > 0) {
    notes.push(
      `No date was taken from the name of ${listed(undated)}, since its order is in doubt. Add --date-order dmy or mdy, or name files like 2016-10-09.`,
    );
  }

  const moments = await readDates(spellings, dateOrder);
  const folderCount = new Set(files.map(({ path }) => dirname(resolve(path)))).size;
  return read.map(({ path, stated, code, written, rest }) => {
    const date = written && moments.get(written)!.date;
    const { speaker, ...fields } = stated ?? {};
    delete fields.date;
    const guess = (): string | undefined => (rest ? guessSpeaker(path, rest, date, folderCount) : undefined);
    return { date, speaker: stated ? speaker : (code ?? guess()), isStated: Boolean(stated), fields };
  });
}
