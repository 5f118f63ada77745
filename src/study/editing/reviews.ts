// The reviews of mentions and of dictionary hits, a case at a time and in one shape.
import { UserError } from "../../errors.js";
import { listed } from "../../phrases.js";
import { step as dictionariesStep } from "../../sections/dictionaries/step.js";
import type { Sentence } from "../../text/sentence.js";
import { HitReview, type HitCase, type SampleOptions } from "../review/hits.js";
import { mentionReviewOf, type CaseOptions, type MentionReview } from "../review/review.js";
import type { MentionCase } from "../review/sheet.js";
import { lastChange } from "./changes.js";
import { latest, type Unlocked } from "./unlocked.js";

export type ReviewQuery = { reviewer?: string } & (
  ({ of: "mentions" } & CaseOptions) | ({ of: "hits" } & SampleOptions)
);

export interface ShownCase {
  id: string;
  question: string;
  about: string;
  source: { document: string; date?: string };
  /** In spoken order. The one in question has `marks`, which are the spans to point out. */
  passage: { speaker: string; text: string; marks?: { start: number; end: number }[] }[];
  /** Whom a mention may be given to. */
  choices: string[];
  decision?: boolean;
  targets?: string[];
}

export interface ReviewPage {
  total: number;
  decided: number;
  /** The case's place. It is `total` past the last one. */
  at: number;
  shown?: ShownCase;
  language?: string;
}

/** Yes, no, the place of one of the case's choices, or `null` to withdraw an answer. */
export type Answer = boolean | number | null;

type Decided = Pick<ShownCase, "decision" | "targets">;

interface Case extends Decided {
  id: string;
  show(): Omit<ShownCase, "id" | keyof Decided>;
  decide(answer: Answer): Decided;
}

const MAX_OPPONENTS = 6;

function around(
  sentence: Sentence,
  before: Sentence[],
  after: Sentence[],
  marks: { start: number; end: number }[],
): Pick<ShownCase, "passage" | "source"> {
  const { document, date } = sentence.turn;
  const spans = marks.map(({ start, end }) => ({ start, end }));
  const passage = [...before, sentence, ...after].map((each) => {
    return { speaker: each.turn.speaker, text: each.text, marks: each === sentence ? spans : undefined };
  });
  return { passage, source: { document, date } };
}

function mentionCase(review: MentionReview, textKey: string, found: MentionCase): Case {
  const { sentence, before, after, mentions, choices, opponents, finding, decision, targets } = found;
  const automatic = listed(mentions.map(({ target }) => target));
  return {
    id: `${textKey} ${sentence.index}`,
    decision,
    targets,
    show: () => ({
      ...around(sentence, before, after, mentions),
      question: `Does this sentence refer to an opponent of ${sentence.turn.speaker}?`,
      about: [
        opponents.length <= MAX_OPPONENTS && opponents.length > 0 && `Opponents: ${listed(opponents)}.`,
        finding && `The rules looked at "${finding.words}".`,
        `Their answer is ${finding?.automatic ? "yes" : "no"}${automatic && `, and they take it to be about ${automatic}`}.`,
      ]
        .filter(Boolean)
        .join(" "),
      choices: choices.map(({ target }) => target),
    }),
    decide(answer) {
      const isChoice = typeof answer === "number";
      const decision = isChoice ? choices[answer].isOpponent : (answer ?? undefined);
      const targets = isChoice ? [choices[answer].target] : undefined;
      review.decide(sentence, decision, targets);
      return { decision, targets };
    },
  };
}

function hitCase(review: HitReview, { text }: Unlocked, hit: HitCase): Case {
  const { id, sentence, dictionary, category, decision, start, end } = hit;
  const beside = (step: number): Sentence[] =>
    [text.sentences[sentence.index + step]].filter((each) => each?.turn === sentence.turn);
  return {
    id,
    decision,
    show: () => ({
      ...around(sentence, beside(-1), beside(1), [hit]),
      question: `Is "${sentence.text.slice(start, end)}" rightly counted as ${category ?? dictionary} here?`,
      about: "The hits are a random sample, from which the report estimates how many are right.",
      choices: [],
    }),
    decide(answer) {
      const decision = answer === null ? undefined : Boolean(answer);
      review.decide(hit, decision);
      return { decision };
    },
  };
}

/** Each answer is added to the study's log of decisions at once. */
export class Reviews {
  private readonly mentions = latest<Promise<MentionReview>>();
  private listed = latest<Case[]>();
  private changedAt = 0;

  constructor(private readonly open: () => Promise<Unlocked>) {}

  /** Listing every case takes longer than a key press should, so the list lasts until someone else changes a file. */
  private async cases(study: Unlocked, query: ReviewQuery): Promise<Case[]> {
    const { folder, text, textKey, settings } = study;
    const reviewer = query.reviewer?.trim() || undefined;
    const changedAt = lastChange(folder);
    if (changedAt !== this.changedAt) this.listed = latest();
    this.changedAt = changedAt;
    if (query.of === "mentions") {
      const review = await this.mentions([textKey, settings, reviewer], () => mentionReviewOf(study, reviewer));
      return this.listed([textKey, settings, query], () =>
        review.cases(query).map((found) => mentionCase(review, textKey, found)),
      );
    }
    const { dictionaries } = await dictionariesStep.prepare(study);
    return this.listed([textKey, settings, query, dictionaries], () => {
      const review = new HitReview(folder, text, dictionaries, settings.seed, reviewer);
      return review.cases(query).map((hit) => hitCase(review, study, hit));
    });
  }

  /** The case at a place, or else the first that has no answer. */
  async page(query: ReviewQuery, place?: number | null): Promise<ReviewPage> {
    const study = await this.open();
    const cases = await this.cases(study, query);
    const open = cases.findIndex(({ decision }) => decision === undefined);
    const at = Math.min(cases.length, Math.max(0, place ?? (open < 0 ? cases.length : open)));
    const decided = cases.filter(({ decision }) => decision !== undefined).length;
    const { id, decision, targets, show } = cases[at] ?? {};
    const shown = show && { id, decision, targets, ...show() };
    return { total: cases.length, decided, at, shown, language: study.text.language };
  }

  /** Saves an answer, and gives the next case, or after a withdrawal the same one. */
  async decide(query: ReviewQuery, id: string, answer: Answer): Promise<ReviewPage> {
    const study = await this.open();
    const cases = await this.cases(study, query);
    const at = cases.findIndex((each) => each.id === id);
    if (at < 0) throw new UserError("The study has changed since that case was shown, so the answer was not saved.");
    Object.assign(cases[at], cases[at].decide(answer));
    this.changedAt = lastChange(study.folder);
    return this.page(query, answer === null ? at : at + 1);
  }
}
