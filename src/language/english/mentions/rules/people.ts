// People who are named or described. Those who are not opponents matter too, as rivals for a later pronoun.
import { wordSet } from "../../../words.js";
import { isEntity, type Entity } from "../cast.js";
import type { Discourse } from "../discourse.js";
import { wordsOf } from "../phrase.js";
import {
  CANDIDATES_TITLES,
  DEICTIC_NOUNS,
  GROUP_NOUNS,
  isImpersonal,
  mayBePerson,
  PERSON_NOUNS,
} from "../vocabulary.js";
import { otherSide } from "./descriptions.js";
import { isTitle, nameAt, type NameSpan } from "./names.js";
import { thirdPerson } from "./pronouns.js";

/** How far each of these counts as bringing a person up. */
const CONFIDENCE = { modifier: 0.5, unknownName: 0.7, place: 0.35, noun: 0.65, anyone: 0.5, story: 1.8 };

const DEICTIC = / (?:this|against an?|honou?rable|hon\.|(?:this|here) (?:is|'s) (?:a|the)(?: same)?)$/;
const OPENS_A_STORY =
  / (?:met|(?:talked|spoke) (?:to|with)|heard from|remember|know|there (?:is|was|'s)) an?(?: \w+){0,2}$/;
/** "He is a man who ..." brings up nobody new. */
const PREDICATE = / (?:he|she|i|you) (?:\w+ )?(?:is|'s|was|am|'m|are|'re|be) (?:\w+ ){0,3}\w+$| as(?: an?)?$/;

/** "Any student" is nobody in particular, and nor is the doctor of "they need a doctor". */
const ANYONE = / (?:no|any|every|each|a single|(?:when|if|(?:need|want|deserve)s?) an?)(?: \w+)?$/;
const INDEFINITE = / an?(?: \w+)?$/;

/** "His advisers" are the opponent's side itself, not another group. */
const POSSESSIVES = wordSet("his her 's own");

/** Of people who share a name: one of the document's own, a salient one, the last named, or the latest president. */
function likeliest(discourse: Discourse, entities: Entity[]): Entity {
  return (
    entities.find((entity) => discourse.principals.has(entity)) ??
    entities.find((entity) => discourse.salience.of(entity) > 0) ??
    (entities.length > 1 ? [...discourse.named].findLast((entity) => entities.includes(entity)) : undefined) ??
    entities.findLast(({ titles }) => titles.has("president")) ??
    entities[0]
  );
}

/** Whether a name picks out someone who is not of the document. "Senator Johnson" and "Ford" may be anyone. */
function isRecognised(
  { cast, named, phrase, hosts }: Discourse,
  entity: Entity,
  { end, form, title, runsOn }: NameSpan,
): boolean {
  if (title) return title === "president" ? entity.titles.has(title) : !entity.isOfThePast;
  if (form === "full" || named.has(entity)) return true;
  const surname = phrase.words[end - 1];
  return !runsOn && !cast.commonSurnames.has(surname) && !hosts.has(surname);
}

/** A transcript shows a candidate's title and gender where no speakers file does: "Senator Ames", "Ms. Ames". */
function learnFrom({ cast, present }: Discourse, entity: Entity, { title, gender }: NameSpan): void {
  if (!present.has(entity)) return;
  if (gender) cast.observe(entity, gender, 2);
  if (title && CANDIDATES_TITLES.has(title)) entity.titles.add(title);
}

function knownName(discourse: Discourse, found: NameSpan): void {
  const { start, end, entities, form, personal, runsOn } = found;
  const { phrase } = discourse;
  const { setting } = discourse.stance;
  const opponent = discourse.isDebate
    ? discourse.likeliestOpponent((entity) => entities.includes(entity))
    : entities.findLast((entity) => discourse.isOpponent(entity));
  const isAddress = setting === "address";
  // No member is called by a bare surname, so "Green" and "Heath" are the words.
  if (discourse.chamber && form === "surname" && entities.some((each) => discourse.cast.speakers.includes(each)))
    return;
  // "Washington" is a city and "May" a month. An address has dozens of opponents, and no one of them is expected.
  if (
    !personal ||
    (isAddress && (runsOn || (form === "surname" && discourse.cast.commonSurnames.has(phrase.words[end - 1]))))
  ) {
    const isMeant = !isAddress && !/ (?:in|of|last|next|since|until)$/.test(phrase.before(start));
    if (opponent && (!isAddress || phrase.isSubject(start, end)))
      discourse.note("possible", "name", start, end, opponent, isMeant);
    if (opponent && isMeant) discourse.bringUp("name", opponent, start, end);
    return;
  }
  const referent = opponent ?? likeliest(discourse, entities);
  const isPrincipal = discourse.principals.has(referent);
  const isKnown = isPrincipal || isRecognised(discourse, referent, found);
  if (isKnown) {
    const isSure = isPrincipal || (entities.length === 1 && (form === "full" || !referent.isOfThePast));
    discourse.note(isSure ? "definite" : "possible", "name", start, end, referent);
    discourse.name(referent);
  }
  learnFrom(discourse, referent, found);
  if (form === "full") for (const given of referent.givenNames) discourse.bearers.set(given, referent);
  // "The Bush tax cuts" is about the cuts.
  const modifies = phrase.tag(end) === "NOUN" || phrase.tag(end) === "ADJ" || phrase.words[end] === "-";
  // A namesake must not become a target through the "he" that follows.
  discourse.bringUp(
    "name",
    isKnown ? referent : { gender: referent.gender },
    start,
    end,
    modifies ? CONFIDENCE.modifier : 1,
  );
}

function givenName(discourse: Discourse, { start, end, entities, gender }: NameSpan): void {
  const given = discourse.phrase.words[end - 1];
  // "Well, Chris" is the moderator of that name, even where a candidate shares it.
  const isShared = discourse.hosts.has(given);
  const isAnswered = wordsOf(discourse.host)[0] === given || (isShared && discourse.sinceAudience <= 1);
  const isHost = isAnswered && discourse.phrase.isVocative(start, end);
  if (isHost) return discourse.bringUp("name", {}, start, end);
  const opponent = discourse.chamber ? undefined : discourse.likeliestOpponent((entity) => entities.includes(entity));
  const bearer = discourse.bearers.get(given);
  if (!opponent || discourse.stance.setting === "address") {
    const principal =
      discourse.stance.setting === "address" || discourse.chamber
        ? undefined
        : entities.find((each) => discourse.principals.has(each));
    const referent = bearer ?? principal ?? { gender };
    if (isEntity(referent)) discourse.note("possible", "first-name", start, end, referent);
    return discourse.bringUp("name", referent, start, end);
  }
  const isTaken = bearer !== undefined && discourse.salience.of(bearer) > discourse.salience.of(opponent);
  const isSure = !isTaken && (discourse.isDebate || entities.every(({ surname }) => surname === opponent.surname));
  // "Thank you, John" at a rally is the host.
  const isMeant = isSure || (!isTaken && (discourse.named.has(opponent) || !discourse.phrase.isVocative(start, end)));
  discourse.note(isSure && !isShared ? "definite" : "possible", "first-name", start, end, opponent, isMeant);
  if (isMeant) discourse.name(opponent);
  else if (isEntity(bearer) && !discourse.isOpponent(bearer))
    discourse.note("possible", "first-name", start, end, bearer);
  discourse.bringUp("name", isMeant ? opponent : (bearer ?? {}), start, end);
}

function stranger(discourse: Discourse, found: NameSpan, first: number): void {
  const { phrase } = discourse;
  const { start, end, gender } = found;
  const personal = found.personal || discourse.surnames.has(phrase.words[end - 1]);
  if (personal) discourse.surnames.add(phrase.words[end - 1]);
  const isPlace = isImpersonal(phrase.words.slice(first, end).join(" ")) || isImpersonal(phrase.words[end - 1]);
  const isSubject = phrase.isSubject(start, end);
  const before = phrase.words[start - 1] ?? "";
  const isThing =
    isPlace || /^(?:the|an?|in|at|into|our|my|this)$/.test(before) || !/\p{Ll}/u.test(phrase.tokens[first].text);
  if (!personal && (isThing || phrase.tag(end) === "NOUN")) {
    if (isSubject || isPlace) discourse.otherGroup(start, end);
    else discourse.refer(start, end, "things");
    return;
  }
  const referent = { gender };
  discourse.bearers.set(phrase.words[first], referent);
  const unsure = end - first === 1 && /^(?:from|of|on)$/.test(before) ? CONFIDENCE.place : CONFIDENCE.unknownName;
  discourse.bringUp(
    personal ? "name" : "stranger",
    referent,
    start,
    end,
    personal || isSubject || end - first > 1 ? 1 : unsure,
  );
}

export function name(discourse: Discourse, at: number): number | undefined {
  const found = isTitle(discourse.phrase.words[at]) ? undefined : nameAt(discourse.phrase, at, discourse.cast);
  if (!found) return undefined;
  if (found.form === "given") givenName(discourse, found);
  else if (found.entities.length > 0) knownName(discourse, found);
  else stranger(discourse, found, at);
  return found.end;
}

function confidenceOfNoun({ phrase, stance }: Discourse, at: number): number {
  // A moderator's "the first woman nominated" is a candidate.
  if (!stance.self || /^(?:some|person)/.test(phrase.words[at])) return CONFIDENCE.anyone;
  if (OPENS_A_STORY.test(phrase.before(at))) return CONFIDENCE.story;
  if (!phrase.isSubject(at, at + 1)) return CONFIDENCE.noun;
  // "A man met me" opens a story as "I met a man" does.
  return INDEFINITE.test(phrase.before(at)) && phrase.isPast(at + 1) ? CONFIDENCE.story : 1;
}

/** Any other word: it may bring up a person or a group. */
export function noun(discourse: Discourse, at: number): number {
  const { phrase } = discourse;
  const word = phrase.words[at];
  const { tag, lemma } = phrase.tokens[at];
  const isTheMan =
    word === "man" && phrase.words[at - 1] === "the" && /^(?:VERB|AUX|PART)$/.test(phrase.tag(at + 1) ?? "");
  if (DEICTIC_NOUNS.has(word) && (isTheMan || DEICTIC.test(phrase.before(at))) && !phrase.isName(at + 1)) {
    return thirdPerson(discourse, at - 1, at + 1, PERSON_NOUNS.get(word), "description");
  }
  const isPlural = tag === "NOUN" && lemma !== word;
  if (
    GROUP_NOUNS.has(word) ||
    (isPlural && (phrase.isSubject(at, at + 1) || /^(?:who|that)$/.test(phrase.words[at + 1])))
  ) {
    const isSide =
      discourse.isDebate &&
      discourse.stance.setting !== "primary" &&
      /^(?:folks|guys)$/.test(word) &&
      phrase.words[at - 1] === "these" &&
      phrase.isSubject(at - 1, at + 1);
    if (isSide) discourse.note("possible", "they", at - 1, at + 1, otherSide(discourse), discourse.sinceGroup > 1);
    if (isSide && discourse.sinceGroup > 1) discourse.theirSide(at - 1, at + 1, otherSide(discourse));
    else if (!(discourse.sinceSide === 0 && POSSESSIVES.has(phrase.words[at - 1]))) discourse.otherGroup(at, at + 1);
  }
  const isHead = phrase.tag(at + 1) !== "NOUN" && !phrase.isName(at + 1);
  const isPerson = PERSON_NOUNS.has(word) || (tag === "NOUN" && lemma === word && phrase.words[at + 1] === "who");
  if (isPerson && isHead && !PREDICATE.test(phrase.before(at))) {
    const referent = { gender: PERSON_NOUNS.get(word) };
    if (ANYONE.test(phrase.before(at))) {
      discourse.passing = referent;
      discourse.refer(at, at + 1, "anyone").gender = referent.gender;
    } else discourse.bringUp("noun", referent, at, at + 1, confidenceOfNoun(discourse, at));
  } else if (isPlural) discourse.refer(at, at + 1, "things");
  else if (isHead && mayBePerson(word) && !PREDICATE.test(phrase.before(at))) discourse.refer(at, at + 1, "anyone");
  return at + 1;
}
