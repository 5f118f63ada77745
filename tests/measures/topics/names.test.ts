import { expect, test } from "vitest";
import { ENGLISH } from "../../../src/language/english/english.js";
import { defaultNames, placeNames as place } from "../../../src/measures/topics/names.js";
import { SUBJECTS } from "../../support/speeches.js";

const placeNames = (rows, topics) =>
  place(
    rows,
    topics.map((words) => ({ words })),
  );
const spelt = (each) => ({ ...each, spelling: each.word.replace("_", " "), isAdjective: each.word === "medical" });
const namesOf = (topics) =>
  defaultNames(
    topics.map(({ words }) => ({ words: words.map(spelt) })),
    ENGLISH.topics.vagueWords,
  );

const { money, war, school } = SUBJECTS;
const cash = { name: "Cash", words: money };

test("a name follows its words to another number, through small changes", () => {
  const drifted = [money[1], money[0], ...money.slice(2, 8), "bank", "loan"];
  expect(placeNames([cash], [war, school, drifted])).toEqual({ placed: [undefined, undefined, "Cash"], unplaced: [] });
});

test("a name whose topic is gone is put on no other", () => {
  expect(placeNames([cash], [war, [money[0], money[1], ...school.slice(2)]])).toEqual({
    placed: [undefined, undefined],
    unplaced: [cash],
  });
});

test("a topic that split keeps its name off both halves", () => {
  const halves = [0, 1].map((half) => [...money.slice(0, 8), ...war.slice(2 * half, 2 * half + 2)]);
  expect(placeNames([cash], halves).unplaced).toEqual([cash]);
});

test("two names for one topic leave it unnamed, unless one was given to exactly its words", () => {
  const other = { name: "Taxes", words: [...money.slice(0, 9), "bank"] };
  expect(placeNames([cash, other], [[...money.slice(0, 9), "loan"]]).placed).toEqual([undefined]);
  expect(placeNames([cash, other], [other.words])).toEqual({ placed: ["Taxes"], unplaced: [cash] });
});

test("a name that was copied to a new row is not reported for its old one", () => {
  expect(placeNames([cash, { name: "Cash", words: war }], [war])).toEqual({ placed: ["Cash"], unplaced: [] });
});

test("stand-in names pass over words that every topic has, and differ", () => {
  const topic = (words) => ({ words: ["people", ...words].map((word, rank) => ({ word, share: 0.1 - rank / 100 })) });
  expect(namesOf([topic(money.slice(0, 4)), topic(war.slice(0, 4)), { words: [] }])).toEqual([
    "Tax & budget",
    "Army & soldier",
    "Topic 3",
  ]);
  expect(namesOf([topic(["thing", "tax", "sure", "budget"])])).toEqual(["Tax & budget"]);
  expect(namesOf([topic(["medical", "health", "health_care", "doctor"])])).toEqual(["Health care & doctor"]);
  const filler = Object.entries({ thing: 0.5, lot: 0.2, china: 0.01 }).map(([word, share]) => ({ word, share }));
  expect(namesOf([{ words: filler }])).toEqual(["Thing & lot"]);
});

test("a name whose topic is gone does not pass to a similar topic that was left unnamed", () => {
  const neighbour = { name: "", words: [...money.slice(0, 6), ...war.slice(0, 4)] };
  expect(placeNames([cash, neighbour], [neighbour.words, school]).unplaced).toEqual([cash]);
  expect(placeNames([cash, neighbour], [neighbour.words, money]).placed).toEqual([undefined, "Cash"]);
});
