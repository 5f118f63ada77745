/** ISO 639-1, or ISO 639-3 where there is none. A corpus holds the code, since it must be plain data. */
export type LanguageCode = string;

/** Of text that is not English, and in no language that the detector knows. */
export const UNKNOWN_LANGUAGE: LanguageCode = "und";

/** In English, or nothing for a code that is no language's. */
export const languageName = (code: LanguageCode): string | undefined =>
  code === UNKNOWN_LANGUAGE
    ? "an unknown language"
    : new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code);

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** Every code of two letters, assigned or not. */
export const twoLetterCodes = (): string[] => LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/** Reads "de", "deu", "de-AT" or "German". */
export function parseLanguage(value: unknown): LanguageCode {
  const written = String(value).trim().toLowerCase();
  const [, tag] = /^([a-z]{2,3})(?:[-_]\w+)*$/.exec(written) ?? [];
  const code = tag ?? twoLetterCodes().find((code) => languageName(code)?.toLowerCase() === written);
  if (!code || !languageName(code)) throw new Error("expected a language's code or English name, such as de or German");
  // The detector and the libraries know Norwegian and Tagalog by their older codes.
  return new Intl.Locale(code).language.replace(/^n[bn]$/, "no").replace(/^fil$/, "tl");
}
