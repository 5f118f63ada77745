import type { SpeakerEstimate } from "../../figures/chart.js";
import { listed } from "../../phrases.js";
import type { Estimate } from "../../stats/interval.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";

/** Rows as the points of a figure, each with its speaker's party. A row without a value is left out. */
export function speakerPoints<Row extends { speaker: string }, Point extends Estimate>(
  { speakers }: AnnotatedCorpus,
  rows: readonly Row[],
  pointOf: (row: Row) => Point | undefined,
): (Point & SpeakerEstimate)[] {
  const parties = new Map(speakers.map(({ name, party }) => [name, party]));
  return rows.flatMap((row) => {
    const point = pointOf(row);
    return point ? [{ speaker: row.speaker, party: parties.get(row.speaker), ...point }] : [];
  });
}

const CROWD = 40;
const FEWEST_SHOWN = 10;

/** Among a crowd, the highest and lowest rates are of those who hardly spoke, so a figure keeps those with enough text. */
export function withEnough<Row>(rows: Row[], hasEnough: (row: Row) => boolean): Row[] {
  const enough = rows.filter(hasEnough);
  return rows.length > CROWD && enough.length >= FEWEST_SHOWN ? enough : rows;
}

/** A note that names some of these rows' speakers, or no note if there are none. */
export function speakerNote(rows: readonly { speaker: string }[], message: (names: string) => string): string[] {
  return rows.length > 0 ? [message(listed(rows.map(({ speaker }) => speaker)))] : [];
}
