import { memoize, once } from "../memoize.js";

export const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:['-]|(?<=\d)[.,](?=\d))[\p{L}\p{M}\p{N}]+)*/gu;

/** Thai, Lao, Burmese, Khmer, Japanese and Chinese, which have no spaces between words. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]/;
const segmenter = once(() => new Intl.Segmenter("und", { granularity: "word" }));

/** The words of normalised text, as written. "Don't", "well-known" and "3,000.50" are one word each. */
export function words(text: string): string[] {
  const runs = text.match(WORD) ?? [];
  if (!UNSPACED.test(text)) return runs;
  // The segmenter's time grows with the square of a run's length.
  const split = (run: string): string[] =>
    run.match(/.{1,500}/gu)!.flatMap((part) => Array.from(segmenter().segment(part), ({ segment }) => segment));
  return runs.flatMap((run) => (UNSPACED.test(run) ? split(run) : run));
}

/** The same for a language with this `elision`, in which "l'économie" is two words. */
export function wordsWith(elision: RegExp | undefined): typeof words {
  const split = (word: string): string[] => {
    const head = word.includes("'") && elision?.exec(word)?.[0];
    return head ? [head, ...split(word.slice(head.length))] : [word];
  };
  return elision ? (text) => words(text).flatMap(split) : words;
}

/** A set from a list written with spaces between its words. */
export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export function fold(label: string): string[] {
  const plain = label.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The same for every spelling that differs only in letter case, accents, spacing or punctuation. */
export const nameKey = memoize((label: string) => fold(label).join("") || label);
