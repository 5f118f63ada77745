// A change to a cached study must give what a new study would. Every setting needs a case here.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { analyze } from "../../src/index.js";
import { range } from "../../src/stats/arrays.js";
import { seededRandom } from "../../src/stats/random.js";
import { OPTIONS } from "../../src/study/settings.js";
import { jsonLines, scratch } from "../support/files.js";
import { inventedText } from "../support/invented-speech.js";
import { speechOn, SUBJECTS } from "../support/speeches.js";
import { filesUnder, unitsOf } from "../support/study.js";
import { tinyModelFiles } from "../support/tiny-model.js";

// Drawing takes most of a small run, so only the key that decides whether outputs are redrawn is looked at.
const seen = vi.hoisted(() => ({ outputKey: "", build: "first", code: "first" }));
vi.mock("../../src/study/outputs.js", async (original) => ({
  ...(await original()),
  writeOutputs: (_, key) => void (seen.outputKey = key),
}));
vi.mock("../../src/package.js", async (original) => ({
  ...(await original()),
  buildId: () => seen.build,
  codeId: () => seen.code,
}));

const PEOPLE = { "Ada Moss": "Democratic", "Bo Reed": "Republican", "Cy Quill": "Republican" };
const random = seededRandom(1);

/** Six debates between two of three people. */
const rows = range(6).flatMap((at) => {
  const debate = { document: `debate-${at}`, date: `0${1 + (at >> 1)}/0${4 + (at >> 1)}/2001` };
  const pair = Object.keys(PEOPLE).filter((_, seat) => seat !== at % 3);
  const turns = pair.map((speaker, side) => {
    const subject = Object.keys(SUBJECTS)[(at + side) % 4];
    const own = inventedText(seededRandom(2 * at + side + 1), 32);
    const jab = `${pair[1 - side]} has a stupid plan, a bad plan. He is foolish. My opponent is wrong. The Democrats are weak, as Di Fox says.`;
    const text = `${jab} ${own} ${speechOn([subject], at, 3)}`;
    return { speaker, party: PEOPLE[speaker], wing: speaker < "C" ? "left" : "right", role: "candidate", text };
  });
  const question = { speaker: "Host", role: "moderator", text: inventedText(random, 3) };
  const replies = turns.map((turn) => ({ ...turn, text: "That is not so." }));
  return [question, ...turns, ...replies].map((turn) => ({ ...debate, ...turn, draft: turn.text.slice(0, 99) }));
});

const weights = (flip) =>
  `document,speaker,a,b\n${rows.map(({ document, speaker }, at) => ([1, 2].includes(at % 5) ? `${document},${speaker},${at % flip ? "0.9,0.1" : "0.1,0.9"}\n` : "")).join("")}`;
const under = (folder, files) => Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]);
const FILES = {
  "in/talks.jsonl": jsonLines(rows),
  "in/Di Fox.txt": "",
  "words.csv": "word,category\nstupid,harsh\nfoolish,mild\n",
  "other-words.txt": "plan\n",
  "people.csv": "name,party\nAda Moss,Green\n",
  "weights.csv": weights(2),
  "speeches/Di Fox_Ed Yew.txt": inventedText(random, 5),
  "stump.jsonl": jsonLines(
    [30, 33].map((length) => ({ speaker: "Di Fox", text: inventedText(seededRandom(1), length) })),
  ),
  "french.jsonl": jsonLines([
    { speaker: "Luc", text: "Nous voulons que les écoles soient pour tous les enfants. ".repeat(20) },
  ]),
  ...Object.fromEntries([...under("model", tinyModelFiles()), ...under("other", tinyModelFiles({ seed: 2 }))]),
};

const USUAL = { inputs: ["in/talks.jsonl"], dateOrder: "dmy", workers: 0 };
const STYLE = { only: ["style"] };
const WORDS = { only: ["divisiveness", "keywords"], lexicon: "words.csv" };
const DICTIONARY = { only: ["dictionaries"], dictionary: "words.csv" };
const TOPICS = { only: ["signatures"], topics: 3, refits: 0, speechUnit: "document" };
const NGRAM = { only: ["uniqueness"], recipe: "ngram" };
const TUNED = { only: ["uniqueness"], model: "model" };
const LORA = {
  ...TUNED,
  recipe: "lora",
  swaps: 1,
  controls: "none",
  foldsBy: "passage",
  batch: 16,
  warmUp: 2,
  overlap: 2,
  rank: 2,
  trained: "query-value",
  trainOn: "date=2001-04-01",
};

