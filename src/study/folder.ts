import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors.js";
import { withLock } from "../work/lock.js";
import { SETTINGS_FILE } from "./settings-file.js";

const CACHE = "cache";

// The standard mark of a disposable folder, which backup programs skip.
const CACHE_TAG = "CACHEDIR.TAG";
const CACHE_TAG_TEXT =
  "Signature: 8a477f597d28d172789f06886806bc55\n# The cache of a hustings study. Safe to delete.\n";

export const cacheFolder = (folder: string): string => join(folder, CACHE);

export const isStudy = (folder: string): boolean => existsSync(join(folder, SETTINGS_FILE));

/** Refuses a place that holds anything but a study, or the cache of a first run that failed. */
export function checkStudyPlace(folder: string): void {
  if (!existsSync(folder) || isStudy(folder)) return;
  const isOurs = (entry: string): boolean => entry === CACHE && existsSync(join(folder, CACHE, CACHE_TAG));
  if (!statSync(folder).isDirectory() || !readdirSync(folder).every(isOurs)) {
    throw new UserError(`${folder} exists and is not a study. Give --out a new or empty folder.`);
  }
}

/** Makes the study's cache and keeps other runs out while `work` runs. */
export function withStudyLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  const cache = cacheFolder(folder);
  mkdirSync(cache, { recursive: true });
  writeFileSync(join(cache, CACHE_TAG), CACHE_TAG_TEXT);
  return withLock(join(cache, "lock"), `using ${folder}`, work);
}
