import { groupBy } from "../src/stats/arrays.js";
import type { Sentence } from "../src/text/sentence.js";
import { letters, readLabels, type Position, type SampleName } from "../tests/support/mention-labels.js";
import { overlaps } from "./source-positions.js";

/** Speeches repeat their lines, so a held-out sentence of this many letters is hidden wherever it is said. */
const DISTINCT_LETTERS = 25;

type Placed = Position & { sentence: Sentence };

/** The sentences of a shared corpus that these sets cover. */
export function sentencesIn(sets: SampleName[], file: string, positions: Placed[]): Set<Sentence> {
  const own = sets.flatMap(readLabels).filter((label) => label.file === file);
  const byLine = groupBy(own, ({ line }) => line);
  return new Set(positions.filter((a) => byLine.get(a.line)?.some((b) => overlaps(a, b))).map((a) => a.sentence));
}

/** What nobody may read or train on: the held-out sentences and their repeats. */
export function hiddenSentences(file: string, positions: Placed[]): Set<Sentence> {
  const heldOut = sentencesIn(["held-out", "held-out-2"], file, positions);
  const lines = new Set([...heldOut].map(({ text }) => letters(text)).filter((key) => key.length >= DISTINCT_LETTERS));
  return new Set(positions.map((a) => a.sentence).filter((each) => heldOut.has(each) || lines.has(letters(each.text))));
}
