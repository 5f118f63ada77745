import type { SpeakerSignatures } from "../../measures/signatures/find-signatures.js";
import { STABLE } from "../../measures/topics/stability.js";
import { counted } from "../../phrases.js";
import { count } from "../../report/format.js";
import type { Block, Finding, Presentation } from "../../report/presentation.js";
import { groupBy } from "../../stats/arrays.js";
import { speakerNote } from "../shared/speakers.js";
import { topicEvidence } from "../shared/speech-evidence.js";
import type { NamedTopics } from "../topics/view.js";
import { DRAWN, episodeFigure, frontierFigure } from "./figures.js";
import { inWords, share, span, toReadFirst } from "./formatting.js";
import { episodeListing, kListing, speakerListing, suggestedListing, wordsListing } from "./listings.js";
import { signatureTables } from "./tables.js";

/**
 * The front page names the signatures of the speakers with the most speeches, if they have enough to mean something.
 */
const REPORTED = { speakers: 2, fewestSpeeches: 12 };

function signatureFinding(view: NamedTopics, speaker: SpeakerSignatures): Finding {
  const { topics, recurrences, refitted, shuffled, stability } = toReadFirst(speaker);
  const checks = [
    refitted ? `${span(refitted)} in refits` : "not refitted",
    ...(shuffled ? [`${span(shuffled)} with the speeches in random order`] : []),
  ];
  const holds = stability === undefined ? "" : ` It is again the best set in ${share(stability)} of the refits.`;
  return {
    text: inWords(view, speaker),
    detail: `${counted(recurrences, "episode")}; ${checks.join("; ")}.${holds}`,
    evidence: { speaker: speaker.speaker, ...topicEvidence(...topics) },
  };
}

function notesOn(speakers: readonly SpeakerSignatures[], k: number | undefined): string[] {
  const note = (holds: (speaker: SpeakerSignatures) => boolean, message: (names: string) => string): string[] =>
    speakerNote(speakers.filter(holds), message);
  const limits = groupBy(
    speakers.flatMap(({ speaker, limits }) => limits.map((limit) => ({ speaker, limit }))),
    ({ limit }) => limit,
  );
  return [
    ...note(
      ({ undated }) => undated > 0,
      (names) => `Undated speeches have no place in a sequence, and are left out of the signatures of ${names}.`,
    ),
    ...note(
      ({ speeches }) => speeches.length === 1,
      (names) => `Nothing can recur in one dated speech, so there are no signatures for ${names}.`,
    ),
    ...note(
      ({ speeches, frontier, limits }) => speeches.length > 1 && frontier.length + limits.length === 0,
      (names) => `No main topic comes in two speeches, so there are no signatures for ${names}.`,
    ),
    ...note(
      ({ sharingDates }) => sharingDates > 0,
      (names) => `Speeches that share a date are taken in the order of their documents' names, for ${names}.`,
    ),
    ...note(
      ({ kSignatures, limits }) => k !== undefined && kSignatures.length + limits.length === 0,
      (names) => `No topic is a main one in ${k} dated speeches, so there is no ${k}-signature for ${names}.`,
    ),
    ...[...limits].flatMap(([limit, rows]) =>
      speakerNote(rows, (names) => `${names}: ${limit} Fewer topics make the search smaller.`),
    ),
  ];
}

function guide(speakers: readonly SpeakerSignatures[]): string {
  const all = speakers
    .flatMap(({ frontier }) => frontier)
    .filter(({ stability, kFrom }) => kFrom && stability !== undefined);
  const stable = all.filter(({ stability }) => stability! >= STABLE).length;
  const refits = ` Stability is the share of refits in which the same topics are again the best set of their size. Stable signatures, at ${share(STABLE)} or more: ${count(stable)} of ${count(all.length)}.`;
  return `"In shuffles" is how often the best set of that size recurs when the speeches are put in random order, and p is the chance that it recurs at least as often as this one. A signature is beyond chance if p is 0.05 or less: its topics are then spread unusually evenly. About one speaker in twenty would pass by luck.${all.length > 0 ? refits : ""}`;
}

export function signaturesSection(
  view: NamedTopics,
  speakers: readonly SpeakerSignatures[],
  k: number | undefined,
): Presentation {
  const { text, analysis, names } = view;
  const mined = speakers.filter(({ frontier }) => frontier.length > 0);
  const drawn = mined
    .filter(({ speeches }) => speeches.length >= DRAWN.fewestSpeeches)
    .sort((a, b) => b.speeches.length - a.speeches.length)
    .slice(0, DRAWN.speakers);
  const figures = text.speakers.flatMap(({ name, party }, place) =>
    drawn.filter(({ speaker }) => speaker === name).map((speaker) => episodeFigure(view, speaker, place, party)),
  );
  const atK =
    k !== undefined && speakers.some(({ kSignatures }) => kSignatures.length > 0) ? [kListing(view, speakers, k)] : [];
  const overview: Block[] =
    mined.length > 0
      ? [
          wordsListing(view, mined),
          frontierFigure(view, mined),
          suggestedListing(view, mined),
          { kind: "paragraph", text: guide(mined) },
        ]
      : [];
  const details = mined.flatMap((speaker) => [speakerListing(view, speaker), episodeListing(view, speaker)]);
  return {
    title: "Signatures",
    group: "Subjects",
    introduction:
      "A signature is a set of topics that a speaker keeps returning to. Their speeches, in date order, can be cut into episodes that each cover all of it, and its recurrences are the most such episodes. It does not say what they make of those topics, and speakers with more speeches have more recurrences.",
    notes: analysis.topics.length === 0 ? ["There are no topics, and so no signatures."] : notesOn(speakers, k),
    summary: atK[0] ?? (mined.length > 0 ? suggestedListing(view, mined) : undefined),
    blocks: [...overview, ...atK, ...figures, ...details],
    findings: drawn
      .filter(({ speeches }) => speeches.length >= REPORTED.fewestSpeeches)
      .slice(0, REPORTED.speakers)
      .map((speaker) => signatureFinding(view, speaker)),
    method: {
      text: "Following Gautrais et al. (2017), a speaker's dated speeches are a sequence of sets of main topics. An exact search finds, for each size, the sets that the most consecutive episodes each cover. They are set beside the same search on shuffled speeches, and on any refits of the topics.",
      facts: [],
    },
    tables: signatureTables(analysis, names, speakers, k),
  };
}
