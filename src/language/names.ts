import type { Language } from "./language.js";
import { codeOf, ENGLISH, perLanguage } from "./languages.js";
import type { Person, Pronoun } from "./person.js";
import { fold, nameKey } from "./words.js";

/** A name or label taken apart, in lower case and without accents or punctuation. */
export interface Name {
  /** The whole label. Labels with one key differ only in spelling. */
  key: string;
  /** The office before the name, such as "vicepresident". Empty if there is none, or only "Mr." and the like. */
  office: string;
  /** Given names and surname, in that order. */
  parts: string[];
  suffix?: string;
  /** What tells namesakes apart in Congress: the state in "Mr. Brown of Ohio". */
  place?: string;
  /** Whether the label opens with an office or honorific. */
  titled: boolean;
  /** What "Mr.", "Mrs." and the like imply. */
  pronoun?: Pronoun;
}

/** Whether a label is a crowd's. */
export const isCrowd = perLanguage((label, language) => language.names.crowd.test(fold(label).join(" ")));

/** Whether a label gives a part in the event rather than a contender: "Moderator", "Q", "Speaker 2", "Audience". */
export const isBystander = perLanguage(
  (label, language) => isCrowd(label, language) || language.names.unnamed.test(fold(label).join(" ")),
);

/** Whether a label is that of whoever presides over a chamber, with no name. */
export const isChair = (label: string, language = ENGLISH): boolean => language.names.chair.test(fold(label).join(" "));

export const isTitleWord = (word: string, language = ENGLISH): boolean =>
  language.names.honorifics.has(word) || language.names.offices.has(word);

/** Whether a full stop after this word leaves the sentence open, as after "Sen", "J" and "Jr". */
export function isAbbreviation(word: string, language: Language): boolean {
  const lower = word.toLowerCase();
  return /^\p{L}$/u.test(lower) || language.names.abbreviations.has(lower);
}

/** Drops what describes rather than names, as in "JEB BUSH (R), CANDIDATE", and turns "Obama, Barack" round. */
function namingWords(label: string, language: Language): string[] {
  const [head, ...tails] = label
    .replace(/[([][^()[\]]*[)\]]/g, " ")
    .split(",")
    .map(fold);
  const [tail = []] = tails;
  if (language.names.suffixes.has(tail[0])) return [...head, tail[0]];
  const describes = isBystander(tail.join(" "), language) || tail.some((word) => isTitleWord(word, language));
  return head.length === 1 && !describes ? [...tail, ...head] : head;
}

export const parseName = perLanguage((label, language): Name => {
  const [, member, place] = language.names.memberFrom.exec(label) ?? [];
  const words = namingWords(member ?? label, language)
    .filter((word, index) => index === 0 || !language.names.postNominals.has(word))
    // An abbreviated title stands before a name, so the last word of "Hun Sen" is none.
    .flatMap((word, at, all) =>
      at === all.length - 1 && language.names.abbreviations.has(word)
        ? word
        : (language.names.shortOffices.get(word) ?? word).split(" "),
    );
  const titled = isTitleWord(words[0], language);
  const titles = words.splice(0, words.findLastIndex((word) => isTitleWord(word, language)) + 1);
  if (words[0] === language.names.officeOf && words.length > 2) words.splice(0, 2);
  const suffix = words.length > 1 && language.names.suffixes.has(words.at(-1)!) ? words.pop() : undefined;
  return {
    key: nameKey(label),
    office: titles.filter((word) => language.names.offices.has(word)).join(""),
    parts: words.join(" ").replace(/\bmc /, "mc").match(/\S+/g) ?? [],
    suffix,
    place: place && nameKey(place),
    titled,
    pronoun: (["she", "he"] as const).find((pronoun) =>
      titles.some((word) => language.names.pronouns.get(word) === pronoun),
    ),
  };
});

/** "Mr. Martin Van Buren" has the given name "Martin" and the surname "Van Buren", as written. */
function splitName(name: string, language: Language): { given?: string; surname: string } {
  const written = new Map(name.split(/[\s,.()[\]]+/).map((word) => [nameKey(word), word]));
  const { parts } = parseName(name, language);
  // A hyphenated word is one written word and two parts.
  const words = parts.flatMap((part, at) => written.get(part + parts[at + 1]) ?? written.get(part) ?? []);
  let start = words.length - 1;
  while (start > 0 && language.names.particles.has(nameKey(words[start - 1]))) start--;
  return { given: start > 0 ? words[0] : undefined, surname: words.slice(start).join(" ") || name };
}

/** The names of someone known by `name` and `aliases`. */
export function namesOf(name: string, aliases: string[] = [], language = ENGLISH): Omit<Person, "titles"> {
  const { surname } = splitName(name, language);
  const forms = [name, ...aliases]
    .map((form) => splitName(form, language))
    .filter((form) => nameKey(form.surname) === nameKey(surname));
  return {
    name,
    surname,
    givenNames: [...new Set(forms.flatMap((form) => form.given ?? []))],
    aliases,
    language: codeOf(language),
  };
}
