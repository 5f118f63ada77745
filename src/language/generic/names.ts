// With no tagger, a name is known by its capital, by the titles before it, and by how the rest of the text uses the word.
import { twoLetterCodes } from "../codes.js";
import { words } from "../words.js";
import { listOf } from "./input-words.js";
import type { Profile } from "./profile.js";

/** One spelling, with what the text shows of it. */
export interface Form {
  text: string;
  lower: string;
  shape: "lower" | "capital" | "acronym" | "number" | "mark";
  isStop: boolean;
  uses: number;
  /** The uses that open no sentence, and of those the ones after a determiner and after a title. */
  inner: number;
  afterDeterminer: number;
  afterTitle: number;
}

/** A `title` is one that stands before a person's name. */
export type NameKind = "person" | "title" | "other";

/** A word is an ordinary one if this share of its uses have no capital, or follow a determiner. */
const COMMON_SHARE = 0.1;

/** Every country and continent that has a name of one word in a language. */
function regionNames(code: string): string[] {
  const names = new Intl.DisplayNames(code, { type: "region", fallback: "none" });
  const codes = [...twoLetterCodes().map((code) => code.toUpperCase()), "002", "019", "142", "150"];
  return codes.flatMap((region) => names.of(region)?.toLowerCase() ?? []);
}

const isRaised = ({ shape }: Form): boolean => shape === "capital" || shape === "acronym";

export class NameFinder {
  private readonly titles: Set<string>;
  private readonly particles: Set<string>;
  private readonly determiners: Set<string>;
  private readonly places: Set<string>;
  /** As spelt, since "die Grünen" are a party and "die grünen Wiesen" are not. */
  private readonly parties: Set<string>;
  private readonly listed = new Set<string>();
  /** Each two words in a row of a listed name. */
  private readonly pairs = new Set<string>();

