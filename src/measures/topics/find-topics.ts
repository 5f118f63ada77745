import { UserError } from "../../errors.js";
import { range, sum } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { runUnits, type Runner } from "../../work/runner.js";
import type { Fit, TopicAnalysis, TopicCountScore } from "./analysis.js";
import {
  AUTO_TOPICS,
  DEFAULT_REFITS,
  DEFAULT_TOPICS,
  MAX_REFITS,
  MAX_TOPICS,
  SPEECH_UNITS,
  TOPIC_METHODS,
} from "./defaults.js";
import { coherences, describeModel, fittedWords, markedWords } from "./describe.js";
import { weightsBySpeech, type GivenWeights } from "./given-weights.js";
import { wholeSpeeches, type Material } from "./material.js";
import { speechWeights, topicFit, topicRefit, type TopicMethod } from "./models/fit.js";
import { merged, topicTotals, toShares, type Merges, type TopicModel } from "./models/model.js";
import { relativeError } from "./models/nmf.js";
import { groupByName, placeNames, SET_ASIDE, type TopicName } from "./names.js";
import { shortPassages, type TopicSeed } from "./passages/material.js";
import { chooseUnit, speechesOf, type SpeechUnit } from "./speeches.js";
import { meanOf, refitSize, stabilityOf, unitSeeds, type Refit } from "./stability.js";

export interface TopicOptions {
  /** `auto` takes the suggested one of `compareTopics`, or of a few usual numbers. */
  topics?: number | "auto";
  topicModel?: TopicMethod;
  /** Used instead of a fit. */
  topicWeights?: GivenWeights;
  /** Topics that are wanted, among the number asked for. */
  topicSeeds?: TopicSeed[];
  topicStopWords?: string[];
  /** The rows of a names file. A name that several topics have merges them, and `none` sets a topic aside. */
  topicNames?: TopicName[];
  /** Keeps a topic of greetings even if it has no name. */
  keepGreetings?: boolean;
  /** Other numbers of topics to score. */
  compareTopics?: number[];
  speechUnit?: SpeechUnit | "auto";
  refits?: number;
  /** Draws the refits' samples. The fit itself has no seed. */
  seed?: number;
}

function checkWhole(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new UserError(`${name} must be a whole number from ${min} to ${max}.`);
  }
}

function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) throw new UserError(`${name} must be one of ${choices.join(", ")}.`);
}

const unmerged = ({ weights }: TopicModel): Merges => ({
  groups: range(weights[0].length).map((topic) => [topic]),
  totals: topicTotals(weights),
});

function describeGiven(text: AnnotatedCorpus, unit: SpeechUnit, given: GivenWeights): TopicAnalysis {
  checkWhole("The number of topics", given.names.length, 2, MAX_TOPICS);
  if (given.rows.length === 0) throw new UserError("The topic weights have no rows.");
  const all = speechesOf(text, unit);
  const weights = weightsBySpeech(all, given);
  const speeches = all.filter((speech) => weights.has(speech));
  const material = wholeSpeeches(text, speeches, "nmf");
  const shares = speeches.map((speech) => toShares(weights.get(speech)!));
  const topics = markedWords(material.counts, shares);
  const fitted = fittedWords(text, material, topics).map((words, at) => ({ ...words, name: given.names[at] }));
  const model = { topics, weights: shares, fitted };
  const notes = ["The topic weights were given and cannot be refitted, so topics and signatures have no stability."];
  const missing = all.filter((speech) => !weights.has(speech));
  if (missing.length > 0) {
    const [{ speaker, document }] = missing;
    notes.push(`Speeches left out for want of topic weights: ${missing.length}, first ${speaker} in "${document}".`);
  }
  return {
    method: "given",
    unit,
    sampled: "speeches",
    lemmas: material.counts.vocabulary.length,
    ...describeModel(text, speeches, material, model, unmerged(model), []),
    scores: [],
    notes,
  };
}

/** Fits so many topics, and numbers them from the largest down. */
async function fitModel(text: AnnotatedCorpus, material: Material, count: number, runner?: Runner): Promise<Fit> {
  const { data, seedNames } = material;
  const [topics] = await runUnits(topicFit, [{ data, topics: count }], `Fitting ${count} topics`, runner);
  const weights = speechWeights(data, topics);
  const totals = topicTotals(weights);
  const greetings = material.greetingTopics?.(topics) ?? [];
  const words = fittedWords(text, material, topics);
  const order = range(count).sort((a, b) => totals[b] - totals[a]);
  return {
    topics: order.map((topic) => topics[topic]),
    weights: weights.map((row) => Float64Array.from(order, (topic) => row[topic])),
    fitted: order.map((topic) => ({
      ...words[topic],
      name: seedNames[topic],
      isGreeting: greetings.length < count && greetings.includes(topic),
    })),
  };
}

/** One number of topics, fitted and refitted. */
interface Trial {
  fit: Fit;
  merges: Merges;
  refits: Refit[];
}

function scoreOf({ data, counts }: Material, { fit, merges, refits }: Trial): TopicCountScore {
  const { topics, weights } = merged(fit, merges);
  const words = data.method === "passages" ? sum(data.sentences.wordCounts) : sum(merges.totals);
  const stabilities = topics.map((_, topic) => stabilityOf(topic, refits));
  return {
    topics: fit.topics.length,
    error: data.method === "nmf" ? relativeError(data.matrix, fit) : undefined,
    coherence: meanOf(coherences(topics, counts.excerptMatrix)),
    coverage: sum(topicTotals(weights)) / (words || 1),
    stability: meanOf(stabilities.map(({ stability }) => stability)),
    similarity: meanOf(stabilities.map(({ similarity }) => similarity)),
    suggested: false,
  };
}

