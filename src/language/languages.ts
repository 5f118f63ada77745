// English, and every other language. The build replaces this module with a bundle, since every reader loads its many files.
import { memoize } from "../memoize.js";
import type { LanguageCode } from "./codes.js";
import { ENGLISH } from "./english/english.js";
import { genericLanguage } from "./generic/generic.js";
import type { Language } from "./language.js";

export { ENGLISH, englishWordsIn, isPlainlyEnglish, UNMISTAKABLY_ENGLISH } from "./english/english.js";
export { dates as ENGLISH_DATES } from "./english/input-words.js";
export { PROFILES } from "./generic/profiles.js";

const generic = memoize(genericLanguage);

/** Plain data names a language by its code, and English by none. */
export const languageOf = ({ language }: { language?: LanguageCode }): Language =>
  language && language !== ENGLISH.code ? generic(language) : ENGLISH;

export const codeOf = (language: Language): LanguageCode | undefined =>
  language === ENGLISH ? undefined : language.code;

/** Caches a pure function of a text, for each language. */
export function perLanguage<Value>(
  compute: (text: string, language: Language) => Value,
): (text: string, language?: Language) => Value {
  const cacheOf = memoize((language: Language) => memoize((text: string) => compute(text, language)));
  const inEnglish = cacheOf(ENGLISH);
  return (text, language = ENGLISH) => (language === ENGLISH ? inEnglish : cacheOf(language))(text);
}
