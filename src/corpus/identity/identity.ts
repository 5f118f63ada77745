import { basename } from "node:path";
import { describeSource } from "../../errors.js";
import type { Language } from "../../language/language.js";
import { namesOf, parseName } from "../../language/names.js";
import type { RosterPerson } from "../../polity/polity.js";
import type { ListedSpeaker, RawTurn, Speaker } from "../corpus.js";

/** One person, with every row that is theirs. */
export interface Identity {
  speaker: Speaker;
  entry?: ListedSpeaker;
  rows: RawTurn[];
}

export function describeSpeaker(
  name: string,
  entry?: ListedSpeaker,
  roster?: RosterPerson,
  language?: Language,
): Speaker {
  const given = namesOf(name, entry?.aliases, language);
  const known = roster ? [roster.name, ...roster.aliases] : [];
  return {
    name,
    surname: roster?.surname ?? given.surname,
    givenNames: [...new Set([...(roster?.givenNames ?? []), ...(roster && !entry ? [] : given.givenNames)])],
    aliases: [...new Set([...given.aliases, ...known])].filter((alias) => alias !== name),
    party: entry?.party ?? roster?.party,
    pronoun: entry?.pronoun ?? roster?.pronoun ?? parseName(name, language).pronoun,
    titles: [...(entry?.titles ?? []), ...(roster?.titles ?? [])],
    roster,
    language: given.language,
  };
}

/** A note about one row, with its file's name and not its path, since reports are passed on. */
export const noteAt = ({ source }: Pick<RawTurn, "source">, message: string): string =>
  `${describeSource({ ...source, file: basename(source.file) })}: ${message}`;
