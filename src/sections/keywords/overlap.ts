import { OVERLAP_SIZES, type SpeakerKeywords } from "../../measures/keywords/keywords.js";
import { fixed } from "../../report/format.js";
import type { Block } from "../../report/presentation.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { speakerPoints } from "../shared/speakers.js";
import { MENTION_SIDES, SHOWN } from "./sides.js";

const OVERLAP = {
  axis: "Overlap score",
  digits: 2,
  reference: MENTION_SIDES[1],
  referenceEvidence: { mention: "no" },
} as const;
const MENTION_KEYWORDS = { marks: "keywords", mention: "yes" } as const;
const overlapScore = fixed(2);

function overlapCurves(text: AnnotatedCorpus, speakers: SpeakerKeywords[]): Block {
  const scores = speakers.flatMap(({ speaker, overlap }) => overlap.map((each) => ({ speaker, ...each })));
  const rows = speakerPoints(text, scores, ({ size, mentions, rest }) =>
    mentions === undefined ? undefined : { x: size, value: mentions, reference: rest },
  );
  return {
    kind: "figure",
    name: "keyword-overlap-curves",
    title: "Overlap for longer and shorter lists",
    caption: "The coloured line is for mentions. A lower line means keywords that fewer other speakers share.",
    chart: { type: "curves", rows, ...OVERLAP, across: "Keywords in each speaker's list" },
    evidence: MENTION_KEYWORDS,
  };
}

export function overlapBlocks(text: AnnotatedCorpus, speakers: SpeakerKeywords[]): Block[] {
  const points = speakerPoints(text, speakers, ({ overlap }) => {
    const { mentions, rest } = overlap.find(({ size }) => size === SHOWN.overlapSize)!;
    return mentions === undefined ? undefined : { value: mentions, reference: rest };
  });
  const isListed = (size: number): boolean => size % 5 === 0;
  const figure: Block = {
    kind: "figure",
    name: "keyword-overlap",
    title: "How far speakers share their keywords",
    caption:
      `For a speaker's top ${SHOWN.overlapSize} keywords, the mean number of speakers whose top ${SHOWN.overlapSize} ` +
      "hold the word. A score of 1 means that nobody shares any. Solid dots are for mentions. The score has no " +
      "interval, and a small difference may be chance.",
    chart: { type: "bySpeaker", rows: points, ...OVERLAP },
    evidence: MENTION_KEYWORDS,
  };
  const listing: Block = {
    kind: "listing",
    title: "The overlap scores: with a mention (without)",
    folded: true,
    header: ["Speaker", ...OVERLAP_SIZES.filter(isListed).map((size) => `Top ${size}`)],
    rows: speakers.map(({ speaker, overlap }) => [
      speaker,
      ...overlap
        .filter(({ size }) => isListed(size))
        .map(({ mentions, rest }) => `${overlapScore(mentions)}${rest ? ` (${overlapScore(rest)})` : ""}`),
    ]),
  };
  return points.length > 0 ? [figure, overlapCurves(text, speakers), listing] : [];
}
