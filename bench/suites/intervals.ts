// Whether uniqueness's intervals are the right width. Random groups should exclude zero one time in twenty, and the
// same speakers on other occasions should differ by about what their intervals say. By the default recipe it takes
// about twenty minutes. `HUSTINGS_RECIPE=ngram` takes a few, with more deals, and `lora` needs a GPU.
// `HUSTINGS_SEED` draws other deals.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { shuffle } from "simple-statistics";
import { annotate, readCorpus } from "../../dist/index.js";
import { groupBy, range, sum } from "../../dist/stats/arrays.js";
import { seededRandom } from "../../dist/stats/random.js";
import { rowsOf } from "../corpora.js";
import { scratch, show } from "../harness.js";
import { redealer, runner, type Deal, type RedealtRecipe } from "../redealt.js";

const recipe = (process.env.HUSTINGS_RECIPE ?? "tuned") as RedealtRecipe;
const seed = Number(process.env.HUSTINGS_SEED ?? 1);
const DEALS = { ngram: 40, tuned: 12, lora: 4 }[recipe];
const SPEECH_CHARACTERS = recipe === "ngram" ? Infinity : 7000;
const random = seededRandom(seed);

/** The middle of a speech, cut between sentences. */
function shortened(text: string): string {
  const start = text.indexOf(". ", (text.length - SPEECH_CHARACTERS) / 2);
  return text.length > SPEECH_CHARACTERS
    ? text.slice(start + 2, text.lastIndexOf(". ", start + SPEECH_CHARACTERS) + 1)
    : text;
}

async function open(name: string, rows: { text: string }[]) {
  const file = join(scratch, `${name}.jsonl`);
  writeFileSync(file, rows.map((row) => JSON.stringify({ ...row, text: shortened(row.text) })).join("\n"));
  const text = await annotate(await readCorpus(file));
  return { turns: text.turns.filter(({ compared }) => compared), measure: await redealer(text, recipe) };
}

type Opened = Awaited<ReturnType<typeof open>>;

const share = (hits: boolean[]): string =>
  `${hits.filter(Boolean).length} of ${hits.length} (${((100 * hits.filter(Boolean).length) / hits.length).toFixed(1)}%)`;

async function showNull(
  title: string,
  { measure }: Opened,
  field: "speaker" | "document",
  values: string[],
  each: number,
) {
  const excluded: boolean[] = [];
  for (const deal of range(DEALS)) {
    const drawn = shuffle(values, random).slice(0, 6 * each);
    const labels = new Map(drawn.map((value, place) => [value, `group ${Math.floor(place / each)}`]));
    for (const { low, high } of (await measure((turn) => labels.get(turn[field]), deal)).values())
      excluded.push(low! > 0 || high! < 0);
  }
  show(`${title}: intervals that exclude zero`, share(excluded));
}

const documentsOf = ({ turns }: Opened): Map<string, string[]> =>
  new Map(
    [...groupBy(turns, ({ speaker }) => speaker)].map(([name, own]) => [
      name,
      [...new Set(own.map((turn) => turn.document))],
    ]),
  );

/** Two draws of each speaker's speeches, with none in common, are measured apart. */
async function showCoverage(opened: Opened, each: number) {
  const gaps: number[] = [];
  for (const deal of range(DEALS)) {
    const orders = [...documentsOf(opened).values()].map((documents) => shuffle(documents, random));
    const [a, b] = [0, each].map((first): Deal => {
      const drawn = new Set(orders.flatMap((documents) => documents.slice(first, first + each)));
      return (turn) => (drawn.has(turn.document) ? turn.speaker : undefined);
    });
    const others = await opened.measure(b, deal);
    for (const [speaker, one] of await opened.measure(a, deal)) {
      const other = others.get(speaker);
      if (other)
        gaps.push(Math.abs(one.value - other.value) / Math.hypot(one.high! - one.value, other.high! - other.value));
    }
  }
  const typical = 1.96 * Math.sqrt(sum(gaps.map((gap) => gap ** 2)) / gaps.length);
  show(
    `Nominees, ${each} speeches each: gaps inside the margin`,
    `${share(gaps.map((gap) => gap < 1))}, typically ${typical.toFixed(2)} of the expected`,
  );
}

const isLong = ({ text }: { text: string }): boolean => text.length > 7000;
const bySpeaker = (file: string) => [...groupBy(rowsOf(file).filter(isLong), ({ speaker }) => speaker).values()];

const countries = bySpeaker("united-nations/general-debate.jsonl.gz").filter(({ length }) => length === 2);
const nations = await open(
  "nations",
  shuffle(countries, random)
    .slice(0, recipe === "ngram" ? 90 : 30)
    .flat(),
);
await showNull("UN countries in six groups of 5", nations, "speaker", [...documentsOf(nations).keys()], 5);

const speeches = bySpeaker("campaign/campaign-2008-2020.jsonl.gz").map((own) => shuffle(own, random));
const nominees = await open(
  "nominees",
  speeches.flatMap((own, place) => own.slice(0, recipe === "ngram" || place === 0 ? 30 : 12)),
);
const dealtOut = [...documentsOf(nominees)].filter(([, documents]) => documents.length >= 24);
for (const [speaker, documents] of dealtOut)
  for (const each of [2, 4])
    await showNull(`${speaker} as six speakers of ${each}`, nominees, "document", documents, each);
for (const each of [2, 3, 5]) await showCoverage(nominees, each);
await runner.close();
