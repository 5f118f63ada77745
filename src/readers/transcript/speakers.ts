import { isNameLike } from "../../corpus/attribution/labels.js";
import type { Language } from "../../language/language.js";
import { isBystander, isChair, isTitleWord, parseName } from "../../language/names.js";
import { fold, nameKey } from "../../language/words.js";
import { findParty, PARTIES } from "../../polity/parties.js";
import { groupBy, singleOut } from "../../stats/arrays.js";
import { participantFor, type Participant } from "./header.js";
import { namePart } from "../../corpus/attribution/possible-labels.js";

/** What a label says of its speaker. */
export interface Speaking {
  speaker: string;
  party?: string;
  seat?: string;
  role?: Role;
}

type Role = "moderator" | "chair" | "participant" | "unlisted" | undefined;

const INVERTED = /^([^,]+), (\p{Lu}\p{Ll}+(?:-\p{Lu}\p{Ll}+)?(?: \p{Lu}\.?)?)$/u;

const BY_MARK = new Map(PARTIES.flatMap(({ name, marks = [] }) => marks.map((mark) => [mark, name] as const)));
/** A single letter is a party only in "(R)", "(R-TX)" or "(R, Texas)". */
const MARKS = [...BY_MARK.keys()].map((mark) => (mark.length === 1 ? String.raw`${mark}(?=-|\)|, )` : mark));
const PARTY_MARK = new RegExp(String.raw`[(,] ?(${MARKS.join("|")})(?:[-/,][^()]{1,20})?\.?\)`);

const withOptionalAccents = (name: string): string =>
  name.replace(/[^ -~]/g, (letter) => `[${letter}${nameKey(letter)}]`);
const NAMES = PARTIES.flatMap(({ name, synonyms = [] }) => [name, ...synonyms]).map(withOptionalAccents);
/** A bracket may also hold a constituency or a newspaper, so only known names in full are taken for parties. */
const PARTY_NAME = new RegExp(String.raw`(?<=[(,] ?)(?:${NAMES.join("|")})(?=s?(?: Party)?(?:\)|, |/Co-op))`, "i");

