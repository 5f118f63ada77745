import { comparedAs } from "../../corpus/corpus.js";
import type { Setting } from "../../language/mention-finder.js";
import { majority } from "../../measures/mentions/decisions.js";
import { UNKNOWN, YES } from "../../measures/mentions/mentioned.js";
import { opponentsCell, oppositionFinder, type Mentions } from "../../measures/mentions/mentions.js";
import { mentionRates, mentionShare, type MentionRate } from "../../measures/mentions/rates.js";
import type { Mention } from "../../measures/mentions/targets.js";
import { byYear } from "../../measures/periods.js";
import type { Quantity } from "../../measures/quantity.js";
import { counted } from "../../phrases.js";
import { count, interval, percent } from "../../report/format.js";
import {
  estimateCells,
  estimateColumns,
  speakerEstimateColumns,
  type Block,
  type Cell,
  type Listing,
  type Mark,
  type Presentation,
  type Table,
} from "../../report/presentation.js";
import { compareText, groupBy } from "../../stats/arrays.js";
import type { Estimate } from "../../stats/interval.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { speakerPoints, withEnough } from "../shared/speakers.js";
import { notesOn } from "./notes.js";
import { reviewPart } from "./review-part.js";
import { accuracyIn, ruleIn } from "./settings.js";
import { targetsPart } from "./targets-part.js";
import { uniquenessPart, type SentenceScores } from "./uniqueness-part.js";

interface RateRow extends MentionRate {
  speaker: string;
  party?: string;
}

const share = percent(1);
const AXIS = { axis: "Sentences that mention an opponent", digits: 1, percent: true };

const FEWEST_SENTENCES = 30;

const COUNTS = ["sentences", "definite", "possible", "mentions"];

const INTRODUCTION =
  "Whom each speaker talks about, and the share of their sentences in which some word refers to an opponent. It does " +
  "not tell praise from attack, and its intervals cover sampling, not errors in working out who is meant.";

const CERTAINTY =
  "A name makes a mention definite, and its target certain. A pronoun or a description makes a possible one, whose " +
  "target is inferred from its context unless a reviewer has decided it.";

const METHOD =
  "Following Zhou et al. (2024), rules on words and parts of speech find the sentences that mention an opponent. " +
  "Each reference is resolved to a person or party, and the setting then decides whether that is an opponent. The " +
  "rate is of all the sentences spoken where an opponent is known. Unlike theirs, doubtful cases are resolved " +
  "automatically by default.";

const METHOD_OUTSIDE_ENGLISH =
  "A sentence mentions a person or party if it has their name, or a title that one person holds. The setting then " +
  "decides whether that is an opponent. The rate is of all the sentences spoken where an opponent is known.";

/** The rule of each setting in which a rate was measured, and how well mentions are found there. */
function settingsOf({ language }: AnnotatedCorpus, { oppositions }: Mentions): { rules: string; accuracy: string } {
  const known = oppositions.filter(({ isKnown }) => isKnown);
  const settingsIn = (some: typeof known): Setting[] => [...new Set(some.flatMap(({ setting }) => setting ?? []))];
  const listed = known.some(({ isListed }) => isListed)
    ? ["Where the speakers file names opponents, those alone count."]
    : [];
  const rules = [...settingsIn(known.filter(({ isListed }) => !isListed)).map(ruleIn), ...listed].join(" ");
  const accuracy = language
    ? "Outside English only names, titles and parties are found, and accuracy has not been measured."
    : settingsIn(known).map(accuracyIn).join(" ");
  return { rules, accuracy };
}

/** The mentions as marks on the text: of opponents, and those that are definite; of anyone, and those that are inferred. */
function marksOf({ targets, findings }: Mentions): Record<string, Mark[]> {
  const marked = (passes: (mention: Mention) => unknown): Mark[] =>
    [...targets].flatMap(([sentence, own]) =>
      own.filter(passes).map(({ target, start, end }) => ({ sentence, start, end, label: target })),
    );
  const mentions = marked(({ isOpponent }) => isOpponent);
  return {
    mentions,
    definite: mentions.filter(({ sentence }) => findings.get(sentence)?.kind === "definite"),
    targets: marked(() => true),
    inferred: marked(({ isCertain }) => !isCertain),
  };
}

function rateTable<Row extends RateRow>(name: string, keys: string[], rows: () => Row[]): Table {
  const cells = ({ rate, ...row }: Row): Record<string, Cell> => ({
    ...(row as Record<string, Cell>),
    ...(rate ? {} : { definite: undefined, possible: undefined, mentions: undefined }),
    ...estimateCells("mention_rate", rate),
  });
  return { name, columns: [...keys, ...COUNTS, ...estimateColumns("mention_rate")], rows: () => rows().map(cells) };
}

