import type { Corpus } from "../corpus/corpus.js";
import { narrowCorpus } from "../corpus/selection/narrow.js";
import { languageOf } from "../language/languages.js";
import { cleanCorpus } from "../text/normalise.js";
import { summarize, type Summary } from "../text/summary.js";
import { isStudy } from "./folder.js";
import { readWhole } from "./inputs.js";
import { readPlan } from "./settings-file.js";
import { parseSettings, type Settings } from "./settings.js";

export interface Inspection {
  /** With each turn's text as it is measured. */
  corpus: Corpus;
  summary: Summary;
}

/**
 * Reads transcripts, or a study's, as `analyze` would. It writes nothing, and shows files in several languages too.
 */
export async function inspect(paths: string | readonly string[], given: Partial<Settings> = {}): Promise<Inspection> {
  const inputs = [paths].flat();
  const study = inputs.length === 1 && isStudy(inputs[0]) ? inputs[0] : undefined;
  const saved = study === undefined ? undefined : readPlan(study);
  const settings = { ...saved?.settings, ...parseSettings(given) };
  const anyLanguage = settings.anyLanguage || !settings.skipBadFiles;
  const whole = await readWhole(saved?.inputs ?? inputs, { ...settings, anyLanguage }, study);
  const corpus = await cleanCorpus(narrowCorpus(whole, settings));
  const { words } = languageOf(corpus);
  const counts = new Map(corpus.turns.map((turn) => [turn, words(turn.text).length]));
  return { corpus, summary: summarize(corpus, (turn) => counts.get(turn)!) };
}
