import { shuffle } from "simple-statistics";
import { comparedAs } from "../../../corpus/corpus.js";
import { debaters } from "../../../corpus/exchanges.js";
import type { Fillers } from "../../../language/language.js";
import { languageOf } from "../../../language/languages.js";
import { groupBy, numbering, singleOut, sum } from "../../../stats/arrays.js";
import { seededRandom, type Random } from "../../../stats/random.js";
import type { AnnotatedCorpus, Sentence } from "../../../text/sentence.js";
import {
  canHoldOut,
  chooseFoldUnit,
  dealFolds,
  MIN_WORDS_ELSEWHERE,
  UNIT_OF,
  wordsIn,
  type FoldUnit,
} from "./folds.js";
import { modelText, type ModelText } from "./model-text.js";
import { findRepeats, type Novelty } from "./repeats.js";

export const MIN_WORDS = 1000;
export const MIN_PASSAGES = 3;

/** A recipe fits each label up to three times over: as spoken, to shuffled labels, and to text of equal size. */
export const FITS = ["true", "shuffled", "equal"] as const;
export type Fit = (typeof FITS)[number];

/** A sentence to be scored. A label is a speaker's place in `Design.speakers`. */
export interface Item extends ModelText, Omit<Novelty, "repeats"> {
  sentence: number;
  passage: number;
  /** Numbers one label's text in one of the units that are held out. */
  cluster: number;
  fold: number;
  label: number;
  shuffledLabel: number;
  inEqualSample: boolean;
  /** The labels that are not alternatives: the speaker's own, their other periods, and debate opponents. */
  excluded: number[];
}

/** Who is compared with whom, and on which sentences. It is the same for every recipe. */
export interface Design {
  speakers: string[];
  /** Why each of the others cannot be measured. They are nobody's alternatives. */
  reasons: Map<string, string>;
  items: Item[];
  foldsBy: FoldUnit;
  /** What is taken out of any sentence before a recipe reads it. */
  fillers: Fillers;
  /** Whether debate opponents count among the alternatives. */
  opponentsKept: boolean;
  /** The words a speaker in the comparison at equal size. */
  equalWords: number;
}

export interface DesignOptions {
  seed: number;
  keepOpponents: boolean;
  /** By default, the largest unit that the corpus allows. */
  foldsBy?: FoldUnit;
}

/** A sentence's weight in the headline figure. */
export const weightOf = ({ isCounted, characters }: Item): number => (isCounted ? characters : 0);

/** The columns that a sentence trains, of a table with a column for each label in each of the `FITS`. */
export function trainedColumns({ isCounted, label, shuffledLabel, inEqualSample }: Item, labels: number): number[] {
  return isCounted ? [label, labels + shuffledLabel, ...(inEqualSample ? [2 * labels + label] : [])] : [];
}

/** The labels that are not a sentence's alternatives in a fit. A shuffled label has no opponents. */
export const excludedIn = (fit: Fit, item: Item): number[] =>
  fit === "shuffled" ? [item.shuffledLabel] : item.excluded;

const passagesOf = (sentences: readonly Sentence[]): Sentence[][] => [...groupBy(sentences, UNIT_OF.passage).values()];

export const hasEnoughText = (sentences: readonly Sentence[]): boolean =>
  wordsIn(sentences) >= MIN_WORDS && passagesOf(sentences).length >= MIN_PASSAGES;

const TOO_LITTLE = `too little text (the minimum is ${MIN_WORDS} words in ${MIN_PASSAGES} passages, without fragments and repeats)`;

const oneUnitOnly = (unit: FoldUnit): string =>
  `nearly all the text is in one ${unit}, which leaves under ${MIN_WORDS_ELSEWHERE} words to learn from when that is held out` +
  (unit === "passage" ? "" : `. --folds-by passage gives a figure, which reflects that ${unit} too`);

/** Each measured speaker's counted sentences. */
type Measured = Map<string, Sentence[]>;

function chooseSpeakers(
  { bySpeaker }: AnnotatedCorpus,
  isCounted: (sentence: Sentence) => boolean,
  given: FoldUnit | undefined,
): Pick<Design, "reasons" | "foldsBy"> & { measured: Measured } {
  const measured: Measured = new Map([...bySpeaker].map(([speaker, own]) => [speaker, own.filter(isCounted)]));
  const reasons = new Map<string, string>();
  const require = (passes: (own: Sentence[]) => boolean, reason: string): void => {
    for (const [speaker, own] of measured) if (!passes(own) && measured.delete(speaker)) reasons.set(speaker, reason);
  };
  require(hasEnoughText, TOO_LITTLE);
  const foldsBy = given ?? chooseFoldUnit([...measured.values()]);
  require((own) => canHoldOut(own, UNIT_OF[foldsBy]), oneUnitOnly(foldsBy));
  require(() => measured.size > 1, "no other speaker with enough text to compare with");
  return { measured, reasons, foldsBy };
}

/** Random passages, cut off at `size` words. */
function sampleWords(sentences: readonly Sentence[], size: number, random: Random): Sentence[] {
  let words = 0;
  return shuffle(passagesOf(sentences), random)
    .flat()
    .filter(({ wordCount }) => (words += wordCount) - wordCount < size);
}

