// A study keeps the latest run of each recipe and model, so that its report can set them side by side.
import type { InstrumentRun } from "../report/sections/instruments.js";
import { compareText } from "../stats/arrays.js";
import { filesIn } from "../work/files.js";
import { contentKey } from "../work/hash.js";
import type { Stored } from "../work/store.js";
import type { StudyContext } from "./step.js";

/** Runs can be compared when they scored the same text against the same alternatives. */
const folderOf = ({ textKey, settings }: StudyContext): string =>
  `instruments/${contentKey([textKey, settings.keepOpponents])}`;

export function keepRun(run: InstrumentRun, context: StudyContext): void {
  context.runner.store.save(`${folderOf(context)}/${contentKey(run.name)}`, run);
}

export function otherRuns({ name }: InstrumentRun, context: StudyContext): InstrumentRun[] {
  const [{ store }, folder] = [context.runner, folderOf(context)];
  const entries: Stored<InstrumentRun>[] = filesIn(store.path(folder)).map((file) => `${folder}/${file}`);
  const others = entries.flatMap((entry) => store.find(entry) ?? []).filter((run) => run.name !== name);
  return others.sort((a, b) => compareText(a.name, b.name));
}
