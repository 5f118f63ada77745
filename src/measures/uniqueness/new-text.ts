import type { Fillers } from "../../language/language.js";
import { languageOf } from "../../language/languages.js";
import { range, sum } from "../../stats/arrays.js";
import type { Estimate } from "../../stats/interval.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import type { Runner } from "../../work/runner.js";
import { weightOf, type Design, type Item } from "./design/design.js";
import { modelText, spansInSentence, type Span } from "./design/model-text.js";
import { findRepeats } from "./design/repeats.js";
import type { UniquenessPlan } from "./recipes/recipe.js";
import { RECIPES } from "./recipes/registry.js";
import type { TokenShare, Uniqueness } from "./result.js";
import { cheapest } from "./scores/attribution.js";
import { uniquenessEstimate } from "./scores/intervals.js";
import { passageJoiner } from "./scores/passages.js";

/** How well one speaker's label fits a text. */
export interface Likeness {
  speaker: string;
  /** What the text's counted sentences cost under this label, beyond the closest one. */
  extraBits: number;
  /** The same in bits a character. The order is unsettled where its interval holds zero. */
  extraCost: Estimate;
}

export interface TextScore extends Pick<Uniqueness, "recipe" | "naming"> {
  /** Whose label the text is scored under: the claimed speaker's, or else the closest. */
  speaker: string;
  /** As a speaker's, against all the other speakers. */
  uniqueness: Estimate;
  /** That speaker's own figure in the study. */
  usual: Estimate;
  /** Closest first. */
  likeness: Likeness[];
  /** `weight` is the sentence's in `uniqueness`: its characters, or 0 for a fragment or a repeat. A token's span is in `text`. */
  sentences: { text: string; uniqueness: number; weight: number; tokens: (TokenShare & Span)[] }[];
}

/** A study's corpus with what was measured of it. */
export interface Measured {
  text: AnnotatedCorpus;
  plan: UniquenessPlan;
  result: Uniqueness;
}

/** The text's sentences, under any label. A text of nothing but fragments is scored on those. */
function itemMaker(sentences: readonly Sentence[], fillers: Fillers): (label: number) => Item[] {
  const texts = sentences.map((sentence) => modelText(sentence, fillers));
  const novelties = findRepeats(texts.map(({ text }) => text));
  const countsAll = !novelties.some(({ isCounted }) => isCounted);
  return (label) =>
    sentences.map(({ index, passage }, place) => ({
      ...texts[place],
      ...{ sentence: index, passage, cluster: 0, fold: 0 },
      ...{ isFragment: novelties[place].isFragment, isCounted: countsAll || novelties[place].isCounted },
      ...{ label, shuffledLabel: label, inEqualSample: false, excluded: [label] },
    }));
}

/** Scores the compared sentences of `fresh` by the speakers as they were fitted. `claimed` is a measured speaker. */
export async function scoreNewText(
  fresh: AnnotatedCorpus,
  claimed: string | undefined,
  { text: corpus, plan, result }: Measured,
  runner: Runner,
): Promise<TextScore> {
  const { recipe, naming, foldsBy, fitted } = result;
  const known = result.speakers.filter(({ uniqueness }) => uniqueness);
  const speakers = known.map(({ speaker }) => speaker);
  const sentences = fresh.sentences.filter(({ turn }) => turn.compared);
  const { fillers } = languageOf(corpus);
  const itemsUnder = itemMaker(sentences, fillers);

  const first = claimed === undefined ? 0 : speakers.indexOf(claimed);
  const items = itemsUnder(first);
  const design: Design = { speakers, items, foldsBy, fillers, reasons: new Map(), opponentsKept: true, equalWords: 0 };
  // The study's selection of context is of its own turns.
  const model = plan.model && { ...plan.model, context: undefined };
  const job = { text: fresh, design, plan: { ...plan, model }, runner };
  const { tallyAs, tokensOf } = await (await RECIPES[recipe].load()).scoreNew(job, fitted, corpus);
  const passages = [...passageJoiner(fresh.sentences, design)(tallyAs(items))].filter(({ counted }) => counted > 0);
  const costs = Float64Array.from(speakers, (_, label) => sum(passages.map(({ bits }) => bits[label])));
  const closest = cheapest(costs);
  const label = claimed === undefined ? closest : first;
  const { inflation, uniqueness: usual } = known[label];
  const likeness = range(speakers.length).map((other) => ({
    speaker: speakers[other],
    extraBits: costs[other] - costs[closest],
    extraCost: uniquenessEstimate(
      passages,
      {
        value: ({ bits, characters }) => (bits[other] - bits[closest]) / characters[other],
        weight: ({ characters }) => characters[other],
      },
      inflation!,
    )!,
  }));

  const scores = new Map(tallyAs(itemsUnder(label)).sentences.map((score) => [score.sentence, score]));
  const scored = sentences.map((sentence, place) => {
    const { uniqueness, shares } = scores.get(sentence.index)!;
    const read = tokensOf(items[place]);
    const spans = spansInSentence(sentence, read, fillers);
    const tokens = read.map(({ text }, at) => ({ token: text, share: shares[at], ...spans[at] }));
    return { ...sentence, uniqueness, weight: weightOf(items[place]), tokens };
  });
  return {
    recipe,
    naming,
    speaker: speakers[label],
    uniqueness: uniquenessEstimate(
      scored,
      { value: ({ uniqueness }) => uniqueness, weight: ({ weight }) => weight },
      inflation!,
    )!,
    usual: usual!,
    likeness: likeness.sort((a, b) => a.extraBits - b.extraBits),
    sentences: scored.map(({ text, uniqueness, weight, tokens }) => ({ text, uniqueness, weight, tokens })),
  };
}
