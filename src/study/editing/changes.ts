import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { UserError } from "../../errors.js";
import { writeAtomically } from "../../work/files.js";

/** A new value, with the one that the person saw when they began to change it. */
export interface Edit<Value> {
  was: Value;
  now: Value;
}

/** The new value, unless that would overwrite one which the person has not seen. */
export function unlessChanged<Value>(what: string, current: Value, { was, now }: Edit<Value>): Value {
  if (current === was || current === now) return now;
  throw new UserError(`${what} has just been changed elsewhere, so yours was not saved. Look at it, and try again.`);
}

type Content = Buffer | undefined;

const contentOf = (file: string): Content => (existsSync(file) ? readFileSync(file) : undefined);
const isSame = (a: Content, b: Content): boolean => (a && b ? a.equals(b) : a === b);

/** Runs `write`, which may change `files`, and returns how to undo it. Undoing is refused if one has changed since. */
export function undoable(files: readonly string[], write: () => void): () => void {
  const before = files.map(contentOf);
  write();
  const changed = files
    .map((file, at) => ({ file, before: before[at], after: contentOf(file) }))
    .filter(({ before, after }) => !isSame(before, after));
  return () => {
    const moved = changed.find(({ file, after }) => !isSame(contentOf(file), after));
    if (moved) throw new UserError(`${basename(moved.file)} has been changed elsewhere since, so it is left as it is.`);
    for (const { file, before } of changed) {
      if (before) writeAtomically(file, before);
      else rmSync(file);
    }
  };
}
