import { describe, expect, test } from "vitest";
import { readCorpus } from "../../../src/readers/read-corpus.js";
import { annotate } from "../../../src/text/annotate.js";
import { compared, inspected, said } from "../../support/documents.js";
import { scratch } from "../../support/files.js";

const turns = async (text, name = "talk.txt") => said(await inspected(name, text));
const speakers = async (...file) => (await turns(...file)).map((turn) => turn.split(":")[0]);
const SPEECH = "We will mend the harbor wall before the winter comes.";

describe("labels", () => {
  test.each(["PAGE", "Page", "READ", "Ms. Page", "Susan Page"])("%s is one, though it is a word", async (label) => {
    const round = `${label}: What about the roads?\nMARSH: ${SPEECH}\n${label}: And you?\nOKORO: No.\n`;
    const text = label === label.toUpperCase() ? round : round.replace("MARSH", "Marsh").replace("OKORO", "Okoro");
    expect(await turns(text.repeat(2))).toHaveLength(8);
  });

  test("a page's number is none", async () => {
    expect(await speakers("LEE: One.\nPAGE: 1\nRAY: Two.\nPAGE: 2\nLEE: Three.")).toEqual(["LEE", "RAY", "LEE"]);
  });

  test("names under times are labels though none recurs, and outrank the file's name", async () => {
    const text = `01:00:35\nAda Marsh\n${SPEECH.toUpperCase()}\n01:01:35\nBen Okoro\nI DOUBT IT.`;
    expect(await speakers(text, "Easton_2016.txt")).toEqual(["Ada Marsh", "Ben Okoro"]);
  });

  test("an office under a name is part of the label", async () => {
    const round = `Ada Marsh\nMinister for Roads\n${SPEECH}\nBen Okoro\nSenator\nI doubt it.\n`;
    expect((await turns(round.repeat(2))).slice(0, 2)).toEqual([`Ada Marsh: ${SPEECH}`, "Ben Okoro: I doubt it."]);
  });

  test("a diariser's lines", async () => {
    const text = "0.00 4.50 SPEAKER_00 Hello.\n[5.0s -> 9.5s] SPEAKER_01: Good morning.";
    expect(await turns(text)).toEqual(["SPEAKER 00: Hello.", "SPEAKER 01: Good morning."]);
  });

  test("a list of votes is neither labels nor speech", async () => {
    const list = "Abby\nBrown (OH)\nCole\nDent\nEddy, Ann\nFord\nGray\nHale\nIves\n";
    const text = `LEE: One.\nRAY: Two.\n${list}LEE: Three.\n${list}RAY: Four.`;
    expect(await turns(text)).toEqual(["LEE: One.", "RAY: Two.", "LEE: Three.", "RAY: Four."]);
  });

  test.each([
    ["[video clip begins]\nRAY: Old words.\n[video clip ends]\nWell?", [true, false, true, true]],
    ["[start video] RAY: Old words. [end video] Well?", [true, false, true, true]],
    ["[begin video clip]\nRAY: Old words.\nLEE: Well?", [true, false, true, true]],
  ])("a clip is context: %j", async (clip, expected) => {
    const { corpus } = await inspected("a.txt", `LEE: Listen.\n${clip}\nRAY: New words.\nLEE: Good.`);
    expect(corpus.turns.slice(0, 4).map((turn) => turn.compared)).toEqual(expected);
  });

  test("a shout does not take the rest of a speech whose line breaks were lost", async () => {
    const rest = `${SPEECH} `.repeat(10).trim();
    const text = `speaker,text\nAda Marsh,Hello. MARSH: Welcome. UNKNOWN : We love the mill! ${rest}`;
    expect((await turns(text, "a.csv")).slice(1)).toEqual(["UNKNOWN: We love the mill!", `Ada Marsh: ${rest}`]);
  });

  test("a row may hold a transcript in any layout that a file may", async () => {
    const text = "Ada Marsh  0:01\nHello.\nBen Okoro  0:05\nWhy?\nAda Marsh  0:09\nBecause.\nBen Okoro  0:12\nOh.";
    expect(await turns(`speaker,text\nAda Marsh,"${text}"`, "a.csv")).toEqual(await turns(text));
  });
});

