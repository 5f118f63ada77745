// Zhou et al. print each speaker's uniqueness only as plots, so these claims are of order and of correlation.
import { correlate, type Variable } from "../../measures/correlate.js";
import { uniquenessByMention } from "../../measures/mentions/contrast.js";
import { FORMULA_NAMES, FORMULAS } from "../../measures/style/readability.js";
import { countsOf } from "../../measures/style/style.js";
import { LEAST_SENTENCES } from "../../measures/uniqueness/views.js";
import { mentionSides } from "../../measures/keywords/keywords.js";
import { fixed } from "../../report/format.js";
import { groupBy } from "../../stats/arrays.js";
import { differenceOf, type Estimate } from "../../stats/interval.js";
import { needed, speakerIn, type Check, type Claim, type Measured, type Measurement } from "../claim.js";
import { apart, describePlace, least, marginInPlace, mean, negated, standings, type Standing } from "../comparisons.js";
import { BIDEN, TRUMP, type ZhouCorpus } from "../corpora.js";
import { ABOVE_ZERO, roundedTo } from "../rules.js";

const bits = fixed(4);
const rho = fixed(3);

/** Cohen's (1988) bound between a small correlation and a medium one. */
const MEDIUM_CORRELATION = 0.3;

const OTHER_PARTY: Record<string, string> = { Democratic: "Republican", Republican: "Democratic" };

const means = ({ uniqueness }: Measured): Standing[] => standings(uniqueness!.speakers, (each) => each.mean);

const mostUnique = (measured: Measured, among = means(measured)): Measurement =>
  marginInPlace(among, speakerIn(measured, TRUMP), bits);

function aboveTheMean(measured: Measured): Measurement {
  const [all, trump] = [means(measured), speakerIn(measured, TRUMP)];
  const { own, others } = apart(all, trump);
  const estimate = differenceOf(own, mean(others.map((each) => each.estimate)));
  return { estimate, detail: describePlace(all, trump, bits) };
}

function atEveryLength(measured: Measured): Measurement {
  const trump = speakerIn(measured, TRUMP);
  const bands = [...groupBy(measured.uniqueness!.byLength, ({ key }) => key)]
    .map(([band, slices]) => ({ band, all: standings(slices, (slice) => slice.mean) }))
    .filter(({ all }) => all.length > 1 && all.some(({ speaker }) => speaker === trump))
    .map(({ band, all }) => ({ band, ...mostUnique(measured, all) }))
    .sort((a, b) => a.estimate.value - b.estimate.value);
  const worst = needed(bands.at(0), "No length has enough of his sentences and of another speaker's.");
  const led = bands.filter(({ estimate }) => estimate.value > 0).length;
  return {
    estimate: least(bands.map(({ estimate }) => estimate)),
    detail: `first at ${led} of ${bands.length} lengths; at ${worst.band} words, ${worst.detail}`,
  };
}

function onOneSide(measured: Measured, side: "withMention" | "withoutMention"): Measurement {
  const { text, mentions, uniqueness } = measured;
  const among = standings(uniqueness!.speakers, ({ speaker, trainingMargin }) => {
    const own = text.bySpeaker.get(speaker)!;
    const sentences = mentionSides(own, mentions!.mentioned)[side === "withMention" ? 0 : 1];
    if (sentences.length < LEAST_SENTENCES) return undefined;
    return uniquenessByMention(own, mentions!, uniqueness!.scores, trainingMargin)[side];
  });
  return mostUnique(measured, among);
}

function beyondTheParties(measured: Measured): Measurement {
  const trump = speakerIn(measured, TRUMP);
  const parties = new Map(measured.text.speakers.map(({ name, party }) => [name, party ?? ""]));
  const slices = measured.uniqueness!.against.filter((slice) => slice.mean);
  const own = slices.find(({ speaker, key }) => speaker === trump && key === "Republican");
  const across = slices.filter(({ speaker, key }) => speaker !== trump && key === OTHER_PARTY[parties.get(speaker)!]);
  needed(across.at(0), "Nobody else has a value against the other party.");
  const [his, theirs] = [needed(own?.mean, "No other Republican is measured."), mean(across.map((each) => each.mean!))];
  return {
    estimate: differenceOf(his, theirs),
    detail: `${trump} against Republicans ${bits(his.value)}; the others against the other party ${bits(theirs.value)}`,
  };
}

