// Delexicalised words and binned distances. They hide names and gender, so the model cannot learn one speaker's.
import type { Phrase } from "../phrase.js";
import type { Floor, Reference, Stance } from "../reference.js";
import { PERSON_NOUNS } from "../vocabulary.js";

const WITHOUT_GENDER = new Map([
  ...Object.entries({ she: "he", hers: "his", herself: "himself", madam: "sir" }),
  ...[...PERSON_NOUNS].flatMap(([noun, gender]) => (gender ? [[noun, "PERSON"] as const] : [])),
]);
/** A moderator who says no more than this has not broken an exchange between the candidates. */
export const INTERJECTION_WORDS = 8;

interface TrieNode {
  text?: string;
  longer?: Map<unknown, TrieNode>;
}
const trie = new Map<unknown, TrieNode>();

function step(from: Map<unknown, TrieNode>, key: unknown): TrieNode {
  let next = from.get(key);
  if (!next) from.set(key, (next = {}));
  return next;
}

/**
 * An interned feature name, since joining and hashing new strings would be most of the model's cost. Each is kept for
 * good, so its values must come from a small set, and not from the text.
 */
export function feature(template: TemplateStringsArray, ...values: (string | number | boolean | undefined)[]): string {
  let node = step(trie, template);
  for (const value of values) node = step((node.longer ??= new Map()), value);
  return (node.text ??= String.raw(template, ...values));
}

/** A count or distance on a doubling scale, from 0 to 5. */
export const logBin = (value: number): number => Math.min(5, 31 - Math.clz32(1 + value));

export function wordAt(phrase: Phrase, at: number): string {
  const token = phrase.tokens[at];
  if (!token) return "|";
  if (token.tag === "NUM") return "NUMBER";
  if (token.entity || token.tag === "PROPN") return "NAME";
  const word = phrase.words[at];
  if (word === "her") return phrase.startsNoun(at + 1) ? "his" : "him";
  return WITHOUT_GENDER.get(word) ?? word;
}

export function roleOf({ place: { phrase }, start, end, isVocative }: Reference): string {
  if (isVocative) return "call";
  const word = end === start + 1 && wordAt(phrase, start);
  if (word === "his" || word === "their" || word === "your") return "owner";
  if (word === "he" || word === "they" || phrase.isSubject(start, end)) return "subject";
  if (phrase.words[end] === "'s") return "owner";
  return phrase.tag(end) === "NOUN" ? "modifier" : "object";
}

/** Who has a floor, as the speaker with this stance sees it. */
export function whose(floor: Floor | undefined, stance: Stance): string {
  if (!floor) return "nobody";
  if (floor.stance.self) return floor.stance === stance ? "own" : "rival";
  return floor.words > INTERJECTION_WORDS ? "host" : "aside";
}

/** Running mates have no labels to fit on, and are weighed as the nominees are. */
export const settingOf = ({ setting }: Stance): string => (setting === "running-mates" ? "debate" : setting!);
