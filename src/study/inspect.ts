import type { Corpus } from "../corpus/corpus.js";
import { languageOf } from "../language/languages.js";
import { wordCounter } from "../language/words.js";
import { cleanCorpus } from "../text/normalise.js";
import { summarize, type Summary } from "../text/summary.js";
import { readSelection } from "./selection.js";
import type { Settings } from "./settings.js";

export interface Inspection {
  /** With each turn's text as it is measured. */
  corpus: Corpus;
  summary: Summary;
}

/**
 * Reads transcripts, or a study's, as `analyze` would. It writes nothing, and shows files in several languages too.
 */
export async function inspect(paths: string | readonly string[], given: Partial<Settings> = {}): Promise<Inspection> {
  const corpus = await cleanCorpus(await readSelection(paths, given));
  const countWords = wordCounter(languageOf(corpus).words);
  const counts = new Map(corpus.turns.map((turn) => [turn, countWords(turn.text)]));
  return { corpus, summary: summarize(corpus, (turn) => counts.get(turn)!) };
}
