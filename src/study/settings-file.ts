import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { Document, isMap, isNode, LineCounter, parseDocument, type YAMLMap } from "yaml";
import { errorAt } from "../errors.js";
import { readTextFile } from "../readers/text-file.js";
import { flagName, parseOption, type NamedValues } from "../sections/option.js";
import { writeAtomically } from "../work/files.js";
import { OPTIONS, type Settings } from "./settings.js";

export const SETTINGS_FILE = "study.yaml";
export const FORMAT = 1;

/** Stands for the bundled corpus among a study's inputs, wherever the package is installed. */
export const DEMO_INPUT = "hustings:demo";

/** What a study's settings file holds. Paths are absolute here, and relative to the study in the file. */
export interface StudyPlan {
  inputs: string[];
  settings: Partial<Settings>;
}

const isSameFile = (a: string, b: string): boolean =>
  existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b);

/**
 * A path from where the study really is, so that it holds by whichever link the study is opened. The leading dot tells
 * a path from a name, such as a model's on the hub.
 */
export function toStudyPath(folder: string, path: string): string {
  const real = realpathSync(folder);
  const asTyped = relative(folder, path);
  const stored = (isSameFile(resolve(real, asTyped), path) ? asTyped : relative(real, path)).replaceAll(sep, "/");
  return isAbsolute(stored) || stored.startsWith("../") ? stored : `./${stored}`;
}

export const resolveInput = (base: string, input: string): string =>
  input === DEMO_INPUT ? input : resolve(base, input);

/** Changes what may be a path in a setting: its value, or each of its values if they have names. */
function mapPaths(name: string, value: unknown, change: (path: string) => string): unknown {
  if (!OPTIONS[name].isPath) return value;
  if (typeof value === "string") return change(value);
  return Object.fromEntries(Object.entries(value as NamedValues).map(([key, path]) => [key, change(path)]));
}

/** Makes a setting's paths absolute. `baseOf` says where each starts. */
export function resolveSetting(name: string, value: unknown, baseOf: (path: string) => string = () => "."): unknown {
  return mapPaths(name, value, (given) => {
    const path = resolve(baseOf(given), given);
    return OPTIONS[name].isPath!(given, existsSync(path)) ? path : given;
  });
}

/** Where a stored path starts. One that leads nowhere from the real folder may have been written from a link to it. */
function baseOf(folder: string, path: unknown): string {
  const real = realpathSync(folder);
  return existsSync(resolve(real, String(path))) ? real : folder;
}

/** A key may be typed in any letter case, or as the library spells it. */
const settingOf = (key: unknown): string =>
  Object.keys(OPTIONS).find((name) => flagName(name) === String(key).toLowerCase()) ?? String(key);

function readDocument(file: string): { document: Document.Parsed; lineAt(offset: number): number } {
  const lineCounter = new LineCounter();
  const document = parseDocument(readTextFile(file), { lineCounter, prettyErrors: false });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [fault] = document.errors;
  if (fault) throw errorAt({ file, line: lineAt(fault.pos[0]) }, `${fault.message}.`);
  return { document, lineAt };
}

export function readPlan(folder: string): StudyPlan {
  const file = join(folder, SETTINGS_FILE);
  const { document, lineAt } = readDocument(file);
  const { format, inputs } = isMap(document.contents) ? document.toJS() : ({} as Record<string, unknown>);
  if (typeof format === "number" && format > FORMAT) {
    throw errorAt({ file }, `is in format ${format}, and this version reads up to ${FORMAT}. Upgrade hustings.`);
  }
  if (format !== FORMAT || !isMap(document.contents)) throw errorAt({ file }, `needs the line "format: ${FORMAT}".`);
  if (!Array.isArray(inputs) || inputs.length === 0 || inputs.some((input) => typeof input !== "string")) {
    throw errorAt({ file }, `needs a list of transcripts under "inputs".`);
  }

  const settings: Record<string, unknown> = {};
  for (const pair of document.contents.items) {
    const key = String(pair.key);
    const value = isNode(pair.value) ? pair.value.toJS(document) : null;
    if (key === "format" || key === "inputs" || value === null) continue;
    const name = settingOf(key);
    const place = `${file}:${lineAt(pair.key.range[0])}: ${key}`;
    settings[name] = resolveSetting(name, parseOption(OPTIONS, name, value, place), (path) => baseOf(folder, path));
  }
  return { inputs: inputs.map((input) => resolveInput(baseOf(folder, input), input)), settings };
}

/** Records the inputs and settings that the user gave, and deletes those given as undefined. All else in the file stays, comments included. */
export function recordChanges(folder: string, { inputs, settings }: Partial<StudyPlan>): void {
  const file = join(folder, SETTINGS_FILE);
  const document: Document = existsSync(file) ? readDocument(file).document : new Document({ format: FORMAT });
  if (!existsSync(file)) {
    document.commentBefore = " Yours to edit. A setting has the name of its flag; paths are relative to this folder.";
  }
  if (inputs) {
    document.set(
      "inputs",
      document.createNode(inputs.map((input) => (input === DEMO_INPUT ? input : toStudyPath(folder, input)))),
    );
  }
  const stored = (path: string): string => (isAbsolute(path) ? toStudyPath(folder, path) : path);
  for (const [name, value] of Object.entries(settings ?? {})) {
    const written = (document.contents as YAMLMap).items.findLast(({ key }) => settingOf(key) === name);
    const key = written?.key ?? flagName(name);
    if (value === undefined) document.delete(key);
    else document.set(key, document.createNode(mapPaths(name, value, stored)));
  }
  writeAtomically(file, document.toString({ lineWidth: 0 }));
}
