import { comparedAs } from "../../corpus/corpus.js";
import { majority } from "../../measures/mentions/decisions.js";
import { UNKNOWN, YES } from "../../measures/mentions/mentioned.js";
import { opponentsCell, type Mentions } from "../../measures/mentions/mentions.js";
import { MAX_ON_STAGE } from "../../measures/mentions/opponents.js";
import { mentionRate, type MentionRate } from "../../measures/mentions/rates.js";
import { byYear } from "../../measures/periods.js";
import { counted, listed } from "../../phrases.js";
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
import { isWhole } from "../../report/reading/search.js";
import { compareText, groupBy } from "../../stats/arrays.js";
import type { Estimate } from "../../stats/interval.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { speakerNote, speakerPoints } from "../shared/speakers.js";
import { reviewPart } from "./review-part.js";
import { uniquenessPart, type SentenceScores } from "./uniqueness-part.js";

interface RateRow extends MentionRate {
  speaker: string;
  party?: string;
}

const share = percent(1);
const AXIS = { axis: "Sentences that mention an opponent", digits: 1, percent: true };

const CROWDED = 5;
const COUNTS = ["sentences", "definite", "possible", "mentions"];

const INTRODUCTION =
  "The share of sentences in which some word refers to an opponent. It does not tell praise from attack, and its " +
  "intervals cover sampling, not errors in working out who is meant.";

const DEFINITION =
  "An opponent is another candidate or their party in a debate, the other party's nominee in a campaign, and another " +
  "president in an address, unless a speakers file names them. A name makes a definite mention; a pronoun or a " +
  "description makes a possible one, which is resolved from its context unless a reviewer has decided it.";

const METHOD =
  "Following Zhou et al. (2024), rules on words and parts of speech find the sentences that mention an opponent. The " +
  "rate is those over all the sentences spoken where an opponent is known, with Wilson's interval at the sample's " +
  "effective size. Unlike theirs, doubtful cases are resolved automatically by default.";

/** The words that made each mention one, where they first stand as whole words. */
function marksOf({ sentences }: AnnotatedCorpus, { mentioned, findings }: Mentions): Mark[] {
  return [...findings].flatMap(([sentence, { words, rule }]) => {
    if (mentioned[sentence] !== YES || words === "") return [];
    const { text } = sentences[sentence];
    let start = text.indexOf(words);
    while (start >= 0 && !isWhole(text, start, start + words.length)) start = text.indexOf(words, start + 1);
    return start < 0 ? [] : [{ sentence, start, end: start + words.length, label: rule }];
  });
}

