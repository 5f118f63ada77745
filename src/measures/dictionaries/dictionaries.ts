import { comparedAs } from "../../corpus/corpus.js";
import type { LexiconEntry } from "../../language/matcher.js";
import { groupBy } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { byYear } from "../periods.js";
import { findHits, type Hits } from "./hits.js";
import { hitVotes, precisionOf, versionOf, type HitDecision, type Precision } from "./precision.js";
import { countBySentence, lexiconRates, type Counted, type LexiconRate } from "./rate.js";

export interface Dictionary {
  name: string;
  entries: readonly LexiconEntry[];
}

export interface SpeakerRate extends LexiconRate {
  speaker: string;
  years: (LexiconRate & { year: number })[];
}

export interface CategoryResult extends Precision {
  /** Absent for the dictionary as a whole, in which a word of two categories counts once. */
  category?: string;
  hits: Hits;
  overall: LexiconRate;
  speakers: SpeakerRate[];
}

export interface DictionaryResult {
  name: string;
  whole: CategoryResult;
  categories: CategoryResult[];
}

export interface Dictionaries {
  dictionaries: DictionaryResult[];
  /** The reviewed hits that no category now has, as when its entries have changed. */
  outdated: number;
}

/** The parts of a dictionary whose hits are listed and reviewed: its categories, or the whole if it has none. */
export const partsOf = <Part>({ whole, categories }: { whole: Part; categories: Part[] }): Part[] =>
  categories.length > 0 ? categories : [whole];

/** The compared sentences in runs of one turn and passage, which give the same intervals for much less work. */
function runsOf({ sentences }: AnnotatedCorpus): { runs: Counted[]; runOf: Uint32Array } {
  const runs: Counted[] = [];
  const runOf = new Uint32Array(sentences.length);
  for (const { index, turn, passage, wordCount } of sentences.filter(({ turn }) => turn.compared)) {
    const last = runs.at(-1);
    if (last?.turn === turn && last.passage === passage) last.wordCount += wordCount;
    else runs.push({ index: runs.length, turn, passage, wordCount });
    runOf[index] = runs.length - 1;
  }
  return { runs, runOf };
}

/** Each compared speaker's rate of each dictionary and category, with the precision that `decisions` give. */
export function measureDictionaries(
  text: AnnotatedCorpus,
  dictionaries: readonly Dictionary[],
  decisions: readonly HitDecision[] = [],
): Dictionaries {
  const { runs, runOf } = runsOf(text);
  const spoken = groupBy(runs, ({ turn }) => comparedAs(turn));
  const speakers = text.speakers.map(({ name }) => {
    const own = spoken.get(name) ?? [];
    return { speaker: name, own, years: byYear(own) };
  });
  const votes = hitVotes(decisions);
  const versions: string[] = [];

  const results = dictionaries.map(({ name, entries }): DictionaryResult => {
    const measure = (hits: Hits, category?: string): CategoryResult => {
      const counts = countBySentence(
        hits.sentences.map((sentence) => runOf[sentence]),
        runs.length,
      );
      const rateIn = lexiconRates(runs, counts);
      const version = versionOf(entries, category);
      versions.push(version);
      return {
        category,
        hits,
        overall: rateIn(runs),
        speakers: speakers.map(({ speaker, own, years }) => ({
          speaker,
          ...rateIn(own),
          years: years.map(([year, some]) => ({ year, ...rateIn(some) })),
        })),
        ...precisionOf(text, hits, version, votes),
      };
    };
    const { all, byCategory } = findHits(text, entries);
    return { name, whole: measure(all), categories: [...byCategory].map(([category, own]) => measure(own, category)) };
  });
  const outdated = [...votes.keys()].filter((id) => !versions.some((version) => id.startsWith(version))).length;
  return { dictionaries: results, outdated };
}
