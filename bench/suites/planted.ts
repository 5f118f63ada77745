// Whether uniqueness follows the speaker, and not fragments or the transcriber. `HUSTINGS_RECIPE` names another recipe
// than the default, by which it takes about five minutes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "../../dist/stats/random.js";
import { rowsOf } from "../corpora.js";
import { byRecipe, data, hustings, scratch, show } from "../harness.js";
import { speakersOf } from "../studies.js";

const recipe = process.env.HUSTINGS_RECIPE ?? "tuned";

function measure(input: string, study: string) {
  hustings("analyze", input, "--out", `${study}-${recipe}`, ...byRecipe(recipe), "--keep-opponents");
  return speakersOf(`${study}-${recipe}`);
}

// One person's turns are dealt in rotation to three copies. Another person stands beside them.
const COPIES = ["Ada Ashby", "Ben Brandt", "Cal Corvin"];
const OTHER = "John McCain";
const turns = rowsOf("debates/turns.jsonl.gz");
const own = turns.filter(({ speaker }) => speaker === "Barack Obama");

const rows = [
  ...own.map((turn, place) => ({ ...turn, speaker: COPIES[place % COPIES.length] })),
  ...turns.filter(({ speaker }) => speaker === OTHER),
].map(({ document, speaker, text }) => ({ document, speaker, text }));

function planted(name: string, change: (text: string) => string) {
  const changed = rows.map((row) => (row.speaker === COPIES[0] ? { ...row, text: change(row.text) } : row));
  writeFileSync(join(scratch, `${name}.jsonl`), changed.map((row) => JSON.stringify(row)).join("\n"));
  return new Map(measure(`${name}.jsonl`, "planted").map((row) => [row.speaker, row]));
}

const random = seededRandom(1);
const stumbles = [
  (word: string) => `uh, ${word}`,
  (word: string) => `um ${word}`,
  (word: string) => `${word} — ${word}`,
];
const CHANGES = {
  "opens each turn with “Sure.”": (text: string) => `Sure. ${text}`,
  "has fillers and stumbles printed": (text: string) =>
    text.replace(
      /(?<= )(?:the|a|to|we|that|of|and|in)(?= )/g,
      (word) => stumbles[Math.floor(10 * random())]?.(word) ?? word,
    ),
};

const plain = planted("plain", (text) => text);
for (const [speaker, { uniqueness }] of plain)
  show(speaker === OTHER ? "A different person gets" : "A copy gets", uniqueness.toFixed(4));
for (const [place, [name, change]] of Object.entries(CHANGES).entries()) {
  const copy = planted(`changed-${place}`, change).get(COPIES[0])!;
  const [moved, mean] = (["uniqueness", "sentence_mean"] as const).map(
    (figure) => Math.abs(copy[figure] - plain.get(COPIES[0])![figure]) / plain.get(OTHER)![figure],
  );
  show(`A copy who ${name} moves by`, `${moved.toFixed(3)} of that; the mean of sentences by ${mean.toFixed(3)}`, {
    text: "0.25",
    met: moved < 0.25,
  });
}

const [one, other] = ["debates/raw/2020-09-29.txt", "formats/rev-debate-2020-09-29.txt"].map((file, place) =>
  measure(data(file), `transcriber-${place}`),
);
for (const row of one) {
  const again = other.find(({ speaker }) => speaker === row.speaker)!;
  const holds = (a: typeof row, b: typeof row): boolean =>
    a.uniqueness_low < b.uniqueness && b.uniqueness < a.uniqueness_high;
  const shown = [row, again].map(
    (each) => `${each.uniqueness.toFixed(4)} ± ${(each.uniqueness_high - each.uniqueness).toFixed(4)}`,
  );
  show(`${row.speaker}, by two transcribers`, shown.join(" and "), {
    text: "each inside the other's interval",
    met: holds(row, again) && holds(again, row),
  });
}
