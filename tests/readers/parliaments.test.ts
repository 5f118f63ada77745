import { expect, test } from "vitest";
import { readCorpus } from "../../src/readers/read-corpus.js";
import { inspected, leftOut } from "../support/documents.js";
import { scratch } from "../support/files.js";

const rowsOf = ({ corpus }) =>
  corpus.turns.map(({ speaker, party, compared, text }) => [speaker, party, compared, text]);
const speech = (id, name, body) => `<speech speakerid="${id}" speakername="${name}">${body}</speech>`;
const sitting = (latest, ...speeches) => `<publicwhip latest="${latest}">${speeches.join("\n")}</publicwhip>`;

test("ParlParse: one id is one person, labels give parties, and a motion's text is no speech", async () => {
  const motion = `<p class="indent" pwmotiontext="yes">That it be so.</p><p class="indent">1. At once.</p>`;
  const xml = sitting(
    "yes",
    speech(1, "The Minister for Roads (Ada Marsh)", `<p>I beg to move,</p>${motion}<p>It is time.</p>`),
    speech(2, "Dr Ben Okoro (Easton North) (Lab)", "<p>No.</p>"),
    speech(3, "The Deputy Presiding Officer (Tom Ives)", "<p>Briefly.</p>"),
    speech(2, "Dr Okoro", "<p>Never.</p>"),
    speech("unknown", "Dee Varga", "<p>Yes.</p>"),
    speech("unknown", "Sam Kell", "<p>Indeed.</p>"),
  );
  expect(rowsOf(await inspected("a.xml", xml))).toEqual([
    ["Ada Marsh", undefined, true, "I beg to move,\nIt is time."],
    ["Dr Ben Okoro", "Labour", true, "No."],
    ["The Deputy Presiding Officer", undefined, false, "Briefly."],
    ["Dr Ben Okoro", "Labour", true, "Never."],
    ["Dee Varga", undefined, true, "Yes."],
    ["Sam Kell", undefined, true, "Indeed."],
  ]);
});

test("a superseded ParlParse file is listed, and not counted", async () => {
  const old = { "a.xml": sitting("no", speech(1, "Ada Marsh", "<p>Raods.</p>")) };
  const corpus = await readCorpus(
    scratch({ ...old, "b.xml": sitting("yes", speech(1, "Ada Marsh", "<p>Roads.</p>")) }),
  );
  expect(corpus.turns.map(({ text }) => text)).toEqual(["Roads."]);
  expect(corpus.notes[0]).toMatch(/superseded.*a\.xml/);
  await expect(readCorpus(scratch(old))).rejects.toThrow(/superseded.*No other file/);
});

const intervention = (label, content) =>
  `<Intervention><PersonSpeaking><Affiliation DbId="7">${label}</Affiliation>: </PersonSpeaking><Content>${content}</Content></Intervention>`;

test("Canada's Hansard", async () => {
  const read = await inspected(
    "HAN002-E.XML",
    `<Hansard><ExtractedInformation><ExtractedItem Name="MetaDateNumDay">04</ExtractedItem>
<ExtractedItem Name="MetaDateNumMonth">12</ExtractedItem><ExtractedItem Name="MetaDateNumYear">2015</ExtractedItem>
</ExtractedInformation><HansardBody><Intro><ParaText>The House met.</ParaText></Intro><OrderOfBusiness><SubjectOfBusiness>
<SubjectOfBusinessTitle>Roads</SubjectOfBusinessTitle><SubjectOfBusinessContent>
${intervention("Mr. Ben Okoro (Easton—Westmoor, CPC)", `<Timestamp>(1405)</Timestamp><ParaText>Mr. Speaker, why Bill <Document>C-1</Document>?</ParaText><ParaText><B>Some hon. members:</B> Oh, oh!</ParaText><ParaText><B>Mr. Ben Okoro</B>: I will wait.</ParaText>`)}
${intervention("The Assistant Deputy Speaker (Mr. Tom Ives)", "<ParaText>The minister.</ParaText>")}
${intervention("Right Hon. Ada Marsh (Prime Minister, Lib.)", "<ParaText> moved:</ParaText><ParaText><Quote><QuotePara>That it be read.</QuotePara></Quote></ParaText><ParaText>She said: It is needed.</ParaText><ProceduralText>(Motion agreed to)</ProceduralText>")}
</SubjectOfBusinessContent></SubjectOfBusiness></OrderOfBusiness></HansardBody></Hansard>`,
  );
  expect(rowsOf(read)).toEqual([
    ["Ben Okoro", "Conservative", true, "Mr. Speaker, why Bill C-1?"],
    ["Some hon. members", undefined, false, "Oh, oh!"],
    ["Ben Okoro", "Conservative", true, "I will wait."],
    ["The Assistant Deputy Speaker", undefined, false, "The minister."],
    ["Ada Marsh", "Liberal", true, "It is needed."],
  ]);
  expect(read.corpus.turns[0]).toMatchObject({ date: "2015-12-04", columns: { section: "Roads" } });
});

