// What the page needs to compare any two sides: each quantity's totals over the whole corpus, however little of its text
// the page holds.
import { wordsWith } from "../../language/words.js";
import type { Comparable } from "../../measures/comparison/comparison.js";
import type { Located } from "../../measures/totals.js";
import { fromTotals, type PlainQuantity } from "../../measures/quantity.js";
import type { Reading } from "./reading.js";

/** Each turn's value under one heading, as a place in `values`, where "" is none. */
export interface PackedField {
  values: string[];
  places: Uint32Array;
}

/** In columns, with an entry for each run of compared sentences that share a turn and a passage. */
export interface PackedRuns {
  /** By turn. A reader picks by those that are `pickable`. */
  fields: Record<"speaker" | "group" | "document" | "date", PackedField>;
  pickable: [name: string, field: PackedField][];
  /** Each as the step from the run before, modulo 2^32. `first` is the number of its first sentence. */
  steps: Record<"turn" | "passage" | "first", Uint32Array>;
  wordCounts: Uint32Array;
  /** Quantities share their equal columns. */
  totals: Float32Array[];
  quantities: (PlainQuantity & { totals: number[] })[];
  elision?: [source: string, flags: string];
}

export interface Run extends Located {
  place: number;
  first: number;
  wordCount: number;
}

export const valueAt = ({ values, places }: PackedField, turn: number): string | undefined =>
  values[places[turn]] || undefined;

export interface Runs extends Comparable<Run> {
  /** In the order of the fields. */
  turns: Run["turn"][];
}

export function unpackRuns(
  { fields, steps, wordCounts, totals, quantities, elision }: PackedRuns,
  { sentences }: Reading,
): Runs {
  // A comparison reads no more of a turn than this.
  const turns = Array.from(fields.speaker.places, (_, turn) => {
    const values = Object.entries(fields).map(([name, field]) => [name, valueAt(field, turn)]);
    return { ...Object.fromEntries(values), compared: true } as Run["turn"];
  });
  let turn = 0;
  let passage = 0;
  let first = 0;
  const items = Array.from(wordCounts, (wordCount, place): Run => {
    turn += steps.turn[place];
    passage = (passage + steps.passage[place]) | 0;
    first += steps.first[place];
    return { place, first, wordCount, passage, turn: turns[turn] };
  });
  let run = 0;
  return {
    turns,
    items,
    words: wordsWith(elision && new RegExp(...elision)),
    quantities: quantities.map((each) => fromTotals(each, ({ place }: Run, nth) => totals[each.totals[nth]][place])),
    sentences: sentences
      .filter((sentence) => sentence.turn.compared)
      .map(({ number, passage, text }) => {
        while (items[run + 1]?.first <= number) run++;
        return { turn: items[run].turn, passage, text };
      }),
  };
}
