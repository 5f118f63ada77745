import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { StudyEditor } from "../../src/study/editing/editor.js";
import { createStudy } from "../../src/study/editing/transcripts.js";
import { inspect } from "../../src/study/inspect.js";
import { scratch } from "../support/files.js";
import { filesUnder } from "../support/study.js";

const exchange = (a, b, subject) =>
  [1, 2, 3]
    .map((turn) => `${a}: We will mend the ${subject} in year ${turn}.\n${b}: The ${subject} can wait ${turn} years.\n`)
    .join("");

const FILES = {
  "2019-03-01.txt": `Debate night\n\n${exchange("ASHBY", "CORVIN", "roads")}Nobody\nasked for that.\nCORVN: I did.\n`,
  "2019-04-01.txt": exchange("ASHBY", "BRANDT", "schools"),
};

function study(files = FILES) {
  const folder = join(scratch(), "study");
  createStudy(folder);
  const editor = new StudyEditor(folder);
  const paths = Object.entries(files).map(([name, text]) => editor.add(name, Buffer.from(text)));
  const read = (name) => readFileSync(join(folder, name), "utf8");
  return { folder, editor, paths, read, write: (name, text) => writeFileSync(join(folder, name), text) };
}

const wordsOf = ({ speakers }) => Object.fromEntries(speakers.map(({ name, words }) => [name, words]));

/** What the command line reads from the study's files. */
async function saidBy(folder) {
  const { corpus } = await inspect(folder);
  return [...new Set(corpus.turns.map(({ date, speaker }) => `${date} ${speaker}`))];
}

test("a bad file shows its cause and comes first, and the counts are those of inspect", async () => {
  const { editor, folder } = study({
    ...FILES,
    "scan.pdf": "no",
    "talk.mp3": "no",
    "z.txt": "ASHBY: So. [Applause]\nBRANDT: No.\n".repeat(3),
  });
  const state = await editor.state();
  expect(state.files.slice(0, 2).map(({ reason }) => reason)).toEqual([
    "scan.pdf: is not a PDF. Give it the ending of its real format.",
    "talk.mp3: was not read. Have it transcribed with speaker labels first.",
  ]);
  expect(state.doubts).toMatchObject([{ speaker: "CORVN", meant: "CORVIN", source: { line: 11 } }]);
  const { summary } = await inspect(folder);
  expect(wordsOf(state)).toEqual(Object.fromEntries(summary.speakers.map(({ speaker, words }) => [speaker, words])));
  expect(state.description).toContain(`${summary.words.leftOut} left out`);
});

test("the marked source has every line of the file, beside whoever says it", async () => {
  const { editor, paths } = study();
  const { parts, found } = await editor.source(paths[0], { file: paths[0], line: 9 });
  expect(parts.at(-2)).toMatchObject({
    turn: { speaker: "CORVIN" },
    text: "CORVIN: The roads can wait 3 years.\nNobody\nasked for that.",
  });
  const whole = await editor.source(paths[0]);
  expect(whole.parts[found].place).toBe("line 8");
  expect(whole.parts[0]).toMatchObject({ leftOut: expect.stringMatching(/^Titles/), text: "Debate night" });
  expect(whole.parts.map(({ text }) => text).join("\n")).toBe(FILES["2019-03-01.txt"].replace("\n\n", "\n").trim());
  await expect(editor.source(join(paths[0], "../../study.yaml"))).rejects.toThrow("not among the study's files");
});

test("merging, renaming, splitting and dating hold for the command line", async () => {
  const { editor, folder, paths } = study();
  const before = wordsOf(await editor.state());
  expect(wordsOf(await editor.rename("CORVN", "corvin")).CORVIN).toBe(before.CORVIN + before.CORVN);
  await editor.rename("CORVIN", "Dana Corvin");
  await editor.split("ASHBY", [{ document: "2019-04-01", label: "ASHBY" }], "Jo Ashby");
  await editor.setDate(paths[1], "2019-04-01", { was: "2019-04-01", now: "2 May 2020" });
  await editor.setParty("Jo Ashby", { was: "", now: "Green" });
  const { speakers } = await editor.setCompared("BRANDT", false);
  expect(await saidBy(folder)).toEqual([
    "2019-03-01 ASHBY",
    "2019-03-01 Dana Corvin",
    "2020-05-02 Jo Ashby",
    "2020-05-02 BRANDT",
  ]);
  expect(speakers.find(({ name }) => name === "Jo Ashby")).toMatchObject({ party: "Green", compared: true });
  expect(speakers.find(({ name }) => name === "BRANDT").compared).toBe(false);
  await editor.rename("Jo Ashby", "ASHBY");
  expect(await saidBy(folder)).toContain("2020-05-02 ASHBY");
});

