import { expect, test, vi } from "vitest";
import { readCorpus } from "../../src/readers/read-corpus.js";
import { annotate } from "../../src/text/annotate.js";
import { cleanCorpus } from "../../src/text/normalise.js";
import { scratch } from "../support/files.js";

const detector = vi.hoisted(() => ({ isLoaded: false }));
vi.mock("eld/extrasmall", (original) => {
  detector.isLoaded = true;
  return original();
});

const ENGLISH = "We will build the roads that this county needs. ".repeat(30);
const GERMAN = "Wir wollen, dass die Schulen für alle Kinder da sind, und wir werden dafür hart arbeiten. ".repeat(6);
const FRENCH = "Nous voulons que les écoles soient ouvertes à tous les enfants de notre pays. ".repeat(5);

const table = (...texts) =>
  texts.map((text, at) => JSON.stringify({ document: `d${at}`, speaker: "Kennedy", date: "1961", text })).join("\n");
const read = (files, options) => readCorpus(scratch(files), options);

test("plain English is read without loading the detector", async () => {
  const sparse = "I have confidence in him. I never saw such a pounding on a young senator in my life. ".repeat(4);
  const { turns } = await read({ "a.jsonl": table(ENGLISH, sparse) });
  expect([turns.length, detector.isLoaded]).toEqual([2, false]);
});

test.each([
  ["a roll call", undefined, "Abercrombie Ackerman Aderholt Akin Baca Bachus Baird Barrett (SC) Becerra Bilirakis "],
  [
    "English with few function words",
    undefined,
    "Roads matter. Schools matter. Taxes must fall, because jobs come first. ",
  ],
  ["English in capitals", undefined, "OUR CLINICS HAVE WAITED FAR TOO LONG FOR NURSES, WHO ARE PAID TOO LITTLE. "],
  ["a chant", undefined, "Four more years! Four more years! Four more years! Four more years! "],
  ["Spanish", "Spanish", "Queremos que las escuelas sean para todos los niños de nuestro país. "],
  ["Dutch", "Dutch", "Wij willen dat de scholen er zijn voor alle kinderen van ons land. "],
  ["Russian", "Russian", "Мы хотим, чтобы школы были открыты для всех детей нашей страны. "],
  [
    "Chinese",
    "Chinese",
    "我们要在全国每一个城市修建道路和学校，让所有的孩子都能够接受良好的教育。我们还要降低税收，创造更多的就业机会。",
  ],
])("in an English table, %s is left out as: %s", async (_, name, sentence) => {
  const { leftOut, language } = await read({ "a.jsonl": table(ENGLISH, sentence.repeat(6)) });
  expect([language, leftOut[0]?.detail]).toEqual([undefined, name]);
});

test("German is detected though it quotes English, and its Kennedy is not the president", async () => {
  const corpus = await read({ "a.jsonl": table(`${GERMAN}"You and the others", sagte er. ${GERMAN}`, GERMAN) });
  expect([corpus.language, corpus.turns.length, corpus.speakers[0].roster]).toEqual(["de", 2, undefined]);
});

test("a mixed corpus is told by document, and is measured as one only on demand", async () => {
  const files = { "a.jsonl": table(GERMAN), "b.jsonl": table(FRENCH) };
  await expect(read(files)).rejects.toThrow("German (a.jsonl) and French (b.jsonl)");
  const french = await read(files, { language: "fr" });
  expect([french.language, french.turns.map(({ text }) => text)]).toEqual(["fr", [FRENCH.trim()]]);
  const both = await read(files, { anyLanguage: true });
  expect(both.turns).toHaveLength(2);
  expect(both.notes.join()).toContain("Read as German, though they seem to be in French (b.jsonl)");
  const { notes } = await read({ "a.jsonl": table(GERMAN, FRENCH) });
  expect(notes.join()).toContain("left out 1 passage not in German, but in French (d1)");
});

