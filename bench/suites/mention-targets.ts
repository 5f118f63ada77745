// Accuracy in each setting, on the held-out samples that are labelled with targets.
import { findMentions } from "../../src/measures/mentions/mentions.js";
import { YES } from "../../src/measures/mentions/mentioned.js";
import type { Mention } from "../../src/measures/mentions/targets.js";
import { groupBy, sum } from "../../src/stats/arrays.js";
import { clusteredRatio } from "../../src/stats/interval.js";
import { readSample, readTargetLabels, type SampleName } from "../../scripts/target-labels.js";
import { show } from "../harness.js";

const AIMS: Partial<Record<SampleName, number>> = { debate: 0.9, "primary-3": 0.85, "legislature-2": 0.85 };
const RIGHT_TARGET = 0.9;

/** The other draws of primaries are development labels, and the first of the Commons was scored on earlier rules. */
const SCORED: SampleName[] = ["debate", "primary-3", "running-mates", "legislature-2"];

for (const name of SCORED) {
  const text = await readSample(name);
  const { mentioned, targets } = findMentions(text);
  const labels = readTargetLabels(name, text);
  const outcomes = labels.flatMap(({ sentence, ...label }) => {
    if (!sentence) return [];
    const found = targets.get(sentence.index) ?? [];
    const isRight = ({ kind, target }: Mention): boolean => label.targets.includes(kind === "unnamed" ? kind : target);
    const isHit = label.mention && mentioned[sentence.index] === YES;
    return { ...label, isFound: mentioned[sentence.index] === YES, isHit, found, isRight };
  });
  type Count = (outcome: (typeof outcomes)[number]) => number | boolean;
  const passages = [...groupBy(outcomes, ({ passage }) => passage).values()];
  const ratio = (label: string, numerator: Count, denominator: Count, aim?: number): void => {
    const total = (some: typeof outcomes, count: Count): number => sum(some.map((each) => Number(count(each))));
    const { value, low, high } = clusteredRatio(
      passages.map((own) => ({ numerator: total(own, numerator), denominator: total(own, denominator) })),
    );
    const figures = `${value.toFixed(3)} (${low!.toFixed(3)} to ${Math.min(1, high!).toFixed(3)}) of ${total(outcomes, denominator)}`;
    show(`  ${label}`, figures, aim ? { text: String(aim), met: value >= aim } : undefined);
  };
  const certain = (isCertain: boolean) => (each: Mention) => each.isCertain === isCertain;

  show(name, `${outcomes.length} sentences, ${labels.length - outcomes.length} not found`);
  ratio(
    "Precision",
    ({ isHit }) => isHit,
    ({ isFound }) => isFound,
  );
  ratio(
    "Recall",
    ({ isHit }) => isHit,
    ({ mention }) => mention,
  );
  ratio(
    "F1",
    ({ isHit }) => isHit,
    ({ mention, isFound }) => (Number(mention) + Number(isFound)) / 2,
    AIMS[name],
  );
  ratio(
    "Found mentions that name the right opponents",
    ({ isHit, found, isRight }) => isHit && found.filter(({ isOpponent }) => isOpponent).every(isRight),
    ({ isHit }) => isHit,
  );
  ratio(
    "Found targets that are right, opponent or not",
    ({ found, isRight }) => found.filter(isRight).length,
    ({ found }) => found.length,
    RIGHT_TARGET,
  );
  for (const isCertain of [true, false])
    ratio(
      `  ${isCertain ? "certain" : "inferred"}`,
      ({ found, isRight }) => found.filter(certain(isCertain)).filter(isRight).length,
      ({ found }) => found.filter(certain(isCertain)).length,
    );
  ratio(
    "Labelled targets that are found",
    ({ found, isRight }) => found.filter(isRight).length,
    ({ targets }) => targets.length,
  );
}
