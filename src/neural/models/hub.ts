import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../errors.js";
import { download, isDownloaded, userCache, type Download } from "../../work/download.js";
import { writeAtomically } from "../../work/files.js";
import { requestWithRetries, type RetryOptions } from "../../work/http.js";
import type { Progress } from "../../work/task.js";
import { savedModel, savedSnapshot, savedToken } from "./hub-home.js";
import { CONFIG, SENTENCEPIECE, SHARD_INDEX, shardsIn, TOKENIZER, tokenizerAmong, WEIGHTS } from "./model-files.js";

/** A model at one commit. A hash is a SHA-256, or for a small file may be Git's SHA-1. */
export interface Pin {
  repository: string;
  commit: string;
  hashes: Record<string, string>;
}

const GPT2: Pin = {
  repository: "openai-community/gpt2",
  commit: "607a30d783dfa663caf39e06633721c8d4cfcd7e",
  hashes: {
    "config.json": "0daed7749b4f02b8f76240d5444551d7b08712dab4d0adb8239c56ba823bb7b4",
    "tokenizer.json": "8414cab924d8b9b33013f0d221c5862f365ee9be39c5c2bfae8a5a9e970478a6",
    "model.safetensors": "248dfc3911869ec493c76e65bf2fcf7f615828b0254c12b473182f0f81d3a707",
  },
};

const GPT2_BYTES = 549_461_092;

const GPT2_NAMES = [GPT2.repository, "gpt2"];

const HUB_NAME = /^((?:\w[\w.-]*\/)?\w[\w.-]*)(?:@(\w[\w./-]*))?$/;
const MAX_REDIRECTS = 5;

const cached = (repository: string, ...parts: string[]): string =>
  userCache("models", repository.replace("/", "--"), ...parts);

const HUB = "https://huggingface.co";

const endpoint = (): string => (process.env.HF_ENDPOINT || HUB).replace(/\/+$/, "");

const address = (repository: string, revision: string, file: string): string =>
  `${endpoint()}/${repository}/resolve/${encodeURIComponent(revision)}/${file}`;

const isOn = (variable: string): boolean => /^(1|true|yes|on)$/i.test(process.env[variable] ?? "");

/** A saved token does not say which hub it is for, so a mirror gets it only for a model that it will not give without. */
function authorisation(): Pick<RetryOptions, "headers" | "credentials"> {
  const given = process.env.HF_TOKEN?.trim();
  const token = given || (isOn("HF_HUB_DISABLE_IMPLICIT_TOKEN") ? undefined : savedToken());
  if (!token) return {};
  return { [given || endpoint() === HUB ? "headers" : "credentials"]: { Authorization: `Bearer ${token}` } };
}

function requireNetwork(): void {
  if (isOn("HF_HUB_OFFLINE")) throw new UserError("HF_HUB_OFFLINE is set.");
}

class MissingFile extends UserError {}

/** Asks the hub for a file's commit and hash. */
async function describe(repository: string, revision: string, file: string): Promise<{ commit: string; hash: string }> {
  requireNetwork();
  const { headers, credentials } = authorisation();
  let url = address(repository, revision, file);
  for (let hop = 0; hop < MAX_REDIRECTS; hop++) {
    const response = await requestWithRetries(url, {
      method: "HEAD",
      redirect: "manual",
      timeoutSeconds: 30,
      headers: { ...headers, "Accept-Encoding": "identity" },
      credentials,
    });
    if (response.status >= 400) {
      const advice = "Check the name, and set HF_TOKEN if the model is private or gated.";
      throw new (response.status === 404 ? MissingFile : UserError)(
        `The hub would not give its ${file} (HTTP ${response.status}). ${advice}`,
      );
    }
    const commit = response.headers.get("x-repo-commit")?.match(/^[0-9a-f]{40}$/)?.[0];
    const hash = (response.headers.get("x-linked-etag") ?? response.headers.get("etag"))?.match(
      /[0-9a-f]{64}|[0-9a-f]{40}/,
    )?.[0];
    if (commit && hash) return { commit, hash };
    // A renamed model redirects within the hub. The token is sent nowhere else.
    const moved = new URL(response.headers.get("location") ?? url, url);
    if (moved.href === url || moved.origin !== new URL(url).origin) break;
    url = moved.href;
  }
  throw new UserError(`The hub gave no commit and hash for its ${file}, so a download could not be checked.`);
}

