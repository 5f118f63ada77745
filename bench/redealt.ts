// Measures one corpus many times over, under other labels or on other parts of it. The language model knows no labels,
// so under `tuned` it is trained and run once, and each deal fits and scores the speakers anew.
import { join } from "node:path";
import { planDesign, type Design } from "../dist/measures/uniqueness/design/design.js";
import { fetchInstrument } from "../dist/measures/uniqueness/recipes/instrument.js";
import { lora } from "../dist/measures/uniqueness/recipes/label-tokens/recipe.js";
import { scoreByNgrams } from "../dist/measures/uniqueness/recipes/ngram/recipe.js";
import { planChunks } from "../dist/measures/uniqueness/recipes/speaker-vectors/chunks.js";
import { planShards, runModel, vocabularyOf } from "../dist/measures/uniqueness/recipes/speaker-vectors/model-pass.js";
import { fitAndScore } from "../dist/measures/uniqueness/recipes/speaker-vectors/recipe.js";
import { planTopLayers } from "../dist/measures/uniqueness/recipes/speaker-vectors/top-layers.js";
import { wordSpace } from "../dist/measures/uniqueness/recipes/speaker-vectors/word-space.js";
import { speakerFigures } from "../dist/measures/uniqueness/scores/views.js";
import { planUniqueness } from "../dist/sections/uniqueness/plan.js";
import { groupBy } from "../dist/stats/arrays.js";
import type { Estimate } from "../dist/stats/interval.js";
import { DEFAULTS } from "../dist/study/settings.js";
import type { AnnotatedCorpus, Sentence } from "../dist/text/sentence.js";
import { Runner } from "../dist/work/runner.js";
import { Store } from "../dist/work/store.js";
import { device, modelName, scratch } from "./harness.js";

/** The label of each turn, or nothing for one that is left out. */
export type Deal = (turn: Sentence["turn"]) => string | undefined;

function dealt(text: AnnotatedCorpus, deal: Deal): AnnotatedCorpus {
  const turns = new Map(
    text.turns.map((turn) => [turn, { ...turn, group: deal(turn), compared: turn.compared && !!deal(turn) }]),
  );
  const sentences = text.sentences.map((sentence) => ({ ...sentence, turn: turns.get(sentence.turn)! }));
  const compared = sentences.filter(({ turn }) => turn.compared);
  return { ...text, turns: [...turns.values()], sentences, bySpeaker: groupBy(compared, ({ turn }) => turn.group!) };
}

export const runner = new Runner(new Store(join(scratch, "redealt")));

async function tunedScorer(text: AnnotatedCorpus) {
  const plan = await planUniqueness(text, DEFAULTS);
  const design = planDesign(text, { ...plan, foldsBy: "passage" });
  const instrument = await fetchInstrument({ text, design, plan, runner });
  const chunks = planChunks(text.sentences, design, instrument);
  const tokens = vocabularyOf(chunks, instrument);
  const [space] = await runner.run(wordSpace, [tokens]);
  const { copies, train } = planTopLayers(chunks, instrument, plan.seed);
  await train(runner);
  const shards = await planShards(await runModel(copies, instrument, runner), { space, ...tokens }, instrument, runner);
  return ({ items, speakers }) => {
    const itemOf = new Map(items.map((item) => [item.sentence, item]));
    const relabelled = shards.map((shard) => ({
      ...shard,
      items: shard.items.flatMap((old) => (itemOf.has(old.sentence) ? { ...old, ...itemOf.get(old.sentence) } : [])),
    }));
    return fitAndScore(relabelled, space, speakers.length, runner);
  };
}

/** A model that learns labels is trained anew for each deal. */
async function loraScorer(whole: AnnotatedCorpus) {
  const plan = await planUniqueness(whole, { ...DEFAULTS, recipe: "lora", model: modelName, device, controls: [] });
  return (design: Design, text: AnnotatedCorpus) => {
    const dealtTurns = text.turns.flatMap(({ compared }, place) => (compared ? place : []));
    const model = { ...plan.model!, context: dealtTurns, trainOn: dealtTurns };
    return lora.score({ text, design, plan: { ...plan, model }, runner });
  };
}

const SCORERS = { tuned: tunedScorer, lora: loraScorer, ngram: () => (design: Design) => scoreByNgrams(design) };

export type RedealtRecipe = keyof typeof SCORERS;

/** Gives a function from a deal to each label's uniqueness. */
export async function redealer(text: AnnotatedCorpus, recipe: RedealtRecipe) {
  const score = await SCORERS[recipe](text);
  return async (deal: Deal, seed: number): Promise<Map<string, Estimate>> => {
    const relabelled = dealt(text, deal);
    const design = planDesign(relabelled, { seed, keepOpponents: false });
    const scoring = await score(design, relabelled);
    const scores = [];
    for (const { sentences } of scoring.tallies) for (const each of sentences) scores[each.sentence] = each;
    return new Map(speakerFigures(design, scores, scoring).map(({ speaker, uniqueness }) => [speaker, uniqueness!]));
  };
}
