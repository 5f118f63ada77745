// Reading transcripts as they are published: accuracy, speed, refusals, and time on text made to be awkward.
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { findNearDuplicates } from "../../dist/corpus/selection/near-duplicates.js";
import { inspect, readCorpus, UserError } from "../../dist/index.js";
import { attribution } from "../attribution.js";
import { cost, data, hustings, resultRows, scratch, show } from "../harness.js";
import { SAMPLES, turnCounts } from "../samples.js";

const RAW = data("debates/raw");
const KEY = data("debates/turns.jsonl.gz");
const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** Processor time, which other programs on the machine hardly change. */
async function secondsOf(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function written(name: string, content: string | Uint8Array): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

async function isRefused(file: string): Promise<boolean> {
  try {
    await readCorpus(file);
    return false;
  } catch (error) {
    if (error instanceof UserError) return true;
    throw error;
  }
}

let rightSamples = 0;
for (const { file, turns } of SAMPLES) {
  const { corpus } = await inspect(data(`formats/${file}`));
  if (isDeepStrictEqual(turnCounts(corpus.turns, turns), turns)) rightSamples++;
}
show("samples with the right turns", `${rightSamples} of ${SAMPLES.length}`, {
  text: "all",
  met: rightSamples === SAMPLES.length,
});

const raw = await inspect(RAW);
const key = await inspect(KEY);
const { right, inKey, found } = attribution(raw.corpus.turns, key.corpus.turns);
show("raw debates: the candidates' words given to them", percent(right / inKey), {
  text: "99.5%",
  met: right / inKey >= 0.995,
});
show("raw debates: the words given to candidates that are theirs", percent(right / found));
const inspection = hustings("inspect", RAW);
show("inspect the raw debates", cost(inspection), { text: "2 s", met: inspection.seconds < 2 });
for (const file of ["FOMCpresconf20110427.pdf", "us.2016.Clinton.10-03.docx", "state_speeches.xlsx"]) {
  show(`inspect ${file}`, cost(hustings("inspect", data(`formats/${file}`))));
}

type Row = Record<string, number> & { speaker: string };
const [fromRaw, fromKey] = [RAW, KEY].map((input, at) => {
  hustings(
    "analyze",
    input,
    "--out",
    `study-${at}`,
    "--only",
    "style,divisiveness,uniqueness",
    "--recipe",
    "ngram",
    "--quiet",
  );
  const csv = readFileSync(join(scratch, `study-${at}/tables/speakers.csv`), "utf8");
  return resultRows<Row>(csv);
});
const isSame = isDeepStrictEqual(
  ...([fromRaw, fromKey].map((rows) => rows.map(({ speaker, party }) => [speaker, party])) as [unknown, unknown]),
);
show("analyze, raw against clean: speakers and parties", isSame ? `the same ${fromKey.length}` : "differ", {
  text: "the same",
  met: isSame,
});
for (const column of isSame ? ["words", "words_per_sentence", "divisive_rate", "mention_rate", "uniqueness"] : []) {
  const gaps = fromKey.flatMap((row, at) =>
    row[column] === null ? [] : { ...row, gap: Math.abs(fromRaw[at][column] - row[column]) },
  );
  const [worst] = gaps.sort((a, b) => b.gap - a.gap);
  show(
    `  largest difference in ${column}`,
    `${Number(worst.gap.toPrecision(3))} of ${Number((worst as Row)[column].toPrecision(5))} (${worst.speaker})`,
  );
}

const large = written("large.txt", "");
truncateSync(large, 401e6);
const pastLimits = {
  "a file of 401 MB": large,
  "gzip that unpacks to 410 MB": written("large.txt.gz", Buffer.concat(Array(41).fill(gzipSync(Buffer.alloc(1e7))))),
  "Word that unpacks to 51 MB": written(
    "large.docx",
    zipSync({ "word/document.xml": new Uint8Array(51e6) }, { level: 1 }),
  ),
  "HTML nested a million deep": written("deep.html", "<div>".repeat(1e6)),
  "JSON nested a million deep": written("deep.json", "[".repeat(1e6) + "]".repeat(1e6)),
};
for (const [label, file] of Object.entries(pastLimits)) {
  let refused = false;
  const seconds = await secondsOf(async () => (refused = await isRefused(file)));
  show(`refuse ${label}`, `${seconds.toFixed(2)} s`, { text: "2 s", met: refused && seconds < 2 });
}

const name = (at: number): string =>
  at
    .toString(26)
    .replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)])
    .toUpperCase();
const AWKWARD: Record<string, (at: number) => string> = {
  "ordinary turns": (at) => `${at % 2 ? "MR. LEE" : "MS. RAY"}: We will build the roads, and the rail.\n`,
  "turns on one line": (at) => `${at % 2 ? "LEE" : "RAY"}: We will build. `,
  "a new speaker each turn": (at) => `ANN ${name(at)}SON: Why?\n`,
  "one surname": (at) => `${name(at)}A LEE: Yes.\nMR. LEE: No.\n`,
  colons: () => "AB:",
  "full stops": () => "Mr. A. B. ",
  spaces: () => "   ",
  "empty lines": () => " \n",
  brackets: () => "([ ",
  clocks: () => "1:20 ",
  headings: () => "The Economy\n",
  pages: (at) => `Page head\nand more ${at}\f`,
  crowds: () => "AUDIENCE: Yes!\nThank you.\n",
};
for (const [label, piece] of Object.entries(AWKWARD)) {
  const times: number[] = [];
  for (const size of [1e5, 1e6]) {
    let text = "LEE: Hello.\nRAY: Hello.\nLEE: ";
    for (let at = 0; text.length < size; at++) text += piece(at);
    const file = written("awkward.txt", text);
    times.push(await secondsOf(() => isRefused(file)));
  }
  // Under 50 ms, a time is mostly noise.
  const growth = times[1] / Math.max(times[0], 0.05);
  show(`1 MB of ${label}`, `${times[1].toFixed(2)} s, ${growth.toFixed(1)} times a tenth of it`, {
    text: "20 times",
    met: growth < 20,
  });
}

const campaign = await readCorpus(data("campaign/campaign-2008-2020.jsonl.gz"), { deduplicate: true });
show("campaign speeches", campaign.notes.at(-1)!.replace(/:.*/, ""));
for (const count of [1000, 10_000]) {
  // Speeches of 500 words. Each is given twice, with another opening, and all share one passage.
  const passage = (seed: number, length: number): string =>
    Array.from({ length }, (_, at) => `w${seed}x${at}`).join(" ");
  const speeches = Array.from({ length: count }, (_, at) =>
    [passage(count + at, 50), passage(-1, 100), passage(at >> 1, 350)].join(" "),
  );
  let dropped = 0;
  const seconds = await secondsOf(() => (dropped = findNearDuplicates(speeches, 0.5).length));
  show(`de-duplicate ${count} speeches`, `${seconds.toFixed(2)} s`, {
    text: "half dropped",
    met: dropped === count / 2,
  });
}
