import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readCorpus } from "../../../src/readers/read-corpus.js";
import { corpusOf } from "../../support/rows.js";
import { hasShared, shared } from "../../support/shared.js";

const turnsOf = (speaker, text, date = "2016-10-01") => corpusOf([{ speaker, text, date }]).turns;
const own = (...row) => turnsOf(...row).flatMap((turn) => (turn.compared ? turn.text : []));

test("an interview becomes turns, and a note counts the others' words", () => {
  const text = "ROSE: Why run?\nTell us.\nMRS. CLINTON: To serve.\nAnd to win. ROSE: Good.\nSecretary Clinton: Thanks.";
  const { turns, notes, others } = corpusOf([{ speaker: "Hillary Clinton", date: "2015-12-01", text }]);
  expect(turns.map(({ speaker, text, compared }) => [speaker, text, compared])).toEqual([
    ["ROSE", "Why run?\nTell us.", false],
    ["Hillary Clinton", "To serve.\nAnd to win.", true],
    ["ROSE", "Good.", false],
    ["Hillary Clinton", "Thanks.", true],
  ]);
  expect(notes.join()).toContain("1 row give 5 words to other people");
  expect(others.map(({ name }) => name)).toEqual(["ROSE"]);
});

test.each([
  "Let me be clear: we will win.\nRemember: vote.\nOne: jobs.\nTwo: wages.",
  "Friends and fellow citizens: thank you.\nMr. President: I thank you too.",
  'It is in the report.\nQUOTE: "It failed."\nQUOTE: "It failed again."',
  "We will cut red tape at the FDA: it is slow. We start at 9:30 tomorrow.",
  "I have a plan.\nWall Street: you are on notice.\nQuestion: who pays?",
  "Who did it?\nDonald Trump. That is who.\nWow. Just think.",
  "RESPONSE TO THE LIES OF SENATOR CRUZ: he is wrong.\nAnd he knows it.",
  'Q: "Will you?"\nTrump: "No." https://example.org/clip',
])("prose stays whole: %j", (text) => {
  expect(own("Donald Trump", text)).toEqual([text]);
});

test.each([
  ["Hillary Clinton", "PRESIDENT CLINTON", "CLINTON"],
  ["Hillary Clinton", "BILL CLINTON", "H. CLINTON"],
  ["Bill Clinton", "MRS. CLINTON", "MR. CLINTON"],
  ["Mitt Romney", "MS. ROMNEY", "GOVERNOR MITT ROMNEY (R), THE NOMINEE"],
  ["Donald Trump", "DONALD TRUMP JR.", "Donald J. Trump"],
  ["Joe Biden", "THE PRESIDENT", "THE VICE PRESIDENT"],
  ["Joe Biden", "Dr. Jill Biden", "Joe Biden"],
  ["Barack Obama", "THE FIRST LADY", "THE PRESIDENT"],
  ["Theresa May", "JEREMY CORBYN", "THE PRIME MINISTER"],
  ["Angela Merkel", "Q", "A"],
  ["Angela Merkel", "Reporter", "Chancellor Merkel"],
  ["realDonaldTrump", "UNIDENTIFIED MALE", "TRUMP"],
])("in a row of %s, %s is someone else and %s is the speaker", (speaker, other, self) => {
  expect(own(speaker, `${other}: Not mine.\n${self}: Mine.\n${other}: Nor this.`)).toEqual(["Mine."]);
});

test("with no date, only one of two offices is the speaker's", () => {
  const text = "THE VICE PRESIDENT: Welcome.\nTHE PRESIDENT: Hello.\nQ: Why?\nTHE PRESIDENT: Because.";
  expect(own("Joe Biden", text, "")).toEqual(["Hello.", "Because."]);
});

test("timestamps go, and a clip of a rival is context", () => {
  const text =
    "Donald Trump: (00:01)\nWatch.\nJoe Biden: (01:02:03)\nA clip.\nspeaker 2 (02:00):\nBoo.\nPresident Trump: (03:00)\nSee?\n(03:20)\nSad.";
  const { turns, speakers } = corpusOf([{ speaker: "Donald Trump", date: "2020-10-01", text }]);
  expect(turns.map((turn) => turn.text)).toEqual(["Watch.", "A clip.", "Boo.", "See?\n\nSad."]);
  expect(turns.map((turn) => turn.compared)).toEqual([true, false, false, true]);
  expect(speakers).toHaveLength(1);
});

test("a speech resumes, unlabelled, after a crowd or a quoted guest", () => {
  expect(own("Ann Lee", "Hello.\nAudience: Ann! Ann!\nThank you.\nLet us begin.")).toEqual([
    "Hello.",
    "Thank you.\nLet us begin.",
  ]);
  const guest = 'Here is Mr. Tom Hale.\nTom Hale: "Good evening.\nVote for her."\nThank you, Tom.';
  expect(own("Ann Lee", guest)).toEqual(["Here is Mr. Tom Hale.", "Thank you, Tom."]);
});