/**
 * For each label, itself and the other groups that hold only the same person, such as their other years. Where one
 * person is all there is, their periods are what the user has set against each other.
 */
function ownLabels(own: readonly Sentence[][]): number[][] {
  const people = own.map((each, label) => singleOut([...new Set(each.map(({ turn }) => turn.speaker))]) ?? label);
  const labels = groupBy(people.keys(), (label) => people[label]);
  return people.map((person, label) => (labels.size > 1 ? labels.get(person)! : [label]));
}

export function planDesign(text: AnnotatedCorpus, options: DesignOptions): Design {
  const candidates = [...text.bySpeaker.values()]
    .filter(hasEnoughText)
    .flat()
    .sort((a, b) => a.index - b.index);
  const { fillers } = languageOf(text);
  const texts = candidates.map((sentence) => modelText(sentence, fillers));
  const novelties = findRepeats(texts.map(({ text }) => text));
  const counted = new Uint8Array(text.sentences.length);
  candidates.forEach(({ index }, place) => (counted[index] = Number(novelties[place].isCounted)));
  const { measured, reasons, foldsBy } = chooseSpeakers(text, ({ index }) => counted[index] === 1, options.foldsBy);
  const speakers = [...measured.keys()];
  const own = [...measured.values()];
  const labels = new Map(speakers.map((speaker, label) => [speaker, label]));

  const onStage = new Map(
    [...debaters(text)].map(([document, names]) => [document, [...names].flatMap((name) => labels.get(name) ?? [])]),
  );
  const selves = ownLabels(own);
  const withOpponents = (label: number, present: number[] = []): number[] =>
    selves[label].length === 1 && present.length > 0 ? present : [...new Set([...present, ...selves[label]])];
  // A debate among all the speakers would leave its sentences no alternative. One rule then holds for every sentence.
  const opponentsKept =
    options.keepOpponents ||
    [...onStage.values()].some((present) =>
      present.some((label) => withOpponents(label, present).length === speakers.length),
    );

  const random = seededRandom(options.seed);
  const equalWords = own.length > 0 ? Math.min(...own.map(wordsIn)) : 0;
  const equalSample = new Set(own.flatMap((each) => sampleWords(each, equalWords, random)));
  const foldOf = dealFolds(own, foldsBy);
  const folds: number[] = [];
  const units = numbering<unknown>();
  const clusters = numbering<number>();
  const items = candidates.flatMap((sentence, place): Item | [] => {
    const { isFragment, isCounted, repeats } = novelties[place];
    // A repeat joins its first telling, so that it is not scored by what has learned that.
    folds[place] = repeats === undefined ? foldOf(sentence) : folds[repeats];
    const label = labels.get(comparedAs(sentence.turn));
    if (label === undefined) return [];
    return {
      sentence: sentence.index,
      passage: sentence.passage,
      text: texts[place].text,
      characters: texts[place].characters,
      cluster: clusters.of(units.of(UNIT_OF[foldsBy](sentence)) * speakers.length + label),
      fold: folds[place],
      isFragment,
      isCounted,
      label,
      shuffledLabel: label,
      inEqualSample: equalSample.has(sentence),
      excluded: withOpponents(label, opponentsKept ? undefined : onStage.get(sentence.turn.document)),
    };
  });
  const dealt = shuffle(
    clusters.keys().map((key) => key % speakers.length),
    random,
  );
  for (const item of items) item.shuffledLabel = dealt[item.cluster];
  return { speakers, reasons, items, foldsBy, fillers, opponentsKept, equalWords };
}

export const charactersIn = (items: readonly Item[]): number => sum(items.map(({ characters }) => characters));

/** A label's sample is cut into at least this many runs of sentences. */
const MIN_SAMPLE_RUNS = 4;

/** About `characters` of the counted items, shared evenly among the labels and spread over each one's folds. */
export function sampleItems(
  items: readonly Item[],
  characters: number,
  seed: number,
  labelOf = (item: Item): number => item.label,
): Item[] {
  const random = seededRandom(seed);
  const labels = groupBy(
    items.filter(({ isCounted }) => isCounted),
    labelOf,
  );
  const budget = characters / labels.size;
  const sample = [...labels.values()].flatMap((own) => {
    const passages = shuffle([...groupBy(own, ({ passage }) => passage).values()], random);
    // The folds take turns.
    const queue = [...groupBy(passages, ([{ fold }]) => fold).values()]
      .flatMap((inFold) => inFold.map((passage, turn) => ({ passage, turn })))
      .sort((a, b) => a.turn - b.turn);
    let taken = 0;
    return queue.flatMap(({ passage }, place) => {
      if (taken >= budget && place >= MIN_SAMPLE_RUNS) return [];
      const end = taken + budget / MIN_SAMPLE_RUNS;
      let length = 0;
      do taken += passage[length++].characters;
      while (length < passage.length && taken < end);
      return passage.slice(0, length);
    });
  });
  return sample.sort((a, b) => a.sentence - b.sentence);
}
