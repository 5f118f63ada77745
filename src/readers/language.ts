// Which language each passage is in, and which of them a corpus is measured in.
import { basename } from "node:path";
import { isAllCapitals } from "../corpus/attribution/labels.js";
import { sizeOf } from "../corpus/corpus.js";
import type { Omission } from "../corpus/omissions.js";
import { UserError } from "../errors.js";
import { UNKNOWN_LANGUAGE, type LanguageCode } from "../language/codes.js";
import type { Language } from "../language/language.js";
import {
  codeOf,
  ENGLISH,
  englishWordsIn,
  isPlainlyEnglish,
  languageOf,
  PROFILES,
  UNMISTAKABLY_ENGLISH,
} from "../language/languages.js";
import { counted, listed } from "../phrases.js";
import { groupBy, range, sum } from "../stats/arrays.js";
import type { InputRow } from "./reader.js";

const SAMPLE = 2000;
/** A shorter passage may be a greeting or a quotation, and is too short to judge by itself. */
export const MIN_PASSAGE_LENGTH = 300;
const MIN_FILE_LENGTH = 100;
const FILE_SAMPLES = 15;
/** English speech has an unmistakable phrase in about every 120 characters. */
const MAX_MATCH_GAP = 300;
/** Characters. The detector answers for any text however short, and its time grows with the length. */
const EVIDENCE = { min: 40, max: 400 };
/** A passage is in the expected language if that scores this share of the likeliest. */
const MIN_SCORE = 0.9;
/** So many characters of distinct words are not English if they have hardly any of its function words. */
const LONG_EVIDENCE = 200;

/** The evidence is the distinct words that are no names, so that neither a roll call nor a chant is taken for foreign. */
async function detect(text: string, expected?: LanguageCode): Promise<LanguageCode | undefined> {
  const sample = text.length > SAMPLE ? text.slice((text.length - SAMPLE) / 2, (text.length + SAMPLE) / 2) : text;
  if (expected === ENGLISH.code && isPlainlyEnglish(sample)) return expected;
  const words = [...new Set(sample.match(/[\p{L}\p{M}]+/gu))];
  const evidence = (isAllCapitals(sample) ? words : words.filter((word) => !/^\p{Lu}/u.test(word))).join(" ");
  if (evidence.length < EVIDENCE.min) return undefined;
  const { eld } = await import("eld/extrasmall");
  // A language that the detector does not know is taken on the user's word.
  if (expected && !Object.values(eld.info().Languages).includes(expected))
    return isPlainlyEnglish(sample) ? ENGLISH.code : expected;
  const result = eld.detect(evidence.slice(0, EVIDENCE.max));
  const scores = result.getScores();
  const likely = expected ?? ENGLISH.code;
  const found = scores[likely] >= MIN_SCORE * scores[result.language] ? likely : result.language || undefined;
  if (found && found !== ENGLISH.code) return found;
  // The detector takes Welsh and Irish for English, and has no answer for Khmer.
  const isTelling = evidence.length >= LONG_EVIDENCE || !/[a-z]/i.test(evidence);
  return isTelling && englishWordsIn(sample.toLowerCase()) <= sample.length / SAMPLE ? UNKNOWN_LANGUAGE : found;
}

/** The key under which there is most. */
function commonest<Key, Item>(groups: Map<Key, Item[]>, size: (items: Item[]) => number): Key | undefined {
  return [...groups].sort(([, a], [, b]) => size(b) - size(a))[0]?.[0];
}

/** The language of most of a text, by samples from all through it. */
async function mainLanguage(text: string, expected?: LanguageCode): Promise<LanguageCode | undefined> {
  const count = Math.min(FILE_SAMPLES, Math.ceil(text.length / SAMPLE));
  const samples = range(count).map((at) => text.slice((at * text.length) / count).slice(0, SAMPLE));
  // Another language may quote English, so here one match is not enough.
  const matches = sum(samples.map((sample) => sample.match(UNMISTAKABLY_ENGLISH)?.length ?? 0));
  if (matches * MAX_MATCH_GAP > Math.min(text.length, count * SAMPLE)) return ENGLISH.code;
  const found = text.length < MIN_FILE_LENGTH ? [] : await Promise.all(samples.map((each) => detect(each, expected)));
  return commonest(
    groupBy(found.filter(Boolean), (code) => code),
    ({ length }) => length,
  );
}

/** The language whose words a transcript's labels and layout are read by. */
export const transcriptLanguage = async (text: string, expected?: LanguageCode): Promise<Language> =>
  languageOf({ language: (await mainLanguage(text, expected)) ?? expected });

const textOf = (rows: readonly InputRow[], maxRows: number): string =>
  rows
    .filter((_, at) => at % Math.ceil(rows.length / maxRows) === 0)
    .map(({ text }) => text.slice(0, SAMPLE))
    .join(" ");

