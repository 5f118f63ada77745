import { checkModel } from "../../neural/models/model.js";
import { checkDevice } from "../../neural/onnx/runtime.js";
import { forInference } from "../../neural/quantization/precision.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import type { Runner } from "../../work/runner.js";
import { charactersIn, planDesign, sampleItems } from "./design/design.js";
import type { Job, Scored, UniquenessPlan } from "./recipes/recipe.js";
import { RECIPES } from "./recipes/registry.js";
import type { Uniqueness } from "./result.js";
import { attributePassage, attribution, type AttributedPassage } from "./scores/attribution.js";
import { LabelCosts, labelViews } from "./scores/label-costs.js";
import { passageJoiner } from "./scores/passages.js";
import type { SentenceScore } from "./scores/tally.js";
import { packShares, sentenceViews, speakerFigures } from "./scores/views.js";

/** Refuses what cannot be run, before any large download. A cluster's nodes have devices and memory of their own. */
export async function checkInstrument({ recipe, model }: UniquenessPlan, { cluster }: Runner): Promise<void> {
  if (!model) return;
  if (cluster) return void (await checkModel(model.identity));
  const { bytesNeeded } = await RECIPES[recipe].load();
  await checkDevice(model.device);
  await checkModel(model.identity, (architecture) => bytesNeeded!(architecture, model));
}

function resultOf({ text, design: whole, plan }: Job, scored: Scored): Uniqueness {
  const design = scored.sample ? { ...whole, items: scored.sample } : whole;
  const scores = new Array<SentenceScore>(text.sentences.length);
  const attributed: AttributedPassage[] = [];
  const completedBy = passageJoiner(text.sentences, design);
  const costs = new LabelCosts(design.speakers, plan.groups);
  for (const tally of scored.tallies) {
    for (const score of tally.sentences) scores[score.sentence] = score;
    for (const passage of completedBy(tally)) {
      costs.add(passage);
      if (passage.counted > 0) attributed.push(attributePassage(passage));
    }
  }
  const measured = speakerFigures(design, scores, scored);
  const figures = new Map(measured.map((each) => [each.speaker, each]));
  const { model } = plan;
  return {
    recipe: plan.recipe,
    model: model && {
      name: model.identity.name,
      revision: model.identity.revision,
      ...forInference(model),
      ...scored.use,
    },
    fitted: scored.fitted,
    sampled: scored.sample && charactersIn(scored.sample) / charactersIn(whole.items),
    foldsBy: design.foldsBy,
    opponentsKept: design.opponentsKept,
    equalWords: design.equalWords,
    speakers: text.speakers.map(({ name }) => figures.get(name) ?? { speaker: name, reason: design.reasons.get(name) }),
    tokenShares: packShares(text.sentences, design, scores, scored),
    ...sentenceViews(text, design, scores, measured),
    ...labelViews(text, measured, costs),
    naming: attribution(design, attributed, !scored.use?.training?.inSample),
  };
}

/** About 30,000 tokens, which two cores read in ten seconds. */
const FIRST_SAMPLE_CHARACTERS = 130_000;

/** With less text than this many samples, the whole answer is near enough. */
const MIN_SAMPLES = 4;

type Publish = (result: Uniqueness) => Promise<void>;

/** A rough figure for every speaker, by `quick` on a sample. */
async function firstFigures(job: Job): Promise<Uniqueness> {
  const { design, plan } = job;
  const sample = sampleItems(design.items, FIRST_SAMPLE_CHARACTERS, plan.seed);
  const first: Job = { ...job, plan: { ...plan, recipe: "quick" } };
  const scored = await (await RECIPES.quick.load()).score({ ...first, design: { ...design, items: sample } });
  return resultOf(first, { ...scored, sample });
}

/** A cluster's queue would take longer than the first figures do. */
async function giveFirstFigures(job: Job, publish: Publish): Promise<void> {
  if (job.runner.cluster || charactersIn(job.design.items) < MIN_SAMPLES * FIRST_SAMPLE_CHARACTERS) return;
  await publish(await firstFigures(job));
}

/** The first figures alone, if anyone has the text for one. */
export async function previewUniqueness(
  text: AnnotatedCorpus,
  plan: UniquenessPlan,
  runner: Runner,
): Promise<Uniqueness | undefined> {
  const design = planDesign(text, plan);
  return design.items.length > 0 ? firstFigures({ text, design, plan, runner }) : undefined;
}

/** Scores every compared sentence under other speakers' labels, and makes the views. A long run publishes interim results. */
export async function runUniqueness(
  text: AnnotatedCorpus,
  plan: UniquenessPlan,
  runner: Runner,
  publish?: Publish,
): Promise<Uniqueness> {
  const job = { text, design: planDesign(text, plan), plan, runner };
  if (job.design.items.length === 0)
    return resultOf({ ...job, plan: { ...plan, model: undefined } }, { tallies: [], tokensOf: () => [] });
  const recipe = await RECIPES[plan.recipe].load();
  const interim = publish && {
    giveFirstFigures: () => giveFirstFigures(job, publish),
    publish: (scored: Scored) => publish(resultOf(job, scored)),
  };
  return resultOf(job, await recipe.score(job, interim));
}
