// The paper's topics and signatures on the 2016 campaign, and the miner alone. HUSTINGS_SKIP_PEERS=1 leaves out the Python half.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "simple-statistics";
import { SearchLimitError, signatureFrontier } from "../../dist/library/topics.js";
import { countWords } from "../../dist/measures/topics/counts.js";
import { fitTopics, speechWeights } from "../../dist/measures/topics/models/fit.js";
import type { TopicModel } from "../../dist/measures/topics/models/model.js";
import { relativeError } from "../../dist/measures/topics/models/nmf.js";
import { speechesOf } from "../../dist/measures/topics/speeches.js";
import { readCorpus } from "../../dist/readers/read-corpus.js";
import { range, sum } from "../../dist/stats/arrays.js";
import { seededRandom } from "../../dist/stats/random.js";
import { annotate } from "../../dist/text/annotate.js";
import { cost, data, hustings, peer, scratch, show, type Timing } from "../harness.js";

const TOPICS = 15;
const RUNS = 5;
const PUBLISHED = { "Hillary Clinton": "57, 30, 16, 12", "Donald Trump": "48, 28, 15 (2 sets), 9 (2 sets)" };

const campaign = data("campaign/campaign-2016.jsonl.gz");
const within = (seconds: number, run: Timing) => ({
  text: `${seconds} s and 1 GB`,
  met: run.seconds < seconds && run.megabytes < 1024,
});

function clocked<Result>(work: () => Result): { result: Result; seconds: number } {
  const began = performance.now();
  return { result: work(), seconds: (performance.now() - began) / 1000 };
}

const signatures = (input: string, study: string, ...flags: string[]): Timing =>
  hustings("signatures", input, "--out", study, "--topic-model", "nmf", "--json", "--quiet", ...flags);

const quick = range(3)
  .map((run) => signatures(campaign, `topics-${run}`, "--refits", "0"))
  .sort((a, b) => a.seconds - b.seconds)[1];
show("Files to signatures, no refits, median of 3", cost(quick), within(4, quick));
const full = signatures(campaign, "topics-full");
show("With 20 refits", cost(full), within(20, full));
show("Again, with nothing changed", cost(signatures(campaign, "topics-full")));
show("Tweets by day, with refits", cost(signatures(data("campaign/tweets-2016.csv"), "topics-tweets")));

const rows: (Record<string, number> & { speaker: string })[] = JSON.parse(full.stdout);
for (const [speaker, published] of Object.entries(PUBLISHED)) {
  const bySize = [1, 2, 3, 4].map((size) => rows.filter((row) => row.speaker === speaker && row.size === size));
  const each = (describe: (row: Record<string, number>, ties: number) => string): string =>
    bySize.map((ties) => describe(ties[0], ties.length)).join(", ");
  show(`${speaker}, sizes 1 to 4: published`, published);
  show(
    "  measured",
    each((row, ties) => `${row.recurrences}${ties > 1 ? ` (${ties} sets)` : ""}`),
  );
  show(
    "  in refits",
    each((row) => `${row.recurrences_low} to ${row.recurrences_high}`),
  );
  show(
    "  stability",
    each((row) => row.stability.toFixed(2)),
  );
  show(
    "  in shuffles",
    each((row) => (row.shuffled ? `${row.shuffled_low} to ${row.shuffled_high}` : "-")),
  );
}

const text = await annotate(await readCorpus([campaign]));
const counts = countWords(text, speechesOf(text, "document")).matrix;
function fitModel(method: "nmf" | "lda"): TopicModel {
  const data = { method, matrix: counts, blockStarts: [] };
  const topics = fitTopics({ data, topics: TOPICS });
  return { topics, weights: speechWeights(data, topics) };
}
const fits = range(RUNS).map(() => clocked(() => fitModel("nmf")));
const error = relativeError(counts, fits[0].result);
const times = (seconds: number[]): string => `first ${seconds[0].toFixed(3)} s, median ${median(seconds).toFixed(3)} s`;
const nmfSeconds = fits.map(({ seconds }) => seconds);
show(`NMF of ${counts.rows} x ${counts.columns}`, `error ${error.toFixed(4)}; ${times(nmfSeconds)}`);

