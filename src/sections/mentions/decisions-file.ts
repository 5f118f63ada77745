import { join } from "node:path";
import type { Decision } from "../../measures/mentions/decisions.js";
import { NOBODY, readDecisions, WITHDRAWN } from "../../readers/study-files/decisions.js";
import { appendToLog, hasContent } from "../shared/decision-log.js";

export const DECISIONS_FILE = "mention-decisions.csv";

/** Who decided, when no name was given. */
export const DEFAULT_REVIEWER = "reviewer";

const COLUMNS = ["id", "reviewer", "decision", "document", "speaker", "text", "before", "note", "targets"];

export const targetsCell = (targets?: string[]): string | undefined => targets && (targets.join("; ") || NOBODY);

export function loadDecisions(folder: string): Decision[] {
  const file = join(folder, DECISIONS_FILE);
  if (!hasContent(file)) return [];
  return readDecisions(file).map((row) => ({ ...row, reviewer: row.reviewer || DEFAULT_REVIEWER }));
}

export function appendDecisions(folder: string, decisions: readonly Decision[]): void {
  const rows = decisions.map(({ id, reviewer, mention, document, speaker, text, before, note, targets }) => {
    const decision = mention === undefined ? WITHDRAWN : mention ? "yes" : "no";
    return { id, reviewer, decision, document, speaker, text, before, note, targets: targetsCell(targets) };
  });
  appendToLog(join(folder, DECISIONS_FILE), COLUMNS, rows);
}
