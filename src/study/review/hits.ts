import { existsSync } from "node:fs";
import { errorAt, UserError } from "../../errors.js";
import { isUnder } from "../../language/matcher.js";
import type { Dictionary } from "../../measures/dictionaries/dictionaries.js";
import { findHits, hitAt, type Hit, type Hits } from "../../measures/dictionaries/hits.js";
import { HIT_ID, hitIds, hitVotes, versionOf } from "../../measures/dictionaries/precision.js";
import { reviewerKey } from "../../measures/mentions/decisions.js";
import { listed } from "../../phrases.js";
import { checkSheetName } from "../../readers/study-files/decisions.js";
import { BYTE_ORDER_MARK, toCsv } from "../../report/csv.js";
import { inContext } from "../../report/in-context.js";
import type { Cell } from "../../report/presentation.js";
import { appendHitDecisions, loadHitDecisions } from "../../sections/dictionaries/decisions-file.js";
import { step } from "../../sections/dictionaries/step.js";
import { DEFAULT_REVIEWER } from "../../sections/mentions/decisions-file.js";
import { compareText } from "../../stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { writeAtomically } from "../../work/files.js";
import { sha256 } from "../../work/hash.js";
import { requireStudy } from "../folder.js";
import { withStudy, type RunOptions } from "../open.js";
import { signedRows, unsignedChange } from "./signed-rows.js";

export interface HitCase extends Omit<Hit, "sentence"> {
  id: string;
  dictionary: string;
  category?: string;
  sentence: Sentence;
  /** The hit in brackets, amid its context. */
  text: string;
  /** This reviewer's answer so far. */
  decision?: boolean;
}

export interface SampleOptions {
  /** The name of one of the study's dictionaries. */
  dictionary?: string;
  /** A category, with those nested under it. */
  category?: string;
  /** How many hits of each category. Every reviewer gets the same, and a larger sample holds a smaller. */
  sample?: number;
}

const SAMPLE_SIZE = 50;

const SHEET_COLUMNS = "id dictionary category word text decision speaker document reviewer note".split(" ");

/** A category, or a dictionary that has none. */
interface Part {
  dictionary: string;
  category?: string;
  version: string;
  hits: Hits;
  ids?: string[];
}

function rowOf({ id, dictionary, category, word, text, sentence: { turn } }: HitCase): Record<string, Cell> {
  return { id, dictionary, category, word, text, speaker: turn.speaker, document: turn.document };
}

/** One reviewer's work on the hits of a study's dictionaries. It holds no lock, so that several can review at once. */
export class HitReview {
  private readonly parts: Part[];

  constructor(
    private readonly folder: string,
    private readonly text: AnnotatedCorpus,
    dictionaries: readonly Dictionary[],
    private readonly seed: number,
    private readonly reviewer?: string,
  ) {
    this.parts = dictionaries.flatMap(({ name, entries }) => {
      const { all, byCategory } = findHits(text, entries);
      const parts: [string | undefined, Hits][] = byCategory.size > 0 ? [...byCategory] : [[undefined, all]];
      return parts.map(([category, hits]) => ({
        dictionary: name,
        category,
        hits,
        version: versionOf(entries, category),
      }));
    });
  }

  private idsOf(part: Part): string[] {
    return (part.ids ??= hitIds(this.text, part.hits, part.version));
  }

  private caseAt(part: Part, at: number): HitCase {
    const hit = hitAt(part.hits, at);
    const { dictionary, category } = part;
    const sentence = this.text.sentences[hit.sentence];
    return { ...hit, id: this.idsOf(part)[at], dictionary, category, sentence, text: inContext(this.text, hit) };
  }

  private chosenParts({ dictionary, category }: SampleOptions): Part[] {
    const named = this.parts.filter(
      (part) => part.dictionary.toLowerCase() === (dictionary ?? part.dictionary).toLowerCase(),
    );
    if (named.length === 0) {
      const known = listed(this.parts.map((part) => part.dictionary));
      throw new UserError(`The study has no dictionary "${dictionary}". It has ${known}.`);
    }
    const chosen = named.filter((part) => category === undefined || isUnder(part.category, category));
    if (chosen.length > 0) return chosen;
    const known = listed(named.flatMap((part) => part.category ?? [])) || "none";
    throw new UserError(`There is no category "${category}". The categories are ${known}.`);
  }

