import { formsOf, TITLES, type Gender } from "../../titles.js";
import type { Cast, Entity, NameForm } from "../cast.js";
import type { Phrase } from "../phrase.js";
import { ABBREVIATED_TITLES, HONORIFICS, isImpersonal, NAMED_THINGS } from "../vocabulary.js";

/** A name in a sentence, with any titles before it. */
export interface NameSpan {
  start: number;
  end: number;
  /** Who it could be. Empty for a stranger. */
  entities: Entity[];
  /** How much of a name was said: "Senator Dole" or "Bob Dole", "Dole", or "Bob". */
  form: "full" | "surname" | "given";
  /** Whether it is surely a person's name. A stranger's may as well be a town's. */
  personal: boolean;
  gender?: Gender;
  /** The office said before it, if any. */
  title?: string;
  /** Whether another name follows the surname, which may then be a stranger's first name. */
  runsOn?: boolean;
}

const ROLES = formsOf(({ text }) => text === "role");
export const isTitle = (word: string): boolean =>
  (TITLES.has(word) && !ROLES.has(word)) || ABBREVIATED_TITLES.has(word);
const isInitial = (word: string): boolean => /^(?:\p{L}\.)+$/u.test(word) && word !== "u.s.";

/** Keeps the entities that pass, unless none does: a wrong title is a slip, not another person. */
function prefer(entities: Entity[], passes: (entity: Entity) => boolean): Entity[] {
  const passing = entities.filter(passes);
  return passing.length > 0 ? passing : entities;
}

/** Where the titles before a name start, and what they say. */
function titlesBefore(phrase: Phrase, at: number, cast: Cast): { start: number; title: string; gender?: Gender } {
  let start = at;
  const isKnown = (word: string): boolean =>
    isTitle(word) || (cast.titlesFrom(word)?.some((title) => title.length === 1) ?? false);
  while (start > 0 && isKnown(phrase.words[start - 1])) start--;
  const said = phrase.words.slice(start, at).map((word) => ABBREVIATED_TITLES.get(word) ?? word);
  return {
    start,
    title: said
      .filter((word) => !HONORIFICS.has(word))
      .join(" ")
      .replace("-", " "),
    gender: said.map((word) => HONORIFICS.get(word)).find(Boolean),
  };
}

function bySurname(phrase: Phrase, first: number, at: number, nameForm: NameForm, cast: Cast): Omit<NameSpan, "end"> {
  const { words } = phrase;
  // What stands between the titles and the surname: given names and initials, but also "Sleepy" or "Obama-".
  const forenames = words.slice(first, at).filter((_, offset) => phrase.tag(first + offset) === "PROPN");
  const own = nameForm.entities.filter(
    ({ givenNames, nameWords }) => forenames.some((word) => givenNames.has(word)) || nameWords.has(forenames.at(-1)!),
  );
  const { start, title, gender } = titlesBefore(phrase, first, cast);
  const isOthers = (word: string): boolean =>
    !isImpersonal(word) && !cast.nameFormsFrom(word)?.some(({ kind }) => kind === "surname");
  if (own.length === 0 && words[at - 1] === forenames.at(-1) && forenames.length > 0 && isOthers(words[at - 1])) {
    return { start, entities: [], form: "full", personal: true, gender };
  }

  let entities = (own.length > 0 ? own : nameForm.entities).filter(
    (each) => !gender || (each.gender ?? gender) === gender,
  );
  const matching = ({ nameWords }: Entity): number =>
    forenames.flatMap((word) => (isInitial(word) ? word.match(/.\./g)! : word)).filter((word) => nameWords.has(word))
      .length;
  const best = Math.max(0, ...entities.map(matching));
  entities = entities.filter((entity) => matching(entity) === best);
  // A son who shares the whole name is meant only with his suffix.
  const hasSuffix = /^(?:, )?(?:jr\.?|junior) /.test(phrase.from(at + nameForm.words.length));
  if (own.length > 0) entities = prefer(entities, ({ target }) => target.name.endsWith(" Jr.") === hasSuffix);
  const initials = forenames.filter(isInitial).join("");
  if (initials) entities = prefer(entities, (entity) => entity.initials === initials);
  if (title) entities = prefer(entities, ({ titles }) => titles.has(title));
  // A title short of the presidency is not kept for life: in 1996, "Senator Kennedy" is the one in the Senate.
  if (title && title !== "president") entities = prefer(entities, ({ offices }) => offices.has(title));
  if (/ (?:former|first|late)$/.test(phrase.before(start))) {
    entities = prefer(entities, ({ titles, offices }) => titles.has(title) && !offices.has(title));
  }
  if (/^(?:administration|white house|presidency) /.test(phrase.from(at + nameForm.words.length))) {
    entities = prefer(entities, ({ titles }) => titles.has("president"));
  }
  const isFull = own.length > 0 || start < first;
  return {
    start,
    entities,
    form: isFull ? "full" : "surname",
    personal: isFull || !isImpersonal(words[at]),
    gender,
    title,
  };
}

