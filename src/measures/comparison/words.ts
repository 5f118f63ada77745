import type { Language } from "../../language/language.js";
import { compareText, numbering } from "../../stats/arrays.js";
import { MIN_COUNT } from "../../stats/order.js";
import type { Sentence } from "../../text/sentence.js";
import { runsOf, type Located } from "../totals.js";
import { fightinWords } from "../keywords/fightin-words.js";
import { contrastOf, judged, type ComparisonOptions, type Judged } from "./quantities.js";

export type Spoken = Located & Pick<Sentence, "text">;

/** Its sides are its shares of all words. */
export interface ComparedWord extends Judged {
  word: string;
}

/** For each side: how many of its highest Fightin' Words are tested, and how many of those are listed. */
const TESTED = 30;
const LISTED = 12;

/**
 * The words that tell two sides apart, the first side's and then the second's. Fightin' Words takes every use as
 * independent, so one speech's subject can lead it. Its leaders are therefore tested as any rate is, across occasions.
 */
export function compareWords(
  sides: readonly (readonly Spoken[])[],
  words: Language["words"],
  options: ComparisonOptions,
): ComparedWord[] {
  const spellings = numbering<string>();
  const spoken = sides.map((sentences) =>
    runsOf(sentences).map((run) => {
      const own: number[] = [];
      for (const { text } of run) for (const word of words(text)) own.push(spellings.of(word));
      return { turn: run[0].turn, passage: run[0].passage, words: own };
    }),
  );
  const vocabulary = numbering<string>();
  const folded = spellings.keys().map((spelling) => vocabulary.of(spelling.toLowerCase()));
  const names = vocabulary.keys();
  const counts = spoken.map((runs) => {
    const own = new Array<number>(names.length).fill(0);
    for (const run of runs) for (const spelling of run.words) own[folded[spelling]]++;
    return own;
  });
  const scores = fightinWords(counts[0], counts[1]);
  const common = [...names.keys()].filter((word) => counts[scores[word] > 0 ? 0 : 1][word] >= MIN_COUNT);
  const leaders = [1, -1].flatMap((sign) =>
    common
      .filter((word) => sign * scores[word] > 0)
      .sort((a, b) => sign * (scores[b] - scores[a]) || compareText(names[a], names[b]))
      .slice(0, TESTED),
  );

  const places = new Int32Array(names.length).fill(-1);
  leaders.forEach((word, place) => (places[word] = place));
  const counted = spoken.map((runs) =>
    runs.map(({ turn, passage, words: own }) => {
      const uses = new Uint16Array(leaders.length);
      for (const spelling of own) if (places[folded[spelling]] >= 0) uses[places[folded[spelling]]]++;
      return { turn, passage, uses, size: own.length };
    }),
  );
  const rows = leaders.map((word, place) => ({
    word: names[word],
    ...contrastOf(
      { sides: counted, others: [] },
      { kind: "share", numerator: ({ uses }) => uses[place], denominator: ({ size }) => size },
      options,
    )!,
  }));
  const surest = judged(rows, common.length).sort((a, b) => (a.difference.p ?? 1) - (b.difference.p ?? 1));
  return [1, -1].flatMap((sign) => surest.filter(({ difference }) => sign * difference.value > 0).slice(0, LISTED));
}
