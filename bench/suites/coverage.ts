// Whether each measure's 95% intervals hold the right answer 95 times in 100, on real corpora that are divided or redrawn
// at random. It takes some minutes. `HUSTINGS_CORPORA=debates,commons` runs some of them, and `HUSTINGS_SEED` draws anew.
import { combinations, sample } from "simple-statistics";
import { languageOf } from "../../dist/language/languages.js";
import { compareWords } from "../../dist/measures/comparison/words.js";
import { packRuns } from "../../dist/report/reading/pack-runs.js";
import { unpackRuns, type Run } from "../../dist/report/reading/runs.js";
import { groupBy, range } from "../../dist/stats/arrays.js";
import { seededRandom } from "../../dist/stats/random.js";
import { show } from "../harness.js";
import { CORPORA, studyOf, type CorpusName } from "../real-studies.js";
import * as splits from "../splits.js";

const { dealt, divided, noDifference, piecesOf } = splits;

const chosen = process.env.HUSTINGS_CORPORA?.split(",") ?? Object.keys(CORPORA);
const seed = Number(process.env.HUSTINGS_SEED ?? 1);
const TRIALS = Number(process.env.HUSTINGS_TRIALS ?? 100);
const LEAST = 0.925;

/** A speaker with so many documents is a population to draw from. */
const POPULATION = 8;

const percent = (held: boolean[]): string => ((100 * held.filter(Boolean).length) / held.length).toFixed(1);

/** By kind of test, and then by measure. */
const overall = new Map<string, Map<string, boolean[]>>();

function record(test: string, measure: string, held: boolean[]): void {
  const own = overall.get(test) ?? overall.set(test, new Map()).get(test)!;
  own.set(measure, (own.get(measure) ?? []).concat(held));
}

async function measure(name: CorpusName): Promise<void> {
  const random = seededRandom(seed);
  const { content, text } = await studyOf(name);
  const { items, quantities } = unpackRuns(packRuns(content)!, { sentences: [] } as never);
  const measures = groupBy(quantities, ({ name, family }) => family ?? name);
  console.log(`\n${name}: the percentage that hold, of ${[...measures.keys()].join(", ")}`);

  const run = (test: string, detail: string, make: (at: number) => splits.Trial, count = TRIALS): void => {
    const held = new Map([...measures.keys()].map((each) => [each, [] as boolean[]]));
    for (const at of range(count)) {
      const trial = make(at);
      // A large family's members take turns.
      for (const [each, own] of measures)
        for (const quantity of own.length > 3 ? sample(own, 3, random) : own) held.get(each)!.push(...trial(quantity));
    }
    for (const [each, own] of held) record(test, each, own);
    const cells = [...held.values()].map((own) => (own.length > 0 ? percent(own) : "").padStart(5));
    show(`  ${test}, ${detail}`, cells.join(" "));
  };

  const speakers = piecesOf(items, "speaker");
  const having = (least: number): Run[][] => speakers.filter((own) => piecesOf(own, "document").length >= least);
  const one = (among: Run[][]): Run[] => sample(among, 1, random)[0];
  const populations = having(POPULATION);
  const isDated = items.every(({ turn }) => turn.date);
  // A post is far shorter than a speech.
  const scale = name === "tweets" ? 20 : 1;

  if (populations.length > 1) {
    const some = (): Run[][] => sample(populations, Math.min(4, populations.length), random);
    for (const sizes of [[1, 4], [2], [4], [15]].map((own) => own.map((size) => size * scale)))
      run("A speaker", `${sizes.join(" or ")} documents`, () => splits.drawnDocuments(some(), sizes, random));
    for (const size of [2 * scale, 6 * scale])
      run("Nobody is clearly above", `${size} documents`, () =>
        splits.inventedSpeakers(one(populations), size, random),
      );
    const documents = (): Run[][] => piecesOf(one(populations), "document");
    run("A trend", "one speaker", () => splits.redated(items, documents(), POPULATION * scale, random));
  }
  for (const sizes of [
    [1, 1],
    [2, 2],
    [2, 6],
    [15, 15],
  ].map((own) => own.map((size) => size * scale))) {
    const able = having(sizes[0] + sizes[1]);
    if (able.length === 0) continue;
    const sides = (): Run[][] => dealt(piecesOf(one(able), "document"), sizes, random);
    run("Split documents", sizes.join(" and "), () => noDifference(divided(items, sides())));
    if (sizes[1] === 2 * scale)
      run("Split documents", "the same, with no other text", () => noDifference({ sides: sides(), others: [] }));
  }
  for (const sizes of [
    [3, 3],
    [3, 15],
    [9, 9],
    [40, 40],
  ].filter(([a, b]) => a + b <= speakers.length && speakers.length > 9)) {
    run("Split speakers", sizes.join(" and "), () => noDifference(divided(items, dealt(speakers, sizes, random))));
    if (sizes[0] === sizes[1])
      run("A group", `${sizes[0]} speakers`, () => splits.drawnGroups(items, sizes[0], random));
  }
  if (isDated && speakers.length > 9) run("A trend", "ten speakers", () => splits.redated(items, speakers, 10, random));

  if (name === "debates") {
    const elections = groupBy(items, ({ turn }) => `${turn.speaker} ${turn.date!.slice(0, 4)}`);
    const pairs = [...elections.values()].flatMap((own) => combinations(piecesOf(own, "document"), 2));
    const pair = (at: number): splits.Trial => noDifference(divided(items, pairs[at]));
    run("Two debates of one election", `${pairs.length} pairs`, pair, pairs.length);
  }

  const spoken = piecesOf(
    text.sentences.filter(({ turn }) => turn.compared),
    "speaker",
  );
  const prolific = spoken.map((own) => piecesOf(own, "document")).filter(({ length }) => length >= 20 * scale);
  const unmarked = range(TRIALS / 4).map(() => {
    const pieces = prolific.length > 0 ? sample(prolific, 1, random)[0] : spoken;
    const sides = dealt(pieces, [10 * scale, 10 * scale], random);
    return compareWords(sides, languageOf(text).words, {}).every(({ order }) => order === "unsettled");
  });
  record("No word is clear", "words", unmarked);
  show("  No word is clear", percent(unmarked));
}

for (const name of chosen) await measure(name as CorpusName);

for (const [test, measures] of overall) {
  console.log(`\n${test}`);
  for (const [name, held] of measures) {
    const count = held.filter(Boolean).length;
    if (held.length > 0)
      show(`  ${name}`, `${percent(held)}% (${count} of ${held.length})`, {
        text: `${100 * LEAST}%`,
        met: count >= LEAST * held.length,
      });
  }
}