/**
 * The best has the highest product of coherence, stability and coverage. Without the last, two clean topics that leave
 * out most of the text would win. The smaller wins a tie.
 */
function bestScore(scores: readonly TopicCountScore[]): TopicCountScore {
  const isRefitted = scores.some(({ stability }) => stability !== undefined);
  const merit = ({ coherence = -1, stability = +!isRefitted, coverage }: TopicCountScore): number =>
    coherence > 0 ? coherence * stability * coverage : coherence;
  return scores.reduce((a, b) => (merit(b) > merit(a) ? b : a));
}

/** What the user's names make of a fit's topics, the largest first. */
function mergesOf(fit: Fit, { topicNames = [], keepGreetings }: TopicOptions): Merges {
  const { totals } = unmerged(fit);
  const { placed } = placeNames(topicNames, fit.fitted);
  const groups = groupByName(
    placed.map((name, topic) => name ?? (fit.fitted[topic].isGreeting && !keepGreetings ? SET_ASIDE : undefined)),
  );
  if (groups.length === 0) throw new UserError("Every topic is set aside. Give at least one a name other than none.");
  const size = (parts: number[]): number => sum(parts.map((part) => totals[part]));
  return { groups: groups.sort((a, b) => size(b) - size(a)), totals };
}

/** Finds the topics of a corpus's speeches. With a runner, the fits are cached and shared among threads. */
export async function findTopics(
  text: AnnotatedCorpus,
  options: TopicOptions = {},
  runner?: Runner,
): Promise<TopicAnalysis> {
  const { topics = DEFAULT_TOPICS, topicModel: method = "passages", compareTopics = [], speechUnit = "auto" } = options;
  const { topicWeights, topicSeeds: seeds = [], topicStopWords: stopWords = [] } = options;
  const { refits: refitCount = DEFAULT_REFITS, seed = 1 } = options;
  checkChoice("topicModel", method, TOPIC_METHODS);
  checkChoice("speechUnit", speechUnit, SPEECH_UNITS);
  if (seeds.length + stopWords.length > 0 && (topicWeights || method !== "passages")) {
    throw new UserError("Only the model of passages takes --topic-seeds and --topic-stop-words. Set them to none.");
  }
  if (topicWeights) return describeGiven(text, speechUnit === "auto" ? "document" : speechUnit, topicWeights);

  const isUsual = topics === "auto" && compareTopics.length === 0;
  const asked = isUsual ? AUTO_TOPICS : [...new Set([...(topics === "auto" ? [] : [topics]), ...compareTopics])];
  for (const count of asked) checkWhole("The number of topics", count, 2, MAX_TOPICS);
  checkWhole("The number of refits", refitCount, 0, MAX_REFITS);
  const wanted = asked.filter((count) => !isUsual || count >= seeds.length).sort((a, b) => a - b);
  if (!(wanted[0] >= seeds.length)) {
    throw new UserError(`${seeds.length} topics have seed words. Ask for that many or more with --topics.`);
  }
  const unit = speechUnit === "auto" ? chooseUnit(text) : speechUnit;
  const speeches = speechesOf(text, unit);
  const material =
    method === "passages" ? shortPassages(text, speeches, { seeds, stopWords }) : wholeSpeeches(text, speeches, method);
  const { data, sampled, capacity } = material;

  const notes = [...material.notes];
  const tooMany = wanted.filter((count) => count > capacity.max);
  if (tooMany.length > 0) {
    const { max, limit } = capacity;
    const remedy = max >= 2 ? `Ask for ${max} or fewer with --topics.` : "Topics need at least 2.";
    notes.push(
      `No model of ${tooMany.join(", ")} topics was fitted: there are more topics than ${limit} (${max}). ${remedy}`,
    );
  }
  const counts = wanted.filter((count) => count <= capacity.max);
  const mostRefitted = method === "passages" ? Infinity : refitSize(speeches.length);
  if (refitCount > 0 && counts.some((count) => count > mostRefitted)) {
    notes.push(`A refit has ${mostRefitted} of the speeches, so a model with more topics than that has no stability.`);
  }

  const trials: Trial[] = [];
  for (const count of counts) {
    const fit = await fitModel(text, material, count, runner);
    const merges = mergesOf(fit, options);
    const drawn = unitSeeds(seed, count > mostRefitted ? 0 : refitCount);
    const units = drawn.map((seed) => ({ data, reference: fit.topics, merges, seed }));
    trials.push({ fit, merges, refits: await runUnits(topicRefit, units, `Refitting ${count} topics`, runner) });
  }
  const scores = trials.map((trial) => scoreOf(material, trial));
  if (scores.length > 1) bestScore(scores).suggested = true;
  const isChosen = (score: TopicCountScore): boolean =>
    topics === "auto" ? score.suggested || scores.length === 1 : score.topics === topics;
  const chosen = trials[scores.findIndex(isChosen)];
  const common = { method, unit, sampled, lemmas: material.counts.vocabulary.length, scores, notes };
  if (!chosen) return { ...common, fitted: [], topics: [], speeches: [], refits: [], sentenceTopics: new Int16Array() };

  const { fit, merges, refits } = chosen;
  const described = describeModel(text, speeches, material, fit, merges, refits);
  const kept = merges.groups.flat();
  for (const { words } of fit.fitted.filter(({ isGreeting }, topic) => isGreeting && !kept.includes(topic))) {
    notes.push(`The topic "${words.slice(0, 4).join(" ")}" is set aside as greetings. To keep it, give it a name.`);
  }
  const silent = described.speeches.filter(({ shares }) => sum(shares) === 0).length;
  if (silent > 0) notes.push(`Speeches with nothing on any topic, and so no main topic: ${silent}.`);
  return { ...common, ...described };
}
