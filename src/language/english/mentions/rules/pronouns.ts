// Each rule reads what starts at a token, and returns the token after it.
import type { Rule, Setting } from "../../../mention-finder.js";
import type { Gender } from "../../titles.js";
import { isEntity, type Entity, type Nameable, type Referent } from "../cast.js";
import type { Discourse } from "../discourse.js";
import { addresseeOf, isPair, type Addressee } from "./address.js";
import { otherSide } from "./descriptions.js";

/** Speakers return to their opponent more readily than to anyone else. */
const OPPONENT_BOOST: Partial<Record<Setting, number>> = { debate: 1.5, "running-mates": 1.15, campaign: 1.15 };
/** The least salience of an opponent: one on the stage needs no antecedent, and one attacked earlier hardly does. */
const MIN_SALIENCE: Partial<Record<Setting, number>> = { debate: 0.3, "running-mates": 0.07, campaign: 0.07 };
/** The least salience of whoever needs no antecedent elsewhere: the president in a primary, and whoever is answered. */
const IN_EVERY_MIND = { president: 0.1, answered: 0.3 };
const REPLY_SENTENCES = 2;
/** There, any known person is returned to more readily than a stranger. */
const TARGET_BOOST = 1.2;
/** "Does he agree" and "she will know" are said to a member. */
const TO_A_MEMBER = {
  before: / (?:does|will|can|could|would|is|has|may|hope(?: that)?|assure|ask|tell|urge|remind|thank|agree with|to)$/,
  after:
    /^(?:(?:will|may|must) (?:also )?(?:know|be aware|recall|agree|accept|appreciate|understand)|knows|is (?:absolutely )?right|makes an?) /,
};
/** "His plan" and "she voted" are said of candidates. */
const CANDIDATE_BOOST = 2;
/** On a stage, "this guy" is nearly always the one standing there. */
const DEICTIC_BOOST = 2.5;
const OF_A_CANDIDATE =
  /^(?:(?:own |tax |budget |economic )*(?:plans?|proposals?|record|budget|administration|campaign|running mate|party|platform|polic(?:y|ies)|programs?|presidency|watch|website|supporters|tax cuts?) |(?:(?:'s|has|had|also|never|even|just|did|does|n't|not|now) )*(?:voted|votes|vote|propos\w+|oppos\w+|promised|vetoed|wants to|just said|talking about|talks about|keeps|claims|claiming|lying|'ll raise|running) )/;
const SAID_OF_THE_SPEAKER =
  / (?:they|press|media|news)(?: 'll| 'd| will| would| kept)? (?:say|said|saying) , ["'](?: oh ,| well ,)?$/;
/** Boosted salience is capped at this, so that the subject of the pronoun's own sentence still wins. */
const MAX_BOOSTED = 0.9;
/** How well a stranger of unknown gender fits "he" or "she". */
const UNKNOWN_GENDER = 0.95;
/** "Putin outsmarted her": an object this few tokens after a subject is someone else. */
const CLAUSE_TOKENS = 4;
/** The salience of a stranger who is known only by a pronoun. */
const UNINTRODUCED = 0.8;

/** For how many sentences after facing the opponent a "you" of each kind still means them. */
const FACING_SENTENCES: Record<Exclude<Addressee, "never" | "audience" | "surely">, number> = {
  past: 4,
  plain: 2,
  modal: 0.5,
  general: 0,
};
/** "You said" this soon after speaking of the opponent turns to them. */
const TURNING_SENTENCES = 3;
/** For how many sentences a speaker is still taken to be answering the moderator or the audience. */
const ANSWERING_SENTENCES = 2;
/** A speaker who has said "you" to the opponent this often is taken to go on longer, and to start without warning. */
const HABIT = 3;

/** For how many sentences "they" can still mean the opponent's side. */
const SIDE_SENTENCES = 2;
/** A "they" this long after the opponent, their side or the start of an answer is not worth weighing. */
const WEAK_MATCH_SENTENCES = 8;
/** The salience above which "their plan", off the stage, is the opponent's. */
const IN_MIND = 0.15;
const PEOPLE_WILL_SAY = /^(?:'ll|'d|will|would) say , /;
const OF_A_SIDE =
  /^(?:(?:own )?(?:plans?|proposals?|record|budget|platform|ideas?|philosophy|theory|priority|priorities|polic(?:y|ies)|approach|convention|campaign) |(?:(?:'ve|have|had|also|just|even|never|did|n't) )*(?:voted|proposed|opposed|promised|vetoed|campaigned|done nothing|had (?:\w+ )?(?:years|chance)) )/;

function boostOf(discourse: Discourse, rule: Rule, start: number, after: string): number {
  if (discourse.chamber)
    return TO_A_MEMBER.before.test(discourse.phrase.before(start)) || TO_A_MEMBER.after.test(after)
      ? CANDIDATE_BOOST
      : 1;
  const { setting = "campaign" } = discourse.stance;
  if (rule === "description" && setting === "debate") return DEICTIC_BOOST;
  return setting in OPPONENT_BOOST && OF_A_CANDIDATE.test(after) ? CANDIDATE_BOOST : 1;
}

/** The one whom a pronoun means for want of any other, where that is not the opponent, with their least salience. */
function inEveryMind(discourse: Discourse, gender?: Gender): [Entity | undefined, number] | undefined {
  const { stance, cast, chamber, faced, sinceReply } = discourse;
  if (chamber) return [chamber.questioned(gender) ?? chamber.addressee({ gender }), IN_EVERY_MIND.answered];
  if (stance.setting !== "primary") return undefined;
  const isReply = faced && sinceReply <= REPLY_SENTENCES && (faced.gender ?? gender) === gender;
  return isReply ? [faced, IN_EVERY_MIND.answered] : [cast.president, IN_EVERY_MIND.president];
}

/** The most salient opponent who fits or, where none is salient, the one being answered. */
function opponentInMind(discourse: Discourse, fits: (referent: Referent) => boolean): Entity | undefined {
  const { faced, salience } = discourse;
  const likeliest = discourse.likeliestOpponent(fits);
  const isAnswered = discourse.stance.setting === "primary" && discourse.isOpponent(faced) && fits(faced);
  return isAnswered && salience.of(likeliest!) === 0 ? faced : likeliest;
}

/** "He", "she" or "this guy": the most salient person who fits. */
export function thirdPerson(
  discourse: Discourse,
  start: number,
  end: number,
  gender: Gender | undefined,
  rule: Rule,
): number {
  const { self, setting = "campaign" } = discourse.stance;
  const after = discourse.phrase.from(end);
  // "By he way" is a slip for "the".
  if (discourse.phrase.words[start] === "he" && / (?:of|by|to|at|with)$/.test(discourse.phrase.before(start)))
    return end;
  if (/^or (?:she|her|he|his|him) /.test(after)) return end + 2;
  // "They'll say, 'He lost'" is about the speaker, and so is the "he" after it.
  const isOfSpeaker = SAID_OF_THE_SPEAKER.test(discourse.phrase.before(start));
  if (isOfSpeaker) discourse.salience.raise({ gender }, 1);
  const fits = (referent: Referent): boolean => !gender || (referent.gender ?? gender) === gender;
  const opponent = opponentInMind(discourse, fits);
  const boost = boostOf(discourse, rule, start, after);
  discourse.refer(start, end, "he").gender = gender;
  if (discourse.passing && fits(discourse.passing) && boost === 1 && !discourse.hasMentioned) {
    if (opponent) discourse.note("possible", rule, start, end, opponent, false, "passing");
    return end;
  }
  const word = discourse.phrase.words[start];
  const isObject = rule === "description" || word === "him" || (word === "her" && !discourse.phrase.startsNoun(end));
  const { subject } = discourse;
  const excluded = isObject && subject && start - subject.end <= CLAUSE_TOKENS ? subject.referent : undefined;
  const [expected, least] = inEveryMind(discourse, gender) ?? [opponent, 0];
  const meant = discourse.salience.best(expected, (referent, salience) => {
    if (referent === self || referent === excluded || !fits(referent)) return 0;
    if (least > 0 && "target" in referent)
      return boost * Math.max(Math.min(salience * TARGET_BOOST, MAX_BOOSTED), referent === expected ? least : 0);
    if (!discourse.isOpponent(referent) || !(setting in OPPONENT_BOOST))
      return salience * (referent.gender || !gender ? 1 : UNKNOWN_GENDER);
    const min = discourse.isDebate || discourse.named.has(referent) ? MIN_SALIENCE[setting]! : 0;
    return boost * Math.max(Math.min(salience * OPPONENT_BOOST[setting]!, MAX_BOOSTED), min);
  });
  const referent = meant ?? {};
  if (!isEntity(referent)) referent.gender ??= gender;
  else if (gender && referent === subject?.referent) discourse.cast.observe(referent, gender);
  const isOpponent = discourse.isOpponent(referent);
  // A moderator's pronoun is mostly a candidate, however it was read here, so it must not build up a rival to them.
  if (self) discourse.salience.raise(referent, meant ? 1 : UNINTRODUCED);
  if (word === "he" || word === "she") discourse.subject = { referent, end };
  const hint = `pull ${boost}`;
  if (opponent && !isOpponent) discourse.note("possible", rule, start, end, opponent, false, hint);
  if ("target" in referent) discourse.note("possible", rule, start, end, referent, true, hint);
  Object.assign(discourse.refer(start, end), { referent, excluded, isSettled: isOfSpeaker && !isOpponent });
  if (isOpponent) discourse.talkAboutOpponent(start, end, referent);
  return end;
}

/** "You" is the opponent only in a debate, and there mostly while the speaker is facing them. */
export function secondPerson(discourse: Discourse, at: number): number {
  const addressee = discourse.isDebate ? addresseeOf(discourse.phrase, at) : "never";
  const opponent = addressee !== "never" && discourse.addressedOpponent();
  if (!opponent) return at + 1;
  discourse.refer(at, at + 1, "you").addressee = addressee;
  if (addressee === "audience") {
    if (!discourse.hasVocative) discourse.turnAway();
    discourse.suspect("you", at, at + 1, opponent);
    return at + 1;
  }
  const confrontations = discourse.confrontations.get(discourse.stance) ?? 0;
  // Among the many of a primary, the habit would not tell which of them is meant.
  const hasHabit = confrontations >= HABIT && discourse.stance.setting !== "primary";
  const turns =
    discourse.sinceOpponent <= TURNING_SENTENCES || (hasHabit && discourse.sinceAudience > ANSWERING_SENTENCES);
  const isOpponent =
    addressee === "surely" ||
    discourse.hasVocative ||
    discourse.sinceFacing <= FACING_SENTENCES[addressee] * (hasHabit ? 2 : 1) ||
    (addressee === "past" && turns);
  discourse.note("possible", "you", at, at + 1, opponent, isOpponent, `habit ${hasHabit}`);
  // "Jim, you said" is Jim, whatever the words after it.
  const last = discourse.references.at(-2);
  discourse.refer(at, at + 1).isSettled =
    !isOpponent && last?.place === discourse.place && last.isVocative && last.turnsAway;
  const isSure = isOpponent && (addressee === "surely" || addressee === "past" || discourse.hasVocative);
  // Without that habit, a doubtful "you" does not prolong the exchange, or one mistake would run on through a whole
  // answer.
  if (isSure || (isOpponent && hasHabit)) discourse.sinceFacing = 0;
  if (isSure) discourse.confrontations.set(discourse.stance, confrontations + 1);
  return at + 1;
}

/** Whom a "they" would mean if the model took it for an opponent's side. A rival in a primary has no side. */
function suspectedSide(discourse: Discourse, opponent: Entity | undefined): Nameable | undefined {
  const { stance, side, sinceSide, sinceOpponent, place, isDebate } = discourse;
  if (!opponent || discourse.chamber || stance.setting === "primary") return undefined;
  if (Math.min(sinceOpponent, sinceSide, isDebate ? place.onFloor : Infinity) > WEAK_MATCH_SENTENCES) return undefined;
  if (!isDebate) return opponent;
  if (sinceSide <= WEAK_MATCH_SENTENCES && discourse.isOpposed(side!)) return side;
  return sinceOpponent <= WEAK_MATCH_SENTENCES ? opponent : otherSide(discourse);
}

/** "They" is the opponent's side while no other group has come up since, or when it does what only a side does. */
export function thirdPlural(discourse: Discourse, at: number): number {
  if (discourse.stance.setting === "address" || !discourse.stance.self) return at + 1;
  if (PEOPLE_WILL_SAY.test(discourse.phrase.from(at + 1))) return at + 1;
  const { setting } = discourse.stance;
  const opponent = discourse.likeliestOpponent();
  const isInMind =
    setting === "campaign"
      ? opponent && discourse.salience.of(opponent) > IN_MIND
      : discourse.isDebate && setting !== "primary";
  const isCued = Boolean(opponent && isInMind) && OF_A_SIDE.test(discourse.phrase.from(at + 1));
  const isRecent = discourse.sinceSide <= SIDE_SENTENCES;
  discourse.refer(at, at + 1, "they");
  const suspected = suspectedSide(discourse, opponent);
  if (suspected) discourse.suspect("they", at, at + 1, suspected);
  if (!isCued && (!isRecent || discourse.groupIsLatest)) return at + 1;
  const isSide = isRecent ? isCued || discourse.phrase.words[at] !== "them" : discourse.sinceGroup > 1;
  const side = isRecent ? discourse.side! : otherSide(discourse);
  discourse.note("possible", "they", at, at + 1, side, isSide, `cued ${isCued}`);
  if (isSide) discourse.theirSide(at, at + 1, side);
  if (isSide && discourse.phrase.words[at] === "they") discourse.sideIsSubject = true;
  return at + 1;
}

export function firstPlural(discourse: Discourse, at: number): number {
  const isInMind =
    discourse.isDebate || (discourse.stance.setting === "campaign" && discourse.sinceOpponent <= TURNING_SENTENCES);
  if (!isInMind || !isPair(discourse.phrase, at)) return at + 1;
  const opponent = discourse.isDebate ? discourse.addressedOpponent() : discourse.likeliestOpponent();
  if (opponent) discourse.note("possible", "we", at, at + 1, opponent);
  return at + 1;
}