function partyIn(label: string): string | undefined {
  const written = PARTY_NAME.exec(label.slice(label.search(/\(|$/)))?.[0];
  const party = findParty(written ?? "");
  // A party that has a mark is spelt as its mark gives it.
  return BY_MARK.get(PARTY_MARK.exec(label)?.[1] ?? "") ?? (party?.marks ? party.name : written);
}

/** "The Prime Minister (Boris Johnson)" names the holder of an office, whom later labels give by the office alone. */
function holderIn(label: string, language: Language): string | undefined {
  const [, office, holder] = language.labels.officeHolder.exec(label) ?? [];
  return holder &&
    !isChair(office, language) &&
    isNameLike(holder, language) &&
    parseName(holder, language).parts.length > 1
    ? holder
    : undefined;
}

/** The seat in "Jo Smith (Leeds North) (Lab)" or "Jo Smith (Ottawa Centre, NDP)". */
function seatIn(label: string, language: Language): string | undefined {
  const [, name = "", bracket = ""] = /^([^(]*)\(([^()]*)\)/.exec(label) ?? [];
  const seat = bracket.replace(/, [^,]*$/, (ending) => (partyIn(`(${ending.slice(2)})`) ? "" : ending));
  const isPlace = /^\p{Lu}.*\p{Ll}/u.test(seat) && !partyIn(`(${seat})`) && !language.labels.post.test(seat);
  // With no party beside it, a bracket may as well hold a newspaper or a manner of speaking.
  const isMembers =
    partyIn(label) || (parseName(name, language).parts.length > 1 && !language.labels.notSeat.test(seat));
  return isPlace && isMembers && !language.labels.article.test(name) && !language.labels.moderator.test(seat)
    ? seat
    : undefined;
}

/** "Obama, Barack" is one name, and "OBAMA, CANDIDATE" a name and its description. */
function turnedRound(label: string, language: Language): string | undefined {
  const [, surname, given] = INVERTED.exec(label.replace(/ ?[([].*/, "")) ?? [];
  if (
    !given ||
    !surname.split(" ").every((word, at, all) => at === all.length - 1 || language.names.particles.has(nameKey(word)))
  )
    return undefined;
  const describes =
    fold(given).some((word) => isTitleWord(word, language) || language.names.suffixes.has(word)) ||
    language.labels.officeLine.test(given) ||
    isBystander(given, language) ||
    findParty(given);
  return describes ? undefined : `${given} ${surname}`;
}

/** The part that a header gives each of the people whom it lists. */
function rolesOf(participants: Participant[], heard: (Participant | undefined)[]): (person?: Participant) => Role {
  const contenders = participants.filter(({ part }) => part === "contend");
  // A list of everyone who speaks, with no word of who moderates, does not say who contends.
  const isTelling = heard.some((person) => person?.part !== "contend");
  const isComplete = contenders.length > 0 && contenders.every((person) => heard.includes(person));
  return (person) => {
    if (!person) return isComplete ? "unlisted" : undefined;
    if (person.part === "contend") return isTelling ? "participant" : undefined;
    return person.part === "moderate" || (person.part === "panel" && contenders.length > 0) ? "moderator" : undefined;
  };
}

/** What each label says that has one of the forms of the language's parliament. */
function readOfficialLabels(labels: readonly string[], language: Language): Map<string, Speaking> {
  const parsed = labels.flatMap((label) => {
    const groups = language.labels.official.map(({ whole }) => whole.exec(label)?.groups).find(Boolean);
    return groups ? [{ ...groups, label } as Partial<Record<string, string>> & { label: string }] : [];
  });
  const isChamber = parsed.some(({ party }) => party);
  // "M. le ministre" is whoever was named with that office.
  const holderOf = (office: string): string | undefined =>
    singleOut([
      ...new Set(
        parsed.flatMap(
          (other) => (other.office && nameKey(other.office).startsWith(nameKey(office)) && other.name) || [],
        ),
      ),
    ]);
  return new Map(
    parsed.map(({ label, name, party, office, chair, president }) => [
      label,
      {
        speaker: name ?? (office && holderOf(office)) ?? label,
        party,
        role: chair || (president && isChamber) ? "chair" : undefined,
      },
    ]),
  );
}

/** Parts each of a document's labels into a name and what it says besides. */
export function readLabels(
  labels: Iterable<string>,
  language: Language,
  participants: Participant[] = [],
): Map<string, Speaking> {
  const all = [...new Set(labels)];
  const holders = groupBy(
    all.filter((label) => holderIn(label, language)),
    (label) => nameKey(namePart(label, language)),
  );
  const names = all.map((label) => turnedRound(label, language) ?? namePart(label, language));
  const heard = names.map((name) => participantFor(name, participants, language));
  const roleOf = rolesOf(participants, heard);
  const official = readOfficialLabels(all, language);
  const read = all.map((label, at): [string, Speaking] => {
    if (official.has(label)) return [label, official.get(label)!];
    const name = names[at];
    const held = holders.get(nameKey(name));
    const speaker =
      holderIn(label, language) ?? (held?.length === 1 ? holderIn(held[0], language)! : (heard[at]?.name ?? name));
    const description = label.slice(namePart(label, language).length);
    const moderates = language.labels.moderator.test(description) || language.labels.moderatorRole.test(name);
    const role = language.labels.inTheChair.test(description) ? "chair" : moderates ? "moderator" : roleOf(heard[at]);
    return [
      label,
      {
        speaker: speaker.replace(language.labels.moderatorPrefix, ""),
        party: partyIn(label),
        seat: seatIn(label, language),
        role,
      },
    ];
  });

  // A party and a seat are printed on a member's first label only, and so is "(in the Chair)".
  for (const same of groupBy(read, ([, { speaker }]) => nameKey(speaker)).values()) {
    const [parties, seats] = (["party", "seat"] as const).map((field) => [
      ...new Set(same.flatMap(([, speaking]) => speaking[field] ?? [])),
    ]);
    const presides = same.some(([, { role }]) => role === "chair");
    for (const [, speaking] of same) {
      if (parties.length < 2 && seats.length < 2) Object.assign(speaking, { party: parties[0], seat: seats[0] });
      else if (parties.length === 1) [speaking.party] = parties;
      if (presides) speaking.role = "chair";
    }
  }
  return new Map(read);
}
