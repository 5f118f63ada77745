import { join } from "node:path";
import { expect, test } from "vitest";
import { readEntries, readLexicon } from "../../../src/readers/study-files/lexicon.js";
import { scratch } from "../../support/files.js";

const read = (name, content) =>
  readLexicon(join(scratch({ [name]: content }), name)).map(({ pattern, category }) =>
    category ? `${pattern}:${category}` : pattern,
  );

test.each([
  ["list.txt", "\ufeff# Insults, mostly\r\nliar*\r\n\r\n  fake news \r\n"],
  ["list.txt", "Word\nliar*\nfake news"],
  ["list.csv", '"word"\n"liar*"\n""\n"fake news"\n'],
  ["list.csv", "My words;\n\nNote;Term\nrude;liar*\n;\n;fake news\n"],
  ["votes.csv", "word,divisive\nliar*,Yes\nkind,no\nfake news,1\n"],
  ["list.yml", "- liar*\r- fake news\r"],
])("reads the entries of %s %j", (name, content) => {
  expect(read(name, content)).toEqual(["liar*", "fake news"]);
});

test.each([
  ["a.tsv", "category\tword\nlies\tliar*\nlies\tfake news\npress\tfake news\n"],
  ["a.DIC", "%\n01\tlies (Lying)\n2\tpress\n%\nliar*\t\t01\nfake news\t1\t2\t\n"],
  ["a.dic", "%\n1 lies\n2 press\n%\n\nliar*    1\nfake news 1 2\n"],
  ["a.yaml", "lies:\n  - liar*\n  - fake news\npress: [fake news]\nunused:\n"],
])("reads the categories of %s", (name, content) => {
  expect(read(name, content)).toEqual(["liar*:lies", "fake news:lies", "fake news:press"]);
});

test("YAML categories nest, and every entry stays text", () => {
  expect(read("a.yml", "bad:\n  mind: [no, null, 007, '*wit']\n")).toEqual(
    ["no", "null", "007", "*wit"].map((word) => `${word}:bad.mind`),
  );
});

test("a list may hold the word 'term'", () => {
  expect(read("a.txt", "liar\nterm\n1,000 lies")).toEqual(["liar", "term", "1,000 lies"]);
});

test.each([
  ["a.txt", " \n# nothing\n", /a\.txt: is an empty lexicon/],
  ["a.csv", "word,category\n", /empty lexicon/],
  ["a.yaml", "", /empty lexicon/],
  ["a.txt", "liar, fool, idiot", /a\.txt:1: .*"word" column/],
  ["a.txt", "liar\na b c d e f g h i", /a\.txt:2: .*looks like a list/],
  ["a.txt", "PK\x03\x04", /not plain text/],
  ["a.csv", "Insults\nword\nliar", /a\.csv:2: "word" could be the header or an entry/],
  ["a.csv", "Insults\nliar", /a\.csv:1: "Insults" could be the header or an entry/],
  ["a.csv", "word,category\n,lies", /a\.csv:2: has no word/],
  ["a.dic", "liar\t1", /between two lines/],
  ["a.dic", "%\nlies\n%\n", /a\.dic:2: should be a category/],
  ["a.dic", "%\n1\tlies\n1\tpress\n%\n", /a\.dic:3: .*used twice/],
  ["a.dic", "%\n1\tlies\n%\nliar\t2", /a\.dic:4: "2" is not the number/],
  ["a.dic", "%\n1\tlies\n%\nliar", /a\.dic:4: "liar" needs the numbers/],
  ["a.yaml", "lies:\n  - *wit", /a\.yaml:2: .*quotation marks/],
  ["a.yaml", "lies: [a\npress: b", /a\.yaml:2/],
  ["a.yaml", "lies: liar, fool", /looks like a list/],
  ["a.yaml", "liar\nfool", /should hold categories/],
])("refuses %s %j", (name, content, message) => {
  expect(() => read(name, content)).toThrow(message);
});

const exclusionsIn = (name, content) =>
  readEntries(join(scratch({ [name]: content }), name)).entries.flatMap(({ pattern, category, isExclusion }) =>
    isExclusion ? [[pattern, category]] : [],
  );

test.each([
  ["a.txt", "elit*\n!Elite troops", undefined],
  ["a.csv", "word;category;except\nelit*;power;Elite troops", "power"],
  ["a.csv", "word,category,exclude\nelit*,power,no\nElite troops,power,yes", "power"],
  ["a.yml", "power:\n  top: [elit*]\nnot:\n  - !Elite troops", undefined],
])("reads the exclusion in %s %j", (name, content, category) => {
  expect(exclusionsIn(name, content)).toEqual([["Elite troops", category]]);
});

test.each([
  ["word,except\nestablishment,of", /a\.csv:2: "of" excludes nothing/],
  ["word\nthe people\n!people of", /a\.csv:3: "people of" excludes nothing/],
  ["word,category\nelite,top\npeople,base\n!people of,top", /a\.csv:4: .* no entry of top/],
  ["word\n!people of", /only exclusions/],
])("refuses an exclusion that could never apply, in %j", (content, message) => {
  expect(() => exclusionsIn("a.csv", content)).toThrow(message);
});
