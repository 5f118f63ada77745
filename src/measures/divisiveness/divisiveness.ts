import { comparedAs } from "../../corpus/corpus.js";
import { lexiconMatcher, type LexiconEntry, type Match } from "../../language/matcher.js";
import { compareText, groupBy } from "../../stats/arrays.js";
import { differenceOf, type Estimate } from "../../stats/interval.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { NO, YES } from "../mentions/mentioned.js";
import { byYear } from "../periods.js";
import { countBySentence, lexiconRate, type LexiconRate } from "./rate.js";

export interface RatesByMention {
  withMention: LexiconRate;
  withoutMention: LexiconRate;
  difference?: Estimate;
}

export interface SpeakerDivisiveness extends LexiconRate, RatesByMention {
  speaker: string;
  /** The lexicon's words that the speaker used, most frequent first. */
  top: { word: string; count: number }[];
  years: (LexiconRate & { year: number })[];
  categories: (LexiconRate & { category: string })[];
}

export interface SentenceMatch extends Match {
  sentence: number;
}

export interface Divisiveness {
  overall: LexiconRate & RatesByMention;
  speakers: SpeakerDivisiveness[];
  /** In spoken order. */
  matches: SentenceMatch[];
  /** For each category, taken as a lexicon of its own, the sentence of each of its matches. */
  categoryMatches: Map<string, Uint32Array>;
  /** The number of matches, by sentence index. */
  counts: Uint32Array;
}

/** Words by how often they were matched, most frequent first. */
export function topWords(matches: readonly Match[]): SpeakerDivisiveness["top"] {
  return [...groupBy(matches, (match) => match.word)]
    .map(([word, own]) => ({ word, count: own.length }))
    .sort((a, b) => b.count - a.count || compareText(a.word, b.word));
}

function findMatches(
  text: AnnotatedCorpus,
  entries: readonly LexiconEntry[],
): Pick<Divisiveness, "matches" | "categoryMatches"> {
  const { find } = lexiconMatcher(entries, text.language);
  const matches: SentenceMatch[] = [];
  const categories = [...new Set(entries.flatMap(({ category }) => category ?? []))];
  const byCategory = new Map(categories.map((category): [string, number[]] => [category, []]));
  for (const each of text.sentences) {
    if (!each.turn.compared) continue;
    const sentence = each.index;
    const found = find(each.text);
    for (const { word, start, end } of found.all) matches.push({ sentence, word, start, end });
    for (const [category, own] of found.byCategory) {
      own.forEach(() => byCategory.get(category)!.push(sentence));
    }
  }
  return { matches, categoryMatches: new Map([...byCategory].map(([name, own]) => [name, Uint32Array.from(own)])) };
}

/** Each compared speaker's rate of lexicon words. `mentioned` is the mentions measure's value for each sentence. */
export function measureDivisiveness(
  text: AnnotatedCorpus,
  lexicon: { entries: readonly LexiconEntry[] },
  mentioned?: Uint8Array,
): Divisiveness {
  const compared = text.sentences.filter(({ turn }) => turn.compared);
  const { matches, categoryMatches } = findMatches(text, lexicon.entries);
  const counts = countBySentence(
    matches.map(({ sentence }) => sentence),
    text.sentences.length,
  );
  const rates = (sentences: readonly Sentence[]): LexiconRate & RatesByMention => {
    const sides = groupBy(sentences, ({ index }) => mentioned?.[index]);
    const [withMention, withoutMention] = [YES, NO].map((side) => lexiconRate(sides.get(side) ?? [], counts));
    const difference = withMention.rate && withoutMention.rate && differenceOf(withMention.rate, withoutMention.rate);
    return { ...lexiconRate(sentences, counts), withMention, withoutMention, difference };
  };

  const spoken = groupBy(matches, ({ sentence }) => comparedAs(text.sentences[sentence].turn));
  const speakers = [...text.bySpeaker].map(([speaker, sentences]): SpeakerDivisiveness => ({
    speaker,
    ...rates(sentences),
    top: topWords(spoken.get(speaker) ?? []),
    years: byYear(sentences).map(([year, own]) => ({ year, ...lexiconRate(own, counts) })),
    categories: [],
  }));
  for (const [category, own] of categoryMatches) {
    const ownCounts = countBySentence(own, counts.length);
    for (const { speaker, categories } of speakers) {
      categories.push({ category, ...lexiconRate(text.bySpeaker.get(speaker)!, ownCounts) });
    }
  }
  return { overall: rates(compared), speakers, matches, categoryMatches, counts };
}