test("a language that the detector does not find is taken on the user's word", async () => {
  const { language, turns, notes } = await read({ "a.jsonl": table(GERMAN) }, { language: "lb" });
  expect([language, turns.length]).toEqual(["lb", 1]);
  expect(notes.join()).toContain("untested in Luxembourgish");
});

const WELSH =
  "Rydym eisiau adeiladu ysgolion newydd ym mhob rhan o'r wlad, oherwydd bod plant yn haeddu addysg dda. Mae'r " +
  "llywodraeth wedi addo arian i'r ysbytai hefyd, ond nid yw'r cleifion wedi gweld unrhyw newid eto. Bydd rhaid i ni " +
  "weithio gyda'n gilydd dros ein cymunedau, a gwrando ar bobl ifanc sydd am aros yn eu pentrefi.";
const KHMER = "យើងចង់ឱ្យសាលារៀនបើកចំហសម្រាប់កុមារទាំងអស់នៅក្នុងប្រទេសរបស់យើង ហើយយើងនឹងខិតខំធ្វើការ។ ".repeat(5);

test.each([
  ["cy", WELSH],
  ["km", KHMER],
])("%s, which the detector does not know, is never read as English", async (code, text) => {
  expect((await read({ "a.jsonl": table(text) })).language).toBeDefined();
  const files = { "a.jsonl": table(ENGLISH, text) };
  expect((await read(files)).turns.map(({ document }) => document)).toEqual(["d0"]);
  const named = await read(files, { language: code });
  expect([named.language, named.turns.map(({ document }) => document)]).toEqual([code, ["d1"]]);
});

// prettier-ignore
test.each([
  ["de", `Plenarprotokoll
Berlin, Mittwoch, den 2. März 2022

Präsidentin Greta Holm:
Ich eröffne die Sitzung. Das Wort hat die Kollegin Brandl.
(Beifall bei der SPD)
Dr. Anna von Brandl (Aachen) (BÜNDNIS 90/DIE GRÜNEN):
Wir brauchen mehr Schulen,
(Beifall bei der SPD – Jens Ott [CDU/CSU]: Wer soll das bezahlen?)
und wir brauchen sie jetzt.
Mein Vorschlag: Wir bauen sie.
Jens Ott (CDU/CSU): Das ist zu teuer (und das wissen Sie).
Karl Roth, Bundesminister für Bildung und Forschung:
Wir werden sie trotzdem bauen.`,
    [["Greta Holm", undefined, false, "Ich eröffne die Sitzung. Das Wort hat die Kollegin Brandl."],
     ["Anna von Brandl", "BÜNDNIS 90/DIE GRÜNEN", true, "Wir brauchen mehr Schulen, und wir brauchen sie jetzt. Mein Vorschlag: Wir bauen sie."],
     ["Jens Ott", "CDU/CSU", true, "Das ist zu teuer (und das wissen Sie)."],
     ["Karl Roth", undefined, true, "Wir werden sie trotzdem bauen."]]],
  ["es", `Sesión celebrada el miércoles 2 de marzo de 2022

La señora PRESIDENTA: Se abre la sesión. Tiene la palabra el señor Mayor.

El señor MAYOR DE LA TORRE: Señorías, necesitamos más escuelas. (Aplausos.—Rumores). ¿Cuándo las harán?

La señora MINISTRA DE EDUCACIÓN Y FORMACIÓN PROFESIONAL (Vidal Soto): Las haremos este año. (El señor Mayor de la Torre: ¡Ya!).

El señor VICEPRESIDENTE (Ríos Cano): Muchas gracias, señora ministra.`,
    [["La señora PRESIDENTA", undefined, false, "Se abre la sesión. Tiene la palabra el señor Mayor."],
     ["MAYOR DE LA TORRE", undefined, true, "Señorías, necesitamos más escuelas. ¿Cuándo las harán?"],
     ["Vidal Soto", undefined, true, "Las haremos este año."],
     ["Ríos Cano", undefined, false, "Muchas gracias, señora ministra."]]],
  ["fr", `Séance du mercredi 2 mars 2022

M. le président. La parole est à Mme Claire d’Arvor.

Mme Claire d’Arvor. Il nous faut des « écoles » ! (Applaudissements sur les bancs du groupe SOC.)
M. Roux n’a rien fait. Rien du tout.

M. Paul Le Roux, ministre de l’éducation nationale et de la jeunesse. Nous les construirons. (Vives exclamations.)

Mme Claire d’Arvor. Quand ?

M. le ministre. Cette année, comme nous l’avons promis.`,
    [["M. le président", undefined, false, "La parole est à Mme Claire d'Arvor."],
     ["Claire d’Arvor", undefined, true, `Il nous faut des "écoles"! M. Roux n'a rien fait. Rien du tout.`],
     ["Paul Le Roux", undefined, true, "Nous les construirons."],
     ["Claire d’Arvor", undefined, true, "Quand?"],
     ["Paul Le Roux", undefined, true, "Cette année, comme nous l'avons promis."]]],
  ["nl", `Datum: woensdag 2 maart 2022

De voorzitter:
Het woord is aan de heer Van der Meer.

De heer Van der Meer (D66):
Wij willen dat er meer scholen komen.
(Geroffel op de bankjes)

Minister De Wit:
Die zullen wij dit jaar nog bouwen.`,
    [["De voorzitter", undefined, false, "Het woord is aan de heer Van der Meer."],
     ["Van der Meer", "D66", true, "Wij willen dat er meer scholen komen."],
     ["De Wit", undefined, true, "Die zullen wij dit jaar nog bouwen."]]],
])("a record in %s gives its date, speakers, parties and chair, without applause", async (code, text, expected) => {
  const { language, turns } = await cleanCorpus(await read({ "record.txt": text }));
  expect([language, turns[0].date]).toEqual([code, "2022-03-02"]);
  expect(turns.map(({ speaker, party, compared, text }) => [speaker, party, compared, text.replace(/\s+/g, " ")])).toEqual(expected);
});