/** Marks each row of a file with its language, where that can be told. Short rows are judged together, by document. */
export async function detectLanguages(rows: readonly InputRow[], given?: LanguageCode): Promise<void> {
  const main = await mainLanguage(textOf(rows, 200), given);
  for (const document of groupBy(rows, (row) => row.document).values()) {
    const short = document.filter(({ text }) => text.length < MIN_PASSAGE_LENGTH);
    const long = document.filter(({ text }) => text.length >= MIN_PASSAGE_LENGTH);
    for (const row of long) row.language = (await detect(row.text, given ?? main)) ?? main;
    const own = sizeOf(short) < MIN_PASSAGE_LENGTH ? undefined : await mainLanguage(textOf(short, 200), given ?? main);
    const rest = own ?? (document[0].document && mostlyIn(long)) ?? main;
    for (const row of short) row.language = rest;
  }
}

const byLanguage = (rows: readonly InputRow[]): Map<LanguageCode | undefined, InputRow[]> =>
  groupBy(
    rows.filter(({ language }) => language),
    ({ language }) => language,
  );
const mostlyIn = (rows: readonly InputRow[]): LanguageCode | undefined => commonest(byLanguage(rows), sizeOf);
const nameOf = (language?: LanguageCode): string => languageOf({ language }).name;

/** "German (a and b) and French (c)". */
function told(rows: readonly InputRow[], placeOf: (row: InputRow) => string): string {
  return listed([...byLanguage(rows)].map(([code, own]) => `${nameOf(code)} (${listed(own.map(placeOf))})`));
}

export interface LanguageOptions {
  /** The code of the language to measure. Text in any other is left out. By default it is detected. */
  language?: LanguageCode;
  /** Read files in several languages as if all were in the commonest, with a note. */
  anyLanguage?: boolean;
  /** Pass over files that cannot be read, with a note for each. */
  skipBadFiles?: boolean;
}

/** Chooses the corpus's one language, and gives each file's rows that are read in it. */
export function inOneLanguage(
  files: Map<string, InputRow[]>,
  { language: given, anyLanguage, skipBadFiles }: LanguageOptions,
  notes: string[],
  leftOut: Omission[],
): Map<string, InputRow[]> {
  const all = [...files.values()].flat();
  const mains = new Map([...files].map(([file, rows]) => [file, mostlyIn(rows)]));
  const skipsForeign = skipBadFiles && !anyLanguage && [...mains.values()].includes(ENGLISH.code);
  const language = languageOf({ language: given ?? (skipsForeign ? undefined : mostlyIn(all)) });
  const { code, name } = language;
  const isOther = (other?: LanguageCode): boolean => other !== undefined && other !== code;
  const fileOf = ({ source }: InputRow): string => basename(source.file);
  const foreignFiles = new Set([...mains.keys()].filter((file) => isOther(mains.get(file))));
  const inFiles = (paths: Iterable<string>): string =>
    told(
      [...paths].map((file) => ({ ...files.get(file)![0], language: mains.get(file) })),
      fileOf,
    );
  if (foreignFiles.size > 0 && !given && !anyLanguage && !skipBadFiles) {
    throw new UserError(
      `The files are in ${inFiles(files.keys())}, and cannot be measured as one. Choose a language, as with --language ${code}.`,
    );
  }

  // The detector can mistake a language for its neighbour, so one that it finds nowhere is taken on the user's word.
  const readsForeign = given ? !all.some((row) => row.language === code) : anyLanguage;
  if (readsForeign && foreignFiles.size > 0) {
    const remedy = given ? "" : " A study takes them only with --any-language, and --language chooses one language.";
    notes.push(
      `Read as ${name}, though they seem to be in ${inFiles(foreignFiles)}. If so, the results mean little.${remedy}`,
    );
  } else if (!given && language !== ENGLISH)
    notes.push(`The text was read as ${name}. If that is wrong, add --language.`);
  if (language !== ENGLISH && !PROFILES[code])
    notes.push(`hustings is untested in ${name}, and does not know its titles, abbreviations or applause marks.`);

  const reason = language === ENGLISH ? "not English" : "other language";
  const kept = new Map<string, InputRow[]>();
  for (const [file, rows] of files) {
    const isLeftOut = (row: InputRow): boolean => isOther(row.language) && !(readsForeign && foreignFiles.has(file));
    const foreign = rows.filter(isLeftOut);
    for (const { text, source, language } of foreign) leftOut.push({ reason, text, source, detail: nameOf(language) });
    if (foreign.length > 0) {
      const placeOf = ({ document, source }: InputRow): string => document ?? source.place ?? `line ${source.line}`;
      notes.push(
        `${basename(file)}: left out ${counted(foreign.length, "passage")} not in ${name}, but in ${told(foreign, placeOf)}.`,
      );
    }
    const own = rows.flatMap((row) => (isLeftOut(row) ? [] : { ...row, language: codeOf(language) }));
    if (own.length > 0) kept.set(file, own);
  }
  return kept;
}
