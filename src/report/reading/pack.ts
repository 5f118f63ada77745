import { basename } from "node:path";
import type { Turn } from "../../corpus/corpus.js";
import { numbering, sum } from "../../stats/arrays.js";
import type { Sentence } from "../../text/sentence.js";
import type { StudyContent } from "../content.js";
import type { Annotations, Mark } from "../presentation.js";
import { heldSentences } from "./held-sentences.js";
import { SHADES, type HeldTurn, type PackedText } from "./reading.js";
import { sharesByWord } from "./word-shares.js";

/** A report gets sent around, so it names a file but not its folders. */
function heldTurn({
  speaker,
  group,
  document,
  date,
  title,
  compared,
  source: { file, place },
  columns,
}: Turn): HeldTurn {
  return { speaker, group, document, date, title, compared, file: basename(file), place, url: columns.url };
}

function packShading(
  held: readonly Sentence[],
  { recipe, scores, weights, speakers, tokenShares }: NonNullable<Annotations["uniqueness"]>,
): PackedText["uniqueness"] {
  const peaks = new Float32Array(held.length);
  const shades = new Int8Array(sum(held.map((each) => each.wordCount)));
  let start = 0;
  held.forEach((sentence, at) => {
    const shares = sharesByWord(sentence, tokenShares);
    let peak = 0;
    for (const share of shares) peak = Math.max(peak, Math.abs(share));
    for (let word = 0; word < shares.length; word++) shades[start + word] = Math.round((SHADES * shares[word]) / peak);
    peaks[at] = peak;
    start += sentence.wordCount;
  });
  return {
    recipe,
    scores: Float32Array.from(held.map(({ index }) => scores[index])),
    weights: Uint32Array.from(held.map(({ index }) => weights[index])),
    speakers: speakers.map(({ speaker, inflation }) => ({ speaker, inflation })),
    peaks,
    shades,
  };
}

function packMarks(marks: readonly Mark[], placeOf: Int32Array): PackedText["marks"][string] {
  const kept = marks.filter(({ sentence }) => placeOf[sentence] >= 0);
  const labels = numbering<string>();
  const rows = new Uint32Array(4 * kept.length);
  kept.forEach(({ sentence, start, end, label }, at) =>
    rows.set([placeOf[sentence], start, end, labels.of(label)], 4 * at),
  );
  return { labels: labels.keys(), rows };
}

/** A study's text and what its measures lay over it, in at most so many characters. */
export function packText({ text, sections }: StudyContent, characters: number): PackedText {
  const parts = sections.map(([, { annotations }]) => annotations?.() ?? {});
  const { mentioned, uniqueness, topics }: Annotations = Object.assign({}, ...parts);
  const marks = parts.flatMap((part) => Object.entries(part.marks ?? {}));
  const listings = sections.flatMap(([, { blocks }]) => blocks.filter((block) => block.kind === "listing"));
  const cited = listings.flatMap(({ evidence = [] }) => evidence.flatMap(({ sentence }) => sentence ?? []));
  const allMarks = marks.flatMap(([, own]) => own);
  const held = heldSentences(text.sentences, cited, allMarks, characters);

  const placeOf = new Int32Array(text.sentences.length).fill(-1);
  held.forEach(({ index }, at) => (placeOf[index] = at));
  const turns = numbering<Turn>();
  for (const { turn } of held) turns.of(turn);
  const steps = (numberOf: (sentence: Sentence) => number): Uint32Array =>
    Uint32Array.from(held.map((sentence, at) => numberOf(sentence) - (at > 0 ? numberOf(held[at - 1]) : 0)));
  return {
    total: text.sentences.length,
    language: text.language ?? "en",
    text: new TextEncoder().encode(held.map((sentence) => sentence.text).join("\n")),
    turns: turns.keys().map((turn) => ({ ...heldTurn(turn), topicGroup: topics?.groupOf(turn) })),
    steps: {
      number: steps(({ index }) => index),
      turn: steps(({ turn }) => turns.of(turn)),
      passage: steps(({ passage }) => passage),
      line: steps(({ line = 0 }) => line),
    },
    wordCounts: Uint32Array.from(held.map(({ wordCount }) => wordCount)),
    mentioned: mentioned && Uint8Array.from(held.map(({ index }) => mentioned[index])),
    uniqueness: uniqueness && packShading(held, uniqueness),
    marks: Object.fromEntries(marks.map(([name, own]) => [name, packMarks(own, placeOf)])),
    topics: topics && {
      named: topics.named,
      ofSentence: Int16Array.from(held, ({ index }) => topics.ofSentence[index] ?? -1),
    },
  };
}
