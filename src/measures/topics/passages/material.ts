import { languageOf } from "../../../language/languages.js";
import { quoted, listed } from "../../../phrases.js";
import { groupBy, range } from "../../../stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../../../text/sentence.js";
import { holds, JOINER } from "../defaults.js";
import { capacityOf, type Material } from "../material.js";
import { selectRows, SparseRows, type SparseMatrix } from "../models/sparse.js";
import type { SpokenSpeech } from "../speeches.js";
import { meanOf } from "../stability.js";
import { cutPassages } from "./cut.js";
import { labelSentences, spokenOrder, type SentenceTerms } from "./sentence-topics.js";
import { findTerms, usagesOf, type TermStream } from "./terms.js";
import { repeatCounts, termWeights, weighPassages } from "./weights.js";

/** A topic that the user wants, and some of its words or phrases. */
export interface TopicSeed {
  name: string;
  words: string[];
}

export interface Steering {
  seeds: readonly TopicSeed[];
  stopWords: readonly string[];
}

/** A term must be in this many passages, or in a small corpus in one of every hundred and two at least. */
const MIN_PASSAGES = 5;
const MAX_TERMS = 10_000;

/** More passages than this, some six million words, would slow the fit and not change it. They are still labelled. */
const MAX_FITTED_PASSAGES = 50_000;
const PASSAGES_PER_TOPIC = 4;

/** With fewer speeches, a sample of them would lose whole subjects, so passages are drawn. */
const SPEECHES_TO_SAMPLE = 10;

/** A sentence this short with no term, such as "Well, look", is a filler. */
const FILLER_WORDS = 2;

/** A topic with this share of greetings and thanks among its sentences is the occasion's ceremony, and no issue. */
const COURTEOUS_SHARE = 0.1;

/** "Mr. Speaker, members of Congress." Half of a short sentence would also take in "Good point." */
function isSalutation({ tokens, wordCount }: Sentence, salutations: ReadonlySet<string>): boolean {
  return 2 * tokens.reduce((count, { text }) => count + +salutations.has(text.toLowerCase()), 0) > wordCount;
}

/** For each start but the last, the place of the stretch of `wider` that it lies in. */
function placesIn(wider: readonly number[], starts: readonly number[]): Int32Array {
  let place = 0;
  return Int32Array.from(starts.slice(0, -1), (start) => {
    while (wider[place + 1] <= start) place++;
    return place;
  });
}

/** The terms that are counted, by their numbers in the stream, commonest first. */
function chooseTerms(
  text: AnnotatedCorpus,
  { terms, ids, starts }: TermStream,
  passageStarts: readonly number[],
  seeds: readonly string[],
  stopWords: readonly string[],
): number[] {
  const passages = passageStarts.length - 1;
  const frequencies = new Int32Array(terms.length);
  const lastSeen = new Int32Array(terms.length).fill(-1);
  for (let passage = 0; passage < passages; passage++) {
    for (let at = starts[passageStarts[passage]]; at < starts[passageStarts[passage + 1]]; at++) {
      if (ids[at] < 0 || lastSeen[ids[at]] === passage) continue;
      lastSeen[ids[at]] = passage;
      frequencies[ids[at]]++;
    }
  }
  const empty = new Set([...languageOf(text).topics.vagueWords, ...stopWords]);
  const isEmpty = (term: string): boolean => empty.has(term) || term.split(JOINER).every((part) => empty.has(part));
  const min = Math.min(MIN_PASSAGES, Math.max(2, Math.ceil(passages / 100)));
  const said = range(terms.length)
    .filter((id) => frequencies[id] > 0)
    .sort((a, b) => frequencies[b] - frequencies[a]);
  const usual = said.filter((id) => frequencies[id] >= min && !isEmpty(terms[id])).slice(0, MAX_TERMS);
  return [...new Set([...usual, ...said.filter((id) => seeds.includes(terms[id]))])];
}

function countRows(rows: Iterable<Int32Array>, columns: number): SparseMatrix {
  const counts = new SparseRows(columns);
  for (const row of rows) {
    for (let at = 0; at < row.length; at++) counts.count(row[at]);
    counts.endRow();
  }
  return counts.matrix();
}

/** Gives the columns of the terms of any consecutive sentences, as spoken. */
function spokenColumns({ terms, ids, starts }: TermStream, chosen: number[]): (from: number, to: number) => Int32Array {
  const columnOf = new Int32Array(terms.length).fill(-1);
  chosen.forEach((id, column) => (columnOf[id] = column));
  const columns = new Int32Array(ids.length);
  const firsts = new Int32Array(starts.length);
  for (let sentence = 0, filled = 0; sentence + 1 < starts.length; sentence++) {
    for (let at = starts[sentence]; at < starts[sentence + 1]; at++) {
      if (ids[at] >= 0 && columnOf[ids[at]] >= 0) columns[filled++] = columnOf[ids[at]];
    }
    firsts[sentence + 1] = filled;
  }
  return (from, to) => columns.subarray(firsts[from], firsts[to]);
}