test("merging one of two people who share a label leaves the other alone", async () => {
  const { editor, folder } = study({
    "1992-10-11.txt": exchange("BUSH", "CLINTON", "roads"),
    "2000-10-03.txt": exchange("BUSH", "GORE", "schools"),
  });
  await editor.rename("George W. Bush", "Al Gore");
  expect(await saidBy(folder)).toEqual([
    "1992-10-11 George H. W. Bush",
    "1992-10-11 Bill Clinton",
    "2000-10-03 Al Gore",
  ]);
});

test("an edit that was typed before a renaming had shown reaches the same person", async () => {
  const { editor } = study();
  await editor.rename("BRANDT", "Al Brandt");
  const { speakers } = await editor.setParty("BRANDT", { was: "", now: "Blue" });
  expect(speakers.filter(({ party }) => party)).toMatchObject([{ name: "Al Brandt", party: "Blue" }]);
  await editor.rename("CORVN", "CORVIN");
  await expect(editor.setCompared("CORVN", false)).rejects.toThrow("no speaker called CORVN");
});

test("a list gives parties to those whom it names in full, and says whom it lacks", async () => {
  const { editor } = study();
  const give = (text) => editor.setParties("members.csv", Buffer.from(text));
  const { speakers, saved } = await give(
    "Members\n\nName;Party;Alias\nashby;Red;\nAl Brandt;Blue;\nDana Corvin;Green;Corvin\n",
  );
  expect(Object.fromEntries(speakers.map(({ name, party }) => [name, party]))).toMatchObject({
    ASHBY: "Red",
    BRANDT: "",
    CORVIN: "Green",
  });
  expect(saved.what).toBe("Saved the party of 2 speakers from members.csv. It gives none for BRANDT.");
  await expect(give("name,side\nASHBY,Red\n")).rejects.toThrow("gives no speaker a party");
  await expect(give("name,party\nASHBY,Red\nAshby,Blue\n")).rejects.toThrow(/^members.csv:3: Ashby is already listed/);
});

test("a long file is shown in pages that hold each line once", async () => {
  const lines = Array.from({ length: 5000 }, (_, at) => `We will mend road ${at}, ${"and soon, ".repeat(9)}we hope.`);
  const { editor, paths } = study({ "talk.txt": lines.join("\n") });
  const pages = [await editor.source(paths[0])];
  while (pages.at(-1).later) pages.push(await editor.source(paths[0], pages.at(-1).later));
  expect(pages.flatMap(({ parts }) => parts.flatMap(({ text }) => text.split("\n")))).toEqual(lines);
  expect(pages.map(({ earlier }) => earlier)).toEqual([undefined, ...pages.slice(0, -1).map(({ from }) => from)]);
  expect(pages.length).toBeGreaterThan(2);
});

test("a pasted speech with no labels is read once someone is named", async () => {
  const { editor, folder } = study({});
  const { files } = await editor.paste("", "We will mend the roads, and we will do it this year.", "");
  expect(files).toMatchObject([{ mayLackSpeaker: true }]);
  await editor.setSpeakerOf(files[0].path, "=Ashby");
  expect(await saidBy(folder)).toEqual(["undefined =Ashby"]);
  expect(readFileSync(join(folder, "documents.csv"), "utf8")).toContain(",'=Ashby,");
});