  /** A random sample of each category's hits. They are in random order, so one who stops early has a sample too. */
  cases({ sample = SAMPLE_SIZE, ...options }: SampleOptions = {}): HitCase[] {
    const votes = hitVotes(loadHitDecisions(this.folder));
    const reviewer = reviewerKey(this.reviewer ?? DEFAULT_REVIEWER);
    return this.chosenParts(options).flatMap((part) =>
      this.idsOf(part)
        .map((id, at) => ({ id, at, rank: sha256(`${this.seed} ${id}`) }))
        .sort((a, b) => compareText(a.rank, b.rank))
        .slice(0, sample)
        .map(({ id, at }) => ({ ...this.caseAt(part, at), decision: votes.get(id)?.get(reviewer) })),
    );
  }

  /** Saves an answer at once. Undefined withdraws this reviewer's earlier one. */
  decide(hit: HitCase, isCorrect: boolean | undefined): void {
    appendHitDecisions(this.folder, [
      { ...rowOf(hit), id: hit.id, reviewer: this.reviewer ?? DEFAULT_REVIEWER, isCorrect },
    ]);
  }

  /** Writes the sample as a new CSV file, and returns its size. */
  exportSheet(file: string, options?: SampleOptions): number {
    checkSheetName(file);
    if (existsSync(file)) throw errorAt({ file }, "exists, and may hold answers. Give the sheet a new name.");
    const { reviewer } = this;
    const rows = this.cases(options).map((hit) => {
      // A sheet with no name on it may go to someone else, who should not start from another's answers.
      const isAnswered = reviewer !== undefined && hit.decision !== undefined;
      return { ...rowOf(hit), reviewer, decision: isAnswered ? (hit.decision ? "yes" : "no") : "" };
    });
    writeAtomically(file, BYTE_ORDER_MARK + toCsv({ columns: SHEET_COLUMNS, rows: () => rows }));
    return rows.length;
  }

  /** Adds a filled sheet's decisions to the study: all of them, or none if the sheet has a fault. */
  importSheet(file: string): { saved: number; unchanged: number } {
    const rows = signedRows(file, this.reviewer);
    const held = hitVotes(loadHitDecisions(this.folder));
    const answers = new Map<string, boolean | undefined>();
    const fresh = rows.flatMap(({ id, reviewer: named, mention: isCorrect, source, document, speaker, text, note }) => {
      if (!HIT_ID.test(id))
        throw errorAt(source, `"${id}" is not the id of a hit. Is this a sheet of dictionary hits?`);
      const reviewer = named || DEFAULT_REVIEWER;
      const identity = `${id} ${reviewerKey(reviewer)}`;
      if ((answers.get(identity) ?? isCorrect) !== isCorrect)
        throw errorAt(source, "contradicts an earlier line on this hit.");
      answers.set(identity, isCorrect);
      const earlier = held.get(id)?.get(reviewerKey(reviewer));
      if (earlier === isCorrect) return [];
      if (!named && earlier !== undefined) throw unsignedChange(source);
      const { dictionary, category } = this.parts.find(({ version }) => id.startsWith(version)) ?? {};
      return { id, reviewer, isCorrect, dictionary, category, document, speaker, text, note };
    });
    appendHitDecisions(this.folder, fresh);
    return { saved: fresh.length, unchanged: rows.length - fresh.length };
  }
}

/** Opens a study for a review of its dictionaries' hits. Measure `dictionaries` afterwards to have their precision. */
export async function reviewDictionaries(
  study: string,
  { reviewer, ...options }: RunOptions & { reviewer?: string } = {},
): Promise<HitReview> {
  requireStudy(study);
  if (reviewer?.trim() === "") throw new UserError("The reviewer's name is empty.");
  return withStudy([study], options, async (context) => {
    const { dictionaries } = await step.prepare(context);
    return new HitReview(context.folder, context.text, dictionaries, context.settings.seed, reviewer?.trim());
  });
}
