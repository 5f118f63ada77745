import { expect, test } from "vitest";
import { compared, inspected } from "../../support/documents.js";
import { scratch } from "../../support/files.js";
import { corpusOf, names } from "../../support/rows.js";

const ANSWER = "We will mend the harbor wall before the winter comes. ".repeat(4);
const HEADER = `PARTICIPANTS:\nFormer Vice President Mike Pence;\nGovernor Ada Marsh (ND) and\nBen Okoro
MODERATOR:\nLena Holt (Easton News); with\nPANELISTS:\nMaria Celeste Quill (Courier)\n`;
const ROUND = `HOLT: Roads?\nPENCE: ${ANSWER}\nMARSH: Who pays? And why?\nQUILL: Go on.\nOKORO: ${ANSWER}\n`;

test("listed participants are compared, whatever they ask and whoever is played to them", async () => {
  const read = await inspected("2023-08-23.txt", `${HEADER}${ROUND}PRESIDENT BIDEN: It works.\n${ROUND.repeat(3)}`);
  expect(compared(read)).toEqual(["Mike Pence", "Ada Marsh", "Ben Okoro"]);
  expect(names(read.corpus.others)).toEqual(["Lena Holt", "Maria Celeste Quill", "Joe Biden"]);
});

test("a speakers file outranks the list of participants", async () => {
  const speakers = `${scratch({ "s.csv": "name\nBen Okoro" })}/s.csv`;
  expect(compared(await inspected("a.txt", HEADER + ROUND.repeat(3), { speakers }))).toEqual(["Ben Okoro"]);
});

test("a list of everyone who speaks leaves the moderator to be found", async () => {
  const round = `HOLT: Roads?\nMARSH: ${ANSWER}\nHOLT: Rail?\nOKORO: ${ANSWER}\n`;
  const read = await inspected("a.txt", `Participants: Lena Holt; Ada Marsh; Ben Okoro\n${round.repeat(2)}`);
  expect(compared(read)).toEqual(["Ada Marsh", "Ben Okoro"]);
});

test("with no list, a few words of a rival do not make a general election", async () => {
  const round = `HOLT: Roads?\nMIKE PENCE: ${ANSWER}\nOKORO: ${ANSWER}\n`;
  const read = await inspected("2020-02-01.txt", `${round}JOE BIDEN: It works.\n${round.repeat(2)}`);
  expect(compared(read)).toContain("OKORO");
});

test("an independent who asks questions at length is compared", () => {
  const rows = [
    { speaker: "Ada Marsh", party: "Green", text: ANSWER },
    { speaker: "Ben Okoro", text: `${ANSWER} Who pays? And why?` },
  ];
  expect(corpusOf([...rows, ...rows].map((row) => ({ ...row, document: "d" }))).speakers).toHaveLength(2);
});

test("a brief candidate who answers with questions is compared, and a panelist who is called on is not", async () => {
  const round = `HOLT: What would you do about the roads?\nOKORO: Who pays? And why?\nHOLT: And what would you do?
MARSH: ${ANSWER}\nHOLT: Have you a question, Ms. Quill?\nQUILL: And what of the rail?\nPENN: ${ANSWER}\n`;
  const reply = `OKORO: Marsh, who pays?\nMARSH: ${ANSWER}\n`;
  expect(compared(await inspected("a.txt", (round + reply).repeat(4)))).toEqual(["OKORO", "MARSH", "PENN"]);
});

test("a moderator who mostly keeps time is context", async () => {
  const round = `HOLT: Roads?\nMARSH: ${ANSWER}\nHOLT: Time.\nOKORO: ${ANSWER}\nHOLT: Thank you.\nMARSH: ${ANSWER}\n`;
  expect(compared(await inspected("a.txt", round.repeat(3)))).toEqual(["MARSH", "OKORO"]);
});

test("reporters who ask once each are context, and so is the aide who calls them", async () => {
  const turns = ["TOM IVES", "LENA HOLT", "SAM KELL"].map(
    (name) => `RAY BOLT. Next.\n${name}. What of the roads, the rail and the mill?\nGOVERNOR MARSH. ${ANSWER}`,
  );
  expect(compared(await inspected("a.txt", `GOVERNOR MARSH. ${ANSWER}\n${turns.join("\n")}`))).toEqual([
    "GOVERNOR MARSH",
  ]);
});

test("a chair under their own name is context there, and compared where they make a speech", () => {
  const { turns } = corpusOf([
    { document: "a", speaker: "Ada Marsh", text: "I call the Minister's attention to the roads." },
    { document: "a", speaker: "Tom Ives", text: "Order! The member is warned." },
    { document: "a", speaker: "Tom Ives", text: "Go on." },
    { document: "b", speaker: "Tom Ives", text: ANSWER },
  ]);
  expect(turns.map((turn) => turn.compared)).toEqual([true, false, false, true]);
});

test("a contender's role is known in other words, and a doubtful one is reported", () => {
  const roles = ["incumbent", "mayoral candidate", "candidate for mayor", "moderator", "non-candidate", "senator"];
  const { speakers, notes } = corpusOf(roles.map((role, at) => ({ speaker: `P${at}`, role })));
  expect(names(speakers)).toEqual(["P0", "P1", "P2"]);
  expect(notes.join()).toContain('by their role: P4 ("non-candidate") and P5 ("senator")');
});

test("a list may be one line, parted by commas", async () => {
  const text = `MODERATOR: Lena Holt\nCANDIDATES: Mike Pence, Ada Marsh, Ben Okoro\n${ROUND.repeat(3)}`;
  expect(compared(await inspected("a.txt", text))).toEqual(["Mike Pence", "Ada Marsh", "Ben Okoro"]);
});