function rateListing(rows: RateRow[], overall: MentionRate): Listing {
  const ranked = rows.toSorted((a, b) => (b.rate?.value ?? -1) - (a.rate?.value ?? -1));
  return {
    kind: "listing",
    title: "Opponent mentions",
    header: ["Speaker", "Sentences", "Definite", "Possible", "Mentions", "Rate", "95% interval"],
    rows: [...ranked, { ...overall, speaker: "All speakers" }].map((row) => [
      row.speaker,
      ...[row.sentences, row.definite, row.possible, row.mentions].map((amount) => count(row.rate && amount)),
      share(row.rate?.value),
      interval(row.rate, share),
    ]),
  };
}

function byRule(sentences: Sentence[], { mentioned, findings }: Mentions): Record<string, string | number>[] {
  const found = sentences.filter(({ index }) => findings.has(index));
  return [...groupBy(found, ({ index }) => `${findings.get(index)!.kind} ${findings.get(index)!.rule}`)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, group]) => ({
      mention: findings.get(group[0].index)!.kind,
      rule: findings.get(group[0].index)!.rule,
      sentences: group.length,
      mentions: group.filter(({ index }) => mentioned[index] === YES).length,
    }));
}

function figures(
  text: AnnotatedCorpus,
  rows: RateRow[],
  years: (RateRow & { year: number })[],
  rules: string,
): Block[] {
  const withDefinite = ({ rate, definite, sentences }: RateRow): (Estimate & { reference: number }) | undefined =>
    rate && { ...rate, reference: definite / sentences };
  const rated = rows.filter(({ rate }) => rate);
  const shown = withEnough(rated, ({ sentences }) => sentences >= FEWEST_SENTENCES);
  const fewestSentences = shown.length < rated.length ? FEWEST_SENTENCES : undefined;
  const note = rules + (fewestSentences ? ` Speakers with under ${fewestSentences} sentences are left out.` : "");
  const yearly = speakerPoints(text, years, ({ rate, year }) => rate && { year, ...rate });
  const blocks: Block[] = [
    {
      kind: "figure",
      name: "mentions-by-speaker",
      title: "How often each speaker mentions an opponent",
      caption: `Shares of sentences, with 95% intervals. ${note}`,
      chart: {
        type: "bySpeaker",
        rows: speakerPoints(text, shown, withDefinite),
        ...AXIS,
        bars: true,
        reference: "Definite mentions only",
        referenceEvidence: { marks: "definite" },
      },
      evidence: { mention: "yes" },
      ranking: {
        statistic: "mentions",
        label: "Opponent mentions",
        highest: "mentions an opponent most often",
        lowest: "mentions an opponent least often",
        unit: "of sentences",
        note,
        fewestSentences,
        missing: Object.fromEntries(
          rows.flatMap(({ speaker, rate }) => (rate ? [] : [[speaker, "no known opponent"]])),
        ),
      },
    },
  ];
  if (new Set(yearly.map(({ year }) => year)).size > 1) {
    blocks.push({
      kind: "figure",
      name: "mentions-over-time",
      title: "Mentions over time",
      caption: "Each speaker's share by year, with 95% intervals.",
      chart: { type: "overTime", rows: yearly, ...AXIS },
      evidence: { mention: "yes" },
    });
  }
  return blocks;
}

function sentenceColumns({ mentioned, findings, targets, votes }: Mentions): Presentation["sentenceColumns"] {
  const ifKnown =
    (cell: (index: number) => Cell) =>
    ({ index }: Sentence): Cell =>
      mentioned[index] === UNKNOWN ? undefined : cell(index);
  const decidedBy = (index: number): string => {
    const decided = majority(votes.get(index));
    if (decided === undefined) return findings.get(index)?.kind === "possible" ? "context" : "rule";
    const reviewers = [...votes.get(index)!].flatMap(([name, mention]) => (mention === decided ? [name] : []));
    return `review: ${reviewers.join("; ")}`;
  };
  return {
    mention: ifKnown((index) => findings.get(index)?.kind ?? "none"),
    mention_rule: ({ index }) => findings.get(index)?.rule,
    mention_words: ({ index }) => findings.get(index)?.words,
    mention_decision: ifKnown((index) => (mentioned[index] === YES ? "yes" : "no")),
    mention_decided_by: ifKnown(decidedBy),
    mention_targets: ({ index }) =>
      targets
        .get(index)
        ?.map(({ target }) => target)
        .join("; "),
    mention_certainty: ({ index }) =>
      targets
        .get(index)
        ?.map(({ isCertain }) => (isCertain ? "certain" : "inferred"))
        .join("; "),
  };
}

