// People by what they are. Each rule returns the token after what it read, or undefined if it does not apply.
import type { Finding } from "../../../mention-finder.js";
import { unnamed, type Entity, type Nameable } from "../cast.js";
import type { Discourse } from "../discourse.js";
import { COMMON_TITLES, HONORIFICS } from "../vocabulary.js";
import { isTitle, nameAt } from "./names.js";

const MY = / (?:my|our)(?: (?:distinguished|worthy|good|two|political|current|republican|democratic|democrat))*$/;
const OFFICE_BEFORE =
  / (?:be|being|become|becomes|am|'m|elected|(?:job|role|office|powers?|responsibility|duty|authority) (?:of|for)|(?:i|you) (?:was|were|are|'re|'ve been)) the$/;
const OFFICE_AFTER = /^(?:of the united states )?(?:must (?!be \w+ing|have)|has to|has got to|always|'s job) ?/;
const WE_HAVE_A = / (?:we|you) (?:now )?(?:have|'ve got|have got) a$/;
/** The salience above which an opponent is still the subject at hand. */
const AT_HAND = 0.15;

export function theOpponent(
  discourse: Discourse,
  kind: Finding["kind"],
  start: number,
  end: number,
  opponent = discourse.isDebate ? discourse.addressedOpponent() : discourse.likeliestOpponent(),
): number | undefined {
  if (!opponent) return undefined;
  discourse.note(kind, "opponent", start, end, opponent);
  discourse.name(opponent);
  discourse.bringUp("name", opponent, start, end);
  return end;
}

function theirSide(
  discourse: Discourse,
  kind: Finding["kind"],
  rule: Finding["rule"],
  start: number,
  end: number,
  side: Nameable,
): number {
  discourse.note(kind, rule, start, end, side);
  discourse.theirSide(start, end, side);
  return end;
}

/** The speaker's opponents as a body: their one party, or else the one of them, or else a side with no name. */
export function otherSide({ stance: { opponents, opposedParties } }: Discourse): Nameable {
  if (opposedParties.size === 1) return [...opposedParties][0];
  return opponents.size === 1 ? [...opponents][0] : unnamed("the other side", "other");
}

/** "My opponent", and in an address "my predecessor". */
export function relation(discourse: Discourse, at: number): number | undefined {
  const word = discourse.phrase.words[at];
  const before = discourse.phrase.before(at);
  const isAddress = discourse.stance.setting === "address";
  if (!discourse.stance.self || word.startsWith("predecessor") !== isAddress || !MY.test(before)) return undefined;
  if (discourse.chamber || discourse.stance.opponents.size === 0) return undefined;
  // In an address the opponents are in order of office, and the predecessor is the last of them.
  const latest = isAddress ? [...discourse.stance.opponents].at(-1) : undefined;
  // Among the many of a primary it does not tell which.
  const kind = discourse.stance.setting === "primary" && discourse.stance.opponents.size > 1 ? "possible" : "definite";
  if (!word.endsWith("s")) return theOpponent(discourse, kind, at - 1, at + 1, latest);
  if (isAddress) return theirSide(discourse, "definite", "opponent", at - 1, at + 1, unnamed("predecessors", "other"));
  return theirSide(
    discourse,
    discourse.isDebate && !before.endsWith(" our") ? "definite" : "possible",
    "opponent",
    at - 1,
    at + 1,
    otherSide(discourse),
  );
}

/** Between running mates, "your running mate" is the top of the other ticket. */
export function runningMate(discourse: Discourse, at: number): number | undefined {
  const { phrase, stance, present } = discourse;
  if (stance.setting !== "running-mates" || !/ (?:your|his|her|'s) running$/.test(phrase.before(at))) return undefined;
  const nominee = discourse.likeliestOpponent((each) => !present.has(each));
  return nominee && theOpponent(discourse, "possible", at - 1, at + 1, nominee);
}

/** "The other side", "the other candidate". */
export function theOther(discourse: Discourse, at: number): number | undefined {
  const { phrase, stance } = discourse;
  if (stance.opponents.size === 0 || stance.setting === "address" || discourse.chamber) return undefined;
  if (!/ (?:the other|opposition|opposing)$/.test(phrase.before(at))) return undefined;
  if (/^of (?!the aisle)/.test(phrase.from(at + 1))) return undefined;
  if (/^(?:candidate|guy)$/.test(phrase.words[at])) return theOpponent(discourse, "possible", at - 1, at + 1);
  if (stance.setting === "primary") return undefined;
  const isSide =
    phrase.words[at] === "party" || phrase.words[at + 1] === "of" ? discourse.isDebate : phrase.words[at - 3] !== "on";
  if (isSide) return theirSide(discourse, "possible", "party", at - 1, at + 1, otherSide(discourse));
  discourse.note("possible", "party", at - 1, at + 1, otherSide(discourse), false);
  return at + 1;
}

/** "This administration" is whoever leads it, and "the last" an opponent who led that. */
export function administration(discourse: Discourse, at: number): number | undefined {
  const { phrase } = discourse;
  const isWhiteHouse = phrase.words[at] === "white";
  if (isWhiteHouse && phrase.words[at + 1] !== "house") return undefined;
  const before = phrase.before(at);
  const end = at + (isWhiteHouse ? 2 : 1);
  const isAddress = discourse.stance.setting === "address";
  const heads = phrase.words[at] === "government" ? ["prime minister"] : ["president", "vice president"];
  const leads = (titles: Set<string>): boolean => heads.some((title) => titles.has(title));
  const isPast = / (?:the|that) (?:last|previous|prior|past|preceding)$/.test(before);
  const isPresent = isWhiteHouse
    ? / (?:this|(?:from|by) the)$/.test(before) || (/ the$/.test(before) && phrase.isSubject(at - 1, end))
    : / (?:this|current|present|incumbent|this is an?)$/.test(before) ||
      (before.endsWith(" the") && !/^(?:of|in) /.test(phrase.from(end)));
  const isTheirs = ({ titles, offices }: Entity): boolean =>
    isPast ? leads(titles) && (isAddress || !leads(offices)) : isPresent && !isAddress && leads(offices);
  const president = isPresent && heads.includes("president") ? discourse.cast.president : undefined;
  // A vice president answers for it only where the president is no opponent, and then not to his own party.
  const isAnswerable = !discourse.isOpponent(president) && discourse.stance.setting !== "primary";
  const opponent = isAnswerable ? discourse.likeliestOpponent(isTheirs) : undefined;
  const leader = opponent ?? (president !== discourse.stance.self ? president : undefined);
  return leader && theirSide(discourse, "possible", "administration", at - 1, end, leader);
}

/** Whether a title now belongs to a sitting holder, and so no longer picks out a former one. */
function isTaken({ cast, principals, stance, isDebate }: Discourse, said: string): boolean {
  // Some governor is always in office, and a former vice president keeps the title on the stage. Only a holder who is
  // part of this document displaces those.
  const isKept = COMMON_TITLES.has(said) || (said === "vice president" && (isDebate || !stance.self));
  return isKept ? [...principals].some((each) => each !== stance.self && each.offices.has(said)) : cast.isHeld(said);
}

/** A title with no name after it: "the Governor", "Mr. President". */
export function title(discourse: Discourse, at: number): number | undefined {
  const { phrase, cast, stance } = discourse;
  const isHyphenated = phrase.words[at] === "vice-president";
  const words = isHyphenated
    ? ["vice", "president"]
    : cast.titlesFrom(phrase.words[at])?.find((each) => phrase.startsWith(each, at));
  if (!words) return undefined;
  const end = at + (isHyphenated ? 1 : words.length);
  if (end < phrase.words.length && (isTitle(phrase.words[end]) || nameAt(phrase, end, cast))) return end;

  const said = words.join(" ");
  const before = phrase.before(at);
  const after = phrase.from(end);
  const hasHonorific = HONORIFICS.has(phrase.words[at - 1]);
  const isVocative = hasHonorific || (phrase.isVocative(at, end) && (at === 1 || phrase.words[at - 1] !== "and"));
  const start = isVocative && !hasHonorific ? at : at - 1;
  const isDefinite =
    / (?:the|this|our|current|incumbent|sitting|former|(?:this|here) (?:is|'s) a)$/.test(before) ||
    (WE_HAVE_A.test(before) && /^(?:today |now |right now )?(?:who|that) /.test(after));
  const isElsewhere = /^(?:of|from) (?!the united states |the u\.s\. )/.test(after);
  const isHead = /^(?:president|prime minister)$/.test(said);
  // A courtesy title outlasts the office, but "the President" is whoever holds it.
  const mayBeFormer = (isVocative && discourse.isDebate) || before.endsWith(" former");
  const mustHold = isHead && !mayBeFormer;
  const needsOffice = mustHold || (!mayBeFormer && !isVocative && isTaken(discourse, said));
  const holds = (entity: Entity): boolean => !isElsewhere && (needsOffice ? entity.offices : entity.titles).has(said);
  // Several on a primary's stage may share a title, and a call by it goes to the one being answered.
  const faced =
    isVocative && discourse.isOpponent(discourse.faced) && holds(discourse.faced) ? discourse.faced : undefined;
  const isAtHand = (entity: Entity): boolean =>
    stance.setting !== "primary" ||
    discourse.salience.of(entity) > 0 ||
    !COMMON_TITLES.has(said) ||
    (!isVocative && [...stance.opponents].filter(holds).length === 1);
  const opponent =
    stance.setting !== "address" && (isVocative || isDefinite)
      ? (faced ?? discourse.likeliestOpponent((entity) => holds(entity) && isAtHand(entity)))
      : undefined;
  // "Mr. President" in a chamber is the chair.
  const isSitting = isDefinite && mustHold && !isElsewhere && !before.endsWith(" a sitting");
  const absent = isSitting && said === "president" ? cast.president : undefined;
  const holder = opponent ?? (absent !== stance.self ? absent : undefined);
  if (!holder) {
    // A moderator's "the Governor" is the candidate who is one.
    const candidate = stance.self ? undefined : [...discourse.principals].find(holds);
    const isAnother = isDefinite
      ? !(stance.self && holds(stance.self))
      : / (?:a|your|my|their)$/.test(before) && (phrase.isSubject(start, end) || after.startsWith("that "));
    if (isVocative) {
      Object.assign(discourse.refer(start, end, "title"), { isVocative, referent: candidate });
      discourse.turnAway();
    } else if (isAnother) discourse.bringUp("title", (isDefinite && candidate) || {}, start, end);
    else discourse.refer(start, end, "anyone");
    return end;
  }

  const isOffice = OFFICE_BEFORE.test(before) || (isHead && before.endsWith(" the") && OFFICE_AFTER.test(after));
  // Away from the debate stage, "the Governor" is more often the host.
  const isMeant = !isOffice && (discourse.isDebate || mustHold || discourse.salience.of(holder) > AT_HAND);
  const isShared = stance.setting === "primary" && opponent && COMMON_TITLES.has(said);
  const isSure =
    isMeant &&
    !isShared &&
    (before.endsWith(" this") ? discourse.isDebate || mustHold : discourse.isDebate && isVocative);
  discourse.note(isSure ? "definite" : "possible", "title", start, end, holder, isMeant);
  if (isMeant) discourse.name(holder);
  if (!isOffice) discourse.bringUp("title", isMeant ? holder : {}, start, end);
  return end;
}
