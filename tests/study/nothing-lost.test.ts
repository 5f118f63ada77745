// HUSTINGS_TEST_ROUNDS=20 tries twenty times as many points of failure.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { analyze } from "../../src/index.js";
import { range } from "../../src/stats/arrays.js";
import { seededRandom } from "../../src/stats/random.js";
import { BIN, hustings } from "../support/cli.js";
import { jsonLines, scratch } from "../support/files.js";
import { inventedSpeeches } from "../support/invented-speech.js";
import { contents, filesUnder, until } from "../support/study.js";
import { tinyModel } from "../support/tiny-model.js";

const ROUNDS = range(Number(process.env.HUSTINGS_TEST_ROUNDS ?? 1));
const FAILING = `--import=${new URL("../support/failing-writes.js", import.meta.url)}`;
const NO_ROOM = { code: 1, stderr: expect.stringMatching(/^There is no room to write .*\n$/m) };

function copyOf(folder) {
  const copy = scratch();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

const fixture = () => copyOf(join(import.meta.dirname, "../fixtures/format-1"));
const talks = () => scratch({ "talks.jsonl": jsonLines(inventedSpeeches({ sentences: 40 }).slice(-6)) });
const studyIn = (cwd) => contents(join(cwd, "study"));

const SCENES = {
  "a first run of a model": {
    start: talks,
    args: ["uniqueness", "talks.jsonl", "--out", "study", "--model", tinyModel(), "--workers", "0"],
  },
  "a study with names and decisions, given a new setting": {
    start: fixture,
    args: ["analyze", "study", "--only", "mentions,topics", "--seed", "3", "--workers", "0"],
  },
};

describe.each(Object.entries(SCENES))("%s", (_, { start, args }) => {
  let done, before, expected;
  const run = (cwd, env = {}) => hustings([...args, "--quiet"], { cwd, env });
  const expectResumed = async (cwd) => {
    expect(await run(cwd)).toMatchObject({ code: 0 });
    // Outputs whose manifest is damaged are of unknown origin, and so are kept.
    rmSync(join(cwd, "study/superseded"), { recursive: true, force: true });
    expect(studyIn(cwd)).toEqual(expected);
  };

  beforeAll(async () => {
    done = start();
    before = studyIn(done);
    expect(await run(done)).toMatchObject({ code: 0 });
    expected = studyIn(done);
  });

  test.each(ROUNDS)("is killed or fills the disk at random points, and resumes (%i)", async (round) => {
    const cwd = start();
    const random = seededRandom(round + 1);
    for (const FAIL_BY of ["", "ENOSPC", "", "ENOSPC", ""]) {
      // The first few changes make the folder and record the settings, so they are drawn most often.
      const FAIL_AT = String(Math.ceil(40 ** random()));
      const { code, stderr } = await run(cwd, { NODE_OPTIONS: FAILING, FAIL_AT, FAIL_BY });
      if (code !== 0) expect({ code, stderr }, FAIL_AT).toMatchObject(FAIL_BY ? NO_ROOM : { code: null });
      const now = studyIn(cwd);
      for (const name of [...Object.keys(before), "study.yaml", "speakers.csv"])
        expect([before[name], expected[name]], `${name} at ${FAIL_AT}`).toContain(now[name]);
    }
    await expectResumed(cwd);
  });

  test.each(ROUNDS)("mends a cache and outputs that are damaged at random (%i)", async (round) => {
    const cwd = copyOf(done);
    const random = seededRandom(round + 1);
    const study = join(cwd, "study");
    const names = filesUnder(study).filter((name) =>
      /^(cache|model-results|tables|figures|report|hustings-outputs)(?!.*TAG)/.test(name),
    );
    for (const name of names.filter((name) => name.includes("results") || random() < 0.4)) {
      const file = join(study, name);
      const bytes = readFileSync(join(study, name));
      const at = Math.floor(random() * bytes.length);
      const other = readFileSync(join(study, names[Math.floor(random() * names.length)]));
      const flipped = bytes.map((byte, place) => (place === at ? byte ^ 1 : byte));
      writeFileSync(file, [flipped, bytes.subarray(0, at), other][Math.floor(random() * 3)]);
    }
    await expectResumed(cwd);
  });
});

describe.skipIf(process.platform === "win32")("a write that the system cuts short", () => {
  /** No file may grow past 8 kB. */
  function limited(cwd, ...args) {
    const command = ["-c", 'ulimit -f 8; exec "$@"', "", process.execPath, BIN, ...args, "--quiet"];
    const { status, stderr } = spawnSync("bash", command, { cwd, encoding: "utf8" });
    return { code: status, stderr };
  }

  test("leaves the settings whole", () => {
    const cwd = fixture();
    appendFileSync(join(cwd, "study/study.yaml"), "# A long note.\n".repeat(1000));
    const before = studyIn(cwd);
    expect(limited(cwd, "style", "study", "--seed", "3").stderr).toMatch(/no room to write .*study\.yaml/);
    expect(studyIn(cwd)).toEqual(before);
  });

  test("leaves the decisions whole", () => {
    const cwd = fixture();
    writeFileSync(
      join(cwd, "sheet.csv"),
      `id,text,decision,note\n,Mr. Brandt has no plan.,no,${"why ".repeat(3000)}\n`,
    );
    const before = studyIn(cwd);
    const { stderr } = limited(cwd, "review", "mentions", "study", "--import", "sheet.csv");
    expect(stderr).toMatch(/no room to write .*mention-decisions\.csv/);
    expect(studyIn(cwd)).toMatchObject(before);
  });

  test("in a worker thread ends in a message", () => {
    const cwd = scratch({ "talks.jsonl": jsonLines(inventedSpeeches({ sentences: 3, speeches: 2 })) });
    const { code, stderr } = limited(cwd, "topics", "talks.jsonl", "-o", "study", "--topics", "8", "--workers", "2");
    expect({ code, stderr }).toMatchObject(NO_ROOM);
  });
});

test.skipIf(process.platform === "win32")(
  "a second run is refused while the first lives, even if it is silent",
  async () => {
    const cwd = fixture();
    const first = hustings(["style", "study", "--seed", "3"], { cwd });
    await until(
      () => filesUnder(join(cwd, "study/cache")).includes("lock") && readFileSync(join(cwd, "study/cache/lock")).length,
      1,
    );
    first.child.kill("SIGSTOP");
    const second = await hustings(["style", "study", "--seed", "4"], { cwd });
    first.child.kill("SIGCONT");
    expect(second).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`Another run (process ${first.child.pid}`),
    });
    expect(await first).toMatchObject({ code: 0 });
    expect(studyIn(cwd)["study.yaml"]).toMatch(/seed: 3\n$/);
  },
);

