// The one grammar of speakers' labels, for transcripts and for rows of a table that hold one.
import type { Language } from "../../language/language.js";
import { perLanguage } from "../../language/languages.js";
import { isAbbreviation, isBystander } from "../../language/names.js";
import { CLOCK, HEADING_MARK, isCapitals, isNameLike, STAMP } from "./labels.js";

/**
 * `stamp` has a timestamp; `colon`, `stop` and `dash` end in that mark; `alone` is a name on its own line.
 * `lower` is a colon after a name without capitals, and `slip` a semicolon typed for a colon.
 * `word` is a colon after what is more often an ordinary word than a name.
 */
export type LabelStyle = "stamp" | "colon" | "stop" | "dash" | "alone" | "lower" | "slip" | "word";

/** Something in a line that has the shape of a label. Whether it is one depends on the rest of the transcript. */
export interface PossibleLabel {
  label: string;
  style: LabelStyle;
  start: number;
  /** Where the words after it begin. */
  end: number;
  /** Whether it has one of the forms that the language's parliament prints. */
  isOfficial?: boolean;
}

const MAX_LABEL_LENGTH = 240;
const MAX_STOP_LABEL_WORDS = 9;
/** The start and end of a segment, as in "0.00 4.50" and "[0.0s -> 4.5s]". */
const SECONDS = String.raw`\[?\d{1,5}\.\d{1,3}s?(?:\s{1,4}|,\s?| ?(?:-{1,2}>|[-–]) ?)\d{1,5}\.\d{1,3}s?\]?`;
const LEAD = new RegExp(String.raw`^(?:#{1,6} |>>+ ?|[-•] )?(?:(${STAMP}|${SECONDS})[ \t|:–-]{1,8})?`);
/** A diariser's name for a voice needs no mark after it. */
const VOICE_NUMBER = /^\[?(SPEAKER_\d{1,3})\]?:?[ \t]+/i;
const STAMP_ENDS_LINE = new RegExp(String.raw`^(.{1,80}?)[ \t|·•:–-]{1,12}${STAMP}:?$`);
const STAMP_AND_COLON = new RegExp(
  String.raw`^(.{1,120}?)(?:: {0,3}[(\[]${CLOCK}[)\]]:?| {0,3}[(\[]${CLOCK}[)\]] ?:| {1,3}${CLOCK}:(?= ))`,
);
/** A colon and a time in brackets are proof enough, whatever few words the transcriber has for the voice. */
const STAMPED_VOICE = new RegExp(
  String.raw`^\p{L}[^\s:.!?]*(?: [^\s:.!?]+){0,6}(?:: {0,3}[(\[]${CLOCK}[)\]]| {0,3}[(\[]${CLOCK}[)\]] ?:)`,
  "u",
);
const COLON = /^([^:;]{1,200}?) ?([:;])(?!\/\/|(?<=\d:)\d)/;
// This opens with the character sought and looks behind it afterwards, which scans several times as fast.
const INNER_COLON = new RegExp(String.raw`:(?!(?<=\d:)\d)([ \t\u00a0]{0,3}[(\[]${CLOCK}[)\]])?`, "g");
const CLOSING_CLOCK = new RegExp(String.raw`[(\[]${CLOCK}[)\]]$`);
const SENTENCE_END = /(?<!\p{L})(\p{L}*)([.!?…]["”')]?|[\])]|--|—)\s+(?=[\p{L}])/gu;
const DASH = /^(.{1,60}?) (?:--?|[–—])(?: |$)/;
/** Most lines open with more words in lower case than any label holds, and need no closer look. */
const PROSE = /^(?:[\p{L}'’,]+ ){3,8}?(?!members?\b)\p{Ll}{4,}(?<! (?:della|tempore))[ ,.]/u;
const BARE_LETTER = /^([QA])(?:\t| {2})/;

/** A label up to its description: "JOHN SMITH" of "JOHN SMITH (R), FORMER GOVERNOR". */
export const namePart = (label: string, language: Language): string =>
  label.replace(language.labels.description, "").trim();

const isName = perLanguage((written, language): boolean => {
  const label = written.replace(/^\p{Ll}+(?= \p{Lu})/u, (word) =>
    language.names.particles.has(word) ? raised(word) : word,
  );
  const name = namePart(label, language);
  // A description may hold anything if it is in capitals, as in `MR. MOYERS, HOST OF "THE JOURNAL"`.
  const isWellFormed = isNameLike(label, language) || (!/\p{Ll}{2}/u.test(label) && isNameLike(name, language));
  return (
    isWellFormed &&
    !name
      .toLowerCase()
      .split(/\s+/)
      .some((word) => language.labels.notNames.has(word))
  );
});

export const isAlsoSurname = (word: string, language: Language): boolean =>
  language.labels.alsoSurnames.has(word.toLowerCase());

/** Mends what typists and machines do to a label, and drops what says how it was spoken. */
export const tidy = perLanguage((written, language): string =>
  written
    .replace(/^\[([^[\]]*)\]$|^\((\p{Lu}[\p{Lu} ]*)\)$/u, "$1$2")
    .replace(/^\[(\p{Lu}+)$/u, (unclosed, word: string) => (isBystander(word, language) ? word : unclosed))
    .replace(/ ?#(?=\d)/, " ")
    .replaceAll("_", " ")
    .replace(language.labels.commaForStop, "$1.")
    .replace(language.labels.strayStop, "$1")
    .replace(language.labels.manner, "")
    .replace(/\s+/g, " ")
    .trim(),
);

const raised = (label: string): string => label.replace(/(?<!\S)\p{Ll}/gu, (letter) => letter.toUpperCase());

/** A name that ends in a full stop and is followed by more: "Mr. BROWN of Ohio. I thank", "President. – The". */
function stopLabel(text: string, language: Language): [written: string, end: number] | undefined {
  const words = /([^\s(]+|\([^()]{1,60}\)\.?)[ \t]+(?:[–—-] )?/y;
  for (let count = 0, match; count < MAX_STOP_LABEL_WORDS && (match = words.exec(text)); count++) {
    const [, word] = match;
    const isFirst = count === 0;
    const bare = word.replace(/\.$/, "");
    if (
      !/^\p{Lu}[\p{L}\d'’-]*$/u.test(bare) &&
      (isFirst ||
        !(word[0] === "(" || language.labels.joinersBeforeStop.has(bare) || language.names.particles.has(bare)))
    )
      break;
    const ends =
      word !== bare &&
      ((isFirst && /^[QA]$/.test(bare)) ||
        !(isAbbreviation(bare, language) || (isCapitals(word, language) && language.labels.strayStop.test(word))));
    if (ends) return [text.slice(0, match.index + bare.length), words.lastIndex];
  }
  return undefined;
}

/** The possible label that opens a line. It looks at a fixed length of it, so time is linear. */
export function openingCue(line: string, language: Language): PossibleLabel | undefined {
  if (language.labels.official.length === 0 && !line.includes(":") && PROSE.test(line)) return undefined;
  const [lead, stamp] = LEAD.exec(line.slice(0, MAX_LABEL_LENGTH))!;
  const text = line.slice(lead.length, lead.length + MAX_LABEL_LENGTH);
  const cue = (written: string, style: LabelStyle, end: number): PossibleLabel => ({
    label: tidy(written, language),
    style,
    start: 0,
    end: lead.length + end,
  });
  const isAnyCase = (written: string): boolean =>
    isName(tidy(written, language), language) ||
    (written.split(" ").length <= 3 && isName(raised(tidy(written, language)), language));

  for (const { opening } of language.labels.official) {
    const match = opening.exec(text);
    if (match) return { ...cue(match.groups!.label, stamp ? "stamp" : "colon", match[0].length), isOfficial: true };
  }
  const stamped = /\d:\d\d/.test(text) && (STAMP_AND_COLON.exec(text) ?? STAMP_ENDS_LINE.exec(text));
  if (stamped && (isAnyCase(stamped[1]) || isAlsoSurname(stamped[1], language) || STAMPED_VOICE.test(stamped[0])))
    return cue(stamped[1], "stamp", stamped[0].length);
  const voice = VOICE_NUMBER.exec(text);
  if (voice) return cue(voice[1], stamp ? "stamp" : "colon", voice[0].length);
  const bare = BARE_LETTER.exec(text);
  if (bare) return cue(bare[1], bare[1] === "Q" ? "colon" : "stop", bare[0].length);

  const stop = stopLabel(text, language);
  const isProse = PROSE.test(text);
  const [whole, written, mark] = (!isProse && COLON.exec(text)) || [];
  // In "Mr. Smith. Senator Jones: no", the label is the first; in "GOV. J. SMITH, U.S. NEWS:" there is only one.
  if (whole && !(stop && stop[1] < whole.length && /\p{Ll}{2}/u.test(written))) {
    if (isName(tidy(written, language), language))
      return cue(written, mark === ";" ? "slip" : stamp ? "stamp" : "colon", whole.length);
    if (mark === ":" && isAnyCase(written)) return cue(written, stamp ? "stamp" : "lower", whole.length);
    if (mark === ":" && /^\p{Lu}\p{L}+$/u.test(written)) return cue(written, "word", whole.length);
  }
  if (stop && isName(tidy(stop[0], language).replace(language.labels.acting, ""), language)) {
    return cue(stop[0], /[–—-] $/.test(text.slice(0, stop[1])) ? "dash" : "stop", stop[1]);
  }
  if (isProse) return undefined;
  const dash = DASH.exec(text);
  if (dash && isName(tidy(dash[1], language), language)) return cue(dash[1], "dash", dash[0].length);
  const isAlone =
    text.length < MAX_LABEL_LENGTH &&
    /[\p{L}\d)\]]$/u.test(text) &&
    !/^[([]/.test(text) &&
    isName(tidy(text, language), language);
  return isAlone ? cue(text, stamp && !HEADING_MARK.test(lead) ? "stamp" : "alone", text.length) : undefined;
}

/** Where the last sentence of `head` begins. */
function lastSentence(head: string, language: Language): number {
  let start = 0;
  for (const { 0: all, 1: word, 2: mark, index } of head.matchAll(SENTENCE_END)) {
    if (mark !== "." || !isAbbreviation(word, language)) start = index + all.length;
  }
  return start;
}

/** Possible labels later in a line: after the end of a sentence, or any run of capitals that `isKnown`. */
export function innerCues(
  line: string,
  from: number,
  language: Language,
  isKnown?: (label: string) => boolean,
): PossibleLabel[] {
  if (!line.includes(":", from)) return [];
  const cues = new Map<number, PossibleLabel>();
  let previous = 0;
  for (const { 0: mark, 1: clock, index } of line.matchAll(INNER_COLON)) {
    const headStart = Math.max(previous, index - MAX_LABEL_LENGTH / 2);
    const start = headStart + lastSentence(line.slice(headStart, index), language);
    const end = index + mark.length;
    previous = end;
    if (start === headStart || start < from) continue;
    const written = line.slice(start, index).trim();
    const label = tidy(written.replace(CLOSING_CLOCK, ""), language);
    const style = clock || CLOSING_CLOCK.test(written) ? "stamp" : "colon";
    if (isName(label, language)) cues.set(end, { label, style, start, end });
  }
  if (!isKnown) return [...cues.values()];
  for (const { index } of line.matchAll(/:(?<=\p{Lu}{2}:)/gu)) {
    const found = cues.get(index + 1);
    if (found && isKnown(found.label)) continue;
    const earliest = Math.max(from, index - MAX_LABEL_LENGTH / 4);
    const starts = [...line.slice(earliest, index).matchAll(/(?<=[^\p{L}'’])\p{Lu}/gu)].map(
      (word) => earliest + word.index,
    );
    const start = starts.find(
      (at) => !/[:!?]|\p{Ll}{2}/u.test(line.slice(at, index)) && isKnown(tidy(line.slice(at, index), language)),
    );
    if (start !== undefined)
      cues.set(index + 1, { label: tidy(line.slice(start, index), language), style: "colon", start, end: index + 1 });
  }
  return [...cues.values()]
    .sort((a, b) => a.start - b.start)
    .filter((cue, at, all) => at === 0 || cue.start >= all[at - 1].end);
}
