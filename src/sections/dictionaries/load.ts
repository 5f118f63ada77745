import { existsSync } from "node:fs";
import { errorAt } from "../../errors.js";
import type { Dictionary } from "../../measures/dictionaries/dictionaries.js";
import { categoriesOf } from "../../measures/dictionaries/hits.js";
import { readEntries, type Entries } from "../../readers/study-files/lexicon.js";
import type { NamedValues } from "../option.js";
import { nameOfFile } from "./options.js";

export type LoadedDictionary = Pick<Dictionary, "name"> & Entries;

const NO_CATEGORY = "uncategorised";

/** The dictionary in a file. Where only some entries have a category, the rest get one, so that each hit is in one. */
export function loadDictionary(file: string, name = nameOfFile(file)): LoadedDictionary {
  if (!existsSync(file)) throw errorAt({ file }, "there is no such dictionary.");
  const { entries, skipped } = readEntries(file);
  if (categoriesOf(entries).length === 0) {
    return { name, skipped, entries: entries.map((entry) => ({ ...entry, category: undefined })) };
  }
  const placed = entries.map((entry) =>
    entry.isExclusion ? entry : { ...entry, category: entry.category ?? NO_CATEGORY },
  );
  return { name, skipped, entries: placed };
}

export const loadDictionaries = (files: NamedValues = {}): LoadedDictionary[] =>
  Object.entries(files).map(([name, file]) => loadDictionary(file, name));
