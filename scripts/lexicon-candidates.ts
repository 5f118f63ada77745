// Prints the candidates of the lexicon's second round, each in a sample of its uses. See data/lexicon/README.md.
// Usage: tsx scripts/lexicon-candidates.ts GLOVE_FILE [USES [WORD...]]
import { shuffle } from "simple-statistics";
import { words } from "../src/language/words.js";
import { keywordInContext, searchTurns } from "../src/measures/dictionaries/search.js";
import { mergeVotes } from "../src/measures/divisiveness/votes.js";
import { packageFile } from "../src/package.js";
import { readRatingSheet } from "../src/readers/study-files/rating-sheet.js";
import { readWordVectors } from "../src/readers/study-files/word-vectors.js";
import { compareText, dot, groupBy, sum } from "../src/stats/arrays.js";
import { seededRandom } from "../src/stats/random.js";
import { inspect } from "../src/study/inspect.js";
import { data } from "./outside-data.js";

const MIN = { uses: 5, speakers: 2 };
const NEAREST = 3;
const ADDED = 500;
const WINDOW = 5;

const [vectorFile, shown = "4", ...only] = process.argv.slice(2);
const inputs = [data("campaign/campaign-2008-2020.jsonl.gz"), data("primaries"), "hustings:demo"];
const corpora = await Promise.all(inputs.map((input) => inspect(input)));
const turns = corpora.flatMap(({ corpus }) => corpus.turns.filter(({ compared }) => compared));

const tallies = new Map<string, { uses: number; plain: number; speakers: Set<string> }>();
for (const { text, speaker } of turns) {
  for (const written of words(text)) {
    const word = written.toLowerCase();
    const tally = tallies.get(word) ?? tallies.set(word, { uses: 0, plain: 0, speakers: new Set() }).get(word)!;
    tally.uses++;
    tally.plain += Number(written[0] === word[0]);
    tally.speakers.add(speaker);
  }
}
function isFrequent(word: string): boolean {
  const { uses = 0, plain = 0, speakers = new Set() } = tallies.get(word) ?? {};
  return uses >= MIN.uses && speakers.size >= MIN.speakers && plain > uses / 2;
}

const sheets = [1, 2, 3, 4].map((run) => readRatingSheet(packageFile(`data/lexicon/votes-${run}.csv`)));
const kept = mergeVotes(sheets).words;
const vectors = new Map<string, number[]>();
for await (const { word, vector } of readWordVectors(vectorFile)) {
  if (!isFrequent(word) && !kept.includes(word)) continue;
  const own = Array.from(vector());
  const length = Math.sqrt(dot(own, own));
  vectors.set(
    word,
    own.map((value) => value / length),
  );
}
function nearness(word: string): number {
  const cosines = kept.flatMap((other) => (vectors.has(other) ? dot(vectors.get(word)!, vectors.get(other)!) : []));
  return sum(cosines.sort((a, b) => b - a).slice(0, NEAREST)) / NEAREST;
}
const added = [...vectors.keys()]
  .filter((word) => isFrequent(word) && !sheets[0].votes.has(word))
  .map((word) => ({ word, score: nearness(word) }))
  .sort((a, b) => b.score - a.score)
  .slice(0, ADDED);
const candidates = [...[...sheets[0].votes.keys()].filter(isFrequent), ...added.map(({ word }) => word)].sort(
  compareText,
);

const hits = searchTurns({ turns }, [
  { name: "", entries: candidates.map((pattern) => ({ pattern, category: pattern })) },
]);
const uses = groupBy(hits, ({ category }) => category);
for (const word of only.length > 0 ? only : candidates) {
  const random = seededRandom(1);
  const inTurn = [...groupBy(shuffle(uses.get(word)!, random), ({ turn }) => turn.party).values()]
    .flatMap((own) => own.map((hit, place) => ({ hit, place })))
    .sort((a, b) => a.place - b.place);
  const sample = shuffle(inTurn.slice(0, Number(shown)), random);
  const lines = sample.map(({ hit }) => keywordInContext(hit, WINDOW).with(1, "_").join(" "));
  console.log(`${word}: ${lines.join(" | ")}`);
}
