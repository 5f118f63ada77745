import type { Setting } from "../language/mention-finder.js";
import type { Person } from "../language/person.js";

export interface RosterPerson extends Person {
  /** A nominee is anyone else on a ticket. A namesake is a relative, listed only to be told apart. */
  kind: "president" | "nominee" | "namesake";
}

/** A name or label, with what else tells who bears it. */
export interface Naming {
  label: string;
  date?: string;
  party?: string;
}

/** One label on one date, with what was said under it. */
export interface Appearance extends Naming {
  /** The characters spoken. */
  size: number;
  rows: readonly { document: string; title?: string; text: string }[];
}

/** All that hustings knows of one country's politics. Nothing outside a polity's folder holds its people or offices. */
export interface Polity {
  /** Set after a name on the roster to tell it from a namesake's: "US". */
  abbreviation: string;
  /** Who is on the roster, for messages. */
  rosterTitle: string;
  roster: readonly RosterPerson[];
  /** Surnames on the roster that, said alone, are more often a firm, a word or someone else. In lower case. */
  commonSurnames: ReadonlySet<string>;
  /** The parties that its speakers talk about, whether or not any of them belongs to one. */
  parties: readonly string[];

  /** Everyone on the roster whose whole name a label gives. */
  bearersOf(label: string, date?: string): RosterPerson[];
  /** Everyone whom a name, or a surname alone, could mean. */
  possibleBearers(label: string, date?: string): RosterPerson[];
  /** The one person whom a whole name means. */
  linkWholeName(naming: Naming): RosterPerson | undefined;
  /** The person behind each appearance that has one. A corpus is given whole, since it is evidence for a surname. */
  linkToRoster(appearances: readonly Appearance[]): Map<Appearance, RosterPerson>;
  /** Whether a date is near enough to someone's career for a speaker of their name to be them. */
  isInEra(person: RosterPerson, date?: string): boolean;

  /** Whether two people stood against each other at a date, or ever if there is none. */
  areRivals(a: RosterPerson, b: RosterPerson, date?: string): boolean;
  /** The ticket on which someone is running at a date. Running mates have the same object. */
  ticketOf(person: RosterPerson, date?: string): object | undefined;
  /** If these are the running mates of rival tickets, the day of their election. Without a date, any election will do. */
  runningMates(people: readonly RosterPerson[], date?: string): { date: string } | undefined;
  /** Whether a debate is a primary's, by its title, its opening words, or its date if a candidate is on the roster. */
  isPrimary(candidates: readonly RosterPerson[], heading: { title: string; opening: string }, date?: string): boolean;
  /** Whether a document's title shows it to be a formal address of this person's office. */
  isAddress(person: RosterPerson, title: string): boolean;
  /** The likeliest kind of any other speech, by its title and the calendar. */
  settingOf(person: RosterPerson, title: string, date: string): Setting | undefined;
  /** A speaker's opponents where none is on the stage. */
  absentOpponents(speaker: { party?: string; roster?: RosterPerson }, setting: Setting, date?: string): RosterPerson[];
  /** The term of office in which someone spoke, such as "2009-2013". */
  termOf(person: RosterPerson, date: string): string | undefined;
}

export interface Party {
  name: string;
  /** Its other names in speech, in lower case. With none, it goes by its name and that name's plural. */
  synonyms?: string[];
  /** What stands for it in brackets after a member's name: "(Lab)". */
  marks?: string[];
  /** If given, these, its synonyms and its marks are all merged into its name in a column of parties. */
  shortForms?: string[];
  colour?: "blue" | "red" | "green" | "gold";
}
