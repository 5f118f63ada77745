import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import {
  analyze,
  expandSeeds,
  findMentions,
  findTopics,
  measureStyle,
  measureTurnTaking,
  scoreText,
  search,
} from "../../src/index.js";
import { languageOf } from "../../src/language/languages.js";
import { range } from "../../src/stats/arrays.js";
import { seededRandom } from "../../src/stats/random.js";
import { annotated } from "../support/corpus.js";
import { jsonLines, scratch } from "../support/files.js";
import { familyFiles } from "../support/tiny-model.js";

vi.mock("../../src/study/outputs.js", async (original) => ({ ...(await original()), writeOutputs: () => {} }));

const spoken = (language, ...rows) => annotated(rows.map((row) => ({ speaker: "Ada Moss", language, ...row })));

test.each([
  ["de", "Am 3. Mai kam Dr. Ott, z. B. mit 2 Mrd. Euro.|Das steht in Artikel 3.|Wir wissen es.|2020 war schwer!"],
  ["es", "El Sr. Ríos vino de EE. UU. ayer.|¿Por qué?|¡Nadie lo sabe!|Costó 3.000 euros."],
  ["fr", "M. Roux et Mme Blanc citent l'art. 3.|Est-ce vrai?|J. Dupont dit \"non\".|C'est tout."],
  ["nl", "Dhr. De Wit noemt o.a. art. 5.|Dat kost ca. 3 miljoen.|Waarom?|Door de auto's.|Files groeien."],
  ["ru", "Это сказал А. С. Петров в 2020 г. на заседании.|Нужно 5 млрд. рублей.|Почему?"],
  ["ja", "学校を建てます。|税金を下げます。"],
])("sentences in %s end where a reader ends them", async (language, marked) => {
  const { sentences } = await spoken(language, { text: marked.replaceAll("|", " ") });
  expect(sentences.map(({ text }) => text)).toEqual(marked.split("|"));
});

test.each([
  [
    "de",
    "Die Regierung hat Herrn Quandt im Januar 3 Brücken in Frankreich und der EU versprochen.",
    "Die Regierung hat Herrn <ENT> im <ENT> Brücken in <ENT> und der <ENT> versprochen.",
  ],
  [
    "de",
    "Grüne Wiesen wollen die Grünen, die Union und die SPD-Fraktion.",
    "Grüne Wiesen wollen die <ENT>, die <ENT> und die <ENT>.",
  ],
  ["es", "Mañana el señor Ríos visita la Unión Europea.", "Mañana el señor <ENT> visita la <ENT>."],
  ["fr", "Demain l'école de Lyon reçoit Ada Moss.", "Demain l'école de <ENT> reçoit <ENT>."],
  ["ru", "Вчера господин Петров был в Казани.", "Вчера господин <ENT> был в <ENT>."],
])("masks in %s take names and leave nouns", async (language, text, masked) => {
  expect((await spoken(language, { text })).sentences[0].masked).toBe(masked);
});

test("a title is a stop word only before a name", async () => {
  const text = "Das weiß der Kollege Dr. Quandt. Das weiß jeder Kollege, auch Herr Quandt.";
  const { sentences } = await spoken("de", { text });
  const titles = sentences.flatMap(({ tokens }) => tokens.filter(({ text }) => /^(Kollege|Dr)$/.test(text)));
  expect(titles.map(({ tag }) => tag)).toEqual(["STOP", "STOP", "NOUN"]);
});

test("a German surname that is also a noun is masked only as a name", async () => {
  const text = "Der Koch kocht, und ein Koch irrt. Das weiß auch Frau Koch.";
  const { sentences } = await spoken("de", { text, speaker: "Eva Koch" });
  expect(sentences.map(({ masked }) => masked).join(" ")).toBe(text.replace("Frau Koch", "Frau <ENT>"));
});

test.each([
  ["de", "re-gie-rung häu-ser quel-le eu-ro-pa"],
  ["es", "pa-ís ciu-dad eu-ro-pe-o go-bier-no"],
  ["fr", "ré-pu-blique é-coles con-nue so-cia-lisme"],
  ["nl", "re-ge-ring bel-gi-ë nieuw moei-lijk"],
  ["ru", "пра-ви-тель-ство стра-на"],
])("syllables in %s", (language, list) => {
  const words = list.split(" ").map((word) => word.split("-"));
  const { countSyllables } = languageOf({ language });
  expect(words.map((parts) => countSyllables(parts.join("")))).toEqual(words.map(({ length }) => length));
});

