import { join } from "node:path";
import { isUserError, UserError } from "../errors.js";
import type { Quantity } from "../measures/quantity.js";
import { buildId, VERSION } from "../package.js";
import type { StudyContent } from "../report/content.js";
import type { Presentation, Table } from "../report/presentation.js";
import { sharedTables } from "../report/shared-tables.js";
import { corpusSection } from "../sections/corpus/section.js";
import {
  GLOSSARY,
  loadStep,
  MEASURES,
  stepCodeId,
  usualMeasures,
  type MeasureName,
  type Results,
} from "../sections/registry.js";
import { unusedTitles, withFigureNames } from "../sections/shared/figure-names.js";
import type { AnyStep } from "../sections/step.js";
import type { AnnotatedCorpus } from "../text/sentence.js";
import { summarizeAnnotated } from "../text/summary.js";
import { contentKey } from "../work/hash.js";
import { measuresRun, measuresShown, resultsOf } from "./folder.js";
import { withStudy, type NewStudy, type OpenStudy, type StudyOptions } from "./open.js";
import { holdsOutputs, readManifest, REPORT_FILE, writeOutputs } from "./outputs.js";
import { writePreview } from "./preview.js";
import { saveModelResults } from "./saved-results.js";
import { shownSettings } from "./settings.js";

export interface AnalyzeOptions extends StudyOptions {
  /** The measures to run, with what they depend on. The study's others are brought up to date too, unless that needs a language model. */
  only?: readonly MeasureName[];
  /** Gives a new study a report as soon as the counts are done, at the cost of writing it once more. */
  reportEarly?: boolean;
  /** Called when only a language model is left to run. */
  onQuickDone?(): void;
}

export interface Analysis {
  /** The path of `report.html`. */
  report: string;
  text: AnnotatedCorpus;
  results: Partial<Results>;
  presentations: Partial<Record<MeasureName, Presentation>>;
  tables: Table[];
  /** What the report is made from. */
  content: StudyContent;
  /** The notes on reading, on the study's files and on each measure. */
  notes: string[];
}

interface PlannedStep {
  name: MeasureName;
  step: AnyStep<MeasureName>;
  inputs: unknown;
  /** Where the result is, or will be, in the cache. */
  entry: string;
  wanted: boolean;
  slow: boolean;
}

/** These fit a model, which takes longer than all the counts together. */
const FITTED: readonly MeasureName[] = ["uniqueness", "topics"];

async function withDependencies(names: readonly MeasureName[]): Promise<Set<MeasureName>> {
  const wanted = new Set(names);
  for (const name of wanted) for (const need of (await loadStep(name)).needs ?? []) wanted.add(need);
  return wanted;
}

/** Why a measure that was not asked for has no result, by its name. */
type Failures = Map<MeasureName, string>;

/** A measure that was not asked for must not stop the run, though a fault of the disk does. */
function excuse(error: unknown, name: MeasureName, wanted: boolean, failures: Failures): void {
  if (wanted || !isUserError(error) || error.cause) throw error;
  failures.set(name, error.message);
}

/** The wanted measures, and those that the study has run before. */
async function plan(study: OpenStudy, wanted: Set<MeasureName>, failures: Failures): Promise<PlannedStep[]> {
  const planned: PlannedStep[] = [];
  const earlier = await withDependencies(measuresRun(study.folder));
  for (const name of MEASURES.filter((name) => wanted.has(name) || earlier.has(name))) {
    const step = await loadStep(name);
    try {
      const inputs = await step.prepare(study);
      const needs = step.needs?.map((need) => planned.find((each) => each.name === need)?.entry);
      const entry = `${resultsOf(name)}/${contentKey([stepCodeId(name), study.textKey, inputs, needs])}`;
      planned.push({ name, step, inputs, entry, wanted: wanted.has(name), slow: step.isSlow?.(inputs) ?? false });
    } catch (error) {
      excuse(error, name, wanted.has(name), failures);
    }
  }
  return planned;
}

