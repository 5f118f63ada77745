import { existsSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { errorAt, isUserError, UserError } from "../../errors.js";
import { codeId } from "../../package.js";
import { contentKey, hashFile } from "../../work/hash.js";
import { memoryForWorkers } from "../../work/limits.js";
import type { Progress } from "../../work/task.js";
import { FAMILY_CODE, readArchitecture } from "./architecture.js";
import type { Architecture } from "./family.js";
import { checkAvailable, fetchFile, pin, type Pin } from "./hub.js";
import { CONFIG, SHARD_INDEX, shardsIn, tokenizerAmong, WEIGHTS } from "./model-files.js";

/** Says which model is meant, without needing its weights at hand. */
export interface ModelIdentity {
  name: string;
  /** The hub's commit, or a hash of a folder's files. */
  revision: string;
  place: string | Pin;
  weightNames: string[];
}

/** A model whose files are on this machine. */
export interface Model {
  /** Stands for its weights and for the code that describes its family, in the keys of cached work. */
  key: string;
  architecture: Architecture;
  tokenizerFile: string;
  weightFiles: string[];
}

async function fromHub<Result>(name: string, action: Promise<Result>): Promise<Result> {
  try {
    return await action;
  } catch (error) {
    if (!isUserError(error)) throw error;
    const remedy = "Give --model a folder that holds it, or use --recipe ngram, which needs no download.";
    throw new UserError(
      `The model ${name} is not on this machine and could not be downloaded. ${error.message}\n${remedy}`,
    );
  }
}

const tokenizerIn = (place: string | Pin): string =>
  tokenizerAmong((file) => (typeof place === "string" ? existsSync(join(place, file)) : place.hashes[file]));

/** `name` is a folder, or a name on the hub with an optional `@revision`. */
export async function identifyModel(name: string): Promise<ModelIdentity> {
  if (!existsSync(name) && !isAbsolute(name)) {
    const place = await fromHub(name, pin(name));
    return {
      name: place.repository,
      revision: place.commit,
      place,
      weightNames: Object.keys(place.hashes).filter((file) => file.endsWith(".safetensors")),
    };
  }
  const isSharded = !existsSync(join(name, WEIGHTS)) && existsSync(join(name, SHARD_INDEX));
  const weightNames = isSharded ? shardsIn(join(name, SHARD_INDEX)) : [WEIGHTS];
  const files = [CONFIG, tokenizerIn(name), ...weightNames];
  const missing = files.filter((file) => !existsSync(join(name, file)));
  if (missing.length > 0) {
    throw errorAt(
      { file: name },
      `is not a model's folder: it lacks ${missing.join(", ")}. --recipe ngram needs no model.`,
    );
  }
  const hashes = await Promise.all(files.map((file) => hashFile(join(name, file))));
  return { name: basename(name), revision: contentKey(hashes), place: name, weightNames };
}

async function pathOf({ name, place }: ModelIdentity, file: string, progress?: Progress): Promise<string> {
  return typeof place === "string" ? join(place, file) : fromHub(name, fetchFile(place, file, progress));
}

/** The bytes that one thread needs for what will be done with a model. */
export type Need = (architecture: Architecture) => number;

/** Refuses a model that is unsupported, too large or out of reach, before any large download. */
export async function checkModel(identity: ModelIdentity, need?: Need): Promise<Architecture> {
  const { name, place, weightNames } = identity;
  const architecture = readArchitecture(await pathOf(identity, CONFIG));
  const needed = need?.(architecture) ?? 0;
  const available = memoryForWorkers();
  if (needed > available) {
    const gigabytes = (bytes: number): string => `${(bytes / 2 ** 30).toFixed(1)} GB`;
    throw new UserError(
      `With these settings ${name} needs about ${gigabytes(needed)} of memory, and this machine can spare ${gigabytes(available)}. Choose a smaller --model.`,
    );
  }
  if (typeof place !== "string") for (const file of weightNames) await fromHub(name, checkAvailable(place, file));
  return architecture;
}

export async function fetchModel(identity: ModelIdentity, progress?: Progress): Promise<Model> {
  const architecture = await checkModel(identity);
  const tokenizerFile = await pathOf(identity, tokenizerIn(identity.place), progress);
  const weightFiles: string[] = [];
  for (const file of identity.weightNames) weightFiles.push(await pathOf(identity, file, progress));
  const key = contentKey([identity.revision, codeId(FAMILY_CODE.module)]);
  return { key, architecture, tokenizerFile, weightFiles };
}
