import { peopleIn, type Corpus } from "../../../corpus/corpus.js";
import type { Token } from "../../../language/analyser.js";
import { languageOf } from "../../../language/languages.js";
import { orthographyOf } from "../../../language/patterns.js";
import { words, wordSet } from "../../../language/words.js";
import { polityOf } from "../../../polity/polities.js";
import { groupBy, numbering, type Numbering } from "../../../stats/arrays.js";
import type { Sentence } from "../../../text/sentence.js";
import { numberTokens } from "../counts.js";
import { JOINER } from "../defaults.js";

const COUNTED_TAGS = wordSet("NOUN PROPN ADJ X");
const WORD = /^\p{L}[\p{L}\p{M}\p{N}-]+$/u;

/** A phrase is said this often, and its words have this normalised pointwise mutual information as neighbours. */
const PHRASE = { minCount: 8, minNpmi: 0.5 };
/** Each pass joins pairs, so two passes find phrases of three words and some of four. */
const PHRASE_PASSES = 2;

/** In a stream: a token that is no term, and one that a phrase passes over, being a hyphen or a later word of it. */
const NO_TERM = -1;
const WITHIN = -2;

/** Every token of some sentences, as the number of the term that starts at it. */
export interface TermStream {
  terms: string[];
  /** Negative where no term starts. A negative number follows each sentence, so that no phrase spans two. */
  ids: Int32Array;
  /** Where each sentence starts in `ids`, and then the end. */
  starts: Int32Array;
  /** The term that stands for what a user typed. */
  termOf(typed: string): string;
}

/** The words that name a speaker or someone on the roster. They would make topics of opponents in place of issues. */
function personalNames(corpus: Corpus): Set<string> {
  const people = [...peopleIn(corpus), ...corpus.others.filter(({ givenNames }) => givenNames.length > 0)];
  const names = [...people, ...polityOf(corpus).roster].flatMap(({ name, aliases }) => [name, ...aliases]);
  return new Set(names.flatMap((name) => words(name.toLowerCase())));
}

/** What each token would count as. "Human Rights" is "human rights", though the tagger leaves a name's plural on. */
function lemmasOf(tokens: readonly Token[], corpus: Corpus): string[] {
  const { termOfName } = languageOf(corpus).topics;
  const nouns = new Map(tokens.filter(({ tag }) => tag === "NOUN").map(({ text, lemma }) => [text, lemma]));
  return tokens.map(({ text, lemma, tag }) =>
    (tag === "PROPN" ? termOfName(nouns.get(text.toLowerCase()) ?? lemma) : lemma).replaceAll("-", JOINER),
  );
}

function countsAsTerm(corpus: Corpus): (token: Token) => boolean {
  const people = personalNames(corpus);
  const { stopWords, isImpersonalName } = languageOf(corpus).topics;
  return ({ text, lemma, tag, isPerson }) => {
    if (isPerson || !COUNTED_TAGS.has(tag) || !WORD.test(lemma) || stopWords.has(lemma)) return false;
    return text === text.toLowerCase() || !people.has(text.toLowerCase()) || isImpersonalName(lemma);
  };
}

/** Reads what a user typed, such as "Tax cuts", as the term that the corpus would make of it. */
function typedTerms(tokens: readonly Token[], lemmas: readonly string[], corpus: Corpus): (typed: string) => string {
  const { fold } = orthographyOf(corpus.language);
  const bySpelling = new Map<string, string>();
  tokens.forEach(({ text, tag }, at) => {
    const spelling = fold(text);
    if (COUNTED_TAGS.has(tag) || !bySpelling.has(spelling)) bySpelling.set(spelling, lemmas[at]);
  });
  return (typed) =>
    languageOf(corpus)
      .words(typed.normalize().toLowerCase().replaceAll("-", " "))
      .map((word) => bySpelling.get(fold(word)) ?? word)
      .join(JOINER);
}

/** Calls `visit` with the places of each two terms that stand side by side. */
function eachPair(ids: Int32Array, visit: (first: number, second: number) => void): void {
  for (let at = 0, last = -1; at < ids.length; at++) {
    if (ids[at] === WITHIN) continue;
    if (last >= 0 && ids[at] >= 0) visit(last, at);
    last = ids[at] >= 0 ? at : -1;
  }
}

