// What the sections on divisive words and on dictionaries both show.
import type { SpeakerRate } from "../../measures/dictionaries/dictionaries.js";
import type { WordCount } from "../../measures/dictionaries/hits.js";
import type { LexiconRate } from "../../measures/dictionaries/rate.js";
import { listed } from "../../phrases.js";
import type { Entries } from "../../readers/study-files/lexicon.js";
import { count } from "../../report/format.js";
import type { Figure } from "../../report/presentation.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { speakerPoints } from "./speakers.js";

export interface EntrySummary extends Pick<Entries, "skipped"> {
  name: string;
  /** How many distinct entries are counted. */
  size: number;
}

export function summarizeEntries({ name, entries, skipped }: Entries & { name: string }): EntrySummary {
  const counted = entries.filter(({ isExclusion }) => !isExclusion);
  return { name, skipped, size: new Set(counted.map(({ pattern }) => pattern.toLowerCase())).size };
}

export function skippedNote({ name, skipped }: Omit<EntrySummary, "size">): string[] {
  if (skipped.length === 0) return [];
  const entries = listed(skipped.map(({ pattern, line }) => `${pattern} (line ${line})`));
  return [`These entries of ${name} are not words or phrases, and are not counted: ${entries}.`];
}

/** The interval of a rate from fewer words is so wide that it would flatten the rest of its figure. */
const WORDS_TO_DRAW = 2000;
export const TOO_FEW = `A rate from fewer than ${count(WORDS_TO_DRAW)} words is in the tables only.`;
export const drawable = ({ words, rate }: LexiconRate): LexiconRate["rate"] =>
  words >= WORDS_TO_DRAW ? rate : undefined;

const MOST_USED = 3;

/** "stupid 7, disgrace 6, corrupt 4". */
export const mostUsed = (top: readonly WordCount[]): string =>
  top
    .slice(0, MOST_USED)
    .map((each) => `${each.word} ${count(each.count)}`)
    .join(", ");

/** Each speaker's rate by year, if there are two years to draw. `source` ends the caption. */
export function ratesOverTime(
  text: AnnotatedCorpus,
  speakers: readonly SpeakerRate[],
  axis: { axis: string; digits: number; percent: boolean },
  { source, ...figure }: Pick<Figure, "name" | "title" | "evidence"> & { source: string },
): Figure[] {
  const years = speakers.flatMap(({ speaker, years }) => years.map((row) => ({ speaker, ...row })));
  const rows = speakerPoints(text, years, (row) => drawable(row) && { year: row.year, ...row.rate! });
  if (new Set(rows.map(({ year }) => year)).size < 2) return [];
  const caption = `Each speaker's rate by year, with 95% intervals. ${TOO_FEW} ${source}`.trim();
  return [{ kind: "figure", ...figure, caption, chart: { type: "overTime", rows, ...axis } }];
}
