import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fit, lossOf } from "../../../../scripts/mention-fitting.js";
import { featuresOf } from "../../../../src/language/english/mentions/model/features.js";
import {
  bundledScorer,
  probabilitiesOf,
  scorerOf,
  WEIGHTS_FILE,
} from "../../../../src/language/english/mentions/model/model.js";
import { ReferenceRules } from "../../../../src/language/english/mentions/rules/rules.js";
import { mentionContext } from "../../../../src/measures/mentions/context.js";
import { findOccasions } from "../../../../src/measures/mentions/opponents.js";
import { packageFile } from "../../../../src/package.js";
import { ROSTER } from "../../../../src/polity/united-states/roster.js";
import { textOf } from "../../../support/mentions.js";

/** What the rules read in one speech against one opponent. */
async function read(speech, speaker = "Ann Ames", opponent = { name: "Carl Dunn", pronoun: "he" }) {
  const text = await textOf([{ speaker, text: speech }], [{ name: speaker, opponents: [opponent.name] }, opponent]);
  const occasions = findOccasions(text);
  const { references, places } = new ReferenceRules(mentionContext(text, occasions)).read(text.sentences, occasions);
  return { references, places: [...places.values()], evidence: [...featuresOf(references)] };
}

const first = { form: "he" };
const second = { form: "he" };
const CHAIN = [
  {
    pronoun: first,
    features: [0],
    antecedents: [
      { to: true, features: [1] },
      { to: false, features: [2] },
    ],
  },
  {
    pronoun: second,
    features: [3],
    antecedents: [
      { to: first, features: [4, 1] },
      { to: false, features: [2] },
    ],
  },
];

test("a pronoun inherits the probability of the one that it links to", () => {
  const odds = [1, 3, 1, 2, 1];
  const probabilities = probabilitiesOf(CHAIN, (features) =>
    features.reduce((sum, each) => sum + Math.log(odds[each]), 0),
  );
  expect(probabilities.get(first)).toBeCloseTo(3 / 4);
  // The antecedent of weight 3 lends 9/4 to the opponent, doubled by the wording, and 3/4 to another, beside the other's 1.
  expect(probabilities.get(second)).toBeCloseTo(4.5 / (4.5 + 1.75));
});

test.each([true, false])("the gradient equals finite differences, for a label of %s", (mention) => {
  const problem = { evidence: CHAIN, sentences: [{ mention, pronouns: [second] }] };
  const weights = Float64Array.of(0.3, -0.8, 0.5, 1.1, -0.2);
  const gradient = new Float64Array(5);
  lossOf(problem, weights, gradient);
  const lossAt = (at, shift) => lossOf(problem, weights.with(at, weights[at] + shift), new Float64Array(5));
  gradient.forEach((slope, at) => expect(slope).toBeCloseTo((lossAt(at, 1e-5) - lossAt(at, -1e-5)) / 2e-5, 6));
});

test("fitting learns a word that five speakers use, and not one that four do", async () => {
  async function weightFrom(speakers) {
    const documents = [];
    for (const speaker of speakers) {
      const { references, places, evidence } = await read("Dunn spoke. He smiled. ".repeat(8), speaker);
      const examples = places.map((place) => ({
        speaker,
        place,
        mention: false,
        references: references.filter((each) => each.place === place),
      }));
      documents.push({ examples, evidence });
    }
    return fit(documents).he["after smiled"];
  }
  const speakers = ["Ann Ames", "Bea Bell", "Eve East", "Fay Ford", "Gus Gray"];
  expect(await weightFrom(speakers)).toBeLessThan(0);
  expect(await weightFrom(speakers.slice(1))).toBeUndefined();
});

test("the opponent's name and gender do not change the probabilities", async () => {
  const probabilities = async (...given) => [
    ...probabilitiesOf((await read(...given)).evidence, bundledScorer()).values(),
  ];
  const his = await probabilities("Dunn has a plan. He says his plan works. Nobody believes him.");
  const hers = await probabilities("Hale has a plan. She says her plan works. Nobody believes her.", "Gus Gray", {
    name: "Ida Hale",
    pronoun: "she",
  });
  expect(his).toHaveLength(3);
  expect(Math.min(...his)).toBeGreaterThan(0.5);
  hers.forEach((probability, at) => expect(probability).toBeCloseTo(his[at], 1));
});

test.each(["A teacher spoke.", "I spoke with Robin Marsh.", "Robin Marsh disagrees."])(
  "he and she have the same evidence after a stranger: %s",
  async (stranger) => {
    const evidence = async (pronoun, word) =>
      (
        await read(`Dunn has a plan. ${stranger} ${word} is wrong.`, "Ann Ames", { name: "Carl Dunn", pronoun })
      ).evidence.map(({ features, antecedents }) => ({ features, antecedents }));
    const his = await evidence("he", "He");
    expect(his).toHaveLength(1);
    expect(await evidence("she", "She")).toEqual(his);
  },
);

test("no weight is on a president's or nominee's surname, or on a party", () => {
  const weights = JSON.parse(readFileSync(packageFile(WEIGHTS_FILE), "utf8"));
  const words = new Set(Object.values(weights).flatMap((own) => Object.keys(own).flatMap((name) => name.split(" "))));
  const names = [
    ...ROSTER.map(({ surname }) => surname.toLowerCase()),
    "democrat",
    "democrats",
    "republican",
    "republicans",
  ];
  expect(words.size).toBeGreaterThan(100);
  expect(names.filter((name) => words.has(name))).toEqual([]);
});

test("a feature with no weight counts for nothing", () => {
  expect(scorerOf({ he: { known: 2 } })(["known", "constructor"], first)).toBe(2);
});
