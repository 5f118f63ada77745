import { lexiconMatcher, type LexiconEntry, type Match } from "../../language/matcher.js";
import { compareText, numbering } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";

export interface Hit extends Match {
  /** The sentence's index. `start` and `end` are offsets into its text. */
  sentence: number;
}

/** Hits in spoken order. They are held in columns, since a dictionary of common words has millions. */
export interface Hits {
  sentences: Uint32Array;
  starts: Uint32Array;
  ends: Uint32Array;
  /** Places in `spellings`. */
  words: Uint32Array;
  spellings: string[];
}

export const hitAt = ({ sentences, starts, ends, words, spellings }: Hits, at: number): Hit => ({
  sentence: sentences[at],
  word: spellings[words[at]],
  start: starts[at],
  end: ends[at],
});

export const listHits = (hits: Hits): Hit[] => Array.from(hits.sentences, (_, at) => hitAt(hits, at));

function hitCollector(): { add(sentence: number, matches: readonly Match[]): void; hits(): Hits } {
  const columns: number[][] = [[], [], [], []];
  const spellings = numbering<string>();
  return {
    add(sentence, matches) {
      for (const { word, start, end } of matches) {
        columns[0].push(sentence);
        columns[1].push(start);
        columns[2].push(end);
        columns[3].push(spellings.of(word));
      }
    },
    hits() {
      const [sentences, starts, ends, words] = columns.map((column) => new Uint32Array(column));
      return { sentences, starts, ends, words, spellings: spellings.keys() };
    },
  };
}

/** The categories that have something to count, in the order of the entries. */
export const categoriesOf = (entries: readonly LexiconEntry[]): string[] => [
  ...new Set(entries.flatMap(({ category, isExclusion }) => (isExclusion ? [] : (category ?? [])))),
];

/** The hits of some entries in the compared sentences: of them all, and of each category taken by itself. */
export function findHits(
  { sentences, language }: Pick<AnnotatedCorpus, "sentences" | "language">,
  entries: readonly LexiconEntry[],
): { all: Hits; byCategory: Map<string, Hits> } {
  const { find } = lexiconMatcher(entries, language);
  const all = hitCollector();
  const byCategory = new Map(categoriesOf(entries).map((category) => [category, hitCollector()]));
  for (const { index, text, turn } of sentences) {
    const found = turn.compared && find(text);
    if (!found || found.all.length === 0) continue;
    all.add(index, found.all);
    for (const [category, own] of found.byCategory) byCategory.get(category)!.add(index, own);
  }
  return { all: all.hits(), byCategory: new Map([...byCategory].map(([category, own]) => [category, own.hits()])) };
}

export type WordCount = { word: string; count: number };

/** Words by how often they occur, most frequent first. */
export function topWords(words: Iterable<string>): WordCount[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return Array.from(counts, ([word, count]) => ({ word, count })).sort(
    (a, b) => b.count - a.count || compareText(a.word, b.word),
  );
}