/** Each case is a study's options, and then new values that each change its tables. */
const SETTINGS = [
  [STYLE, { speakers: "people.csv", dateOrder: "mdy", columns: "text=draft", select: "party=Republican" }],
  [STYLE, { compare: "party=Republican", groupBy: "party" }],
  [
    { ...STYLE, inputs: ["stump.jsonl"], deduplicate: true },
    { deduplicate: false, similarity: 1 },
  ],
  [{ ...STYLE, inputs: ["speeches"], namePattern: "{speaker}_*" }, { namePattern: "*_{speaker}" }],
  [{ ...STYLE, inputs: ["in"], skipBadFiles: true }, { skipBadFiles: false }],
  [{ ...STYLE, inputs: ["in/talks.jsonl", "french.jsonl"], anyLanguage: true }, { anyLanguage: false }],
  [STYLE, { language: "de" }],
  [WORDS, { lexicon: "default", lexiconCategories: "mild", setting: "address" }],
  [{ only: ["mentions"] }, { targets: "Di Fox" }],
  [DICTIONARY, { dictionary: "other-words.txt" }],
  [{ ...STYLE, groupBy: "party" }, { groupName: "Republican=GOP" }],
  [WORDS, { keywordsFor: "speaker=Ada Moss" }],
  [
    { ...WORDS, keywordsFor: "speaker=Ada Moss" },
    { keywordsAgainst: "speaker=Bo Reed", keywordsParts: "noun", keywordsPrior: "flat" },
  ],
  [TOPICS, { topics: 2, topicModel: "lda", topicWeights: "weights.csv", compareTopics: "2-3" }],
  [TOPICS, { topicSeeds: "Cash=tax", topicStopWords: "tax, army, teacher", topicsBy: "wing" }],
  [TOPICS, { speechUnit: "day", refits: 2, episodes: 2 }],
  [NGRAM, { against: "wing", keepOpponents: true, foldsBy: "passage", seed: 2 }],
  [TUNED, { recipe: "ngram", model: "other", precision: "fp32", device: "cuda", context: "compared", seed: 2 }],
  [LORA, { trainOn: "date=2001-05-02", swaps: 2, controls: "shuffled", trained: "every-layer", rank: 3, alpha: 8 }],
  [LORA, { epochs: 2, learningRate: 0.01, warmUp: 1, weightDecay: 0.5, clip: 1e-6, block: 32, batch: 8 }],
  [LORA, { window: 48, overlap: 9, seed: 2 }],
  [{ ...LORA, recipe: "paper", epochs: 1, heldOut: false }, { heldOut: true }],
];

const edit = (file, from, to) => (cwd) =>
  writeFileSync(join(cwd, file), readFileSync(join(cwd, file), "utf8").replace(from, to));
const write = (file, content) => (cwd) => writeFileSync(join(cwd, file), content);

const EDITS = [
  ["a word of a transcript", WORDS, edit("in/talks.jsonl", "stupid", "clever")],
  [
    "a column of a transcript",
    { ...NGRAM, against: "wing" },
    edit("in/talks.jsonl", /"wing":"(left|right)"/g, '"wing":"one"'),
  ],
  ["the lexicon", WORDS, edit("words.csv", "stupid", "weak")],
  ["a dictionary", DICTIONARY, edit("words.csv", "stupid", "weak")],
  ["the speakers file", { ...NGRAM, speakers: "people.csv" }, edit("people.csv", "Ada Moss", "Bo Reed")],
  ["the study's own speakers", NGRAM, edit("study/speakers.csv", "Republican", "Green")],
  [
    "a decision",
    WORDS,
    write("study/mention-decisions.csv", "id,document,speaker,text,decision\n,debate-0,Bo Reed,He is foolish.,no\n"),
  ],
  ["a topic's name", TOPICS, edit("study/topic-names.csv", "\n,", "\nMine,")],
  ["the topic weights", { ...TOPICS, topicWeights: "weights.csv" }, write("weights.csv", weights(4))],
  ["the model's weights", TUNED, write("model/model.safetensors", FILES["other/model.safetensors"])],
  ["the model's configuration", TUNED, edit("model/config.json", '"n_head":4', '"n_head":2')],
  ["the model's tokenizer", TUNED, edit("model/tokenizer.json", '["Ġ","a"],', "")],
];

/** These tables set a run beside earlier ones, which a new study lacks. */
const EARLIER_RUNS = /^uniqueness-(by-instrument|agreement)$/;

/** The study's tables, or the error that it ends in. */
async function outcome(cwd, given, isShown = ({ name }) => !EARLIER_RUNS.test(name)) {
  const { inputs, ...options } = { ...USUAL, ...given, out: join(cwd, "study") };
  for (const name of ["speakers", "lexicon", "dictionary", "topicWeights", "model"])
    if (options[name] && options[name] !== "default") options[name] = join(cwd, options[name]);
  try {
    const { tables } = await analyze(
      inputs.map((input) => join(cwd, input)),
      options,
    );
    return JSON.stringify(tables.filter(isShown).map(({ name, rows }) => [name, rows()]));
  } catch (error) {
    if (error.name !== "UserError") throw error;
    return error.message.replaceAll(cwd, "");
  }
}

