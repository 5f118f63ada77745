import type { Token } from "../../language/analyser.js";
import { compareText, groupBy, numbering, sum } from "../../stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { SparseRows, type SparseMatrix } from "./models/sparse.js";
import type { SpokenSpeech } from "./speeches.js";
import { topicLemmas } from "./vocabulary.js";

/** A few consecutive sentences of one turn, by the indices of the first and last. */
export interface Excerpt {
  speech: number;
  first: number;
  last: number;
}

/** The words of short stretches of text, by which topics are scored and illustrated. */
export interface ExcerptCounts {
  vocabulary: string[];
  excerpts: Excerpt[];
  /** A row for each excerpt and a column for each word. */
  excerptMatrix: SparseMatrix;
}

export interface WordCounts extends ExcerptCounts {
  /** A row for each speech. */
  matrix: SparseMatrix;
  /** A row for each sentence of the speeches, in order. */
  sentenceMatrix: SparseMatrix;
  /** How a lemma is written in the text. */
  spellings(column: number): string[];
}

/** An excerpt ends with the sentence that brings it to this many different lemmas, or with its turn. */
export const EXCERPT_LEMMAS = 12;

/** The distinct tokens, and every token of the sentences in order as its place among those. */
export function numberTokens(sentences: readonly Sentence[]): { distinct: Token[]; spoken: Int32Array } {
  const numbers = numbering<Token>();
  const spoken = new Int32Array(sum(sentences.map(({ tokens }) => tokens.length)));
  let at = 0;
  for (const { tokens } of sentences) {
    for (const token of tokens) spoken[at++] = numbers.of(token);
  }
  return { distinct: numbers.keys(), spoken };
}

/** Counts the nouns and adjectives of each speech. */
export function countWords(text: AnnotatedCorpus, speeches: readonly SpokenSpeech[]): WordCounts {
  const { distinct, spoken } = numberTokens(speeches.flatMap((speech) => speech.sentences));
  const lemmas = topicLemmas(distinct, text);
  const vocabulary = [...new Set(lemmas)].filter((lemma) => lemma !== undefined).sort(compareText);
  const places = new Map<string | undefined, number>(vocabulary.map((lemma, place) => [lemma, place]));
  const columns = Int32Array.from(lemmas, (lemma) => places.get(lemma) ?? -1);

  const bySpeech = new SparseRows(vocabulary.length);
  const byExcerpt = new SparseRows(vocabulary.length);
  const bySentence = new SparseRows(vocabulary.length);
  const excerpts: Excerpt[] = [];
  let at = 0;
  speeches.forEach(({ sentences }, speech) => {
    let first: number | undefined;
    sentences.forEach(({ index, tokens, turn }, place) => {
      for (const end = at + tokens.length; at < end; at++) {
        const column = columns[spoken[at]];
        if (column < 0) continue;
        bySpeech.count(column);
        byExcerpt.count(column);
        bySentence.count(column);
      }
      bySentence.endRow();
      first ??= index;
      if (byExcerpt.entries < EXCERPT_LEMMAS && sentences[place + 1]?.turn === turn) return;
      if (byExcerpt.entries > 0) {
        excerpts.push({ speech, first, last: index });
        byExcerpt.endRow();
      }
      first = undefined;
    });
    bySpeech.endRow();
  });
  const tokensOf = groupBy(distinct.keys(), (token) => columns[token]);
  return {
    vocabulary,
    matrix: bySpeech.matrix(),
    sentenceMatrix: bySentence.matrix(),
    excerpts,
    excerptMatrix: byExcerpt.matrix(),
    spellings: (column) => [...new Set(tokensOf.get(column)!.map((token) => distinct[token].text.toLowerCase()))],
  };
}
