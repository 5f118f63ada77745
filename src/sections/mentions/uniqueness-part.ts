import { uniquenessByMention } from "../../measures/mentions/contrast.js";
import type { Mentions } from "../../measures/mentions/mentions.js";
import type { Uniqueness } from "../../measures/uniqueness/result.js";
import { fixed, interval } from "../../report/format.js";
import { estimateCells, estimateColumns, type Block, type Part, type Table } from "../../report/presentation.js";
import { groupBy } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { mentionContrast } from "../shared/mention-contrast.js";
import { speakerPoints } from "../shared/speakers.js";
import { uniquenessAxis } from "../uniqueness/axis.js";

export type SentenceScores = Pick<Uniqueness, "recipe" | "sampled" | "scores" | "weights" | "speakers">;

const bits = fixed(4);

/** Each speaker's uniqueness in sentences with a mention and without. */
export function uniquenessPart(text: AnnotatedCorpus, mentions: Mentions, result: SentenceScores): Part {
  const { recipe, scores, weights } = result;
  const bySpeaker = groupBy(result.speakers, ({ speaker }) => speaker);
  const rows = text.speakers.map(({ name, party }) => ({
    speaker: name,
    party,
    ...uniquenessByMention(text.bySpeaker.get(name) ?? [], mentions, scores, {
      weights,
      speakers: bySpeaker.get(name),
    }),
  }));
  const table: Table = {
    name: "uniqueness-by-mention",
    columns: ["speaker", "party", "recipe", ...["with", "without", "difference"].flatMap(estimateColumns)],
    rows: () =>
      rows.map(({ speaker, party, withMention, withoutMention, difference }) => ({
        speaker,
        party,
        recipe,
        ...estimateCells("with", withMention),
        ...estimateCells("without", withoutMention),
        ...estimateCells("difference", difference),
      })),
  };
  const points = speakerPoints(
    text,
    rows,
    ({ withMention, withoutMention }) => withMention && { ...withMention, reference: withoutMention?.value },
  );
  const overall = { speaker: "All speakers", ...uniquenessByMention(text.sentences, mentions, scores, result) };
  const blocks: Block[] = [
    {
      kind: "figure",
      name: "uniqueness-by-mention",
      title: "Uniqueness with and without a mention",
      caption:
        `Solid dots are sentences that mention an opponent, with 95% intervals, by the ${recipe} recipe. ` +
        "A speaker with no scored mention is left out.",
      chart: {
        type: "bySpeaker",
        rows: points,
        ...uniquenessAxis(result),
        reference: "Without a mention",
        referenceEvidence: { mention: "no" },
      },
      evidence: { mention: "yes", order: "unique" },
    },
    {
      kind: "listing",
      title: "The difference that a mention makes to uniqueness",
      folded: true,
      header: ["Speaker", "With", "Without", "Difference", "95% interval"],
      rows: [...rows, overall].map(({ speaker, withMention, withoutMention, difference }) => [
        speaker,
        ...[withMention, withoutMention, difference].map((each) => bits(each?.value)),
        interval(difference, bits),
      ]),
    },
  ];
  const findings = mentionContrast(overall.difference, bits, "unique", `bits a character by the ${recipe} recipe`);
  return { notes: [], findings, blocks: points.length > 0 ? blocks : [], tables: [table] };
}
