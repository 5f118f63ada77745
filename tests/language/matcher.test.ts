import fc from "fast-check";
import { expect, test } from "vitest";
import { lexiconMatcher, queryMatcher } from "../../src/language/matcher.js";
import { canMatch } from "../../src/language/patterns.js";
import { wordCounter, words, wordsWith } from "../../src/language/words.js";
import { seededRandom } from "../../src/stats/random.js";

function find(patterns, sentence, language = "en") {
  const entries = patterns.map((pattern) => ({ pattern: pattern.replace(/^!/, ""), isExclusion: pattern[0] === "!" }));
  return lexiconMatcher(entries, language)
    .find(sentence)
    .all.map(({ word }) => word);
}

test.each([
  ["ignores case", ["Stupid"], "STUPID, stupid!", ["stupid", "stupid"]],
  ["matches whole words", ["liar", "racist"], "A familiar, anti-racist liar.", ["liar"]],
  ["sees through a possessive", ["fool"], "A fool's errand.", ["fool"]],
  ["keeps a contraction whole", ["can", "won’t"], "I can't and won't.", ["won't"]],
  ["ignores a hyphen in the text", ["unamerican"], "It is un-American.", ["unamerican"]],
  ["ignores a hyphen in the entry", ["short-sighted"], "So shortsighted.", ["short-sighted"]],
  ["finds a phrase hyphenated", ["left wing"], "A left-wing plan.", ["left wing"]],
  ["does not close up a phrase", ["no table"], "A notable day.", []],
  ["does not let a phrase cross punctuation", ["fake news"], "It is fake, news says.", []],
  ["matches a phrase's own punctuation", ["mr. tough", "u.s."], "Mr. Tough of the U.S.", ["mr. tough", "u.s."]],
  [
    "expands wildcards",
    ["corrupt*", "*phobic", "li?r"],
    "Corruption, xenophobic liar, lir",
    ["corruption", "xenophobic", "liar"],
  ],
  ["expands wildcards in phrases", ["so * stupid*"], "So very stupidly done.", ["so very stupidly"]],
  ["counts nested matches once", ["fake", "fake news", "news", "fak*"], "Fake news!", ["fake news"]],
  ["counts chained matches once", ["fake news", "news media"], "The fake news media.", ["fake news"]],
  ["composes accents", ["nai\u0308ve"], "So naïve.", ["naïve"]],
  ["ignores accents in English", ["naive", "café"], "A naïve cafe.", ["naive", "café"]],
  ["finds a phrase partly hyphenated", ["middle class tax"], "A middle-class tax.", ["middle class tax"]],
  ["does not open up a hyphen", ["has-been"], "It has been so.", []],
  ["does not let a phrase cross a paragraph", ["fake news"], "It is fake\nNews", []],
  ["does not take a question mark for a wildcard", ["so ?t", "t"], "So? T.", ["t"]],
  ["matches a word's signs", ["#maga", "$5", "50%"], "MAGA 5 50, #MAGA $5 50%", ["#maga", "$5", "50%"]],
  [
    "drops a match within an exclusion",
    ["elite", "!elite of", "!the elite"],
    "Elite of the elite, elite, of",
    ["elite"],
  ],
  ["drops a word from a stem", ["corrupt*", "!corruptible"], "Corruptible and corrupt.", ["corrupt"]],
  ["keeps a match that outruns an exclusion", ["of state", "!elite of"], "The elite of state.", ["of state"]],
  ["takes any word as text", ["constructor"], "toString __proto__ constructor", ["constructor"]],
])("%s", (_, patterns, sentence, expected) => {
  expect(find(patterns, sentence)).toEqual(expected);
});

test.each([
  ["de", ["fordern"], "Fördern und fordern.", 1],
  ["fr", ["élite*"], "L'élite, les ÉLITES et l'elite.", 2],
  ["de", ["MASSNAHME*", "straße"], "Maßnahmen für die Strasse.", 2],
  ["fr", ["oeuvre", "cœur"], "Le coeur de l'Œuvre.", 2],
  ["ru", ["ребенок", "чёрный"], "Ребёнок и черный кот.", 2],
  ["el", ["λαός", "λαόσ*"], "Ο ΛΑΌΣ.", 1],
  ["tr", ["istanbul"], "İstanbul'da.", 1],
  ["ru", ["народ*"], "Народ и международный.", 1],
  ["zh", ["人民*", "nato"], "中国人民和NATO的人，民。", 2],
])("in %s, %s", (language, patterns, sentence, count) => {
  expect(find(patterns, sentence, language)).toHaveLength(count);
});

