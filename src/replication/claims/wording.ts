// Zhou et al.: divisive words, mentions of opponents, and the adjectives that mark those.
import { measureDivisiveness } from "../../measures/divisiveness/divisiveness.js";
import { leaning } from "../../measures/keywords/keywords.js";
import { mentionRate } from "../../measures/mentions/rates.js";
import { fixed, percent } from "../../report/format.js";
import { sum } from "../../stats/arrays.js";
import { needed, speakerIn, type Claim, type Measured } from "../claim.js";
import { marginInPlace, standings, type Standing } from "../comparisons.js";
import { TRUMP, type ZhouCorpus } from "../corpora.js";
import { ABOVE_ZERO, COUNT_TOLERANCE, roundedTo } from "../rules.js";

/** Their Table 2. */
// prettier-ignore
const TRUMP_WORDS: Record<ZhouCorpus, Record<string, number>> = {
  debates: { stupid: 14, racist: 14, disgrace: 12, corrupt: 8, disgraceful: 8, ridiculous: 6, ashamed: 6, filthy: 6, dishonest: 6 },
  addresses: { cruel: 3, vile: 3, ruthless: 2, foolish: 2, corrupt: 2, reckless: 2 },
  campaigns: { crazy: 135, corrupt: 111, stupid: 69, dishonest: 53, disgrace: 45 },
};

const MENTION_RATES: Record<ZhouCorpus, number> = { debates: 0.206, addresses: 0.0083, campaigns: 0.0695 };

const TRUMP_ADJECTIVES = [
  "left long tough own ok bigger worse radical super real effective xenophobic liberal disgraceful massive single",
  "good great important more inner strong",
].map((list) => list.split(" "));

const listCounts = (counts: [string, number][]): string => counts.map((pair) => pair.join(" ")).join(", ");

function wordCounts(corpus: ZhouCorpus): Claim {
  const published = Object.entries(TRUMP_WORDS[corpus]);
  const total = sum(published.map(([, uses]) => uses));
  return {
    id: "trump-words",
    corpus,
    statement: `Trump's commonest divisive words are ${listCounts(published)}`,
    check: {
      quantity: "the gaps in those counts, added up, as a share of the published total",
      rule: { kind: "below", threshold: COUNT_TOLERANCE },
      format: (share) => `${percent(0)(share)} off`,
      measure(measured) {
        // Counted afresh, since the study's lexicon may lack some of them.
        const { speakers } = measureDivisiveness(measured.text, {
          entries: published.map(([pattern]) => ({ pattern })),
        });
        const trump = speakerIn(measured, TRUMP);
        const { top } = speakers.find(({ speaker }) => speaker === trump)!;
        const uses = new Map(top.map((each) => [each.word, each.count]));
        const value = sum(published.map(([word, theirs]) => Math.abs((uses.get(word) ?? 0) - theirs))) / total;
        return { estimate: { value }, detail: listCounts(published.map(([word]) => [word, uses.get(word) ?? 0])) };
      },
    },
  };
}

function adjectives(side: 0 | 1): Claim {
  const published = TRUMP_ADJECTIVES[side];
  return {
    id: side === 0 ? "trump-mention-adjectives" : "trump-other-adjectives",
    corpus: "debates",
    statement: `Trump's adjectives ${side === 0 ? "in" : "outside"} mentions are ${published.join(", ")}`,
    check: {
      quantity: `how many are among our first ${published.length}`,
      rule: { kind: "above", threshold: published.length / 2 },
      format: (shared) => `${shared} of ${published.length}`,
      measure(measured) {
        const trump = speakerIn(measured, TRUMP);
        const { keywords } = measured.keywords!.speakers.find(({ speaker }) => speaker === trump)!;
        const ours = leaning(keywords, side).map(({ word }) => word);
        needed(ours.at(published.length - 1), `${trump} has fewer than ${published.length} such adjectives.`);
        const first = ours.slice(0, published.length);
        return {
          estimate: { value: published.filter((word) => first.includes(word)).length },
          detail: first.join(", "),
        };
      },
    },
  };
}

const DEBATES_ONLY: Claim[] = [
  {
    id: "trump-mentions",
    corpus: "debates",
    statement: "Trump mentions opponents most",
    check: {
      quantity: "his lead, as a share of sentences",
      rule: ABOVE_ZERO,
      format: percent(1),
      measure(measured) {
        const rates = [...measured.text.bySpeaker].map(([speaker, own]) => ({
          speaker,
          ...mentionRate(own, measured.mentions!),
        }));
        const among = standings(rates, ({ rate }) => rate);
        return marginInPlace(among, speakerIn(measured, TRUMP), percent(1));
      },
    },
  },
  {
    id: "trump-overlap",
    corpus: "debates",
    statement: "Trump's adjectives in mentions overlap least with the others'",
    check: {
      quantity: "how far below the lowest other, in mean overlap for lists of 5 to 25",
      rule: ABOVE_ZERO,
      format: fixed(2),
      measure(measured) {
        const among = standings(measured.keywords!.speakers, ({ overlap }) => {
          const value = sum(overlap.map(({ mentions = NaN }) => mentions)) / overlap.length;
          return Number.isNaN(value) ? undefined : { value };
        });
        return marginInPlace(among, speakerIn(measured, TRUMP), fixed(2), { from: "lowest" });
      },
    },
  },
  adjectives(0),
  adjectives(1),
];

export function wordingClaims(corpus: ZhouCorpus): Claim[] {
  const divisiveRates = ({ divisiveness }: Measured): Standing[] =>
    standings(divisiveness!.speakers, ({ rate }) => rate);
  return [
    {
      id: "trump-divisive",
      corpus,
      statement: "Trump uses divisive words most",
      check: {
        quantity: "his lead, as a share of words",
        rule: ABOVE_ZERO,
        format: percent(3),
        measure: (measured) => marginInPlace(divisiveRates(measured), speakerIn(measured, TRUMP), percent(3)),
      },
    },
    wordCounts(corpus),
    {
      id: "mention-rate",
      corpus,
      statement: `${percent(2)(MENTION_RATES[corpus])} of sentences mention an opponent`,
      check: {
        quantity: "the share of sentences",
        rule: roundedTo(MENTION_RATES[corpus], 0.0001),
        format: percent(2),
        measure: ({ text, mentions }) => ({
          estimate: needed(mentionRate(text.sentences, mentions!).rate, "No speaker has a known opponent."),
        }),
      },
    },
    {
      id: "mentions-divisive",
      corpus,
      statement: "Mentions are more divisive",
      check: {
        quantity: "mentions less other sentences, as a share of words",
        rule: ABOVE_ZERO,
        format: percent(3),
        measure: ({ divisiveness }) => ({
          estimate: needed(divisiveness!.overall.difference, "No sentence mentions an opponent."),
        }),
      },
    },
    ...(corpus === "debates" ? DEBATES_ONLY : []),
  ];
}
