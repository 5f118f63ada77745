// How far a ratio varies between passages, occasions and speakers in a whole corpus. Whoever has few occasions borrows it.
import { groupBy, sumOf } from "./arrays.js";
import { isCounted, unitVariance, type Kind } from "./kinds.js";
import {
  countOf,
  fit,
  meanTime,
  shownShare,
  sizeOf,
  Squares,
  type Fitted,
  type Occasion,
  type Timed,
} from "./occasions.js";

/** The most degrees of freedom that a speaker borrows from the others, who may not be like them. */
export const MAX_BORROWED = 10;

/** One's own variance and a borrowed one, each weighted by its degrees of freedom. */
export const moderate = (own: number, degrees: number, others: number, borrowed: number): number =>
  (degrees * own + borrowed * others) / (degrees + borrowed);

/**
 * A corpus with little to lend is helped out by what is usual in campaign speeches, primary debates and UN addresses:
 * the variance between occasions and between speakers, as multiples of a passage's. Counts vary more evenly from
 * speaker to speaker than means do, since chance is so much of their variance.
 */
const USUAL = {
  counts: { occasions: 0.1, speakers: 0.16, maxBorrowed: 2 * MAX_BORROWED },
  means: { occasions: 0.45, speakers: 0.7, maxBorrowed: MAX_BORROWED },
};
const usualFor = (kind: Kind): typeof USUAL.counts => (isCounted(kind) ? USUAL.counts : USUAL.means);

/** The degrees of freedom that a guess counts for, such as what is usual. */
const GUESS = 3;

/** Those that the corpus's passages count for, beside a side's own. */
export const BORROWED_PASSAGES = 5;

export interface Component {
  /** As a multiple of the kind's unit variance. */
  variance: number;
  degrees: number;
}

export interface Spread {
  kind: Kind;
  /** For a denominator of 1. */
  passages: Component;
  /** Its variance is 0 where nobody speaks in two documents: intervals then describe just those that there are. */
  occasions: Component;
  /** Between two speakers in one document. */
  correlation: number;
  speakers: Component;
}

/** Of an occasion's ratio about its speaker's. */
export const occasionVariance = (
  { passages, occasions }: Pick<Spread, "passages" | "occasions">,
  { denominator }: Occasion,
): number => passages.variance / denominator + occasions.variance;

export const bySpeaker = (occasions: readonly Occasion[]): Occasion[][] => [
  ...groupBy(occasions, ({ speaker }) => speaker).values(),
];

/** Whether anybody speaks in two documents. */
export function recurs(spoken: readonly Pick<Occasion, "speaker" | "document">[]): boolean {
  const documents = new Map<string, string>();
  return spoken.some(({ speaker, document }) => {
    const isAnother = (documents.get(speaker) ?? document) !== document;
    documents.set(speaker, document);
    return isAnother;
  });
}

function passageComponent(kind: Kind, fitted: readonly Fitted<Occasion>[]): Component {
  const [within, about] = [false, true].map((isAboutSpeaker) => {
    const degreesOf = ({ total, leverage }: Fitted<Occasion>): number =>
      total.passages - 1 + (isAboutSpeaker ? shownShare(leverage) : 0);
    const squares = sumOf(
      fitted,
      ({ total, residual }) => total.within + (isAboutSpeaker ? total.denominator * residual ** 2 : 0),
    );
    const units = sumOf(fitted, (each) => degreesOf(each) * unitVariance(kind, each.level));
    return { variance: units > 0 ? squares / units : Infinity, degrees: sumOf(fitted, degreesOf) };
  });
  // Passages cannot vary more within an occasion than over all, and where each post is an occasion none is within one.
  const variance = Math.min(within.variance, about.variance);
  return { variance: Math.max(Number(isCounted(kind)), variance < Infinity ? variance : 0), degrees: about.degrees };
}

/** By the method of moments: what the residuals show beyond the variance that is `explained` by the level below. */
function component<Total extends Pick<Occasion, "denominator">>(
  kind: Kind,
  fitted: readonly Fitted<Total>[],
  explained: (total: Total) => number,
  usual: number,
): Component {
  const excess = new Squares();
  for (const { total, level, residual, leverage } of fitted) {
    const unit = unitVariance(kind, level);
    const beyond = residual ** 2 - unit * explained(total) * shownShare(leverage);
    excess.add(total.denominator * beyond, total.denominator * unit, leverage);
  }
  const found = Math.max(0, excess.observed / excess.expected || 0);
  return { variance: moderate(found, excess.degrees, usual, GUESS), degrees: excess.degrees };
}

type Document = Fitted<Occasion>[];

