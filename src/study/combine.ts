import { basename, resolve } from "node:path";
import { UserError } from "../errors.js";
import type { StudyContent } from "../report/content.js";
import type { Table } from "../report/presentation.js";
import { isVacant } from "../work/files.js";
import { analyze } from "./analyze.js";
import { isStudy, measuresRun, requireStudy } from "./folder.js";
import type { RunOptions } from "./open.js";
import { holdsOutputs, REPORT_FILE, writeOutputs } from "./outputs.js";

function checkPlaces(studies: readonly string[], names: readonly string[], out: string): void {
  if (studies.length === 0) throw new UserError("Name the studies to set side by side.");
  studies.forEach(requireStudy);
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice !== undefined) {
    throw new UserError(`Two studies are called ${twice}. The report names each by its folder, so rename one.`);
  }
  if (!isVacant(out) && (isStudy(out) || !holdsOutputs(out))) {
    throw new UserError(`${out} is a study or holds other files. Give --out a new or empty folder.`);
  }
}

const WITHIN = "uniqueness_compares_within";

/** Each study has its own model, which a table of uniqueness must still say once it is stacked under another's. */
function withScope(table: Table, study: string): Table {
  const { name, columns, meanings } = table;
  if (![name, ...columns].some((each) => each.startsWith("uniqueness"))) return table;
  return {
    name,
    columns: [...columns, WITHIN],
    meanings: { ...meanings, [WITHIN]: "The one corpus whose uniqueness values this row's can be compared with" },
    rows: () => table.rows().map((row) => ({ ...row, [WITHIN]: study })),
  };
}

/**
 * Writes one report of several studies, in which each figure has a panel for each, and returns its path.
 * Each study is first brought up to date on the measures that it has run.
 */
export async function combineStudies(
  studies: readonly string[],
  { out, ...options }: RunOptions & { out: string },
): Promise<string> {
  const names = studies.map((study) => basename(resolve(study)));
  checkPlaces(studies, names, out);
  const contents: StudyContent[] = [];
  for (const [at, study] of studies.entries()) {
    const run = measuresRun(study);
    const { content } = await analyze(study, { ...options, only: run.length > 0 ? run : undefined });
    contents.push({ ...content, name: names[at], tables: content.tables.map((table) => withScope(table, names[at])) });
  }
  await writeOutputs(out, undefined, contents);
  return resolve(out, REPORT_FILE);
}
