import { median } from "simple-statistics";
import { languageOf } from "../../language/languages.js";
import { sum } from "../../stats/arrays.js";
import type { Estimate } from "../../stats/interval.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { estimator, type Located } from "../estimate.js";
import { wordIndex } from "../word-index.js";
import { addCounts, formulasOf, wordSizes, type ReadabilityCounts, type FormulaName } from "./readability.js";
import { gradeOf, lengthOf } from "./statistics.js";
import { punctuated } from "./unpunctuated.js";

export interface CorpusStatistics {
  documents: number;
  /** Of all speakers, context included. */
  allSentences: number;
  speakers: number;
  sentences: number;
  words: number;
  wordsPerSentence?: Estimate;
}

export interface SpeakerStyle {
  speaker: string;
  documents: number;
  sentences: number;
  words: number;
  /** This, the median and the grades leave out unpunctuated text. */
  wordsPerSentence?: Estimate;
  medianSentence?: number;
  grades: Partial<Record<FormulaName, Estimate>>;
}

export interface Style {
  corpus: CorpusStatistics;
  speakers: SpeakerStyle[];
  /** By sentence index, and zero for context. */
  letters: Uint32Array;
  syllables: Uint32Array;
  polysyllables: Uint32Array;
}

type Tallies = Pick<Style, "letters" | "syllables" | "polysyllables">;
type Passage = Located & ReadabilityCounts;

function tally(text: AnnotatedCorpus): Tallies {
  const [letters, syllables, polysyllables] = [0, 0, 0].map(() => new Uint32Array(text.sentences.length));
  const words = wordIndex(text);
  const sizes = wordSizes(words.spellings, languageOf(text));
  for (const sentence of text.sentences) {
    for (const word of words.of(sentence)) {
      letters[sentence.index] += sizes.letters[word];
      syllables[sentence.index] += sizes.syllables[word];
      if (sizes.syllables[word] >= 3) polysyllables[sentence.index]++;
    }
  }
  return { letters, syllables, polysyllables };
}

export function countsOf(
  { letters, syllables, polysyllables }: Tallies,
  { index, wordCount }: Sentence,
): ReadabilityCounts {
  return {
    sentences: 1,
    words: wordCount,
    letters: letters[index],
    syllables: syllables[index],
    polysyllables: polysyllables[index],
  };
}

function passagesOf(sentences: readonly Sentence[], tallies: Tallies): Passage[] {
  const passages: Passage[] = [];
  for (const sentence of sentences) {
    const { passage, turn } = sentence;
    const last = passages.at(-1);
    if (last?.passage === passage && last.turn.speaker === turn.speaker) addCounts(last, countsOf(tallies, sentence));
    else passages.push({ passage, turn, ...countsOf(tallies, sentence) });
  }
  return passages;
}

const sizeOf = (sentences: readonly Sentence[]): Pick<SpeakerStyle, "sentences" | "words"> => ({
  sentences: sentences.length,
  words: sum(sentences.map(({ wordCount }) => wordCount)),
});

/** The size of the corpus, and each compared speaker's sentence length and readability. */
export function measureStyle(text: AnnotatedCorpus): Style {
  const tallies = tally(text);
  const measured = [...text.bySpeaker.values()].map((sentences) => punctuated(sentences, text.sentences));
  const passages = measured.map((sentences) => passagesOf(sentences, tallies));
  const all = passages.flat();
  const counts = (passage: Passage): ReadabilityCounts => passage;
  const length = estimator(all, lengthOf(counts));
  const grades = formulasOf(languageOf(text)).map(
    ([name, formula]) => [name, estimator(all, gradeOf(formula, counts))] as const,
  );
  const speakers = [...text.bySpeaker].map(([speaker, sentences], at): SpeakerStyle => ({
    speaker,
    documents: new Set(sentences.map(({ turn }) => turn.document)).size,
    ...sizeOf(sentences),
    wordsPerSentence: length(passages[at]),
    medianSentence: measured[at].length > 0 ? median(measured[at].map(({ wordCount }) => wordCount)) : undefined,
    grades: Object.fromEntries(grades.map(([name, grade]) => [name, grade(passages[at])])),
  }));
  const corpus = {
    documents: new Set(text.turns.map((turn) => turn.document)).size,
    allSentences: text.sentences.length,
    speakers: speakers.length,
    ...sizeOf([...text.bySpeaker.values()].flat()),
    wordsPerSentence: length(),
  };
  return { corpus, speakers, ...tallies };
}
