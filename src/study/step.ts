import type { Divisiveness } from "../measures/divisiveness/divisiveness.js";
import type { Mentions } from "../measures/mentions/mentions.js";
import type { SpeakerSignatures } from "../measures/signatures/find-signatures.js";
import type { Style } from "../measures/style/style.js";
import type { TopicAnalysis } from "../measures/topics/find-topics.js";
import type { Uniqueness } from "../measures/uniqueness/result.js";
import type { LexiconSummary } from "../report/sections/divisiveness.js";
import type { Keywords } from "../report/sections/keyword-sides.js";
import type { Presentation } from "../report/presentation.js";
import type { AnnotatedCorpus } from "../text/sentence.js";
import type { Runner } from "../work/runner.js";
import type { Settings } from "./settings.js";

export interface Results {
  style: Style;
  mentions: Mentions;
  divisiveness: Divisiveness & { lexicon: LexiconSummary };
  keywords: Keywords;
  uniqueness: Uniqueness;
  topics: TopicAnalysis;
  signatures: SpeakerSignatures[];
}

export interface StudyContext {
  folder: string;
  settings: Settings;
  text: AnnotatedCorpus;
  /** A hash of the text, of who spoke it, and of the program. */
  textKey: string;
  runner: Runner;
}

/** How a study runs one measure. */
export interface Step<Inputs, Result> {
  /** Earlier measures whose results `run` reads. */
  needs?: MeasureName[];
  /** A slow measure runs last, once the report of the others is written. No measure may need a slow one. */
  isSlow?(inputs: Inputs): boolean;
  /** The cache keeps each variant's work, so that going back to one costs nothing. */
  variant?(inputs: Inputs): string;
  /**
   * Reads and checks all that the result depends on besides the text and `needs`: settings, the user's files.
   * It returns plain data, whose hash keys the cached result, and runs before anything in the study is changed.
   */
  prepare(context: StudyContext): Inputs | Promise<Inputs>;
  /** Called only if the step has to run, and also before anything is changed: whether what it needs can be had. */
  check?(inputs: Inputs, context: StudyContext): Promise<void>;
  /** Returns plain data that refers to sentences by index: it is cached. A long run may publish `interim` results. */
  run(
    inputs: Inputs,
    context: StudyContext,
    results: Partial<Results>,
    interim: (result: Result) => Promise<void>,
  ): Result | Promise<Result>;
  /** Stores what later runs will show of a finished result, whether that was computed or found in the cache. */
  keep?(result: Result, context: StudyContext): void;
  /** Cheap, and not cached. `results` holds the other measures that exist so far, for views that join two. */
  present(result: Result, context: StudyContext, results: Partial<Results>): Presentation;
}

export type MeasureName = keyof Results;

/** In the order that they are shown. Each is loaded only when a run needs it. */
const STEPS: Record<MeasureName, () => Promise<{ step: Step<unknown, unknown> }>> = {
  style: () => import("./steps/style.js"),
  mentions: () => import("./steps/mentions.js"),
  divisiveness: () => import("./steps/divisiveness.js"),
  keywords: () => import("./steps/keywords.js"),
  uniqueness: () => import("./steps/uniqueness.js"),
  topics: () => import("./steps/topics.js"),
  signatures: () => import("./steps/signatures.js"),
};

export const MEASURES = Object.keys(STEPS) as MeasureName[];

export const loadStep = async (name: MeasureName): Promise<Step<unknown, unknown>> => (await STEPS[name]()).step;
