// Ways to divide or redraw a real corpus so that the right answer is known, and whether each interval then holds it.
import { sampleWithReplacement, shuffle } from "simple-statistics";
import { contrastOf, type ComparisonOptions, type Division } from "../dist/measures/comparison/quantities.js";
import { estimator } from "../dist/measures/estimate.js";
import { valueOf, type Quantity } from "../dist/measures/quantity.js";
import type { Located } from "../dist/measures/totals.js";
import type { Run } from "../dist/report/reading/runs.js";
import { groupBy, range } from "../dist/stats/arrays.js";
import type { Estimate } from "../dist/stats/interval.js";
import { isClearlyAbove } from "../dist/stats/order.js";
import type { Random } from "../dist/stats/random.js";

type Turn = Located["turn"];

/** For each interval that it gives of a quantity, whether that holds the right answer. */
export type Trial = (quantity: Quantity<Run>) => boolean[];

export const piecesOf = <Item extends Located>(items: readonly Item[], field: "speaker" | "document"): Item[][] => [
  ...groupBy(items, ({ turn }) => turn[field]).values(),
];

const holds = (estimate: Estimate | undefined, truth: number): boolean[] =>
  estimate?.low === undefined ? [] : [estimate.low <= truth && truth <= estimate.high!];

function changed(items: readonly Run[], change: (turn: Turn) => Partial<Turn>): Run[] {
  return [...groupBy(items, ({ turn }) => turn)].flatMap(([old, own]) => {
    const turn = { ...old, ...change(old) };
    return own.map((item) => ({ ...item, turn }));
  });
}

/** A text that is drawn twice counts as two. */
const copied = (items: readonly Run[], copy: string, fields: Partial<Turn>): Run[] =>
  changed(items, ({ document }) => ({ document: `${document} ${copy}`, ...fields }));

/** Uniqueness is fitted to the corpus, so a redrawn one would need a new fit. Suite `intervals` makes those. */
const isFitted = (quantity: Quantity<Run>): boolean => "inflations" in quantity && quantity.inflations !== undefined;

function estimatesOf(parts: readonly Run[][]): (quantity: Quantity<Run>) => (Estimate | undefined)[] {
  const all = parts.flat();
  return (quantity) => {
    const estimate = estimator(all, quantity);
    // Topics are found in the corpus, so none is wholly absent from it.
    const isUnfound = quantity.family === "Topics" && valueOf(quantity, all) === 0;
    return isFitted(quantity) || isUnfound ? [] : parts.map((part) => estimate(part));
  };
}

/** Each part was drawn from its population with replacement, so that population's value is exactly the right answer. */
function drawn(parts: readonly Run[][], populations: readonly (readonly Run[])[]): Trial {
  const estimates = estimatesOf(parts);
  return (quantity) => estimates(quantity).flatMap((each, at) => holds(each, truthOf(quantity, populations[at])));
}

const truths = new WeakMap<readonly Run[], Map<string, number>>();

function truthOf(quantity: Quantity<Run>, population: readonly Run[]): number {
  const known = truths.get(population) ?? truths.set(population, new Map()).get(population)!;
  return known.get(quantity.name) ?? known.set(quantity.name, valueOf(quantity, population)).get(quantity.name)!;
}

function drawDocuments(own: readonly Run[], size: number, speaker: string, random: Random): Run[] {
  const documents = sampleWithReplacement(piecesOf(own, "document"), size, random);
  return documents.flatMap((document, at) => copied(document, `${speaker} ${at}`, { speaker }));
}

/** A small corpus with so many documents of each of these speakers. */
export const drawnDocuments = (speakers: readonly Run[][], sizes: readonly number[], random: Random): Trial =>
  drawn(
    speakers.map((own, at) => drawDocuments(own, sizes[at % sizes.length], `${at}`, random)),
    speakers,
  );

/** A corpus of three groups, each of so many speakers. */
export function drawnGroups(all: readonly Run[], size: number, random: Random): Trial {
  const speakers = piecesOf(all, "speaker");
  const groups = ["A", "B", "C"].map((group) =>
    sampleWithReplacement(speakers, size, random).flatMap((own, at) =>
      copied(own, group + at, { speaker: group + at, group }),
    ),
  );
  return drawn(groups, [all, all, all]);
}

/** One speaker's documents under six names, of which none should be clearly above another. */
export function inventedSpeakers(own: readonly Run[], size: number, random: Random): Trial {
  const estimates = estimatesOf(range(6).map((at) => drawDocuments(own, size, `${at}`, random)));
  return (quantity) => {
    const rows = estimates(quantity).filter((each) => each !== undefined);
    return rows.length > 1 ? [!rows.some((a) => rows.some((b) => isClearlyAbove(a, b, rows.length)))] : [];
  };
}

/** Sides between which there is nothing to find. */
export const noDifference =
  (division: Division<Run>, options?: ComparisonOptions): Trial =>
  (quantity) =>
    holds(contrastOf(division, quantity, options)?.difference, 0);

export function divided(all: readonly Run[], sides: Run[][]): Division<Run> {
  const taken = new Set(sides.flat());
  return { sides, others: all.filter((item) => !taken.has(item)) };
}

/** Two sides with so many pieces each. */
export function dealt<Item>(pieces: Item[][], [first, second]: readonly number[], random: Random): Item[][] {
  const order = shuffle(pieces, random);
  return [order.slice(0, first).flat(), order.slice(first, first + second).flat()];
}

/** So many of the pieces, each moved to begin when another did. */
export function redated(all: readonly Run[], pieces: Run[][], size: number, random: Random): Trial {
  const chosen = shuffle(pieces, random).slice(0, size);
  const beginning = (piece: readonly Run[]): number => Date.parse(piece[0].turn.date!);
  const beginnings = shuffle(pieces, random).map(beginning);
  const side = chosen.flatMap((piece, at) =>
    changed(piece, ({ date }) => ({
      date: new Date(Date.parse(date!) - beginning(piece) + beginnings[at]).toISOString().slice(0, 10),
    })),
  );
  return noDifference({ sides: [side], others: divided(all, chosen).others }, { trend: true });
}