test("an exclusion holds for its category and those under it", () => {
  const entries = ["a", "a.b", "ab"].map((category) => ({ pattern: "elite", category }));
  const { find } = lexiconMatcher([...entries, { pattern: "elite of", category: "a", isExclusion: true }]);
  expect([...find("The elite of us.").byCategory.keys()]).toEqual(["ab"]);
});

test.each([
  ["middle-class", "Middle class, middle-class.", ["Middle class", "middle-class"]],
  ["“won’t!” | why?", "Why, I won't.", ["Why", "won't"]],
  ["tax* | !tax return*", "Taxes, tax returns.", ["Taxes"]],
  [" * | ", "Anything.", []],
])("the query %s", (query, text, expected) => {
  expect(
    queryMatcher(query)
      .find(text)
      .map(({ start, end }) => text.slice(start, end)),
  ).toEqual(expected);
});

test("the quick scan sees the words that splitting does", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aaBz  é1'-,.—@[`{"), maxLength: 30 });
  fc.assert(
    fc.property(text, (spoken) => {
      const expected = words(spoken).filter((word) => /^[aé1]/.test(word));
      expect(find(["a*", "e*", "1*"], spoken)).toEqual(expected.map((word) => word.toLowerCase()));
    }),
    { numRuns: 500 },
  );
});

test("each category is matched as a lexicon of its own", () => {
  const matcher = lexiconMatcher([
    { pattern: "fake news", category: "press" },
    { pattern: "fake", category: "lies" },
    { pattern: "fak*", category: "lies" },
  ]);
  const { all, byCategory } = matcher.find("The fake news.");
  expect(all).toEqual([{ word: "fake news", start: 4, end: 13 }]);
  expect(byCategory).toEqual(
    new Map([
      ["press", all],
      ["lies", [{ word: "fake", start: 4, end: 8 }]],
    ]),
  );
});

test("an entry that is not made of words cannot match", () => {
  expect([":)", "*", "c++", "(53) like*", "", "?"].filter(canMatch)).toEqual([]);
});

test("agrees with trying every entry at every word", () => {
  const phrase = (word, maxLength) => fc.array(fc.stringMatching(word), { minLength: 1, maxLength });
  const entries = fc.array(phrase(/^[*?]?[ab][ab*?]{0,2}$/, 3), { maxLength: 6 });
  fc.assert(
    fc.property(entries, phrase(/^[ab]{1,3}$/, 12), (patterns, spoken) => {
      const fits = (part, word) =>
        word && new RegExp(`^${part.replaceAll("?", ".").replaceAll("*", ".*")}$`).test(word);
      const expected = [];
      for (let at = 0; at < spoken.length;) {
        const fitting = patterns.filter((parts) => parts.every((part, step) => fits(part, spoken[at + step])));
        const longest = Math.max(0, ...fitting.map((parts) => parts.length));
        if (longest > 0) expected.push(spoken.slice(at, at + longest).join(" "));
        at += longest || 1;
      }
      expect(
        find(
          patterns.map((parts) => parts.join(" ")),
          spoken.join(" "),
        ),
      ).toEqual(expected);
    }),
    { numRuns: 500 },
  );
});

test("the quick count of words is that of splitting", () => {
  const pieces = ["We", "l'", "é", "中国", "1", ",", ".", "-", "'", "—", " ", " ", "\n"];
  const random = seededRandom(3);
  for (const split of [words, wordsWith(/^l'(?=.)/)]) {
    const count = wordCounter(split);
    for (let round = 0; round < 500; round++) {
      const text = Array.from({ length: 8 }, () => pieces[Math.floor(random() * pieces.length)]).join("");
      expect(count(text), text).toBe(split(text).length);
    }
  }
});
