import type { LanguageCode } from "./codes.js";
import { isBefore, isWithin } from "../dates.js";

export type Pronoun = "he" | "she" | "they";

/** An office or honorific, such as "Senator". `from` and `to` are ISO dates of any precision; an absent one is open. */
export interface Title {
  title: string;
  from?: string;
  to?: string;
}

/** What someone is called, by others and in transcripts. */
export interface Person {
  name: string;
  surname: string;
  /** First names and their short forms: "Joe", "Joseph". */
  givenNames: string[];
  /** Other whole names: "William Jefferson Clinton", "FDR". */
  aliases: string[];
  party?: string;
  pronoun?: Pronoun;
  titles: Title[];
  /** Whose titles and particles their names are read by. English, if absent. */
  language?: LanguageCode;
}

/** The titles that may have been held on a date: all of them if there is none, and for a year any held during it. */
export function titlesOn(person: Person, date: string | undefined): string[] {
  const held = (title: Title): boolean => !date || isWithin(date, title);
  return [...new Set(person.titles.filter(held).map(({ title }) => title))];
}

/** The titles taken up by a date, whether still held or not: a former governor is still called "Governor". */
export function titlesBy(person: Person, date: string | undefined): string[] {
  const taken = ({ from }: Title): boolean => !(date && from && isBefore(date, from));
  return [...new Set(person.titles.filter(taken).map(({ title }) => title))];
}
