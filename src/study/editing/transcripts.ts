// Transcripts that are kept inside a study, as those dropped on the app are.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { UserError } from "../../errors.js";
import { quoted } from "../../phrases.js";
import { isTemporary, renameWithRetries, writeAtomically } from "../../work/files.js";
import { checkStudyPlace } from "../folder.js";
import { readPlan, recordChanges, type StudyPlan } from "../settings-file.js";

const MAX_DEPTH = 20;
/** Most file systems take 255 bytes, and a copy's name is longer. */
const MAX_NAME_BYTES = 240;
const ENDING = /(?:\.\w+(?:\.gz)?)?$/i;

const TRANSCRIPTS = "transcripts";

export const transcriptsFolder = (folder: string): string => join(folder, TRANSCRIPTS);

/** Makes a study that has no text yet, or has that of `plan`. */
export function createStudy(folder: string, plan?: StudyPlan): void {
  checkStudyPlace(folder);
  mkdirSync(plan ? folder : transcriptsFolder(folder), { recursive: true });
  recordChanges(folder, plan ?? { inputs: [transcriptsFolder(folder)], settings: { skipBadFiles: true } });
}

/** One part of a path, as every system can store it: no separator, drive, device, or dot or space at either end. */
export function safeName(name: string): string {
  const safe = name
    .normalize()
    .replace(/[\p{Cc}<>:"/\\|?*]/gu, "-")
    .replace(/^[. ]+|[. ]+$/g, "")
    .replace(/^(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "$&_");
  if (safe === "") throw new UserError(`${quoted(name)} cannot be the name of a file or folder.`);
  if (Buffer.byteLength(safe) > MAX_NAME_BYTES)
    throw new UserError(`A name may have ${MAX_NAME_BYTES} bytes, and ${quoted(`${safe.slice(0, 40)}…`)} has more.`);
  return safe;
}

/** `path`, or the first of "name (2).txt" and so on that `isFree`. */
export function freePath(path: string, isFree = (place: string) => !existsSync(place)): string {
  for (let copy = 1; ; copy++) {
    const place = copy === 1 ? path : path.replace(ENDING, (ending) => ` (${copy})${ending}`);
    if (isFree(place)) return place;
  }
}

/** Whether a path is in a folder, or would be if it were made, once links are followed. */
export function isInside(folder: string, path: string): boolean {
  if (!existsSync(path)) return isInside(folder, dirname(path));
  return `${realpathSync(path)}${sep}`.startsWith(`${realpathSync(folder)}${sep}`);
}

/** A path in a study at which something is to be written. */
export function placeIn(folder: string, ...parts: string[]): string {
  const path = join(folder, ...parts);
  if (isInside(folder, path)) return path;
  throw new UserError(`${quoted(parts.join("/"))} would be saved outside the study, through a link.`);
}

/** Copies a file into a study and returns its path. `name` may have folders. No file is ever replaced. */
export function addTranscript(folder: string, name: string, content: Uint8Array): string {
  const parts = name.split(/[/\\]/).filter(Boolean);
  if (parts.length === 0 || parts.length > MAX_DEPTH)
    throw new UserError(`A file needs a name, and may be ${MAX_DEPTH} folders deep.`);
  const own = transcriptsFolder(folder);
  const isFree = (place: string): boolean =>
    !existsSync(place) || (statSync(place).isFile() && readFileSync(place).equals(content));
  const path = freePath(placeIn(folder, TRANSCRIPTS, ...parts.map(safeName)), isFree);
  const { inputs } = readPlan(folder);
  if (!existsSync(path)) writeAtomically(path, content);
  if (!inputs.some((input) => existsSync(input) && realpathSync(input) === realpathSync(own)))
    recordChanges(folder, { inputs: [...inputs, own] });
  return path;
}

/** The files that were copied into a study, whether or not they are transcripts. */
export function ownTranscripts(folder: string): string[] {
  const own = transcriptsFolder(folder);
  if (!existsSync(own) || !isInside(folder, own)) return [];
  const under = (place: string): string[] =>
    readdirSync(place, { withFileTypes: true }).flatMap((entry) => {
      if (entry.isDirectory()) return under(join(place, entry.name));
      return entry.isFile() && !entry.name.startsWith(".") && !isTemporary(entry.name) ? join(place, entry.name) : [];
    });
  return under(own);
}

/** Moves one of the study's own files to `removed/`, since a pasted text has no other copy. Returns how to undo that. */
export function removeTranscript(folder: string, path: string): () => void {
  if (!ownTranscripts(folder).includes(path))
    throw new UserError("Only a file that was copied into the study can be removed.");
  const name = relative(transcriptsFolder(folder), path);
  const place = freePath(placeIn(folder, "removed", name));
  mkdirSync(dirname(place), { recursive: true });
  renameWithRetries(path, place);
  // An input that holds nothing would stop the others from being read.
  const { inputs } = readPlan(folder);
  const others = inputs.filter((input) => input !== transcriptsFolder(folder));
  if (others.length > 0 && ownTranscripts(folder).length === 0) recordChanges(folder, { inputs: others });
  return () => {
    addTranscript(folder, name, readFileSync(place));
    rmSync(place);
  };
}
