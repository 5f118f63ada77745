import { errorAt } from "../errors.js";
import { SETTINGS, type Setting } from "../language/mention-finder.js";

/** "Speaker Name", "speaker_name" and "speakerName" are one column. */
const columnKey = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, "");

/** The place of the first of `names` that is among the columns, or -1. */
export function placeOf(columns: readonly string[], names: readonly string[]): number {
  const keys = columns.map(columnKey);
  return names.map((name) => keys.indexOf(columnKey(name))).find((place) => place >= 0) ?? -1;
}

export function refuseRepeats(file: string, columns: readonly string[]): void {
  const seen = new Set<string>();
  for (const column of columns) {
    if (column !== "" && seen.has(column)) throw errorAt({ file }, `has two columns named "${column}". Rename one.`);
    seen.add(column);
  }
}

/** A cell's value, unless it is empty or says so in the words of R, pandas or a spreadsheet. */
export function filled(cell: string | undefined): string | undefined {
  return !cell || /^(?:#?n\/?a|nan|nat|null|none|unknown|[-–—?])$/i.test(cell) ? undefined : cell;
}

export function parseYesNo(cell: string): boolean | undefined {
  return /^(?:yes|y|true|t|1|x)$/i.test(cell) ? true : /^(?:no|n|false|f|0)$/i.test(cell) ? false : undefined;
}

export const settingOf = (cell?: string): Setting | undefined =>
  SETTINGS.find((name) => name === cell?.trim().toLowerCase().replace(/[ _]/, "-"));

/** The usual names of a column or attribute that holds a speaker's id, the most lasting first. */
export const ID_NAMES = ["person id", "speaker id", "member id", "bioguide id"];

/** Without the "#" of a TEI reference, or the ".0" that pandas gives whole numbers in a column with gaps. */
export const plainId = (id: string): string => id.replace(/^#|(?<=^\d+)\.0$/g, "");

/** An id, unless it is what sources write for a speaker whom they could not match. */
export const idIn = (cell?: string): string | undefined =>
  filled(cell) && !/^(?:-1|0)(?:\.0)?$/.test(cell!) ? plainId(cell!) : undefined;

/** A cell without the apostrophe that kept a spreadsheet from running it as a formula. */
export const unguarded = (cell: string): string => cell.replace(/^'(?=[=+@-])/, "");
