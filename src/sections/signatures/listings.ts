import type { SpeakerSignatures } from "../../measures/signatures/find-signatures.js";
import type { FrontierSignature } from "../../measures/signatures/speaker-signatures.js";
import { count, fixed } from "../../report/format.js";
import type { Listing } from "../../report/presentation.js";
import { speechEvidence, topicEvidence } from "../shared/speech-evidence.js";
import type { NamedTopics } from "../topics/view.js";
import {
  beatsChance,
  bySize,
  firstTies,
  inWords,
  topicNames,
  numbers,
  share,
  span,
  toReadFirst,
} from "./formatting.js";
import { spokenEpisodes } from "./tables.js";

const TEST_HEADER = ["Recurrences", "In refits", "Stability", "In shuffles", "p", "Beyond chance"];
function testCells(signature: FrontierSignature): string[] {
  const { recurrences, refitted, stability, shuffled } = signature;
  const verdict = !shuffled ? "" : beatsChance(signature) ? "yes" : "no";
  return [count(recurrences), span(refitted), share(stability), span(shuffled), fixed(3)(shuffled?.pMore), verdict];
}

export function wordsListing(view: NamedTopics, speakers: readonly SpeakerSignatures[]): Listing {
  return {
    kind: "listing",
    title: "What each speaker returns to",
    header: ["Speaker", "Signature"],
    rows: speakers.map((speaker) => [speaker.speaker, inWords(view, speaker)]),
    evidence: speakers.map((speaker) => ({
      speaker: speaker.speaker,
      ...topicEvidence(...toReadFirst(speaker).topics),
    })),
  };
}

export function suggestedListing(view: NamedTopics, speakers: readonly SpeakerSignatures[]): Listing {
  const rows = speakers.flatMap(({ speaker, speeches, frontier }) =>
    firstTies(
      frontier.filter(({ suggested }) => suggested),
      ({ topics }) => topicNames(view, topics),
    ).map(([signature, topics]) => [speaker, count(speeches.length), topics, ...testCells(signature)]),
  );
  return {
    kind: "listing",
    title: "Signatures to read first",
    header: ["Speaker", "Speeches", "Topics", ...TEST_HEADER],
    rows,
  };
}

export function kListing(view: NamedTopics, speakers: readonly SpeakerSignatures[], k: number): Listing {
  const rows = speakers.flatMap(({ speaker, kSignatures }) =>
    firstTies(kSignatures, ({ topics }) => topicNames(view, topics)).map(
      ([{ topics, recurrences, refitted, stability }, text]) => [
        speaker,
        count(topics.length),
        text,
        count(recurrences),
        span(refitted),
        share(stability),
      ],
    ),
  );
  return {
    kind: "listing",
    title: `The ${k}-signatures`,
    header: ["Speaker", "Size", "Topics", ...TEST_HEADER.slice(0, 3)],
    rows,
  };
}

/** Gautrais et al.'s Table 2, with each signature written as what it adds to its parent. */
export function speakerListing(view: NamedTopics, speaker: SpeakerSignatures): Listing {
  const describe = ({ topics, parents, relation }: FrontierSignature): string => {
    if (parents.length === 0) return topicNames(view, topics);
    const parent = speaker.frontier[parents[0]].topics;
    return `${relation === "nests" ? "Adds" : "Branches with"} ${topicNames(
      view,
      topics.filter((topic) => !parent.includes(topic)),
    )}`;
  };
  const rows = bySize(speaker).flatMap((ties) =>
    firstTies(ties, describe).map(([signature, text]) => [
      count(signature.topics.length),
      numbers(signature.topics),
      text,
      ...testCells(signature),
    ]),
  );
  return {
    kind: "listing",
    title: `${speaker.speaker}: signatures of every size`,
    speaker: speaker.speaker,
    folded: true,
    header: ["Size", "Topics", "How it is built", ...TEST_HEADER],
    rows,
  };
}

export function episodeListing(view: NamedTopics, speaker: SpeakerSignatures): Listing {
  const { topics } = toReadFirst(speaker);
  const episodes = spokenEpisodes(view.analysis, speaker, topics);
  return {
    kind: "listing",
    title: `${speaker.speaker}: episodes of ${topicNames(view, topics)}`,
    speaker: speaker.speaker,
    folded: true,
    header: ["", "From", "To", "Speeches", "Which", "Other main topics"],
    rows: episodes.map(({ speeches, otherTopics }, at) => [
      count(at + 1),
      speeches[0].date!,
      speeches[speeches.length - 1].date!,
      count(speeches.length),
      speeches.map(({ title, document }) => title ?? document).join("; "),
      otherTopics.map((topic) => view.names[topic]).join("; "),
    ]),
    evidence: episodes.map(({ speeches }) => speechEvidence(speeches, view.analysis.unit)),
  };
}
