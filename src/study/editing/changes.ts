import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "../../errors.js";
import { filesIn, writeAtomically } from "../../work/files.js";
import { transcriptsFolder } from "./transcripts.js";

/** The folder of a study that holds the dictionaries which were made or edited in it. */
export const DICTIONARIES = "dictionaries";

/** When the user's files in a study were last saved. The transcripts count only by their folder. */
export function lastChange(folder: string): number {
  const files = filesIn(folder).filter((name) => /\.(?:csv|yaml)$/.test(name));
  const dictionaries = filesIn(join(folder, DICTIONARIES)).map((name) => join(DICTIONARIES, name));
  const paths = [...[...files, ...dictionaries].map((name) => join(folder, name)), transcriptsFolder(folder)];
  return Math.max(...paths.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0));
}

/** For each path, something that changes when it is saved again. */
export type Stamps = Map<string, string | undefined>;

/** Those in `known` are not looked at again. */
export function stampsOf(paths: Iterable<string>, known?: Stamps): Stamps {
  const stampOf = (path: string): string | undefined => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
  };
  return new Map([...new Set(paths)].map((path) => [path, known?.has(path) ? known.get(path) : stampOf(path)]));
}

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
