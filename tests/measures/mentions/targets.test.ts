import { describe, expect, test } from "vitest";
import { UNKNOWN, YES } from "../../../src/measures/mentions/mentioned.js";
import { findMentions } from "../../../src/measures/mentions/mentions.js";
import { mentionsSection } from "../../../src/sections/mentions/section.js";
import { range } from "../../../src/stats/arrays.js";
import { debate, textOf } from "../../support/mentions.js";

/** The last sentence's targets. A star marks an opponent, and a question mark one that is inferred. */
async function targetsOf(rows, listed = [], options = {}) {
  const text = await textOf(rows, listed);
  const { targets, mentioned } = findMentions(text, options);
  const last = text.sentences.length - 1;
  const found = targets.get(last) ?? [];
  expect(mentioned[last] === YES).toBe(found.some(({ isOpponent }) => isOpponent));
  return found.map((each) => `${each.target}${each.isOpponent ? "*" : ""}${each.isCertain ? "" : "?"}`).join("; ");
}

async function presented(rows, listed = []) {
  const text = await textOf(rows, listed);
  const section = mentionsSection(text, findMentions(text));
  const named = (some, wanted) => some.find(({ name }) => name === wanted);
  return {
    ...section,
    table: (name) => [...named(section.tables, name).rows()],
    figure: (name) => named(section.blocks, name),
  };
}

const cases = (title, rowsOf, table) =>
  describe(title, () => {
    test.each(table)("%s: %s", async (expected, said) => expect(await targetsOf(rowsOf(said))).toBe(expected));
  });

const primary = (text, date = "2019-10-16") =>
  [
    ...["Ada Moss", "John Reed", "Cy Quill"].map((speaker) => ({ speaker, text: "Good evening." })),
    { speaker: "John Tam", role: "moderator", text: "We turn now to the strike abroad. Was the President right?" },
    { speaker: "Ada Moss", text },
  ].map((row) => ({ document: date, date, role: "candidate", party: row.role ? undefined : "Democratic", ...row }));

cases("in a primary", primary, [
  ["Donald Trump?", "No. He has made us weaker."],
  ["Donald Trump", "Donald Trump is wrong."],
  ["Donald Trump Jr.", "Donald Trump Jr. is wrong."],
  ["Democratic", "The Democrats will win."],
  ["Republican", "The Republicans will lose."],
  ["Cy Quill*; Barack Obama", "Cy Quill voted against President Obama."],
  ["Cy Quill*?", "Cy Quill is wrong. He voted for it."],
  ["", "Well, John, I doubt it."],
  ["", "Think of Taylor Force. He was a soldier."],
  ["", "I was the lead Democrat on it."],
  ["", "That is what Democratic Socialism means."],
]);

cases("between running mates", (text) => debate("2024-10-01", "Tim Walz", "JD Vance", text), [
  ["Donald Trump*", "Donald Trump failed this country."],
  ["JD Vance*", "Senator Vance is wrong."],
  ["JD Vance*?; Donald Trump*?", "That is what his running mate wants."],
  ["Kamala Harris", "Kamala Harris has a plan."],
  ["Republican*", "The Republicans blocked it."],
]);

const MEMBERS = {
  "Ada Moss": { party: "Labour", seat: "Leeds North", office: "The Minister for Housing" },
  "Bo Green": { party: "Conservative", seat: "York" },
  "Cy Quill": { party: "Liberal Democrat", seat: "Bath" },
  "Di Fox": { party: "Labour", seat: "Hull" },
};

/** A sitting in which each of the members has spoken, and then these turns. */
const sitting = (turns, members = MEMBERS) =>
  [["Mr. Speaker", "Order."], ...Object.keys(members).map((name) => [name, "Homes are needed."]), ...turns].map(
    ([speaker, text]) => {
      const { party, seat, ...columns } = members[speaker] ?? {};
      return { date: "2009-10-28", speaker, text, party, seat, columns: { section: "Housing", ...columns } };
    },
  );
const changed = (change) => Object.fromEntries(Object.entries(MEMBERS).map(([name, each]) => [name, change(each)]));

cases("a minister in the Commons", (text) => sitting([["Ada Moss", text]]), [
  ["Di Fox?", "My hon. Friend is right."],
  ["Cy Quill*?", "The hon. Gentleman is wrong."],
  ["Bo Green*", "The hon. Member for York is wrong."],
  ["Bo Green*", "The hon. Member for York (Mr. Green) is wrong."],
  ["Conservative*?", "The party opposite cut it."],
  ["Labour?", "The Government will build."],
  ["", "We will build on Green lane."],
  ["", "You will know, Mr. Speaker, that homes matter."],
]);

cases("the opposition in the Commons", (text) => sitting([["Bo Green", text]]), [
  ["Ada Moss*?", "Will the Minister give way?"],
  ["Ada Moss*", "The Minister for Housing has failed."],
  ["Labour*?", "The Government have failed."],
  ["Conservative", "The Conservatives will build."],
]);

