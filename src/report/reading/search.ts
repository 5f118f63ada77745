import { queryMatcher } from "../../language/matcher.js";
import type { Span } from "../presentation.js";

const IS_LETTER = /[\p{L}\p{M}\p{N}]/u;

/** Whether a stretch of text neither starts nor ends inside a run of letters. */
export function isWhole(text: string, start: number, end: number): boolean {
  const joins = (at: number): boolean => IS_LETTER.test(text[at - 1] ?? "") && IS_LETTER.test(text[at] ?? "");
  return !joins(start) && !joins(end);
}

export type Finder = (sentence: { index: number; text: string }) => Span[];

/** What a reader typed, found as `hustings search` finds it in text of that language. */
export function queryFinder(query: string, language?: string): Finder {
  const { find } = queryMatcher(query, language);
  return ({ index, text }) => find(text).map(({ start, end }) => ({ sentence: index, start, end }));
}

/** Finds any of these words or phrases. */
export const phraseFinder = (phrases: readonly string[], language?: string): Finder =>
  queryFinder(phrases.join("|"), language);
