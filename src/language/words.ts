import { memoize, once } from "../memoize.js";

export const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:['-]|(?<=\d)[.,](?=\d))[\p{L}\p{M}\p{N}]+)*/gu;

const SPACE = 32;

/** 1 to 26 for the code of a letter of ASCII in either case, and otherwise 0. */
export const letterOf = (code: number): number => (((code | 32) - 97) >>> 0 < 26 ? code & 31 : 0);

/** Thai, Lao, Burmese, Khmer, Japanese and Chinese, which have no spaces between words. */
export const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]/;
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

/** Counts what `split` gives, without making a string of each plain word. No word holds a space or a line break. */
export function wordCounter(split: typeof words): (text: string) => number {
  const countIn = memoize((run: string) => split(run).length);
  return (text) => {
    let count = 0;
    for (let at = 0; at < text.length; at++) {
      const start = at;
      while (at < text.length && letterOf(text.charCodeAt(at))) at++;
      const lettersEnd = at;
      while (at < text.length && text.charCodeAt(at) > SPACE) at++;
      const isPlain = at === lettersEnd || (at === lettersEnd + 1 && text.charCodeAt(lettersEnd) < 128);
      if (isPlain && lettersEnd > start) count++;
      else if (at > start) count += countIn(text.slice(start, at));
    }
    return count;
  };
}

/** A set from a list written with spaces between its words. */
export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export function fold(label: string): string[] {
  const plain = label.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The same for every spelling that differs only in letter case, accents, spacing or punctuation. */
export const nameKey = memoize((label: string) => fold(label).join("") || label);
