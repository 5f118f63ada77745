import { accessSync, constants, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { UserError } from "../errors.js";
import { MEASURES, REGISTRY, type MeasureName } from "../sections/registry.js";
import { isVacant, writeAtomically } from "../work/files.js";
import { withLock } from "../work/lock.js";
import { Store } from "../work/store.js";
import { readManifest, REPORT_FILE } from "./outputs.js";
import { SETTINGS_FILE } from "./settings-file.js";

const CACHE = "cache";

// The standard mark of a disposable folder, which backup programs skip.
const CACHE_TAG = "CACHEDIR.TAG";
const CACHE_TAG_TEXT =
  "Signature: 8a477f597d28d172789f06886806bc55\n# The cache of a hustings study. Safe to delete.\n";

export const cacheFolder = (folder: string): string => join(folder, CACHE);

export const RESULTS = "results";

/** Where a measure's results are in the cache. */
export const resultsOf = (measure: MeasureName): string => `${RESULTS}/${measure}`;

/** The measures that have a table among the study's outputs. */
export function measuresShown(folder: string): MeasureName[] {
  const { hashes } = readManifest(folder);
  return MEASURES.filter((measure) =>
    Object.keys(REGISTRY[measure].glossary.tables).some((table) => `tables/${table}.csv` in hashes),
  );
}

export function measuresRun(folder: string): MeasureName[] {
  const shown = measuresShown(folder);
  return MEASURES.filter((name) => shown.includes(name) || existsSync(join(cacheFolder(folder), resultsOf(name))));
}

export function isReadOnly(folder: string): boolean {
  try {
    for (const place of [folder, cacheFolder(folder)].filter(existsSync)) accessSync(place, constants.W_OK);
    return false;
  } catch {
    return true;
  }
}

export const isStudy = (folder: string): boolean => existsSync(join(folder, SETTINGS_FILE));

export function requireStudy(folder: string): void {
  if (!isStudy(folder))
    throw new UserError(`${folder} is not a study. Make one first: hustings analyze TRANSCRIPTS --out FOLDER`);
}

/** Other programs' caches have a tag of the same name and first line. */
function hasOurTag(cache: string): boolean {
  const tag = join(cache, CACHE_TAG);
  return existsSync(tag) && readFileSync(tag, "utf8") === CACHE_TAG_TEXT;
}

/** Refuses a place that holds anything but a study, or the cache and preview of a first run that failed at any point. */
export function checkStudyPlace(folder: string): void {
  const cache = cacheFolder(folder);
  const isOurs = (name: string): boolean =>
    hasOurTag(cache) ? name === CACHE || name === REPORT_FILE : name === CACHE && isVacant(cache);
  if (!isStudy(folder) && !isVacant(folder, isOurs))
    throw new UserError(`${folder} exists and is not a study. Give --out a new or empty folder.`);
}

/** A run deletes from its cache, so that must not be a link to a folder with other files in it. */
function makeCache(cache: string): void {
  if (isVacant(cache)) writeAtomically(join(cache, CACHE_TAG), CACHE_TAG_TEXT);
  else if (!hasOurTag(cache))
    throw new UserError(`${cache} has no ${CACHE_TAG} from hustings, so its files may be yours. Move or delete it.`);
}

/** Makes the study's cache and keeps other runs out while `work` runs. */
export function withStudyLock<Result>(folder: string, work: (confirm: () => void) => Promise<Result>): Promise<Result> {
  makeCache(cacheFolder(folder));
  return withLock(join(cacheFolder(folder), "lock"), `using ${folder}`, work);
}

export async function withTemporaryCache<Result>(work: (store: Store) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "hustings-"));
  try {
    return await work(new Store(folder));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
