import { greatest, least, mean } from "d3-array";
import type { Evidence } from "../../figures/evidence.js";
import { isQuotable } from "../../measures/uniqueness/scores/quotable.js";
import { groupBy } from "../../stats/arrays.js";
import { sentencesBehind, type Found } from "./passages.js";
import type { Reading } from "./reading.js";

/** In words. A longer sentence is no quotation for a reader in a hurry. */
const LONGEST = 45;

/** In letters. A pronoun is the commonest mention, but shows a reader least. */
const SHORTEST_MARK = 5;

const firstMarked = ({ sentence, spans: [span] }: Found): string =>
  span ? sentence.text.slice(span.start, span.end).toLowerCase() : "";

/**
 * One whole sentence to stand for those behind a number, by the same rule for everyone: the first, where they are
 * ranked, and otherwise the one nearest their mean length among those with the commonest marked word.
 */
export function exampleOf(reading: Reading, evidence: Evidence): Found | undefined {
  const found = sentencesBehind(reading, evidence);
  const whole = found.filter(({ sentence }) => isQuotable(sentence) && sentence.wordCount <= LONGEST);
  if (whole.length === 0 || (evidence.order ?? "spoken") !== "spoken") return whole[0];
  const usual = mean(found, ({ sentence }) => sentence.wordCount)!;
  const [, commonest] = greatest(groupBy(whole, firstMarked), ([word, own]) =>
    word.length < SHORTEST_MARK ? 0 : own.length,
  )!;
  return least(commonest, ({ sentence }) => Math.abs(sentence.wordCount - usual));
}
