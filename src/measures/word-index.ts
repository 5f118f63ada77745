import { languageOf } from "../language/languages.js";
import { numbering } from "../stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../text/sentence.js";

/** The words of the compared sentences as numbers, so that a measure looks at each distinct word once. */
export interface WordIndex {
  /** The distinct words, as written. */
  spellings: string[];
  /** A compared sentence's words, as places in `spellings`. */
  of(sentence: Sentence): Uint32Array;
}

const built = new WeakMap<readonly Sentence[], WordIndex>();

/** Built once for a corpus: splitting and hashing its words is most of the cost of the measures that use it. */
export function wordIndex({ sentences, language }: AnnotatedCorpus): WordIndex {
  const known = built.get(sentences);
  if (known) return known;
  const { words } = languageOf({ language });
  const places = numbering<string>();
  const found: number[] = [];
  const starts = new Uint32Array(sentences.length + 1);
  for (const { index, turn, text } of sentences) {
    for (const word of turn.compared ? words(text) : []) found.push(places.of(word));
    starts[index + 1] = found.length;
  }
  const ids = new Uint32Array(found);
  built.set(sentences, {
    spellings: places.keys(),
    of: ({ index }) => ids.subarray(starts[index], starts[index + 1]),
  });
  return built.get(sentences)!;
}
