import { expect, test } from "vitest";
import { tableOfCells, toCsv } from "../../src/report/csv.js";

test("a fraction keeps eight digits, and what is not finite is left empty", () => {
  const table = tableOfCells("", ["a", "b", "c", "d"], () => [[2 / 3, 1234567891, NaN, -Infinity]]);
  expect(toCsv(table)).toBe("a,b,c,d\n0.66666667,1234567891,,\n");
});
