import { comparedAs } from "../../corpus/corpus.js";
import type { Evidence } from "../../figures/evidence.js";
import { NO, YES } from "../../measures/mentions/mentioned.js";
import { isQuotable } from "../../measures/uniqueness/scores/quotable.js";
import { listed } from "../../phrases.js";
import { groupBy } from "../../stats/arrays.js";
import type { Span } from "../presentation.js";
import { describeRange, meets } from "./dates.js";
import type { HeldSentence, Reading } from "./reading.js";
import { phraseFinder, queryFinder, type Finder } from "./search.js";

export interface Found {
  sentence: HeldSentence;
  /** The words to point out. */
  spans: Span[];
}

function markFinder({ marks }: Reading, name: string, label?: string): Finder {
  const own = (marks.get(name) ?? []).filter((mark) => label === undefined || mark.label === label);
  const bySentence = groupBy(own, ({ sentence }) => sentence);
  return ({ index }) => bySentence.get(index) ?? [];
}

/** What a sentence must hold, if anything. */
function requiredWords(reading: Reading, { marks, label, query }: Evidence): Finder | undefined {
  if (query !== undefined) return queryFinder(query, reading.language);
  return marks === undefined ? undefined : markFinder(reading, marks, label);
}

/** The words to point out in a sentence that need hold none. */
function pointedWords(reading: Reading, { mention, topics = [] }: Evidence): Finder {
  const words = topics.flatMap((topic) => reading.topics?.named[topic - 1]?.words ?? []);
  if (mention !== "yes" && words.length > 0) return phraseFinder(words, reading.language);
  return markFinder(reading, mention === "yes" ? "mentions" : "");
}

/** In bits a character. */
const BELOW_ANY_SCORE = 1000;

function weigher({ uniqueness }: Reading, order: Evidence["order"]): ((found: Found) => number) | undefined {
  if (order === "long") return ({ sentence }) => sentence.wordCount;
  if (order === "marked") {
    return ({ sentence, spans }) =>
      new Set(spans.map(({ start, end }) => sentence.text.slice(start, end).toLowerCase())).size;
  }
  if (order !== "unique" || !uniqueness) return undefined;
  const { scores, weights } = uniqueness;
  // Fragments and repeats follow the whole sentences, whatever they score.
  return ({ sentence }) => {
    const { index } = sentence;
    if (Number.isNaN(scores[index])) return -Number.MAX_VALUE;
    return scores[index] - (weights[index] > 0 && isQuotable(sentence) ? 0 : BELOW_ANY_SCORE);
  };
}

/** The sentences behind a number. Only one that is asked for by its number can be other than a compared speaker's. */
export function sentencesBehind(reading: Reading, evidence: Evidence): Found[] {
  const { speaker, sentence: wanted, shortest = 0, longest = Infinity, mention } = evidence;
  const documents = evidence.documents && new Set(evidence.documents);
  const fits = ({ index, number, turn, wordCount }: HeldSentence): boolean =>
    (wanted === undefined ? turn.compared : number === wanted) &&
    (speaker === undefined || comparedAs(turn) === speaker) &&
    (documents?.has(turn.document) ?? true) &&
    (evidence.topics?.includes((reading.topics?.ofSentence[index] ?? -1) + 1) ?? true) &&
    (evidence.group === undefined || turn.topicGroup === evidence.group) &&
    meets(evidence, turn.date) &&
    wordCount >= shortest &&
    wordCount <= longest &&
    (mention === undefined || reading.mentioned?.[index] === (mention === "yes" ? YES : NO));
  const required = requiredWords(reading, evidence);
  const find = required ?? pointedWords(reading, evidence);
  const found = reading.sentences
    .filter(fits)
    .map((sentence) => ({ sentence, spans: find(sentence) }))
    .filter(({ spans }) => !required || spans.length > 0);
  const weigh = weigher(reading, evidence.order);
  if (!weigh) return found;
  const weights = found.map(weigh);
  return [...found.keys()].sort((a, b) => weights[b] - weights[a]).map((at) => found[at]);
}

const MARKED: Record<string, string | undefined> = {
  divisive: "a divisive word",
  dictionary: "a dictionary's hit",
  definite: "a definite mention",
};
/** Where a mark's label is a person, how the sentence stands to them. */
const RELATIONS: Record<string, string | undefined> = {
  targets: "mentioning",
  turns: "opening a turn after",
  "cut-ins": "cutting off",
};

/** Whether the marked words are what a figure counted, rather than the sentences. */
export const countsUses = ({ marks }: Evidence): boolean =>
  marks !== undefined && marks !== "definite" && !Object.hasOwn(RELATIONS, marks);

/** The conditions of some evidence but its speaker, in phrases. */
export function describeEvidence(reading: Reading, evidence: Evidence): string[] {
  const { sentence, documents, shortest, longest, mention, marks, label, topics } = evidence;
  const names = topics?.flatMap((topic) => reading.topics?.named[topic - 1] ?? []).map(({ name }) => `“${name}”`);
  const marked = label === undefined ? marks && (MARKED[marks.replace(/-.*/, "")] ?? "a keyword") : `“${label}”`;
  const relation = RELATIONS[marks ?? ""];
  const phrases = [
    sentence !== undefined && `sentence ${sentence}`,
    relation ? `${relation} ${label ?? "someone"}` : marked && `with ${marked}`,
    names?.length && `on ${listed(names, "or")}`,
    evidence.group,
    mention && `${mention === "yes" ? "mentioning" : "not mentioning"} an opponent`,
    (shortest ?? longest) !== undefined && `of ${shortest ?? 1}${longest ? ` to ${longest} words` : " words or more"}`,
    documents && (documents.length > 2 ? `in ${documents.length} documents` : `in ${listed(documents)}`),
    describeRange(evidence),
  ];
  return phrases.filter((phrase): phrase is string => Boolean(phrase));
}
