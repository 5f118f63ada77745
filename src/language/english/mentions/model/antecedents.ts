// A pronoun's candidate antecedents, with the features of each pair.
import type { Setting } from "../../../mention-finder.js";
import type { Entity } from "../cast.js";
import { isExchange, type Reference, type ReferenceKind, type Stance } from "../reference.js";
import { feature, logBin, roleOf, settingOf, whose } from "./feature-values.js";

export interface Antecedent<Feature = string> {
  /** The earlier reference, or, where it is already resolved, whether it means an opponent. */
  to: Reference | boolean;
  features: Feature[];
}

/**
 * How many candidates a pronoun has, besides the last sure mention of the opponent, and how many sentences back they
 * go.
 */
const REACH = {
  he: { nearest: 6, sentences: 20 },
  they: { nearest: 5, sentences: 6 },
  you: { nearest: 3, sentences: 6 },
};

const PEOPLE = new Set<ReferenceKind | undefined>(["name", "stranger", "title", "noun", "anyone", "he"]);
const GROUPS = new Set<ReferenceKind | undefined>(["they", "group", "side", "things", "stranger"]);

const isOpponent = ({ opponents }: Stance, { referent }: Reference): boolean => opponents.has(referent as Entity);

export function mayMean({ form, gender, place, excluded }: Reference, other: Reference): boolean {
  const { stance } = place;
  if (form === "he") {
    if (!PEOPLE.has(other.form) || (gender && (other.gender ?? gender) !== gender)) return false;
    if (excluded && other.referent === excluded) return false;
    if (other.isVocative && isExchange(stance)) return isOpponent(stance, other);
    return other.form !== "he" || other.referent !== stance.self;
  }
  if (other.place.stance !== stance) return form === "they" && (GROUPS.has(other.form) || isOpponent(stance, other));
  if (form === "they") return GROUPS.has(other.form) || (other.match !== undefined && other.form !== "you");
  return other.match !== undefined || other.isVocative === true;
}

const PRONOUNS: ReferenceKind[] = ["he", "you", "they"];
/** In primaries it gains only on "he" and "she". Addresses and legislatures have no labels to fit it on. */
const DECIDED: Partial<Record<Setting, ReferenceKind[]>> = {
  campaign: PRONOUNS,
  debate: PRONOUNS,
  "running-mates": PRONOUNS,
  primary: ["he"],
};

/** Whether a reference is a pronoun that the model decides. */
export const isAmbiguous = ({ form, match, isSettled, place }: Reference): boolean =>
  match !== undefined && !isSettled && DECIDED[place.stance.setting!]?.includes(form!) === true;

function targetOf(stance: Stance, other: Reference): Antecedent["to"] {
  if (other.place.stance !== stance || !other.match) return isOpponent(stance, other);
  return isAmbiguous(other) ? other : other.match.automatic;
}

export function antecedentsOf(references: readonly Reference[], at: number): Antecedent[] {
  const pronoun = references[at];
  const { form, place, start, end } = pronoun;
  const { stance } = place;
  const role = roleOf(pronoun);
  const isQuoted = place.phrase.isQuoted(start);
  const antecedents: Antecedent[] = [];
  const { nearest, sentences } = REACH[form as keyof typeof REACH];
  let hasOpponent = false;
  let isPastSubject = false;
  for (let back = at - 1; back >= 0 && !(hasOpponent && antecedents.length >= nearest); back--) {
    const other = references[back];
    const { phrase, floor, clock } = other.place;
    const distance = place.clock - clock;
    if (distance > sentences) break;
    if (!mayMean(pronoun, other)) continue;
    const to = targetOf(stance, other);
    if (antecedents.length >= nearest && to !== true) continue;
    hasOpponent ||= to === true;

    const kind = feature`${other.form ?? "we"}${to === true ? " opponent" : other.referent === stance.self ? " self" : ""}`;
    const otherRole = roleOf(other);
    const gap =
      distance === 0 ? feature`within ${logBin((start - other.end) / 2)}` : Math.round(1.5 * Math.log2(1 + distance));
    const features = [
      feature`link ${settingOf(stance)} ${kind}`,
      feature`link gap ${gap}`,
      feature`link gap ${logBin(distance)} ${kind} ${isExchange(stance)}`,
      feature`link rank ${logBin(antecedents.length)} ${other.form === form}`,
      feature`link roles ${otherRole} ${role} ${distance === 0 ? gap : "earlier"}`,
      feature`link role ${otherRole} ${kind}`,
      feature`link floor ${floor === place.floor ? "same" : whose(floor, stance)} ${kind}`,
    ];
    if (isPastSubject) features.push("link past another subject");
    isPastSubject ||= to === false && otherRole === "subject" && other.form !== "anyone";
    if (phrase.isQuoted(other.start) !== isQuoted) features.push(feature`link quoted ${isQuoted}`);
    if (other.confidence)
      features.push(feature`link words ${Math.min(3, other.end - other.start)} ${kind} ${other.confidence}`);
    if (other.isSide) features.push("link side");
    if (form === "he")
      features.push(
        feature`link gender ${other.gender ? "known" : "unknown"} ${other.referent?.gender === pronoun.gender}`,
      );
    if (other.referent && other.referent === pronoun.referent) features.push("link most salient");
    if (other.form === form) features.push(feature`link echo ${phrase.words[other.end] === place.phrase.words[end]}`);
    if (other.addressee) features.push(feature`link pointing ${other.addressee} ${pronoun.addressee}`);
    antecedents.push({ to, features });
    // No antecedent lies past a turn to someone else, or past the "I met a man" that opens a story.
    if (form === "you" ? other.turnsAway : form === "he" && other.opensStory) break;
  }
  return antecedents;
}
