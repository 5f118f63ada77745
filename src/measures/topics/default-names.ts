import type { TopicWords } from "../../language/language.js";
import { groupBy, sum } from "../../stats/arrays.js";
import type { TopicWord } from "./analysis.js";
import { holds, JOINER, TOP_WORDS } from "./defaults.js";

/** One word, such as "wall" or "court", may mean anything, so an issue needs this many among a topic's top words. */
const MIN_CUES = 2;
/** Something else joins an issue in a name if it has this much of the issue's weight. */
const SECOND_SHARE = 0.5;

/** Vague words still name a topic that is mostly made of them, which a minor word would misdescribe. */
const VAGUE_WEIGHT = 0.15;
/** A subject goes by a noun, and best by a phrase. */
const ADJECTIVE_WEIGHT = 0.1;
const PHRASE_WEIGHT = 1.5;

/** What a name can be made of: an issue with the top words that point to it, or one other word. */
interface Part {
  label: string;
  isIssue: boolean;
  weight: number;
}

/** Enough to tell that "Russians" would add nothing to "Russia". */
const roots = (label: string): string[] =>
  label
    .toLowerCase()
    .split(/[\s-]/)
    .map((part) => part.slice(0, 5).replace(/e?s$/, ""));

const repeats = (a: string, b: string): boolean => roots(a).some((root) => roots(b).includes(root));

/** The longest cue in a term decides, so that "Wall Street" is no wall. */
function issueOf(term: string, issues: TopicWords["issues"]): string | undefined {
  const [cue] = [...(issues?.keys() ?? [])].filter((each) => holds(term, each)).sort((a, b) => b.length - a.length);
  return issues?.get(cue);
}

/** The heaviest first. A word weighs less the more that other topics have of it, by `totals`. */
function partsOf(words: readonly TopicWord[], totals: Map<string, number>, { vagueWords, issues }: TopicWords): Part[] {
  const own = ({ word, share }: TopicWord): number => share ** 2 / totals.get(word)!;
  const kind = ({ word, isAdjective }: TopicWord): number =>
    vagueWords.has(word) ? VAGUE_WEIGHT : isAdjective ? ADJECTIVE_WEIGHT : word.includes(JOINER) ? PHRASE_WEIGHT : 1;
  const byIssue = groupBy(words.slice(0, TOP_WORDS), ({ word }) => issueOf(word, issues));
  return [...byIssue]
    .flatMap(([issue, cues]): Part[] =>
      issue && cues.length >= MIN_CUES
        ? [{ label: issue, isIssue: true, weight: sum(cues.map(own)) }]
        : cues.map((word) => ({ label: word.spelling, isIssue: false, weight: kind(word) * own(word) })),
    )
    .sort((a, b) => b.weight - a.weight);
}

function nameOf([first, ...others]: readonly Part[]): string {
  if (!first) return "";
  const second = others.find(({ label }) => !repeats(label, first.label));
  const isAlone = !second || (first.isIssue && second.weight < SECOND_SHARE * first.weight);
  const parts = isAlone ? [first] : [first, second].sort((a, b) => +b.isIssue - +a.isIssue);
  const name = parts.map(({ label }) => label).join(" & ");
  return name.replace(/^./u, (letter) => letter.toUpperCase());
}

/**
 * Names for unnamed topics: the issue that their top words point to, such as "Immigration", or else two of those words.
 * Topics on one issue are told apart by a word, as in "Education: college".
 */
export function defaultNames(topics: readonly { words: TopicWord[] }[], language: TopicWords): string[] {
  const totals = new Map<string, number>();
  for (const { words } of topics)
    for (const { word, share } of words) totals.set(word, (totals.get(word) ?? 0) + share);
  const plain = topics.map(({ words }) => nameOf(partsOf(words, totals, language)));
  const isUnique = (name: string, all: string[]): boolean => name !== "" && all.indexOf(name) === all.lastIndexOf(name);
  const names = plain.map((name, topic) => {
    if (isUnique(name, plain)) return name;
    const words = partsOf(topics[topic].words, totals, { ...language, issues: undefined });
    const telling = words.find(({ label }) => !repeats(label, name));
    return telling ? `${name}: ${telling.label}` : name;
  });
  return names.map((name, topic) => (isUnique(name, names) ? name : `${name || "Topic"} ${topic + 1}`));
}
