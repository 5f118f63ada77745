import { sideNamesOf, type GroupNames } from "../../corpus/selection/group-names.js";
import { selectGroups } from "../../measures/keywords/groups.js";
import { strongest } from "../../measures/keywords/keywords.js";
import { tableOfCells } from "../../report/csv.js";
import { count } from "../../report/format.js";
import { exampleListing } from "../../report/in-context.js";
import type { Block, Listing, Presentation } from "../../report/presentation.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import {
  barsOf,
  examples,
  keywordCells,
  keywordColumns,
  labeller,
  marksOf,
  score,
  sentenceTable,
  SHOWN,
  SIDES,
  TIES_LEFT_OUT,
  Z_SCORE,
  type Keywords,
} from "./sides.js";

type Groups = NonNullable<Keywords["groups"]>;

export function groupPart(
  text: AnnotatedCorpus,
  groups: Groups,
  groupNames?: GroupNames,
): Omit<Presentation, "title" | "introduction"> {
  const { keywords } = groups;
  const sides = selectGroups(text, ...groups.names);
  const names = sideNamesOf(groups.names, groupNames);
  const labelOf = labeller(groups);
  const [first, second] = SIDES.map((side) => strongest(keywords, side, SHOWN.groupWords));
  const shown = [...first, ...second.toReversed()];
  const title = `${names[0]} against ${names[1]}`;
  const summary: Listing = {
    kind: "listing",
    title,
    header: ["Word", "z", ...names],
    rows: [
      ...shown.map((keyword) => [labelOf(keyword), score(keyword.z), ...keyword.counts.map(count)]),
      ["All words", "", ...groups.totals.map(count)],
    ],
  };
  const caption = `The words that lean furthest to each group. ${TIES_LEFT_OUT}`;
  const blocks: Block[] = [
    {
      kind: "figure",
      name: "group-keywords",
      title,
      caption,
      chart: { type: "keywordBars", rows: barsOf(groups, names, SHOWN.groupWords), sides: names, ...Z_SCORE },
      evidence: { marks: "group-keywords" },
    },
    { ...summary, title: "The counts", folded: true },
    exampleListing(
      "The first use of each in its group",
      text,
      SIDES.flatMap((side) => examples(groups, sides, side, SHOWN.groupWords)),
    ),
  ];
  const sideNames = ["for", "against"];
  return {
    notes: shown.length > 0 ? [] : [`No word of the listed parts of speech stands out on either side of ${title}.`],
    summary,
    blocks: shown.length > 0 ? blocks : [],
    annotations: () => ({ marks: { "group-keywords": marksOf(groups, sides, SHOWN.groupWords) } }),
    tables: [
      tableOfCells("group-keywords", keywordColumns(sideNames), () => keywordCells(groups)),
      sentenceTable("group-keyword-sentences", sideNames, () => [[groups, sides]]),
    ],
  };
}