/** The degrees of freedom of one document, or of the pairs within it. */
const shownBy = (document: Document): number =>
  sumOf(document, ({ leverage }) => shownShare(leverage)) / document.length;

/** An intraclass correlation in which speakers count by how much they say, drawn towards 0 if it rests on little. */
function correlationOf(documents: readonly Document[], varianceOf: (each: Fitted<Occasion>) => number): number {
  let products = 0;
  let squares = 0;
  let degrees = 0;
  for (const document of documents) {
    if (document.length < 2) continue;
    const size = sumOf(document, ({ total }) => total.denominator);
    const scores = document
      .map((each) => ({
        z: each.residual / Math.sqrt(shownShare(each.leverage) * varianceOf(each)),
        share: each.total.denominator / size,
      }))
      .filter(({ z }) => Number.isFinite(z));
    const whole = sumOf(scores, ({ share }) => share);
    products += sumOf(scores, ({ z, share }) => share * z) ** 2 - sumOf(scores, ({ z, share }) => (share * z) ** 2);
    squares += sumOf(scores, ({ z, share }) => share * (whole - share) * z ** 2);
    degrees += Math.max(0, scores.length - 1) * shownBy(document);
  }
  return squares > 1e-9 ? moderate(products / squares, degrees, 0, GUESS) : 0;
}

/** `parts` divide a corpus. What sets one part apart from another is not taken for spread. */
export function spreadOf(kind: Kind, parts: readonly (readonly Occasion[])[]): Spread {
  const speakersOf = parts.filter(({ length }) => length > 0).map(bySpeaker);
  const fitted = speakersOf.flatMap(fit);
  const passages = passageComponent(kind, fitted);
  const usual = usualFor(kind);
  const ofPassage =
    (passages.variance * sumOf(fitted, ({ total }) => total.passages)) /
    sumOf(fitted, ({ total }) => total.denominator);
  const occasions = component(
    kind,
    fitted,
    ({ denominator }) => passages.variance / denominator,
    recurs(parts.flat()) ? usual.occasions * ofPassage : 0,
  );
  const varianceOf = (occasion: Occasion): number => occasionVariance({ passages, occasions }, occasion);
  const totalOf = (own: Occasion[]): Timed & { variance: number } => ({
    numerator: countOf(own),
    denominator: sizeOf(own),
    time: meanTime(own),
    variance: sumOf(own, (each) => each.denominator ** 2 * varianceOf(each)) / sizeOf(own) ** 2,
  });
  const documents = [...groupBy(fitted, ({ total }) => total.document).values()];
  const totals = speakersOf.flatMap((speakers) => fit([speakers.map(totalOf)]));
  return {
    kind,
    passages,
    // Speakers who share a document are not so many independent witnesses of how documents vary.
    occasions: { ...occasions, degrees: Math.min(occasions.degrees, sumOf(documents, shownBy)) },
    correlation: correlationOf(documents, ({ total, level }) => unitVariance(kind, level) * varianceOf(total)),
    speakers: component(kind, totals, ({ variance }) => variance, usual.speakers * ofPassage),
  };
}

/**
 * The degrees of freedom that a variance can borrow, besides its `own`. `share` is the component's part in that
 * variance: what is usual is only a guess at the component, so it matters as far as the component does.
 */
export function borrowable(spread: Spread, { degrees }: Component, own: number, share: number): number {
  const lent = Math.max(0, degrees - own);
  const known = (lent + GUESS) ** 2 / (lent + GUESS * Math.max(0, share || 0) ** 2);
  return Math.min(usualFor(spread.kind).maxBorrowed, spread.passages.degrees, known);
}

/** A few occurrences say little about their own spread, however much text they lie in: each burst is one observation. */
export function burstsIn(occasions: readonly Occasion[], { kind, passages }: Spread): number {
  const size = sizeOf(occasions);
  return isCounted(kind) ? (size * unitVariance(kind, countOf(occasions) / size)) / passages.variance : Infinity;
}

/** The variance between some occasions' passages over the corpus's, as far as they can show it. */
export function dispersionOf(occasions: readonly Occasion[], spread: Spread): number {
  const { kind, passages } = spread;
  const inner = sumOf(occasions, (each) => each.passages - 1);
  const unit = unitVariance(kind, countOf(occasions) / sizeOf(occasions));
  const own = sumOf(occasions, ({ within }) => within) / inner / unit / passages.variance;
  if (!Number.isFinite(own)) return 1;
  const moderated = moderate(own, Math.min(inner, burstsIn(occasions, spread)), 1, BORROWED_PASSAGES);
  return Math.max(moderated, Number(isCounted(kind)) / passages.variance);
}
