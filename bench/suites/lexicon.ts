// The bundled lexicon against the published one, on the debates, which played no part in making it.
import { comparedAs } from "../../src/corpus/corpus.js";
import { topWords } from "../../src/measures/dictionaries/hits.js";
import { searchTurns, type TurnHit } from "../../src/measures/dictionaries/search.js";
import { mergeVotes } from "../../src/measures/divisiveness/votes.js";
import { packageFile } from "../../src/package.js";
import { readRatingSheet } from "../../src/readers/study-files/rating-sheet.js";
import { percent, withInterval, fixed } from "../../src/report/format.js";
import { loadLexicon } from "../../src/sections/divisiveness/lexicon.js";
import { groupBy } from "../../src/stats/arrays.js";
import { spearman } from "../../src/stats/correlation.js";
import { inspect } from "../../src/study/inspect.js";
import { words } from "../../src/language/words.js";
import { data, show } from "../harness.js";

const { corpus } = await inspect(data("debates/turns.jsonl.gz"));
const turns = corpus.turns.filter(({ compared }) => compared);
const spoken = groupBy(turns, comparedAs);
const published = await loadLexicon(data("zhou2024/majority_words.txt"));
const theirs = searchTurns({ turns }, [published]);
const share = (part: unknown[], whole: unknown[]): string =>
  `${part.length} of ${whole.length} (${percent(0)(part.length / whole.length)})`;
const commonest = (hits: TurnHit[]): string =>
  topWords(hits.map(({ word }) => word))
    .slice(0, 8)
    .map(({ word, count }) => `${word} ${count}`)
    .join(", ");
const outside = (hits: TurnHit[], others: TurnHit[]): TurnHit[] =>
  hits.filter(({ turn, start }) => !others.some((other) => other.turn === turn && other.start === start));
const ratesOf = (hits: TurnHit[]): number[] =>
  [...spoken.values()].map(
    (own) => hits.filter(({ turn }) => own.includes(turn)).length / words(own.map(({ text }) => text).join(" ")).length,
  );

const sheets = [1, 2, 3, 4].map((run) => readRatingSheet(packageFile(`data/lexicon/votes-${run}.csv`)));
const firstRound = { name: "its first round", entries: mergeVotes(sheets).words.map((pattern) => ({ pattern })) };
for (const lexicon of [await loadLexicon(), firstRound]) {
  const ours = searchTurns({ turns }, [lexicon]);
  const missed = outside(theirs, ours);
  const patterns = lexicon.entries.map(({ pattern }) => pattern);
  const shared = published.entries.filter(({ pattern }) => patterns.includes(pattern));
  show(`Published words among the ${patterns.length} of ${lexicon.name}`, share(shared, published.entries));
  for (const [whose, isTheirs] of Object.entries<(hit: TurnHit) => boolean>({
    everyone: () => true,
    Democrats: ({ turn }) => turn.party === "Democratic",
    Republicans: ({ turn }) => turn.party === "Republican",
    Trump: ({ turn }) => turn.speaker === "Donald Trump",
  })) {
    const own = theirs.filter(isTheirs);
    const covered = share(
      own.filter((hit) => !missed.includes(hit)),
      own,
    );
    show(`  Their uses by ${whose} that it covers; its own hits`, `${covered}; ${ours.filter(isTheirs).length}`);
  }
  show("  Missed", commonest(missed));
  show("  Found besides", commonest(outside(ours, theirs)));
  show(
    `  Spearman's rho of ${spoken.size} speakers' rates`,
    withInterval(spearman(ratesOf(ours), ratesOf(theirs))!, fixed(2)),
  );
}
