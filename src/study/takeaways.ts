// What a person is told before a run, and what they take away after it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import type { Corpus } from "../corpus/corpus.js";
import { RECIPES } from "../measures/uniqueness/recipes/registry.js";
import { pendingDownload } from "../neural/models/hub.js";
import { shellWord } from "../phrases.js";
import { measuresShown } from "./folder.js";
import { readManifest } from "./outputs.js";
import type { Settings } from "./settings.js";

export interface RunPlan {
  /** The language model, if the run uses one. */
  model?: string;
  /** Present if the model has yet to be downloaded. */
  download?: { bytes?: number };
  /** It comes last, so a run that was cut short leaves a report without it. */
  hasUniqueness: boolean;
}

export function runPlan(
  folder: string,
  { settings: { recipe, model } }: { corpus: Corpus; settings: Settings },
): RunPlan {
  const hasUniqueness = measuresShown(folder).includes("uniqueness");
  return { hasUniqueness, ...(RECIPES[recipe].usesModel && { model, download: pendingDownload(model) }) };
}

export interface Takeaways {
  folder: string;
  /** Repeats the study, since its files hold every choice. */
  command: string;
  outputs: string[];
}

const outputsOf = (folder: string): string[] =>
  Object.keys(readManifest(folder).hashes).filter((name) => existsSync(join(folder, name)));

export function takeaways(folder: string): Takeaways {
  return { folder, command: `hustings analyze ${shellWord(folder)}`, outputs: outputsOf(folder).sort() };
}

/** The report, tables and figures as a zip file. */
export function outputsArchive(folder: string): Uint8Array {
  return zipSync(Object.fromEntries(outputsOf(folder).map((name) => [name, readFileSync(join(folder, name))])), {
    level: 1,
  });
}
