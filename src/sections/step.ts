import type { GroupNames } from "../corpus/selection/group-names.js";
import type { Quantity } from "../measures/quantity.js";
import type { Presentation } from "../report/presentation.js";
import type { AnnotatedCorpus } from "../text/sentence.js";
import type { Runner } from "../work/runner.js";

/** What a step sees of a study. `Settings` are the values of the step's own options. */
export interface StudyContext<Settings = object> {
  folder: string;
  settings: Settings & { seed: number; groupName?: GroupNames };
  text: AnnotatedCorpus;
  /** A hash of the text, of who spoke it, and of the code that annotated it. */
  textKey: string;
  runner: Runner;
}

/** How a study runs one measure. `Others` gives the types of the other measures' results that it reads, by name. */
export interface Step<Settings, Inputs, Result, Others = object> {
  /** Earlier measures whose results `run` reads. */
  needs?: (keyof Others)[];
  /** A slow measure runs last, once the report of the others is written. No measure may need a slow one. */
  isSlow?(inputs: Inputs): boolean;
  /** The cache keeps each variant's work, so that going back to one costs nothing. */
  variant?(inputs: Inputs): string;
  /**
   * Reads and checks all that the result depends on besides the text and `needs`: settings, the user's files.
   * It returns plain data, whose hash keys the cached result, and runs before anything in the study is changed.
   */
  prepare(context: StudyContext<Settings>): Inputs | Promise<Inputs>;
  /** Called only if the step has to run, and also before anything is changed: whether what it needs can be had. */
  check?(inputs: Inputs, context: StudyContext<Settings>): Promise<void>;
  /** Returns plain data that refers to sentences by index: it is cached. A long run may publish `interim` results. */
  run(
    inputs: Inputs,
    context: StudyContext<Settings>,
    results: Partial<Others>,
    interim: (result: Result) => Promise<void>,
  ): Result | Promise<Result>;
  /** For a slow measure, a rough section from a `share` of a large corpus, shown before the rest is annotated. */
  preview?: {
    isNeeded(settings: Settings): boolean;
    section(sample: Omit<StudyContext<Settings>, "textKey">, share: number): Promise<Presentation | undefined>;
  };
  /** Stores what later runs will show of a finished result, whether that was computed or found in the cache. */
  keep?(result: Result, context: StudyContext<Settings>): void;
  /** Cheap, and not cached. `results` holds the other measures that exist so far, for views that join two, and `earlier` the sections before this one. */
  present(
    result: Result,
    context: StudyContext<Settings>,
    results: Partial<Others>,
    earlier: Presentation[],
  ): Presentation;
  /** The section's quantities alone, for a comparison, where it would be slow to make the whole section for them. */
  quantities?(result: Result, context: StudyContext<Settings>): Quantity[];
}

/** A step as the study runs it, whatever its measure. */
export type AnyStep<Name extends string = string> = Omit<Step<object, unknown, unknown>, "needs"> & { needs?: Name[] };
