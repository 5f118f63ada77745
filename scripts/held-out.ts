import { groupBy } from "../src/stats/arrays.js";
import type { Sentence } from "../src/text/sentence.js";
import { letters, readLabels, type Label } from "./mention-labels.js";
import { overlaps, type Source } from "./source-positions.js";

/** Speakers repeat their lines, so a held-out sentence of this many letters is hidden wherever it is said. */
const DISTINCT_LETTERS = 25;

/** The sentences of a corpus that these labels cover. */
export function sentencesIn(labels: Label[], { file, positions }: Source): Sentence[] {
  const own = labels.filter((label) => label.file === file);
  const byLine = groupBy(own, ({ line }) => line);
  return positions.filter((a) => byLine.get(a.line)?.some((b) => overlaps(a, b))).map((a) => a.sentence);
}

/** What nobody may read or train on: the held-out sentences, and their repeats in any of the corpora. */
export function hiddenSentences(
  sources: Source[],
  labels = [...readLabels("held-out"), ...readLabels("held-out-2")],
): Set<Sentence> {
  const heldOut = sources.flatMap((source) => sentencesIn(labels, source));
  const lines = new Set(heldOut.map(({ text }) => letters(text)).filter((key) => key.length >= DISTINCT_LETTERS));
  const repeats = sources.flatMap(({ text }) => text.sentences.filter((each) => lines.has(letters(each.text))));
  return new Set([...heldOut, ...repeats]);
}
