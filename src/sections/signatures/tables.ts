import { episodesOf } from "../../measures/signatures/episodes.js";
import type { SpeakerSignatures } from "../../measures/signatures/find-signatures.js";
import type { RefittedSignature } from "../../measures/signatures/speaker-signatures.js";
import type { TopicAnalysis, TopicSpeech } from "../../measures/topics/analysis.js";
import type { Cell, Table } from "../../report/presentation.js";
import { groupBy } from "../../stats/arrays.js";

export interface SpokenEpisode {
  speeches: TopicSpeech[];
  /** The main topics outside the signature, those of the most speeches first. */
  otherTopics: number[];
}

export function spokenEpisodes(
  { speeches }: TopicAnalysis,
  speaker: SpeakerSignatures,
  topics: readonly number[],
  max?: number,
): SpokenEpisode[] {
  const own = speaker.speeches.map((speech) => speeches[speech]);
  return episodesOf(
    topics,
    own.map(({ mainTopics }) => mainTopics),
    max,
  ).map(({ first, last }) => {
    const within = own.slice(first, last + 1);
    const others = within.flatMap(({ mainTopics }) => mainTopics).filter((topic) => !topics.includes(topic));
    const ranked = [...groupBy(others, (topic) => topic)].sort(
      ([a, ofA], [b, ofB]) => ofB.length - ofA.length || a - b,
    );
    return { speeches: within, otherTopics: ranked.map(([topic]) => topic) };
  });
}

/** The Pareto-optimal sets, with their indices: no larger set recurs as often. The rest are mostly their subsets. */
function unsurpassed(signatures: readonly RefittedSignature[]): [number, RefittedSignature][] {
  const largest = new Map(signatures.map(({ topics, recurrences }) => [recurrences, topics.length]));
  return [...signatures.entries()].filter(([, { topics, recurrences }]) => largest.get(recurrences) === topics.length);
}

const listed = (items: readonly (string | number)[]): string => items.join("; ");
const numbered = (places: readonly number[]): string => listed(places.map((place) => place + 1));

const SET_COLUMNS = ["speaker", "size", "recurrences", "topics", "topic_numbers"];
const REFIT_COLUMNS = ["stability", "recurrences_low", "recurrences_high"];
const SHUFFLE_COLUMNS = ["shuffled", "shuffled_low", "shuffled_high", "p_more", "p_fewer"];
const EPISODE_COLUMNS = ["episode", "first_date", "last_date", "speeches", "documents", "other_topics"];

export function signatureTables(
  analysis: TopicAnalysis,
  names: readonly string[],
  speakers: readonly SpeakerSignatures[],
  k: number | undefined,
): Table[] {
  const named = (topics: readonly number[]): string => listed(topics.map((topic) => names[topic]));
  const setCells = (
    { speaker }: SpeakerSignatures,
    { topics, recurrences }: RefittedSignature,
  ): Record<string, Cell> => ({
    speaker,
    size: topics.length,
    recurrences,
    topics: named(topics),
    topic_numbers: numbered(topics),
  });
  const refitCells = ({ stability, refitted }: RefittedSignature): Record<string, Cell> => ({
    stability,
    recurrences_low: refitted?.low,
    recurrences_high: refitted?.high,
  });
  const episodeTable = (
    name: string,
    signaturesOf: (speaker: SpeakerSignatures) => RefittedSignature[],
    max?: number,
  ): Table => ({
    name,
    columns: [...SET_COLUMNS, "signature", ...EPISODE_COLUMNS],
    rows: () =>
      speakers.flatMap((speaker) =>
        unsurpassed(signaturesOf(speaker)).flatMap(([place, signature]) =>
          spokenEpisodes(analysis, speaker, signature.topics, max).map(({ speeches, otherTopics }, at) => ({
            ...setCells(speaker, signature),
            signature: place + 1,
            episode: at + 1,
            first_date: speeches[0].date,
            last_date: speeches[speeches.length - 1].date,
            speeches: speeches.length,
            documents: listed(speeches.map(({ document }) => document)),
            other_topics: named(otherTopics),
          })),
        ),
      ),
  });

  const frontier: Table = {
    name: "signatures",
    columns: [
      ...SET_COLUMNS,
      "signature",
      "k_from",
      "relation",
      "parents",
      ...REFIT_COLUMNS,
      ...SHUFFLE_COLUMNS,
      "bits_saved",
      "suggested",
    ],
    rows: () =>
      speakers.flatMap((speaker) =>
        // There can be a hundred thousand ties, and spreading an object into the middle of another is slow.
        speaker.frontier.map((signature, place) =>
          Object.assign(setCells(speaker, signature), refitCells(signature), {
            signature: place + 1,
            k_from: signature.kFrom,
            relation: signature.relation,
            parents: numbered(signature.parents),
            shuffled: signature.shuffled?.mean,
            shuffled_low: signature.shuffled?.low,
            shuffled_high: signature.shuffled?.high,
            p_more: signature.shuffled?.pMore,
            p_fewer: signature.shuffled?.pFewer,
            bits_saved: signature.bitsSaved,
            suggested: signature.suggested,
          }),
        ),
      ),
  };
  const atK: Table = {
    name: "k-signatures",
    columns: [...SET_COLUMNS, "signature", "k", ...REFIT_COLUMNS],
    rows: () =>
      speakers.flatMap((speaker) =>
        speaker.kSignatures.map((signature, place) => ({
          ...setCells(speaker, signature),
          signature: place + 1,
          k,
          ...refitCells(signature),
        })),
      ),
  };
  const always = [frontier, episodeTable("episodes", (speaker) => speaker.frontier)];
  return k === undefined ? always : [...always, atK, episodeTable("k-episodes", (speaker) => speaker.kSignatures, k)];
}