test("labels may end in a full stop, or in spaces after Q", () => {
  const text =
    "Jim Lehrer. Welcome.\nThe President. Hello.\nJobs. That is my theme.\nQ. Why?\nThe President. Because.\nMr. Lehrer. Time.";
  expect(own("Barack Obama", text)).toEqual(["Hello.\nJobs. That is my theme.", "Because."]);
  expect(own("Barack Obama", "THE PRESIDENT: Yes?\nQ   Why?\nTHE PRESIDENT: Because.")).toEqual(["Yes?", "Because."]);
});

test("a transcript on one line is split too", () => {
  expect(own("Ann Lee", "Moderator: Why? Lee: Because. Moderator: And? Lee: That is all.")).toEqual([
    "Because.",
    "That is all.",
  ]);
});

test("a row on one line is split where it opens without a label", () => {
  expect(own("Ann Lee", "Good evening. HALE: Why? LEE: Because. HALE: And then? LEE: That is all.")).toEqual([
    "Good evening.",
    "Because.",
    "That is all.",
  ]);
});

test("headings above the first label are left out, and an unlabelled opening is kept", () => {
  expect(own("Ann Lee", "Remarks in Leeds\nOctober 1, 2016\nLEE: Hello.")).toEqual(["Hello."]);
  expect(own("Ann Lee", "Good evening, Leeds.\nLEE: Hello.")).toEqual(["Good evening, Leeds.\nHello."]);
});

test("a generated transcript gives back exactly the speaker's words", () => {
  const paragraph = fc.constantFrom("We agree.", "Here is the thing: no.", "Second: jobs!", "It is 10:30, is it not?");
  const turn = fc.tuple(
    fc.constantFrom("MS. LEE", "ANN LEE", "MR. HALE", "TOM LEE", "MODERATOR"),
    fc.array(paragraph, { minLength: 1 }),
  );
  fc.assert(
    fc.property(
      fc.array(turn),
      fc.constantFrom(": ", ": (01:20)\n", " (01:20):\n"),
      fc.constantFrom("\n", "\r\n", "\n\n"),
      (some, mark, gap) => {
        const turns = [...some, ["LEE", ["Goodbye."]]];
        const text = turns.map(([label, said]) => label + mark + said.join(gap)).join(gap);
        const expected = turns.filter(([label]) => /^(?:MS. |ANN )?LEE$/.test(label)).flatMap(([, said]) => said);
        expect(
          own("Ann Lee", text)
            .join("\n")
            .split(/[\r\n]+/),
        ).toEqual(expected);
      },
    ),
  );
});

test("any text splits without a crash, and no speech is lost", () => {
  const piece = fc.constantFrom(
    ":",
    ". ",
    "\n",
    " ",
    "  ",
    "Q",
    "LEE",
    "Mr",
    "(01:20)",
    "[",
    "]",
    '"',
    "AUDIENCE",
    "The President",
    ",",
    " go".repeat(60),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
      const text = `I say hello there.\n${pieces.join("")}`;
      const spoken = (text) => text.split("go").length - 1;
      expect(
        spoken(
          turnsOf("Ann Lee", text)
            .map((turn) => turn.text)
            .join(" "),
        ),
      ).toBe(spoken(text));
    }),
    { numRuns: 1000 },
  );
});

function fourGrams(texts) {
  const counts = new Map();
  for (const text of texts) {
    const words =
      text
        .replace(/\[[^\]]*\]/g, " ")
        .toLowerCase()
        .match(/[a-z]+/g) ?? [];
    for (let at = 4; at <= words.length; at++) {
      const gram = words.slice(at - 4, at).join(" ");
      counts.set(gram, (counts.get(gram) ?? 0) + 1);
    }
  }
  return counts;
}

test.skipIf(!hasShared)(
  "a whole debate in one row gives each candidate's words (needs the shared corpora)",
  async () => {
    const { turns } = await readCorpus(shared("debates/turns.jsonl.gz"));

    const total = { both: 0, found: 0, true: 0 };
    for (const file of readdirSync(shared("debates/raw"))) {
      const date = file.slice(0, 10);
      const key = turns.filter((turn) => turn.compared && turn.date === date);
      for (const speaker of new Set(key.map((turn) => turn.speaker))) {
        const found = fourGrams(own(speaker, readFileSync(shared(`debates/raw/${file}`), "utf8"), date));
        const right = fourGrams(key.filter((turn) => turn.speaker === speaker).map((turn) => turn.text));
        for (const count of right.values()) total.true += count;
        for (const [gram, count] of found) {
          total.found += count;
          total.both += Math.min(count, right.get(gram) ?? 0);
        }
      }
    }
    expect(total.both / total.found).toBeGreaterThan(0.995);
    expect(total.both / total.true).toBeGreaterThan(0.99);
  },
  30_000,
);

test.skipIf(!hasShared)(
  "no timestamp or crowd label is left in the campaign speeches (needs the shared corpora)",
  async () => {
    const { turns, speakers } = await readCorpus(shared("campaign/campaign-2008-2020.jsonl.gz"));
    expect(speakers).toHaveLength(6);
    expect(
      turns.filter(({ compared, text }) => compared && /\(\d+:\d\d\)|^(?:audience|crowd).*:/im.test(text)),
    ).toEqual([]);
  },
);