const studies = new Map();

/** A copy of a finished study, with its tables. */
async function finished(options) {
  if (!studies.has(options)) {
    const folder = scratch(FILES);
    const tables = await outcome(folder, options);
    expect(tables).toMatch(/^\[/);
    studies.set(options, { folder, tables });
  }
  const { folder, tables } = studies.get(options);
  const cwd = scratch();
  cpSync(folder, cwd, { recursive: true });
  expect(await outcome(cwd, options)).toBe(tables);
  return { cwd, tables };
}

async function expectAsNew(options, changed, change = () => {}) {
  const { cwd, tables } = await finished(options);
  const { outputKey } = seen;
  change(cwd);
  const updated = await outcome(cwd, changed);
  expect(updated === tables, "the change makes no difference").toBe(false);
  if (!updated.startsWith("[")) return expect(updated).toMatch(/--skip-bad-files|--language|--device cuda/);
  expect(seen.outputKey).not.toBe(outputKey);
  // Training again is slow, and scores that differ already show that the old models were not used.
  if (changed.trainOn) return;
  for (const kept of ["cache", "model-results"]) rmSync(join(cwd, "study", kept), { recursive: true, force: true });
  expect(updated).toBe(await outcome(cwd, changed));
}

describe("a changed setting", () => {
  const cases = SETTINGS.flatMap(([options, values]) => Object.entries(values).map((change) => [...change, options]));

  test("has a case, whichever it is", () => {
    expect([...new Set([...cases.map(([name]) => name), "figureTitle"])].sort()).toEqual(Object.keys(OPTIONS).sort());
  });

  test("figureTitle redraws the outputs from the same tables", async () => {
    const { cwd, tables } = await finished(STYLE);
    const { outputKey } = seen;
    expect(await outcome(cwd, { ...STYLE, figureTitle: "readability=Grades" })).toBe(tables);
    expect(seen.outputKey).not.toBe(outputKey);
  });

  test.each(cases)("%s: %s", (name, value, options) => expectAsNew(options, { ...options, [name]: value }));
});

test.each(EDITS)("a change to %s", (_, options, change) => expectAsNew(options, options, change));

test.each([
  ["a new build redraws the outputs from the same results", "build", 0],
  ["new code for every task and step makes everything again", "code", 2],
])("%s", async (_, changed, made) => {
  const { cwd, tables } = await finished(TUNED);
  const entries = () => filesUnder(join(cwd, "study/cache")).filter((name) => /^(results|annotateShard)/.test(name));
  const before = entries();
  const { outputKey } = seen;
  seen[changed] = "second";
  expect(await outcome(cwd, TUNED).finally(() => (seen[changed] = "first"))).toBe(tables);
  expect(seen.outputKey).not.toBe(outputKey);
  expect(entries().filter((name) => !before.includes(name))).toHaveLength(made);
});

test("the cache stops growing, and keeps the model's work while another recipe is in use", async () => {
  const { cwd } = await finished(TUNED);
  const study = join(cwd, "study");
  const states = unitsOf(study, "hiddenStates");
  const sizes = [];
  for (const word of ["clever", "modest", "simple", "narrow"]) {
    edit("in/talks.jsonl", /a \w+ plan/, `a ${word} plan`)(cwd);
    await outcome(cwd, NGRAM);
    sizes.push(filesUnder(join(study, "cache")).length);
  }
  expect(new Set(sizes.slice(1)).size).toBe(1);
  expect(unitsOf(study, "hiddenStates")).toEqual(states);
});

describe("the comparison of recipes", () => {
  async function compared(cwd, options) {
    const [table] = JSON.parse(await outcome(cwd, options, ({ name }) => name === "uniqueness-by-instrument"));
    return table?.[1] ?? [];
  }
  const BY_TUNED = { ...TUNED, recipe: "tuned" };

  test.each([{ seed: 2 }, { context: "compared" }])("leaves out a model's run from before %j", async (change) => {
    const { cwd } = await finished(TUNED);
    expect(await compared(cwd, NGRAM)).toHaveLength(6);
    expect(await compared(cwd, { ...NGRAM, ...change })).toEqual([]);
    expect(await compared(cwd, BY_TUNED)).toHaveLength(6);
  });

  test("shows the latest run, also when that came from the cache", async () => {
    const { cwd } = await finished(TUNED);
    const first = await compared(cwd, NGRAM);
    await outcome(cwd, { ...BY_TUNED, precision: "fp32" });
    expect(await compared(cwd, NGRAM)).not.toEqual(first);
    await outcome(cwd, { ...BY_TUNED, precision: "int8" });
    expect(await compared(cwd, NGRAM)).toEqual(first);
  });
});
