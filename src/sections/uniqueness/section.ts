import { comparedAs } from "../../corpus/corpus.js";
import { debaters } from "../../corpus/exchanges.js";
import {
  byUniqueness,
  tokenShares,
  type SpeakerUniqueness,
  type Uniqueness,
} from "../../measures/uniqueness/result.js";
import { MIN_QUOTED_WORDS } from "../../measures/uniqueness/scores/quotable.js";
import { listed } from "../../phrases.js";
import { fixed, interval, percent } from "../../report/format.js";
import { speakerEstimateColumns, type Block, type Listing, type Presentation } from "../../report/presentation.js";
import { groupBy } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { attributionPart } from "./attribution.js";
import { fromSample, recipeLabel } from "./axis.js";
import { uniquenessFigures } from "./figures.js";
import { fineTuningPart } from "./fine-tuning.js";
import { instrumentRun, instrumentsPart, type InstrumentRun } from "./instruments.js";
import { likenessBlocks } from "./likeness.js";
import { recipeText, uniquenessMethod } from "./method.js";
import { uniquenessTables } from "./tables.js";

const EXAMPLES = 3;

const VARIANTS = { heldOut: "Held out", mean: "Mean of sentences", equalSize: "Equal size", shuffled: "Shuffled" };

const bits = fixed(4);

function examples(result: Uniqueness, ranked: SpeakerUniqueness[], text: AnnotatedCorpus): Listing {
  const top = new Map(result.topDecile.map(({ speaker, sentences }) => [speaker, sentences]));
  const chosen = ranked.flatMap(({ speaker }) =>
    top
      .get(speaker)!
      .map((index) => text.sentences[index])
      .slice(0, EXAMPLES),
  );
  const rows = chosen.map(({ index, turn, text: spoken }) => {
    const leading = tokenShares(result, index)
      .sort((a, b) => b.share - a.share)
      .slice(0, 2);
    return [
      comparedAs(turn),
      turn.date ?? turn.document,
      spoken,
      bits(result.scores[index]),
      leading.map(({ token }) => `“${token.trim()}”`).join(" "),
    ];
  });
  const title = `Each speaker's most unique whole sentences, of ${MIN_QUOTED_WORDS} words or more`;
  return {
    kind: "listing",
    title,
    header: ["Speaker", "Date", "Sentence", "Score", "Tokens that carry most"],
    rows,
    evidence: chosen.map(({ index }) => ({ sentence: index })),
    folded: true,
  };
}

export function uniquenessSection(
  result: Uniqueness,
  text: AnnotatedCorpus,
  settings: { against: string; keepOpponents: boolean },
  otherRuns: readonly InstrumentRun[] = [],
): Presentation {
  const hasDebates = debaters(text).size > 0;
  const parts = [
    attributionPart(result),
    fineTuningPart(result),
    instrumentsPart(result.sampled ? [instrumentRun(result)] : [instrumentRun(result), ...otherRuns], text),
  ];
  const ranked = byUniqueness(result.speakers);
  const bySpeaker = new Map(result.speakers.map((each) => [each.speaker, each]));

  const leftOut = groupBy(
    result.speakers.filter(({ reason }) => reason),
    ({ reason }) => reason,
  );
  const notes = [...leftOut].map(
    ([reason, speakers]) => `No uniqueness for ${listed(speakers.map(({ speaker }) => speaker))}: ${reason}.`,
  );
  if (result.opponentsKept && !settings.keepOpponents) {
    notes.push(
      "One debate holds all the measured speakers, so uniqueness compares them with their opponents: there is nobody else. The paper leaves opponents out.",
    );
  }

  if (ranked.length > 0 && result.foldsBy === "passage") {
    notes.push(
      "Uniqueness holds out passages and not whole documents, so it cannot tell a speaker's manner from the subject and the transcriber of the occasion. That needs two documents or more from most speakers.",
    );
  }
  if (result.sampled) {
    notes.unshift(
      `Uniqueness is a first figure, from a sample of ${result.sampled < 0.01 ? "under 1%" : percent(0)(result.sampled)} of the text. Do not publish it: values rise as more text is learned from, and later rounds of this run replace them.`,
    );
  }

  const variants = (Object.keys(VARIANTS) as (keyof typeof VARIANTS)[]).filter((name) =>
    ranked.some((each) => each[name]),
  );
  const summary: Listing = {
    kind: "listing",
    title: `Uniqueness in bits a character, by the ${result.recipe} recipe${fromSample(result)}`,
    header: ["Speaker", "Uniqueness", "95% interval", ...variants.map((variant) => VARIANTS[variant])],
    rows: ranked.map((each) => [
      each.speaker,
      bits(each.uniqueness!.value),
      interval(each.uniqueness, bits),
      ...variants.map((variant) => bits(each[variant]?.value)),
    ]),
    folded: true,
  };
  const blocks = (): Block[] => {
    const [headline, ...others] = uniquenessFigures(result, ranked, text, settings.against);
    return [
      { kind: "paragraph", text: recipeText(result, hasDebates) },
      headline,
      summary,
      examples(result, ranked, text),
      ...others,
      ...likenessBlocks(result, text),
      ...parts.flatMap((part) => part.blocks),
    ];
  };
  return {
    title: "Uniqueness",
    group: "Wording",
    introduction:
      "How much harder a speaker's sentences are to predict when a model is told that someone else said them. It measures how far their wording stands from that of the other speakers here, in subject and era as well as manner. It says nothing of quality, truth or originality.",
    notes: [...notes, ...parts.flatMap((part) => part.notes)],
    summary: ranked.length > 0 ? summary : undefined,
    blocks: ranked.length > 0 ? blocks() : [],
    method: uniquenessMethod(result, hasDebates),
    annotations: () => ({ uniqueness: result }),
    quantities: () => [
      {
        name: "uniqueness",
        label: `Uniqueness (${recipeLabel(result)})`,
        unit: "bits a character",
        digits: 4,
        kind: "score",
        numerator: ({ index }) => result.scores[index] * result.weights[index] || 0,
        denominator: ({ index }) => (Number.isNaN(result.scores[index]) ? 0 : result.weights[index]),
        inflations: result.speakers.map(({ speaker, inflation }) => ({ speaker, inflation })),
      },
    ],
    tables: [...uniquenessTables(result, text), ...parts.flatMap((part) => part.tables)],
    speakerColumns: {
      ...speakerEstimateColumns("uniqueness", (speaker) => bySpeaker.get(speaker)?.uniqueness),
      uniqueness_sentence_mean: (speaker) => bySpeaker.get(speaker)?.mean?.value,
      uniqueness_pooled: (speaker) => bySpeaker.get(speaker)?.pooled?.value,
      uniqueness_shuffled: (speaker) => bySpeaker.get(speaker)?.shuffled?.value,
      uniqueness_recipe: () => recipeLabel(result),
    },
    sentenceColumns: {
      uniqueness: ({ index }) => result.scores[index],
      uniqueness_weight: ({ index }) => (Number.isNaN(result.scores[index]) ? undefined : result.weights[index]),
    },
  };
}
