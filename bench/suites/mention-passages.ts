// Accuracy on the model-labelled passages, each scored by weights fitted without its document. It reads no held-out label.
import { labelledDocuments, type LabelledDocument } from "../../scripts/mention-examples.js";
import { fit } from "../../scripts/mention-fitting.js";
import { targetReferences } from "../../src/language/english/mentions/reference.js";
import { probabilitiesOf, scorerOf, type Scorer } from "../../src/language/english/mentions/model/model.js";
import { groupBy } from "../../src/stats/arrays.js";
import { clusteredRatio } from "../../src/stats/interval.js";
import { show } from "../harness.js";

const FOLDS = 5;

interface Outcome {
  document: LabelledDocument;
  mention: boolean;
  found: boolean;
  /** The rule that fired, and whether it was sure. */
  rule: string;
  /** Whether each target found is right, where targets are labelled. */
  rightTargets: boolean[];
}

function describe(outcomes: Outcome[]): string {
  // Neighbouring sentences share their errors, so the intervals take whole documents as independent.
  const documents = [...groupBy(outcomes, ({ document }) => document).values()].map((own) => ({
    hits: own.filter(({ mention, found }) => mention && found).length,
    mentions: own.filter(({ mention }) => mention).length,
    found: own.filter(({ found }) => found).length,
  }));
  const hitsOver = (total: (counts: (typeof documents)[number]) => number): string => {
    const { value, low, high } = clusteredRatio(
      documents.map((each) => ({ numerator: each.hits, denominator: total(each) })),
    )!;
    return `${value.toFixed(3)} (${low!.toFixed(3)} to ${high!.toFixed(3)})`;
  };
  const precision = hitsOver(({ found }) => found);
  const recall = hitsOver(({ mentions }) => mentions);
  const f1 = hitsOver(({ mentions, found }) => (mentions + found) / 2);
  const targets = outcomes.flatMap(({ rightTargets }) => rightTargets);
  const right = targets.length > 0 ? `, ${targets.filter(Boolean).length} of ${targets.length} targets right` : "";
  return `precision ${precision}, recall ${recall}, f1 ${f1}${right}`;
}

/** With no scorer, the rules' own answers. */
function outcomesOf(document: LabelledDocument, scorer?: Scorer): Outcome[] {
  const probabilities = scorer ? probabilitiesOf(document.evidence, scorer) : new Map();
  return document.examples
    .filter(({ set }) => !set.startsWith("development"))
    .map(({ mention, targets, place, references }) => {
      const claims = targetReferences(references, probabilities).get(place) ?? [];
      const { self, opponents, opposedParties } = place.stance;
      const opposed = claims.filter(
        ({ target, side }) =>
          side === "other" || [...opponents, ...opposedParties].some((each) => each.target === target),
      );
      const named = new Set(
        claims.flatMap(({ automatic, target }) => (automatic && target !== self?.target ? target.name : [])),
      );
      const rightTargets = targets ? [...named].map((name) => targets.includes(name)) : [];
      const finding = opposed.find(({ automatic }) => automatic) ?? opposed.at(0);
      const rule = finding ? `${finding.kind} ${finding.rule}` : "no rule fired";
      return { document, mention, found: finding?.automatic ?? false, rule, rightTargets };
    });
}

const documents = await labelledDocuments();

function scoredWithout(left: LabelledDocument[]): Outcome[] {
  const scorer = scorerOf(fit(documents.filter((each) => !left.includes(each))));
  return left.flatMap((document) => outcomesOf(document, scorer));
}

function report(name: string, outcomes: Outcome[]): void {
  for (const [corpus, own] of groupBy(outcomes, ({ document }) => document.corpus)) {
    show(`${name}, ${corpus}: ${own.filter(({ mention }) => mention).length} mentions in ${own.length}`, describe(own));
    const scored = [...new Set(own.map(({ document }) => document))];
    show("  the rules alone", describe(scored.flatMap((document) => outcomesOf(document))));
    const errors = own.filter(({ mention, found }) => mention !== found);
    for (const [rule, { length }] of [...groupBy(errors, (each) => each.rule)].sort(
      (a, b) => b[1].length - a[1].length,
    )) {
      const missed = errors.filter((each) => each.rule === rule && each.mention).length;
      show(`  ${rule}`, `${missed} missed, ${length - missed} wrongly counted`);
    }
  }
}

const folds = Array.from({ length: FOLDS }, (_, fold) => documents.filter((_, at) => at % FOLDS === fold));
report("Cross-validation", folds.flatMap(scoredWithout));
report(
  "The checking part",
  scoredWithout(documents.filter(({ examples }) => examples.some(({ set }) => /^passages-[24]$/.test(set)))),
);
