// Every command and main library entry, by the ngram recipe, from one debate to a parliament. About a quarter of an hour.
// HUSTINGS_CORPORA names some of the corpora, with commas between them.
import { mkdtempSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { range } from "../../src/stats/arrays.js";
import { parliament, posts, repeatedDebates } from "../corpora.js";
import { cost, data, hustings, scratch, show, timed, type Timing } from "../harness.js";

const ONE_DEBATE = data("debates/raw/2016-09-26.txt");
const CORPORA: Record<string, () => string> = {
  "one-debate": () => ONE_DEBATE,
  tweets: () => data("campaign/tweets-2016.csv"),
  campaigns: () => data("campaign/campaign-2008-2020.jsonl.gz"),
  debates: () => repeatedDebates(1),
  "ten-times": () => repeatedDebates(10),
  parliament: () => parliament(5e6, 200),
  posts: () => posts(200_000, 200),
};
/** Here the slowest work is timed once, within `analyze`, and `uniqueness` stands for the commands that only print a result. */
const LARGE = ["campaigns", "ten-times", "parliament", "posts"];
const MEASURES = ["style", "mentions", "divisiveness", "keywords", "uniqueness", "topics", "signatures"];

// Every run must be cold, even in a scratch folder that is kept.
const folder = mkdtempSync(join(scratch, "scale-"));
const median = (runs: number, run: (number: number) => Timing): Timing =>
  range(runs)
    .map(run)
    .sort((a, b) => a.seconds - b.seconds)[runs >> 1];

function timeCommands(name: string, input: string): Timing {
  const study = join(folder, name);
  const time = (label: string, ...args: string[]): Timing => {
    const run = hustings(...args);
    show(`  ${label}`, cost(run), { text: "4 GB", met: run.megabytes < 4096 });
    return run;
  };
  time("inspect", "inspect", input);
  time("export", "export", input, "--out", `${study}-convokit`);
  const cold = time("analyze, cold", "analyze", input, "--out", study, "--recipe", "ngram", "--quiet");
  show("  its report", `${(statSync(join(study, "report.html")).size / 1e6).toFixed(1)} MB`);
  const { stdout } = time("uniqueness", "uniqueness", study, "--table", "uniqueness-top-decile", "--json");
  if (!LARGE.includes(name)) {
    time("analyze, unchanged", "analyze", study, "--quiet");
    for (const measure of MEASURES.filter((each) => each !== "uniqueness")) time(measure, measure, study);
    time("explain", "explain", study, String(JSON.parse(stdout)[0].sentence));
  }
  time("score", "score", study, data("formats/inaugural/2009-Obama.txt"));
  // Those who post debate nobody, so they have no opponents.
  if (name !== "posts") time("review mentions --export", "review", "mentions", study, "--export", `${study}-sheet.csv`);
  time("report", "report", study, "--out", `${study}-report`, "--quiet");
  return cold;
}

function timeLibrary(name: string, input: string): void {
  const script = fileURLToPath(new URL("../library-entries.ts", import.meta.url));
  const extent = LARGE.includes(name) ? [] : ["all"];
  const run = timed(process.execPath, "--import", import.meta.resolve("tsx"), script, input, ...extent);
  show("  the library, in one process", cost(run));
  for (const [entry, seconds] of Object.entries<number>(JSON.parse(run.stdout)))
    show(`    ${entry}`, `${seconds.toFixed(2)} s`);
}

const help = median(9, () => hustings("--help"));
show("--help, median of 9", cost(help), { text: "150 ms", met: help.seconds <= 0.15 });
const words = median(3, (run) =>
  hustings("analyze", ONE_DEBATE, "--out", join(folder, `words-${run}`), "--only", MEASURES.slice(0, 4).join()),
);
show("One debate's word-level report, cold, median of 3", cost(words), { text: "1.5 s", met: words.seconds <= 1.5 });
show("lexicon show", cost(hustings("lexicon", "show")));
show("demo", cost(hustings("demo", "--out", join(folder, "demo"), "--recipe", "ngram", "--quiet")));

const cold: Record<string, Timing> = {};
for (const name of process.env.HUSTINGS_CORPORA?.split(",") ?? Object.keys(CORPORA)) {
  const input = CORPORA[name]();
  console.log(name);
  cold[name] = timeCommands(name, input);
  timeLibrary(name, input);
}
if (cold.debates && cold["ten-times"]) {
  const growth = cold["ten-times"].seconds / cold.debates.seconds;
  show("Ten times the debates takes", `${growth.toFixed(1)} times as long`, { text: "11", met: growth <= 11 });
}
if (cold.posts) {
  const [few, many] = [20, 200].map((members) => {
    const out = join(folder, `posts-by-${members}`);
    const run = hustings("analyze", posts(200_000, members), "--out", out, "--recipe", "ngram", "--only", "uniqueness");
    show(`Uniqueness of the posts, by ${members} speakers`, cost(run));
    return run.megabytes;
  });
  show("  ten times the speakers take", `${(many / few).toFixed(2)} times the memory`, {
    text: "1.25",
    met: many / few <= 1.25,
  });
}