describe("the Congressional Record", () => {
  const page = (body) => `<html><body><pre>\n[Extensions of Remarks]\n[Page E101]\n\n${body}\n</pre></body></html>`;

  test("inserted text and procedure are left out", async () => {
    const text = `  The CHAPLAIN. Let us pray.
  Ms. LEE. Mr. Speaker, I include a
letter.

A Letter From the Harbor Board, Which Fills the Column and Is Not Indented.

       Dear Ms. Lee: The harbor
     needs dredging.

  The amendment was opposed by those who
know the harbor.
  There was no objection.
  Ms. JACKSON-LEE of Texas. I object.
  The SPEAKER pro tempore. The question is on the amendment.
  Mr. FRANK of Ohio. Aye.
  The amendment was agreed to.
  Mr. FRANKS of Utah. No.
  Mrs. NORA B. FENWICK of New York and Mr. PIKE changed
their vote from \`\`no'' to \`\`aye.''`;
    const read = await inspected("record.txt", text);
    expect(said(read).filter((_, at) => read.corpus.turns[at].compared)).toEqual([
      "Ms. LEE: Mr. Speaker, I include a letter. The amendment was opposed by those who know the harbor.",
      "Ms. JACKSON-LEE of Texas: I object.",
      "Mr. FRANK of Ohio: Aye.",
      "Mr. FRANKS of Utah: No.",
    ]);
  });

  test("speech that looks like inserted text or procedure stays", async () => {
    const hanging = " The CHAIR. We will now\n      begin.\n Mr. PIKE. I am\n      ready.\n";
    expect((await turns(hanging.repeat(2)))[1]).toBe("Mr. PIKE: I am ready.");
    const text = "  The CHAIR. Go on.\n  Mr. DesJARLAIS. My friend changed his vote.\n  The CHAIR. Noted.";
    expect((await turns(text))[1]).toBe("Mr. DesJARLAIS: My friend changed his vote.");
  });

  test("a page's one label names its speaker, and a page with none is listed", async () => {
    const folder = scratch({
      "CREC-2019-03-04-pt1-PgE101.htm": page(`${"      HONORING THE MILL\n\n".repeat(7)}  Ms. ORLAND. ${SPEECH}`),
      "CREC-2019-03-04-pt1-PgE102.htm": page("  The House met at noon."),
    });
    const { speakers, notes } = await readCorpus(folder);
    expect(speakers.map(({ name }) => name)).toEqual(["Ms. ORLAND"]);
    expect(notes.join()).toContain("nobody speaks: CREC-2019-03-04-pt1-PgE102.htm");
  });
});

describe("a file's name", () => {
  test("yields to a header, and to labels", async () => {
    expect(await turns(`President: Ada Marsh\n\n${SPEECH}`, "1901-first-message.txt")).toEqual([
      `Ada Marsh: ${SPEECH}`,
    ]);
    const debate = `It was held in the hall.\n${`MARSH: ${SPEECH}\nOKORO: ${SPEECH}\n`.repeat(2)}`;
    expect(compared(await inspected("2019DEastonNC.txt", debate))).toEqual(["MARSH", "OKORO"]);
  });

  test("makes up nobody from a code run into a word", async () => {
    await expect(inspected("2019DEastonNC.txt", SPEECH)).rejects.toThrow(/speaker/);
  });

  test("may hold a country's code that spells a word or a month", async () => {
    const head = "A/25/PV.9 01/10/1970";
    const folder = scratch({ "AND_25_1970.txt": SPEECH, "MAR_25_1970.txt": `${head}\n\nNo.\n`.repeat(3) });
    const { turns } = await readCorpus(folder);
    expect(turns.map(({ speaker, date, text }) => [speaker, date, text.includes("PV")])).toEqual([
      ["AND", "1970", false],
      ["MAR", "1970", false],
    ]);
  });

  test.each([
    ["10_21_19.txt", undefined, "2019-10-21"],
    ["10_4_16.txt", "mdy", "2016-10-04"],
    ["10_4_16.txt", undefined, undefined],
    ["19-10-21.txt", undefined, undefined],
  ])("%s with the order %s is dated %s", async (name, dateOrder, date) => {
    const { corpus } = await inspected(name, "LEE: One.\nRAY: Two.", { dateOrder });
    expect(corpus.turns[0].date).toBe(date);
    expect(corpus.notes.join().includes("--date-order")).toBe(!date);
  });
});

test.each([
  [
    "a.txt",
    "LEE: One is here.\n[applause]\n\nAnd two, which is\nwrapped. Three.\nRAY: Four.\nLEE: Five.",
    [1, 4, 5, 6, 7],
  ],
  ["a.csv", 'speaker,text\nLee,"First point.\n\nSecond point.\nQ: Why?\nLEE: Three."', [2, 4, 5, 6]],
  ["a.html", "<html><body>\n<p>LEE: One.</p>\n<p>Two.</p>\n<p>RAY: Three.</p></body></html>", [2, 3, 4]],
  ["a.vtt", "WEBVTT\n\n00:01.0 --> 00:02.0\n<v Lee>One.\n\n00:02.0 --> 00:03.0\n<v Lee>Two.", [4, 7]],
  ["a.xml", '<a><speech speakername="Ann Lee">\n<p>One.</p>\n<p>Two.</p></speech></a>', [2, 3]],
])("each sentence of %s has its own line", async (name, content, lines) => {
  const { sentences } = await annotate(await readCorpus(scratch({ [name]: content })));
  expect(sentences.map(({ line }) => line)).toEqual(lines);
});
