// Unicode's sentence breaks, mended where a full stop ends an abbreviation or an ordinal.
import { listOf } from "./input-words.js";
import type { Profile } from "./profile.js";

/** The segmenter copies its whole text for each segment, so it is given this much at a time. */
const WINDOW = 4000;
const ENDING_LENGTH = 24;
/** A line this long that breaks off after a word is no heading. */
const MIN_BROKEN_LINE = 60;

/** Unicode sees no break before a number that small letters follow: "It ended. 2020 was hard." */
const BEFORE_NUMBER = /(?<=\p{L}\. )(?=\d)/u;
const HAS_WORD = /[\p{L}\p{N}]/u;
/** After an apostrophe, "art" is a word and "s" is not. */
const STOPPED_WORD = /(?<![\p{L}\p{N}-])(?!(?<=')\p{L}\.)(\p{L}\. ?)?([\p{L}\p{N}]+)\. ?$/u;
const FIRST_WORD = /^[^\p{L}\p{N}]*([\p{L}\p{N}]+)/u;
const GOES_ON = /^(?:["')] ?)*(?:— )?[\p{Ll},;]/u;

function* segmentsOf(text: string, segmenter: Intl.Segmenter): Generator<string> {
  for (let start = 0; start < text.length;) {
    const segments = Array.from(segmenter.segment(text.slice(start, start + WINDOW)), ({ segment }) => segment);
    if (start + WINDOW < text.length && segments.length > 1) segments.pop();
    for (const segment of segments) {
      start += segment.length;
      yield* /\. \d/.test(segment) ? segment.split(BEFORE_NUMBER) : [segment];
    }
  }
}

/** Splits a turn's paragraphs into sentences. */
export function sentenceSplitter(
  code: string,
  { abbreviations, titles, hasOrdinalStop, determiners }: Profile,
  stopWords: ReadonlySet<string>,
): (paragraphs: readonly string[]) => string[] {
  const segmenter = new Intl.Segmenter(code, { granularity: "sentence" });
  const shortForms = new Set(listOf(abbreviations));
  const honorifics = new Set(listOf(titles?.he));

  function endsSentence(before: string, after: string): boolean {
    const ending = before.slice(-ENDING_LENGTH);
    if (GOES_ON.test(after) || !/\p{Sentence_Terminal}/u.test(ending)) return false;
    const [, letter, word] = STOPPED_WORD.exec(ending) ?? [];
    if (!word) return true;
    const lower = word.toLowerCase();
    // In capitals, "SOG" is a name.
    if (shortForms.has(lower) && (word.length < 3 || word !== word.toUpperCase())) return false;
    const isInitial = word.length === 1 && lower !== word.toUpperCase();
    if (isInitial && (letter || honorifics.has(lower))) return false;
    const next = FIRST_WORD.exec(after)?.[1].toLowerCase() ?? "";
    const isDoubtful = isInitial || (hasOrdinalStop && /^(?:\d{1,3}|[IVX]+)$/.test(word));
    // A function word is no surname, and no noun that an ordinal counts.
    return !isDoubtful || (next.length > 1 && stopWords.has(next));
  }

  /** Records break a paragraph in mid-sentence for applause. */
  const runsOn = (before: string, after: string): boolean =>
    /^\p{Ll}/u.test(after)
      ? !/[.!?]["')]?$/.test(before.slice(-2))
      : before.length >= MIN_BROKEN_LINE && (determiners ? /[\p{Ll},—]$/u : /[,—]$/).test(before.slice(-1));

  return (paragraphs) => {
    const joined: string[][] = [];
    paragraphs.forEach((paragraph, at) => {
      if (at > 0 && runsOn(paragraphs[at - 1], paragraph)) joined.at(-1)!.push(paragraph);
      else joined.push([paragraph]);
    });
    return joined.flatMap((parts) => {
      const sentences: string[][] = [];
      let hasWord = false;
      for (const segment of segmentsOf(parts.join(" "), segmenter)) {
        const open = sentences.at(-1);
        const isWorded = HAS_WORD.test(segment);
        if (open && !(hasWord && isWorded && endsSentence(open.slice(-2).join(""), segment))) open.push(segment);
        else sentences.push([segment]);
        hasWord ||= isWorded;
      }
      return hasWord ? sentences.map((segments) => segments.join("").trim()) : [];
    });
  };
}
