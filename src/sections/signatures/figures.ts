import type { EpisodeBar } from "../../figures/charts/episodes.js";
import type { SpeakerSignatures } from "../../measures/signatures/find-signatures.js";
import type { TopicSpeech } from "../../measures/topics/analysis.js";
import { counted } from "../../phrases.js";
import type { Block } from "../../report/presentation.js";
import { speakerPoints } from "../shared/speakers.js";
import { speechEvidence, topicEvidence } from "../shared/speech-evidence.js";
import type { NamedTopics } from "../topics/view.js";
import { bySize, firstTies, numbers, topicNames } from "./formatting.js";
import { spokenEpisodes } from "./tables.js";

/** Episodes are drawn for the speakers with the most speeches, if they have enough to show a pattern. */
export const DRAWN = { speakers: 8, fewestSpeeches: 6, signatures: 4, labelLength: 95 };

export function episodeFigure(
  view: NamedTopics,
  speaker: SpeakerSignatures,
  place: number,
  party: string | undefined,
): Block {
  const bar = (speeches: TopicSpeech[]): Omit<EpisodeBar, "speaker"> => ({
    first_date: speeches[0].date!,
    last_date: speeches[speeches.length - 1].date!,
    value: speeches.length,
    evidence: speechEvidence(speeches, view.analysis.unit),
  });
  const fitting = (topics: number[]): string =>
    topicNames(view, topics).length <= DRAWN.labelLength ? topicNames(view, topics) : `topics ${numbers(topics)}`;
  const from = speaker.frontier.findIndex(({ suggested }) => suggested);
  const episodes = speaker.frontier.slice(from, from + DRAWN.signatures).flatMap(({ topics, recurrences }) =>
    spokenEpisodes(view.analysis, speaker, topics).map(({ speeches }, at) => ({
      signature: `${counted(recurrences, "episode")} of ${fitting(topics)}`,
      episode: at + 1,
      ...bar(speeches),
    })),
  );
  const ticks = speaker.speeches.map((at) => view.analysis.speeches[at]).map((each) => bar([each]));
  const rows = [...episodes, ...ticks].map((row) => ({ speaker: speaker.speaker, party, ...row }));
  return {
    kind: "figure",
    name: `episodes-${place + 1}`,
    title: `${speaker.speaker}: episodes`,
    caption:
      "Each bar is an episode, from its first speech to its last, and opens all of them. The ticks below are the dates of the speeches.",
    chart: {
      type: "episodes",
      rows,
      axis: "Speeches",
      subtitle: "Runs of speeches that each cover a set of topics",
      digits: 0,
    },
    evidence: {},
  };
}

export function frontierFigure(view: NamedTopics, speakers: readonly SpeakerSignatures[]): Block {
  const best = speakers.flatMap((own) =>
    bySize(own).map((ties) => ({ speaker: own.speaker, ...firstTies(ties, () => "")[0][0] })),
  );
  const rows = speakerPoints(view.text, best, ({ topics, recurrences, refitted, shuffled }) => ({
    x: topics.length,
    signature: topicNames(view, topics),
    value: recurrences,
    ...refitted,
    reference: shuffled?.mean,
    evidence: topicEvidence(...topics),
  }));
  return {
    kind: "figure",
    name: "signature-frontier",
    title: "The frontier: larger sets recur less",
    caption:
      "The most episodes that any set of each size has. A band is the middle 95% of that set's recurrences over the refits, if there were any.",
    chart: {
      type: "curves",
      rows,
      axis: "Recurrences",
      digits: 0,
      across: "Topics in the signature",
      reference: "Speeches in random order",
    },
    evidence: {},
  };
}
