// Dictionaries and search from raw text, beside quanteda. `RSCRIPT` names an Rscript that has it, with data.table.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { search } from "../../dist/index.js";
import { packageFile } from "../../src/package.js";
import { sum } from "../../src/stats/arrays.js";
import { repeatedDebates, rowsOf } from "../corpora.js";
import { cost, data, hustings, resultRows, scratch, show, timed, type Timing } from "../harness.js";

const DICTIONARY = data("formats/moral_foundations_dictionary.dic");
const QUERY = "immigra*|health care|freedom";
const TARGET = 5;

const fasterOfTwo = (run: () => Timing): Timing => [run(), run()].sort((a, b) => a.seconds - b.seconds)[0];

const quanteda = (job: string, corpus: string, wanted: string): Timing =>
  timed(
    process.env.RSCRIPT ?? "Rscript",
    packageFile("bench/peers/lookup_quanteda.R"),
    job,
    corpus,
    wanted,
    "peer.csv",
  );

const rowsIn = ({ stdout }: Timing): { count: number }[] => resultRows<{ count: number }>(stdout);

for (const [name, file] of [
  ["debates", "debates/turns.jsonl.gz"],
  ["campaigns", "campaign/campaign-2008-2020.jsonl.gz"],
]) {
  const corpus = join(scratch, `${name}.csv`);
  writeFileSync(corpus, Papa.unparse(rowsOf(file), { columns: ["document", "date", "speaker", "party", "text"] }));
  for (const [job, wanted, flags, options, table] of [
    ["lookup", DICTIONARY, ["--dictionary", DICTIONARY], { dictionary: { moral: DICTIONARY } }, "counts"],
    ["kwic", QUERY, [QUERY], { query: QUERY }, "hits"],
  ] as const) {
    const ours = fasterOfTwo(() => hustings("search", corpus, ...flags, "--everyone", "--table", table));
    const theirs = fasterOfTwo(() => quanteda(job, corpus, wanted));
    const [found, loaded] = theirs.stdout.split(" ").map(Number);
    const hits = job === "kwic" ? rowsIn(ours).length : sum(rowsIn(ours).map(({ count }) => count));
    show(`${name}, ${job}: hustings`, `${cost(ours)}, ${hits} hits`);
    show("  quanteda", `${cost(theirs)}, ${found} hits`);
    const speedUp = theirs.seconds / ours.seconds;
    show("  Speed against it", `${speedUp.toFixed(1)}x`, { text: `${TARGET}x`, met: speedUp >= TARGET });

    const began = performance.now();
    const { tables } = await search(corpus, { ...options, everyone: true });
    tables.find((each) => each.name === table)!.rows();
    const seconds = (performance.now() - began) / 1000;
    show(
      "  With both libraries loaded",
      `${seconds.toFixed(2)} s against ${loaded.toFixed(2)} s (${(loaded / seconds).toFixed(1)}x)`,
    );
  }
}

for (const times of [1, 10]) {
  const found = hustings("search", repeatedDebates(times), "--dictionary", DICTIONARY, "--table", "counts");
  show(`Lookup in ${times} times the debates`, cost(found));
}
const study = hustings("dictionaries", repeatedDebates(1), "--dictionary", DICTIONARY, "--out", "moral", "--quiet");
show("The debates as a new study, with its figures and report", cost(study));
