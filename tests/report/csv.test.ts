import Papa from "papaparse";
import { expect, test } from "vitest";
import { FORMULA, tableOfCells, toCsv } from "../../src/report/csv.js";

test("cells are written as Papa Parse writes them, across the pieces of a long table", () => {
  const parts = ["", ..."a1é ,;\"'\n\r\t=+-@\uFEFF"];
  const texts = parts.flatMap((a) => parts.flatMap((b) => parts.map((c) => a + b + c)));
  const others = [0, -0, -3, 0.25, -1e-7, 1e21, true, false, undefined];
  const columns = ["=first", "second, or last"];
  const cells = texts.map((text, at) => [text, others[at % others.length]]);
  const expected = Papa.unparse([columns, ...cells], { escapeFormulae: FORMULA, newline: "\n" });
  expect(toCsv(tableOfCells("", columns, () => cells))).toBe(`${expected}\n`);
});

test("a fraction keeps eight digits, and what is not finite is left empty", () => {
  const table = tableOfCells("", ["a", "b", "c", "d"], () => [[2 / 3, 1234567891, NaN, -Infinity]]);
  expect(toCsv(table)).toBe("a,b,c,d\n0.66666667,1234567891,,\n");
});
