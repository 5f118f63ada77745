// What labels are made of: names, capitals and times.
import type { Language } from "../../language/language.js";

export const CLOCK = String.raw`\d{1,3}(?::\d\d){1,2}(?:[.,]\d{1,3})?`;
export const STAMP = String.raw`[(\[]?${CLOCK}(?: ?(?:-->|[-–]) ?${CLOCK})?(?: ?[AaPp]\.?[Mm]\.?(?![a-z]))?[)\]]?`;
/** Readers of formats that know their headings mark them as Markdown does. */
export const HEADING_MARK = /^#{1,6} /;

const MAX_NAME_WORDS = 7;

/** Whether the words before a colon could be somebody's name or part, with or without a description after it. */
export function isNameLike(label: string, language: Language): boolean {
  const words = label
    .replace(/(?<=\S)\s?[([][^()[\]]*[)\]]/g, "")
    .replace(/^\[(.*)\]$/, (_, inside: string) => inside.toUpperCase())
    .split(/\s+/);
  const comma = words.findIndex((word) => word.endsWith(","));
  const isNameWord = (word: string, at: number): boolean =>
    /^\p{Lu}[\p{L}\p{M}.'’/-]*,?$/u.test(word) ||
    (at > 0 && (/^\d\d?$/.test(word) || language.labels.joiners.has(word) || language.names.particles.has(word)));
  const opening = /^\p{L}*/u.exec(words[0])![0].toLowerCase();
  const isProse =
    (language.labels.proseOpeners.has(opening) && !language.labels.notProse.test(label)) ||
    language.labels.salutation.test(label) ||
    language.labels.clause.test(words.slice(0, comma < 0 ? undefined : comma + 1).join(" "));
  return (comma < 0 ? words.length : comma + 1) <= MAX_NAME_WORDS && words.every(isNameWord) && !isProse;
}

/** Whether a whole text is in capitals, as broadcast captions are, so that a label's capitals show nothing. */
export const isAllCapitals = (text: string): boolean => !/\p{Ll}{3}/u.test(text);

/** Whether a label's name is printed in capitals. "McCAIN" is. */
export const isCapitals = (label: string, language: Language): boolean =>
  !/\p{Ll}{2}/u.test(label.replace(language.labels.lowerCaseEnding, ""));
