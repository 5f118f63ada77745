// The token and the models that Hugging Face's own tools have saved, laid out as by huggingface_hub. Only read here.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { hashFile } from "../../work/hash.js";
import { CONFIG, SHARD_INDEX, shardsIn, tokenizerAmong, WEIGHTS } from "./model-files.js";

const pathIn = (variable: string): string | undefined =>
  process.env[variable]?.replace(/^~(?=$|[\\/])/, () => homedir()) || undefined;

const home = (): string =>
  pathIn("HF_HOME") ?? join(pathIn("XDG_CACHE_HOME") ?? join(homedir(), ".cache"), "huggingface");

/** A cache that a lab shares often holds a token that only its owner can read. */
function readLine(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8").trim();
  } catch {
    return undefined;
  }
}

export const savedToken = (): string | undefined => readLine(pathIn("HF_TOKEN_PATH") ?? join(home(), "token"));

function folderOf(repository: string): string {
  const cache = pathIn("HF_HUB_CACHE") ?? pathIn("HUGGINGFACE_HUB_CACHE") ?? join(home(), "hub");
  return join(cache, `models--${repository.replace("/", "--")}`);
}

export const savedSnapshot = (repository: string, commit: string): string =>
  join(folderOf(repository), "snapshots", commit);

/** A file links to a blob that is named by the hub's hash of it, except where the system has no links. */
async function hashOf(file: string): Promise<string> {
  const blob = basename(realpathSync(file));
  return /^[0-9a-f]{40}([0-9a-f]{24})?$/.test(blob) ? blob : hashFile(file);
}

/** The commit and hashes of a revision, if all the files that we need of it are saved. */
export async function savedModel(
  repository: string,
  revision: string,
): Promise<{ commit: string; hashes: Record<string, string> } | undefined> {
  const commit = readLine(join(folderOf(repository), "refs", revision)) ?? revision;
  if (!/^[0-9a-f]{40}$/.test(commit)) return undefined;
  const pathOf = (file: string): string => join(savedSnapshot(repository, commit), file);
  const isSharded = !existsSync(pathOf(WEIGHTS)) && existsSync(pathOf(SHARD_INDEX));
  const tokenizer = tokenizerAmong((file) => existsSync(pathOf(file)));
  const files = [CONFIG, tokenizer, ...(isSharded ? shardsIn(pathOf(SHARD_INDEX)) : [WEIGHTS])];
  if (!files.map(pathOf).every(existsSync)) return undefined;
  const hashes = await Promise.all(files.map(async (file) => [file, await hashOf(pathOf(file))]));
  return { commit, hashes: Object.fromEntries(hashes) };
}