test("readability is the language's own formula, or nothing", async () => {
  const gradesIn = async (language, text) => measureStyle(await spoken(language, { text })).speakers[0].grades;
  const german = await gradesIn("de", "Wir bauen neue Schulen. Das kostet Geld.");
  // Amstad's formula, for 7 words in 2 sentences with 11 syllables.
  expect(Object.keys(german)).toEqual(["readingEase"]);
  expect(german.readingEase.value).toBeCloseTo(180 - 7 / 2 - (58.5 * 11) / 7);
  expect(await gradesIn("it", "Costruiamo nuove scuole.")).toEqual({});
});

test("mentions are by name and party, and not by pronoun or a word that a party is named after", async () => {
  const cases = [
    ["Herr Brandl irrt sich.", "Jens Brandl"],
    ["Das ist Brandls Plan.", "Jens Brandl"],
    ["Das wollen die Grünen nicht.", "Bündnis 90/Die Grünen"],
    ["Er irrt sich, und Sie wissen das."],
    ["Wir wollen grüne Energie und die Europäische Union."],
  ];
  const text = await spoken(
    "de",
    { speaker: "Eva Ott", party: "CDU/CSU", text: cases.map(([sentence]) => sentence).join(" ") },
    { speaker: "Jens Brandl", party: "Bündnis 90/Die Grünen", text: "Nein." },
  );
  const { targets, mentioned } = findMentions(text, { setting: "legislature" });
  expect(cases.map((_, at) => [targets.get(at)?.[0].target, mentioned[at]])).toEqual(
    cases.map(([, target]) => [target, target ? 1 : 0]),
  );
});

