// How long a shout or a cry lasts. Transcribers often leave out the label with which the speech then resumes.
import type { Language } from "../../language/language.js";
import { isCrowd } from "../../language/names.js";
import { memoize } from "../../memoize.js";

/** A stretch of a row's text. */
export interface AttributedText {
  /** Who says it, as labelled. Absent for the row's own speaker. */
  label?: string;
  text: string;
}

const PARAGRAPH_END = /[.!?…"”'’)\]—-][ \t\u00a0]{0,8}\r?\n|\n[ \t\r\u00a0]{0,8}\n(?!\])/g;
export const OPENS_QUOTATION = /^\s*["“]/;
const QUOTATION_END = /["”][ \t\u00a0]{0,8}(?:\r?\n|$)/g;
const EXCLAMATIONS = /^(?:[^.!?]{1,100}!+["”]?){1,20}/;
const FIRST_SENTENCE = /^[^]{1,300}?\p{Ll}{2}[.?]["”]?(?=\s)/u;
const MAX_SHOUT_LENGTH = 400;
const MAX_QUESTION_LENGTH = 1000;

/** Whether a stranger's words open with an exclamation, and so do not take the floor as a question does. */
export const isShout = (label: string, said: string, language: Language): boolean =>
  isCrowd(label, language) || (language.labels.heckler.test(label) && EXCLAMATIONS.test(said));

/**
 * An interruption lasts for its paragraph, or to its closing quotation mark if it opens with one. Where a paragraph is
 * too long to be shouted, its breaks were lost, and a shout lasts for its opening exclamations or its first sentence.
 */
export function interruptionEnd(text: string, isShouted: boolean): number {
  const end = paragraphEnd(text);
  if (!isShouted || end <= MAX_SHOUT_LENGTH) return end;
  const shout = EXCLAMATIONS.exec(text) ?? (end > MAX_QUESTION_LENGTH ? FIRST_SENTENCE.exec(text) : undefined);
  return shout?.[0].length ?? end;
}

function paragraphEnd(text: string): number {
  for (const end of OPENS_QUOTATION.test(text) ? [QUOTATION_END, PARAGRAPH_END] : [PARAGRAPH_END]) {
    end.lastIndex = text.search(/\S|$/) + 1;
    if (end.test(text)) return end.lastIndex;
  }
  return text.length;
}

const CHANT = String.raw`([^!\n]{1,30})!(?: \1!){2,9}`;

/** A whole paragraph in mid-speech. A speaker's own "No!" is followed by more in its paragraph. */
const cryIn = memoize(
  (language: Language) =>
    new RegExp(
      String.raw`(?<=\S\s{0,9}\n[ \t\r]{0,9}\n)[ \t.]{0,9}(?:(?:(?:${language.labels.cries})! ?){1,9}|${CHANT})(?=[ \t\r]{0,9}\n\s{0,9}\n\s{0,9}\S)`,
      "giu",
    ),
);

/** Gives the crowd its cries and chants where a copy of a speech has lost their labels. */
export function withoutCries(part: AttributedText, language: Language): AttributedText[] {
  if (part.label !== undefined || !part.text.includes("!")) return [part];
  const parts: AttributedText[] = [];
  let start = 0;
  for (const { 0: cry, index } of part.text.matchAll(cryIn(language))) {
    parts.push({ text: part.text.slice(start, index).trim() }, { label: "Audience", text: cry.trim() });
    start = index + cry.length;
  }
  return start === 0 ? [part] : [...parts, { text: part.text.slice(start).trim() }].filter(({ text }) => text);
}
