import type { Token } from "../../language/analyser.js";
import { compareText, groupBy, range, sum, topWithWholeTies } from "../../stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { NO, YES } from "../mentions/mentioned.js";
import { fightinWords, type Prior } from "./fightin-words.js";
import { overlapScores } from "./overlap.js";

export interface KeywordOptions {
  prior?: Prior;
  /** The Universal Dependencies tags to list; all by default. Every word counts toward the totals. */
  tags?: readonly string[];
}

export interface Keyword {
  word: string;
  tag: string;
  /** A name as it is first written, with its capitals. */
  written?: string;
  z: number;
  /** How often each side uses it. */
  counts: [number, number];
}

export interface Comparison {
  sentences: [number, number];
  /** The words counted on each side, of any part of speech. */
  totals: [number, number];
  /** Whether names, dates and numbers are among them. */
  countsMasked: boolean;
  /** From the first side's strongest to the second's. Empty if a side is. */
  keywords: Keyword[];
}

export interface SpeakerKeywords extends Comparison {
  speaker: string;
  overlap: { size: number; mentions?: number; rest?: number }[];
}

export const OVERLAP_SIZES = range(21).map((step) => 5 + step);

const SKIPPED = -1;

/** Numbers each pair of word and tag. */
class Vocabulary {
  readonly terms: Pick<Keyword, "word" | "tag" | "written">[] = [];
  private readonly byKey = new Map<string, number>();
  private readonly byToken = new Map<Token, number>();

  constructor(readonly countsMasked: boolean) {}

  /** The token's place in `terms`, or a negative number for one that is not counted. */
  idOf(token: Token): number {
    let id = this.byToken.get(token);
    if (id === undefined) this.byToken.set(token, (id = this.lookUp(token)));
    return id;
  }

  private lookUp({ text, tag, entity }: Token): number {
    if ((entity && !this.countsMasked) || !/[\p{L}\p{N}]/u.test(text)) return SKIPPED;
    const word = text.toLowerCase();
    const key = termKey({ word, tag });
    if (!this.byKey.has(key)) this.byKey.set(key, this.terms.push({ word, tag }) - 1);
    const id = this.byKey.get(key)!;
    if (tag === "PROPN" && text !== word) this.terms[id].written ??= text;
    return id;
  }
}

export const termKey = ({ word, tag }: Pick<Keyword, "word" | "tag">): string => `${word} ${tag}`;

export type Sides = readonly [readonly Sentence[], readonly Sentence[]];

function compare(sides: Sides, vocabulary: Vocabulary, { prior, tags }: KeywordOptions): Comparison {
  const ids: number[] = [];
  const places = new Int32Array(sum(sides.flat().map(({ tokens }) => tokens.length)) + vocabulary.terms.length);
  const counts: number[][] = [[], []];
  sides.forEach((sentences, side) => {
    for (const { tokens } of sentences) {
      for (const token of tokens) {
        const id = vocabulary.idOf(token);
        if (id < 0) continue;
        if (places[id] === 0) {
          places[id] = ids.push(id);
          for (const own of counts) own.push(0);
        }
        counts[side][places[id] - 1]++;
      }
    }
  });
  const [first, second] = counts;
  const keywords: Keyword[] = [];
  fightinWords(first, second, prior).forEach((z, at) => {
    const { word, tag, written } = vocabulary.terms[ids[at]];
    if (Number.isFinite(z) && (tags?.includes(tag) ?? true))
      keywords.push({ word, tag, written, z, counts: [first[at], second[at]] });
  });
  keywords.sort((a, b) => b.z - a.z || compareText(a.word, b.word) || compareText(a.tag, b.tag));
  return {
    sentences: [sides[0].length, sides[1].length],
    totals: [sum(first), sum(second)],
    countsMasked: vocabulary.countsMasked,
    keywords,
  };
}

