import type { Corpus } from "../../corpus/corpus.js";
import { selectTurns } from "../../corpus/selection/conditions.js";
import { UserError } from "../../errors.js";
import { languageOf } from "../../language/languages.js";
import { hasEnoughText } from "../../measures/uniqueness/design/design.js";
import { speakerGroups } from "../../measures/uniqueness/design/groups.js";
import type { ModelPlan, UniquenessPlan } from "../../measures/uniqueness/recipes/recipe.js";
import { RECIPES } from "../../measures/uniqueness/recipes/registry.js";
import { identifyModel } from "../../neural/models/model.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { UNIQUENESS_OPTIONS, type UniquenessSettings } from "./options.js";
import { TUNING_OPTIONS } from "./tuning-options.js";

/** The places of the turns that meet some conditions, or nothing for "all". */
function placesOf(
  corpus: Corpus,
  conditions: string,
  { withCompared }: { withCompared: boolean },
): number[] | undefined {
  const word = conditions.trim().toLowerCase();
  if (word === "all") return undefined;
  const chosen = word === "compared" ? undefined : selectTurns(corpus, conditions, corpus.turns);
  return corpus.turns.flatMap((turn, place) =>
    chosen?.has(turn) || (turn.compared && (withCompared || !chosen)) ? [place] : [],
  );
}

async function planModel(text: AnnotatedCorpus, settings: UniquenessSettings): Promise<ModelPlan> {
  const { model, precision, device, context, trainOn = "all" } = settings;
  if (text.language && model === UNIQUENESS_OPTIONS.model.default) {
    throw new UserError(
      `${model} is a model of English. Name a causal model of ${languageOf(text).name} with --model, or add --recipe ngram.`,
    );
  }
  const names = Object.keys(TUNING_OPTIONS) as (keyof typeof TUNING_OPTIONS)[];
  const tuning = Object.fromEntries(
    names.flatMap((name) => (settings[name] === undefined ? [] : [[name, settings[name]]])),
  );
  return {
    identity: await identifyModel(model),
    precision,
    device,
    context: placesOf(text, context, { withCompared: true }),
    trainOn: placesOf(text, trainOn, { withCompared: false }),
    tuning,
  };
}

export async function planUniqueness(
  text: AnnotatedCorpus,
  settings: UniquenessSettings & { seed: number },
): Promise<UniquenessPlan> {
  const { recipe, against, keepOpponents, foldsBy, seed } = settings;
  const groups = speakerGroups(text, against);
  const needsModel = RECIPES[recipe].usesModel && [...text.bySpeaker.values()].filter(hasEnoughText).length > 1;
  return {
    recipe,
    model: needsModel ? await planModel(text, settings) : undefined,
    groups,
    keepOpponents,
    foldsBy,
    seed,
  };
}