/** Each seeded topic's columns: its words, and the phrases that hold them. */
function seedColumns(
  seeds: readonly TopicSeed[],
  vocabulary: readonly string[],
  termOf: TermStream["termOf"],
): { found: { name: string; columns: number[] }[]; notes: string[] } {
  const columnsOf = (word: string): number[] => {
    const term = termOf(word);
    return range(vocabulary.length).filter((column) => holds(vocabulary[column], term));
  };
  const notes: string[] = [];
  const found = seeds.flatMap(({ name, words }) => {
    const columns = [...new Set(words.flatMap(columnsOf))];
    const absent = words.filter((word) => columnsOf(word).length === 0).map(quoted);
    if (columns.length === 0) notes.push(`There is no topic "${name}": none of its seed words is in the text.`);
    else if (absent.length > 0) notes.push(`Seed words of "${name}" that are not in the text: ${listed(absent)}.`);
    return columns.length > 0 ? { name, columns } : [];
  });
  return { found, notes };
}

/** The default reading: short passages, with phrases among their terms, weighted towards the words of issues. */
export function shortPassages(
  text: AnnotatedCorpus,
  speeches: readonly SpokenSpeech[],
  { seeds, stopWords }: Steering,
): Material {
  const { sentences, speechStarts, runStarts, passageStarts } = cutPassages(text, speeches);
  const seedWords = seeds.flatMap(({ words }) => words);
  const stream = findTerms(text, sentences, [...seedWords, ...stopWords]);
  const { terms, termOf } = stream;
  const { courtesies, salutations } = languageOf(text).topics;
  // Outside English a lemma is a stem.
  const courteous = new Set([...courtesies].flatMap((word) => [word, termOf(word)]));
  const unwanted = [...courteous, ...stopWords.map(termOf)];
  const chosen = chooseTerms(text, stream, passageStarts, seedWords.map(termOf), unwanted);
  const vocabulary = chosen.map((id) => terms[id]);
  const columnsIn = spokenColumns(stream, chosen);

  const spoken = passageStarts.slice(1).map((end, passage) => columnsIn(passageStarts[passage], end));
  const counts = countRows(spoken, vocabulary.length);
  const weights = termWeights(counts, placesIn(runStarts, passageStarts));
  const step = Math.ceil(counts.rows / MAX_FITTED_PASSAGES);
  const fitted = range(counts.rows).filter((row) => row % step === 0);
  const matrix = selectRows(weighPassages(counts, weights, repeatCounts(counts, spoken)), fitted);

  const speechOf = placesIn(speechStarts, passageStarts);
  const sampled = speeches.length >= SPEECHES_TO_SAMPLE ? "speeches" : "passages";
  const opensBlock = (row: number): boolean =>
    sampled === "passages" || speechOf[fitted[row]] !== speechOf[fitted[row - 1]];

  const bySentence = countRows(
    sentences.map((_, row) => columnsIn(row, row + 1)),
    vocabulary.length,
  );
  const isCourteous = sentences.map(
    (sentence) => sentence.tokens.some(({ lemma }) => courteous.has(lemma)) || isSalutation(sentence, salutations),
  );
  const standsAlone = ({ wordCount }: Sentence, row: number): boolean =>
    isCourteous[row] || (wordCount <= FILLER_WORDS && bySentence.starts[row] === bySentence.starts[row + 1]);
  const sentenceTerms: SentenceTerms = {
    matrix: { ...bySentence, values: bySentence.values.map((_, at) => weights[bySentence.indices[at]]) },
    wordCounts: Int32Array.from(sentences, ({ wordCount }) => wordCount),
    standsAlone: Uint8Array.from(sentences, (sentence, row) => +standsAlone(sentence, row)),
    ...spokenOrder(text, sentences),
    speechStarts,
  };

  const { found, notes } = seedColumns(seeds, vocabulary, termOf);
  const excerpts = Array.from(speechOf, (speech, passage) => {
    const [first, last] = [passageStarts[passage], passageStarts[passage + 1] - 1].map((at) => sentences[at].index);
    return { speech, first, last };
  });
  return {
    data: {
      method: "passages",
      matrix,
      blockStarts: [...range(matrix.rows).filter(opensBlock), matrix.rows],
      seeds: found.map(({ columns }) => columns),
      sentences: sentenceTerms,
    },
    counts: { vocabulary, excerpts, excerptMatrix: counts },
    capacity: capacityOf(matrix, "passages", PASSAGES_PER_TOPIC),
    sampled,
    seedNames: found.map(({ name }) => name),
    notes,
    spell(columns) {
      const ids = columns.map((column) => chosen[column]);
      const usages = usagesOf(stream, sentences, ids);
      return ids.map((id) => ({ spelling: usages.get(id)!.spellings[0], ...usages.get(id)! }));
    },
    greetingTopics(topics) {
      const rows = groupBy(labelSentences(sentenceTerms, topics).entries(), ([, topic]) => topic);
      return range(topics.length).filter(
        (topic) => (meanOf((rows.get(topic) ?? []).map(([row]) => isCourteous[row])) ?? 0) >= COURTEOUS_SHARE,
      );
    },
    label: ({ topics }) => labelSentences(sentenceTerms, topics),
  };
}
