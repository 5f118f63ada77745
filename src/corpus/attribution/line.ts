// A line of a document, and what its shape says of it.
import type { Language } from "../../language/language.js";
import { MAX_WRAP_WIDTH } from "../corpus.js";

export interface Line {
  text: string;
  /** Its place in the file, from 1. */
  number: number;
  /** Whether a line that held only a time stood above it. */
  followsTime?: boolean;
}

const MAX_HEADING_WORDS = 20;

export const isBlank = (line?: Line): boolean => !line || line.text === "";
export const endsSentence = (text: string): boolean => /(?:[.!?…:"”'’)\]—–]|--| -)$/.test(text.slice(-2));

/** Whether a line is set as titles are: every main word has a capital, and there is no full stop. */
export function looksLikeHeading(text: string, language: Language): boolean {
  if (
    text.length > MAX_WRAP_WIDTH ||
    !/^["“]?[\p{Lu}\d]/u.test(text) ||
    /(?:[!?…:,;—–-]|(?<!\.\p{Lu})\.)["”'’]?$/u.test(text)
  )
    return false;
  const words = text.split(/\s+/);
  const fits = (word: string): boolean =>
    !/^\p{Ll}/u.test(word) || language.layout.smallWords.has(word) || language.names.particles.has(word);
  const hasSentence = /\p{Ll}{4}[.!?] |[.!?] [([]/u.test(text);
  return (
    words.length <= MAX_HEADING_WORDS &&
    words.every(fits) &&
    !language.layout.smallWords.has(words.at(-1)!) &&
    !hasSentence &&
    /\p{L}{2}/u.test(text)
  );
}

export const isSentence = (text: string): boolean =>
  /\p{Ll}{3}[.…]["”]?(?: |$)|[!?]/u.test(text.replace(/\([^()]*\)|\b\p{Lu}\p{Ll}{1,3}\. /gu, ""));

/** Whether a line could stand above a text: it is short, and ends no sentence. */
export const isTitleLine = ({ text }: Pick<Line, "text">): boolean =>
  text.length <= MAX_WRAP_WIDTH && !isSentence(text);
