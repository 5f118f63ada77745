// Turn-taking beside pandas, how far two transcribers of one debate agree, and the cost of the word-level measures.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { annotate, findMentions, measureTurnTaking, readCorpus, turnPairs } from "../../dist/index.js";
import { range } from "../../dist/stats/arrays.js";
import { cost, data, hustings, peer, resultRows, scratch, show } from "../harness.js";

const SAME_DEBATE = [
  ["debates/raw/2020-09-29.txt", "formats/rev-debate-2020-09-29.txt"],
  ["primaries/2016-republican/3_10_16.txt", "formats/cnn-gop-debate-2016-03-10.txt"],
  ["primaries/2016-republican/8_6_15.txt", "formats/otter-gop-debate-2015-08-06.txt"],
];
const WORD_LEVEL = "style,mentions,turn-taking,divisiveness,keywords";

type Row = Record<string, number> & { speaker: string };
const rowsIn = (file: string): Row[] => resultRows<Row>(readFileSync(join(scratch, file), "utf8"));

const debates = data("debates/turns.jsonl.gz");
const [, all] = range(3)
  .map((run) => hustings("analyze", debates, "--out", `word-level-${run}`, "--only", WORD_LEVEL, "--quiet"))
  .sort((a, b) => a.seconds - b.seconds);
show("The five word-level measures on the debates, median of 3", cost(all), { text: "5 s", met: all.seconds < 5 });
show("Turn-taking alone, cold", cost(hustings("turn-taking", debates, "--out", "turns", "--quiet")));
show("  pandas, with no intervals or report", cost(peer("turn_taking.py", debates, "turns-peer.csv")));

const theirs = new Map(rowsIn("turns-peer.csv").map((row) => [row.speaker, row]));
const ours = rowsIn("turns/tables/turn-taking.csv").filter(({ speaker }) => speaker && theirs.has(speaker));
const widest = (gap: (own: Row, other: Row) => number): string =>
  (100 * Math.max(...ours.map((row) => Math.abs(gap(row, theirs.get(row.speaker)!))))).toFixed(2);
show(`  widest gap in turns, of ${ours.length} speakers`, `${widest((own, other) => own.turns / other.turns - 1)}%`);
show("  in share of the floor", `${widest((own, other) => own.floor_share - other.floor_share)} points`);

const corpus = await readCorpus(debates);
for (const copies of [1, 10]) {
  const turns = range(copies).flatMap((copy) =>
    corpus.turns.map((turn) => ({ ...turn, document: `${turn.document} ${copy}` })),
  );
  const text = await annotate({ ...corpus, turns });
  for (const measure of [measureTurnTaking, findMentions]) {
    const began = performance.now();
    measure(text);
    show(`${measure.name}, ${text.sentences.length} sentences`, `${(performance.now() - began).toFixed(0)} ms`);
  }
}

for (const file of SAME_DEBATE.flat()) {
  const text = await annotate(await readCorpus(data(file)));
  const pairs = turnPairs(text, measureTurnTaking(text));
  const cutIns = text.speakers.map(({ name }) => {
    const shown = pairs.flatMap(({ speaker, cutOffs }) => (speaker === name && cutOffs ? [cutOffs] : []));
    return `${name} ${shown.length > 0 ? shown.flat().length : "empty"}`;
  });
  show(`Cutting in, ${file}`, cutIns.join(", "));
}
