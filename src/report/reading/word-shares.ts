import { WORD } from "../../language/words.js";
import type { TokenShares } from "../../measures/uniqueness/result.js";
import type { Sentence } from "../../text/sentence.js";

/**
 * Each word's share of a sentence's uniqueness; empty if it was not scored. The words of a masked name split its share
 * by their lengths, and punctuation counts with the word before it, so the shares still add up to the score.
 */
export function sharesByWord(
  { index, text }: Pick<Sentence, "index" | "text">,
  { starts, offsets, shares }: Omit<TokenShares, "tokens" | "texts">,
): number[] {
  if (starts[index] === starts[index + 1]) return [];
  const words = Array.from(text.matchAll(WORD), ({ 0: word, index: start }) => ({ start, end: start + word.length }));
  const found = words.map(() => 0);
  let first = 0;
  for (let token = starts[index]; token < starts[index + 1] && words.length > 0; token++) {
    const start = offsets[2 * token];
    const end = offsets[2 * token + 1];
    while (first + 1 < words.length && words[first + 1].start <= start) first++;
    const overlaps: number[] = [];
    let total = 0;
    for (let word = first; word < words.length && words[word].start < end; word++) {
      overlaps.push(Math.max(0, Math.min(end, words[word].end) - Math.max(start, words[word].start)));
      total += overlaps.at(-1)!;
    }
    if (total === 0) found[first] += shares[token];
    else overlaps.forEach((overlap, offset) => (found[first + offset] += (shares[token] * overlap) / total));
  }
  return found;
}
