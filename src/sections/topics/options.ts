import {
  DEFAULT_REFITS,
  DEFAULT_TOPICS,
  MAX_REFITS,
  MAX_TOPICS,
  SPEECH_UNITS,
  TOPIC_METHODS,
} from "../../measures/topics/defaults.js";
import type { TopicSeed } from "../../measures/topics/passages/material.js";
import { range } from "../../stats/arrays.js";
import {
  isWord,
  namedValues,
  NONE,
  oneOf,
  splitAt,
  text,
  wholeNumber,
  type NamedValues,
  type Options,
  type Values,
} from "../option.js";

const MAX_COMPARED = 40;

const topicCount = wholeNumber(2, MAX_TOPICS);

/** The numbers in a list such as "5-8, 10, 15". */
export function topicCounts(list: unknown): number[] {
  if (isWord(list, NONE)) return [];
  const parts = String(list).split(/[,;]/);
  const counts = parts.flatMap((part) => {
    const [first, last = first, extra] = part.split(/-|–|\.\./).map(topicCount);
    if (last < first || extra !== undefined)
      throw new Error("expected a rising range such as 5-20, or a list such as 10,15,20");
    return range(last - first + 1).map((step) => first + step);
  });
  if (new Set(counts).size > MAX_COMPARED) throw new Error(`expected at most ${MAX_COMPARED} numbers of topics`);
  return counts;
}

/** Words or phrases with commas between them, or a list of them. */
export function termsIn(list: unknown): string[] {
  if (isWord(list, NONE)) return [];
  const terms = [list].flat().flatMap((part) => (typeof part === "object" ? text(part) : String(part)).split(/[,;\n]/));
  return terms.map((term) => term.trim()).filter(Boolean);
}

const namedWords = namedValues("NAME=WORD, WORD", (pair) => splitAt(pair, pair.indexOf("=")));

/** In the settings file, a topic's words may also be a list. */
function seedWords(value: unknown): NamedValues {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return namedWords(value);
  return namedWords(
    Object.fromEntries(Object.entries(value).map(([name, words]) => [name, termsIn(words).join(", ")])),
  );
}

export const seedsIn = (seeds: NamedValues = {}): TopicSeed[] =>
  Object.entries(seeds).map(([name, words]) => ({ name, words: termsIn(words) }));

const isFitted = ({ topicWeights }: Record<string, unknown>): boolean => topicWeights === NONE;

export const TOPIC_OPTIONS = {
  topics: {
    argument: "number",
    description: "the number of topics, or auto for the suggested one",
    default: DEFAULT_TOPICS,
    parse(value: unknown) {
      if (/\.[ct]sv$/i.test(String(value))) throw new Error("expected a number. Give a file with --topic-weights");
      return isWord(value, "auto") ? ("auto" as const) : topicCount(value);
    },
  },
  topicModel: {
    argument: "name",
    description: "the topic model: passages, or nmf or lda of whole speeches",
    default: "passages",
    parse: oneOf(...TOPIC_METHODS),
    isUsed: isFitted,
  },
  topicSeeds: {
    argument: "name=words",
    description: `a topic that you want, as in "Energy=oil, natural gas"`,
    isList: true,
    isCumulative: true,
    parse: seedWords,
  },
  topicStopWords: {
    argument: "words",
    description: "words and phrases to leave out of topics",
    default: NONE,
    parse: (value: unknown) => termsIn(value).join(", ") || NONE,
  },
  topicsBy: {
    argument: "field",
    description: "also give topics' shares by this column",
    default: "party",
    parse: text,
  },
  topicWeights: {
    argument: "file",
    description: "your own document-by-topic CSV, used instead of a fit",
    default: NONE,
    parse: (value: unknown) => (isWord(value, NONE) ? NONE : text(value)),
    isPath: (value: string) => value !== NONE,
  },
  compareTopics: {
    argument: "numbers",
    description: "also score these numbers of topics, such as 5-20 or 10,15,20",
    default: NONE,
    parse: (value: unknown) => (topicCounts(value).length === 0 ? NONE : String(value).trim()),
  },
  speechUnit: {
    argument: "unit",
    description: "what counts as one speech in topics: document, day, week, or auto, which groups short texts",
    default: "auto",
    parse: oneOf(...SPEECH_UNITS),
  },
  refits: {
    argument: "number",
    description: "how many refits measure the stability of topics and signatures, or 0",
    default: DEFAULT_REFITS,
    parse: wholeNumber(0, MAX_REFITS),
  },
} satisfies Options;

export type TopicSettings = Values<typeof TOPIC_OPTIONS>;
