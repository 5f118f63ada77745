// Run by `npm run test:slurm`, as root, with Debian's slurmctld, slurmd, slurm-client and munge.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { hustings } from "../support/cli.js";
import { jsonLines, scratch } from "../support/files.js";
import { inventedSpeeches } from "../support/invented-speech.js";
import { filesUnder, tablesOf, unitsOf, until } from "../support/study.js";
import { tinyModel } from "../support/tiny-model.js";
import { LARGEST_ARRAY, startSlurm } from "./one-machine.js";

const cwd = scratch({
  "many.jsonl": jsonLines(inventedSpeeches({ speeches: 16, sentences: 10 })),
  "few.jsonl": jsonLines(inventedSpeeches({ sentences: 40 }).slice(3)),
});
const COMMON = ["--model", tinyModel(), "--workers", "2"];
const RECIPES = {
  quick: ["many.jsonl", "--recipe", "quick", "--topics", "3", "--refits", "2"],
  lora: "few.jsonl --only uniqueness --recipe lora --epochs 8 --batch 4 --overlap 8 --swaps 1".split(" "),
};
const SLURM = ["--runner", "slurm", "--slurm-after", "0"];

let slurm;
const run = (...args) => hustings(args, { cwd, env: slurm.env });
const analyze = (recipe, study, ...flags) => run("analyze", ...RECIPES[recipe], "--out", study, ...COMMON, ...flags);
const running = () => slurm.queue("%i", "--states=RUNNING");
const submitted = (stderr, task) => stderr.match(new RegExp(`Slurm job \\d+: .* of ${task} .*`, "g")) ?? [];

/** Starts a run, and lets its jobs through until one of `task` is waiting at the gate. */
async function startUntil(task, recipe, study) {
  slurm.closeGate(`grep -q ${task} "${cwd}/${study}/cache/scratch/slurm/$SLURM_JOB_NAME/shares"`);
  const started = analyze(recipe, study, ...SLURM);
  let said = "";
  started.child.stderr.on("data", (part) => (said += part));
  await until(() => submitted(said, task).length > 0 && running().length > 0, 100);
  return { started };
}

async function expectLocalTables(recipe, study, started) {
  const { code, stderr } = await started;
  expect(code, stderr).toBe(0);
  expect(tablesOf(join(cwd, study))).toEqual(tablesOf(join(cwd, recipe)));
  expect(existsSync(join(cwd, study, "cache/scratch"))).toBe(false);
  return stderr;
}

beforeAll(async () => {
  slurm = await startSlurm();
  for (const recipe of Object.keys(RECIPES)) expect(await analyze(recipe, recipe)).toMatchObject({ code: 0 });
  expect(tablesOf(join(cwd, "quick"))).toHaveProperty(["signatures.csv"]);
});
afterEach(() => slurm.openGate());
afterAll(() => slurm?.stop());

test("quick gives the local tables, with the user's options, in a folder with an awkward name", async () => {
  const study = `it's 100%a "$(touch made)"; x`;
  const options = ["--slurm-partition", "long", "--slurm-time", "9", "--slurm-account", "lab", "--slurm-memory", "5G"];
  const started = analyze("quick", study, ...SLURM, ...options, "--sbatch=--comment=$(touch made) x");
  const stderr = await expectLocalTables("quick", study, started);
  expect(submitted(stderr, "hiddenStates")).toEqual([expect.stringMatching(`64 units .* ${LARGEST_ARRAY} tasks`)]);
  expect(stderr).not.toContain("Trying again");
  expect(new Set(slurm.queue("%P %l %a %m %C %k", "--states=all"))).toEqual(
    new Set(["long 9:00 lab 5G 2 $(touch made) x"]),
  );
  expect(filesUnder(cwd).filter((name) => name.endsWith("made"))).toEqual([]);
});

