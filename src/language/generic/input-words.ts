// The words that readers need, from a language's profile. What a profile does not give matches nothing.
import type { LabelWords, LayoutWords, NameWords } from "../input-words.js";
import { nameKey } from "../words.js";
import type { Profile } from "./profile.js";

const NEVER = /(?!)/;
const NEVER_GLOBAL = /(?!)/g;
const NONE: ReadonlySet<string> = new Set();

export const listOf = (...lists: (string | undefined)[]): string[] => lists.join(" ").match(/\S+/g) ?? [];
const keysOf = (...lists: (string | undefined)[]): string[] => listOf(...lists).map(nameKey);

/** A pattern with a choice of words in the place of its "%". */
function anyOf(template: string, words: string[]): RegExp {
  return words.length > 0 ? new RegExp(template.replace("%", `(?:${words.join("|")})`), "iu") : NEVER;
}

const WHOLE_WORD = String.raw`(?<!\p{L})%(?!\p{L})`;

export function nameWords({ titles, record, abbreviations }: Profile): NameWords {
  const { he, she, neutral, offices, particles } = titles ?? {};
  return {
    honorifics: new Set(keysOf(he, she, neutral)),
    offices: new Set(keysOf(offices)),
    shortOffices: new Map(),
    pronouns: new Map([
      ...keysOf(he).map((key) => [key, "he"] as const),
      ...keysOf(she).map((key) => [key, "she"] as const),
    ]),
    abbreviations: new Set(listOf(abbreviations)),
    suffixes: NONE,
    postNominals: NONE,
    particles: new Set(listOf(particles)),
    crowd: record?.crowd ?? NEVER,
    // Diarisers write "Speaker 2" whatever the language.
    unnamed: anyOf("^%(?: ?\\d+)?$", [...keysOf(record?.moderators, record?.question), String.raw`speaker(?= ?\d)`]),
    chair: record?.chair ?? NEVER,
    memberFrom: NEVER,
    officeOf: "",
    ownNameHonorific: anyOf(String.raw`^%(?:\. ?| )`, listOf(he, she, neutral)),
    surnameOnly: NEVER,
  };
}

export function labelWords({ titles, record }: Profile): LabelWords {
  const moderators = listOf(record?.moderators);
  const offices = listOf(titles?.offices);
  return {
    official: (record?.labels ?? []).map((source) => ({
      opening: new RegExp(`^(?<label>${source})${record!.labelEnd}`, "u"),
      whole: new RegExp(`^${source}$`, "u"),
    })),
    joiners: new Set(listOf(record?.smallWords)),
    joinersBeforeStop: NONE,
    proseOpeners: new Set(listOf(record?.proseOpeners)),
    notProse: NEVER,
    clause: NEVER,
    salutation: NEVER,
    notNames: new Set(listOf(record?.fileNameWords)),
    description: /(?<=.)[([].*|,.*/,
    lowerCaseEnding: /[([].*/,
    mixedCaseWords: NEVER_GLOBAL,
    manner: NEVER_GLOBAL,
    commaForStop: NEVER,
    strayStop: NEVER,
    acting: "",
    article: NEVER,
    conjunction: anyOf(WHOLE_WORD, listOf(record?.and)),
    question: anyOf("^%$", keysOf(record?.question)),
    answer: anyOf("^%$", keysOf(record?.answer)),
    questionWord: keysOf(record?.question).find(({ length }) => length > 1) ?? "",
    moderator: anyOf(WHOLE_WORD, moderators),
    moderatorPrefix: anyOf(String.raw`^% (?=\D)`, moderators),
    moderatorRole: anyOf("^% .", moderators),
    officeHolder: NEVER,
    cries: NEVER.source,
    presiding: record?.presiding ?? NEVER,
    post: anyOf(WHOLE_WORD, offices),
    notSeat: NEVER,
    inTheChair: NEVER,
    calling: NEVER,
    officeLine: anyOf(String.raw`^%(?:$|,| \p{Ll})`, [...offices, ...moderators]),
    heckler: NEVER,
    alsoSurnames: NONE,
    legislature: record?.presiding ?? NEVER,
  };
}

export function layoutWords({ titles, record }: Profile): LayoutWords {
  const page = String.raw`${record?.page ?? "(?!)"} \d+(?: \p{L}+ \d+)?`;
  return {
    fields: new Map(
      Object.entries(record?.fields ?? {}).flatMap(([field, list]) =>
        listOf(list).map((word) => [word, field] as const),
      ),
    ),
    participants: NEVER,
    listSeparator: /;/,
    listItem: /[(;]/,
    officeField: NEVER,
    greeting: anyOf(String.raw`^%(?!\p{L})`, [...listOf(titles?.he, titles?.she), ".*[:,]$"]),
    smallWords: new Set(listOf(record?.smallWords)),
    pageFurniture: new RegExp(String.raw`^(?:${page}|- ?\d+ ?-|(?:[-_*=#~] ?){3,})$`, "iu"),
    editorsLine: /^© ?\d{4}/,
    editorsNote: NEVER,
    recording: NEVER_GLOBAL,
    // Transcription programs write "[crosstalk]" whatever the language.
    crosstalk: new RegExp(
      String.raw`[[(](?:\p{L}+ ){0,3}(?:crosstalk|${record?.crosstalk ?? "(?!)"})(?: \p{L}+)?\.?[)\]]`,
      "iu",
    ),
    recordingEnd: NEVER,
    wholeRecording: NEVER,
    recordLabel: NEVER,
    recordHead: NEVER,
    recordProcedure: NEVER,
    gathering: NEVER,
    fileNameWords: new Set(listOf(record?.fileNameWords)),
  };
}
