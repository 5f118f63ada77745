// Which section of docs/replication.md explains each difference, and the figures that test those explanations.
import { mentionRate } from "../dist/index.js";
import { estimator } from "../dist/measures/estimate.js";
import type { Measured } from "../dist/replication/claim.js";
import { TRUMP } from "../dist/replication/corpora.js";
import type { JudgedClaim } from "../dist/replication/judge.js";
import { fixed, interval, percent, type Format } from "../dist/report/format.js";
import { sum } from "../dist/stats/arrays.js";
import type { Estimate } from "../dist/stats/interval.js";
import type { Sentence } from "../dist/text/sentence.js";

/** The first pattern that fits "CORPUS ID" gives the heading. */
const REASONS: [RegExp, string][] = [
  [/^campaigns trump-(length|words)$/, "other documents"],
  [/ (sentence-length|trump-length|trump-shortest|biden-short)$/, "sentence length"],
  [/ (documents|sentences|candidates|sentences-each|training-documents|trump-speeches)$/, "other documents"],
  [/^debates trump-words/, "doubled counts"],
  [
    / (mention-rate|mentions-divisive|trump-mentions|trump-overlap.*|trump-\w+-adjectives|trump-z-scores)$/,
    "mentions by rule",
  ],
  [
    / (trump-(unique.*|apart|top-decile|both-elections)|party-gap|republicans-less-unique|no-trend|biden-like-rest|mentions-unique|readability|divisive-correlation)$/,
    "another instrument",
  ],
  [/^campaign-2016 /, "unstable topics"],
];

export const reasonFor = ({ corpus, id }: JudgedClaim): string | undefined =>
  REASONS.find(([pattern]) => pattern.test(`${corpus} ${id}`))?.[1];

const shown = (found: Estimate | undefined, format: Format): string =>
  found ? `${format(found.value)} (${interval(found, format)})` : "";

const compared = ({ text }: Measured): Sentence[] => text.sentences.filter(({ turn }) => turn.compared);
const isBefore2020 = ({ turn }: Sentence): boolean => turn.date! < "2020";

const meanOf = ({ text }: Measured, numerator: (sentence: Sentence) => number) =>
  estimator(text.sentences, { kind: "score", numerator });

const CHECKS: Record<string, (measured: Measured) => string> = {
  "Words a sentence, with each speaker counted once": ({ style }) =>
    fixed(1)(sum(style!.speakers.map((each) => each.wordsPerSentence!.value)) / style!.speakers.length),
  "Tokens a sentence, with punctuation": (measured) =>
    fixed(1)(meanOf(measured, (each) => each.tokens.length)()?.value),
  "Trump's words a sentence, before 2020": (measured) =>
    shown(
      meanOf(measured, (each) => each.wordCount)(measured.text.bySpeaker.get(TRUMP)!.filter(isBefore2020)),
      fixed(1),
    ),
  "Share of the sentences from 2020 on": (measured) =>
    percent(0)(meanOf(measured, (each) => Number(!isBefore2020(each)))()?.value),
  "Mentions by every rule": (measured) => percent(1)(mentionRate(compared(measured), measured.mentions!).rate?.value),
};

export const checksOfReasons = (corpora: Measured[]): string[][] =>
  Object.entries(CHECKS).map(([label, check]) => [label, ...corpora.map(check)]);