/** The words that set two groups of sentences apart. */
export function compareGroups(
  first: readonly Sentence[],
  second: readonly Sentence[],
  options: KeywordOptions = {},
): Comparison {
  return compare([first, second], new Vocabulary(true), options);
}

/** The keywords that lean to one side, strongest first. A word never leans to a side that did not say it. */
export function leaning(keywords: readonly Keyword[], side: 0 | 1): Keyword[] {
  const own = keywords.filter(({ z, counts }) => counts[side] > 0 && (side === 0 ? z > 0 : z < 0));
  return side === 0 ? own : own.sort((a, b) => a.z - b.z);
}

/** At most `amount` of those, so cut that the alphabet does not choose among tied words. */
export function strongest(keywords: readonly Keyword[], side: 0 | 1, amount: number): Keyword[] {
  return topWithWholeTies(leaning(keywords, side), amount, ({ z }) => z);
}

/** A speaker's mentions of opponents, and their other sentences. Those with no known opponent are in neither. */
export function mentionSides(sentences: readonly Sentence[], mentioned: Uint8Array): Sides {
  const sides = groupBy(sentences, ({ index }) => mentioned[index]);
  return [sides.get(YES) ?? [], sides.get(NO) ?? []];
}

/** The words that mark each speaker's mentions. Masked words are left out: an opponent's name would always lead. */
export function mentionKeywords(
  text: AnnotatedCorpus,
  mentioned: Uint8Array,
  options: KeywordOptions = {},
): SpeakerKeywords[] {
  const vocabulary = new Vocabulary(false);
  const speakers = [...text.bySpeaker].map(([speaker, sentences]) => ({
    speaker,
    ...compare(mentionSides(sentences, mentioned), vocabulary, options),
  }));
  const [mentions, rest] = ([0, 1] as const).map((side) => {
    const lists = speakers.map(({ keywords }) => {
      const own = leaning(keywords, side);
      const cut = Math.abs(own[OVERLAP_SIZES.at(-1)! - 1]?.z ?? 0);
      return own
        .filter(({ z }) => Math.abs(z) >= cut)
        .map((each) => ({ word: termKey(each), score: Math.abs(each.z) }));
    });
    return OVERLAP_SIZES.map((size) => overlapScores(lists, size));
  });
  return speakers.map((own, at) => ({
    ...own,
    overlap: OVERLAP_SIZES.map((size, step) => ({ size, mentions: mentions[step][at], rest: rest[step][at] })),
  }));
}

export interface Occurrence {
  keyword: Keyword;
  sentence: Sentence;
  /** The token's place in the sentence. */
  at: number;
}

/** Every counted use of a comparison's keywords in these sentences. */
export function occurrences({ keywords, countsMasked }: Comparison, sentences: readonly Sentence[]): Occurrence[] {
  const byKey = new Map(keywords.map((keyword) => [termKey(keyword), keyword]));
  const known = new Map<Token, Keyword | null>();
  const keywordOf = ({ text, tag, entity }: Token): Keyword | null =>
    ((countsMasked || !entity) && byKey.get(termKey({ word: text.toLowerCase(), tag }))) || null;
  const tags = [...new Set(keywords.map(({ tag }) => tag))];
  const found: Occurrence[] = [];
  for (const sentence of sentences) {
    for (let at = 0; at < sentence.tokens.length; at++) {
      const token = sentence.tokens[at];
      if (!tags.includes(token.tag)) continue;
      if (!known.has(token)) known.set(token, keywordOf(token));
      const keyword = known.get(token);
      if (keyword) found.push({ keyword, sentence, at });
    }
  }
  return found;
}

/** Where an occurrence lies in its sentence's text. */
export function spanOf({ sentence: { index, text, tokens }, at }: Occurrence): {
  sentence: number;
  start: number;
  end: number;
} {
  const end = tokens.slice(0, at + 1).reduce((from, token) => text.indexOf(token.text, from) + token.text.length, 0);
  return { sentence: index, start: end - tokens[at].text.length, end };
}
