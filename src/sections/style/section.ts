import type { Quantity } from "../../measures/quantity.js";
import {
  FORMULA_NAMES,
  FORMULAS,
  NO_COUNTS,
  type Formula,
  type ReadabilityCounts,
} from "../../measures/style/readability.js";
import { gradeOf, lengthOf } from "../../measures/style/statistics.js";
import { countsOf, type CorpusStatistics, type SpeakerStyle, type Style } from "../../measures/style/style.js";
import { unpunctuatedIn } from "../../measures/style/unpunctuated.js";
import { count, fixed, interval } from "../../report/format.js";
import {
  estimateCells,
  estimateColumns,
  speakerEstimateColumns,
  type Figure,
  type Listing,
  type Presentation,
  type Table,
} from "../../report/presentation.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { uniquenessCorrelations, type NamedVariable, type UniquenessScores } from "../shared/correlations.js";
import { speakerNote, speakerPoints } from "../shared/speakers.js";

const INTRODUCTION =
  "How much each speaker says, how long their sentences are, and four readability formulas, each a US school grade " +
  "worked out from the lengths of sentences and words. The formulas were made for written English. In speech a " +
  "transcriber decides where a sentence ends, so a difference between documents may be the transcribers'. None of " +
  "this measures the quality of an argument.";

const METHOD =
  "Sentence length is a speaker's words over their sentences; a contraction or a hyphenated word is one word. The " +
  "Flesch-Kincaid, Gunning fog, SMOG and Coleman-Liau grades come from each speaker's summed counts, with intervals " +
  "by the delta method.";

const GRADES: Record<Formula, { name: string; label: string }> = {
  fleschKincaid: { name: "flesch_kincaid", label: "Flesch-Kincaid" },
  gunningFog: { name: "gunning_fog", label: "Gunning fog" },
  smog: { name: "smog", label: "SMOG" },
  colemanLiau: { name: "coleman_liau", label: "Coleman-Liau" },
};
const GRADE_LABELS = FORMULA_NAMES.map((formula) => GRADES[formula].label);
const LENGTH = "words_per_sentence";
const tenths = fixed(1);

function corpusListing(corpus: CorpusStatistics): Listing {
  const { documents, allSentences, speakers, sentences, words, wordsPerSentence } = corpus;
  return {
    kind: "listing",
    title: "The corpus",
    header: ["", "Value", "95% interval"],
    rows: [
      ["Documents", count(documents), ""],
      ["Sentences, all speakers", count(allSentences), ""],
      ["Compared speakers", count(speakers), ""],
      ["Their sentences", count(sentences), ""],
      ["Their words", count(words), ""],
      ["Sentences a speaker", count(sentences / speakers), ""],
      ["Words a sentence", tenths(wordsPerSentence?.value), interval(wordsPerSentence, tenths)],
    ],
  };
}

function speakerListing(speakers: readonly SpeakerStyle[]): Listing {
  return {
    kind: "listing",
    title: "Sentence length and readability",
    header: ["Speaker", "Sentences", "Words", "Words a sentence", "95% interval", ...GRADE_LABELS],
    rows: speakers.map(({ speaker, sentences, words, wordsPerSentence, grades }) => [
      speaker,
      count(sentences),
      count(words),
      tenths(wordsPerSentence?.value),
      interval(wordsPerSentence, tenths),
      ...FORMULA_NAMES.map((formula) => tenths(grades[formula]?.value)),
    ]),
  };
}

function gradeListing(speakers: readonly SpeakerStyle[]): Listing {
  return {
    kind: "listing",
    title: "The 95% intervals of the grades",
    folded: true,
    header: ["Speaker", ...GRADE_LABELS],
    rows: speakers.map(({ speaker, grades }) => [
      speaker,
      ...FORMULA_NAMES.map((name) => interval(grades[name], tenths)),
    ]),
  };
}

function figures(text: AnnotatedCorpus, speakers: readonly SpeakerStyle[]): Figure[] {
  const lengths = speakerPoints(
    text,
    speakers,
    ({ wordsPerSentence, medianSentence }) => wordsPerSentence && { ...wordsPerSentence, reference: medianSentence },
  );
  const grades = speakerPoints(text, speakers, (row) => row.grades.fleschKincaid);
  return [
    {
      kind: "figure",
      name: "sentence-length",
      title: "Sentence length",
      caption: "Each speaker's mean, with its 95% interval.",
      chart: { type: "bySpeaker", rows: lengths, axis: "Words a sentence", digits: 1, reference: "Median" },
      evidence: { order: "spoken" },
      ranking: {
        statistic: "length",
        label: "Sentence length",
        highest: "has the longest sentences",
        lowest: "has the shortest sentences",
        unit: "words a sentence",
      },
    },
    {
      kind: "figure",
      name: "readability",
      title: "Readability",
      caption: "With 95% intervals. A lower grade means shorter sentences and shorter words.",
      chart: { type: "bySpeaker", rows: grades, axis: "Flesch-Kincaid grade", digits: 1 },
      evidence: { order: "spoken" },
    },
  ];
}

