import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { errorAt, UserError } from "../errors.js";
import { Anchors, type Anchor } from "../measures/mentions/anchors.js";
import { collectVotes, identityOf, majority, reviewerKey, type Decision } from "../measures/mentions/decisions.js";
import type { Finding } from "../measures/mentions/finding.js";
import { UNKNOWN } from "../measures/mentions/mentioned.js";
import { findMentions, type Mentions } from "../measures/mentions/mentions.js";
import { checkSheetName, readDecisions } from "../readers/decisions.js";
import { toCsv } from "../report/csv.js";
import { compareText, groupBy } from "../stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../text/sentence.js";
import { writeWhole } from "../work/files.js";
import { sha256 } from "../work/hash.js";
import type { RunnerOptions } from "../work/runner.js";
import { appendDecisions, BYTE_ORDER_MARK, DECISIONS_FILE, DEFAULT_REVIEWER, loadDecisions } from "./decisions-file.js";
import { measuresRun, requireStudy } from "./folder.js";
import { withStudy } from "./open.js";
import { loadStep, type MeasureName } from "./step.js";
import { step } from "./steps/mentions.js";

export interface CaseOptions {
  /** Possible mentions (the default), definite ones, those on which reviewers are evenly split, or every sentence. */
  cases?: "possible" | "definite" | "disputed" | "all";
  speaker?: string;
  /** Take this many at random. Every reviewer of a study gets the same ones. */
  sample?: number;
}

export interface MentionCase {
  sentence: Sentence;
  finding?: Finding;
  opponents: string[];
  /** The sentences around it in its document. */
  before: Sentence[];
  after: Sentence[];
  /** This reviewer's answer so far. */
  decision?: boolean;
}

export interface ImportSummary {
  /** Decisions that were new, or changed a reviewer's answer. */
  saved: number;
  /** Decisions that the study already held. */
  unchanged: number;
  /** Saved too, though they match no sentence now. */
  unmatched: Decision[];
}

const SENTENCES_BEFORE = 4;
const SENTENCES_AFTER = 1;
const SHEET_COLUMNS = "id document speaker opponents before text decision after rule words automatic reviewer note";

const yesOrNo = (answer: boolean | undefined): string => (answer === undefined ? "" : answer ? "yes" : "no");

/** One reviewer's work on a study's mentions. It holds no lock, so that several can review at once. */
export class MentionReview {
  private readonly anchors: Anchors;

  constructor(
    private readonly folder: string,
    private readonly text: AnnotatedCorpus,
    private readonly mentions: Mentions,
    private readonly seed: number,
    private readonly reviewer: string | undefined,
  ) {
    this.anchors = new Anchors(text);
  }

  /** The measures to run again after a review: mentions, and those of the study's that are built on it. */
  async measuresToRedo(): Promise<MeasureName[]> {
    const ran = measuresRun(this.folder);
    const steps = await Promise.all(ran.map(loadStep));
    return ["mentions", ...ran.filter((_, at) => steps[at]?.needs?.includes("mentions"))];
  }

  /** Everyone's answers as the file holds them now. */
  private votes(): Mentions["votes"] {
    return collectVotes(this.text, this.mentions, loadDecisions(this.folder)).votes;
  }

  private sentencesOf(speaker: string | undefined): Sentence[] {
    if (speaker === undefined) return this.text.sentences;
    const names = [...this.text.bySpeaker.keys()];
    const name = names.find((each) => each.toLowerCase() === speaker.trim().toLowerCase());
    if (!name) throw new UserError(`"${speaker}" is not a speaker of this study. Choose from ${names.join(", ")}.`);
    return this.text.bySpeaker.get(name)!;
  }

  /** The sentences to decide, in spoken order. */
  cases({ cases = "possible", speaker, sample }: CaseOptions = {}): MentionCase[] {
    const { mentioned, findings, oppositions } = this.mentions;
    const votes = this.votes();
    const isWanted = ({ index }: Sentence): boolean => {
      if (cases === "disputed") return votes.has(index) && majority(votes.get(index)) === undefined;
      return cases === "all" ? mentioned[index] !== UNKNOWN : findings.get(index)?.kind === cases;
    };
    let chosen = this.sentencesOf(speaker).filter(isWanted);
    if (sample !== undefined) {
      // Ranking by a hash, unlike a shuffle, keeps most of a sample when documents are added.
      chosen = chosen
        .map((sentence) => ({ sentence, rank: sha256(`${this.seed} ${this.anchors.of(sentence).id}`) }))
        .sort((a, b) => compareText(a.rank, b.rank))
        .slice(0, sample)
        .map(({ sentence }) => sentence)
        .sort((a, b) => a.index - b.index);
    }
    const byDocument = groupBy(oppositions, ({ document }) => document);
    return chosen.map((sentence) => {
      const { index, turn } = sentence;
      const around = (from: number, to: number): Sentence[] =>
        this.text.sentences.slice(Math.max(0, from), to).filter((each) => each.turn.document === turn.document);
      return {
        sentence,
        finding: findings.get(index),
        opponents: byDocument
          .get(turn.document)!
          .find((each) => each.speaker === turn.speaker && each.person === turn.person)!.opponents,
        before: around(index - SENTENCES_BEFORE, index),
        after: around(index + 1, index + 1 + SENTENCES_AFTER),
        decision: answerOf(votes.get(index), this.reviewer ?? DEFAULT_REVIEWER),
      };
    });
  }

