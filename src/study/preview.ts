// A large corpus takes minutes to annotate and count, so a new study first gets a page from a sample of it.
import { join } from "node:path";
import { sizeOf } from "../corpus/corpus.js";
import { sampleCorpus } from "../corpus/selection/sample.js";
import { isUserError } from "../errors.js";
import type { StudyContent } from "../report/content.js";
import { GLOSSARY, loadStep, type MeasureName } from "../sections/registry.js";
import { withFigureNames } from "../sections/shared/figure-names.js";
import { annotate, checkCorpusSize, peopleToMask } from "../text/annotate.js";
import { writeAtomically } from "../work/files.js";
import type { NewStudy } from "./open.js";
import { REPORT_FILE } from "./outputs.js";
import { shownSettings } from "./settings.js";

/** With less, the run's own first figure comes soon enough. */
const MIN_CORPUS_CHARACTERS = 4_000_000;
/** Over twice the words that a speaker needs for a figure. */
const SPEAKER_CHARACTERS = 15_000;
const MAX_SAMPLE_SHARE = 1 / 3;

async function previewOf({ corpus, ...study }: NewStudy, wanted: MeasureName[]): Promise<StudyContent | undefined> {
  const { settings, runner } = study;
  const size = sizeOf(corpus.turns.filter((turn) => turn.compared));
  if (size < MIN_CORPUS_CHARACTERS || runner.cluster) return undefined;
  checkCorpusSize(sizeOf(corpus.turns));
  const steps = await Promise.all(wanted.map(loadStep));
  if (!steps.some((step) => step.preview?.isNeeded(settings))) return undefined;
  const sample = sampleCorpus(corpus, SPEAKER_CHARACTERS, settings.seed);
  const share = sizeOf(sample.turns) / size;
  if (share > MAX_SAMPLE_SHARE) return undefined;

  const text = await annotate(sample, runner, peopleToMask(corpus));
  const sections: StudyContent["sections"] = [];
  for (const [at, { preview }] of steps.entries()) {
    const section = await preview?.section({ ...study, text }, share);
    if (section) sections.push([wanted[at], withFigureNames(section, text, settings.figureTitle)]);
  }
  if (sections.length === 0) return undefined;
  const pending = wanted.filter((name) => !sections.some(([shown]) => shown === name));
  return {
    text,
    sections,
    tables: [],
    glossary: GLOSSARY,
    pending,
    isSample: true,
    ...shownSettings(settings, wanted),
  };
}

/** Writes the page alone, so that no table holds a sample's counts. Says whether it did. */
export async function writePreview(study: NewStudy, wanted: MeasureName[]): Promise<boolean> {
  // A condition may select nothing in a sample. Any true fault is met again, and reported, in the whole corpus.
  const content = await previewOf(study, wanted).catch((error) => {
    if (!isUserError(error) || error.cause) throw error;
  });
  if (!content) return false;
  const { reportFiles } = await import("../report/output/files.js");
  const report = join(study.folder, REPORT_FILE);
  writeAtomically(report, (await reportFiles([content], () => undefined)).page);
  study.runner.progress.say(`The result so far is in ${report}`);
  return true;
}
