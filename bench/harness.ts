import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Papa from "papaparse";
import type { Device } from "../dist/neural/onnx/runtime.js";

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export { data } from "../scripts/outside-data.js";

/** The folder that every command runs in. One named by `HUSTINGS_SCRATCH` is kept, so that a long suite can resume. */
export const scratch = process.env.HUSTINGS_SCRATCH ?? mkdtempSync(join(tmpdir(), "hustings-bench-"));
if (!process.env.HUSTINGS_SCRATCH) process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Where the suites that fine-tune run their models. */
export const device = (process.env.HUSTINGS_DEVICE ?? "cpu") as Device;

/** GPT-2, or the copy that `HUSTINGS_MODEL` names. */
export const modelName = process.env.HUSTINGS_MODEL ?? "openai-community/gpt2";

/** The flags for a study of uniqueness alone. */
export const byRecipe = (recipe: string): string[] => [
  ...["--only", "uniqueness", "--recipe", recipe],
  ...["--model", modelName, "--device", device],
];

export interface Timing {
  seconds: number;
  megabytes: number;
  stdout: string;
}

/** Runs a whole command under GNU time, for its wall time and peak memory. */
export function timed(command: string, ...args: string[]): Timing {
  const usage = join(scratch, `usage-${process.pid}.txt`);
  const run = spawnSync("time", ["-f", "%e %M", "-o", usage, command, ...args], {
    cwd: scratch,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  if (run.status !== 0) throw new Error(`${command} ${args.join(" ")} failed:\n${run.error ?? run.stderr}`);
  const [seconds, kilobytes] = readFileSync(usage, "utf8").trim().split(" ").map(Number);
  return { seconds, megabytes: kilobytes / 1024, stdout: run.stdout };
}

export const hustings = (...args: string[]): Timing => timed(process.execPath, inProject("dist/cli/main.js"), ...args);

/** Runs a script of `bench/peers` with the interpreter that `PYTHON` names. */
export const peer = (script: string, ...args: string[]): Timing =>
  timed(process.env.PYTHON ?? "python3", inProject(`bench/peers/${script}`), ...args);

/** Prints one figure. A figure that misses its target makes the benchmark fail. */
export function show(label: string, value: string, target?: { text: string; met: boolean }): void {
  console.log(`${label.padEnd(60)} ${value}${target ? `  (${target.met ? "meets" : "MISSES"} ${target.text})` : ""}`);
  if (target && !target.met) process.exitCode = 1;
}

export const cost = ({ seconds, megabytes }: Timing): string => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;

/** The rows of a table of results, with numbers as numbers. */
export const resultRows = <Row>(csv: string): Row[] =>
  Papa.parse<Row>(csv, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

/** The rows of a sheet of labels, with every cell as text. */
export const sheetRows = (file: string): Record<string, string>[] =>
  Papa.parse<Record<string, string>>(readFileSync(file, "utf8"), { header: true, skipEmptyLines: true }).data;
