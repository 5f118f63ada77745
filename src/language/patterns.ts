// How an entry of a dictionary is read, and which spoken words each of its words fits.
import { WORD } from "./words.js";

export const WILDCARD = /[*?]/;

/** These scripts put no space between words, so each of their characters is matched as a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const CHARACTER_OR_WORD = new RegExp(String.raw`[${UNSPACED}]\p{M}*|${WORD.source}`, "gu");
const UNSPACED_TAIL = new RegExp(`['-]?(?<!^)(?!\\p{M})[${UNSPACED}].*`, "u");
const IDLE_WILDCARD = new RegExp(`^\\*+(?=[${UNSPACED}])|(?<=[${UNSPACED}])\\*+$`, "gu");

/** A word of a text, and where it lies. */
export interface Located {
  word: string;
  start: number;
  end: number;
}

/** The first word that starts at `from` or later. */
export function wordFrom(text: string, from: number): Located | undefined {
  CHARACTER_OR_WORD.lastIndex = from;
  const found = CHARACTER_OR_WORD.exec(text);
  if (!found) return undefined;
  const word = /[\u0e00-\uffff]/.test(found[0]) ? found[0].replace(UNSPACED_TAIL, "") : found[0];
  return { word, start: found.index, end: found.index + word.length };
}

/** The punctuation between two words. A line break counts as such, so no phrase crosses a paragraph. */
export const gapBetween = (text: string, from: number, to: number): string => text.slice(from, to).replaceAll(" ", "");

/** An entry in lower case, in the typography of normalised text. */
export const spelling = (text: string): string =>
  text.normalize("NFC").toLowerCase().replace(/[‘’ʼ]/g, "'").replace(/[‐‑]/g, "-").replace(/\s+/g, " ").trim();

export interface Phrase {
  /** Each word's pattern, with the punctuation before it. */
  words: [gap: string, word: string][];
  /** The sign that must follow the last word, if any. */
  suffix: string;
}

/** The signs that can open an entry, as in "#maga" and "$5". */
export const PREFIX = /^[#@\p{Sc}]$/u;

/** Undefined if the pattern holds something that no phrase does. */
export function parsePhrase(written: string): Phrase | undefined {
  const pattern = written.replace(IDLE_WILDCARD, "");
  const solid = pattern.replace(/[*?]/g, "a");
  const words: Phrase["words"] = [];
  let end = 0;
  for (let next; (next = wordFrom(solid, end)); end = next.end) {
    words.push([gapBetween(solid, end, next.start), pattern.slice(next.start, next.end)]);
  }
  const rest = solid.slice(end);
  if (!wordFrom(pattern, 0) || !["", ".", "%"].includes(rest)) return undefined;
  return words[0][0] === "" || PREFIX.test(words[0][0]) ? { words, suffix: rest === "%" ? rest : "" } : undefined;
}

/** Whether an entry is made of words. An emoticon, for one, can never match. */
export const canMatch = (pattern: string): boolean => parsePhrase(spelling(pattern)) !== undefined;

/** "Short-sighted" is "shortsighted" too. */
export const closedUp = (text: string): string => text.replace(/(?<=\p{L})-(?=\p{L})/gu, "");

/** How a language's spellings are told apart. */
export interface Orthography {
  /** The same for spellings that are one word. */
  fold(text: string): string;
  /** A folded word, and what is left of it without what an apostrophe joins on. */
  forms(word: string): string[];
}

/** Lower case leaves a dot on Turkish "İ", and gives Greek "Σ" two forms. */
const caseless = (text: string): string => text.toLowerCase().replaceAll("i\u0307", "i").replaceAll("ς", "σ");

/** English writes "naïve" and "naive" alike, and "can't" is no form of "can". */
const ENGLISH: Orthography = {
  fold: (text) =>
    caseless(text)
      .normalize("NFD")
      .replace(/(?<=[a-z])\p{M}+/gu, "")
      .normalize("NFC"),
  forms: (word) => [word, word.replace(/'s$/, "")],
};

/** Letters that writers may spell either way: "Straße" is "STRASSE" in capitals, and "Strasse" in Switzerland. */
const VARIANTS: Record<string, string> = { ß: "ss", œ: "oe", ĳ: "ij", ё: "е" };
const VARIANT = new RegExp(`[${Object.keys(VARIANTS).join("")}]`, "g");

/** Elsewhere an accent makes another word, as in "fordern" and "fördern", and "l'élite" holds "élite". */
const OTHER: Orthography = {
  fold: (text) => caseless(text).replace(VARIANT, (letter) => VARIANTS[letter]),
  forms: (word) => [word, ...word.split("'")],
};

export const orthographyOf = (language = "en"): Orthography => (language === "en" ? ENGLISH : OTHER);

/** A function from a folded word to those of these word patterns that it fits. */
export function patternFinder(patterns: ReadonlySet<string>): (word: string) => string[] {
  // Stems such as "corrupt*" are most of a large dictionary, and are looked up. The other wildcards are tried in turn.
  const globs = [...patterns]
    .filter((pattern) => WILDCARD.test(pattern.replace(/\*$/, "")))
    .map((pattern) => {
      const source = pattern.replaceAll(".", "\\.").replaceAll("?", ".").replace(/\*+/g, ".*");
      return { pattern, expression: new RegExp(`^${source}$`, "u") };
    });
  const stems = [...patterns].filter((pattern) => pattern.endsWith("*"));
  const stemLengths = [...new Set(stems.map((stem) => stem.length - 1))];
  return (word) => [
    ...[word, ...stemLengths.map((length) => `${word.slice(0, length)}*`)].filter((each) => patterns.has(each)),
    ...globs.filter(({ expression }) => expression.test(word)).map(({ pattern }) => pattern),
  ];
}