  /** Saves an answer at once. Undefined withdraws this reviewer's earlier one. */
  decide(sentence: Sentence, mention: boolean | undefined): void {
    const reviewer = this.reviewer ?? DEFAULT_REVIEWER;
    appendDecisions(this.folder, [{ ...this.describe(sentence), reviewer, mention, note: "" }]);
  }

  private describe(sentence: Sentence): Anchor & { speaker: string } {
    return { ...this.anchors.of(sentence), speaker: sentence.turn.speaker };
  }

  /** Writes the cases as a new CSV file and returns their number. `blind` leaves out the automatic answers. */
  exportSheet(file: string, { blind = false, ...options }: CaseOptions & { blind?: boolean } = {}): number {
    checkSheetName(file);
    if (existsSync(file)) throw errorAt({ file }, "exists, and may hold answers. Give the sheet a new name.");
    const rows = this.cases(options).map(({ sentence, finding, opponents, after, decision }) => ({
      ...this.describe(sentence),
      opponents: opponents.join("; "),
      // A sheet with no name on it may go to someone else, who should not start from another's answers.
      decision: yesOrNo(this.reviewer === undefined ? undefined : decision),
      after: after.map(({ text }) => text).join(" "),
      rule: finding?.rule,
      words: finding?.words,
      automatic: yesOrNo(finding?.automatic ?? false),
      reviewer: this.reviewer,
    }));
    const columns = SHEET_COLUMNS.split(" ").filter((column) => !(blind && column === "automatic"));
    writeWhole(file, BYTE_ORDER_MARK + toCsv({ columns, rows: () => rows }));
    return rows.length;
  }

  /** Adds a filled sheet's decisions to the study: all of them, or none if the sheet has a fault. */
  importSheet(file: string): ImportSummary {
    if (resolve(file) === join(this.folder, DECISIONS_FILE)) {
      throw errorAt({ file }, "is the study's own record, which every run reads. There is no need to import it.");
    }
    const rows = readDecisions(file);
    if (rows.length === 0) throw errorAt({ file }, `has no decisions. Write yes or no in the "decision" column.`);
    // A name typed once, in any row, signs the whole sheet.
    const names = new Map(rows.flatMap(({ reviewer }) => (reviewer ? [[reviewerKey(reviewer), reviewer]] : [])));
    const signed = names.size === 1 ? [...names.values()][0] : undefined;
    const held = loadDecisions(this.folder);
    const latest = new Map(held.map((decision) => [identityOf(decision), decision]));
    const inSheet = new Map<string, Decision>();

    for (const row of rows) {
      if (this.reviewer && row.reviewer && reviewerKey(row.reviewer) !== reviewerKey(this.reviewer)) {
        throw errorAt(row.source, `is by "${row.reviewer}", not "${this.reviewer}". Change or empty that column.`);
      }
      const named = row.reviewer || (this.reviewer ?? signed);
      const [place, second] = this.anchors.locate(row);
      // The corpus's own words replace whatever a spreadsheet made of them.
      const exact = place?.share === 1 && !second ? this.describe(place.sentence) : {};
      const decision = { ...row, ...exact, reviewer: named ?? DEFAULT_REVIEWER };
      const identity = identityOf(decision);
      const twin = inSheet.get(identity);
      if (twin && twin.mention !== row.mention) {
        throw errorAt(row.source, `contradicts line ${twin.source!.line}, which is the same sentence.`);
      }
      if (!named && (latest.get(identity)?.mention ?? row.mention) !== row.mention) {
        throw errorAt(
          row.source,
          "contradicts an earlier decision, and neither has a reviewer's name. Add --reviewer NAME if this is a " +
            `second reviewer, or --reviewer ${DEFAULT_REVIEWER} to replace the earlier one.`,
        );
      }
      inSheet.set(identity, decision);
    }

    const fresh = [...inSheet].flatMap(([identity, decision]) => {
      const earlier = latest.get(identity);
      const isHeld = earlier && earlier.mention === decision.mention && [earlier.note, ""].includes(decision.note);
      return isHeld ? [] : [decision];
    });
    appendDecisions(this.folder, fresh);
    const { unmatched } = collectVotes(this.text, this.mentions, [...inSheet.values()]);
    return { saved: fresh.length, unchanged: inSheet.size - fresh.length, unmatched };
  }
}

function answerOf(cast: Map<string, boolean> | undefined, reviewer: string): boolean | undefined {
  return [...(cast ?? [])].find(([name]) => reviewerKey(name) === reviewerKey(reviewer))?.[1];
}

/** Opens a study for review. Run `analyze` afterwards to bring its report and tables up to date. */
export async function reviewMentions(
  study: string,
  { reviewer, ...options }: RunnerOptions & { reviewer?: string } = {},
): Promise<MentionReview> {
  requireStudy(study);
  if (reviewer?.trim() === "") throw new UserError("The reviewer's name is empty.");
  return withStudy([study], options, (context) => {
    const { folder, text, settings } = context;
    const mentions = findMentions(text, step.prepare(context));
    if (mentions.oppositions.every(({ opponents }) => opponents.length === 0)) {
      throw new UserError(
        "No opponent is known for any speaker, so there is nothing to review. Name them in a speakers file (--speakers).",
      );
    }
    return new MentionReview(folder, text, mentions, settings.seed, reviewer?.trim());
  });
}
