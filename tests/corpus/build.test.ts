import { describe, expect, test } from "vitest";
import { corpusOf, names } from "../support/rows.js";

const speeches = (date, ...speakers) => speakers.map((speaker) => ({ speaker, date }));
const debate = (date, moderator, ...candidates) =>
  [1, 2]
    .flatMap(() => [{ speaker: moderator, text: "Why?" }, ...speeches(date, ...candidates)])
    .map((row) => ({ ...row, date, document: "debate" }));
const links = ({ speakers }) => speakers.map(({ roster }) => roster?.name);

describe("who is compared", () => {
  test("with roles, candidates are", () => {
    const corpus = corpusOf([
      { speaker: "Ann", role: "Candidate" },
      { speaker: "Joe Biden", role: "guest" },
      { speaker: "Tom", role: "" },
    ]);
    expect([names(corpus.speakers), names(corpus.others)]).toEqual([["Ann"], ["Joe Biden", "Tom"]]);
  });

  test("roles with no candidate are an error", () => {
    expect(() => corpusOf([{ speaker: "Ann", role: "minister" }])).toThrow(/test.csv: nobody is compared.*"minister"/);
  });

  test.each([
    ["2015", ["Barack Obama", "Angela Merkel", "Emmanuel Macron"]],
    ["2015", ["Obama", "Merkel", "Macron"]],
    ["2020", ["Donald Trump", "Joe Biden", "Angela Merkel"]],
    [undefined, ["Speaker 1", "Speaker 2"]],
  ])("in speeches of %s, all of %j are", (date, speakers) => {
    expect(names(corpusOf(speeches(date, ...speakers)).speakers)).toEqual(speakers);
  });

  test.each([
    ["2020-09-29", "Chris Wallace", "Donald Trump", "Joe Biden"],
    ["2020-09-29", "WALLACE", "TRUMP", "BIDEN"],
    [undefined, "Wallace", "Trump", "Biden"],
    ["2024-10-01", "Brennan", "Walz", "Vance"],
    ["2019-11-19", "Moderator", "Johnson", "Corbyn"],
  ])("in a debate of %s, %s is not", (date, moderator, ...candidates) => {
    const { speakers, notes } = corpusOf(debate(date, moderator, ...candidates));
    expect(names(speakers)).toEqual(candidates);
    expect(notes.join()).toContain(`chairs, moderators, questioners or crowds: ${moderator}.`);
  });

  test("nobody is dropped from a primary debate, a joint press conference or a mix of quotations", () => {
    expect(corpusOf(debate("2019-06-27", "Bernie Sanders", "Joe Biden", "Kamala Harris")).speakers).toHaveLength(3);
    expect(corpusOf(debate("2016-04-24", "Angela Merkel", "Barack Obama")).speakers).toHaveLength(2);
    const mixed = speeches(undefined, "Trump", "Biden", "Merkel", "Trump", "Biden", "Merkel");
    expect(corpusOf(mixed.map((row) => ({ ...row, document: "all" }))).speakers).toHaveLength(3);
  });

  test("where the others have parties, a questioner with none is a moderator, and an independent is not", () => {
    const parties = new Map([
      ["Ann Lee", "Green"],
      ["Tom Ray", "Labour"],
    ]);
    const rows = debate("2019-11-19", "Eve Hart", "Ann Lee", "Tom Ray", "Sam Cole");
    const corpus = corpusOf(rows.map((row) => ({ ...row, party: parties.get(row.speaker) })));
    expect(names(corpus.speakers)).toEqual(["Ann Lee", "Tom Ray", "Sam Cole"]);
    expect(corpusOf(rows).speakers).toHaveLength(4);
  });

  test.each(["Mr Speaker", "Madam Deputy Speaker", "The SPEAKER pro tempore", "The PRESIDING OFFICER", "The Chair"])(
    "%s is not",
    (chair) => {
      expect(names(corpusOf(debate("2018-03-01", chair, "Ann Lee", "Tom Ray")).speakers)).toEqual([
        "Ann Lee",
        "Tom Ray",
      ]);
    },
  );

  test("a party's plural is that party, unless it is initials", () => {
    const parties = ["Green", "Greens", "Liberal Democrats", "Liberal Democrat", "SD", "SDS"];
    const { speakers } = corpusOf(parties.map((party, at) => ({ speaker: `Ann ${"BCDEFG"[at]}ay`, party })));
    expect(speakers.map(({ party }) => party)).toEqual([
      "Green",
      "Green",
      "Liberal Democrat",
      "Liberal Democrat",
      "SD",
      "SDS",
    ]);
  });

  test("someone with a party, or a speech of their own, is no moderator", () => {
    const rows = debate("2016-10-09", "Jill Stein", "Donald Trump", "Hillary Clinton");
    expect(corpusOf([...rows, { speaker: "Jill Stein" }]).speakers).toHaveLength(3);
    expect(corpusOf(rows.with(0, { ...rows[0], party: "Green" })).speakers).toHaveLength(3);
  });
});

