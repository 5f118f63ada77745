import type { Corpus } from "../corpus/corpus.js";
import { narrowCorpus } from "../corpus/selection/narrow.js";
import { isStudy } from "./folder.js";
import { readWhole } from "./inputs.js";
import { readPlan } from "./settings-file.js";
import { parseSettings, type Settings } from "./settings.js";

/** The selected text of transcripts, or of a study under its settings, for a command that only shows it. */
export async function readSelection(paths: string | readonly string[], given: Partial<Settings>): Promise<Corpus> {
  const inputs = [paths].flat();
  const study = inputs.length === 1 && isStudy(inputs[0]) ? inputs[0] : undefined;
  const saved = study === undefined ? undefined : readPlan(study);
  const settings = { ...saved?.settings, ...parseSettings(given) };
  const anyLanguage = settings.anyLanguage || !settings.skipBadFiles;
  return narrowCorpus(await readWhole(saved?.inputs ?? inputs, { ...settings, anyLanguage }, study), settings);
}
