import fc from "fast-check";
import { expect, test } from "vitest";
import { queryFinder } from "../../../src/report/reading/search.js";

const found = (query, text) => queryFinder(query)({ index: 0, text }).map(({ start, end }) => text.slice(start, end));

test.each([
  ["tax", "Tax, taxes, syntax and a tax-cut.", ["Tax"]],
  ["tax*", "Tax, taxes, syntax.", ["Tax", "taxes"]],
  ["*tax", "Tax, taxes, syntax.", ["Tax", "syntax"]],
  ["tax  cut", "A tax cut, a tax-cut, a taxcut.", ["tax cut", "tax-cut"]],
  ["war | war crimes", "War crimes in a war.", ["War crimes", "war"]],
  ["“won’t”", "I won't.", ["won't"]],
  ["$5.00 (", "It is $5.00 (or $5x00).", ["$5.00"]],
  ["jos", "José and Jos.", ["Jos"]],
  ["JOSÉ", "José, Jose and Jos.", ["José", "Jose"]],
  [" * | ", "Anything.", []],
])("%s in %s", (query, text, expected) => expect(found(query, text)).toEqual(expected));

test("a word is found as often as splitting the text finds it", () => {
  const word = fc.string({ unit: fc.constantFrom("a", "B", "é"), minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(word, fc.array(word), (wanted, words) => {
      expect(found(wanted.toUpperCase(), words.join(", "))).toEqual(words.filter((each) => each === wanted));
    }),
  );
});
