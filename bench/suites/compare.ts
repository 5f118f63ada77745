// `hustings compare` beside statsmodels' clustered regressions of the exported table, and the manual's two regressions.
// `RSCRIPT` names an Rscript that has lme4. Without it the one in R is left out.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { max, median, min } from "simple-statistics";
import { compare } from "../../dist/index.js";
import { packageFile } from "../../src/package.js";
import { cost, hustings, peer, show, timed } from "../harness.js";
import { folderOf, studyOf, type CorpusName } from "../real-studies.js";

interface Row {
  measure: string;
  difference: number;
  low: number;
  high: number;
}

/** The first has 19 clusters, which is few for a regression's errors. The others have 35 or more. */
const QUESTIONS: [study: CorpusName, ours: string[], clusters: string, queries: string[]][] = [
  ["debates", ["party=D", "party=R"], "speaker", ["party == 'Democratic'", "party == 'Republican'"]],
  [
    "debates",
    ["party=D", "party=R", "--these-speakers"],
    "document",
    ["party == 'Democratic'", "party == 'Republican'"],
  ],
  [
    "campaigns",
    ["speaker=Trump; year=2020", "speaker=Trump; year=2016"],
    "document",
    ["speaker == 'Donald Trump' and year == 2020", "speaker == 'Donald Trump' and year == 2016"],
  ],
  ["campaigns", ["speaker=Clinton", "--trend"], "document", ["speaker == 'Hillary Clinton'"]],
  ["nations", ["year=2022", "year=2019"], "speaker", ["year == 2022", "year == 2019"]],
];

for (const study of new Set(QUESTIONS.map(([name]) => name))) await studyOf(study);

for (const [study, sides, clusters, queries] of QUESTIONS) {
  const ours = hustings("compare", folderOf(study), ...sides, "--json");
  const table = join(folderOf(study), "tables/speaker-documents.csv");
  const theirs = peer("compare_statsmodels.py", table, clusters, ...queries);
  const expected: Record<string, Row> = JSON.parse(theirs.stdout);
  const pairs = (JSON.parse(ours.stdout) as Row[])
    .filter(({ measure }) => expected[measure]?.high > expected[measure]?.low)
    .map((row) => [row, expected[row.measure]]);
  const gap = max(pairs.map(([a, b]) => Math.abs(a.difference - b.difference) / (b.high - b.low)));
  const widths = pairs.map(([a, b]) => (a.high - a.low) / (b.high - b.low));
  show(`${study}: ${sides.join(", ")}`, `${cost(ours)}; statsmodels, from the table, ${cost(theirs)}`);
  show(`  Largest gap in ${pairs.length} differences, in intervals`, gap.toExponential(1), {
    text: "0.001",
    met: gap < 1e-3,
  });
  const [middle, least, most] = [median, min, max].map((of) => of(widths).toFixed(2));
  show(`  Widths over those clustered by ${clusters}`, `${middle} (${least} to ${most})`);
}

const question = ["speaker=Trump; year=2016", "speaker=Trump; year=2020"];
rmSync(join(folderOf("debates"), "cache/reading"));
show("The debates, the first time", cost(hustings("compare", folderOf("debates"), ...question)));
const command = hustings("compare", folderOf("debates"), ...question);
show("The debates, from then on", cost(command), { text: "1 s", met: command.seconds <= 1 });
const began = performance.now();
await compare(folderOf("debates"), question);
show("  By the library", `${((performance.now() - began) / 1000).toFixed(2)} s`);

const blocks = new MarkdownIt().parse(readFileSync(packageFile("docs/guide/comparing.md"), "utf8"), {});
const example = (language: string): string => blocks.find(({ info }) => info === language)!.content;
hustings("analyze", "hustings:demo", "--out", "addresses", "--only", "style,divisiveness");
console.log(timed(process.env.PYTHON ?? "python3", "-c", example("python")).stdout);
if (process.env.RSCRIPT) console.log(timed(process.env.RSCRIPT, "-e", example("r")).stdout);
