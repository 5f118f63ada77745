// Keeps a study's corpus as it was last read, for commands that would spend much of their time parsing it again.
import type { Corpus } from "../corpus/corpus.js";
import { isUserError } from "../errors.js";
import { buildId } from "../package.js";
import { findFiles } from "../readers/find-files.js";
import { inputFormatOf } from "../readers/formats.js";
import { readStored } from "../readers/text-file.js";
import { contentKey, sha256 } from "../work/hash.js";
import { Store, type Stored } from "../work/store.js";
import { cacheFolder } from "./folder.js";
import { readingPlan, readWhole } from "./inputs.js";
import type { Settings } from "./settings.js";

const LAST_READING: Stored<{ key: string; whole: Corpus }> = "reading";

export interface Reading {
  whole: Corpus;
  /** Caches a new reading. Called under the study's lock. */
  keep?(store: Store): void;
}

/** A hash of all that a reading depends on, the files' bytes included. Undefined if a file cannot be opened. */
async function readingKey({ paths, options }: ReturnType<typeof readingPlan>): Promise<string | undefined> {
  try {
    const notes: string[] = [];
    const found = findFiles(paths, options.speakers, notes, options.studyFiles);
    const companions = await Promise.all(found.map((file) => inputFormatOf(file)?.companionsOf?.(file) ?? []));
    const files = [...new Set([found, ...companions, options.speakers ?? [], options.documents ?? []].flat())];
    const contents = files.map((file) => [file, sha256(readStored(file))]);
    // A year of two digits is read in the light of the present one.
    return contentKey([buildId(), new Date().getFullYear(), options, found, notes, contents]);
  } catch (error) {
    if (isUserError(error)) return undefined;
    throw error;
  }
}

/** As `readWhole`, from the study's cache unless a file, a setting or hustings has changed. */
export async function cachedReading(
  inputs: readonly string[],
  settings: Partial<Settings>,
  folder: string,
): Promise<Reading> {
  const currentKey = (): Promise<string | undefined> => readingKey(readingPlan(inputs, settings, folder));
  const key = await currentKey();
  const last = new Store(cacheFolder(folder)).find(LAST_READING);
  if (last && last.key === key) return last;
  const whole = await readWhole(inputs, settings, folder);
  // A file may have been saved while it was read.
  if (key === undefined || key !== (await currentKey())) return { whole };
  return { whole, keep: (store) => store.save(LAST_READING, { key, whole }) };
}