test("a German debate has plain labels and a moderator, and a speech may be named by its header", async () => {
  const turns = ["Moderatorin: Was wollen Sie?", `Brandl: ${GERMAN}`, "Ott: Das stimmt nicht.\nErstens: Es ist teuer."];
  const debate = await read({ "2021-09-12.txt": [...turns, ...turns].join("\n") });
  expect(debate.speakers.map(({ name }) => name)).toEqual(["Brandl", "Ott"]);
  const speech = await read({ "rede.txt": `Redner: Jens Ott\nDatum: 03.04.2021\n\nLiebe Freunde:\n${GERMAN}` });
  expect(speech.turns.map(({ speaker, date }) => [speaker, date])).toEqual([["Jens Ott", "2021-04-03"]]);
});

test("ParlaMint's own sentences, lemmas, tags and entities are used", async () => {
  const word = (text, lemma, tag, more = "") => `<w msd="UPosTag=${tag}" lemma="${lemma}" ${more}>${text}</w>`;
  const first = `<name type="PER">${word("Ríos", "Ríos", "PROPN")}</name>${word("habló", "hablar", "VERB")}
    <w>del<w norm="de" lemma="de" msd="UPosTag=ADP"/><w norm="el" lemma="el" msd="UPosTag=DET"/></w>
    ${word("Estado", "estado", "NOUN", 'join="right"')}<pc msd="UPosTag=PUNCT">;</pc>`;
  const xml = `<TEI xml:lang="es"><text><u who="#AnaVidal"><seg><s>${first}</s><s>${word("sí", "sí", "INTJ")}</s></seg></u></text></TEI>`;
  const text = await annotate(await read({ "a.ana.xml": xml }, { language: "es" }));
  expect(text.untagged).toBe(false);
  expect(text.sentences.map(({ masked }) => masked)).toEqual(["<ENT> habló del Estado;", "sí"]);
  expect(text.sentences[0].tokens.map(({ lemma, tag }) => `${lemma}/${tag}`).join(" ")).toBe(
    "ríos/PROPN hablar/VERB de/ADP estado/NOUN ;/PUNCT",
  );
});
