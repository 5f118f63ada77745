// Zhou et al.: the size of each corpus, and the length of sentences.
import type { Style } from "../../measures/style/style.js";
import { count, fixed } from "../../report/format.js";
import { needed, speakerIn, type Claim, type Measured } from "../claim.js";
import { apart, describePlace, marginInPlace, standings, type Standing } from "../comparisons.js";
import { BIDEN, TRUMP, type ZhouCorpus } from "../corpora.js";
import { ABOVE_ZERO, roundedTo } from "../rules.js";

const PUBLISHED = {
  debates: { documents: 35, sentences: 35_096, candidates: 19, each: 1449, length: 18.76, place: 1 },
  addresses: { documents: 67, sentences: 22_775, candidates: 11, each: 2070, length: 24.42, place: 2 },
  campaigns: { documents: 187, sentences: 36_295, candidates: 6, each: 5701, length: 17.62, place: 1 },
};

const words = fixed(1);
const lengths = ({ style }: Measured): Standing[] => standings(style!.speakers, (each) => each.wordsPerSentence);

export function sizeClaims(corpus: ZhouCorpus): Claim[] {
  const { documents, sentences, candidates, each, length, place } = PUBLISHED[corpus];
  const counted = (id: string, published: number, noun: string, of: (size: Style["corpus"]) => number): Claim => ({
    id,
    corpus,
    statement: `${count(published)} ${noun}`,
    check: {
      quantity: noun,
      rule: { kind: "count", published },
      format: count,
      measure: ({ style }) => ({ estimate: { value: of(style!.corpus) } }),
    },
  });
  return [
    counted("documents", documents, "documents", (size) => size.documents),
    counted("sentences", sentences, "sentences of all speakers", (size) => size.allSentences),
    counted("candidates", candidates, "candidates", (size) => size.speakers),
    counted("sentences-each", each, "sentences a candidate", (size) => size.sentences / size.speakers),
    {
      id: "sentence-length",
      corpus,
      statement: `${length} words a sentence`,
      check: {
        quantity: "words a sentence",
        rule: roundedTo(length, 0.01),
        format: fixed(2),
        measure: ({ style }) => ({ estimate: needed(style!.corpus.wordsPerSentence, "There are no sentences.") }),
      },
    },
    {
      id: "trump-shortest",
      corpus,
      statement: `Trump's sentences are the ${place === 1 ? "" : "second "}shortest`,
      check: {
        quantity: "his margin in that place, in words a sentence",
        rule: ABOVE_ZERO,
        format: words,
        measure: (measured) =>
          marginInPlace(lengths(measured), speakerIn(measured, TRUMP), words, { from: "lowest", place }),
      },
    },
    {
      id: "trump-length",
      corpus,
      statement: "Trump has 10.4 to 14.5 words a sentence",
      check: {
        quantity: "his words a sentence",
        rule: { kind: "interval", from: 10.35, to: 14.55 },
        format: words,
        measure: (measured) => ({ estimate: apart(lengths(measured), speakerIn(measured, TRUMP)).own }),
      },
    },
    {
      id: "biden-short",
      corpus,
      statement: "Biden's sentences are as short",
      check: {
        quantity: "how much shorter than everyone's but Trump's, in words a sentence",
        rule: ABOVE_ZERO,
        format: words,
        measure(measured) {
          const [all, biden, trump] = [lengths(measured), speakerIn(measured, BIDEN), speakerIn(measured, TRUMP)];
          const rest = all.filter(({ speaker }) => speaker !== trump);
          const { estimate } = marginInPlace(rest, biden, words, { from: "lowest" });
          return { estimate, detail: describePlace(all, biden, words, "lowest") };
        },
      },
    },
  ];
}
