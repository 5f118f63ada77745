import { groupBy } from "../../../stats/arrays.js";
import type { Mentionable, MentionContext, Target, TargetReference } from "../../mention-finder.js";
import { titlesBy, titlesOn, type Person, type Title } from "../../person.js";
import type { Gender } from "../titles.js";
import { wordsOf } from "./phrase.js";
import { CANDIDATES_TITLES, formsOfGivenName, HONORIFICS } from "./vocabulary.js";

/** Whatever can be a target. */
export interface Nameable {
  target: Target;
  gender?: Gender;
  side?: TargetReference["side"];
}

/** People whom the words pick out without telling who they are: "the other side", "the Home Secretary". */
export const unnamed = (name: string, side?: Nameable["side"]): Nameable => ({
  target: { kind: "unnamed", name },
  side,
});

export interface Party extends Nameable {
  /** Its names, each as words. */
  forms: string[][];
}

/** Someone who may be named, as of the cast's date. All words are in lower case. */
export interface Entity extends Nameable {
  party?: Party;
  seat?: string[];
  surname: string;
  givenNames: Set<string>;
  /** Those in the usual name, run together: "h.w.". */
  initials: string;
  /** Every word of every name, middle names and initials included. */
  nameWords: Set<string>;
  /** Titles held on the date. */
  offices: Set<string>;
  /** Titles held then or earlier. */
  titles: Set<string>;
  /** Whether their last office ended too long ago for "Senator Johnson" to be them. */
  isOfThePast: boolean;
}

export const isEntity = (referent: Referent | undefined): referent is Entity =>
  referent !== undefined && "surname" in referent;

const YEARS_REMEMBERED = 16;
/** How many more times one gender than the other must be used of someone for it to be taken as theirs. */
const GENDER_LEAD = 2;

/** A run of words that names someone. A surname or a given name alone may be shared with people we do not know. */
export interface NameForm {
  words: string[];
  kind: "alias" | "surname" | "given";
  entities: Entity[];
}

const phraseOf = (name: string): string => wordsOf(name).join(" ");
const phrasesOf = (names: string[]): Set<string> => new Set(names.map(phraseOf));

function entityOf(person: Mentionable, party?: Party): Entity {
  const stated = person.pronoun === "they" ? undefined : person.pronoun;
  // The roster already has the names that its people go by.
  const listed = person.givenNames.map(phraseOf);
  const givenNames = person.roster ? listed : listed.flatMap(formsOfGivenName);
  const nameWords = [person.name, ...person.aliases, ...givenNames].flatMap(wordsOf);
  return {
    target: { kind: "person", name: person.name },
    party,
    seat: person.seat ? wordsOf(person.seat) : undefined,
    isOfThePast: false,
    gender: stated ?? person.titles.map(({ title }) => HONORIFICS.get(title.toLowerCase())).find(Boolean),
    surname: phraseOf(person.surname),
    givenNames: new Set(givenNames),
    initials: wordsOf(person.name)
      .filter((word) => /^\p{L}\./u.test(word))
      .join(""),
    nameWords: new Set(nameWords.flatMap((word) => [word, `${word[0]}.`])),
    offices: new Set(),
    titles: new Set(),
  };
}

function namesFor(person: Person, { surname, givenNames }: Entity): { name: string; kind: NameForm["kind"] }[] {
  // A name that ends in the surname is found from the surname.
  const standsAlone = (name: string): boolean => !` ${phraseOf(name)}`.endsWith(` ${surname}`);
  return [
    { name: person.surname, kind: "surname" },
    ...[...givenNames].map((name) => ({ name, kind: "given" as const })),
    ...[person.name, ...person.aliases].filter(standsAlone).map((name) => ({ name, kind: "alias" as const })),
  ];
}

const keyOf = (speaker: Mentionable): string => speaker.roster?.name ?? speaker.name;
const longestFirst = (a: string[], b: string[]): number => b.length - a.length;

