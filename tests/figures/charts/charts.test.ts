// After a deliberate change to a figure, run this file with --update and look at the SVG files that changed.
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { CHART_TYPES } from "../../../src/figures/charts/charts.js";
import { partyColours } from "../../../src/figures/colours.js";
import { figureSvg } from "../../../src/figures/svg.js";
import { formatOf } from "../../../src/report/format.js";

const SPEAKERS = [
  { speaker: "Ada Moss", party: "Democratic" },
  { speaker: "Bo Reed", party: "Republican" },
  { speaker: "Cy Quill", party: "Green" },
];
const TOPICS = ["1. tax, budget", "2. war, troop", "3. school, teacher"];
const DATES = ["2001-01-15", "2001-03-02", "2001-06-20"];
const WORDS = ["stupid", "weak", "dishonest"];

const estimate = (value) => ({ value, low: value - 2, high: value + 3 });
/** A row for each speaker and item. `value` differs from row to row. */
const grid = (items, rowOf) =>
  SPEAKERS.flatMap((who, a) => items.map((item, b) => ({ ...who, ...rowOf(item, 4 + ((5 * a + 7 * b) % 11), b) })));

const CHARTS = {
  bySpeaker: { rows: grid([0], (_, value) => ({ ...estimate(value), reference: value / 2 })), reference: "Shuffled" },
  byGroup: { rows: grid(["With a mention", "Without"], (group, value) => ({ group, ...estimate(value) })) },
  overTime: { rows: grid([2000, 2004, 2008], (year, value) => ({ year, ...estimate(value) })) },
  curves: { rows: grid([5, 10, 15], (x, value) => ({ x, ...estimate(value) })), across: "Words in the sentence" },
  heatMap: { rows: grid(WORDS, (word, value) => ({ word, value })), columns: WORDS },
  keywordBars: {
    rows: grid(WORDS, (word, value, at) =>
      at < 2 ? { word, side: "For", rank: at + 1, value: 6 - at } : { word, side: "Against", rank: 1, value: -value },
    ),
    sides: ["For", "Against"],
  },
  speakerMap: {
    rows: SPEAKERS.map((who, at) => ({
      ...who,
      x: at - 1,
      y: (at % 2) - 0.5,
      nearest: SPEAKERS[(at + 1) % 3].speaker,
    })),
  },
  lossCurves: {
    rows: ["true labels", "shuffled"].flatMap((model, at) =>
      [1, 2, 3, 4].map((step) => ({ model, step, value: 4 + at / 4 + 1 / step })),
    ),
  },
  topicShares: { rows: grid(TOPICS, (topic, value) => ({ topic, ...estimate(value) })) },
  topicTrends: {
    rows: TOPICS.flatMap((topic, at) => grid(DATES, (date, value) => ({ topic, date, ...estimate(value + at) }))),
  },
  topicCounts: {
    rows: ["Coherence", "Stability"].flatMap((score, at) =>
      [5, 10, 15].map((topics) => ({ score, topics, value: at ? 1 - topics / 20 : topics / 50 })),
    ),
  },
  topicsByDate: {
    rows: grid(DATES, (date, value) => ({ date, topic: TOPICS[value % 3], value: value / 20 })),
    topics: TOPICS,
  },
  episodes: {
    rows: [
      ...DATES.map((date) => ({ first_date: date, last_date: date, value: 1 })),
      { signature: "1, 2", episode: 1, first_date: DATES[0], last_date: DATES[1], value: 2 },
      { signature: "1, 2", episode: 2, first_date: DATES[2], last_date: DATES[2], value: 1 },
    ].map((row) => ({ ...SPEAKERS[0], ...row })),
  },
};

const chartOf = (type) => ({ type, axis: "What is measured, in its unit", digits: 1, ...CHARTS[type] });

function draw(panels, width = 760) {
  const { document } = parseHTML("<!doctype html><html></html>");
  const colours = partyColours(SPEAKERS.map(({ party }) => party));
  const svg = figureSvg(panels, { document, width, colours, formatOf, title: "A title", footnote: "A caption." });
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  // An element a line, for a readable diff. The last digits of a coordinate may differ between platforms.
  return `${svg.outerHTML.replaceAll("><", ">\n<").replace(/\d+\.\d{3,}/g, (number) => Number(number).toFixed(2))}\n`;
}

test.each(CHART_TYPES)("%s is drawn the same a second time", (type) => {
  expect(draw([{ chart: chartOf(type) }])).toBe(draw([{ chart: chartOf(type) }]));
});

test.each(CHART_TYPES)("%s is drawn as before", async (type) => {
  await expect(draw([{ chart: chartOf(type) }])).toMatchFileSnapshot(`snapshots/${type}.svg`);
});

test("so are panels side by side", async () => {
  const panels = ["Debates", "Campaigns"].map((heading) => ({ heading, chart: chartOf("bySpeaker") }));
  await expect(draw(panels)).toMatchFileSnapshot("snapshots/panels.svg");
});

test.each([358, 760])(
  "a crowded time line of %i px names every speaker, and at full width no leader line crosses a name",
  (width) => {
    const names = Array.from({ length: 16 }, (_, at) => `Speaker ${at + 10}`);
    const rows = names.flatMap((speaker, at) =>
      [0, 1, 2].map((step) => ({ speaker, year: 1960 + 3 * at + step, value: at === 15 ? 9 : ((at + step) % 3) / 10 })),
    );
    const { document } = parseHTML(draw([{ chart: { ...chartOf("overTime"), rows } }], width).replaceAll("\n", ""));
    const labels = [...document.querySelectorAll("text")].filter(({ textContent }) => names.includes(textContent));
    expect(labels.map(({ textContent }) => textContent).sort()).toEqual(names);

    const numbers = (element, ...attributes) => attributes.map((name) => Number(element.getAttribute(name)));
    const middles = [...labels[0].parentNode.querySelectorAll("line")].flatMap((line) => {
      const [x1, y1, x2, y2] = numbers(line, "x1", "y1", "x2", "y2");
      return [0.2, 0.35, 0.5, 0.65, 0.8].map((part) => [x1 + part * (x2 - x1), y1 + part * (y2 - y1)]);
    });
    const crossed = labels.filter((label) => {
      const [centre, baseline] = numbers(label, "x", "y");
      return middles.some(([x, y]) => Math.abs(x - centre) < 20 && y > baseline - 9 && y < baseline);
    });
    if (width === 760) expect(crossed.map(({ textContent }) => textContent)).toEqual([]);
  },
);