describe("in a legislature", () => {
  test("a member of Congress is known by the state", async () => {
    const members = {
      "Ada Moss": { party: "Democratic", seat: "Iowa" },
      "Bo Reed": { party: "Republican", seat: "Ohio" },
    };
    expect(await targetsOf(sitting([["Ada Moss", "The gentleman from Ohio is wrong."]], members))).toBe("Bo Reed*");
  });

  test("sides make allies of two parties", async () => {
    const coalition = changed((each) => ({
      ...each,
      side: each.party === "Conservative" ? "opposition" : "government",
    }));
    const said = "The hon. Member for Bath and the hon. Member for York agree.";
    expect(await targetsOf(sitting([["Ada Moss", said]], coalition))).toBe("Cy Quill; Bo Green*");
  });

  test("with no offices, only sides say who the Government is, and a note asks for them", async () => {
    const turns = [["Bo Green", "The Government have failed."]];
    const parties = changed(({ party }) => ({ party }));
    expect((await presented(sitting(turns, parties))).notes.join()).toMatch(/leaves out 1 sentence .*"the Government"/);
    const sides = changed(({ party }) => ({ party, side: party === "Labour" ? "Government" : "Opposition" }));
    expect(await targetsOf(sitting(turns, sides))).toBe("the Government*?");
  });

  test("with no parties the rate is empty, the note says how to fill it, and targets are still counted", async () => {
    const rows = sitting(
      [["Ada Moss", "The hon. Member for York is wrong."]],
      changed(({ seat }) => ({ seat })),
    );
    const { table, notes } = await presented(rows);
    expect(table("mentions").map((row) => row.mention_rate)).toEqual(Array(4).fill(undefined));
    expect(notes.join()).toMatch(/Give each member a "party", or a "side"/);
    expect(table("mention-targets")).toMatchObject([
      { speaker: "Ada Moss", target: "Bo Green", as_opponent: undefined },
    ]);
  });

  test("among many members, the figure leaves out those who hardly spoke and the table keeps them", async () => {
    const names = range(45).map((at) => `Ada ${"BCDFGHJKL"[at % 9]}${"aeiou"[Math.floor(at / 9)]}lton`);
    const members = Object.fromEntries(names.map((name, at) => [name, { party: at % 2 ? "Labour" : "Conservative" }]));
    const speeches = names.slice(0, 12).map((name) => [name, "Homes are needed. ".repeat(30)]);
    const { figure, table } = await presented(sitting(speeches, members));
    expect([figure("mentions-by-speaker").chart.rows.length, table("mentions").length]).toEqual([12, 45]);
    expect(figure("mentions-by-speaker").caption).toMatch(/under 30 sentences are left out/);
  });

  test("the hon. Gentleman of one debate is not carried into the next", async () => {
    const next = [
      ["Ada Moss", "The hon. Gentleman will know that fish matter."],
      ["Bo Green", "They do."],
    ].map(([speaker, text]) => ({ ...sitting([[speaker, text]]).at(-1), columns: { section: "Fisheries" } }));
    const text = await textOf([...sitting([]), ...next]);
    expect(findMentions(text).targets.get(text.sentences.length - 2)).toMatchObject([{ target: "Bo Green" }]);
  });
});

test("statements that only share a day are no debate", async () => {
  const rows = [
    ["Ada Quill", "Our thoughts are with the families tonight. You deserve better."],
    ["Tom Brandt", "The head teacher retires today. He will be missed."],
    ["Ada Quill", "I congratulate our team on the cup. You made us proud."],
    ["Tom Brandt", "The clinic opens in June. Book your place now."],
  ].map(([speaker, text]) => ({ speaker, text, document: "2024-05-01", date: "2024-05-01" }));
  const { mentioned, targets } = findMentions(await textOf(rows));
  expect([new Set(mentioned), targets.size]).toEqual([new Set([UNKNOWN]), 0]);
});

test.each([
  ["Mitch McConnell", "Mitch McConnell blocks it.", "Mitch McConnell"],
  ["Mitch McConnell", "McConnell will block it. He always has.", "Mitch McConnell?"],
])("%s is a target once the user names it: %s", async (name, said, expected) => {
  expect(await targetsOf(primary(said))).not.toContain(name);
  expect(await targetsOf(primary(said), [], { targets: [name] })).toBe(expected);
});

test("a named target who is never found gets a note", async () => {
  const text = await textOf(primary("China blocks it, says Mitch McConnell."));
  const { notes } = mentionsSection(text, findMentions(text, { targets: ["China", "Mitch McConnell", "Quill"] }));
  expect(notes.join()).toMatch(/No sentence mentions China and Cy Quill\. .*dictionary/);
});

test.each([
  ["2015-03-01", "Bo Reed*; Cy Quill"],
  ["2016-07-12", "Bo Reed*; Cy Quill*"],
  ["2016-07-13", "Bo Reed; Cy Quill*"],
])("opponents with dates hold only between them: %s", async (date, expected) => {
  const opponents = ["Bo Reed (2015 to 2016-07-12)", "Cy Quill (2016 to 2017)"];
  const listed = [{ name: "Ada Moss", opponents }, { name: "Bo Reed" }, { name: "Cy Quill" }];
  const rows = [{ speaker: "Ada Moss", date, text: "Bo Reed and Cy Quill are wrong." }];
  expect(await targetsOf(rows, listed)).toBe(expected);
});

test("the table and both matrices count sentences, and the rate's caption gives the rule", async () => {
  const { table, figure, method } = await presented([
    ...primary("Cy Quill is wrong, and Cy knows it. He voted for it.", "2019-10-16"),
    ...primary("Cy Quill is right.", "2019-11-20"),
  ]);
  expect(table("mention-targets")).toEqual([
    { speaker: "Ada Moss", target: "Cy Quill", kind: "person", sentences: 3, certain: 2, as_opponent: 3 },
  ]);
  expect(figure("mention-targets").chart.rows).toMatchObject([{ value: 3, evidence: { label: "Cy Quill" } }]);
  expect(figure("mention-targets-over-time").chart.rows).toMatchObject([
    { value: 2, evidence: { from: "2019-10-16", to: "2019-10-16" } },
    { value: 1, date: "2019-11-20" },
  ]);
  expect(figure("mentions-by-speaker").caption).toMatch(/In a primary the opponents are the other candidates/);
  expect(method.text).toMatch(/sentences from .*primary debates.* F1 of 0\.\d\d/);
});