/** The people whom a corpus may name, looked up by their names and titles. */
export class Cast {
  readonly commonSurnames: ReadonlySet<string>;
  readonly parties: ReadonlyMap<string | undefined, Party>;
  /** The people of the corpus, without the rest of the roster. */
  readonly speakers: readonly Entity[];
  /** Whoever is president on the date, if only one of the cast may be. */
  president?: Entity;
  /** For those whose gender is not given: the uses of "he" less those of "she". */
  private readonly genderUses = new Map<Entity, number>();
  private readonly members = new Map<string, { person: Person; entity: Entity }>();
  /** Each name and each title under its first word, longest first. */
  private readonly nameForms: Map<string, NameForm[]>;
  private readonly titles: Map<string, string[][]>;
  private date: string | undefined | null = null;

  constructor({ people: speakers, roster, commonSurnames, parties }: MentionContext) {
    this.commonSurnames = commonSurnames;
    this.parties = new Map(
      parties.map(({ name, forms }) => [name, { target: { kind: "party", name }, forms: forms.map(wordsOf) }]),
    );
    const people = new Map<string, Mentionable>(roster.map((person) => [person.name, { ...person, roster: person }]));
    for (const speaker of speakers) people.set(keyOf(speaker), speaker);
    for (const [key, person] of people) {
      const entity = entityOf(person, this.parties.get(person.party));
      this.members.set(key, { person, entity });
      if (!entity.gender && !person.pronoun) this.genderUses.set(entity, 0);
    }
    this.speakers = speakers.map((speaker) => this.of(speaker));

    const entries = [...this.members.values()].flatMap(({ person, entity }) =>
      namesFor(person, entity).map(({ name, kind }) => ({ words: wordsOf(name), kind, entity })),
    );
    const nameForms = [...groupBy(entries, ({ words, kind }) => `${kind} ${words.join(" ")}`).values()]
      .map((same) => ({ words: same[0].words, kind: same[0].kind, entities: same.map(({ entity }) => entity) }))
      .sort((a, b) => longestFirst(a.words, b.words));
    this.nameForms = groupBy(nameForms, ({ words }) => words[0]);
    const titles = phrasesOf([...people.values()].flatMap((person) => person.titles.map(({ title }) => title)));
    // A record's offices, such as "The Minister for Housing", have their own rule.
    const offices = [...new Set([...titles, ...CANDIDATES_TITLES])]
      .filter((title) => !HONORIFICS.has(title) && !title.startsWith("the "))
      .map((title) => title.split(" "));
    this.titles = groupBy(offices.sort(longestFirst), ([first]) => first);
  }

  /** Gives every entity the titles of a date. */
  moveTo(date: string | undefined): void {
    if (date === this.date) return;
    this.date = date;
    for (const { person, entity } of this.members.values()) {
      entity.offices = phrasesOf(titlesOn(person, date));
      entity.titles = phrasesOf(titlesBy(person, date));
      const isOver = ({ to }: Title): boolean => parseInt(date ?? "") - parseInt(to ?? "") > YEARS_REMEMBERED;
      entity.isOfThePast = person.titles.length > 0 && person.titles.every(isOver);
    }
    const presidents = this.entities().filter(({ offices }) => offices.has("president"));
    this.president = presidents.length === 1 ? presidents[0] : undefined;
  }

  private entities(): Entity[] {
    return Array.from(this.members.values(), ({ entity }) => entity);
  }

  /** Takes in a gendered word said of someone. No gender is guessed from a name. */
  observe(entity: Entity, gender: Gender, weight = 1): void {
    if (!this.genderUses.has(entity)) return;
    const lead = this.genderUses.get(entity)! + (gender === "he" ? weight : -weight);
    this.genderUses.set(entity, lead);
    entity.gender = Math.abs(lead) < GENDER_LEAD ? undefined : lead > 0 ? "he" : "she";
  }

  /** Whether anyone holds a title on the date. */
  isHeld(title: string): boolean {
    return this.entities().some(({ offices }) => offices.has(title));
  }

  of(speaker: Mentionable): Entity {
    return this.members.get(keyOf(speaker))!.entity;
  }

  nameFormsFrom(word: string): readonly NameForm[] | undefined {
    return this.nameForms.get(word);
  }

  titlesFrom(word: string): readonly string[][] | undefined {
    return this.titles.get(word);
  }
}

/** Someone a pronoun may mean: one of the cast, or a stranger of whom at most the gender is known. */
export type Referent = Entity | Nameable | { gender?: Gender };
