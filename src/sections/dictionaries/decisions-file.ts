import { join } from "node:path";
import type { HitDecision } from "../../measures/dictionaries/precision.js";
import { readDecisions, WITHDRAWN } from "../../readers/study-files/decisions.js";
import type { Cell } from "../../report/presentation.js";
import { DEFAULT_REVIEWER } from "../mentions/decisions-file.js";
import { appendToLog, hasContent } from "../shared/decision-log.js";

const COLUMNS = ["id", "reviewer", "decision", "dictionary", "category", "document", "speaker", "text", "note"];

const fileIn = (folder: string): string => join(folder, "dictionary-decisions.csv");

export function loadHitDecisions(folder: string): HitDecision[] {
  const rows = hasContent(fileIn(folder)) ? readDecisions(fileIn(folder)) : [];
  return rows.map(({ id, reviewer, mention }) => ({ id, reviewer: reviewer || DEFAULT_REVIEWER, isCorrect: mention }));
}

export function appendHitDecisions(folder: string, decisions: readonly (HitDecision & Record<string, Cell>)[]): void {
  const answer = (isCorrect?: boolean): string => (isCorrect === undefined ? WITHDRAWN : isCorrect ? "yes" : "no");
  appendToLog(
    fileIn(folder),
    COLUMNS,
    decisions.map((row) => ({ ...row, decision: answer(row.isCorrect) })),
  );
}