/** Nothing, if the file is missing or damaged. */
function savedPin(file: string, repository: string): Pin | undefined {
  try {
    const { commit, hashes }: Pin = JSON.parse(readFileSync(file, "utf8"));
    const parts = [commit, hashes[CONFIG], hashes[tokenizerAmong((file) => hashes[file])], ...Object.values(hashes)];
    return parts.every((part) => /^[0-9a-f]{40}([0-9a-f]{24})?$/.test(part))
      ? { repository, commit, hashes }
      : undefined;
  } catch {
    return undefined;
  }
}

/** The hashes of a model's weights, which are in one file or in those that an index lists. */
async function weightHashes(repository: string, commit: string): Promise<Record<string, string>> {
  const hashOf = async (file: string): Promise<[string, string]> => [
    file,
    (await describe(repository, commit, file)).hash,
  ];
  try {
    return Object.fromEntries([await hashOf(WEIGHTS)]);
  } catch (error) {
    if (!(error instanceof MissingFile)) throw error;
    const hashes = Object.fromEntries([await hashOf(SHARD_INDEX).catch(() => Promise.reject(error))]);
    return Object.fromEntries(
      await Promise.all(shardsIn(await fetchFile({ repository, commit, hashes }, SHARD_INDEX)).map(hashOf)),
    );
  }
}

async function askHub(repository: string, revision: string): Promise<Omit<Pin, "repository">> {
  const { commit, hash } = await describe(repository, revision, CONFIG);
  const hashOf = async (file: string): Promise<Record<string, string>> => ({
    [file]: (await describe(repository, commit, file)).hash,
  });
  const tokenizer = await hashOf(TOKENIZER).catch((error) =>
    error instanceof MissingFile ? hashOf(SENTENCEPIECE).catch(() => Promise.reject(error)) : Promise.reject(error),
  );
  return { commit, hashes: { [CONFIG]: hash, ...tokenizer, ...(await weightHashes(repository, commit)) } };
}

const pinFile = (repository: string, revision = "main"): string =>
  cached(repository, `${encodeURIComponent(revision)}.json`);

function knownPin(repository: string, revision?: string): Pin | undefined {
  if (GPT2_NAMES.includes(repository) && (revision ?? GPT2.commit) === GPT2.commit) return GPT2;
  return savedPin(pinFile(repository, revision), repository);
}

/** Fixes `name` or `name@revision` to a commit. The first answer is kept, so later runs use the same weights. */
export async function pin(name: string): Promise<Pin> {
  const [, repository, revision] = HUB_NAME.exec(name) ?? [];
  if (!repository)
    throw new UserError("That is neither a folder nor a name on the hub, such as openai-community/gpt2.");
  const known = knownPin(repository, revision);
  if (known) return known;
  const ref = revision ?? "main";
  const found: Pin = { repository, ...((await savedModel(repository, ref)) ?? (await askHub(repository, ref))) };
  writeAtomically(pinFile(repository, revision), JSON.stringify(found, null, 1));
  return found;
}

/** Where a file may be already: in our cache, or in that of Hugging Face's tools under any name of the model. */
function placesOf(repository: string, commit: string, file: string): string[] {
  const names = repository === GPT2.repository ? GPT2_NAMES : [repository];
  return [cached(repository, commit, file), ...names.map((name) => join(savedSnapshot(name, commit), file))];
}

/** The path of one of the model's files, downloaded if it is missing or damaged. */
export async function fetchFile(
  { repository, commit, hashes }: Pin,
  file: string,
  progress?: Progress,
): Promise<string> {
  const hash = hashes[file];
  const wanted: Download = {
    url: address(repository, commit, file),
    file: cached(repository, commit, file),
    ...(hash.length === 64 ? { sha256: hash } : { gitBlob: hash }),
    ...authorisation(),
    progress,
  };
  for (const place of placesOf(repository, commit, file))
    if (await isDownloaded({ ...wanted, file: place })) return place;
  requireNetwork();
  return download(wanted);
}

/** What a model still has to download, as far as is known without asking the hub. Nothing, if it is all here. */
export function pendingDownload(name: string): { bytes?: number } | undefined {
  if (existsSync(name)) return undefined;
  const [, repository = name, revision] = HUB_NAME.exec(name) ?? [];
  const found = knownPin(repository, revision);
  if (!found) return {};
  const isHere = (file: string): boolean => placesOf(found.repository, found.commit, file).some(existsSync);
  return Object.keys(found.hashes).every(isHere) ? undefined : { bytes: found === GPT2 ? GPT2_BYTES : undefined };
}

/** Fails at once if the file is neither here nor to be had. */
export async function checkAvailable({ repository, commit }: Pin, file: string): Promise<void> {
  if (!placesOf(repository, commit, file).some(existsSync)) await describe(repository, commit, file);
}