test("the French edition of Canada's Hansard", async () => {
  const said =
    "Monsieur le Président, nous voulons que les routes de notre région soient réparées avant la fin de l'hiver.";
  const read = await inspected(
    "HAN002-F.XML",
    `<Hansard xml:lang="FR"><HansardBody>
${intervention("Le très hon. Ben Okoro (premier ministre, Lib.) ", "<ParaText> demande à présenter le projet de loi.</ParaText>")}
${intervention("L'hon. Ada Marsh (ministre des Transports, Lib.)", `<ParaText>propose qu'il soit lu.</ParaText><ParaText>— ${said}</ParaText>`)}
${intervention("La vice-présidente adjointe (Mme Eva Roth)", "<ParaText>Est-ce convenu?</ParaText><ParaText><B>Des voix:</B> D'accord.</ParaText>")}
${intervention("M. Tom Ives (Easton—Westmoor, PCC)", `<ParaText>${said}</ParaText>`)}
${intervention("Mme Lena Holt (Northby, PC)", `<ParaText>${said}</ParaText>`)}
${intervention("M. Tom Ives", `<ParaText>${said}</ParaText>`)}
</HansardBody></Hansard>`,
  );
  expect(rowsOf(read)).toEqual([
    ["Ada Marsh", "Liberal", true, said],
    ["La vice-présidente adjointe", undefined, false, "Est-ce convenu?"],
    ["Des voix", undefined, false, "D'accord."],
    ["Tom Ives", "Conservative", true, said],
    ["Lena Holt", "Progressive Conservative", true, said],
    ["Tom Ives", "Conservative", true, said],
  ]);
});

test("the Bundestag's record", async () => {
  const member = (id, given, surname, party) =>
    `<p klasse="redner"><redner id="${id}"><name><titel>Dr.</titel><vorname>${given}</vorname><nachname>${surname}</nachname><fraktion>${party}</fraktion></name></redner>${given} ${surname} (${party}):</p>`;
  const read = await inspected(
    "20008.xml",
    `<dbtplenarprotokoll sitzung-datum="05.12.2021"><vorspann><p>Inhalt</p></vorspann><sitzungsverlauf>
<sitzungsbeginn><name>Präsidentin Eva Roth:</name><p klasse="J_1">Guten Morgen.</p></sitzungsbeginn>
<tagesordnungspunkt top-id="Punkt 1"><p klasse="T_fett">Straßen</p>
<rede>${member(11, "Anna", "Berg", "SPD")}<p klasse="J_1">Wir bauen</p><kommentar>(Beifall)</kommentar><p klasse="O">Straßen.</p>
<name>Präsidentin Eva Roth:</name><p klasse="J_1">Eine Frage.</p>${member(12, "Jan", "Moor", "FDP")}<zitat>Wann?</zitat></rede>
<rede redeart="zu_protokoll">${member(11, "Anna", "Berg", "SPD")}<p klasse="J_1">Nie gehalten.</p></rede>
<p klasse="J">Ich schließe.</p></tagesordnungspunkt></sitzungsverlauf><anlagen><p klasse="J">Liste</p></anlagen></dbtplenarprotokoll>`,
    { anyLanguage: true },
  );
  expect(rowsOf(read)).toEqual([
    ["Präsidentin Eva Roth", undefined, false, "Guten Morgen."],
    ["Anna Berg", "SPD", true, "Wir bauen\nStraßen."],
    ["Präsidentin Eva Roth", undefined, false, "Eine Frage."],
    ["Jan Moor", "FDP", true, "Wann?"],
    ["Präsidentin Eva Roth", undefined, false, "Ich schließe."],
  ]);
  expect(read.corpus.turns[1]).toMatchObject({ date: "2021-12-05", speakerId: "11", columns: { section: "Punkt 1" } });
  expect(leftOut(read)).toMatchObject({ "audience note": 1, "editor's note": 8, "front matter": 1 });
});