  constructor(
    code: string,
    { titles, determiners, places, parties = [] }: Profile,
    people: readonly string[],
    private readonly forms: ReadonlyMap<string, Form>,
  ) {
    this.titles = new Set(listOf(titles?.he, titles?.she, titles?.neutral, titles?.offices, titles?.spoken));
    // An office may end a compound: "Arbeitsminister".
    const compound = new RegExp(`(?:${listOf(titles?.offices).join("|") || "(?!)"})$`);
    for (const { lower } of forms.values()) if (compound.test(lower)) this.titles.add(lower);
    this.particles = new Set(listOf(titles?.particles));
    this.determiners = new Set(listOf(determiners));
    this.places = new Set([...regionNames(code), ...listOf(places)]);
    this.parties = new Set(parties.flatMap((names) => names.split(/, |\//)));
    for (const person of people) {
      const parts = words(person.toLowerCase().replace(/\(.*/, "")).filter((word) => !this.titles.has(word));
      for (const part of parts) if (part.length > 1 && !this.particles.has(part)) this.listed.add(part);
      parts.slice(1).forEach((part, at) => this.pairs.add(`${parts[at]} ${part}`));
      // "Habecks Plan", where no article marks the genitive.
      if (determiners && parts.length > 0) this.listed.add(`${parts.at(-1)}s`);
    }
  }

  /** The title before a word, past any full stop and particles: "Dr. von Notz". */
  private titleBefore(sentence: readonly Form[], at: number): Form | undefined {
    let before = at - 1;
    while (before > 0 && (sentence[before].text === "." || this.particles.has(sentence[before].lower))) before--;
    const title = sentence[before];
    // "El presidente de Francia" names no person.
    const isJoined = before < at - 1 && sentence[at - 1].text !== "." && !this.listed.has(sentence[at].lower);
    return title && this.titles.has(title.lower) && !isJoined ? title : undefined;
  }

  /** Counts how a sentence uses its capitalised words. Every sentence is surveyed before any name is found. */
  survey(sentence: readonly Form[]): void {
    for (let at = 1; at < sentence.length; at++) {
      const form = sentence[at];
      if (!isRaised(form) || opensClause(sentence, at)) continue;
      form.inner++;
      const before = sentence[at - 1];
      const lead = before.shape === "lower" && !before.isStop ? (sentence[at - 2] ?? before) : before;
      if (this.titleBefore(sentence, at)) form.afterTitle++;
      else if (this.determiners.has(lead.lower)) form.afterDeterminer++;
    }
  }

  private isAlsoLower({ lower, uses }: Form): boolean {
    return (this.forms.get(lower)?.uses ?? 0) > COMMON_SHARE * uses;
  }

  private isCommon(form: Form): boolean {
    return form.isStop || this.isAlsoLower(form) || form.afterDeterminer > COMMON_SHARE * form.uses;
  }

  /** What a word is wherever it stands. */
  private kindOf(form: Form): NameKind | undefined {
    if (this.places.has(form.lower) && !this.isAlsoLower(form)) return "other";
    const isCommon = this.isCommon(form);
    const isCalled = form.afterTitle >= Math.max(2, COMMON_SHARE * form.uses);
    if (!isCommon && (this.listed.has(form.lower) || isCalled)) return "person";
    if (form.shape === "acronym") return this.isAlsoLower(form) || form.isStop ? undefined : "other";
    return !isCommon && form.inner > 0 && this.determiners.size === 0 ? "other" : undefined;
  }

  /** For each word of a sentence, the kind of name that it is part of. */
  find(sentence: readonly Form[]): (NameKind | undefined)[] {
    const kinds = new Array<NameKind | undefined>(sentence.length);
    const isShouted = !sentence.some(({ shape }) => shape === "lower");
    const isOpen = (form?: Form): form is Form => form !== undefined && isRaised(form) && !this.titles.has(form.lower);
    sentence.forEach((form, at) => {
      const before = sentence[at - 1];
      const next = sentence[at + 1];
      const isListed = this.listed.has(form.lower);
      if (isListed && before && this.pairs.has(`${before.lower} ${form.lower}`)) kinds.fill("person", at - 1, at + 1);
      else if (!isOpen(form)) return;
      else if (at > 0 && this.titleBefore(sentence, at) && (isListed || !this.isCommon(form))) kinds[at] = "person";
      else if (isShouted && form.shape === "acronym") kinds[at] = isListed ? this.kindOf(form) : undefined;
      else if (at > 0 && this.parties.has(form.text.split("-")[0])) kinds[at] = "other";
      else kinds[at] = this.kindOf(form);
      if (kinds[at] === "person" && isOpen(before) && !kinds[at - 1] && this.isGivenName(before))
        kinds[at - 1] = "person";
      // Where nouns have no capital, two capitals in a row are a name: "Unión Europea".
      const isRun = (isOpen(before) && kinds[at - 1]) || (isOpen(next) && !opensClause(sentence, at));
      if (isRun && !isShouted && this.determiners.size === 0) kinds[at] ??= kinds[at - 1] ?? "other";
    });
    // From the end, for "Kollege Dr. Ott".
    for (let at = sentence.length - 2; at >= 0; at--) {
      const next = kinds[sentence[at + 1].text === "." ? at + 2 : at + 1];
      if ((next === "person" || next === "title") && this.titles.has(sentence[at].lower)) kinds[at] ??= "title";
    }
    return kinds;
  }

  /** Whether a word before a surname is seldom anything else. */
  private isGivenName(form: Form): boolean {
    return (
      form.afterDeterminer === 0 && !this.isCommon(form) && (this.determiners.size === 0 || this.listed.has(form.lower))
    );
  }
}

/** Any word may have a capital at the start of a sentence or quotation, or after a colon. */
function opensClause(sentence: readonly Form[], at: number): boolean {
  return at === 0 || /^[:"¿¡—(?!]$/.test(sentence[at - 1].text);
}
