// A command's result, on standard output.
import { UserError } from "../errors.js";
import type { Table } from "../report/presentation.js";

export interface OutputFlags {
  json?: boolean;
}

/** A value that is missing is `null`, as NaN is. */
export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, (_, part) => part ?? null)}\n`);
}

/** `data` for a program, or else `text` for a person. */
export function printOutcome({ json }: OutputFlags, data: object, text: string): void {
  if (json) printJson(data);
  else process.stdout.write(`${text}\n`);
}

/** The table called `name`, as CSV or JSON. */
export async function printTable(
  tables: readonly Table[],
  name: string | undefined,
  { json }: OutputFlags,
): Promise<void> {
  const chosen = tables.find((each) => each.name === name?.replace(/\.csv$/, ""));
  if (!chosen)
    throw new UserError(`There is no such table. Choose from ${tables.map((each) => each.name).join(", ")}.`);
  if (json) printJson(chosen.rows());
  else process.stdout.write((await import("../report/csv.js")).toCsv(chosen));
}