export const mentionQuantities = (mentions: Mentions): Quantity[] => [
  {
    name: "mention_rate",
    label: "Opponent mentions",
    unit: "of sentences",
    digits: 1,
    percent: true,
    ...mentionShare(mentions),
  },
];

export function mentionsSection(text: AnnotatedCorpus, mentions: Mentions, uniqueness?: SentenceScores): Presentation {
  const rateIn = mentionRates(text.sentences, mentions);
  const rowsBy = <Key extends object>(split: (sentences: Sentence[]) => [Key, Sentence[]][]): (RateRow & Key)[] =>
    text.speakers.flatMap(({ name, party }) =>
      split(text.bySpeaker.get(name) ?? []).map(([key, sentences]) => ({
        speaker: name,
        party,
        ...key,
        ...rateIn(sentences),
      })),
    );
  const rows = rowsBy((sentences) => [[{}, sentences]]);
  const years = rowsBy((sentences) => byYear(sentences).map(([year, own]) => [{ year }, own]));
  const oppositionOf = oppositionFinder(mentions.oppositions);
  const settings = (): RateRow[] =>
    rowsBy((sentences) => {
      const groups = groupBy(sentences, ({ turn }) => oppositionOf(turn).setting);
      return [...groups].map(([setting, own]) => [{ setting }, own]);
    });

  const overall = rateIn(text.sentences);
  const { rules: opponents, accuracy } = settingsOf(text, mentions);
  const targets = targetsPart(text, mentions);
  const summary = rateListing(rows, overall);
  const rules: Listing = {
    kind: "listing",
    title: "The rules that fired",
    folded: true,
    header: ["Kind", "Rule", "Sentences", "Counted as mentions"],
    rows: byRule(text.sentences, mentions).map((row) =>
      Object.values(row).map((cell) => (typeof cell === "number" ? count(cell) : cell)),
    ),
  };
  const whole: Block = {
    kind: "paragraph",
    text:
      `Of ${counted(overall.sentences, "sentence")}, ${share(overall.rate?.value)} mention an opponent; definite ` +
      `mentions alone are ${share(overall.definite / overall.sentences)}. ${text.language ? "" : `${CERTAINTY} `}${accuracy}`,
  };
  const parts = [reviewPart(mentions), ...(uniqueness ? [uniquenessPart(text, mentions, uniqueness)] : [])];
  const [bySpeaker, ...yearly] = figures(text, rows, years, opponents);
  const rates = new Map(rows.map(({ speaker, rate }) => [speaker, rate]));
  return {
    title: "Opponent mentions",
    group: "Interaction",
    introduction: INTRODUCTION,
    notes: [...notesOn(text, rows, mentions), ...parts.flatMap(({ notes }) => notes)],
    summary: overall.rate || targets.blocks.length === 0 ? summary : targets.listing,
    blocks: [
      ...(overall.rate ? [bySpeaker, whole] : []),
      ...targets.blocks,
      ...(overall.rate ? [...yearly, { ...summary, title: "The counts", folded: true }, rules] : []),
      ...parts.flatMap(({ blocks }) => blocks),
    ],
    findings: [targets, ...parts].flatMap(({ findings = [] }) => findings),
    method: {
      text: [...(text.language ? [METHOD_OUTSIDE_ENGLISH] : [METHOD, CERTAINTY]), opponents, accuracy]
        .filter(Boolean)
        .join(" "),
      facts: [["Sentences that reviewers answered on", count(mentions.votes.size)]],
    },
    annotations: () => ({ mentioned: mentions.mentioned, marks: marksOf(mentions) }),
    quantities: () => mentionQuantities(mentions),
    tables: [
      rateTable("mentions", ["speaker", "party"], () => rows),
      rateTable("mentions-by-year", ["speaker", "party", "year"], () => years),
      rateTable("mentions-by-setting", ["speaker", "party", "setting"], settings),
      ...targets.tables,
      {
        name: "mention-rules",
        columns: ["speaker", "mention", "rule", "sentences", "mentions"],
        rows: () =>
          [...text.bySpeaker].flatMap(([speaker, own]) => byRule(own, mentions).map((row) => ({ speaker, ...row }))),
      },
      {
        name: "mention-opponents",
        columns: ["document", "date", "speaker", "setting", "opponents", "parties", "debate"],
        rows: () =>
          mentions.oppositions.map((row) => ({
            document: row.document,
            date: row.date,
            speaker: comparedAs(row),
            setting: row.setting,
            opponents: opponentsCell(row),
            parties: row.parties.join("; "),
            debate: row.debate,
          })),
      },
      ...parts.flatMap(({ tables }) => tables),
    ],
    speakerColumns: speakerEstimateColumns("mention_rate", (speaker) => rates.get(speaker)),
    sentenceColumns: sentenceColumns(mentions),
  };
}
