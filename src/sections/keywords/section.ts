import type { GroupNames } from "../../corpus/selection/group-names.js";
import type { KeywordBar } from "../../figures/charts/keyword-bars.js";
import {
  leaning,
  mentionSides,
  strongest,
  type Comparison,
  type Sides,
  type SpeakerKeywords,
} from "../../measures/keywords/keywords.js";
import { counted } from "../../phrases.js";
import { tableOfCells } from "../../report/csv.js";
import { count } from "../../report/format.js";
import { exampleListing } from "../../report/in-context.js";
import type { Block, Finding, Listing, Presentation, Table } from "../../report/presentation.js";
import { MIN_COUNT } from "../../stats/order.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { speakerNote } from "../shared/speakers.js";
import { groupPart } from "./groups.js";
import { overlapBlocks } from "./overlap.js";
import {
  barsOf,
  examples,
  keywordCells,
  keywordColumns,
  labeller,
  marksOf,
  MENTION_SIDES,
  score,
  sentenceTable,
  SHOWN,
  SIDES,
  TIES_LEFT_OUT,
  Z_SCORE,
  type Keywords,
} from "./sides.js";

const FEW_MENTIONS = 30;
function mentionListing(result: Keywords): Listing {
  const lists = (own: Comparison): string[] => {
    const labelOf = labeller(own);
    return SIDES.map((side) =>
      strongest(own.keywords, side, SHOWN.words)
        .map((keyword) => `${labelOf(keyword)} ${score(keyword.z)}`)
        .join(", "),
    );
  };
  return {
    kind: "listing",
    title: "Each speaker's strongest keywords, with their z-scores",
    folded: true,
    header: ["Speaker", "With a mention", "Without"],
    rows: result.speakers.map((own) => [own.speaker, ...lists(own)]),
  };
}

/** The two sides one above the other, to fit a terminal. */
function stacked(listing: Listing): Listing {
  const rows = listing.rows.flatMap(([speaker, mentions, rest]) => [
    [speaker, "with", mentions],
    ["", "without", rest],
  ]);
  return { ...listing, header: ["Speaker", "Mention", "Keywords"], rows };
}

function mentionFigure(result: Keywords): Block[] {
  const rows = result.speakers.flatMap((own) =>
    barsOf(own, MENTION_SIDES, SHOWN.bars).map((bar): KeywordBar => {
      return { speaker: own.speaker, ...bar, evidence: { ...bar.evidence, mention: bar.value > 0 ? "yes" : "no" } };
    }),
  );
  if (rows.length === 0) return [];
  return [
    {
      kind: "figure",
      name: "keywords",
      title: "The words that mark talk of an opponent",
      caption: `A longer bar is stronger evidence that the word leans to its side. ${TIES_LEFT_OUT} Parts of speech: ${result.parts.join(", ") || "all"}. Prior: ${result.prior}.`,
      chart: { type: "keywordBars", rows, sides: MENTION_SIDES, ...Z_SCORE },
      evidence: { marks: "keywords" },
    },
  ];
}

function strongestKeyword(result: Keywords): Finding[] {
  const [top] = result.speakers
    .filter(({ sentences }) => sentences[0] >= FEW_MENTIONS)
    .flatMap(({ speaker, keywords }) =>
      leaning(keywords, 0)
        .filter(({ counts }) => counts[0] >= MIN_COUNT)
        .slice(0, 1)
        .map((keyword) => ({ speaker, ...keyword })),
    )
    .sort((a, b) => b.z - a.z);
  if (!top) return [];
  return [
    {
      text: `The word that most marks one speaker's talk of an opponent is ${top.speaker}'s “${top.word}”.`,
      detail:
        `It is said ${counted(top.counts[0], "time")} in such sentences and ${count(top.counts[1])} elsewhere ` +
        `(z = ${score(top.z)}). Words said under ${MIN_COUNT} times there are passed over. With so many words scored, some pass 2 by chance.`,
      evidence: { speaker: top.speaker, marks: "keywords", label: top.word, mention: "yes" },
    },
  ];
}

