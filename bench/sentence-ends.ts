// Sentence boundaries outside English. sentence-ends.csv gives excerpts drawn at random and, model-labelled, the
// offsets at which their sentences end. A heading is a sentence, and a colon or semicolon ends none.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { annotate, buildCorpus } from "../dist/index.js";
import { groupBy, sum } from "../dist/stats/arrays.js";
import { rowsOf } from "./corpora.js";

export const CORPORA: Record<string, string> = {
  de: "languages/german-bundestag.jsonl.gz",
  es: "languages/spanish-christmas-addresses.jsonl.gz",
};

/** The folder `europarl_raw` of NLTK's data, which has the French and the Dutch. */
const EUROPARL = process.env.HUSTINGS_EUROPARL;

/** Its files have a sentence on each line and spaces around the punctuation, which would give the answer away. */
const asRunningText = (file: string): string =>
  readFileSync(join(EUROPARL!, file), "utf8")
    .replace(/\s+/g, " ")
    .replace(/ (?=[.,;:!?)])|(?<=\(|\w') /g, "");

/** A place in a text is the count of the letters and digits before it, leaving out applause as hustings does. */
const lettersIn = (text: string): number => text.replaceAll("(Applaus)", "").match(/[\p{L}\p{N}]/gu)?.length ?? 0;

function innerEnds(sentences: string[]): Set<number> {
  let place = 0;
  const ends = new Set(sentences.map((sentence) => (place += lettersIn(sentence))));
  for (const edge of [0, place]) ends.delete(edge);
  return ends;
}

function f1(labelled: Set<number>[], found: Set<number>[]): number {
  const right = sum(labelled.map((ends, at) => [...ends].filter((end) => found[at].has(end)).length));
  return (2 * right) / sum([...labelled, ...found].map(({ size }) => size));
}

export interface BoundaryScore {
  language: string;
  boundaries: number;
  f1: number;
  /** Of `Intl.Segmenter` alone. */
  unicodeF1: number;
}

export async function* scoreBoundaries(): AsyncGenerator<BoundaryScore> {
  const [, ...lines] = readFileSync(new URL("sentence-ends.csv", import.meta.url), "utf8")
    .trim()
    .split("\n");
  for (const [language, rows] of groupBy(
    lines.map((line) => line.split(",")),
    ([language]) => language,
  )) {
    if (!CORPORA[language] && !EUROPARL) continue;
    const speeches = CORPORA[language] && rowsOf(CORPORA[language]);
    const texts = rows.map(([, source, start, end]) =>
      (speeches ? speeches[Number(source) - 1].text : asRunningText(source)).slice(Number(start), Number(end)),
    );
    const labelled = texts.map((text, at) => {
      const cuts = [0, ...(rows[at][4].match(/\d+/g) ?? []).map(Number)];
      return innerEnds(cuts.map((cut, nth) => text.slice(cut, cuts[nth + 1])));
    });
    const source = { file: "excerpts" };
    const turns = texts.map((text, at) => ({
      document: String(at),
      speaker: "A",
      text,
      language,
      columns: {},
      source,
    }));
    const { sentences } = await annotate(buildCorpus(turns));
    const byExcerpt = groupBy(sentences, ({ turn }) => Number(turn.document));
    const found = texts.map((_, at) => innerEnds(byExcerpt.get(at)!.map(({ text }) => text)));
    if (lettersIn(sentences.map(({ text }) => text).join("")) !== lettersIn(texts.join("")))
      throw new Error(`The ${language} sentences do not hold the excerpts' letters.`);
    const segmenter = new Intl.Segmenter(language, { granularity: "sentence" });
    const plain = texts.map((text) => innerEnds(Array.from(segmenter.segment(text), ({ segment }) => segment)));
    const boundaries = sum(labelled.map(({ size }) => size));
    yield { language, boundaries, f1: f1(labelled, found), unicodeF1: f1(labelled, plain) };
  }
}
