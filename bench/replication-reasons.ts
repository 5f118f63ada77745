// Which section of docs/replication.md explains each difference, and the figures that test those explanations.
import { mentionRate, uniquenessByMention } from "../dist/index.js";
import { estimate } from "../dist/measures/estimate.js";
import type { Measured } from "../dist/replication/claim.js";
import { BIDEN, TRUMP } from "../dist/replication/corpora.js";
import type { JudgedClaim } from "../dist/replication/judge.js";
import { fixed, interval, percent, type Format } from "../dist/report/format.js";
import type { Estimate } from "../dist/stats/interval.js";
import type { Sentence } from "../dist/text/sentence.js";

/** The first pattern that fits "CORPUS ID" gives the heading. */
const REASONS: [RegExp, string][] = [
  [/^campaigns trump-(length|words)$/, "other documents"],
  [/ (sentence-length|trump-length|trump-shortest)$/, "sentence length"],
  [/ (documents|sentences|candidates|sentences-each|trump-speeches)$/, "other documents"],
  [/^debates trump-words/, "doubled counts"],
  [/ (mention-rate|mentions-divisive|trump-mentions|trump-overlap|trump-\w+-adjectives)$/, "mentions by rule"],
  [
    / (trump-unique.*|trump-apart|party-gap|biden-like-rest|mentions-unique|divisive-correlation)$/,
    "another instrument",
  ],
  [/^campaign-2016 /, "unstable topics"],
];

export const reasonFor = ({ corpus, id }: JudgedClaim): string | undefined =>
  REASONS.find(([pattern]) => pattern.test(`${corpus} ${id}`))?.[1];

const shown = (found: Estimate | undefined, format: Format): string =>
  found ? `${format(found.value)} (${interval(found, format)})` : "";

const compared = ({ text }: Measured): Sentence[] => text.sentences.filter(({ turn }) => turn.compared);
const tokens = (sentences: Sentence[]): string =>
  shown(
    estimate(sentences, (each) => each.tokens.length),
    fixed(1),
  );
const isLong = ({ wordCount }: Sentence): boolean => wordCount > 3;

function pooled({ text, uniqueness }: Measured, speaker: string): string {
  const size = ({ masked }: Sentence): number => masked.length;
  const found = estimate(text.bySpeaker.get(speaker)!, (each) => size(each) * uniqueness!.scores[each.index], size);
  return fixed(4)(found?.value);
}

const isBefore2020 = ({ turn }: Sentence): boolean => turn.date! < "2020";

function withinSpeakers({ text, mentions, uniqueness }: Measured): string {
  const own = [...text.bySpeaker.values()].flatMap(
    (each) => uniquenessByMention(each, mentions!, uniqueness!.scores).difference ?? [],
  );
  return `${own.filter(({ value }) => value > 0).length} of ${own.length}`;
}

const CHECKS: Record<string, (measured: Measured) => string> = {
  "Tokens a sentence, with punctuation": (measured) => tokens(compared(measured)),
  "Tokens a sentence, before 2020": (measured) => tokens(compared(measured).filter(isBefore2020)),
  "Trump's words a sentence, before 2020": ({ text }) =>
    shown(
      estimate(text.bySpeaker.get(TRUMP)!.filter(isBefore2020), (each) => each.wordCount),
      fixed(1),
    ),
  "Share of the sentences from 2020 on": (measured) =>
    percent(0)(estimate(compared(measured), (each) => Number(!isBefore2020(each)))?.value),
  "Mentions, before 2020": (measured) =>
    shown(mentionRate(compared(measured).filter(isBefore2020), measured.mentions!).rate, percent(1)),
  "Mentions by the definite rules alone": (measured) => {
    const { definite, sentences } = mentionRate(compared(measured), measured.mentions!);
    return percent(1)(definite / sentences);
  },
  "Uniqueness of mentions less the rest, without sentences of 1 to 3 words": (measured) =>
    shown(
      uniquenessByMention(compared(measured).filter(isLong), measured.mentions!, measured.uniqueness!.scores)
        .difference,
      fixed(4),
    ),
  "Speakers whose own mentions are more unique": withinSpeakers,
  "Uniqueness weighted by length: Trump; Biden": (measured) =>
    [TRUMP, BIDEN].map((each) => pooled(measured, each)).join("; "),
};

export const checksOfReasons = (corpora: Measured[]): string[][] =>
  Object.entries(CHECKS).map(([label, check]) => [label, ...corpora.map(check)]);
