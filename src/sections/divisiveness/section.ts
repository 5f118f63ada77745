import { comparedAs } from "../../corpus/corpus.js";
import { topWords, type WordCount } from "../../measures/dictionaries/hits.js";
import { matchRatio } from "../../measures/dictionaries/rate.js";
import { languageOf } from "../../language/languages.js";
import { isForeign, type Divisiveness, type SpeakerDivisiveness } from "../../measures/divisiveness/divisiveness.js";
import { counted } from "../../phrases.js";
import { count, interval, percent } from "../../report/format.js";
import { exampleListing } from "../../report/in-context.js";
import {
  speakerEstimateColumns,
  type Block,
  type Listing,
  type Presentation,
  type Span,
} from "../../report/presentation.js";
import { groupBy } from "../../stats/arrays.js";
import { MIN_COUNT } from "../../stats/order.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { uniquenessCorrelations, type NamedVariable, type UniquenessScores } from "../shared/correlations.js";
import { mentionContrast } from "../shared/mention-contrast.js";
import { speakerNote, speakerPoints } from "../shared/speakers.js";
import { drawable, mostUsed, ratesOverTime, skippedNote, TOO_FEW, type EntrySummary } from "../shared/word-rates.js";
import { categoryColumn, divisivenessTables, RATE } from "./tables.js";

export interface LexiconSummary extends EntrySummary {
  origin: string;
  language?: string;
}

const HEADING = {
  title: "Divisive words",
  group: "Wording",
  introduction: "The share of a speaker's words that are in a lexicon of words used to impugn and delegitimise.",
} as const;
const AXIS = { axis: "Lexicon words, as a share of all words", digits: 3, percent: true };
const EVIDENCE = { marks: "divisive" };
const EVERYONE = "All speakers";
const SHOWN = { heatWords: 24, examples: 5, categories: 5 };
const share = percent(3);

const wordsOf = ({ matches }: Pick<Divisiveness, "matches">): WordCount[] => topWords(matches.map(({ word }) => word));

function rateListing(
  ranked: readonly SpeakerDivisiveness[],
  { overall, matches }: Divisiveness,
  lexicon: string,
): Listing {
  return {
    kind: "listing",
    title: `Divisive words by the lexicon ${lexicon}`,
    header: ["Speaker", "Words", "Divisive", "Rate", "95% interval", "Most used"],
    rows: [...ranked, { ...overall, speaker: EVERYONE, top: wordsOf({ matches }) }].map((row) => [
      row.speaker,
      count(row.words),
      count(row.rate && row.count),
      share(row.rate?.value),
      interval(row.rate, share),
      mostUsed(row.top),
    ]),
  };
}

function byMention(text: AnnotatedCorpus, ranked: readonly SpeakerDivisiveness[], { overall }: Divisiveness): Block[] {
  if (!overall.difference) return [];
  const points = speakerPoints(text, ranked, ({ withMention, withoutMention }) => {
    const rate = drawable(withMention);
    return rate && { ...rate, reference: drawable(withoutMention)?.value };
  });
  const [withMention, without] = [overall.withMention, overall.withoutMention].map(({ rate }) => share(rate?.value));
  const figure: Block = {
    kind: "figure",
    name: "divisiveness-by-mention",
    title: "With and without a mention of an opponent",
    caption: `Solid dots are sentences that mention an opponent, with 95% intervals. ${TOO_FEW}`,
    chart: {
      type: "bySpeaker",
      rows: points,
      ...AXIS,
      reference: "Without a mention",
      referenceEvidence: { mention: "no" },
    },
    evidence: { ...EVIDENCE, mention: "yes" },
  };
  const bounds = interval(overall.difference, share);
  const pooled =
    `Over all speakers the rate is ${withMention} in sentences that mention an opponent and ${without} in the rest.` +
    (bounds && ` The 95% interval of the difference is ${bounds}.`);
  return [
    ...(points.length > 0 ? [figure] : []),
    { kind: "paragraph", text: pooled },
    {
      kind: "listing",
      title: "The difference that a mention makes",
      folded: true,
      header: ["Speaker", "With", "Without", "Difference", "Its 95% interval"],
      rows: [...ranked, { ...overall, speaker: EVERYONE }].map(
        ({ speaker, withMention, withoutMention, difference }) => [
          speaker,
          ...[withMention.rate, withoutMention.rate, difference].map((each) => share(each?.value)),
          interval(difference, share),
        ],
      ),
    },
  ];
}

function byWord(ranked: readonly SpeakerDivisiveness[], { matches }: Divisiveness): Block {
  const columns = wordsOf({ matches })
    .slice(0, SHOWN.heatWords)
    .map(({ word }) => word);
  const cells = ranked.flatMap(({ speaker, top }) =>
    top.flatMap(({ word, count }) =>
      columns.includes(word) ? { speaker, word, value: count, evidence: { label: word } } : [],
    ),
  );
  return {
    kind: "figure",
    name: "divisive-words",
    title: "Who says which word",
    caption:
      "Counts of the words that the corpus uses most. They are not rates: a speaker with more text has more chances.",
    chart: { type: "heatMap", rows: cells, columns, axis: "Times said", digits: 0 },
    evidence: EVIDENCE,
  };
}

function byCategory(ranked: readonly SpeakerDivisiveness[], { categoryMatches }: Divisiveness): Block[] {
  if (categoryMatches.size === 0) return [];
  const rows = ranked.flatMap(({ speaker, categories }) =>
    categories
      .toSorted((a, b) => b.count - a.count)
      .slice(0, SHOWN.categories)
      .map((row) => [speaker, row.category, count(row.count), share(row.rate?.value), interval(row.rate, share)]),
  );
  const header = ["Speaker", "Category", "Count", "Rate", "95% interval"];
  return [{ kind: "listing", title: "Each speaker's most used categories", folded: true, header, rows }];
}

