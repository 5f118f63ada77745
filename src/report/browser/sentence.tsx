import { Fragment, type ComponentChildren, type JSX } from "preact";
import { WORD } from "../../language/words.js";
import type { ReportCorpus } from "../content.js";
import { count, fixed } from "../format.js";
import { Notes } from "../page/section.js";
import type { Span } from "../presentation.js";
import { isPartial, wordShares, type HeldSentence, type Reading } from "../reading/reading.js";

/** Purple for a word that is more this speaker's than the others', and ochre for less. */
const TOWARD = "122 92 214";
const AWAY = "230 159 0";
const MAX_DEPTH = 0.55;

/** In words. Shorter fragments score highest and say least. */
export const WHOLE_SENTENCE = 8;

export const bits = fixed(4);

const scales = new WeakMap<Reading, number>();

/** The value, in bits, that gets the deepest shade: the 95th percentile of each sentence's largest word share. */
function fullShade(reading: Reading): number {
  if (!scales.has(reading)) {
    const peaks = reading.uniqueness!.peaks.map((peak, at) => peak * reading.sentences[at].text.length);
    const sorted = peaks.filter((peak) => peak > 0).sort();
    scales.set(reading, sorted[Math.floor(0.95 * sorted.length)]);
  }
  return scales.get(reading)!;
}

/** A word shaded by its share of a sentence's uniqueness, in full from a `depth` of 1. */
export function Shade({
  share,
  depth,
  children,
}: {
  share: number;
  depth: number;
  children: ComponentChildren;
}): JSX.Element {
  const background = `rgb(${share > 0 ? TOWARD : AWAY} / ${(MAX_DEPTH * Math.min(1, depth)).toFixed(2)})`;
  return (
    <span class="shade" style={{ background }} title={`About ${bits(share)} bits a character`}>
      {children}
    </span>
  );
}

interface SentenceProps {
  reading: Reading;
  sentence: HeldSentence;
  spans: readonly Span[];
  isShaded: boolean;
}

/** A sentence with its spans pointed out and, if asked, each word shaded by its share of the sentence's uniqueness. */
export function SentenceText({ reading, sentence, spans, isShaded }: SentenceProps): JSX.Element {
  const { text } = sentence;
  const shares = isShaded ? wordShares(reading, sentence) : [];
  const words = shares.length > 0 ? [...text.matchAll(WORD)] : [];
  const shaded = words.map(({ 0: word, index }, at) => ({ start: index, end: index + word.length, share: shares[at] }));
  const edges = [...spans, ...shaded].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, text.length, ...edges])].sort((a, b) => a - b);
  const pieces = cuts.slice(0, -1).map((from, at) => {
    const holds = ({ start, end }: Omit<Span, "sentence">): boolean => start <= from && from < end;
    const piece = spans.some(holds) ? <mark>{text.slice(from, cuts[at + 1])}</mark> : text.slice(from, cuts[at + 1]);
    const share = shaded.find(holds)?.share;
    if (!share) return piece;
    return (
      <Shade share={share} depth={(Math.abs(share) * text.length) / fullShade(reading)}>
        {piece}
      </Shade>
    );
  });
  return <Fragment>{pieces}</Fragment>;
}

/** The shading in words, for those who cannot see or hover over it. */
export function leadingWords(reading: Reading, sentence: HeldSentence): string {
  const words = sentence.text.match(WORD) ?? [];
  const shares = wordShares(reading, sentence).map((share, at) => ({ share, word: words[at] }));
  const leading = shares.filter(({ share }) => share > 0).sort((a, b) => b.share - a.share);
  return [...new Set(leading.map(({ word }) => `“${word}”`))].slice(0, 2).join(" and ");
}

export const ShadingKey = ({ recipe }: { recipe: string }): JSX.Element => (
  <p class="small">
    <span style={{ background: `rgb(${TOWARD} / ${MAX_DEPTH})` }} class="key">
      Purple
    </span>{" "}
    words add to a sentence's uniqueness, and{" "}
    <span style={{ background: `rgb(${AWAY} / ${MAX_DEPTH})` }} class="key">
      ochre
    </span>{" "}
    words take from it. Scores are in bits a character, by the {recipe} recipe; a single sentence's is noisy.
  </p>
);

export function PartialNotice({ corpora }: { corpora: readonly ReportCorpus[] }): JSX.Element {
  const notes = corpora
    .filter(({ reading }) => isPartial(reading!))
    .map(
      ({ name, reading }) =>
        `To stay small, this report holds only part of the text${name && ` of ${name}`}: ` +
        `${count(reading!.sentences.length)} of ${count(reading!.total)} sentences. The figures count all of it; ` +
        "search and reading cover that part, and tables/sentences.csv has the rest.",
    );
  return <Notes notes={notes} />;
}