function tables({ corpus, speakers }: Style): Table[] {
  const style: Table = {
    name: "style",
    columns: [
      ...["speaker", "documents", "sentences", "words", ...estimateColumns(LENGTH), "median_sentence"],
      ...FORMULA_NAMES.flatMap((formula) => estimateColumns(GRADES[formula].name)),
    ],
    rows: () =>
      speakers.map(({ wordsPerSentence, medianSentence, grades, ...sizes }) =>
        Object.assign(
          { ...sizes, ...estimateCells(LENGTH, wordsPerSentence), median_sentence: medianSentence },
          ...FORMULA_NAMES.map((formula) => estimateCells(GRADES[formula].name, grades[formula])),
        ),
      ),
  };
  const totals = {
    documents: corpus.documents,
    all_sentences: corpus.allSentences,
    speakers: corpus.speakers,
    sentences: corpus.sentences,
    words: corpus.words,
    sentences_per_speaker: corpus.sentences / corpus.speakers,
    ...estimateCells(LENGTH, corpus.wordsPerSentence),
  };
  return [style, { name: "corpus", columns: Object.keys(totals), rows: () => [totals] }];
}

function quantities(style: Style, unpunctuated: ReadonlySet<number>): Quantity[] {
  const counts = (sentence: Sentence): ReadabilityCounts =>
    unpunctuated.has(sentence.index) ? NO_COUNTS : countsOf(style, sentence);
  return [
    { name: LENGTH, label: "Sentence length", unit: "words a sentence", digits: 1, ...lengthOf(counts) },
    ...FORMULA_NAMES.map((formula) => ({
      ...GRADES[formula],
      unit: "US school grades",
      digits: 1,
      family: "Readability",
      ...gradeOf(formula, counts),
    })),
  ];
}

export function styleSection(text: AnnotatedCorpus, style: Style, uniqueness?: UniquenessScores): Presentation {
  const { corpus, speakers } = style;
  const bySpeaker = new Map(speakers.map((row) => [row.speaker, row]));
  const variables: NamedVariable[] = [
    {
      name: LENGTH,
      label: "Sentence length",
      ofSentence: ({ wordCount }) => wordCount,
      ofSpeaker: (speaker) => bySpeaker.get(speaker)?.wordsPerSentence?.value,
    },
    ...FORMULA_NAMES.map((formula): NamedVariable => ({
      ...GRADES[formula],
      ofSentence: (sentence) => FORMULAS[formula](countsOf(style, sentence)),
      ofSpeaker: (speaker) => bySpeaker.get(speaker)?.grades[formula]?.value,
    })),
  ];
  const unpunctuated = unpunctuatedIn(text.sentences);
  const scores = uniqueness?.scores.map((score, index) => (unpunctuated.has(index) ? NaN : score));
  const scored = uniqueness && { ...uniqueness, scores: scores! };
  const correlations = uniquenessCorrelations("style-correlations", text, variables, scored);
  const summary = speakerListing(speakers);
  return {
    title: "Style",
    group: "Wording",
    introduction: INTRODUCTION,
    notes: [
      ...speakerNote(
        speakers.filter(({ sentences }) => sentences === 0),
        (names) => `There are no words from ${names}, so their measures are empty.`,
      ),
      ...speakerNote(
        speakers.filter(({ speaker }) => text.bySpeaker.get(speaker)!.some(({ index }) => unpunctuated.has(index))),
        (names) =>
          `Sentence length and readability leave out the unpunctuated text of ${names}, and are empty where there is no other.`,
      ),
      ...speakerNote(
        speakers.filter(({ wordsPerSentence }) => wordsPerSentence && wordsPerSentence.low === undefined),
        (names) => `The corpus has too little text to give an interval for ${names}.`,
      ),
    ],
    summary,
    blocks: [
      ...(corpus.wordsPerSentence ? figures(text, speakers) : []),
      corpusListing(corpus),
      { ...summary, title: "Sentence length and all four grades", folded: true },
      gradeListing(speakers),
      ...correlations.blocks,
    ],
    method: { text: METHOD, facts: [] },
    quantities: () => quantities(style, unpunctuated),
    tables: [...tables(style), ...correlations.tables],
    speakerColumns: speakerEstimateColumns(LENGTH, (speaker) => bySpeaker.get(speaker)?.wordsPerSentence),
    sentenceColumns: {
      letters: ({ index }) => style.letters[index],
      syllables: ({ index }) => style.syllables[index],
      polysyllables: ({ index }) => style.polysyllables[index],
    },
  };
}