test("two runs that start together keep the settings of each one that succeeds", async () => {
  const cwd = fixture();
  const flags = { seed: "3", "date-order": "dmy" };
  const runs = await Promise.all(
    Object.entries(flags).map(([name, value]) => hustings(["style", "study", `--${name}`, value], { cwd })),
  );
  const { "study.yaml": settings, "report.html": report } = studyIn(cwd);
  expect(runs.map(({ code }) => code)).toContain(0);
  Object.entries(flags).forEach(([name, value], at) => {
    const succeeded = runs[at].code === 0;
    if (!succeeded) expect(runs[at].stderr).toMatch(/^Another run/);
    expect(settings.includes(`${name}: ${value}`)).toBe(succeeded);
    expect(new RegExp(`--${name}\\W+(\\w+\\W+){0,3}${value}\\b`).test(report)).toBe(succeeded);
  });
});

test.each([
  ["a hidden file", { "out/.notes": "mine" }, /is not a study/],
  ["a file", { out: "mine" }, /is not a study/],
  ["a folder called cache", { "out/cache/data": "mine" }, /is not a study/],
  ["another program's cache", { "out/cache/CACHEDIR.TAG": "Signature: other" }, /is not a study/],
  ["another program's study.yaml", { "out/study.yaml": "title: mine\n" }, /needs the line "format: 1"/],
  ["a study of a newer format", { "out/study.yaml": "format: 2\n" }, /Upgrade hustings/],
])("--out leaves %s alone", async (_, files, message) => {
  const cwd = scratch({ ...files, "talks.jsonl": jsonLines(inventedSpeeches({ sentences: 2 })) });
  const before = contents(cwd);
  await expect(analyze(join(cwd, "talks.jsonl"), { out: join(cwd, "out") })).rejects.toThrow(message);
  expect(contents(cwd)).toEqual(before);
});

test("a cache may be a link to an empty folder, and not to one with other files", async () => {
  const cwd = fixture();
  mkdirSync(join(cwd, "big/mine"), { recursive: true });
  symlinkSync(join(cwd, "big"), join(cwd, "study/cache"), "junction");
  const run = () => analyze(join(cwd, "study"), { only: ["style"], workers: 0 });
  await expect(run()).rejects.toThrow(/may be yours/);
  rmSync(join(cwd, "big/mine"), { recursive: true });
  await run();
  expect(filesUnder(join(cwd, "big"))).toContain("ledger");
});

test.each(["", "\n", "\n# The cache of another program.\n"])(
  "a link to a cache whose tag ends %j is refused",
  async (end) => {
    const theirs = scratch({
      "CACHEDIR.TAG": `Signature: 8a477f597d28d172789f06886806bc55${end}`,
      "scratch/a": "theirs",
    });
    const cwd = fixture();
    const before = contents(theirs);
    symlinkSync(theirs, join(cwd, "study/cache"), "junction");
    await expect(analyze(join(cwd, "study"), { only: ["style"], workers: 0 })).rejects.toThrow(/may be yours/);
    expect(contents(theirs)).toEqual(before);
  },
);
