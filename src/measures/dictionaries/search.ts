import type { Corpus, Turn } from "../../corpus/corpus.js";
import { lexiconMatcher, type Match } from "../../language/matcher.js";
import { UNSPACED, words as wordsOf } from "../../language/words.js";
import type { Dictionary } from "./dictionaries.js";

/** A match, with offsets into its turn's text. */
export interface TurnHit extends Match {
  turn: Turn;
  dictionary: string;
  category?: string;
}

/** The hits of dictionaries in turns of normalised text, in spoken order. It needs no sentences, and so no tagging. */
export function searchTurns(
  { turns, language }: Pick<Corpus, "turns" | "language">,
  dictionaries: readonly Dictionary[],
): TurnHit[] {
  const matchers = dictionaries.map(({ name, entries }) => ({ name, ...lexiconMatcher(entries, language) }));
  return turns.flatMap((turn) => {
    const hits: TurnHit[] = [];
    for (const { name: dictionary, find } of matchers) {
      const { all, byCategory } = find(turn.text);
      for (const [category, matches] of byCategory.size > 0 ? byCategory : [[undefined, all] as const]) {
        for (const { word, start, end } of matches) hits.push({ turn, dictionary, category, word, start, end });
      }
    }
    return hits.sort((a, b) => a.start - b.start);
  });
}

/** No word of context is taken to be longer than this, which bounds the work on text without spaces. */
const LONGEST_WORD = 20;

/** Where each word starts and ends, in a script without spaces. In any other, the spaces have already been counted. */
function unspacedWords(stretch: string): { start: number; end: number }[] {
  let end = 0;
  return (UNSPACED.test(stretch) ? wordsOf(stretch) : []).map((word) => {
    const start = stretch.indexOf(word, end);
    end = start + word.length;
    return { start, end };
  });
}

/** A hit as it was said, between up to `words` words of its turn on each side. */
export function keywordInContext({ turn: { text }, start, end }: TurnHit, words: number): [string, string, string] {
  const reach = (from: number, step: 1 | -1): number => {
    const limit = Math.max(-1, Math.min(text.length, from + step * (words * LONGEST_WORD + 1)));
    let at = from;
    for (let spaces = 0; at !== limit; at += step) if (text.charCodeAt(at) <= 32 && ++spaces > words) break;
    return at;
  };
  const oneLine = (from: number, to: number): string => text.slice(from, to).replaceAll("\n", " ").trim();
  const before = oneLine(reach(start - 1, -1) + 1, start);
  const after = oneLine(end, reach(end, 1));
  const [earlier, later] = [before, after].map(unspacedWords);
  return [
    earlier.length > words ? before.slice(earlier[earlier.length - words]?.start ?? before.length) : before,
    text.slice(start, end),
    later.length > words ? after.slice(0, later[words - 1]?.end ?? 0) : after,
  ];
}