describe("who is who", () => {
  test.each([
    ["2019-10-02", ["Johnson", "Corbyn"]],
    ["1966-03-01", ["Johnson", "Wilson", "Heath"]],
    [undefined, ["Johnson", "Wilson", "Grant", "Taylor", "Blair"]],
    ["1976-10-01", ["Carter", "Ford", "Callaghan", "Thatcher", "Steel", "Foot", "Healey"]],
    ["2024-05-01", ["Harris", "Martin"]],
  ])("in %s, none of %j is American", (date, speakers) => {
    const corpus = corpusOf(speeches(date, ...speakers));
    expect(corpus.speakers.map(({ name, party, roster }) => [name, party, roster])).toEqual(
      speakers.map((name) => [name, undefined, undefined]),
    );
  });

  test("another party rules out a nominee of the same name", () => {
    expect(links(corpusOf([{ speaker: "John Edwards", party: "Labour", date: "2004" }]))).toEqual([undefined]);
  });

  test("one spelling is kept, and the roster gives the party", () => {
    const { speakers } = corpusOf([...speeches("1995", "William J Clinton"), ...speeches("2012", "Obama")]);
    expect(speakers).toMatchObject([
      { name: "William J Clinton", party: "Democratic", surname: "Clinton", roster: { name: "Bill Clinton" } },
      { name: "Obama", party: "Democratic", pronoun: "he" },
    ]);
  });

  test("several spellings merge, with a note", () => {
    const corpus = corpusOf(
      speeches(
        "2020",
        "Donald J. Trump",
        "TRUMP",
        "ANGELA MERKEL",
        "Angela Merkel",
        "Angela Merkel",
        "Chancellor Angela Merkel",
      ),
    );
    expect(names(corpus.speakers)).toEqual(["Donald Trump", "Angela Merkel"]);
    expect(corpus.notes[0]).toContain('"Donald J. Trump" and "TRUMP" as Donald Trump');
  });

  test("different people do not merge", () => {
    const people = [
      "Mr. Smith",
      "Ms. Smith",
      "Smith, John",
      "Smith, Jane",
      "Al Roe (Lab)",
      "Al Roe (Con)",
      "Trump",
      "Ivanka Trump",
      "Donald Trump Jr.",
    ];
    expect(names(corpusOf(speeches("2020", ...people)).speakers)).toEqual(people);
  });

  test("one label is two people by date", () => {
    const rows = [
      ...speeches("1990", "Bush"),
      ...speeches("1996", "Clinton"),
      ...speeches("2003", "Bush"),
      ...speeches("2016", "Clinton"),
    ];
    expect(names(corpusOf(rows).speakers)).toEqual([
      "George H. W. Bush",
      "Bill Clinton",
      "George W. Bush",
      "Hillary Clinton",
    ]);
  });

  test("a label stays one person on dates that the roster does not cover", () => {
    expect(links(corpusOf([...speeches("2012", "Romney", "Obama"), ...speeches("2019", "Romney")]))).toEqual([
      "Mitt Romney",
      "Barack Obama",
    ]);
  });

  test("an undated George Bush is neither, and a note says so", () => {
    const corpus = corpusOf(speeches(undefined, "George Bush"));
    expect(links(corpus)).toEqual([undefined]);
    expect(corpus.notes[0]).toContain("could be George H. W. Bush or George W. Bush");
  });

  test("The President is the one in office only among American speakers", () => {
    expect(links(corpusOf(debate("1976-10-06", "Q", "THE PRESIDENT", "Jimmy Carter")))).toEqual([
      "Gerald Ford",
      "Jimmy Carter",
    ]);
    expect(
      links(corpusOf(speeches("2015", "The President", "Guy Verhofstadt", "Nigel Farage", "Barack Obama")))[0],
    ).toBeUndefined();
  });

  test("spellings of one party merge", () => {
    const parties = ["labour", "Labour", "Labour Party", "Labour", "D", "DEMOCRAT"];
    const { speakers } = corpusOf([
      ...parties.map((party, at) => ({ speaker: `P${at}`, party })),
      { speaker: "Joe Biden" },
    ]);
    expect(speakers.map(({ party }) => party)).toEqual([...Array(4).fill("Labour"), ...Array(3).fill("Democratic")]);
  });

  test("names such as constructor are only names", () => {
    expect(names(corpusOf(speeches("2020", "constructor", "__proto__", "???", "王毅")).speakers)).toHaveLength(4);
  });
});
