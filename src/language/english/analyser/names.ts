import { wordSet } from "../../words.js";
import {
  CAPITALISED_PEOPLES,
  HOUSE_STYLE,
  isListedName,
  NAME_PHRASES,
  peopleOf,
  PERSONAL_NAMES,
} from "../proper-names.js";
import { TITLES } from "../titles.js";
import { canBe } from "./dictionary.js";
import { perForm, type Form } from "./form.js";
import { tokenise } from "./tokenise.js";
import { isKnownWord } from "./wink-data.js";

/** Names to mask however they are typed, in lower case. */
export interface KnownNames {
  /** Each name of several words, under its first. */
  phrases: Map<string, string[][]>;
  /** Each word of a person's name. */
  parts: Set<string>;
  surnames: Set<string>;
}

const isPartOfName = ({ shape, lower }: Form): boolean =>
  shape !== "mark" && shape !== "number" && lower !== "the" && !TITLES.has(lower);

export function knownNames(people: string[]): KnownNames {
  const names: KnownNames = { phrases: new Map(), parts: new Set(), surnames: new Set() };
  const addPhrase = (phrase: string[]): void => {
    if (phrase.length > 1) names.phrases.set(phrase[0], [...(names.phrases.get(phrase[0]) ?? []), phrase]);
  };
  for (const phrase of NAME_PHRASES) addPhrase(phrase.split(/\s+/));
  for (const person of people) {
    const parts = tokenise(person.normalize().replaceAll("’", "'").replace(/\s+/g, " "))
      .flatMap((chunk) => chunk.forms)
      .filter(isPartOfName)
      .map((form) => form.lower);
    const inFull = parts.filter((part) => part.length > 1 && !part.endsWith("."));
    for (const part of inFull) names.parts.add(part);
    if (inFull.length > 0) names.surnames.add(inFull[inFull.length - 1]);
    addPhrase(parts);
    if (inFull.length < parts.length) addPhrase(inFull);
    if (inFull.length > 2) addPhrase([inFull[0], inFull[inFull.length - 1]]);
  }
  return names;
}

const OPEN_TAGS = wordSet("NOUN PROPN ADJ VERB X");
const OPENING_MARKS = wordSet(`" ' ( : — ...`);
const LINKS = wordSet("& -");
const INITIAL_OR_PARTICLE = /^(?:\p{L}\.|al|bin|de|van|von)$/u;
const SINGULAR_VERBS = wordSet("is was has does says said wants thinks 's");
const PERSONAL_TITLE = /^(?:mr|mrs|ms|dr|minister)\.?$/;
const MAX_ACRONYM_LENGTH = 5;

const isCapitalised = (form?: Form): boolean => form?.shape === "title";
const isContentWord = ({ tag, entry }: Form): boolean => OPEN_TAGS.has(tag) || (tag === "ADV" && canBe(entry, "NOUN"));

/** Whether a word is a name wherever it stands, is never one alone, or is one only in some places. */
function standingOf({ shape, lower, known, tag }: Form, names: KnownNames): "always" | "never" | "depends" {
  if (shape === "handle") return "always";
  if (shape === "mark" || shape === "number" || TITLES.has(lower) || lower.length === 1) return "never";
  if (HOUSE_STYLE.has(lower) && !names.parts.has(lower)) return "never";
  if (isListedName(lower) || lower === "u.s.") return "always";
  return (known ? tag === "PROPN" : names.parts.has(lower)) ? "always" : "depends";
}

function isNameWithoutCase(forms: Form[], at: number, names: KnownNames): boolean {
  const before = forms[at - 1]?.lower;
  const form = forms[at];
  const after = forms[at + 1]?.lower;
  // A word broken off before a dash is unknown, but no name.
  if (!form.known) return after !== "—" || form.shape === "upper";
  if (form.lower === "us") return before === "the";
  if (!names.parts.has(form.lower)) return false;
  if (!isContentWord(form)) return PERSONAL_TITLE.test(before);
  return TITLES.has(before) || (names.surnames.has(form.lower) && before !== "a");
}