test("quick survives a killed task, and is left and rejoined without a second submission", async () => {
  const { started } = await startUntil("hiddenStates", "quick", "left");
  started.child.kill("SIGINT");
  await started;
  expect(await analyze("quick", "left")).toMatchObject({ code: 1, stderr: expect.stringContaining("at work") });

  const rejoined = analyze("quick", "left", ...SLURM);
  await new Promise((done) =>
    rejoined.child.stderr.on("data", (part) => /Rejoined.*hiddenStates/.test(part) && done()),
  );
  slurm.call(
    "scancel",
    slurm.queue("%i").find((task) => task.endsWith("_1")),
  );
  slurm.openGate();
  const stderr = await expectLocalTables("quick", "left", rejoined);
  expect(stderr).toMatch(/_1 \(CANCELLED\) left 21 units undone/);
  expect(submitted(stderr, "hiddenStates")).toEqual([expect.stringContaining("21 units")]);
});

test("lora gives the local tables when a task is killed in training, and the run is left while it scores", async () => {
  const study = join(cwd, "killed");
  const leaving = startUntil("scoreSequences", "lora", "killed");
  await until(() => unitsOf(study, "trainSegment").length > 0);
  slurm.call("scancel", "--full", "--signal=KILL", ...running());
  const { started } = await leaving;
  started.child.kill("SIGKILL");
  const before = (await started).stderr;
  expect(before).toMatch(/left \d+ units? undone/);
  expect(submitted(before, "trainSegment")).toHaveLength(2);

  const rejoined = analyze("lora", "killed", ...SLURM);
  rejoined.child.stderr.on("data", (part) => part.includes("Rejoined") && slurm.openGate());
  const stderr = await expectLocalTables("lora", "killed", rejoined);
  expect(stderr).toContain("Rejoined 1 Slurm task of scoreSequences");
  expect(stderr).not.toMatch(/Trying again|trainSegment/);
});

test("cancel ends a study's own jobs and the run that waits for them, and no other job", async () => {
  const other = slurm.call("sbatch", "--parsable", "--hold", "--job-name=hustings-mine", "--wrap=true");
  slurm.closeGate();
  const started = analyze("quick", "cancelled", ...SLURM);
  await until(() => running().length > 0, 100);
  expect((await run("cancel", "quick")).stdout).toBe("The study has no jobs.\n");
  expect((await run("cancel", "cancelled")).stdout).toMatch(/^Cancelled Slurm job \d+/);
  expect(await started).toMatchObject({ code: 1, stderr: expect.stringContaining("were cancelled") });
  await until(() => slurm.queue("%i").length <= 1, 200);
  expect(slurm.queue("%i")).toEqual([other]);
  slurm.call("scancel", other);
});

test("a held array is reported, and submitted again if Slurm drops it before it starts", async () => {
  // Another text leaves the model calibrated, so that its pass is the first stage to wait.
  await run("analyze", "few.jsonl", "--out", "held", ...COMMON, "--only", "uniqueness", "--recipe", "quick");
  await analyze("quick", "held", "--only", "style");
  const started = analyze("quick", "held", "--only", "uniqueness", ...SLURM, "--sbatch=--hold");
  let said = "";
  started.child.stderr.on("data", (part) => (said += part));
  await until(() => submitted(said, "hiddenStates").length > 0 && said.includes("waiting: JobHeldUser"));
  slurm.call("scancel", submitted(said, "hiddenStates")[0].match(/\d+/)[0]);
  await until(() => submitted(said, "hiddenStates").length > 1);
  expect(said.match(/\(CANCELLED\) left/g)).toHaveLength(LARGEST_ARRAY);
  await run("cancel", "held");
  expect(await started).toMatchObject({ code: 1 });
});

test("only the model's jobs ask for a GPU, and one that cannot work ends in its log", async () => {
  const gpus = ["--device", "cuda", "--slurm-gpus", "pretend:1", "--slurm-gpu-partition", "gpu"];
  const { code, stderr } = await analyze("lora", "gpu", "--runner", "slurm", ...gpus);
  expect([code, submitted(stderr, "annotateShard"), submitted(stderr, "timeGradient").length]).toEqual([1, [], 3]);
  expect(stderr).toMatch(/finished nothing[^]*cuda/i);
  expect(slurm.queue("%b", "--states=all", "--partition=gpu")).toEqual(
    Array(3).fill(expect.stringMatching(/gpu:pretend:1$/)),
  );
});

test("a request that Slurm refuses is passed on in its words", async () => {
  expect(await analyze("quick", "refused", ...SLURM, "--slurm-partition", "none")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/sbatch failed[^]*partition/),
  });
});
