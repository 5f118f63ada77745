import { existsSync } from "node:fs";
import { basename } from "node:path";
import { errorAt, isUserError, UserError } from "../../errors.js";
import { isUnder } from "../../language/matcher.js";
import { categoriesOf } from "../../measures/dictionaries/hits.js";
import { packageFile } from "../../package.js";
import { readEntries, type Entries, type LexiconLine } from "../../readers/study-files/lexicon.js";
import type { Progress } from "../../work/task.js";
import { BUNDLED_LEXICON, PUBLISHED_LEXICON } from "./options.js";

export interface Lexicon extends Entries {
  name: string;
  /** Where it comes from, in a phrase. */
  origin: string;
  /** Known only for the built-in lexicons. */
  language?: string;
}

export interface LexiconOptions {
  /** Keeps only these categories, with those nested under them. */
  categories?: readonly string[];
  progress?: Progress;
}

export const BUNDLED_FILE = packageFile("data/lexicon/divisive.txt");

const COMMIT = "428b8f54002fd3616e2a5502e8b66ecc7bac47ee";

export const PUBLISHED = {
  url: `https://raw.githubusercontent.com/ChicagoHAI/quantifying-unique-and-divisive-speech/${COMMIT}/divisive-word-lexicon/majority_words.txt`,
  sha256: "a525f50200f5db78befa298639137680ef39f6d299db04b032bdeb38d6e1a237",
};

/** The path of the published lexicon, which is downloaded once. */
export async function fetchPublished(source: typeof PUBLISHED, progress?: Progress): Promise<string> {
  const { download, userCache } = await import("../../work/download.js");
  try {
    return await download({ ...source, file: userCache("lexicons", `${PUBLISHED_LEXICON}.txt`), progress });
  } catch (error) {
    if (!isUserError(error)) throw error;
    throw new UserError(
      `${error.message} Save ${source.url} some other way and give that file to --lexicon, or use --lexicon ${BUNDLED_LEXICON}.`,
    );
  }
}

async function locate(source: string, progress?: Progress): Promise<Omit<Lexicon, keyof Entries> & { file: string }> {
  const name = source.toLowerCase();
  if (name === BUNDLED_LEXICON) {
    const origin = "bundled and model-labelled, from the seeds of Zhou et al. 2024";
    return { file: BUNDLED_FILE, name, origin, language: "en" };
  }
  if (name === PUBLISHED_LEXICON) {
    const origin = "published by Zhou et al. 2024 and labelled by four of them";
    return { file: await fetchPublished(PUBLISHED, progress), name, origin, language: "en" };
  }
  if (existsSync(source)) return { file: source, name: basename(source), origin: "your own file" };
  throw errorAt({ file: source }, `there is no such lexicon. Name a file, ${BUNDLED_LEXICON} or ${PUBLISHED_LEXICON}.`);
}

function inCategories(entries: LexiconLine[], wanted: readonly string[], name: string): LexiconLine[] {
  if (wanted.length === 0) return entries;
  const categories = categoriesOf(entries);
  const unknown = wanted.find((parent) => !categories.some((category) => isUnder(category, parent)));
  const isKept = ({ category, isExclusion }: LexiconLine): boolean =>
    wanted.some((parent) => isUnder(category, parent)) ||
    (isExclusion === true && (category === undefined || wanted.some((child) => isUnder(child, category))));
  if (unknown === undefined) return entries.filter(isKept);
  const known = categories.join(", ") || "none";
  throw new UserError(
    `The lexicon ${name} has no category "${unknown}". It has ${known}. For every entry, give --lexicon-categories all.`,
  );
}

/** The bundled lexicon (`default`), the published one (`zhou2024`), or the one in a file. */
export async function loadLexicon(
  source: string = BUNDLED_LEXICON,
  { categories = [], progress }: LexiconOptions = {},
): Promise<Lexicon> {
  const { file, ...about } = await locate(source, progress);
  return { ...about, ...readEntries(file, (lines) => inCategories(lines, categories, about.name)) };
}