/** Makes one term, in place, of each pair that is a collocation (Bouma 2009). */
function joinPhrases(ids: Int32Array, numbers: Numbering<string>): void {
  const terms = numbers.keys();
  const counts = new Int32Array(terms.length);
  let total = 0;
  for (const id of ids) {
    if (id < 0) continue;
    counts[id]++;
    total++;
  }
  const pairs = new Map<number, number>();
  const keyOf = (first: number, second: number): number => ids[first] * terms.length + ids[second];
  eachPair(ids, (first, second) => {
    if (Math.min(counts[ids[first]], counts[ids[second]]) >= PHRASE.minCount) {
      pairs.set(keyOf(first, second), (pairs.get(keyOf(first, second)) ?? 0) + 1);
    }
  });
  const phrases = new Map<number, number>();
  for (const [key, count] of pairs) {
    const first = Math.floor(key / terms.length);
    const second = key % terms.length;
    if (first === second || count < PHRASE.minCount) continue;
    const npmi = Math.log((count * total) / (counts[first] * counts[second])) / Math.log(total / count);
    if (npmi >= PHRASE.minNpmi) phrases.set(key, numbers.of(terms[first] + JOINER + terms[second]));
  }
  eachPair(ids, (first, second) => {
    const phrase = phrases.get(keyOf(first, second));
    if (phrase === undefined) return;
    ids[first] = phrase;
    ids[second] = WITHIN;
  });
}

/** Finds the nouns, adjectives, names and phrases of some sentences. What the user `typed` is a term whatever it is. */
export function findTerms(corpus: Corpus, sentences: readonly Sentence[], typed: readonly string[]): TermStream {
  const { distinct, spoken } = numberTokens(sentences);
  const lemmas = lemmasOf(distinct, corpus);
  const termOf = typedTerms(distinct, lemmas, corpus);
  const longestFirst = typed.map(termOf).sort((a, b) => b.length - a.length);
  const wanted = groupBy(longestFirst, (term) => term.split(JOINER)[0]);
  const wantedFrom = lemmas.map((lemma) => wanted.get(lemma.split(JOINER)[0]));
  const counts = countsAsTerm(corpus);
  const numbers = numbering<string>();
  const termIds = distinct.map((token, at) =>
    counts(token) ? numbers.of(lemmas[at]) : token.text === "-" ? WITHIN : NO_TERM,
  );

  /** How many of the tokens from `first` to `end` spell this term, or 0. */
  const lengthOf = (term: string, first: number, end: number): number => {
    let said = lemmas[spoken[first]];
    let at = first + 1;
    for (; at < end && term.startsWith(said + JOINER); at++) {
      if (termIds[spoken[at]] !== WITHIN) said += JOINER + lemmas[spoken[at]];
    }
    return said === term ? at - first : 0;
  };

  const starts = new Int32Array(sentences.length + 1);
  const ids = new Int32Array(spoken.length + sentences.length).fill(NO_TERM);
  sentences.forEach(({ tokens }, sentence) => {
    // `ids` has one more place for each earlier sentence.
    const end = starts[sentence] - sentence + tokens.length;
    for (let at = starts[sentence] - sentence; at < end; at++) {
      const term = wantedFrom[spoken[at]]?.find((each) => lengthOf(each, at, end) > 0);
      ids[at + sentence] = term ? numbers.of(term) : termIds[spoken[at]];
      for (let left = term ? lengthOf(term, at, end) : 1; left > 1; left--) ids[++at + sentence] = WITHIN;
    }
    starts[sentence + 1] = end + sentence + 1;
  });
  for (let pass = 0; pass < PHRASE_PASSES; pass++) joinPhrases(ids, numbers);
  return { terms: numbers.keys(), ids, starts, termOf };
}

/** How a term is written in the text, the commonest first, and whether it is mostly an adjective. */
export interface Usage {
  spellings: string[];
  isAdjective: boolean;
}

/** The usage of some terms, by their numbers in the stream. */
export function usagesOf(
  { ids, starts }: TermStream,
  sentences: readonly Sentence[],
  terms: Iterable<number>,
): Map<number, Usage> {
  const tallies = new Map([...terms].map((id) => [id, { spelt: new Map<string, number>(), adjectiveLead: 0 }]));
  sentences.forEach(({ tokens }, sentence) => {
    const start = starts[sentence];
    for (let first = 0; first < tokens.length; first++) {
      const tally = ids[start + first] >= 0 && tallies.get(ids[start + first]);
      if (!tally) continue;
      let last = first;
      while (ids[start + last + 1] === WITHIN) last++;
      while (tokens[last].text === "-") last--;
      let spelling = tokens[first].text;
      for (let at = first + 1; at <= last; at++) spelling += ` ${tokens[at].text}`;
      spelling = spelling.replaceAll(" - ", "-");
      // The capital that opens a sentence says nothing of a word, and "tax reform" hides that people say "taxes".
      const isPlain = first > 0 && ids[start + last + 1] < 0;
      tally.spelt.set(spelling, (tally.spelt.get(spelling) ?? 0) + (isPlain ? 1 : 0.01));
      tally.adjectiveLead += tokens[last].tag === "ADJ" ? 1 : -1;
    }
  });
  return new Map(
    [...tallies].map(([id, { spelt, adjectiveLead }]) => {
      const spellings = [...spelt].sort(([, a], [, b]) => b - a).map(([spelling]) => spelling);
      return [id, { spellings, isAdjective: adjectiveLead > 0 }];
    }),
  );
}