function notesOn(rows: RateRow[], { oppositions }: Mentions): string[] {
  const bySpeaker = groupBy(oppositions, comparedAs);
  const opposed = (speaker: string): Mentions["oppositions"] =>
    (bySpeaker.get(speaker) ?? []).filter(({ opponents }) => opponents.length > 0);
  const note = (applies: (row: RateRow) => unknown, message: (names: string) => string): string[] =>
    speakerNote(rows.filter(applies), message);
  const remedy =
    "Opponents come from a debate's other speakers or, by date, from the US roster. " +
    "Date the documents, give --setting, or name opponents in a speakers file (--speakers).";
  const tooLarge = oppositions.flatMap(({ stage, document }) => (stage === "too large" ? document : []));
  const overLimit =
    `More than ${count(MAX_ON_STAGE)} people speak in ${listed(tooLarge)}, which is the limit for taking them as each ` +
    `other's opponents. Divide the rows into occasions with a "document" column.`;
  return [
    ...(tooLarge.length > 0 ? [overLimit] : []),
    ...note(
      ({ rate }) => !rate,
      (names) => `No opponent is known for ${names}, so the mention rate is empty. ${remedy}`,
    ),
    ...note(
      ({ rate, speaker }) => rate && opposed(speaker).length < bySpeaker.get(speaker)!.length,
      (names) =>
        `In some documents no opponent is known for ${names}. The mention rate leaves those out; ` +
        `mention-opponents.csv lists them. ${remedy}`,
    ),
    ...note(
      ({ rate }) => rate?.value === 0,
      (names) =>
        `No sentence of ${names} mentions an opponent. mention-opponents.csv lists who was looked for; ` +
        "a speakers file can add names and titles.",
    ),
    ...note(
      ({ speaker }) => opposed(speaker).some((each) => each.setting === "debate" && each.opponents.length >= CROWDED),
      (names) =>
        `Five or more other speakers in one debate count as opponents of ${names}. If some are allies or in the ` +
        "chair, give parties, or name opponents in a speakers file.",
    ),
    ...note(
      ({ speaker }) => new Set(opposed(speaker).map(({ setting }) => setting)).size > 1,
      (names) =>
        `The mention rate of ${names} pools settings, in which opponents are defined differently. ` +
        "mentions-by-setting.csv keeps them apart.",
    ),
  ];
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

function figures(text: AnnotatedCorpus, rows: RateRow[], years: (RateRow & { year: number })[]): Block[] {
  const withDefinite = ({ rate, definite, sentences }: RateRow): (Estimate & { reference: number }) | undefined =>
    rate && { ...rate, reference: definite / sentences };
  const yearly = speakerPoints(text, years, ({ rate, year }) => rate && { year, ...rate });
  const blocks: Block[] = [
    {
      kind: "figure",
      name: "mentions-by-speaker",
      title: "How often each speaker mentions an opponent",
      caption: "Shares of sentences, with 95% intervals.",
      chart: {
        type: "bySpeaker",
        rows: speakerPoints(text, rows, withDefinite),
        ...AXIS,
        bars: true,
        reference: "Definite mentions only",
      },
      evidence: { mention: "yes" },
      ranking: {
        statistic: "mentions",
        label: "Opponent mentions",
        highest: "mentions an opponent most often",
        lowest: "mentions an opponent least often",
        unit: "of sentences",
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

function sentenceColumns({ mentioned, findings, votes }: Mentions): Presentation["sentenceColumns"] {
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
  };
}

export function mentionsSection(text: AnnotatedCorpus, mentions: Mentions, uniqueness?: SentenceScores): Presentation {
  const rowsBy = <Key extends object>(
    split: (sentences: Sentence[], speaker: string) => [Key, Sentence[]][],
  ): (RateRow & Key)[] =>
    text.speakers.flatMap(({ name, party }) =>
      split(text.bySpeaker.get(name) ?? [], name).map(([key, sentences]) => ({
        speaker: name,
        party,
        ...key,
        ...mentionRate(sentences, mentions),
      })),
    );
  const rows = rowsBy((sentences) => [[{}, sentences]]);
  const years = rowsBy((sentences) => byYear(sentences).map(([year, own]) => [{ year }, own]));
  const oppositions = groupBy(mentions.oppositions, comparedAs);
  const settings = (): RateRow[] =>
    rowsBy((sentences, speaker) => {
      const settingOf = new Map(oppositions.get(speaker)?.map(({ document, setting }) => [document, setting]));
      const groups = groupBy(sentences, ({ turn }) => settingOf.get(turn.document));
      return [...groups].map(([setting, own]) => [{ setting }, own]);
    });

  const overall = mentionRate(text.sentences, mentions);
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
      `${DEFINITION} Of ${counted(overall.sentences, "sentence")}, ${share(overall.rate?.value)} mention an opponent; definite ` +
      `mentions alone are ${share(overall.definite / overall.sentences)}. sentences.csv gives each one's rule.`,
  };
  const parts = [reviewPart(mentions), ...(uniqueness ? [uniquenessPart(text, mentions, uniqueness)] : [])];
  const rates = new Map(rows.map(({ speaker, rate }) => [speaker, rate]));
  return {
    title: "Opponent mentions",
    group: "Interaction",
    introduction: INTRODUCTION,
    notes: [...notesOn(rows, mentions), ...parts.flatMap(({ notes }) => notes)],
    summary,
    blocks: [
      ...(overall.rate
        ? [...figures(text, rows, years), whole, { ...summary, title: "The counts", folded: true }, rules]
        : []),
      ...parts.flatMap(({ blocks }) => blocks),
    ],
    findings: parts.flatMap(({ findings = [] }) => findings),
    method: {
      text: `${METHOD} ${DEFINITION}`,
      facts: [["Sentences that reviewers answered on", count(mentions.votes.size)]],
    },
    annotations: () => ({ mentioned: mentions.mentioned, marks: { mentions: marksOf(text, mentions) } }),
    tables: [
      rateTable("mentions", ["speaker", "party"], () => rows),
      rateTable("mentions-by-year", ["speaker", "party", "year"], () => years),
      rateTable("mentions-by-setting", ["speaker", "party", "setting"], settings),
      {
        name: "mention-rules",
        columns: ["speaker", "mention", "rule", "sentences", "mentions"],
        rows: () =>
          [...text.bySpeaker].flatMap(([speaker, own]) => byRule(own, mentions).map((row) => ({ speaker, ...row }))),
      },
      {
        name: "mention-opponents",
        columns: ["document", "date", "speaker", "setting", "opponents"],
        rows: () =>
          mentions.oppositions.map((row) => ({
            document: row.document,
            date: row.date,
            speaker: comparedAs(row),
            setting: row.setting,
            opponents: opponentsCell(row),
          })),
      },
      ...parts.flatMap(({ tables }) => tables),
    ],
    speakerColumns: speakerEstimateColumns("mention_rate", (speaker) => rates.get(speaker)),
    sentenceColumns: sentenceColumns(mentions),
  };
}
