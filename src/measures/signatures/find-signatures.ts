import { batches, groupBy, range, sum } from "../../stats/arrays.js";
import { runUnits, type Runner } from "../../work/runner.js";
import type { Task } from "../../work/task.js";
import type { TopicAnalysis } from "../topics/analysis.js";
import { mineSequence, type MinedSequence, type SpeechSequence } from "./speaker-signatures.js";

export interface SignatureOptions {
  /** Also find each speaker's k-signature for this k. */
  episodes?: number;
  /** Draws the shuffles. */
  seed?: number;
}

export interface SpeakerSignatures extends MinedSequence {
  speaker: string;
  /** The speaker's dated speeches in order, by their places in `TopicAnalysis.speeches`. */
  speeches: number[];
  /** Speeches left out for want of a date. */
  undated: number;
  /** Speeches whose dates do not settle their order. */
  sharingDates: number;
}

const SPEECHES_PER_UNIT = 50;

export const signatureSearch = {
  name: "signatureSearch",
  module: import.meta.url,
  run: (sequences: SpeechSequence[]) => sequences.map(mineSequence),
  weight: (sequences) => sum(sequences.map(({ sets }) => sets.length)),
} satisfies Task<SpeechSequence[], MinedSequence[]>;

/** "2016" holds "2016-10-09", and in order comes before all that it holds. */
function countSharingDates(dates: readonly string[]): number {
  const sharing = new Set<number>();
  let widest = 0;
  for (let at = 1; at < dates.length; at++) {
    if (dates[at].startsWith(dates[widest])) sharing.add(at).add(widest);
    else widest = at;
  }
  return sharing.size;
}

/** Mines, refits and tests each speaker's signatures. With a runner, the work is cached and shared among threads. */
export async function findSignatures(
  { speeches, topics, refits }: TopicAnalysis,
  { episodes, seed = 1 }: SignatureOptions = {},
  runner?: Runner,
): Promise<SpeakerSignatures[]> {
  const speakers = [...groupBy(range(speeches.length), (speech) => speeches[speech].speaker)].map(([speaker, own]) => {
    const dated = own.filter((speech) => speeches[speech].date !== undefined);
    const sharingDates = countSharingDates(dated.map((speech) => speeches[speech].date!));
    return { speaker, speeches: dated, undated: own.length - dated.length, sharingDates };
  });
  const sequences = speakers.map(({ speeches: own }) => ({
    sets: own.map((speech) => speeches[speech].mainTopics),
    refits: refits.map((refit) => ({ ...refit, mainTopics: own.map((speech) => refit.mainTopics[speech]) })),
    topicCount: topics.length,
    k: episodes,
    seed,
  }));
  const units = batches(sequences, ({ sets }) => sets.length, SPEECHES_PER_UNIT);
  const mined = (await runUnits(signatureSearch, units, "Mining signatures", runner)).flat();
  return speakers.map((speaker, at) => ({ ...speaker, ...mined[at] }));
}
