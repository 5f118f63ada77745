import { groupBy, sum } from "../../stats/arrays.js";
import type { FittedTopic, TopicWord } from "./analysis.js";
import { JOINER, TOP_WORDS } from "./defaults.js";

/** The top words of a topic in some fit, heaviest first, and the name that it was given, which may be empty. */
export interface TopicName {
  name: string;
  words: string[];
}

/** A name fits a topic whose top words are at least this like its own... */
const MIN_SIMILARITY = 0.7;
/** ...unless another topic, or another name for that topic, comes within this of it. */
const MIN_LEAD = 0.15;
/** Below this, a name also yields to an unnamed row that fits better: that was a neighbour of its own topic. */
const SURE_SIMILARITY = 0.9;

/** The cosine of two ranked lists, of equal length at most, in which a word weighs less the lower it stands. */
function similarity(words: readonly string[], topicWords: readonly string[]): number {
  const weight = (rank: number): number => (rank < 0 ? 0 : 1 / Math.sqrt(rank + 1));
  const top = topicWords.slice(0, words.length);
  const shared = sum(words.map((word, rank) => weight(rank) * weight(top.indexOf(word))));
  return shared && shared / sum(words.map((_, rank) => weight(rank) ** 2));
}

/** The place of the one score that clearly wins, or -1. A perfect score wins unless it is shared. */
function clearWinner(scores: readonly number[]): number {
  const [best = 0, next = 0] = scores.toSorted((a, b) => b - a);
  const isClear = best - next >= MIN_LEAD || (best > 1 - 1e-9 && next < 1 - 1e-9);
  return best >= MIN_SIMILARITY && isClear ? scores.indexOf(best) : -1;
}

/**
 * The name of each topic, where one clearly fits or it came with one, and the names that fit none.
 * A topic that split in two, or two that merged, leave their names unplaced: no name is better than a wrong one.
 */
export function placeNames<Named extends TopicName>(
  rows: readonly Named[],
  fitted: readonly FittedTopic[],
): { placed: (string | undefined)[]; unplaced: Named[] } {
  const topics = fitted.map(({ words }) => words);
  const names = rows.filter(({ name }) => name);
  const asUnnamed = topics.map((topic) =>
    rows.reduce((best, { name, words }) => (name ? best : Math.max(best, similarity(words, topic))), 0),
  );
  const scores = names.map(({ words }) => topics.map((topic) => similarity(words, topic)));
  const choices = scores.map(clearWinner);
  // One name may have several rows, from several fits.
  const labels = [...new Set(names.map(({ name }) => name))];
  const placed = topics.map((_, topic) => {
    const claims = new Map(labels.map((label) => [label, 0]));
    names.forEach(({ name }, row) => claims.set(name, Math.max(claims.get(name)!, scores[row][topic])));
    const winner = labels[clearWinner([...claims.values()])];
    const fits = (row: number): boolean =>
      choices[row] === topic && scores[row][topic] >= Math.min(SURE_SIMILARITY, asUnnamed[topic]);
    return names.some(({ name }, row) => name === winner && fits(row)) ? winner : fitted[topic].name;
  });
  return { placed, unplaced: names.filter(({ name }) => !placed.includes(name)) };
}

/** The name that sets a topic aside. */
export const SET_ASIDE = "none";

/** The topics that remain, each as the places of those it is made of: a shared name merges, and `none` removes. */
export function groupByName(names: readonly (string | undefined)[]): number[][] {
  const groups = groupBy(names.keys(), (topic) => (names[topic] ? names[topic].toLowerCase() : topic));
  groups.delete(SET_ASIDE);
  return [...groups.values()];
}

const WORDS_PER_NAME = 2;
/** Vague words still name a topic that is mostly made of them, which a minor word would misdescribe. */
const VAGUE_WEIGHT = 0.15;
/** An issue goes by a noun, and best by a phrase: "health care" sooner than "health", and that than "medical". */
const ADJECTIVE_WEIGHT = 0.1;
const PHRASE_WEIGHT = 1.5;

/** Enough to tell that "Russians" would add nothing to "Russia". */
const roots = ({ word }: TopicWord): string[] => word.split(JOINER).map((part) => part.slice(0, 5));

/** Names such as "Energy & oil" for unnamed topics, from the top words that each least shares with the others. */
export function defaultNames(topics: readonly { words: TopicWord[] }[], vagueWords: ReadonlySet<string>): string[] {
  const totals = new Map<string, number>();
  for (const { words } of topics)
    for (const { word, share } of words) totals.set(word, (totals.get(word) ?? 0) + share);
  const relevance = ({ word, share, isAdjective }: TopicWord): number => {
    const kind = isAdjective ? ADJECTIVE_WEIGHT : word.includes(JOINER) ? PHRASE_WEIGHT : 1;
    return ((vagueWords.has(word) ? VAGUE_WEIGHT : kind) * share ** 2) / totals.get(word)!;
  };
  const names = topics.map(({ words }) => {
    const chosen: TopicWord[] = [];
    for (const next of words.slice(0, TOP_WORDS).sort((a, b) => relevance(b) - relevance(a))) {
      if (!chosen.some((word) => roots(word).some((root) => roots(next).includes(root)))) chosen.push(next);
    }
    const name = chosen.slice(0, WORDS_PER_NAME).map(({ spelling }) => spelling);
    return name.join(" & ").replace(/^./u, (first) => first.toUpperCase());
  });
  const isUnique = (name: string): boolean => name !== "" && names.indexOf(name) === names.lastIndexOf(name);
  return names.map((name, topic) => (isUnique(name) ? name : `${name || "Topic"} ${topic + 1}`));
}
