import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Papa from "papaparse";

export const BIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Runs the built command. The promise also carries the process, as `child`. */
export function hustings(args, { cwd = undefined, env = {}, input = "" } = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (part) => (output[stream] += part));
  child.stdin.end(input);
  return Object.assign(new Promise((done) => child.on("close", (code) => done({ code, ...output }))), { child });
}

export function readTable(study, name) {
  const csv = readFileSync(join(study, "tables", `${name}.csv`), "utf8");
  return Papa.parse(csv, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}
