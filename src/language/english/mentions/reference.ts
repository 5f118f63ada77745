import type { Finding, Setting, TargetReference } from "../../mention-finder.js";
import type { Gender } from "../titles.js";
import type { Entity, Party, Referent } from "./cast.js";
import { Phrase } from "./phrase.js";
import type { Addressee } from "./rules/address.js";

/** The speaker of a turn, and whom they oppose. A moderator opposes nobody. */
export interface Stance {
  self?: Entity;
  setting?: Setting;
  opponents: ReadonlySet<Entity>;
  party?: Party;
  opposedParties: ReadonlySet<Party>;
  governs?: boolean;
}

/** Whether candidates answer each other on a stage. */
export const isExchange = ({ setting }: Stance): boolean =>
  setting === "debate" || setting === "primary" || setting === "running-mates";

/** One speaker's unbroken stretch of talk. */
export interface Floor {
  stance: Stance;
  sentences: number;
  words: number;
  previous?: Floor;
  next?: Floor;
}

/** A sentence, and where it stands in its document. */
export interface SentencePosition {
  phrase: Phrase;
  stance: Stance;
  floor: Floor;
  /** How many sentences came before it on this floor. */
  onFloor: number;
  /** Sentences since the document began, an exclamation counting as part of one. */
  clock: number;
}

/** A rule's claim that some tokens may refer to a target. */
export interface RuleMatch extends Omit<Finding, "words">, Pick<TargetReference, "target" | "side"> {
  /** What the rule made of the context, for the model to weigh. */
  hint?: string;
  /** A weak match, such as any "they", is reported only if the model finds it probable enough. */
  isWeak?: boolean;
}

/** A `stranger` is a name that may not be a person's, and `anyone` a word for no one in particular. */
export type ReferenceKind =
  "name" | "stranger" | "title" | "noun" | "anyone" | "he" | "you" | "they" | "group" | "side" | "things";

/** Words that refer to a person or a group, and so may be a mention or what a later pronoun means. */
export class Reference {
  form?: ReferenceKind;
  /** The claim that it means an opponent, which is kept for review even where it is rejected. */
  match?: RuleMatch;
  /** The claim that it means someone else. */
  otherMatch?: RuleMatch;
  /** Whether the rule leaves the model nothing to decide. */
  isSettled?: boolean;
  referent?: Referent;
  /** Whom the grammar rules out: Putin, in "Putin outsmarted her". */
  excluded?: Referent;
  /** As far as these words tell. */
  gender?: Gender;
  /**
   * Scales the salience that the words give: below 1 if they may mean no person, and above 1 for one whom a story is
   * about.
   */
  confidence?: number;
  isVocative?: boolean;
  addressee?: Addressee;
  /** Whether they bring up the opponent's side: "his advisers". */
  isSide?: boolean;

  constructor(
    readonly place: SentencePosition,
    readonly start: number,
    readonly end: number,
  ) {}

  get opensStory(): boolean {
    return (this.confidence ?? 0) > 1;
  }

  /** Whether the speaker turns here to the moderator or the audience. */
  get turnsAway(): boolean {
    return this.addressee === "audience" || (this.isVocative === true && !this.match?.automatic);
  }
}

/** The probability above which a pronoun means the opponent. It is lower where the rule said yes. */
const THRESHOLD = { afterYes: 0.35, afterNo: 0.5 };
/** The probability from which a weak match is reported as a possible mention. */
const REVIEW_THRESHOLD = 0.15;

/** Each sentence's claims in order, with weak ones last. One that the model did not score keeps its rule's answer. */
export function targetReferences(
  references: readonly Reference[],
  probabilities: ReadonlyMap<Reference, number>,
): Map<SentencePosition, TargetReference[]> {
  const found = new Map<SentencePosition, TargetReference[]>();
  const add = ({ place, start, end }: Reference, { kind, rule, target, side }: RuleMatch, automatic: boolean): void => {
    if (!found.has(place)) found.set(place, []);
    found.get(place)!.push({ kind, rule, target, side, automatic, start, end });
  };
  const weak = references.filter(({ match }) => match?.isWeak);
  for (const reference of [...references.filter(({ match }) => !match?.isWeak), ...weak]) {
    const { match, otherMatch } = reference;
    const probability = probabilities.get(reference) ?? Number(match?.automatic ?? 0);
    const isOpponent = probability > THRESHOLD[match?.automatic ? "afterYes" : "afterNo"];
    if (match && !(match.isWeak && probability < REVIEW_THRESHOLD)) add(reference, match, isOpponent);
    if (otherMatch?.automatic && !isOpponent) add(reference, otherMatch, true);
  }
  return found;
}
