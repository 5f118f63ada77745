import { comparedAs } from "../../corpus/corpus.js";
import type { LexiconEntry } from "../../language/matcher.js";
import { groupBy } from "../../stats/arrays.js";
import { differenceOf, type Estimate } from "../../stats/interval.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { findHits, listHits, topWords, type Hit, type WordCount } from "../dictionaries/hits.js";
import { countBySentence, lexiconRates, type LexiconRate } from "../dictionaries/rate.js";
import { NO, YES } from "../mentions/mentioned.js";
import { byYear } from "../periods.js";

export interface RatesByMention {
  withMention: LexiconRate;
  withoutMention: LexiconRate;
  difference?: Estimate;
}

export interface SpeakerDivisiveness extends LexiconRate, RatesByMention {
  speaker: string;
  /** The lexicon's words that the speaker used, most frequent first. */
  top: WordCount[];
  years: (LexiconRate & { year: number })[];
  categories: (LexiconRate & { category: string })[];
}

export interface Divisiveness {
  overall: LexiconRate & RatesByMention;
  speakers: SpeakerDivisiveness[];
  /** In spoken order. */
  matches: Hit[];
  /** For each category, taken as a lexicon of its own, the sentence of each of its matches. */
  categoryMatches: Map<string, Uint32Array>;
  /** The number of matches, by sentence index. */
  counts: Uint32Array;
}

/** Whether a lexicon is known to be in another language than a text, in which it would find only chance likenesses. */
export const isForeign = (lexicon: { language?: string }, { language = "en" }: AnnotatedCorpus): boolean =>
  (lexicon.language ?? language) !== language;

/**
 * Each compared speaker's rate of lexicon words, or no rates under a lexicon of another language. `mentioned` is the
 * mentions measure's value for each sentence.
 */
export function measureDivisiveness(
  text: AnnotatedCorpus,
  lexicon: { entries: readonly LexiconEntry[]; language?: string },
  mentioned?: Uint8Array,
): Divisiveness {
  const compared = text.sentences.filter(({ turn }) => turn.compared);
  const isMeasured = !isForeign(lexicon, text);
  const { all, byCategory } = findHits(text, isMeasured ? lexicon.entries : []);
  const matches = listHits(all);
  const categoryMatches = new Map([...byCategory].map(([category, { sentences }]) => [category, sentences]));
  const counts = countBySentence(all.sentences, text.sentences.length);
  const measured = lexiconRates(compared, counts);
  const rateIn: typeof measured = isMeasured ? measured : (some) => ({ ...measured(some), rate: undefined });
  const rates = (sentences: readonly Sentence[]): LexiconRate & RatesByMention => {
    const sides = groupBy(sentences, ({ index }) => mentioned?.[index]);
    const [withMention, withoutMention] = [YES, NO].map((side) => rateIn(sides.get(side) ?? []));
    const difference = withMention.rate && withoutMention.rate && differenceOf(withMention.rate, withoutMention.rate);
    return { ...rateIn(sentences), withMention, withoutMention, difference };
  };

  const spoken = groupBy(matches, ({ sentence }) => comparedAs(text.sentences[sentence].turn));
  const speakers = [...text.bySpeaker].map(([speaker, sentences]): SpeakerDivisiveness => ({
    speaker,
    ...rates(sentences),
    top: topWords((spoken.get(speaker) ?? []).map(({ word }) => word)),
    years: byYear(sentences).map(([year, own]) => ({ year, ...rateIn(own) })),
    categories: [],
  }));
  for (const [category, own] of categoryMatches) {
    const ownRateIn = lexiconRates(compared, countBySentence(own, counts.length));
    for (const { speaker, categories } of speakers) {
      categories.push({ category, ...ownRateIn(text.bySpeaker.get(speaker)!) });
    }
  }
  return { overall: rates(compared), speakers, matches, categoryMatches, counts };
}
