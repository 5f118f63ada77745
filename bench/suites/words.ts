// The four word-level measures on the debates. HUSTINGS_SKIP_PEERS=1 leaves out the Python half.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sum } from "../../src/stats/arrays.js";
import { cost, data, hustings, peer, resultRows, scratch, show } from "../harness.js";

type Row = Record<string, number> & { speaker: string; word: string };

const IN_THE_TRANSCRIPTS =
  "stupid 7, racist 7, disgrace 6, corrupt 4, disgraceful 4, ridiculous 3, ashamed 3, filthy 3, dishonest 3";
const RUNS = 3;

const debates = data("debates/turns.jsonl.gz");
const published = data("zhou2024/majority_words.txt");
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const isTrump = ({ speaker }: Row): boolean => speaker === "Donald Trump";

function table(study: string, name: string): Row[] {
  const csv = readFileSync(join(scratch, study, "tables", `${name}.csv`), "utf8");
  return resultRows<Row>(csv);
}

const measures = ["--only", "style,mentions,divisiveness,keywords", "--quiet"];
const runs = Array.from({ length: RUNS }, (_, run) =>
  hustings("analyze", debates, "--out", `words-${run}`, "--lexicon", published, ...measures),
);
const cold = runs.sort((a, b) => a.seconds - b.seconds)[Math.floor(RUNS / 2)];
show(`All four measures, cold, median of ${RUNS}`, cost(cold), {
  text: "5 s and 1 GB",
  met: cold.seconds < 5 && cold.megabytes < 1024,
});
show("Again, with nothing changed", cost(hustings("analyze", "words-0", ...measures)));

const own = table("words-0", "divisive-words").filter(isTrump);
const counts = IN_THE_TRANSCRIPTS.replace(
  /(\w+) \d+/g,
  (_, word) => `${word} ${own.find((row) => row.word === word)?.count}`,
);
show("Trump's divisive words", counts, { text: "the transcripts' counts", met: counts === IN_THE_TRANSCRIPTS });

const baseline = JSON.parse(readFileSync(data("debates/spacy-baseline.json"), "utf8"));
const nominees = (study: string): Row[] => table(study, "speakers").filter(({ speaker }) => speaker in baseline);
const speakers = nominees("words-0");
for (const [column, key, limit] of [
  ["words", "words", 0.03],
  ["words_per_sentence", "wordsPerSentence", 0.05],
] as const) {
  const widest = Math.max(...speakers.map((row) => Math.abs(row[column] / baseline[row.speaker][key] - 1)));
  const met = widest <= limit && speakers.length === Object.keys(baseline).length;
  show(`${column} of ${speakers.length} nominees, widest gap from spaCy`, percent(widest), {
    text: percent(limit),
    met,
  });
}
const mentions =
  sum(speakers.map((row) => row.mention_rate * row.sentences)) / sum(speakers.map((row) => row.sentences));
show("Their sentences that mention an opponent", `${percent(mentions)}; the paper has 20.6% (see docs/validation.md)`);

hustings("keywords", "words-2", "--keywords-prior", "flat", "--quiet");
for (const [prior, study] of [
  ["informative", "words-0"],
  ["flat", "words-2"],
]) {
  const places = [5, 15, 25].map((size) => {
    const scored = table(study, "keyword-overlap").filter((row) => row.n === size && row.mention_overlap);
    const place = scored.sort((a, b) => a.mention_overlap - b.mention_overlap).findIndex(isTrump);
    return `n ${size}: ${scored[place].mention_overlap.toFixed(2)}, ${place + 1} of ${scored.length}`;
  });
  show(`Trump's overlap, from the lowest, ${prior} prior`, places.join("; "));
}

if (!process.env.HUSTINGS_SKIP_PEERS) {
  const spacy = peer("annotate_spacy.py", debates, "words-sentences.jsonl");
  const lexical = peer("lexical_debates.py", "words-sentences.jsonl", published, "words-peer.json");
  show("spaCy", cost(spacy));
  show("lexical_debates.py", cost(lexical));
  const speedUp = (spacy.seconds + lexical.seconds) / cold.seconds;
  show("Speed against the two together", `${speedUp.toFixed(1)}x`, { text: "15x", met: speedUp >= 15 });
}