/** The first use of each of a speaker's most used words: a rule that favours nobody. */
function examples(text: AnnotatedCorpus, ranked: readonly SpeakerDivisiveness[], { matches }: Divisiveness): Span[] {
  const spoken = groupBy(matches, ({ sentence }) => comparedAs(text.sentences[sentence].turn));
  return ranked.flatMap(({ speaker, top }) =>
    top.slice(0, SHOWN.examples).map(({ word }) => spoken.get(speaker)!.find((match) => match.word === word)!),
  );
}

function notesOn(text: AnnotatedCorpus, { overall, speakers }: Divisiveness, lexicon: LexiconSummary): string[] {
  const notes = speakerNote(
    speakers.filter(({ rate, difference }) => rate && !difference),
    (names) =>
      `Divisive words with and without a mention cannot be compared for ${names}, who would need a known opponent ` +
      "and sentences of both kinds.",
  );
  notes.push(...skippedNote(lexicon));
  if (overall.count === 0) notes.push(`No entry of the lexicon ${lexicon.name} occurs in the compared text.`);
  const dated = text.turns.filter((turn) => turn.compared).map((turn) => turn.date !== undefined);
  if (dated.includes(true) && dated.includes(false)) notes.push("Divisive words by year leave out the undated text.");
  return notes;
}

function unmeasuredSection(text: AnnotatedCorpus, result: Divisiveness, lexicon: string): Presentation {
  const { name } = languageOf(text);
  return {
    ...HEADING,
    notes: [
      `Divisive words are not measured, since the lexicon ${lexicon} is English and the text is ${name}. Give one in ${name} with --lexicon FILE.`,
    ],
    blocks: [],
    tables: divisivenessTables(text, result, lexicon),
    speakerColumns: speakerEstimateColumns(RATE, () => undefined),
  };
}

export function divisivenessSection(
  text: AnnotatedCorpus,
  result: Divisiveness & { lexicon: LexiconSummary },
  uniqueness?: UniquenessScores,
): Presentation {
  const { speakers, counts, lexicon, overall } = result;
  if (isForeign(lexicon, text)) return unmeasuredSection(text, result, lexicon.name);
  const ranked = speakers.toSorted((a, b) => (b.rate?.value ?? -1) - (a.rate?.value ?? -1));
  const rates = new Map(speakers.map(({ speaker, rate }) => [speaker, rate]));
  const variable: NamedVariable = {
    name: RATE,
    label: "Divisive words",
    ofSentence: ({ index, wordCount }) => counts[index] / wordCount,
    ofSpeaker: (speaker) => rates.get(speaker)?.value,
  };
  const correlations = uniquenessCorrelations("divisiveness-correlations", text, [variable], uniqueness);
  const summary = rateListing(ranked, result, lexicon.name);
  const views = (): Block[] => [
    {
      kind: "figure",
      name: "divisiveness-by-speaker",
      title: "Divisive words by speaker",
      caption: `With 95% intervals. Lexicon: ${lexicon.name}.`,
      chart: { type: "bySpeaker", rows: speakerPoints(text, speakers, (row) => row.rate), ...AXIS, bars: true },
      evidence: EVIDENCE,
      ranking: {
        statistic: "divisive",
        note: `Lexicon: ${lexicon.name}.`,
        label: "Divisive words",
        highest: "uses divisive words most often",
        lowest: "uses divisive words least often",
        unit: "of words",
      },
    },
    { ...summary, title: "The counts, and each speaker's most used words", folded: true },
    ...byCategory(ranked, result),
    ...ratesOverTime(text, speakers, AXIS, {
      name: "divisiveness-over-time",
      title: "Divisive words over time",
      evidence: EVIDENCE,
      source: `Lexicon: ${lexicon.name}.`,
    }),
    byWord(ranked, result),
    exampleListing("The first use of each speaker's most used words", text, examples(text, ranked, result)),
    ...byMention(text, ranked, result),
    ...correlations.blocks,
  ];
  const higher = (overall.difference?.value ?? 0) > 0 ? overall.withMention : overall.withoutMention;
  return {
    ...HEADING,
    introduction:
      `${HEADING.introduction} A word counts ` +
      "whoever it is aimed at, even when it is quoted or denied, so read the examples. " +
      `The lexicon in use is ${lexicon.name} (${counted(lexicon.size, "term")}; ${lexicon.origin}).`,
    notes: notesOn(text, result, lexicon),
    summary,
    blocks: overall.count > 0 ? views() : [],
    findings: higher.count >= MIN_COUNT ? mentionContrast(overall.difference, share, "divisive", "of words") : [],
    method: {
      text:
        "Following Zhou et al. (2024), the rate is a speaker's lexicon words over all their words, whatever their " +
        "case, with Wilson's interval at the sample's effective size.",
      facts: [["Lexicon", `${lexicon.name} (${counted(lexicon.size, "term")}; ${lexicon.origin})`]],
    },
    annotations: () => ({ marks: { divisive: result.matches.map((match) => ({ ...match, label: match.word })) } }),
    quantities: () => [
      { name: RATE, label: "Divisive words", unit: "of words", digits: 3, percent: true, ...matchRatio(counts) },
    ],
    tables: [...divisivenessTables(text, result, lexicon.name), ...correlations.tables],
    speakerColumns: speakerEstimateColumns(RATE, (speaker) => rates.get(speaker)),
    sentenceColumns: {
      divisive_words: ({ index }) => counts[index],
      ...(result.categoryMatches.size > 0 && { divisive_categories: categoryColumn(result) }),
    },
  };
}
