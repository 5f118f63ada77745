import { UserError } from "../../errors.js";
import type { Language } from "../../language/language.js";
import { counted, listed } from "../../phrases.js";
import { sumOf } from "../../stats/arrays.js";
import { recurs } from "../../stats/spread.js";
import { yearsAt, type Located } from "../totals.js";
import type { Quantity } from "../quantity.js";
import { compareQuantities, type ComparedQuantity, type ComparisonOptions } from "./quantities.js";
import { compareWords, type ComparedWord, type Spoken } from "./words.js";

export interface ComparedSide {
  name: string;
  speakers: number;
  documents: number;
  words: number;
  /** For a trend, the years from its first date to its last. */
  years?: number;
}

export interface SideComparison {
  isTrend: boolean;
  /** Two, or for a trend one or two. */
  sides: ComparedSide[];
  /** The topics are among them. */
  quantities: ComparedQuantity[];
  /** None for a trend. */
  words: ComparedWord[];
  /** What the intervals allow for, and what was left out. */
  notes: string[];
}

type Turn = Located["turn"];

/** A corpus's compared text, as sentences or as runs of them. */
export interface Comparable<Item> {
  items: readonly Item[];
  quantities: readonly Quantity<Item>[];
  /** The sentences whose words are counted. */
  sentences: readonly Spoken[];
  words: Language["words"];
}

export interface ChosenSide {
  name: string;
  turns: ReadonlySet<Turn>;
}

const valuesOf = (turns: Iterable<Turn>, field: "speaker" | "document" | "date"): Set<string | undefined> =>
  new Set(Array.from(turns, (turn) => turn[field]));

/** A trend needs dates, so it leaves out the turns that have none. */
function dated({ name, turns }: ChosenSide): ChosenSide {
  const kept = new Set([...turns].filter(({ date }) => date !== undefined));
  const { size } = valuesOf(kept, "date");
  if (size > 1) return { name, turns: kept };
  throw new UserError(`A trend needs two dates or more, and the text of ${name} has ${size === 0 ? "none" : "one"}.`);
}

function yearsSpanned(turns: Iterable<Turn>): number {
  const times = Array.from(valuesOf(turns, "date"), (date) => yearsAt(date!)).sort((a, b) => a - b);
  return times.at(-1)! - times[0];
}

function designNotes(
  sides: readonly ChosenSide[],
  all: readonly Turn[],
  { theseSpeakers }: ComparisonOptions,
): string[] {
  const [first, second] = sides.map(({ turns }) => valuesOf(turns, "document"));
  const shared = [...(second ?? [])].filter((document) => first.has(document)).length;
  const several = sides.filter(({ turns }) => valuesOf(turns, "speaker").size > 1).map(({ name }) => name);
  return [
    !recurs(all) &&
      "Nobody speaks in two documents, so the intervals describe these occasions alone. On others the speakers may differ.",
    shared > 0 && `The sides share ${counted(shared, "document")}, and the intervals allow for that.`,
    several.length > 0 &&
      (theseSpeakers
        ? "The intervals are about just these speakers, in these proportions, and say nothing of others like them."
        : `The speakers of ${listed(several)} are taken to stand for others like them, so the intervals allow for the spread between speakers.`),
  ].filter((note) => note !== false);
}

/** Sets two sides, which share no turn, against each other on all that was measured. A trend may have just one side. */
export function compareSides<Item extends Located & { wordCount: number }>(
  { items, quantities, sentences, words }: Comparable<Item>,
  chosen: readonly ChosenSide[],
  options: ComparisonOptions = {},
): SideComparison {
  const isTrend = Boolean(options.trend);
  const sides = isTrend ? chosen.map(dated) : chosen;
  const bySide = <Own extends Located>(all: readonly Own[]): Own[][] =>
    sides.map(({ turns }) => all.filter(({ turn }) => turns.has(turn)));
  const others = items.filter(({ turn }) => !sides.some(({ turns }) => turns.has(turn)));
  const division = { sides: bySide(items), others };
  const compared = compareQuantities(division, quantities, options);

  const notes = designNotes(
    sides,
    items.map(({ turn }) => turn),
    options,
  );
  const undated = sumOf(chosen, ({ turns }) => turns.size) - sumOf(sides, ({ turns }) => turns.size);
  if (undated > 0) notes.push(`The trend leaves out ${counted(undated, "undated turn")}.`);
  const missing = quantities.filter(({ name }) => !compared.some((row) => row.name === name));
  if (missing.length > 0) {
    const labels = listed(missing.map(({ label, family }) => family ?? label));
    notes.push(`A side has too little measured text for these, which are left out: ${labels}.`);
  }
  return {
    isTrend,
    sides: sides.map(({ name, turns }, side) => ({
      name,
      speakers: valuesOf(turns, "speaker").size,
      documents: valuesOf(turns, "document").size,
      words: sumOf(division.sides[side], ({ wordCount }) => wordCount),
      years: isTrend ? yearsSpanned(turns) : undefined,
    })),
    quantities: compared,
    words: isTrend ? [] : compareWords(bySide(sentences), words, options),
    notes,
  };
}
