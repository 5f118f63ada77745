// Zhou et al.: divisive words, and mentions of opponents.
import { measureDivisiveness } from "../../measures/divisiveness/divisiveness.js";
import { NO, YES } from "../../measures/mentions/mentioned.js";
import type { Mentions } from "../../measures/mentions/mentions.js";
import { mentionRate } from "../../measures/mentions/rates.js";
import { count, percent } from "../../report/format.js";
import { groupBy } from "../../stats/arrays.js";
import { needed, speakerIn, type Claim, type Measured } from "../claim.js";
import { marginInPlace, standings } from "../comparisons.js";
import { TRUMP } from "../corpora.js";
import { ABOVE_ZERO, roundedTo } from "../rules.js";
import type { ZhouCorpus } from "../settings.js";
import { wordFigures } from "./word-figures.js";

/** Their Table 2. */
// prettier-ignore
const TRUMP_WORDS: Record<ZhouCorpus, Record<string, number>> = {
  debates: { stupid: 14, racist: 14, disgrace: 12, corrupt: 8, disgraceful: 8, ridiculous: 6, ashamed: 6, filthy: 6, dishonest: 6 },
  addresses: { cruel: 3, vile: 3, ruthless: 2, foolish: 2, corrupt: 2, reckless: 2 },
  campaigns: { crazy: 135, corrupt: 111, stupid: 69, dishonest: 53, disgrace: 45 },
};

const MENTION_RATES: Record<ZhouCorpus, number> = { debates: 0.206, addresses: 0.0083, campaigns: 0.0695 };

/** Counted afresh, since the study's lexicon may lack some of the words. */
function trumpUses(measured: Measured, words: string[]): Map<string, number> {
  const { speakers } = measureDivisiveness(measured.text, { entries: words.map((pattern) => ({ pattern })) });
  const trump = speakerIn(measured, TRUMP);
  const { top } = speakers.find(({ speaker }) => speaker === trump)!;
  return new Map(top.map((each) => [each.word, each.count]));
}

/** Only the mentions that name the opponent, which is how the paper tags campaign speeches. */
function byNameAlone({ text, mentions }: Measured): Mentions {
  const { mentioned, findings, oppositions } = mentions!;
  const inDocument = groupBy(oppositions, ({ document }) => document);
  const isNamed = (index: number): boolean => {
    if (["name", "first-name"].includes(findings.get(index)?.rule ?? "")) return true;
    // A sentence records only its first rule, which in "my opponent, Senator Obama" is not the name.
    const { turn, tokens } = text.sentences[index];
    const { opponents } = inDocument.get(turn.document)!.find(({ speaker }) => speaker === turn.speaker)!;
    return tokens.some((token) => opponents.some((name) => name.endsWith(` ${token.text}`)));
  };
  return { ...mentions!, mentioned: mentioned.map((each, index) => (each === YES && !isNamed(index) ? NO : each)) };
}

function mentionRateClaim(corpus: ZhouCorpus): Claim {
  const isByName = corpus === "campaigns";
  return {
    id: "mention-rate",
    corpus,
    statement: `${percent(2)(MENTION_RATES[corpus])} of sentences ${isByName ? "name" : "mention"} an opponent`,
    check: {
      quantity: "the share of sentences",
      rule: roundedTo(MENTION_RATES[corpus], 0.0001),
      format: percent(2),
      measure(measured) {
        const { rate } = mentionRate(measured.text.sentences, isByName ? byNameAlone(measured) : measured.mentions!);
        return { estimate: needed(rate, "No speaker has a known opponent.") };
      },
    },
  };
}

const DEBATES_ONLY: Claim[] = [
  {
    id: "mentions-divisive",
    corpus: "debates",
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
          ...mentionRate(own, measured.mentions!, measured.text.sentences),
        }));
        const among = standings(rates, ({ rate }) => rate);
        return marginInPlace(among, speakerIn(measured, TRUMP), percent(1));
      },
    },
  },
];

export function wordingClaims(corpus: ZhouCorpus): Claim[] {
  const words = TRUMP_WORDS[corpus];
  return [
    {
      id: "trump-divisive",
      corpus,
      statement: "Trump uses divisive words most",
      check: {
        quantity: "his lead, as a share of words",
        rule: ABOVE_ZERO,
        format: percent(3),
        measure(measured) {
          const among = standings(measured.divisiveness!.speakers, ({ rate }) => rate);
          return marginInPlace(among, speakerIn(measured, TRUMP), percent(3));
        },
      },
    },
    {
      id: "trump-words",
      corpus,
      ...wordFigures("Trump's commonest divisive words are", words, count, (measured) =>
        trumpUses(measured, Object.keys(words)),
      ),
    },
    mentionRateClaim(corpus),
    ...(corpus === "debates" ? DEBATES_ONLY : []),
  ];
}
