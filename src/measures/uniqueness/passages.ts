import { groupBy } from "../../stats/arrays.js";
import type { Sentence } from "../../text/sentence.js";
import type { Located } from "../estimate.js";
import type { Design } from "./design.js";
import { labelTotals, type LabelTotals, type PassagePart, type Tally } from "./tally.js";
import { Unfinished } from "./unfinished.js";

/** A passage has one speaker and one document, so all its sentences have the same alternatives. */
export interface PassageTotal extends Located, LabelTotals {
  label: number;
  excluded: number[];
  /** How many sentences it has. */
  size: number;
}

function addPart(total: LabelTotals, { labels, sentences, extra, bits }: PassagePart): void {
  for (let place = 0; place < extra.length; place++) {
    const label = labels ? labels[place] : place;
    total.sentences[label] += sentences[place];
    total.extra[label] += extra[place];
    total.bits[label] += bits[place];
  }
}

/** A passage may lie in several tallies. Given each in turn, the result yields the passages that it completes. */
export function passageJoiner(
  sentences: readonly Sentence[],
  { items, speakers }: Design,
): (tally: Tally) => Generator<PassageTotal> {
  const members = groupBy(items, (item) => item.passage);
  const unfinished = new Unfinished(
    items.map((item) => item.passage),
    () => labelTotals(speakers.length),
  );
  return function* (tally) {
    for (const [passage, scores] of groupBy(tally.sentences, ({ sentence }) => sentences[sentence].passage)) {
      const totals = unfinished.add(passage, scores.length, (total) => addPart(total, tally.passages.get(passage)!));
      if (!totals) continue;
      const own = members.get(passage)!;
      const [{ sentence, label, excluded }] = own;
      yield { passage, turn: sentences[sentence].turn, label, excluded, size: own.length, ...totals };
    }
  };
}