function perplexity({ topics, weights }: TopicModel): number {
  let logChance = 0;
  weights.forEach((row, speech) => {
    const shares = row.map((weight) => (weight + 1 / TOPICS) / (sum(row) + 1));
    for (let at = counts.starts[speech]; at < counts.starts[speech + 1]; at++) {
      logChance += counts.values[at] * Math.log(sum(topics.map((topic, of) => shares[of] * topic[counts.indices[at]])));
    }
  });
  return Math.exp(-logChance / sum(counts.values));
}
const lda = clocked(() => fitModel("lda"));
show("LDA", `perplexity ${perplexity(lda.result).toFixed(0)}; ${lda.seconds.toFixed(2)} s`);

/** Three of 100 topics a speech. A topic's chance falls with its rank to the power `skew`. */
function madeUpSpeeches(skew: number): Set<number>[] {
  const random = seededRandom(1);
  let total = 0;
  const bounds = range(100).map((rank) => (total += (rank + 1) ** -skew));
  return range(100_000).map(() => {
    const topics = new Set<number>();
    while (topics.size < 3) {
      const draw = total * random();
      topics.add(bounds.findIndex((bound) => bound > draw));
    }
    return topics;
  });
}

// With topics all equally likely, a billion sets of six differ only by noise, and the search must stop and say so.
for (const skew of [1, 0.5, 0.25, 0]) {
  const speeches = madeUpSpeeches(skew);
  const { result, seconds } = clocked(() => {
    try {
      return signatureFrontier(speeches, { largest: 6 });
    } catch (error) {
      if (error instanceof SearchLimitError) return error;
      throw error;
    }
  });
  const stopped = result instanceof SearchLimitError;
  show(
    `Miner, 100,000 speeches, sizes to 6, skew ${skew}`,
    `${seconds.toFixed(2)} s, ${stopped ? `stopped: ${result.message}` : "exact"}`,
    {
      text: skew > 0 ? "an answer in 5 s" : "an answer or a stop in 5 s",
      met: seconds < 5 && (skew === 0 || !stopped),
    },
  );
}

if (!process.env.HUSTINGS_SKIP_PEERS) {
  const asLists = (_: string, value: unknown): unknown =>
    ArrayBuffer.isView(value) ? [...(value as Int32Array)] : value;
  writeFileSync(join(scratch, "counts.json"), JSON.stringify(counts, asLists));
  const theirs = JSON.parse(peer("fit_sklearn.py", "counts.json", String(TOPICS), String(RUNS)).stdout);
  show("scikit-learn's NMF", `error ${theirs.error.toFixed(4)}; ${times(theirs.nmfSeconds)}`);
  show("scikit-learn's LDA", `perplexity ${theirs.perplexity.toFixed(0)}; ${theirs.ldaSeconds.toFixed(2)} s`);
  const excess = error / theirs.error - 1;
  show("NMF error over scikit-learn's", `${(100 * excess).toFixed(2)}%`, { text: "0.5%", met: excess <= 0.005 });
  const first = theirs.nmfSeconds[0] / nmfSeconds[0];
  const usual = median(theirs.nmfSeconds) / median(nmfSeconds);
  show("NMF speed, first fit, with compilation", `${first.toFixed(1)}x`, { text: "1x", met: first >= 1 });
  show("NMF speed, median", `${usual.toFixed(1)}x`, { text: "1x", met: usual >= 1 });
  const pipeline = peer("topics_sklearn.py", campaign);
  const speedUp = pipeline.seconds / quick.seconds;
  show("topics_sklearn.py", cost(pipeline));
  show("Speed against it, no refits", `${speedUp.toFixed(1)}x`, { text: "20x", met: speedUp >= 20 });
}
