import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { analyze as analyzeStudy } from "../../src/index.js";
import { sum } from "../../src/stats/arrays.js";
import { seededRandom } from "../../src/stats/random.js";
import { hustings, readTable } from "../support/cli.js";
import { scratch } from "../support/files.js";
import { inventedSpeeches, inventedText } from "../support/invented-speech.js";
import { tinyModel } from "../support/tiny-model.js";

const HABIT = ["puzzle", "buzz", "jazz"];
const speeches = inventedSpeeches({ sentences: 40 }).filter(({ speaker }) => speaker !== "Brandt");
const LORA = ["--recipe", "lora", "--epochs", "4", "--batch", "4", "--overlap", "8", "--swaps", "2"];

let cwd, model;
const run = (...args) => hustings(args, { cwd });
const analyze = (study, ...flags) =>
  run("analyze", "speeches.jsonl", "--out", study, "--only", "uniqueness", "--model", model, ...flags);
const score = async (study, file, ...flags) => JSON.parse((await run("score", study, file, "--json", ...flags)).stdout);
const table = (study, name) => readTable(join(cwd, study), name);

beforeAll(async () => {
  model = tinyModel();
  const fresh = (habit) => inventedText(seededRandom(9), 60, habit);
  cwd = scratch({
    "speeches.jsonl": speeches.map((row) => JSON.stringify(row)).join("\n"),
    "habit.txt": `${fresh(HABIT).replace(". ", ". Yes. ")} Vexing, is it not?`,
    "plain.txt": fresh([]),
    "old.txt": speeches[0].text,
    "debate.txt": `QUILL: ${fresh(HABIT)}\n\nASHBY: We will build the road.\n\nQUILL: We will.\n\nASHBY: We must.\n`,
  });
  for (const recipe of ["ngram", "tuned"]) await analyze(recipe, "--recipe", recipe);
});

describe.each(["ngram", "tuned"])("score, by %s", (study) => {
  test("names the speaker whose habit a text has, and the tokens that carry it", async () => {
    const { speaker, uniqueness, usual, likeness, sentences, notes } = await score(study, "habit.txt");
    expect([speaker, likeness[0].speaker, notes]).toEqual(["Quill", "Quill", []]);
    expect(likeness[1].extraCost.value).toBeGreaterThan(0);
    expect(uniqueness.value / usual.value).toBeGreaterThan(0.6);
    expect(uniqueness.value / usual.value).toBeLessThan(1.6);
    expect(
      sum(sentences.map((each) => each.uniqueness * each.weight)) / sum(sentences.map((each) => each.weight)),
    ).toBeCloseTo(uniqueness.value, 8);
    const [top] = sentences
      .flatMap(({ tokens, weight }) => (weight > 0 ? tokens : []))
      .sort((a, b) => b.share - a.share);
    expect(top.token).toMatch(/[zj]/i);
  });

  test("gives a text the same figures whether or not its likeliest speaker is claimed", async () => {
    const found = await score(study, "habit.txt");
    const claimed = await score(study, "habit.txt", "--speaker", "Quill");
    expect([found.uniqueness, found.sentences]).toEqual([claimed.uniqueness, claimed.sentences]);
  });

  test("a false claim scores below zero", async () => {
    const { speaker, uniqueness, likeness } = await score(study, "plain.txt", "--speaker", "quill");
    expect([speaker, likeness.at(-1).speaker]).toEqual(["Quill", "Quill"]);
    expect(uniqueness.value).toBeLessThan(0);
  });
});

test("score fits the speakers again if what was fitted is damaged", async () => {
  const before = await score("tuned", "habit.txt");
  const fits = join(cwd, "tuned/cache/wordSpace");
  for (const file of readdirSync(fits)) writeFileSync(join(fits, file), "?");
  writeFileSync(join(cwd, "novel.txt"), "Zany vixens quiz us; oh, my!");
  expect((await score("tuned", "novel.txt")).sentences).toHaveLength(1);
  expect(await score("tuned", "habit.txt")).toEqual(before);
});

