// The features of each ambiguous pronoun. Their names are the keys of the fitted weights.
import { isExchange, type Reference, type ReferenceKind } from "../reference.js";
import { antecedentsOf, isAmbiguous, mayMean, type Antecedent } from "./antecedents.js";
import { feature, logBin, settingOf, whose, wordAt } from "./feature-values.js";

export interface PronounFeatures<Feature = string> {
  pronoun: Reference;
  /** The pronoun's own features, which apply whichever antecedent is the right one. */
  features: Feature[];
  antecedents: Antecedent<Feature>[];
}

/** How far the features look, each way. */
const NEAR_TOKENS = 5;
const NEAR_SENTENCES = 6;
const FAR_SENTENCES = 15;
const BEFORE_A_HEAD = new Set<string | undefined>(["AUX", "ADV", "PART", "ADJ", "DET"]);
const PRONOUN_FORMS = new Set<ReferenceKind | undefined>(["he", "you", "they"]);

const isMention = ({ match }: Reference): boolean => match?.automatic === true;
const isNaming = (each: Reference): boolean => isMention(each) && !PRONOUN_FORMS.has(each.form);
const isPointed = (each: Reference): boolean =>
  isMention(each) && (each.isVocative === true || each.addressee === "surely" || each.addressee === "past");

/** The references within so many sentences of one, going one way, nearest first. */
function nearby(references: readonly Reference[], at: number, way: 1 | -1, sentences: number): Reference[] {
  const found = [];
  const { clock } = references[at].place;
  for (let to = at + way; to >= 0 && to < references.length; to += way) {
    if (Math.abs(references[to].place.clock - clock) > sentences) break;
    found.push(references[to]);
  }
  return found;
}

/** What the pronoun's own sentence says of it. */
function lexicalFeatures({ place: { phrase }, start, end, match, addressee, form }: Reference): string[] {
  const said: string[] = [];
  const word = (at: number): string => (said[at - start + NEAR_TOKENS] ??= wordAt(phrase, at));
  // The verb or noun that it goes with: "he has never voted", "her own plan".
  let head = end;
  while (head < end + NEAR_TOKENS - 1 && BEFORE_A_HEAD.has(phrase.tag(head))) head++;
  const features = [
    feature`hint ${match!.hint}`,
    feature`pointing ${addressee}`,
    feature`pointing ${addressee} ${form !== "he" && match!.automatic}`,
    `word ${word(end - 1)}`,
    `before ${word(start - 1)}`,
    `before ${word(start - 2)} ${word(start - 1)}`,
    `after ${word(end)}`,
    `after ${word(end)} ${word(end + 1)}`,
    feature`tags ${phrase.tag(start - 1)} ${phrase.tag(end)}`,
    feature`tags after ${phrase.tag(end)} ${phrase.tag(end + 1)}`,
    `head ${word(head)}`,
    feature`head is ${phrase.tag(head)} ${word(head).endsWith("ed")} ${phrase.tokens[head]?.lemma === phrase.words[head]}`,
    feature`quoted ${phrase.isQuoted(start)}`,
    feature`ends ${/[?—]|\.\.\./.exec(phrase.words.at(-1)!)?.[0]}`,
  ];
  for (let step = 1; step < NEAR_TOKENS; step++) {
    if (start - step > 0) features.push(`earlier ${word(start - step - 1)}`);
    if (end + step < phrase.words.length) features.push(`later ${word(end + step)}`);
  }
  return features;
}

/** Whether the candidates are talking to each other around a "you", or about each other, or to everyone. */
function dialogueFeatures(references: readonly Reference[], at: number): string[] {
  const { stance } = references[at].place;
  const isTurn = (each: Reference): boolean => each.turnsAway && each.place.stance === stance;
  const earlier = nearby(references, at, -1, NEAR_SENTENCES);
  const turn = earlier.findIndex(isTurn);
  const near = [...(turn < 0 ? earlier : earlier.slice(0, turn + 1)), ...nearby(references, at, 1, NEAR_SENTENCES)];
  const own = near.filter(({ place }) => place.stance === stance);
  const pointed = own.filter(isPointed).length;
  return [
    feature`turned ${turn >= 0 && logBin(references[at].place.clock - earlier[turn].place.clock)}`,
    feature`pointed ${logBin(pointed)}`,
    feature`rival pointed ${logBin(near.filter(isPointed).length - pointed)}`,
    feature`about ${logBin(own.filter((each) => isMention(each) && each.form !== "you" && !each.isVocative).length)}`,
    feature`general ${logBin(own.filter(({ addressee }) => addressee === "general" || addressee === "audience" || addressee === "modal").length)}`,
  ];
}

/** Where the pronoun stands, which tells whether it may do without an antecedent. */
function contextFeatures(references: readonly Reference[], at: number): string[] {
  const pronoun = references[at];
  const { stance, floor, onFloor, clock } = pronoun.place;
  const nearest = (way: 1 | -1, passes: (other: Reference) => boolean): string => {
    for (let to = at + way; to >= 0 && to < references.length; to += way) {
      const other = references[to];
      const distance = Math.abs(other.place.clock - clock);
      if (distance > FAR_SENTENCES) break;
      if (other.place.stance === stance && passes(other))
        return feature`${other.isVocative ? "call" : other.form} ${isMention(other)} ${logBin(distance)}`;
    }
    return "none";
  };
  const features = [
    settingOf(stance),
    feature`last naming ${nearest(-1, isNaming)}`,
    feature`next naming ${nearest(1, isNaming)}`,
    feature`last mention ${nearest(-1, isMention)}`,
    feature`next alike ${nearest(1, ({ form }) => form === pronoun.form)}`,
  ];
  if (pronoun.form === "he")
    features.push(feature`next person ${nearest(1, (other) => other.form !== "he" && mayMean(pronoun, other))}`);
  if (!isExchange(stance)) return features;
  features.push(
    feature`floor ${logBin(floor.sentences)}`,
    feature`follows ${whose(floor.previous, stance)} ${logBin(onFloor)}`,
    feature`precedes ${whose(floor.next, stance)} ${logBin(floor.sentences - onFloor - 1)}`,
  );
  return features;
}

/** The features of each ambiguous pronoun of a document, in order. */
export function* featuresOf(references: readonly Reference[]): Generator<PronounFeatures> {
  for (const [at, pronoun] of references.entries()) {
    if (!isAmbiguous(pronoun)) continue;
    const features = lexicalFeatures(pronoun);
    if (pronoun.form === "you") features.push(...dialogueFeatures(references, at));
    // It may mean someone whom no earlier word has brought up: the opponent, or another.
    const guess = pronoun.match!.isWeak ? "faint" : isMention(pronoun);
    const antecedents = antecedentsOf(references, at);
    antecedents.push(
      { to: true, features: [feature`opponent ${guess}`, ...contextFeatures(references, at)] },
      { to: false, features: [feature`another ${guess}`, feature`another ${settingOf(pronoun.place.stance)}`] },
    );
    yield { pronoun, features, antecedents };
  }
}
