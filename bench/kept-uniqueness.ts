// A study's uniqueness, read back from its tables, so that a new build need not run the model again.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import type { Measured } from "../dist/replication/claim.js";
import type { Estimate } from "../dist/stats/interval.js";
import type { AnnotatedCorpus } from "../dist/text/sentence.js";

type Row = Record<string, string>;

const estimateIn = (row: Row): Estimate | undefined =>
  row.uniqueness_low
    ? { value: Number(row.uniqueness), low: Number(row.uniqueness_low), high: Number(row.uniqueness_high) }
    : undefined;

export function keptUniqueness(study: string, text: AnnotatedCorpus): NonNullable<Measured["uniqueness"]> {
  const table = (name: string): Row[] =>
    Papa.parse<Row>(readFileSync(join(study, "tables", `${name}.csv`), "utf8"), { header: true, skipEmptyLines: true })
      .data;
  const slices = (name: string, key: string) =>
    table(name).map((row) => ({
      speaker: row.speaker,
      key: row[key],
      sentences: Number(row.sentences),
      mean: estimateIn(row),
    }));

  const scores = new Float64Array(text.sentences.length).fill(NaN);
  for (const row of table("sentences")) {
    const now = text.sentences[Number(row.sentence)];
    // A table puts an apostrophe before text that looks like a formula.
    if (now?.turn.speaker !== row.speaker || !row.text.endsWith(now.text)) {
      throw new Error(
        `Sentence ${row.sentence} of ${study} is read differently now. Delete the study to measure it again.`,
      );
    }
    if (row.uniqueness) scores[now.index] = Number(row.uniqueness);
  }
  const speakers = table("uniqueness");
  return {
    recipe: speakers[0].recipe as "quick",
    speakers: speakers.map((row) => ({ speaker: row.speaker, mean: estimateIn(row) })),
    scores,
    against: slices("uniqueness-against", "group"),
    byLength: slices("uniqueness-by-length", "words"),
  };
}
