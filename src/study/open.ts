import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Corpus } from "../corpus/corpus.js";
import { narrowCorpus } from "../corpus/selection/narrow.js";
import { UserError } from "../errors.js";
import { codeId } from "../package.js";
import type { StudyContext } from "../sections/step.js";
import { batches } from "../stats/arrays.js";
import { annotate, annotateShard } from "../text/annotate.js";
import type { AnnotatedCorpus } from "../text/sentence.js";
import { contentKey } from "../work/hash.js";
import { Ledger } from "../work/ledger.js";
import type { RunnerOptions } from "../work/runner.js";
import { activeArrayTasks } from "../work/slurm/array-tasks.js";
import { Store } from "../work/store.js";
import { cachedReading, type Reading } from "./cached-reading.js";
import { cacheFolder, checkStudyPlace, isReadOnly, isStudy, withStudyLock, withTemporaryCache } from "./folder.js";
import { prefillSpeakers, readWhole } from "./inputs.js";
import { takeRunnerOptions, type RunnerSettings } from "./runner-options.js";
import { openRunner } from "./runners.js";
import { borrowResults, restoreModelResults } from "./saved-results.js";
import { readPlan, recordChanges, resolveInput, resolveSetting, type StudyPlan } from "./settings-file.js";
import { OPTIONS, parseSettings, settingsFor, type Settings } from "./settings.js";

export interface RunOptions extends RunnerOptions {
  /** Given the notes on reading before any measure runs, and later those on the study's files. */
  onNotes?(notes: readonly string[]): void;
}

export interface StudyOptions extends Partial<Settings>, Partial<RunnerSettings>, RunOptions {
  /** The study's folder. Not needed when the one input is itself a study. */
  out?: string;
}

export interface OpenStudy extends StudyContext<Settings> {
  /** Records this run's inputs, settings and speakers. Called once they have proved sound. */
  keepSettings(): void;
  /** Stops this run if another has taken the study over. */
  confirmLock(): void;
  ledger: Ledger;
  /** Then the cache is a temporary one, and nothing may be written to the study. */
  isReadOnly: boolean;
  onNotes(notes: readonly string[]): void;
}

/** A study's first run, once its corpus is read. */
export interface NewStudy extends Pick<OpenStudy, "folder" | "settings" | "runner"> {
  corpus: Corpus;
}

function locate(paths: readonly string[], out: string | undefined): { folder: string; inputs?: string[] } {
  if (paths.length === 1 && isStudy(paths[0])) {
    if (out === undefined || resolve(out) === resolve(paths[0])) return { folder: resolve(paths[0]) };
    throw new UserError(`${paths[0]} is already a study. Leave out --out, or copy the folder first.`);
  }
  if (paths.length === 0) throw new UserError("Name the transcripts to read, or a study.");
  if (out === undefined)
    throw new UserError(`${paths[0]} is not a study. To start one from transcripts, add --out FOLDER.`);
  checkStudyPlace(out);
  return { folder: resolve(out), inputs: paths.map((path) => resolveInput(".", path)) };
}

const savedPlan = (folder: string): StudyPlan | undefined => (isStudy(folder) ? readPlan(folder) : undefined);

/** A flag that names one figure or group leaves the names of the others. */
function withSaved(name: string, value: unknown, saved?: StudyPlan): unknown {
  if (!OPTIONS[name].isCumulative || Object.keys(value as object).length === 0) return value;
  return { ...(saved?.settings[name as keyof Settings] as object), ...(value as object) };
}

/** Turns are hashed some at a time, since a large corpus is longer than any string. */
const TURNS_PER_HASH = 1000;

function keyOf({ turns, speakers, others }: AnnotatedCorpus): string {
  const placeless = turns.map((turn) => ({ ...turn, source: undefined }));
  return contentKey([
    codeId(annotateShard.module),
    batches(placeless, () => 1, TURNS_PER_HASH).map(contentKey),
    speakers,
    others,
  ]);
}

/** Reads and annotates a study's corpus, and holds the study's lock while `use` runs. */
export async function withStudy<Result>(
  paths: readonly string[],
  { out, progress, onNotes = () => {}, ...options }: StudyOptions,
  use: (study: OpenStudy) => Result | Promise<Result>,
  { cachesReading, onNew }: { cachesReading?: boolean; onNew?(study: NewStudy): Promise<void> } = {},
): Promise<Result> {
  const [running, given] = takeRunnerOptions(options);
  const { folder, inputs } = locate(paths, out);
  const saved = savedPlan(folder);
  const changed = Object.entries(parseSettings(given))
    .map(([name, value]) => [name, withSaved(name, resolveSetting(name, value), saved)] as const)
    .filter(([name, value]) => !isDeepStrictEqual(value, saved?.settings[name as keyof Settings]));
  const changes = {
    inputs: isDeepStrictEqual(inputs, saved?.inputs) ? undefined : inputs,
    settings: Object.fromEntries(changed),
  };
  const chosen = { ...saved?.settings, ...changes.settings };
  if (settingsFor({}, chosen).device === "cpu" && (running.slurmGpus ?? running.slurmGpuPartition))
    throw new UserError("GPUs are asked for, and the model would not use them. Add --device cuda.");
  const sources = inputs ?? saved!.inputs;
  const { whole, keep: keepReading }: Reading = cachesReading
    ? await cachedReading(sources, chosen, folder)
    : { whole: await readWhole(sources, chosen, folder) };
  const settings = settingsFor(whole, chosen);
  const corpus = narrowCorpus(whole, settings);
  const readOnly = saved !== undefined && isReadOnly(folder);

  const work = async (store: Store, confirmLock: () => void): Promise<Result> => {
    if (!isDeepStrictEqual(savedPlan(folder), saved))
      throw new UserError(`Another run changed the settings of ${folder} as this one began. Run it again.`);
    const keepSettings = (): void => {
      confirmLock();
      if (changes.inputs || changed.length > 0) recordChanges(folder, changes);
      if (!settings.speakers) prefillSpeakers(folder, whole);
    };
    if (readOnly) borrowResults(folder, store);
    else keepReading?.(store);
    restoreModelResults(folder, store);
    const ledger = new Ledger(store);
    const runner = await openRunner(store, running, progress);
    try {
      if (!saved) await onNew?.({ folder, settings, runner, corpus });
      const text = await ledger.record("text", () => annotate(corpus, runner));
      onNotes(text.notes);
      const context = { folder, settings, text, textKey: keyOf(text), runner };
      const result = await use({ ...context, ledger, keepSettings, confirmLock, isReadOnly: readOnly, onNotes });
      if ((await activeArrayTasks(store))?.length === 0) {
        confirmLock();
        store.clearScratch();
        ledger.prune();
      }
      return result;
    } finally {
      await runner.close();
    }
  };
  if (readOnly) return withTemporaryCache((store) => work(store, () => {}));
  return withStudyLock(folder, (confirmLock) => work(new Store(cacheFolder(folder)), confirmLock));
}
