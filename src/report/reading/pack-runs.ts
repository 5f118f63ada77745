import type { Turn } from "../../corpus/corpus.js";
import { fieldsOf, type Field } from "../../corpus/selection/conditions.js";
import { languageOf } from "../../language/languages.js";
import { runsOf } from "../../measures/totals.js";
import { plainOf, totalsOf } from "../../measures/quantity.js";
import { numbering, sumOf } from "../../stats/arrays.js";
import type { Sentence } from "../../text/sentence.js";
import type { StudyContent } from "../content.js";
import type { PackedField, PackedRuns } from "./runs.js";

/** Runs times quantities: a few megabytes of the page, and a few seconds for a comparison. */
const MAX_TOTALS = 3_000_000;

/** A field with more values is an id or a text, which nobody picks from and the report need not pass on. */
const MAX_VALUES = 400;

/** Dates are picked as a range, and these others say what the document does. */
const UNPICKED = ["year", "date", "title", "file", "url"];

/** Undefined if the corpus is too large for a page to compare. */
export function packRuns({ text, sections }: StudyContent): PackedRuns | undefined {
  const quantities = sections.flatMap(([, section]) => section.quantities?.() ?? []);
  const runs = runsOf(text.sentences.filter(({ turn }) => turn.compared));
  if (runs.length * quantities.length > MAX_TOTALS) return undefined;

  const numbers = numbering<Turn>();
  for (const [{ turn }] of runs) numbers.of(turn);
  const turns = numbers.keys();
  const packField = (field: Field): PackedField => {
    const values = numbering<string>();
    const places = new Uint32Array(turns.length).map((_, at) => values.of(field(turns[at]) ?? ""));
    return { places, values: values.keys() };
  };
  const pickable = [...fieldsOf(text)]
    .filter(([name]) => !UNPICKED.includes(name))
    .map(([name, field]): [string, PackedField] => [name, packField(field)])
    .filter(([name, { values }]) => values.length > 1 && (name === "speaker" || values.length <= MAX_VALUES));
  const place = ([name]: [string, PackedField]): number => ["party", "speaker"].indexOf(name);
  const steps = (numberOf: (first: Sentence) => number): Uint32Array =>
    new Uint32Array(runs.length).map((_, at) => numberOf(runs[at][0]) - (at > 0 ? numberOf(runs[at - 1][0]) : 0));

  const totals: Float32Array[] = [];
  const placeOf = (column: Float32Array): number => {
    const same = totals.findIndex((other) => other.every((value, at) => value === column[at]));
    return same >= 0 ? same : totals.push(column) - 1;
  };
  const { elision } = languageOf(text);
  return {
    elision: elision && [elision.source, elision.flags],
    fields: {
      speaker: packField(({ speaker }) => speaker),
      group: packField(({ group }) => group),
      document: packField(({ document }) => document),
      date: packField(({ date }) => date),
    },
    pickable: pickable.sort((a, b) => place(b) - place(a)),
    steps: {
      turn: steps(({ turn }) => numbers.of(turn)),
      passage: steps(({ passage }) => passage),
      first: steps(({ index }) => index),
    },
    wordCounts: new Uint32Array(runs.map((run) => sumOf(run, ({ wordCount }) => wordCount))),
    quantities: quantities.map((quantity) => {
      const rows = runs.map((run) => totalsOf(quantity, run));
      const columns = (rows[0] ?? []).map((_, nth) => new Float32Array(rows.length).map((_, at) => rows[at][nth]));
      return { ...plainOf(quantity), totals: columns.map(placeOf) };
    }),
    totals,
  };
}
