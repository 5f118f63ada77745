import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Decision } from "../../measures/mentions/decisions.js";
import { NOBODY, readDecisions, WITHDRAWN } from "../../readers/study-files/decisions.js";
import { BYTE_ORDER_MARK, toCsv } from "../../report/csv.js";
import { appendAtomically, writeAtomically } from "../../work/files.js";
import { sha256 } from "../../work/hash.js";

export const DECISIONS_FILE = "mention-decisions.csv";

/** Who decided, when no name was given. */
export const DEFAULT_REVIEWER = "reviewer";

const COLUMNS = ["id", "reviewer", "decision", "document", "speaker", "text", "before", "note", "targets"];
const HEADER = `${COLUMNS.join(",")}\n`;

export const targetsCell = (targets?: string[]): string | undefined => targets && (targets.join("; ") || NOBODY);

function toRows(decisions: readonly Decision[]): string {
  const rows = decisions.map(({ id, reviewer, mention, document, speaker, text, before, note, targets }) => {
    const decision = mention === undefined ? WITHDRAWN : mention ? "yes" : "no";
    return { id, reviewer, decision, document, speaker, text, before, note, targets: targetsCell(targets) };
  });
  return rows.length === 0 ? "" : toCsv({ columns: COLUMNS, rows: () => rows }).slice(HEADER.length);
}

const hasContent = (file: string): boolean => existsSync(file) && statSync(file).size > 0;

export function loadDecisions(folder: string): Decision[] {
  const file = join(folder, DECISIONS_FILE);
  if (!hasContent(file)) return [];
  return readDecisions(file).map((row) => ({ ...row, reviewer: row.reviewer || DEFAULT_REVIEWER }));
}

/** Adds rows at the end, so that a crash or a second reviewer at another terminal cannot cost an earlier answer. */
export function appendDecisions(folder: string, decisions: readonly Decision[]): void {
  if (decisions.length === 0) return;
  const file = join(folder, DECISIONS_FILE);
  if (!hasContent(file)) return appendAtomically(file, BYTE_ORDER_MARK + HEADER + toRows(decisions));

  const bytes = readFileSync(file);
  const opening = new TextDecoder().decode(bytes.subarray(0, 2 * HEADER.length)).replace("\r\n", "\n");
  if (opening.startsWith(HEADER) && isUtf8(bytes)) {
    return appendAtomically(file, (bytes.at(-1) === 0x0a ? "" : "\n") + toRows(decisions));
  }
  // The file has another layout, perhaps a spreadsheet's with the user's own columns: that version is kept.
  const earlier = loadDecisions(folder);
  writeAtomically(file.replace(/\.csv$/, `.before-${sha256(bytes).slice(0, 8)}.csv`), bytes);
  writeAtomically(file, BYTE_ORDER_MARK + HEADER + toRows([...earlier, ...decisions]));
}