/** Each finished measure's section, and the entries of the cache that no run could quickly make again for them. */
function present(
  study: OpenStudy,
  done: PlannedStep[],
  results: Record<string, unknown>,
): { sections: [string, Presentation][]; costly: string[] } {
  const { store } = study.runner;
  const recording = store.used;
  const read = (store.used = new Set());
  const sections: [string, Presentation][] = [];
  for (const { name, step } of done) {
    const earlier = sections.map(([, presentation]) => presentation);
    const presentation = step.present(results[name], study, results, earlier);
    sections.push([name, withFigureNames(presentation, study.text, study.settings.figureTitle)]);
  }
  store.used = recording;
  return { sections, costly: [...read, ...done.flatMap(({ slow, entry }) => (slow ? entry : []))] };
}

/** Writes a study's outputs, and returns notes on any earlier ones that it could not bring up to date. */
async function write(study: OpenStudy, key: string, content: StudyContent, failures: Failures): Promise<string[]> {
  const { folder } = study;
  const previous = readManifest(folder);
  if (study.isReadOnly)
    return previous.key === key ? [] : [`${folder} is read-only, so its report and tables were left out of date.`];

  const current = [...content.sections.map(([name]) => name), ...content.pending];
  const lost = measuresShown(folder).filter((name) => !current.includes(name));
  const isUpgrade = previous.version !== VERSION;
  study.confirmLock();
  const place = await writeOutputs(folder, key, [content], isUpgrade ? "all" : lost.length > 0 ? "removed" : undefined);
  if (place === undefined) return [];
  const why = (name: MeasureName): string =>
    failures.get(name) ?? "The text, a setting or hustings has changed since it was measured.";
  return [
    ...lost.map(
      (name) => `The study no longer shows ${name}. ${why(name)} Run "hustings ${name}" on it to measure that again.`,
    ),
    `The earlier outputs${isUpgrade ? ", which another version of hustings may have made," : ""} are kept in ${place}`,
  ];
}

function cachedResults({ ledger, runner }: OpenStudy, planned: readonly PlannedStep[]): Record<string, unknown> {
  return Object.fromEntries(
    // The ledger does not know of a model's result that was restored.
    planned.map(({ name, entry, slow }) => [name, ledger.find(entry) ?? (slow ? runner.store.find(entry) : undefined)]),
  );
}

/**
 * What the study has measured, with nothing run or written, and notes on what it no longer has. Only if a quick result
 * is out of date, or gone with the cache, is the study first brought up to date.
 */
export async function measuredQuantities(study: OpenStudy): Promise<{ quantities: Quantity[]; notes: string[] }> {
  const failures: Failures = new Map();
  const planned = await plan(study, new Set(), failures);
  let results = cachedResults(study, planned);
  const notes: string[] = [];
  if (planned.some(({ name, slow }) => !slow && results[name] === undefined)) {
    ({ results } = await runStudy(study, new Set()));
    notes.push("The study's results were out of date or not in its cache, so the quick ones were measured again.");
  }
  const quantities = planned.flatMap(({ name, step }) => {
    if (results[name] === undefined) return [];
    if (step.quantities) return step.quantities(results[name], study);
    // Without the results that it can do without, a section makes none of its views that join two measures.
    const needed = Object.fromEntries((step.needs ?? []).map((need) => [need, results[need]]));
    return step.present(results[name], study, needed, []).quantities?.() ?? [];
  });
  const lacking = [...failures.keys(), ...planned.flatMap(({ name }) => (results[name] === undefined ? name : []))];
  for (const name of lacking) notes.push(`The study has no current result for ${name}. Run "hustings ${name}" on it.`);
  return { quantities, notes };
}

interface RunChoices extends Pick<AnalyzeOptions, "reportEarly" | "onQuickDone"> {
  /** The wanted results are put together again from their units, which mends any that is damaged. */
  afresh?: boolean;
  hasPreview?: boolean;
}