/** One word in capitals is an acronym or a shout. The dictionary has acronyms as short nouns with no plural. */
function isAcronym(forms: Form[], at: number): boolean {
  const before = forms[at - 1];
  const { lower, tag, entry } = forms[at];
  const after = forms[at + 1];
  const neighbours = [before, after].filter((form) => form && /\p{L}{2}/u.test(form.text));
  if (neighbours.length === 0 || neighbours.some((form) => form.text === form.text.toUpperCase())) return false;
  if (lower === "us") return before?.tag !== "VERB" || after?.tag === "NOUN";
  if (lower === "who") return before?.lower === "the";
  const inflects = lower.endsWith("s") ? isKnownWord(lower.slice(0, -1)) : isKnownWord(`${lower.replace(/y$/, "ie")}s`);
  return tag === "NOUN" && entry.id > 0 && lower.length <= MAX_ACRONYM_LENGTH && !inflects;
}

/** At the start of a sentence or a quotation, a capital proves nothing. */
function isOpeningName(form: Form, after: Form | undefined, names: KnownNames): boolean {
  if (!form.known || CAPITALISED_PEOPLES.has(form.lower) || PERSONAL_NAMES.has(form.lower)) return true;
  // "Waters says": a plural would not take this verb.
  if (form.entry.id === 0 && form.lower.endsWith("s") && SINGULAR_VERBS.has(after?.lower ?? "")) return true;
  // "May said", but not "May I".
  if (names.parts.has(form.lower)) return isContentWord(form) || ["VERB", "AUX", "PART"].includes(after?.tag ?? "");
  if (!after || !isCapitalised(after) || !isContentWord(after) || TITLES.has(after.lower)) return false;
  if (form.tag === "ADJ") return after.known && !peopleOf(after.lower) && !names.parts.has(after.lower);
  return form.tag === "NOUN" && (!canBe(form.entry, "VERB") || !after.known);
}

function isNameHere(forms: Form[], at: number, names: KnownNames): boolean {
  const form = forms[at];
  if (form.shape === "lower") return isNameWithoutCase(forms, at, names);
  if (form.shape === "upper") return isNameWithoutCase(forms, at, names) || isAcronym(forms, at);
  const opens = at === 0 || (forms[at - 1].shape === "mark" && (at === 1 || OPENING_MARKS.has(forms[at - 1].text)));
  if (opens) return isOpeningName(form, forms[at + 1], names);
  return isContentWord(form) || form.lower === "may" || names.parts.has(form.lower);
}

const isHouseStyle = (form: Form): boolean => isCapitalised(form) && HOUSE_STYLE.has(form.lower);

/** Takes in the words that belong to a name only beside the rest of it. */
function extendNames(forms: Form[], named: boolean[]): void {
  for (let at = forms.length - 2; at >= 0; at--) {
    if (named[at] || !named[at + 1]) continue;
    named[at] = INITIAL_OR_PARTICLE.test(forms[at].lower) || (isHouseStyle(forms[at]) && isCapitalised(forms[at + 1]));
  }
  for (let at = 1; at < forms.length; at++) {
    if (named[at] || !named[at - 1]) continue;
    const before = forms[at - 1];
    const form = forms[at];
    // "Bank of England" is one name, and "Smith of Ohio" is two.
    if (form.lower === "of") named[at] = named[at + 1] === true && before.known && before.tag !== "PROPN";
    else if (LINKS.has(form.lower))
      named[at] = named[at + 1] || (form.text === "-" && forms[at + 1]?.shape === "number");
    else if (isHouseStyle(form)) named[at] = before.known && !/^(?:govern|admin)/.test(form.lower);
    else named[at] = /^[IVX]+$/.test(form.text) && (form.text !== "I" || before.lower === "war");
  }
}

/** Says which tokens of a sentence are names. `cased` says whether the sentence's turn uses capitals at all. */
export function nameFinder(people: string[]): (forms: Form[], cased: boolean) => boolean[] {
  const names = knownNames(people);
  const factsOf = perForm((form) => ({ standing: standingOf(form, names), phrases: names.phrases.get(form.lower) }));
  return (forms, cased) => {
    const named = new Array<boolean>(forms.length).fill(false);
    for (let at = 0; at < forms.length; at++) {
      const { standing, phrases } = factsOf(forms[at]);
      if (standing === "always") named[at] = true;
      else if (standing === "depends" && !(cased && forms[at].shape === "lower"))
        named[at] ||= isNameHere(forms, at, names);
      if (!phrases) continue;
      for (const phrase of phrases) {
        if (phrase.every((word, offset) => forms[at + offset]?.lower === word))
          named.fill(true, at, at + phrase.length);
      }
    }
    if (named.includes(true)) extendNames(forms, named);
    return named;
  };
}
