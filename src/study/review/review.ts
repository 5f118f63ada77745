import { speakerCalled } from "../../corpus/identity/typed-name.js";
import { UserError } from "../../errors.js";
import { Anchors } from "../../measures/mentions/anchors.js";
import { collectVotes, majority, reviewerKey } from "../../measures/mentions/decisions.js";
import { UNKNOWN } from "../../measures/mentions/mentioned.js";
import { findMentions, oppositionFinder, type Mentions } from "../../measures/mentions/mentions.js";
import { appendDecisions, DEFAULT_REVIEWER, loadDecisions } from "../../sections/mentions/decisions-file.js";
import { step } from "../../sections/mentions/step.js";
import { loadStep, type MeasureName } from "../../sections/registry.js";
import type { StudyContext } from "../../sections/step.js";
import { compareText } from "../../stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { sha256 } from "../../work/hash.js";
import { measuresRun, requireStudy } from "../folder.js";
import { withStudy, type RunOptions } from "../open.js";
import type { Settings } from "../settings.js";
import {
  exportSheet,
  anchorOf,
  importSheet,
  type ImportSummary,
  type MentionCase,
  type SheetContext,
} from "./sheet.js";

export interface CaseOptions {
  /**
   * Possible mentions of an opponent (the default), definite ones, sentences with an inferred target of any kind, those
   * on which reviewers are evenly split, or every sentence.
   */
  cases?: "possible" | "definite" | "inferred" | "disputed" | "all";
  speaker?: string;
  /** Take this many at random. Every reviewer of a study gets the same ones. */
  sample?: number;
}

const SENTENCES_BEFORE = 4;
const SENTENCES_AFTER = 1;
/** One for each digit key. */
const MAX_CHOICES = 9;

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
  private answers(): ReturnType<typeof collectVotes> {
    return collectVotes(this.text, this.mentions, loadDecisions(this.folder));
  }

  private sentencesOf(speaker: string | undefined): Sentence[] {
    if (speaker === undefined) return this.text.sentences;
    return this.text.bySpeaker.get(speakerCalled(speaker, this.text.speakers, "compared sentences")) ?? [];
  }

  /** The sentences to decide, in spoken order. */
  cases({ cases = "possible", speaker, sample }: CaseOptions = {}): MentionCase[] {
    const { mentioned, findings, targets, oppositions } = this.mentions;
    const { votes, named } = this.answers();
    const isWanted = ({ index }: Sentence): boolean => {
      if (cases === "disputed") return votes.has(index) && majority(votes.get(index)) === undefined;
      if (mentioned[index] === UNKNOWN) return false;
      if (cases === "inferred") return targets.get(index)?.some(({ isCertain }) => !isCertain) ?? false;
      return cases === "all" || findings.get(index)?.kind === cases;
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
    const oppositionOf = oppositionFinder(oppositions);
    return chosen.map((sentence) => {
      const { index, turn } = sentence;
      const around = (from: number, to: number): Sentence[] =>
        this.text.sentences.slice(Math.max(0, from), to).filter((each) => each.turn.document === turn.document);
      const { opponents, parties, stage } = oppositionOf(turn);
      const before = around(index - SENTENCES_BEFORE, index);
      const nearby = [sentence, ...before.toReversed()].flatMap((each) =>
        (targets.get(each.index) ?? []).map(({ target, isOpponent }) => ({
          target,
          isOpponent: each.turn.speaker === turn.speaker && isOpponent,
        })),
      );
      const likely = [
        ...nearby.map(({ target }) => target),
        ...before.map((each) => each.turn.speaker).filter((name) => opponents.includes(name)),
        ...opponents.toReversed(),
      ];
      const isOpponent = (name: string): boolean =>
        opponents.includes(name) ||
        parties.includes(name) ||
        nearby.some((each) => each.target === name && each.isOpponent);
      const choices = [...new Set(likely)]
        .filter((name) => name !== turn.speaker)
        .slice(0, MAX_CHOICES)
        .sort(compareText);
      return {
        sentence,
        finding: findings.get(index),
        opponents,
        stage,
        before,
        after: around(index + 1, index + 1 + SENTENCES_AFTER),
        mentions: targets.get(index) ?? [],
        choices: choices.map((target) => ({ target, isOpponent: isOpponent(target) })),
        decision: answerOf(votes.get(index), this.reviewer ?? DEFAULT_REVIEWER),
        targets: answerOf(named.get(index), this.reviewer ?? DEFAULT_REVIEWER),
      };
    });
  }

  /** Saves an answer at once. Undefined withdraws this reviewer's earlier one. `targets` replace the automatic ones. */
  decide(sentence: Sentence, mention: boolean | undefined, targets?: string[]): void {
    const reviewer = this.reviewer ?? DEFAULT_REVIEWER;
    appendDecisions(this.folder, [{ ...anchorOf(sentence, this.anchors), reviewer, mention, targets, note: "" }]);
  }

  /** Writes the cases as a new CSV file and returns their number. `blind` leaves out the automatic answers. */
  exportSheet(file: string, { blind = false, ...options }: CaseOptions & { blind?: boolean } = {}): number {
    return exportSheet(file, this.cases(options), this.sheetContext(), blind);
  }

  /** Adds a filled sheet's decisions to the study: all of them, or none if the sheet has a fault. */
  importSheet(file: string): ImportSummary {
    return importSheet(file, this.sheetContext());
  }

  private sheetContext(): SheetContext {
    const { folder, text, mentions, anchors, reviewer } = this;
    return { folder, text, mentions, anchors, reviewer };
  }
}

function answerOf<Answer>(cast: Map<string, Answer> | undefined, reviewer: string): Answer | undefined {
  return [...(cast ?? [])].find(([name]) => reviewerKey(name) === reviewerKey(reviewer))?.[1];
}

export async function mentionReviewOf(context: StudyContext<Settings>, reviewer?: string): Promise<MentionReview> {
  const { folder, text, settings } = context;
  const mentions = findMentions(text, { ...(await step.prepare(context)), decisions: [] });
  if (!mentions.oppositions.some(({ isKnown }) => isKnown)) {
    throw new UserError(
      "No opponent is known for any speaker, so there is nothing to review. Give opponents or parties in a speakers file (--speakers).",
    );
  }
  return new MentionReview(folder, text, mentions, settings.seed, reviewer);
}

/** Opens a study for review. Run `analyze` afterwards to bring its report and tables up to date. */
export async function reviewMentions(
  study: string,
  { reviewer, ...options }: RunOptions & { reviewer?: string } = {},
): Promise<MentionReview> {
  requireStudy(study);
  if (reviewer?.trim() === "") throw new UserError("The reviewer's name is empty.");
  return withStudy([study], options, (context) => mentionReviewOf(context, reviewer?.trim()));
}
