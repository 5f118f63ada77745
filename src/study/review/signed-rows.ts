// Who gave the answers in a filled review sheet.
import { errorAt, type Source, type UserError } from "../../errors.js";
import { reviewerKey } from "../../measures/mentions/decisions.js";
import { readDecisions, type DecisionRow } from "../../readers/study-files/decisions.js";
import { DEFAULT_REVIEWER } from "../../sections/mentions/decisions-file.js";

/** A sheet's decisions, each with its reviewer's name. That is empty if neither the sheet nor `reviewer` gives one. */
export function signedRows(file: string, reviewer: string | undefined): DecisionRow[] {
  const rows = readDecisions(file);
  if (rows.length === 0) throw errorAt({ file }, `has no decisions. Write yes or no in the "decision" column.`);
  // A name typed once, in any row, signs the whole sheet.
  const names = new Map(rows.flatMap(({ reviewer }) => (reviewer ? [[reviewerKey(reviewer), reviewer]] : [])));
  const signed = names.size === 1 ? [...names.values()][0] : undefined;
  return rows.map((row) => {
    if (reviewer && row.reviewer && reviewerKey(row.reviewer) !== reviewerKey(reviewer)) {
      throw errorAt(row.source, `is by "${row.reviewer}", not "${reviewer}". Change or empty that column.`);
    }
    return { ...row, reviewer: row.reviewer || (reviewer ?? signed ?? "") };
  });
}

export const unsignedChange = (source: Source): UserError =>
  errorAt(
    source,
    "contradicts an earlier decision, and neither has a reviewer's name. Add --reviewer NAME if this is a " +
      `second reviewer, or --reviewer ${DEFAULT_REVIEWER} to replace the earlier one.`,
  );