test("score reads one speaker of a transcript, and names what is wrong with other input", async () => {
  expect((await score("ngram", "debate.txt", "--speaker", "Quill")).sentences).toHaveLength(61);
  const printed = await run("score", "ngram", "old.txt");
  expect(printed.stderr).toMatch(/already holds \d+ of the text's 40 sentences/);
  expect(printed.stdout).toMatch(/sounds most like Ashby[^]*naive Bayes/);
  for (const [args, message] of [
    [["ngram", "debate.txt"], /debate.txt: has several speakers/],
    [["ngram", "plain.txt", "--speaker", "Nobody"], /no uniqueness for .Nobody.*Ashby/],
    [["plain.txt", "plain.txt"], /is not a study/],
  ])
    expect(await run("score", ...args)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});

describe("a fine-tuned study", () => {
  let whole;
  beforeAll(async () => {
    await analyze("lora", "--recipe", "ngram");
    whole = await analyze("lora", ...LORA);
  }, 120_000);

  test("says how long it will take, reports after each swap, and shows its loss and the other recipe", () => {
    expect(whole).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/Expect about .* of training[^]*result so far/),
    });
    expect(whole.stderr).toMatch(/no equal-size uniqueness/);
    expect(table("lora", "speakers")[0]).toMatchObject({
      uniqueness_recipe: "lora",
      uniqueness_shuffled: expect.any(Number),
    });
    expect(existsSync(join(cwd, "lora/figures/uniqueness-training.svg"))).toBe(true);
    expect(table("lora", "uniqueness-agreement")).toMatchObject([{ other: "ngram", speakers: 3 }]);
    expect(table("lora", "uniqueness-by-instrument")).toHaveLength(6);
  });

  test("scores a text with new tokens without training again", async () => {
    const checkpoints = () => readdirSync(join(cwd, "lora/cache/checkpoints"), { recursive: true });
    const before = checkpoints();
    const { likeness, sentences } = await score("lora", "habit.txt", "--speaker", "Quill");
    expect(likeness.map(({ extraBits }) => extraBits > 0)).toEqual([false, true, true]);
    expect(
      sentences
        .at(-1)
        .tokens.map(({ token }) => token)
        .join(""),
    ).toBe(" Vexing is it not?");
    expect(checkpoints()).toEqual(before);
  });

  test("killed in training, with a checkpoint then damaged, it ends with the same table", async () => {
    const folder = join(cwd, "killed/cache/checkpoints");
    const running = analyze("killed", ...LORA);
    const saved = () =>
      existsSync(folder) ? readdirSync(folder).filter((run) => existsSync(join(folder, run, "latest"))) : [];
    while (saved().length < 2) await new Promise((done) => setTimeout(done, 10));
    running.child.kill("SIGKILL");
    await running;
    const damaged = join(folder, saved()[0]);
    for (const file of readdirSync(damaged, { recursive: true }).filter((name) => name.endsWith("labels.weight")))
      writeFileSync(join(damaged, file), "?");
    expect((await analyze("killed", ...LORA)).code).toBe(0);
    const csv = (study) => readFileSync(join(cwd, study, "tables/uniqueness.csv"), "utf8");
    expect(csv("killed")).toBe(csv("lora"));
  }, 120_000);
});

/** Starts a study of these rows, and stops it at its first result. */
async function untilFirstFigure(rows, options) {
  const folder = scratch({ "large.jsonl": rows.map((row) => JSON.stringify(row)).join("\n") });
  const input = join(folder, "large.jsonl");
  const study = join(folder, "study");
  const stop = new Error("Seen enough.");
  const say = (message) => {
    if (message.startsWith("The result so far")) throw stop;
  };
  const progress = { start: () => ({ advance() {}, end() {} }), say };
  await expect(analyzeStudy(input, { out: study, model, workers: 0, progress, ...options })).rejects.toBe(stop);
  return { input, study };
}

test("a very large corpus first gets a page from a sample, with no tables, and can be started again", async () => {
  const { input, study } = await untilFirstFigure(inventedSpeeches({ speeches: 60, sentences: 400 }));
  expect(readdirSync(study).sort()).toEqual(["cache", "report.html"]);
  const page = readFileSync(join(study, "report.html"), "utf8");
  expect(page).toMatch(/A sample of [\d,]+ sentences by 4 speakers/);
  expect(page).toMatch(/Uniqueness is a first figure, from a sample of [12]% of the text/);
  expect(page).toContain("This is a first look at a small sample");
  expect(page).toMatch(/<h3>Quill/);
  await analyzeStudy(input, { out: study, only: ["style"], select: "speaker=Quill", workers: 0 });
  expect(readFileSync(join(study, "report.html"), "utf8")).not.toMatch(/A sample of \d/);
});

test("a large corpus gets a first figure for every speaker from a sample, which says so wherever it stands", async () => {
  const { study } = await untilFirstFigure(inventedSpeeches({ speeches: 10, sentences: 300 }), {
    only: ["uniqueness"],
  });
  const speakers = readTable(study, "speakers").sort((a, b) => b.uniqueness - a.uniqueness);
  expect(speakers.map(({ uniqueness_recipe }) => uniqueness_recipe)).toEqual(Array(4).fill("quick, from a sample"));
  expect(speakers[0].speaker).toBe("Quill");
  expect(readFileSync(join(study, "figures/uniqueness.svg"), "utf8")).toContain("from a sample");
});
