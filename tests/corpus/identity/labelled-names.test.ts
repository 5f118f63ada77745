import { expect, test } from "vitest";
import { inspect } from "../../../src/study/inspect.js";
import { compared, inspected } from "../../support/documents.js";
import { scratch } from "../../support/files.js";

const talk = (...labels) => labels.map((label, at) => `${label}: We will build road ${at}.`).join("\n");
const speakersOf = ({ corpus }) => corpus.turns.map(({ speaker }) => speaker);

test("the ways of naming one person in a document are one speaker", async () => {
  const nixon = await inspected(
    "1960-09-26.txt",
    talk("MR. NIXON", "SENATOR KENNEDY", "Nixon", "MR. KENNEDY", "Vice President Nixon"),
  );
  expect(compared(nixon)).toEqual(["Richard Nixon", "John F. Kennedy"]);
  const others = await inspected(
    "a.txt",
    talk("Ann Lee (Leeds)", "Mr Ray", "Ms Lee", "Ray", "Senator Lee", "Mr Ray", "Tom Ray"),
  );
  expect(speakersOf(others)).toEqual(["Ann Lee", "Tom Ray", "Ann Lee", "Tom Ray", "Ann Lee", "Tom Ray", "Tom Ray"]);
});

test("a surname alone follows its reading in other documents", async () => {
  const folder = scratch({
    "2019-05-01.txt": talk("ANN LEE", "RAY", "LEE", "RAY"),
    "2019-06-01.txt": talk("RAY", "LEE", "RAY", "LEE"),
  });
  expect(compared(await inspect(folder))).toEqual(["ANN LEE", "RAY"]);
});

test("namesakes stay apart, and a name that could be either is reported", async () => {
  const read = await inspected("a.txt", talk("Ann Lee", "Tom Lee", "Lee", "Ann Lee", "Lee"));
  expect(compared(read)).toEqual(["Ann Lee", "Tom Lee", "Lee"]);
  expect(read.corpus.notes.join()).toMatch(/a.txt:3: "Lee" could be Ann Lee or Tom Lee.*aliases/);
});

test.each([
  ["1992-10-11", "BUSH", "CLINTON", ["George H. W. Bush", "Bill Clinton"]],
  ["2004-09-30", "THE PRESIDENT", "KERRY", ["George W. Bush", "John Kerry"]],
  ["2016-09-26", "CLINTON", "TRUMP", ["Hillary Clinton", "Donald Trump"]],
  ["2019-11-19", "JOHNSON", "CORBYN", ["JOHNSON", "CORBYN"]],
])("on %s, %s and %s are %j", async (date, first, second, expected) => {
  expect(compared(await inspected(`${date}.txt`, talk(first, second, first, second)))).toEqual(expected);
});

test("The President is America's only where the words or the title show it", async () => {
  const briefing = (words) => `THE PRESIDENT: ${words}\nQ: Why?\nTHE PRESIDENT: Because.`;
  expect(compared(await inspected("2015-05-01.txt", briefing("The American people want Congress to act.")))).toEqual([
    "Barack Obama",
  ]);
  const other = await inspected("2015-05-01.txt", briefing("Ireland welcomes you."));
  expect(compared(other)).toEqual(["THE PRESIDENT"]);
  expect(other.corpus.notes.join()).toContain("nothing shows who held it");
});

test("an undated BUSH is reported with its fix", async () => {
  const { corpus } = await inspected("a.txt", talk("Q", "BUSH", "Q", "BUSH"));
  expect(corpus.notes.join()).toMatch(
    /a.txt:2: "BUSH" could be George H. W. Bush or George W. Bush.*date in the file's name/,
  );
});

test("a likely typo is reported, and not merged until the speakers file says so", async () => {
  const text = talk("KASICH", "CRUZ", "KAISCH", "CRUZ", "KASICH", "CRUZ", "KASICH");
  const read = await inspected("a.txt", text);
  expect(compared(read)).toEqual(["KASICH", "CRUZ"]);
  expect(read.corpus.notes.join()).toContain('a.txt:3: "KAISCH" may be a typo for KASICH');
  const speakers = `${scratch({ "s.csv": "name,aliases\nJohn Kasich,KAISCH\nTed Cruz," })}/s.csv`;
  expect(speakersOf(await inspected("a.txt", text, { speakers }))[2]).toBe("John Kasich");
});

test("whoever asks and hands over the floor is a moderator, except in a legislature", async () => {
  const exchange = (address) =>
    ["LEE", "RAY", "LEE", "RAY"]
      .map((name) => `HART: ${address} what of the roads?\n${name}: ${"We will mend them all. ".repeat(8)}`)
      .join("\n");
  expect(compared(await inspected("a.txt", `${exchange("Now,")}\nCOLE: And rail?`))).toEqual(["LEE", "RAY"]);
  expect(compared(await inspected("a.txt", exchange("Mr Speaker,")))).toEqual(["HART", "LEE", "RAY"]);
});

test("a surname that spells a short title is a surname", async () => {
  const read = await inspected("a.txt", "HUN SEN: Roads.\nSEN. LEE: Rail.\nSEN: Ports.\nSEN. LEE: Mills.\nSEN: Dams.");
  expect(compared(read)).toEqual(["HUN SEN", "SEN. LEE"]);
  expect(read.corpus.doubts).toEqual([]);
});