/** The known name that starts at a token, if any. "The Clintons" and "@realDonaldTrump" count. */
function nameFormAt(phrase: Phrase, at: number, cast: Cast, kind: NameForm["kind"]): NameForm | undefined {
  const word = phrase.words[at];
  const found = cast
    .nameFormsFrom(word)
    ?.find((nameForm) => nameForm.kind === kind && phrase.startsWith(nameForm.words, at));
  if (found || kind !== "surname") return found;
  const stem = /^[@#]/.test(word)
    ? phrase.tokens[at].text.match(/\p{Lu}\p{Ll}+/gu)?.findLast((part) => cast.nameFormsFrom(part.toLowerCase()))
    : /^(.{3,}?)(?:e?s|-\w+)$/.exec(word)?.[1];
  return cast
    .nameFormsFrom(stem?.toLowerCase() ?? "")
    ?.find((nameForm) => nameForm.words.length === 1 && nameForm.kind === kind);
}

/** Reads the name that starts at `first`, which is no title. Undefined if no name starts there. */
export function nameAt(phrase: Phrase, first: number, cast: Cast): NameSpan | undefined {
  const { words, tokens } = phrase;
  const alias = cast.nameFormsFrom(words[first]) && nameFormAt(phrase, first, cast, "alias");
  if (alias && (alias.words.length > 1 || phrase.hasCapital(first) || phrase.isName(first))) {
    const { start } = titlesBefore(phrase, first, cast);
    return { start, end: first + alias.words.length, entities: alias.entities, form: "full", personal: true };
  }
  const isPart = (at: number): boolean => {
    if (at >= words.length || isTitle(words[at])) return false;
    if (phrase.isName(at) || (at > first && isInitial(words[at]))) return true;
    // The tagger may take "Bush" or "May" for an ordinary word.
    const isCapital = phrase.hasCapital(at) && (at > 0 || /^(?:NOUN|ADJ)$/.test(tokens[at].tag));
    if (/^[@#]./.test(words[at])) return true;
    return isCapital && cast.nameFormsFrom(words[at]) !== undefined;
  };
  const hasParticle = (at: number): boolean => (nameFormAt(phrase, at, cast, "surname")?.words.length ?? 0) > 1;
  if (!isPart(first) && !(cast.nameFormsFrom(words[first]) && hasParticle(first))) return undefined;

  let end = first;
  for (; end === first || isPart(end) || (cast.nameFormsFrom(words[end]) && hasParticle(end)); end++) {
    const surname = nameFormAt(phrase, end, cast, "surname");
    const next = end + (surname?.words.length ?? 1);
    // A middle name may be a surname too: "Ronald Wilson Reagan".
    const goesOn = isPart(next) && end > first && nameFormAt(phrase, next, cast, "surname") !== undefined;
    if (!surname || goesOn) continue;
    const name = bySurname(phrase, first, end, surname, cast);
    if (NAMED_THINGS.has(words[next]) && phrase.hasCapital(next)) {
      return { ...name, end: next + 1, entities: [], personal: false };
    }
    return { ...name, end: next, runsOn: phrase.isName(next) && !/^(?:administration|white|-)$/.test(words[next]) };
  }

  const { start, gender } = titlesBefore(phrase, first, cast);
  const last = end - 1;
  // "Crooked Hillary" is Hillary, and "Joe the Plumber" and "Bill of Rights" are not Joe and Bill.
  const given = nameFormAt(phrase, last, cast, "given");
  const isAlone = last === first || phrase.tag(last - 1) === "ADJ" || /(?:y|ed)$/.test(words[last - 1]);
  if (given && isAlone && !/^(?:the (?!\w+ (?:is|was) )|of rights )/.test(phrase.from(end))) {
    return { start, end, entities: given.entities, form: "given", personal: true, gender };
  }
  const isKnownForename = nameFormAt(phrase, first, cast, "given") !== undefined;
  return { start, end, entities: [], form: "full", personal: start < first || isKnownForename, gender };
}
