// Adds sentences up into runs, passages and occasions.
import { comparedAs } from "../corpus/corpus.js";
import { DAY_MILLISECONDS } from "../dates.js";
import type { Occasion } from "../stats/occasions.js";
import type { Sentence } from "../text/sentence.js";
import type { Ratio } from "./quantity.js";

/** Anything that lies in one passage of one document: a sentence, or a total over a passage. */
export type Located = Pick<Sentence, "passage" | "turn">;

/** The stretches of items that share a turn and a passage. No side or passage divides one. */
export function runsOf<Item extends Located>(items: readonly Item[]): Item[][] {
  const runs: Item[][] = [];
  let run: Item[] | undefined;
  for (const item of items) {
    if (run?.[0].turn !== item.turn || run[0].passage !== item.passage) runs.push((run = []));
    run.push(item);
  }
  return runs;
}

/** In years. A date that names only a year or a month stands at its middle. */
export const yearsAt = (date: string): number =>
  Date.parse(date + ({ 4: "-07-02", 7: "-16" }[date.length] ?? "")) / DAY_MILLISECONDS / 365.25;

/** Which passage each item lies in, and which occasion each passage, both by their places. */
interface Layout {
  /** A copy, by which a list that has since changed is noticed. */
  items: readonly Located[];
  passageOf: Int32Array;
  occasionOf: number[];
  occasions: Pick<Occasion, "speaker" | "document" | "time">[];
}

function layOut(items: readonly Located[], isTimed: boolean): Layout {
  const layout: Layout = { items: [...items], passageOf: new Int32Array(items.length), occasionOf: [], occasions: [] };
  /** An occasion, with the last of its passages so far. */
  type Open = { place: number; passage?: number; passagePlace: number };
  const speakers = new Map<string, Map<string, Open>>();
  let open!: Open;
  items.forEach(({ turn, passage }, at) => {
    if (turn !== items[at - 1]?.turn) {
      const { speaker, document, date } = turn;
      const key = isTimed ? `${date} ${document}` : document;
      const own = speakers.get(speaker) ?? speakers.set(speaker, new Map()).get(speaker)!;
      if (!own.has(key)) {
        const place = layout.occasions.push({ speaker, document, time: isTimed ? yearsAt(date!) : 0 }) - 1;
        own.set(key, { place, passage: undefined, passagePlace: -1 });
      }
      open = own.get(key)!;
    }
    if (open.passage !== passage || open.passagePlace < 0) open.passagePlace = layout.occasionOf.push(open.place) - 1;
    open.passage = passage;
    layout.passageOf[at] = open.passagePlace;
  });
  return layout;
}

/** Without times and with them. The same sentences are added up again for every topic and category. */
const layouts = [false, true].map(() => new WeakMap<readonly Located[], Layout>());

/**
 * A ratio's totals for each speaker in each document, or if `isTimed` on each date in it. The items come in spoken order.
 * Passages with nothing to divide by are left out.
 */
export function occasionsOf<Item extends Located>(
  items: readonly Item[],
  { numerator, denominator }: Ratio<Item>,
  isTimed = false,
): Occasion[] {
  const known = layouts[+isTimed];
  const earlier = known.get(items)?.items;
  if (earlier?.length !== items.length || earlier.some((item, at) => item !== items[at]))
    known.set(items, layOut(items, isTimed));
  const { passageOf, occasionOf, occasions } = known.get(items)!;
  const numerators = new Float64Array(occasionOf.length);
  const denominators = new Float64Array(occasionOf.length);
  for (let at = 0; at < items.length; at++) {
    const size = denominator ? denominator(items[at]) : 1;
    if (!(size > 0)) continue;
    numerators[passageOf[at]] += numerator(items[at]);
    denominators[passageOf[at]] += size;
  }
  const totals = occasions.map(({ speaker, document, time }): Occasion => {
    return { speaker, document, time, numerator: 0, denominator: 0, passages: 0, within: 0 };
  });
  denominators.forEach((size, at) => {
    if (size === 0) return;
    const total = totals[occasionOf[at]];
    // West's update of a weighted sum of squares, which loses no precision.
    const distance = total.passages++ > 0 ? numerators[at] / size - total.numerator / total.denominator : 0;
    total.within += (distance ** 2 * total.denominator * size) / (total.denominator + size);
    total.numerator += numerators[at];
    total.denominator += size;
  });
  return totals.filter(({ passages }) => passages > 0);
}

/** The same with each passage as an occasion, under the name that it counts towards. */
export function passagesOf<Item extends Located>(
  items: readonly Item[],
  { numerator, denominator }: Ratio<Item>,
  isTimed = false,
): Occasion[] {
  const totals = new Map<number, Occasion>();
  for (const item of items) {
    const size = denominator ? denominator(item) : 1;
    if (!(size > 0)) continue;
    const { passage, turn } = item;
    let total = totals.get(passage);
    if (!total) {
      const place = { speaker: comparedAs(turn), document: String(passage), time: isTimed ? yearsAt(turn.date!) : 0 };
      totals.set(passage, (total = { ...place, numerator: 0, denominator: 0, passages: 1, within: 0 }));
    }
    total.numerator += numerator(item);
    total.denominator += size;
  }
  return [...totals.values()];
}
