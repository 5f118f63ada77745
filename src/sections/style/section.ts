import { languageOf } from "../../language/languages.js";
import type { Quantity } from "../../measures/quantity.js";
import { FORMULA_NAMES, NO_COUNTS, scoreOf, type ReadabilityCounts } from "../../measures/style/readability.js";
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
import { describeReadability, GRADES, type Readability } from "./readability.js";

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

function speakerListing(speakers: readonly SpeakerStyle[], { scores }: Readability): Listing {
  return {
    kind: "listing",
    title: "Sentence length and readability",
    header: ["Speaker", "Sentences", "Words", "Words a sentence", "95% interval", ...scores.map(({ label }) => label)],
    rows: speakers.map(({ speaker, sentences, words, wordsPerSentence, grades }) => [
      speaker,
      count(sentences),
      count(words),
      tenths(wordsPerSentence?.value),
      interval(wordsPerSentence, tenths),
      ...scores.map(({ key }) => tenths(grades[key]?.value)),
    ]),
  };
}

function gradeListing(speakers: readonly SpeakerStyle[], { scores }: Readability): Listing {
  return {
    kind: "listing",
    title: "The 95% intervals of readability",
    folded: true,
    header: ["Speaker", ...scores.map(({ label }) => label)],
    rows: speakers.map(({ speaker, grades }) => [speaker, ...scores.map(({ key }) => interval(grades[key], tenths))]),
  };
}

function figures(text: AnnotatedCorpus, speakers: readonly SpeakerStyle[], { scores, figure }: Readability): Figure[] {
  const lengths = speakerPoints(
    text,
    speakers,
    ({ wordsPerSentence, medianSentence }) => wordsPerSentence && { ...wordsPerSentence, reference: medianSentence },
  );
  const readability = scores.slice(0, 1).map(({ key }): Figure => ({
    kind: "figure",
    name: "readability",
    title: "Readability",
    caption: `With 95% intervals. ${figure.easier} means shorter sentences and shorter words.`,
    chart: {
      type: "bySpeaker",
      rows: speakerPoints(text, speakers, (row) => row.grades[key]),
      axis: figure.axis,
      digits: 1,
    },
    evidence: { order: "spoken" },
  }));
  const missing = speakers.flatMap(({ speaker, sentences, wordsPerSentence }) =>
    sentences > 0 && !wordsPerSentence ? [[speaker, "unpunctuated text"]] : [],
  );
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
        missing: Object.fromEntries(missing),
      },
    },
    ...readability,
  ];
}

function tables({ corpus, speakers }: Style, { scores }: Readability): Table[] {
  // English's columns are always there, so that a script finds them empty and not missing.
  const keys = [...new Set([...FORMULA_NAMES, ...scores.map(({ key }) => key)])];
  const style: Table = {
    name: "style",
    columns: [
      ...["speaker", "documents", "sentences", "words", ...estimateColumns(LENGTH), "median_sentence"],
      ...keys.flatMap((key) => estimateColumns(GRADES[key].name)),
    ],
    rows: () =>
      speakers.map(({ wordsPerSentence, medianSentence, grades, ...sizes }) =>
        Object.assign(
          { ...sizes, ...estimateCells(LENGTH, wordsPerSentence), median_sentence: medianSentence },
          ...keys.map((key) => estimateCells(GRADES[key].name, grades[key])),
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

function quantities(style: Style, unpunctuated: ReadonlySet<number>, { scores, unit }: Readability): Quantity[] {
  const counts = (sentence: Sentence): ReadabilityCounts =>
    unpunctuated.has(sentence.index) ? NO_COUNTS : countsOf(style, sentence);
  return [
    { name: LENGTH, label: "Sentence length", unit: "words a sentence", digits: 1, ...lengthOf(counts) },
    ...scores.map(({ name, label, formula }) => ({
      name,
      label,
      unit,
      digits: 1,
      family: "Readability",
      ...gradeOf(formula, counts),
    })),
  ];
}

export function styleSection(text: AnnotatedCorpus, style: Style, uniqueness?: UniquenessScores): Presentation {
  const { corpus, speakers } = style;
  const language = languageOf(text);
  const readability = describeReadability(language);
  const bySpeaker = new Map(speakers.map((row) => [row.speaker, row]));
  const variables: NamedVariable[] = [
    {
      name: LENGTH,
      label: "Sentence length",
      ofSentence: ({ wordCount }) => wordCount,
      ofSpeaker: (speaker) => bySpeaker.get(speaker)?.wordsPerSentence?.value,
    },
    ...readability.scores.map(({ key, name, label, formula }): NamedVariable => ({
      name,
      label,
      ofSentence: (sentence) => scoreOf(formula, countsOf(style, sentence)),
      ofSpeaker: (speaker) => bySpeaker.get(speaker)?.grades[key]?.value,
    })),
  ];
  const unpunctuated = unpunctuatedIn(text.sentences);
  const scores = uniqueness?.scores.map((score, index) => (unpunctuated.has(index) ? NaN : score));
  const scored = uniqueness && { ...uniqueness, scores: scores! };
  const correlations = uniquenessCorrelations("style-correlations", text, variables, scored);
  const summary = speakerListing(speakers, readability);
  return {
    title: "Style",
    group: "Wording",
    introduction: readability.introduction,
    notes: [
      ...readability.notes,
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
      ...(corpus.wordsPerSentence ? figures(text, speakers, readability) : []),
      corpusListing(corpus),
      { ...summary, title: "Sentence length and readability, in full", folded: true },
      ...(readability.scores.length > 0 ? [gradeListing(speakers, readability)] : []),
      ...correlations.blocks,
    ],
    method: { text: readability.method, facts: [] },
    quantities: () => quantities(style, unpunctuated, readability),
    tables: [...tables(style, readability), ...correlations.tables],
    speakerColumns: speakerEstimateColumns(LENGTH, (speaker) => bySpeaker.get(speaker)?.wordsPerSentence),
    sentenceColumns: {
      letters: ({ index }) => style.letters[index],
      syllables: ({ index }) => (language.countSyllables ? style.syllables[index] : undefined),
      polysyllables: ({ index }) => (language.countSyllables ? style.polysyllables[index] : undefined),
    },
  };
}
