// The features of each ambiguous pronoun. Their names are the keys of the fitted weights.
import type { Reference, ReferenceKind } from "../reference.js";
import { antecedentsOf, isAmbiguous, mayMean, type Antecedent } from "./antecedents.js";
import { feature, logBin, wordAt } from "./feature-values.js";

export interface PronounFeatures<Feature = string> {
  pronoun: Reference;
  /** The pronoun's own features, which apply whichever antecedent is the right one. */
  features: Feature[];
  antecedents: Antecedent<Feature>[];
}

/** How far the features look, each way. */
const NEAR_TOKENS = 5;
const FAR_SENTENCES = 15;
const BEFORE_A_HEAD = new Set<string | undefined>(["AUX", "ADV", "PART", "ADJ", "DET"]);
const PRONOUN_FORMS = new Set<ReferenceKind | undefined>(["he", "they"]);

const isMention = ({ match }: Reference): boolean => match?.automatic === true;
const isNaming = (each: Reference): boolean => isMention(each) && !PRONOUN_FORMS.has(each.form);

/** What the pronoun's own sentence says of it. */
function lexicalFeatures({ place: { phrase }, start, end, match, form }: Reference): string[] {
  const word = (at: number): string => wordAt(phrase, at);
  // The verb or noun that it goes with: "he has never voted", "her own plan".
  let head = end;
  while (head < end + NEAR_TOKENS - 1 && BEFORE_A_HEAD.has(phrase.tag(head))) head++;
  const features = [
    feature`hint ${match!.hint}`,
    feature`guess ${form !== "he" && match!.automatic}`,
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

/** Where the pronoun stands, which tells whether it may do without an antecedent. */
function contextFeatures(references: readonly Reference[], at: number): string[] {
  const pronoun = references[at];
  const { stance, clock } = pronoun.place;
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
    feature`last naming ${nearest(-1, isNaming)}`,
    feature`next naming ${nearest(1, isNaming)}`,
    feature`last mention ${nearest(-1, isMention)}`,
    feature`next alike ${nearest(1, ({ form }) => form === pronoun.form)}`,
  ];
  if (pronoun.form === "he")
    features.push(feature`next person ${nearest(1, (other) => other.form !== "he" && mayMean(pronoun, other))}`);
  return features;
}

/** The features of each ambiguous pronoun of a document, in order. */
export function* featuresOf(references: readonly Reference[]): Generator<PronounFeatures> {
  for (const [at, pronoun] of references.entries()) {
    if (!isAmbiguous(pronoun)) continue;
    const features = lexicalFeatures(pronoun);
    // It may mean someone whom no earlier word has brought up: the opponent, or another.
    const guess = pronoun.match!.isWeak ? "faint" : isMention(pronoun);
    const antecedents = antecedentsOf(references, at);
    antecedents.push(
      { to: true, features: [feature`opponent ${guess}`, ...contextFeatures(references, at)] },
      { to: false, features: [feature`another ${guess}`, "another"] },
    );
    yield { pronoun, features, antecedents };
  }
}