function likeTheRest(measured: Measured): Measurement {
  const [all, biden, trump] = [means(measured), speakerIn(measured, BIDEN), speakerIn(measured, TRUMP)];
  const rest = all.filter(({ speaker }) => speaker !== trump);
  return { estimate: negated(marginInPlace(rest, biden, bits).estimate), detail: describePlace(rest, biden, bits) };
}

function overSentences({ text, uniqueness }: Measured, measures: Variable["ofSentence"][]): Estimate[] {
  const variable = (ofSentence: Variable["ofSentence"]): Variable => ({ ofSentence, ofSpeaker: () => undefined });
  const target = variable(({ index }) => uniqueness!.scores[index]);
  return correlate(text, target, measures.map(variable)).map((each) =>
    needed(each.overSentences, "One of the two does not vary."),
  );
}

function withReadability(measured: Measured): Measurement {
  const found = overSentences(
    measured,
    FORMULA_NAMES.map((name) => (sentence) => FORMULAS[name](countsOf(measured.style!, sentence))),
  );
  const [largest] = found.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value));
  return { estimate: largest.value < 0 ? negated(largest) : largest };
}

function withDivisiveWords(measured: Measured): Measurement {
  const { counts } = measured.divisiveness!;
  return { estimate: overSentences(measured, [({ index, wordCount }) => counts[index] / wordCount])[0] };
}

function mentionsMoreUnique({ text, mentions, uniqueness }: Measured): Measurement {
  const found = uniquenessByMention(text.sentences, mentions!, uniqueness!.scores);
  return { estimate: needed(found.difference, "No scored sentence mentions an opponent.") };
}

export function uniquenessClaims(corpus: ZhouCorpus): Claim[] {
  const claim = (id: string, statement: string, check: Check): Claim => ({
    id,
    corpus,
    statement,
    byRecipe: true,
    check,
  });
  const margin = (id: string, statement: string, quantity: string, measure: Check["measure"]): Claim =>
    claim(id, statement, { quantity: `${quantity}, in bits a character`, rule: ABOVE_ZERO, format: bits, measure });
  const first = [
    margin("trump-unique", "Trump is the most unique", "his lead", (measured) => mostUnique(measured)),
    margin("trump-unique-by-length", "Trump is the most unique at every length", "his least lead", atEveryLength),
    margin("trump-unique-mentions", "Trump is the most unique in mentions", "his lead", (measured) =>
      onOneSide(measured, "withMention"),
    ),
    margin("trump-unique-elsewhere", "Trump is the most unique outside mentions", "his lead", (measured) =>
      onOneSide(measured, "withoutMention"),
    ),
  ];
  return [
    ...(corpus === "campaigns"
      ? [margin("trump-apart", "Trump stands apart in uniqueness", "his lead over the others' mean", aboveTheMean)]
      : first),
    margin(
      "party-gap",
      "Trump's gap to other Republicans exceeds that between the parties",
      "the excess",
      beyondTheParties,
    ),
    margin("biden-like-rest", "Biden scores like the rest", "how far below the highest but Trump", likeTheRest),
    margin("mentions-unique", "Mentions are more unique", "mentions less other sentences", mentionsMoreUnique),
    claim("readability", "Uniqueness correlates little with readability", {
      quantity: "the largest size of Spearman's rho over sentences, of four formulas",
      rule: { kind: "below", threshold: MEDIUM_CORRELATION },
      format: rho,
      measure: withReadability,
    }),
    claim("divisive-correlation", "Uniqueness correlates 0.01 with divisive words", {
      quantity: "Spearman's rho over sentences",
      rule: roundedTo(0.01, 0.01),
      format: rho,
      measure: withDivisiveWords,
    }),
  ];
}
