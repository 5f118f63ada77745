// A review in a spreadsheet: the sheet that goes out, and the filled one that comes back.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { errorAt } from "../../errors.js";
import type { Finding } from "../../language/mention-finder.js";
import { Anchors, type Anchor } from "../../measures/mentions/anchors.js";
import { collectVotes, identityOf, type Decision } from "../../measures/mentions/decisions.js";
import { opponentsCell, type Mentions, type Opposition } from "../../measures/mentions/mentions.js";
import type { Mention } from "../../measures/mentions/targets.js";
import { checkSheetName } from "../../readers/study-files/decisions.js";
import { BYTE_ORDER_MARK, toCsv } from "../../report/csv.js";
import {
  appendDecisions,
  DECISIONS_FILE,
  DEFAULT_REVIEWER,
  loadDecisions,
  targetsCell,
} from "../../sections/mentions/decisions-file.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { writeAtomically } from "../../work/files.js";
import { signedRows, unsignedChange } from "./signed-rows.js";

export interface MentionCase extends Pick<Opposition, "opponents" | "stage"> {
  sentence: Sentence;
  finding?: Finding;
  /** The sentences around it in its document. */
  before: Sentence[];
  after: Sentence[];
  /** Whom it is taken to refer to. */
  mentions: Mention[];
  /** Whom it most likely could, for a reviewer to pick from. */
  choices: { target: string; isOpponent: boolean }[];
  /** This reviewer's answer so far, and any targets in it. */
  decision?: boolean;
  targets?: string[];
}

export interface SheetContext {
  folder: string;
  text: AnnotatedCorpus;
  mentions: Mentions;
  anchors: Anchors;
  reviewer: string | undefined;
}

export interface ImportSummary {
  /** Decisions that were new, or changed a reviewer's answer. */
  saved: number;
  /** Decisions that the study already held. */
  unchanged: number;
  /** Saved too, though they match no sentence now. */
  unmatched: Decision[];
}

const SHEET_COLUMNS =
  "id document speaker opponents before text decision targets after rule words automatic automatic_targets reviewer note";

const answerCell = (answer: boolean | undefined): string => (answer === undefined ? "" : answer ? "yes" : "no");

/** The columns by which a row finds its sentence again. */
export function anchorOf(sentence: Sentence, anchors: Anchors): Anchor & { speaker: string } {
  return { ...anchors.of(sentence), speaker: sentence.turn.speaker };
}

export function exportSheet(
  file: string,
  cases: MentionCase[],
  { anchors, reviewer }: SheetContext,
  blind: boolean,
): number {
  checkSheetName(file);
  if (existsSync(file)) throw errorAt({ file }, "exists, and may hold answers. Give the sheet a new name.");
  const rows = cases.map(({ sentence, finding, opponents, stage, after, mentions, decision, targets }) => ({
    ...anchorOf(sentence, anchors),
    opponents: opponentsCell({ opponents, stage }),
    // A sheet with no name on it may go to someone else, who should not start from another's answers.
    decision: answerCell(reviewer === undefined ? undefined : decision),
    targets: reviewer === undefined ? undefined : targetsCell(targets),
    after: after.map(({ text }) => text).join(" "),
    rule: finding?.rule,
    words: finding?.words,
    automatic: answerCell(finding?.automatic ?? false),
    automatic_targets: mentions.map(({ target }) => target).join("; "),
    reviewer,
  }));
  const columns = SHEET_COLUMNS.split(" ").filter((column) => !(blind && column.startsWith("automatic")));
  writeAtomically(file, BYTE_ORDER_MARK + toCsv({ columns, rows: () => rows }));
  return rows.length;
}

export function importSheet(file: string, { folder, text, mentions, anchors, reviewer }: SheetContext): ImportSummary {
  if (resolve(file) === join(folder, DECISIONS_FILE)) {
    throw errorAt({ file }, "is the study's own record, which every run reads. There is no need to import it.");
  }
  const rows = signedRows(file, reviewer);
  const held = loadDecisions(folder);
  const latest = new Map(held.map((decision) => [identityOf(decision), decision]));
  const inSheet = new Map<string, Decision>();

  for (const row of rows) {
    const [place, second] = anchors.locate(row);
    // The corpus's own words replace whatever a spreadsheet made of them.
    const exact = place?.share === 1 && !second ? anchorOf(place.sentence, anchors) : {};
    const decision = { ...row, ...exact, reviewer: row.reviewer || DEFAULT_REVIEWER };
    const identity = identityOf(decision);
    const twin = inSheet.get(identity);
    if (twin && (twin.mention !== row.mention || targetsCell(twin.targets) !== targetsCell(row.targets))) {
      throw errorAt(row.source, `contradicts line ${twin.source!.line}, which is the same sentence.`);
    }
    if (!row.reviewer && (latest.get(identity)?.mention ?? row.mention) !== row.mention)
      throw unsignedChange(row.source);
    inSheet.set(identity, decision);
  }

  const fresh = [...inSheet].flatMap(([identity, decision]) => {
    const earlier = latest.get(identity);
    if (!earlier || earlier.mention !== decision.mention) return [decision];
    // An empty cell takes nothing back.
    const targets = decision.targets ?? earlier.targets;
    const isHeld = [earlier.note, ""].includes(decision.note) && targetsCell(targets) === targetsCell(earlier.targets);
    return isHeld ? [] : [{ ...decision, targets }];
  });
  appendDecisions(folder, fresh);
  const { unmatched } = collectVotes(text, mentions, [...inSheet.values()]);
  return { saved: fresh.length, unchanged: inSheet.size - fresh.length, unmatched };
}