describe("edits made elsewhere", () => {
  const SHEET = 'My notes\r\n\r\nSpeaker;Party;wing;prefilled\r\nBRANDT;Blue;"left; far";\r\n';

  test("stay, in the form in which they were saved", async () => {
    const { editor, read, write } = study();
    await editor.state();
    write("speakers.csv", SHEET);
    await editor.setParty("ASHBY", { was: "", now: "Red" });
    expect(read("speakers.csv").split("\r\n")).toEqual([
      "\ufeffMy notes",
      "",
      "Speaker;Party;wing;prefilled;aliases;compared",
      'BRANDT;Blue;"left; far";;;',
      "ASHBY;Red;;;ASHBY;yes",
      "",
    ]);
  });

  test("are neither overwritten nor undone", async () => {
    const { editor, read, write } = study();
    const { saved } = await editor.setParty("BRANDT", { was: "", now: "Red" });
    write("speakers.csv", SHEET);
    await expect(editor.setParty("BRANDT", { was: "Red", now: "Green" })).rejects.toThrow("changed elsewhere");
    await expect(editor.undo(saved.number)).rejects.toThrow("changed elsewhere");
    expect(read("speakers.csv")).toBe(SHEET);
  });

  test("to a transcript are seen", async () => {
    const { editor, paths } = study();
    await editor.state();
    writeFileSync(paths[0], FILES["2019-03-01.txt"].replace("CORVN", "CORVIN"));
    expect((await editor.state()).doubts).toEqual([]);
  });
});

test("an edit can be undone, and one that breaks the study is not kept", async () => {
  const { editor, folder, read, paths } = study();
  const settings = read("study.yaml");
  await editor.undo((await editor.rename("ASHBY", "BRANDT")).saved.number);
  expect(existsSync(join(folder, "speakers.csv"))).toBe(false);
  await expect(editor.setSetting("select", { was: "", now: "year=1900" })).rejects.toThrow("That was not saved. No");
  await expect(editor.setSetting("speakers", { was: "", now: "../list.csv" })).rejects.toThrow(
    "not a setting that can",
  );
  await editor.setSetting("topics", { was: "", now: "4" });
  await editor.setSetting("topics", { was: "4", now: "" });
  expect(read("study.yaml")).toBe(settings);
  const { saved, files } = await editor.remove(paths[0]);
  expect([files.length, read("removed/2019-03-01.txt")]).toEqual([1, FILES["2019-03-01.txt"]]);
  expect((await editor.undo(saved.number)).files).toHaveLength(2);
});

test("documents.csv is read as a spreadsheet saves it, and says what it could not use", async () => {
  const { editor, folder, write } = study();
  write(
    "documents.csv",
    "Fixes\n\nFile;Date;Label;Speaker\ntranscripts\\2019-04-01.txt;25/12/2019;brandt;Al Brandt\n;;;\ngone.txt;2019;;\n",
  );
  expect(await saidBy(folder)).toContain("2019-12-25 Al Brandt");
  expect((await editor.state()).notes).toContain("documents.csv:6: not used, since gone.txt was not read.");
  write("documents.csv", "file,speaker\ntranscripts/2019-04-01.txt,Al Brandt\n");
  expect((await editor.state()).notes).toContain(
    "documents.csv:2: Al Brandt is not used, since 2019-04-01.txt says who speaks.",
  );
  write("documents.csv", "file,date\ngone.txt,2019\ngone.txt,2020\n");
  expect((await editor.state()).problem).toMatch(/documents.csv:3: gives another date than line 2/);
});

test("no name leads out of the study, and no file is replaced", () => {
  const { editor, folder } = study({ "a.txt": "one" });
  const add = (name, text = "two") => editor.add(name, Buffer.from(text));
  for (const name of ["../out.txt", "a/../../out.txt", "..\\out.txt", ""]) expect(() => add(name)).toThrow(/name/);
  for (const name of ["/tmp/b.txt", "C:\\c.txt", "nul.txt", "a.txt", "a.txt"]) add(name);
  expect(filesUnder(join(folder, "transcripts")).sort()).toEqual([
    "C-/c.txt",
    "a (2).txt",
    "a.txt",
    "nul_.txt",
    "tmp/b.txt",
  ]);
  const outside = scratch();
  symlinkSync(outside, join(folder, "transcripts/link"));
  expect(() => add("link/d/out.txt")).toThrow("outside the study");
  expect([readdirSync(outside), readdirSync(join(folder, ".."))]).toEqual([[], ["study"]]);
});
