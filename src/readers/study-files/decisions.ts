import { errorAt, type Source } from "../../errors.js";
import { unguarded } from "../cells.js";
import { readCsv } from "../csv.js";

/** A row of the decisions file or of a review sheet. */
export interface DecisionRow {
  id: string;
  document: string;
  speaker: string;
  before: string;
  text: string;
  reviewer: string;
  mention: boolean | undefined;
  targets?: string[];
  note: string;
  source: Source;
}

export const WITHDRAWN = "withdrawn";
/** Under "targets", says that a sentence refers to nobody. An empty cell leaves the automatic targets. */
export const NOBODY = "none";

function targetsIn(cell: string): string[] | undefined {
  const names = cell
    .split(/[;|\n]/.test(cell) ? /[;|\n]/ : ",")
    .map((name) => name.trim().replace(/\s+/g, " "))
    .filter(Boolean);
  return names.length > 0 ? names.filter((name) => name.toLowerCase() !== NOBODY) : undefined;
}

const ANSWERS = new Map<string, boolean | undefined>([
  ...["yes", "y", "1", "true"].map((word) => [word, true] as const),
  ...["no", "n", "0", "false"].map((word) => [word, false] as const),
  [WITHDRAWN, undefined],
]);

export function checkSheetName(file: string): void {
  if (/\.(?:xls[xm]?|ods|numbers)$/i.test(file)) {
    throw errorAt({ file }, "is named as a workbook, and a review sheet is CSV. Save it as CSV, with a name in .csv.");
  }
}

/** The rows that hold a decision, in order. */
export function readDecisions(file: string): DecisionRow[] {
  checkSheetName(file);
  const { columns, rows } = readCsv(file, {
    matches: (names) => names.includes("id") && names.includes("decision"),
    description: 'the columns "id" and "decision"',
  });
  if (columns.indexOf("decision") !== columns.lastIndexOf("decision")) {
    throw errorAt({ file }, `has two "decision" columns. Give each reviewer a sheet of their own.`);
  }
  return rows.flatMap(({ line, cells }) => {
    const cell = (name: string): string => unguarded(cells[columns.indexOf(name)] ?? "");
    const source = { file, line };
    // A program that reads a column of ones and blanks as numbers writes them back as 1.0.
    const answer = cell("decision")
      .toLowerCase()
      .replace(/^([01])[.,]0+$/, "$1");
    const targets = targetsIn(cell("targets") || cell("target"));
    if (answer === "" && targets)
      throw errorAt(source, `has targets and no decision. Write yes if one of them is an opponent, and otherwise no.`);
    if (ANSWERS.get(answer) && targets?.length === 0)
      throw errorAt(source, `says that an opponent is mentioned, and that nobody is. Change one of the two.`);
    if (answer === "") return [];
    if (!ANSWERS.has(answer)) {
      throw errorAt(source, `the decision is "${cell("decision")}". Write yes or no, or leave it empty.`);
    }
    if (cell("id") === "" && cell("text") === "") throw errorAt(source, `the decision has no "id" and no "text".`);
    return {
      id: cell("id").toLowerCase(),
      document: cell("document"),
      speaker: cell("speaker"),
      before: cell("before"),
      text: cell("text"),
      reviewer: cell("reviewer"),
      mention: ANSWERS.get(answer),
      targets,
      note: cell("note"),
      source,
    };
  });
}