test("a note of crosstalk is known in the transcript's language, and is no speech", async () => {
  const turns = ["Wir wollen (alle reden durcheinander)", "Nein, das stimmt nicht.", "Doch.", "Nein."];
  const text = await spoken("de", ...turns.map((text, at) => ({ text, speaker: at % 2 ? "Eva Ott" : "Jens Brandl" })));
  expect(text.sentences[0].text).toBe("Wir wollen");
  expect(measureTurnTaking(text).conversations[0].turns.map(({ hasCrosstalk }) => hasCrosstalk)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("seeds with accents draw in their neighbours, however the vectors capitalise them", async () => {
  const vectors = Object.entries({ Lügner: [1, 0], Straße: [0, 1], Betrüger: [1, 0.1] });
  const entries = () => vectors.map(([word, vector]) => ({ word, vector: () => vector }));
  expect((await expandSeeds(["lügner"], entries, 1)).map(({ word }) => word)).toEqual(["lügner", "betrüger"]);
});

describe("a study in Russian", () => {
  const SUBJECTS = [
    "школы учителя учебники ученики уроки экзамены классы знания",
    "больницы врачи лекарства пациенты операции палаты прививки здоровье",
    "налоги бюджеты доходы расходы кредиты банки пошлины цены",
  ].map((list) => list.split(" "));
  const random = seededRandom(1);
  const sentenceOn = (subject) => {
    const word = () => SUBJECTS[subject][Math.floor(8 * random())];
    return `Мы знаем, что ${word()} и ${word()} для нас важнее, чем ${word()} или ${word()}.`;
  };
  const rows = range(24).map((at) => ({
    document: `речь ${at}`,
    date: String(2000 + at),
    speaker: at % 2 ? "Анна Орлова" : "Иван Петров",
    text: [...range(12).map(() => sentenceOn(at % 3)), at % 2 ? "Ложь всё это, stupid." : "Это так."].join(" "),
  }));
  const folder = scratch({ "речи.jsonl": jsonLines(rows), "брань.txt": "ЛОЖЬ\n" });
  const input = join(folder, "речи.jsonl");
  const study = (options) => analyze([input], { out: join(scratch(), "study"), workers: 0, ...options });
  const table = ({ tables }, name) => [...tables.find((each) => each.name === name).rows()];

  test("shows real words, uses nothing English, and says what it leaves out", async () => {
    const result = await study({ topics: 3, refits: 0, keywordsFor: "speaker=Анна Орлова" });
    const shown = table(result, "topics").map(({ words }) => words.split(" ").slice(0, 8).sort());
    expect(shown.sort()).toEqual(SUBJECTS.map((words) => words.toSorted()).sort());
    expect(table(result, "topic-words").map(({ word }) => word)).toEqual(expect.arrayContaining(SUBJECTS.flat()));
    expect(table(result, "group-keywords").map(({ word }) => word)).toContain("ложь");
    expect(table(result, "uniqueness").map(({ recipe }) => recipe)).toEqual(["ngram", "ngram"]);
    expect(table(result, "divisiveness").map(({ count }) => count)).toEqual([undefined, undefined]);
    expect(result.notes.join()).toMatch(/by name, party and title only.*is English and the text is Russian/);
    expect(result.notes.join()).not.toContain("roster");
  });

  test("offers real words to name topics by, and uses the names", async () => {
    const out = join(scratch(), "study");
    const run = () => study({ out, only: ["topics"], topics: 3, refits: 0 });
    await run();
    const file = join(out, "topic-names.csv");
    const [header, ...lines] = readFileSync(file, "utf8").trim().split("\n");
    expect(lines.flatMap((line) => line.slice(1).split(" "))).toEqual(expect.arrayContaining(SUBJECTS.flat()));
    writeFileSync(file, [header, ...lines.map((line) => (line.includes("школы") ? `Школа${line}` : line))].join("\n"));
    expect(table(await run(), "topics").find(({ name }) => name === "Школа").words).toContain("школы");
  });

  test("finds a seed word in either of its spellings", async () => {
    const text = await spoken("ru", ...rows.map((row) => ({ ...row, text: row.text.replaceAll("классы", "зачёты") })));
    const { topics } = await findTopics(text, {
      topics: 3,
      refits: 0,
      topicSeeds: [{ name: "Школа", words: ["ЗАЧЕТЫ"] }],
    });
    const { words } = topics.find(({ name }) => name === "Школа");
    expect(words.slice(0, 8).map(({ spelling }) => spelling)).toContain("зачёты");
  });

  test("gives greetings and thanks no topic, and an aside that of its neighbours", async () => {
    const asides = ["Уважаемые дамы и господа!", "Большое вам всем спасибо.", "Коллеги, это всё не так."];
    const text = await spoken("ru", ...rows.map((row) => ({ ...row, text: `${asides.join(" ")} ${row.text}` })));
    const { sentenceTopics } = await findTopics(text, { topics: 3, refits: 0 });
    const withTopic = (aside) =>
      text.sentences.filter((each) => each.text === aside && sentenceTopics[each.index] >= 0);
    expect(asides.map((aside) => withTopic(aside).length)).toEqual([0, 0, rows.length]);
  });

  test("counts the user's lexicon and searches in any case", async () => {
    const result = await study({ only: ["divisiveness"], lexicon: join(folder, "брань.txt") });
    const counts = Object.fromEntries(table(result, "divisiveness").map(({ speaker, count }) => [speaker, count]));
    expect(counts).toEqual({ "Анна Орлова": 12, "Иван Петров": 0 });
    expect((await search([input], { query: "лож*" })).hits).toHaveLength(12);
  });

  test("scores a new text only in its own language", async () => {
    const { report } = await study({ only: ["uniqueness"] });
    const score = (text) => scoreText(dirname(report), join(scratch({ "new.txt": text }), "new.txt"), { workers: 0 });
    await expect(score("We will build the roads that this county needs. ".repeat(9))).rejects.toThrow(
      "is in English, and the study is in Russian",
    );
    // This is too short to detect, and English's rules would end a sentence at the abbreviation.
    expect((await score("Нужно 5 млрд. Рублей на школы.")).sentences).toHaveLength(1);
  });

  test("refuses the English model", async () => {
    await expect(study({ only: ["uniqueness"], recipe: "quick" })).rejects.toThrow("is a model of English");
  });
});

test("a model with a SentencePiece tokenizer finds the German speaker with a habit", async () => {
  const random = seededRandom(2);
  const words = "wir wollen größere für alle die müssen über und fahren".split(" ");
  const sentence = (habit) =>
    `Die ${range(11)
      .map(() => words[Math.floor(10 * random())])
      .join(" ")}${habit}.`;
  const rows = range(12).map((at) => ({
    document: `Rede ${at}`,
    speaker: ["Eva Ott", "Jens Brandl", "Karl Roth"][at % 3],
    text: range(25)
      .map(() => sentence(at % 3 === 2 ? ", quatscht zäh, ja" : ""))
      .join(" "),
  }));
  const files = familyFiles("goldfish");
  delete files["tokenizer.json"];
  const { results } = await analyze([scratch({ "reden.jsonl": jsonLines(rows) })], {
    out: join(scratch(), "study"),
    only: ["uniqueness"],
    model: scratch(files),
    workers: 0,
  });
  const { recipe, speakers } = results.uniqueness;
  expect([recipe, speakers.toSorted((a, b) => b.mean.value - a.mean.value)[0].speaker]).toEqual(["tuned", "Karl Roth"]);
});
