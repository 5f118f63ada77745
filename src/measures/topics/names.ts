import { groupBy, sum } from "../../stats/arrays.js";
import type { FittedTopic } from "./analysis.js";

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
function similarity(words: readonly string[], topic: FittedTopic): number {
  const weight = (rank: number): number => (rank < 0 ? 0 : 1 / Math.sqrt(rank + 1));
  const top = topic.words.slice(0, words.length);
  // Another form of a word may have become the commonest.
  const rankOf = (word: string): number =>
    top.includes(word) ? top.indexOf(word) : top.findIndex((_, rank) => topic.spellings?.[rank].includes(word));
  const shared = sum(words.map((word, rank) => weight(rank) * weight(rankOf(word))));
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
  const names = rows.filter(({ name }) => name);
  const asUnnamed = fitted.map((topic) =>
    rows.reduce((best, { name, words }) => (name ? best : Math.max(best, similarity(words, topic))), 0),
  );
  const scores = names.map(({ words }) => fitted.map((topic) => similarity(words, topic)));
  const choices = scores.map(clearWinner);
  // One name may have several rows, from several fits.
  const labels = [...new Set(names.map(({ name }) => name))];
  const placed = fitted.map((_, topic) => {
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
