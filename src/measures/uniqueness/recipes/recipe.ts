import type { Architecture } from "../../../neural/models/family.js";
import type { ModelIdentity } from "../../../neural/models/model.js";
import type { Execution } from "../../../neural/quantization/precision.js";
import type { AnnotatedCorpus, Sentence } from "../../../text/sentence.js";
import type { Runner } from "../../../work/runner.js";
import type { Design, DesignOptions } from "../design/design.js";
import type { ModelUsed, RecipeName } from "../result.js";
import type { NewScoring, Scoring } from "../scores/tally.js";
import type { GivenTuning } from "./tuning.js";

/** All that a language model's scores depend on, besides the text and the design. */
export interface ModelPlan extends Execution {
  identity: ModelIdentity;
  /** The turns that are read as context and those that are trained on, by their places, unless all are. */
  context?: number[];
  trainOn?: number[];
  tuning: GivenTuning;
}

export interface UniquenessPlan extends DesignOptions {
  recipe: RecipeName;
  /** Absent if the recipe needs no model, or there is nobody to score. */
  model?: ModelPlan;
  /** Each speaker's group, for the view against groups. */
  groups: Map<string, string>;
}

/** What a recipe is given. */
export interface Job {
  text: AnnotatedCorpus;
  design: Design;
  plan: UniquenessPlan;
  runner: Runner;
}

export interface Scored<Fitted = unknown> extends Scoring {
  /** Given where only some of the design's items were scored. */
  sample?: Design["items"];
  /** How the model was used. */
  use?: Partial<ModelUsed>;
  /** What `scoreNew` needs: plain data, which may name entries of the store. */
  fitted?: Fitted;
}

/** How a long run gives valid, rougher answers on its way. */
export interface Interim<Fitted> {
  /** Called before much work that is not cached, for figures from a small sample that wait for no training. */
  giveFirstFigures(): Promise<void>;
  publish(scored: Scored<Fitted>): Promise<void>;
}

/** A way of finding each sentence's cost under each label. */
export interface Recipe<Fitted = unknown> {
  /** The memory that one thread needs for the model. */
  bytesNeeded?(architecture: Architecture, plan: ModelPlan): number;
  score(job: Job, interim?: Interim<Fitted>): Promise<Scored<Fitted>>;
  /** Scores the job's text, which is from outside `corpus`, by what was fitted to that. */
  scoreNew(job: Job, fitted: Fitted, corpus: AnnotatedCorpus): Promise<NewScoring>;
}

/** The sentences of the turns at these places, or of all. */
export function sentencesOf({ turns, sentences }: AnnotatedCorpus, places: readonly number[] | undefined): Sentence[] {
  const chosen = places && new Set(places.map((place) => turns[place]));
  return chosen ? sentences.filter(({ turn }) => chosen.has(turn)) : sentences;
}