function notesOn(speakers: SpeakerKeywords[]): string[] {
  const having = (mentions: boolean, rest: boolean): SpeakerKeywords[] =>
    speakers.filter(({ totals }) => totals[0] > 0 === mentions && totals[1] > 0 === rest);
  return [
    ...speakerNote(
      having(false, false),
      (names) => `There are no keywords of mentions for ${names}, who said nothing with a known opponent.`,
    ),
    ...speakerNote(
      having(false, true),
      (names) => `There are no keywords for ${names}, who never mentioned an opponent.`,
    ),
    ...speakerNote(
      having(true, false),
      (names) => `There are no keywords for ${names}, who mentioned an opponent in every sentence.`,
    ),
    ...speakerNote(
      having(true, true).filter(({ sentences }) => sentences[0] < FEW_MENTIONS),
      (names) => `The keywords of ${names} rest on fewer than ${FEW_MENTIONS} mentions, and may well be chance.`,
    ),
    ...speakerNote(
      having(true, true).filter(({ overlap }) => overlap.some(({ mentions, rest }) => !mentions || !rest)),
      (names) =>
        `Some overlap scores of ${names} are empty: a score needs a full list of keywords, and another speaker's.`,
    ),
  ];
}

export function keywordsSection(
  text: AnnotatedCorpus,
  result: Keywords,
  mentioned: Uint8Array,
  groupNames?: GroupNames,
): Presentation {
  const { speakers, prior, parts } = result;
  const listed = speakers.filter(({ keywords }) => keywords.length > 0);
  const comparisons = listed.map((own): [Comparison, Sides] => [
    own,
    mentionSides(text.bySpeaker.get(own.speaker)!, mentioned),
  ]);
  const groups = result.groups && groupPart(text, result.groups, groupNames);
  const listing = mentionListing(result);
  const sideNames = ["mention", "rest"];
  const views = (): Block[] => [
    ...mentionFigure(result),
    listing,
    exampleListing(
      "The first use in a mention of each speaker's strongest keywords",
      text,
      comparisons.flatMap(([own, sides]) => examples(own, sides, 0, SHOWN.examples)),
    ),
    ...overlapBlocks(text, speakers),
  ];
  const tables: Table[] = [
    tableOfCells("keywords", ["speaker", ...keywordColumns(sideNames)], function* () {
      for (const own of listed) for (const cells of keywordCells(own)) yield [own.speaker, ...cells];
    }),
    sentenceTable("keyword-sentences", sideNames, () => comparisons),
    {
      name: "keyword-overlap",
      columns: ["speaker", "n", "mention_overlap", "rest_overlap"],
      rows: () =>
        speakers.flatMap(({ speaker, overlap }) =>
          overlap.map(({ size, mentions, rest }) => ({
            speaker,
            n: size,
            mention_overlap: mentions,
            rest_overlap: rest,
          })),
        ),
    },
  ];
  return {
    title: "Keywords",
    group: "Wording",
    introduction:
      "The words that mark each speaker's mentions of an opponent, " +
      "against the rest of what they say. A z-score ranks words by the evidence that they lean to one side. It does " +
      "not say that a word describes the opponent, and with hundreds of words scored, some pass 2 by chance.",
    notes: [...notesOn(speakers), ...(groups?.notes ?? [])],
    summary: groups?.summary ?? stacked(listing),
    blocks: [...(listed.length > 0 ? views() : []), ...(groups?.blocks ?? [])],
    findings: strongestKeyword(result),
    method: {
      text:
        "Fightin' Words (Monroe, Colaresi and Quinn 2008) gives the z-score of each word's log odds ratio between a " +
        "speaker's mentions of an opponent and their other sentences, with names, dates and numbers left out. " +
        "Overlap (Zhou et al. 2024) is the mean number of speakers whose top keywords hold each of a speaker's own.",
      facts: [
        ["Prior of the keywords", prior],
        ["Their parts of speech", parts.join(", ") || "all"],
      ],
    },
    annotations: () => ({
      marks: {
        keywords: comparisons.flatMap(([own, sides]) => marksOf(own, sides, SHOWN.bars)),
        ...groups?.annotations?.().marks,
      },
    }),
    tables: [...(groups?.tables ?? []), ...tables],
  };
}
