import { expect, test } from "vitest";
import { topics as english } from "../../../src/language/english/topic-words.js";
import { defaultNames } from "../../../src/measures/topics/default-names.js";
import { placeNames as place } from "../../../src/measures/topics/names.js";
import { SUBJECTS } from "../../support/speeches.js";

const placeNames = (rows, topics) =>
  place(
    rows,
    topics.map((words) => ({ words })),
  );
const namesOf = (...lists) =>
  defaultNames(
    lists.map((list) => ({
      words: (list.match(/\S+/g) ?? []).map((word, rank) => ({
        ...{ word, share: 0.1 / (rank + 1) },
        ...{ spelling: word.replace("_", " "), isAdjective: word === "northern" },
      })),
    })),
    english,
  );

const { money, war, school } = SUBJECTS;
const cash = { name: "Cash", words: money };

test("a name stays when other forms of its words become the commonest", () => {
  const topic = {
    words: ["schule", "kind"],
    spellings: [
      ["schule", "schulen"],
      ["kind", "kinder"],
    ],
  };
  expect(place([{ name: "Schools", words: ["schulen", "kinder"] }], [topic]).placed).toEqual(["Schools"]);
});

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

test.each([
  ["wall border mile visa", "Immigration"],
  ["wall_street bank bonus", "Finance"],
  ["judge abortion roe court", "Courts & abortion"],
  ["iran missile warhead sanction", "Nuclear arms & iran"],
  ["berlin wall checkpoint", "Berlin & wall"],
  ["northern russia russian ukraine", "Russia & ukraine"],
  ["thing lot ferry harbour", "Ferry & harbour"],
])("the topic %s is named %s", (words, name) => expect(namesOf(words)).toEqual([name]));

test("default names differ", () => {
  expect(namesOf("college student tuition", "school teacher pupil", "")).toEqual([
    "Education: college",
    "Education: school",
    "Topic 3",
  ]);
});

test("a name whose topic is gone does not pass to a similar topic that was left unnamed", () => {
  const neighbour = { name: "", words: [...money.slice(0, 6), ...war.slice(0, 4)] };
  expect(placeNames([cash, neighbour], [neighbour.words, school]).unplaced).toEqual([cash]);
  expect(placeNames([cash, neighbour], [neighbour.words, money]).placed).toEqual([undefined, "Cash"]);
});
