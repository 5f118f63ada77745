import { basename } from "node:path";
import type { RawTurn } from "../corpus/corpus.js";
import type { Omission } from "../corpus/omissions.js";
import type { LanguageCode } from "../language/codes.js";
import type { DateOrder } from "./dates.js";

/** What a file's name and folder say of it. */
export interface NameFacts {
  date?: string;
  speaker?: string;
  /** Whether the user's pattern gave these, and not a guess. */
  isStated: boolean;
  /** The pattern's other fields. */
  fields: Record<string, string>;
}

/** A turn whose document may still be unnamed. */
export interface InputRow extends Omit<RawTurn, "document"> {
  document?: string;
  time?: string;
}

/** What a reader is told about one file, and where it records what it inferred or left out. */
export interface ReadContext {
  dateOrder?: DateOrder;
  /** The language that the user expects. */
  language?: LanguageCode;
  /** The user's own names for columns, by field. A reader deletes from `unseenColumns` those that it finds. */
  columns: Map<string, string>;
  unseenColumns: Set<string>;
  named: NameFacts;
  /** Who speaks where the file does not say. */
  speaker?: string;
  notes: string[];
  leftOut: Omission[];
  /** Set by a reader that finds nothing to read in a sound file. It completes "Not read, ...". */
  passedOver?: string;
}

export type FormatReader = (file: string, context: ReadContext) => Promise<InputRow[]>;

export const stemOf = (file: string): string => basename(file).replace(/\.\w+?(?:\.gz)?$/i, "");

/** Far above any real page or file, and far below what overflows the stack. */
export const MAX_NESTING = 500;
export const TOO_DEEP = `is nested more than ${MAX_NESTING} levels deep, which is the limit. Save the text alone.`;
