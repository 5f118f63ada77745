import { expect, test } from "vitest";
import { readDates } from "../../src/readers/dates.js";

async function dates(written, order = undefined) {
  const moments = await readDates(new Map(written.map((text, at) => [text, { file: "a.csv", line: at + 2 }])), order);
  return [...moments.values()].map(({ date }) => date);
}

test.each([
  "2016-09-26",
  "2016/9/26",
  "20160926",
  "2016-09-26T23:30:00-05:00",
  "2016-09-26 21:00:00.000Z",
  "9/26/16",
  "26.09.2016",
  "9/26/2016 9:00 PM",
  "September 26, 2016",
  "Sept. 26th, 2016",
  "26 SEPTEMBER 2016",
  "26-Sep-16",
  "26th of September 2016",
  "Monday, September 26, 2016",
  "Mon Sep 26 20:19:24 +0000 2016",
  "Mon, 26 Sep 2016 20:19:24 GMT",
  "1474848000000",
  "Montag, den 26. September 2016",
  "lunes, 26 de septiembre de 2016",
  "le 26 septembre 2016",
  "26 sep. 2016",
])("%s is 2016-09-26", async (written) => {
  expect(await dates([written])).toEqual(["2016-09-26"]);
});

test("a date is as precise as it was written", async () => {
  expect(await dates(["1961", "1961.0", "1961-01", "January 1961", "9/26/60"])).toEqual([
    "1961",
    "1961",
    "1961-01",
    "1961-01",
    "1960-09-26",
  ]);
});

test("day and month are settled by the file, else by the flag, and never guessed", async () => {
  expect(await dates(["03/04/2016", "13/04/2016"], "mdy")).toEqual(["2016-04-03", "2016-04-13"]);
  expect(await dates(["03/04/2016", "04/13/2016"])).toEqual(["2016-03-04", "2016-04-13"]);
  expect(await dates(["03/04/2016"], "mdy")).toEqual(["2016-03-04"]);
  expect(await dates(["04/04/2016"])).toEqual(["2016-04-04"]);
  await expect(dates(["2016", "03/04/2016"])).rejects.toThrow(/a.csv:3: "03\/04\/2016".*--date-order/);
  await expect(dates(["13/04/2016", "04/13/2016"])).rejects.toThrow(/a.csv:3: .*line 2/);
});

test.each(["2016-02-30", "2016-13-01", "soon", "42639", "160926", "2016-17"])("%s is refused", async (written) => {
  await expect(dates([written])).rejects.toThrow(`a.csv:2: "${written}" is not a date`);
});
