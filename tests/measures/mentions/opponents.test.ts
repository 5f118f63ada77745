import { describe, expect, test } from "vitest";
import { opponentsCell } from "../../../src/measures/mentions/mentions.js";
import { findOccasions, MAX_ON_STAGE } from "../../../src/measures/mentions/opponents.js";
import { range } from "../../../src/stats/arrays.js";
import { corpusOf, debate } from "../../support/mentions.js";

function occasion(rows, { listed = [], setting = undefined } = {}) {
  const found = findOccasions(corpusOf(rows, listed), setting).find(({ speaker }) => speaker.name === rows[0].speaker);
  return [found.setting, ...found.opponents.map(({ name }) => name)];
}
const speech = (speaker, date, more = {}) => [{ speaker, date, text: "Good evening.", ...more }];
const rounds = (speakers, more = {}) => [...speakers, ...speakers].map((who) => ({ text: "Yes.", ...more, ...who }));

describe("in a debate", () => {
  test("the opponents are the other candidates, not the moderator", () => {
    expect(occasion(debate("1996-10-06", "Bob Dole", "Bill Clinton", "No."))).toEqual(["debate", "Bill Clinton"]);
  });

  test("party colleagues are opponents only in a primary", () => {
    const [ann, bea, cy] = ["Ann Ames", "Bea Boyd", "Cy Cole"].map((speaker) => ({ speaker, party: "Green" }));
    expect(occasion(rounds([ann, bea, cy]))).toEqual(["primary", "Bea Boyd", "Cy Cole"]);
    expect(occasion(rounds([ann, bea, { ...cy, party: "Labour" }]))).toEqual(["debate", "Cy Cole"]);
  });

  test("a nominee who is not compared is still an opponent", () => {
    const rows = rounds([{ speaker: "Bill Clinton" }, { speaker: "Ross Perot" }], { date: "1992-10-11" });
    const listed = [{ name: "Ross Perot", compared: false }];
    expect(occasion(rows, { listed })).toEqual(["debate", "Ross Perot"]);
  });
});

describe("a speech", () => {
  test.each([
    ["Barack Obama", "2008-09-01", {}, "John McCain"],
    ["Barack Obama", "2012-09-01", {}, "Mitt Romney"],
    ["Hillary Clinton", "2015-06-13", {}, "Donald Trump"],
    ["Sarah Palin", "2008-10-01", {}, "Barack Obama"],
    ["Donald Trump", "2020-02-10", { title: "Rally in Manchester" }, "Joe Biden"],
  ])("by %s on %s is a campaign against the other nominee", (speaker, date, more, opponent) => {
    expect(occasion(speech(speaker, date, more))).toEqual(["campaign", opponent]);
  });

  test("with a running mate, or with clips of the opponent, is no debate", () => {
    const ticket = rounds([{ speaker: "Mitt Romney" }, { speaker: "Paul Ryan" }], { date: "2012-09-01" });
    expect(occasion(ticket)).toEqual(["campaign", "Barack Obama"]);
    const own = { speaker: "Donald Trump", text: "We will win. ".repeat(20), role: "candidate" };
    const clips = rounds([own, { speaker: "Joe Biden", role: "other" }], { date: "2020-10-01" });
    expect(occasion(clips)).toEqual(["campaign", "Joe Biden"]);
  });

  test.each([
    ["2012", {}],
    ["2012-01-24", {}],
    ["2012-09-01", { title: "State of the Union" }],
    ["2014-09-01", {}],
  ])("by the president on %s is an address, against every earlier president", (date, more) => {
    const [setting, ...opponents] = occasion(speech("Barack Obama", date, more));
    expect([setting, opponents.length, opponents.at(-1)]).toEqual(["address", 42, "George W. Bush"]);
  });

  test("has no opponent when it is undated, or its speaker is on no roster", () => {
    expect(occasion(speech("Mitt Romney", undefined))).toEqual([undefined]);
    expect(occasion(speech("Ann Ames", "2016-10-01", { party: "Democratic" }))).toEqual([undefined]);
  });
});

test("the column overrides what is inferred, and the option overrides the column", () => {
  const rows = speech("Barack Obama", "2012-01-24", { setting: "campaign" });
  expect(occasion(rows)).toEqual(["campaign", "Mitt Romney"]);
  expect(occasion(rows, { setting: "address" })[0]).toBe("address");
});

test("a speakers file's opponents replace the roster's", () => {
  const listed = [{ name: "Hillary Clinton", opponents: ["Bernie Sanders"] }, { name: "Bernie Sanders" }];
  expect(occasion(speech("Hillary Clinton", "2016-02-01"), { listed })).toEqual(["campaign", "Bernie Sanders"]);
});

describe("in a large sitting", () => {
  const name = (at) => `Ann Mo${[...String(at)].map((digit) => "bcdfgklmnp"[digit].repeat(2)).join("a")}`;
  const sitting = (size, partyOf = () => undefined) =>
    corpusOf(rounds(range(size).map((at) => ({ speaker: name(at), party: partyOf(at), role: "candidate" }))));
  const cellOf = ({ opponents, stage }) => opponentsCell({ opponents: opponents.map((each) => each.name), stage });

  test("a party's speakers share one list of opponents, which a table describes", () => {
    const occasions = findOccasions(sitting(120, (at) => (at % 2 ? "Green" : "Labour")));
    expect(new Set(occasions.map(({ opponents }) => opponents)).size).toBe(2);
    expect(cellOf(occasions[0])).toBe("the document's 60 speakers of other parties");
    expect(cellOf(findOccasions(sitting(120), "debate")[0])).toBe("the document's 119 other speakers");
  });

  test("past the limit, sharing a document makes no opponent", () => {
    expect(findOccasions(sitting(MAX_ON_STAGE + 1), "debate")[0]).toMatchObject({ opponents: [], stage: "too large" });
  });
});