export async function runStudy(
  study: OpenStudy,
  wanted: Set<MeasureName>,
  { afresh, hasPreview, reportEarly, onQuickDone }: RunChoices = {},
): Promise<Analysis> {
  const { folder, text, textKey, runner, ledger, isReadOnly } = study;
  const failures: Failures = new Map();
  const planned = await plan(study, wanted, failures);

  const results = cachedResults(study, afresh ? planned.filter(({ wanted }) => !wanted) : planned);
  const isDone = (name: MeasureName): boolean => results[name] !== undefined;
  const finished = (): PlannedStep[] => planned.filter(({ name }) => isDone(name));

  const reading = corpusSection(summarizeAnnotated(text));
  const notes = [...text.notes];
  const publish = async (interim = 0): Promise<Analysis> => {
    const done = finished();
    const pending = MEASURES.filter((name) => wanted.has(name) && !isDone(name));
    const { sections, costly } = present(study, done, results);
    sections.push(["corpus", reading]);
    const shown = sections.map(([, presentation]) => presentation);
    const tables = [...sharedTables(text, shown), ...shown.flatMap((presentation) => presentation.tables)];
    const settings = shownSettings(study.settings, [...done.map(({ name }) => name), ...pending]);
    const content = { text, sections, tables, glossary: GLOSSARY, pending, ...settings };
    const sources = text.files.map(({ name, sha256 }) => [name, sha256]);
    // What a section shows may follow the user's files, such as topic names, while its result stands.
    const key = contentKey([
      buildId(),
      textKey,
      sources,
      text.notes,
      done.map(({ entry }) => entry),
      pending,
      interim,
      content.settings,
      shown,
    ]);
    const fileNotes = await write(study, key, content, failures);
    if (pending.length === 0) fileNotes.push(...unusedTitles(shown, study.settings.figureTitle));
    study.onNotes(fileNotes);
    notes.push(...fileNotes);
    if (!isReadOnly && pending.length === 0) saveModelResults(folder, runner.store, costly);
    return {
      report: join(folder, REPORT_FILE),
      text,
      results,
      presentations: Object.fromEntries(sections),
      tables,
      content,
      notes: [...notes, ...shown.flatMap((presentation) => presentation.notes)],
    };
  };

  const toRun = planned.filter(({ name, wanted, slow }) => !isDone(name) && (wanted || !slow));
  for (const { name, step, inputs, slow } of toRun.filter(({ wanted }) => wanted)) {
    if (slow && isReadOnly)
      throw new UserError(
        `${folder} is read-only, and ${name} has to be measured. Copy the study and its inputs first.`,
      );
    await step.check?.(inputs, study);
  }
  const keep = ({ name, step }: PlannedStep): void => void (isReadOnly || step.keep?.(results[name], study));
  if (!isReadOnly) study.keepSettings();
  finished().forEach(keep);
  let interims = 0;
  for (const each of toRun.sort((a, b) => Number(a.slow) - Number(b.slow))) {
    const { name, step, inputs, entry, slow } = each;
    if (!(step.needs ?? []).every(isDone)) continue;
    // A report of the quick measures alone would take away the preview's figures.
    if (slow && !hasPreview) runner.progress.say(`A first report is in ${(await publish()).report}`);
    else if (reportEarly && FITTED.includes(name) && !holdsOutputs(folder)) await publish();
    if (slow) onQuickDone?.();
    const measure = async (): Promise<void> => {
      results[name] = await step.run(inputs, study, results, async (result) => {
        results[name] = result;
        runner.progress.say(`The result so far is in ${(await publish(++interims)).report}`);
      });
      runner.store.save(entry, results[name]);
      keep(each);
    };
    await ledger
      .record(`${name} ${step.variant?.(inputs) ?? ""}`, measure)
      .catch((error) => excuse(error, name, each.wanted, failures));
  }
  return publish();
}

/** Measures transcripts into the study `options.out`, or brings a study up to date. Only what changed is redone. */
export async function analyze(paths: string | readonly string[], options: AnalyzeOptions = {}): Promise<Analysis> {
  const { only, reportEarly, onQuickDone, ...studyOptions } = options;
  const unknown = only?.find((name) => !MEASURES.includes(name));
  if (unknown !== undefined) throw new UserError(`"${unknown}" is not a measure. Choose from ${MEASURES.join(", ")}.`);
  const wantedBy = (settings: object): Promise<Set<MeasureName>> => withDependencies(only ?? usualMeasures(settings));
  let hasPreview = false;
  const onNew = async (study: NewStudy): Promise<void> => {
    hasPreview = !reportEarly && (await writePreview(study, [...(await wantedBy(study.settings))]));
  };
  return withStudy(
    [paths].flat(),
    studyOptions,
    async (study) => runStudy(study, await wantedBy(study.settings), { hasPreview, reportEarly, onQuickDone }),
    { onNew },
  );
}
