// Checks of a whole report in a browser, which the tests make on invented corpora and the benchmark on real ones.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import type { Page } from "playwright-core";
import { comparedAs } from "../src/corpus/corpus.js";
import { daysAfter, isDay } from "../src/dates.js";
import { referenceRows, type ChartOf, type SpeakerEstimate } from "../src/figures/chart.js";
import { YES } from "../src/measures/mentions/mentioned.js";
import { datesOf, type Report } from "../src/report/content.js";
import type { Payload } from "../src/report/output/document.js";
import { fromParts } from "../src/report/parcel.js";
import { meets } from "../src/report/reading/dates.js";
import { countsUses, sentencesBehind } from "../src/report/reading/passages.js";
import { isPartial, unpackText } from "../src/report/reading/reading.js";
import { describeRow } from "../src/report/view/describe.js";
import type { AnyRow, ShownPanel } from "../src/report/view/shown-figure.js";
import { fromHash, toHash, type Filters, type View } from "../src/report/view/view.js";
import { groupBy } from "../src/stats/arrays.js";
import { show } from "./chromium.js";

export interface Walk {
  /** The marks clicked, or the views shown. */
  count: number;
  faults: string[];
}

/** The data that a report's page holds. */
export function readReport(folder: string): Report {
  const [, payload] = /<script id="payload"[^>]*>([^<]*)/.exec(readFileSync(join(folder, "report.html"), "utf8"))!;
  const parts = payload.split(" ").map((part) => new Uint8Array(inflateSync(Buffer.from(part, "base64"))).buffer);
  const { report, texts } = fromParts<Payload>(parts);
  report.corpora.forEach((corpus, at) => (corpus.reading = unpackText(texts[at])));
  return report;
}

/** Every page that the tabs lead to. */
export async function pagesOf(page: Page): Promise<string[]> {
  const found = new Set(["findings"]);
  for (const id of found) {
    // Under a filter that leaves nobody, a page has its tabs and nothing to draw.
    await show(page, `#${id}?from=2999`);
    const links = await page.locator("nav a").evaluateAll((all) => all.map((link) => link.getAttribute("href")!));
    for (const link of links) found.add(fromHash(link).page);
  }
  return [...found];
}

interface Click {
  figure: string;
  label: string;
  /** The address that the mark gives to a keyboard, and the one that a click on its drawing gave. */
  own?: string;
  opened?: string;
}

/** Runs in the page. The addresses are caught before they are shown, which would take most of the time. */
function clickMarks(): Click[] {
  let address: string | undefined;
  const held = new AbortController();
  history.pushState = (_, __, url): void => void (address = String(url));
  addEventListener("hashchange", (event) => event.stopImmediatePropagation(), { capture: true, signal: held.signal });
  const clicks = [...document.querySelectorAll("figure")].flatMap((figure) => {
    const drawing = figure.querySelector(".drawing")!;
    const menu = figure.querySelector<HTMLElement>(".menu")!;
    const origin = drawing.firstElementChild!.getBoundingClientRect();
    const shapes = [...drawing.querySelectorAll("circle, rect")].flatMap((shape) => {
      const { left, top, width, height } = shape.getBoundingClientRect();
      const { fill } = getComputedStyle(shape);
      const centre = { x: left + width / 2 - origin.left, y: top + height / 2 - origin.top };
      return fill === "rgba(0, 0, 0, 0)"
        ? []
        : {
            ...centre,
            width,
            rectHeight: shape.tagName === "rect" ? height : 0,
            isHollow: fill === "rgb(255, 255, 255)",
          };
    });
    const hasDots = drawing.querySelector("circle[role=button]") !== null;
    return [...drawing.querySelectorAll("[role=button]")].map((mark): Click => {
      const click = { figure: figure.dataset.name!, label: mark.ariaLabel! };
      mark.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      const own = address;
      address = undefined;
      // Scrolling is most of the work, so a mark that can be pointed at stays where it is.
      const before = mark.getBoundingClientRect();
      const frame = drawing.getBoundingClientRect();
      if (before.top < 100 || before.bottom > innerHeight || before.left < frame.left || before.right > frame.right)
        mark.scrollIntoView({ block: "center", inline: "center" });
      const box = mark.getBoundingClientRect();
      const corner = drawing.firstElementChild!.getBoundingClientRect();
      const left = box.left + box.width / 2 - corner.left;
      const top = box.top + box.height / 2 - corner.top;
      const [drawnAt] = shapes
        .filter(({ x, y }) => Math.abs(x - left) <= box.width / 2 && Math.abs(y - top) <= box.height / 2)
        // A taller rectangle is a backdrop, and a hollow dot within a row may be a mark of its own.
        .filter(({ rectHeight, isHollow }) => rectHeight <= box.height + 1 && (!isHollow || mark.tagName === "circle"))
        .sort((a, b) => Math.hypot(a.x - left, a.y - top) - Math.hypot(b.x - left, b.y - top));
      if (!drawnAt) return { ...click, own };
      // A hollow dot may lie over the middle of a bar, so such a bar is clicked at its end.
      const x = drawnAt.x + (drawnAt.rectHeight > 0 && hasDots ? drawnAt.width / 2 - 1 : 0);
      const at = { clientX: Math.round(corner.left + x), clientY: Math.round(corner.top + drawnAt.y) };
      const pointed = new MouseEvent("click", { ...at, bubbles: true, detail: 1 });
      document.elementFromPoint(at.clientX, at.clientY)?.dispatchEvent(pointed);
      // Marks that are drawn in one place may also have one label.
      for (const choice of menu.hidden ? [] : menu.querySelectorAll("button")) {
        if (address !== own && [...choice.children].map((line) => line.textContent).join(". ") === click.label)
          choice.click();
      }
      menu.hidden = true;
      return { ...click, own, opened: address };
    });
  });
  held.abort();
  history.pushState = History.prototype.pushState;
  return clicks;
}

/** How the sentences at an address contradict a figure's row, if they do. */
function contradiction(
  { corpus, chart }: Pick<ShownPanel, "corpus" | "chart">,
  row: AnyRow,
  read: NonNullable<View["read"]>,
): string | undefined {
  const reading = corpus.reading!;
  const found = sentencesBehind(reading, read);
  const from = (row.year ?? row.date ?? row.first_date)?.toString();
  const last = (row.year ?? row.date ?? row.last_date)?.toString();
  // A speech may be a week's text.
  const dates = { from, to: isDay(last) ? daysAfter(last!, 6) : last };
  const held = countsUses(read) ? found.flatMap(({ spans }) => spans).length : found.length;
  const isOfMarks = read.marks !== undefined || read.mention === "yes";
  const isTally = chart.type === "heatMap" && !chart.percent && chart.digits === 0;
  const expected = isOfMarks && !isPartial(reading) ? (isTally ? row.value : row.count) : undefined;
  const documents = new Set(found.map(({ sentence }) => sentence.turn.document)).size;
  const faults = {
    "another corpus": (read.corpus ?? "") !== corpus.name,
    "another speaker": row.speaker && found.some(({ sentence }) => comparedAs(sentence.turn) !== row.speaker),
    "other dates": found.some(({ sentence }) => !meets(dates, sentence.turn.date)),
    "another word": row.word !== undefined && read.label !== row.word,
    "a mention":
      /^without a mention/i.test(`${row.group}`) &&
      found.some((each) => reading.mentioned![each.sentence.index] === YES),
    nothing: !isPartial(reading) && Boolean(row.value) && found.length === 0,
    [`${held} of ${expected}`]: expected !== undefined && held !== expected,
    [`${documents} documents`]:
      !isPartial(reading) && chart.type === "episodes" && documents !== read.documents!.length,
  };
  return Object.keys(faults).find((fault) => faults[fault]);
}

/** Clicks each mark of some pages where it is drawn, and compares the sentences that open with the mark's row. */
export async function clickEveryMark(page: Page, report: Report, pages: string[]): Promise<Walk> {
  // tsx wraps named functions in a helper that the page lacks.
  await page.evaluate("window.__name = (named) => named");
  const panels = report.corpora.flatMap((corpus) =>
    corpus.sections.flatMap(({ blocks }) =>
      blocks.flatMap((block) => (block.kind === "figure" ? { ...block, corpus } : [])),
    ),
  );
  const walk: Walk = { count: 0, faults: [] };
  for (const id of pages) {
    await show(page, `#${id}`);
    for (const [name, clicks] of groupBy(await page.evaluate(clickMarks), ({ figure }) => figure)) {
      const rows = groupBy(
        panels
          .filter((panel) => panel.name === name)
          .flatMap((panel) =>
            [...panel.chart.rows, ...referenceRows(panel.chart as ChartOf<SpeakerEstimate>)].map((row) => ({
              panel,
              row,
            })),
          ),
        ({ panel, row }) => describeRow(panel.chart, row).join(". "),
      );
      for (const { label, own, opened } of clicks) {
        const found = rows
          .get(label)
          ?.map(({ panel, row }) => contradiction(panel, row as AnyRow, fromHash(own!).read!));
        const fault = opened !== own ? (opened ?? "no reader") : found?.every(Boolean) && found[0];
        if (fault || !found) walk.faults.push(`${name}: "${label}" opens ${fault || "a row that the figure lacks"}`);
      }
      walk.count += clicks.length;
    }
  }
  return walk;
}

/** One of each kind of filter, all of them at once, and some that match nobody. */
export function filtersFor({ corpora }: Report): Filters[] {
  const speakers = corpora[0].speakers.toSorted((a, b) => b.sentences - a.sentences);
  const dates = datesOf(speakers);
  const middle = dates[Math.floor(dates.length / 2)];
  const { party } = speakers.find((speaker) => speaker.party) ?? {};
  const names = [speakers[0].name, speakers.at(-1)!.name];
  const corpus = corpora.at(-1)!.name || undefined;
  const all = [{}, { party }, { speakers: names }, { from: middle }, { corpus }];
  return [
    ...groupBy([...all, { party, speakers: names, to: middle }, { from: "2999" }], (each) => JSON.stringify(each)),
  ].map(([, [first]]) => first);
}

/** Runs in the page. */
function viewSummary(): { text: string; names: string[]; blanks: number; overflow: number } {
  const main = document.querySelector("main")!;
  const marks = [...main.querySelectorAll(".drawing [role=button]")].map((mark) => mark.ariaLabel!);
  const tables = [...main.querySelectorAll("table")].filter((own) => own.rows[0]?.cells[0].textContent === "Speaker");
  const cells = tables.flatMap((table) => [...table.rows].map(({ cells }) => cells[0].textContent!));
  const hits = [...main.querySelectorAll(".concordance strong")].map((own) => own.textContent!);
  return {
    text: main.innerText,
    names: [...new Set([...marks, ...cells, ...hits])],
    blanks: main.querySelectorAll("table:has(th button) td:empty").length,
    overflow: document.documentElement.scrollWidth - innerWidth,
  };
}

/** Shows each page under each filter, and looks for anyone who should be filtered out and for anything unexplained. */
export async function walkPages(
  page: Page,
  report: Report,
  pages: string[],
  filters = filtersFor(report),
): Promise<Walk> {
  const everyone = report.corpora.flatMap(({ name, speakers }) => speakers.map((own) => ({ ...own, corpus: name })));
  const views: View[] = [
    ...pages.map((id) => ({ page: id, search: id === "search" ? "the | die | a" : undefined })),
    { page: "speakers", who: [everyone[0].name] },
  ];
  const walk: Walk = { count: filters.length * views.length, faults: [] };
  for (const { corpus, party, speakers, ...range } of filters) {
    const chosen = everyone
      .filter((own) => own.corpus === (corpus ?? own.corpus) && own.party === (party ?? own.party))
      .filter(({ name, byDate }) => (speakers?.includes(name) ?? true) && byDate.some(({ date }) => meets(range, date)))
      .map(({ name }) => name);
    for (const view of views) {
      const hash = toHash({ ...view, corpus, party, speakers, ...range });
      await show(page, hash);
      const { text, names, blanks, overflow } = await page.evaluate(viewSummary);
      const isFiltered = !text.includes("Not applied to this page");
      const excluded = everyone.filter(({ name }) => ![...chosen, ...(view.who ?? [])].includes(name));
      const intruder = excluded.find(({ name }) =>
        names.some((own) => [`${name}.`, `${name},`].some((start) => `${own}.`.startsWith(start))),
      );
      const faults = [
        /undefined|NaN|Infinity|\[object/.exec(text)?.[0],
        isFiltered && intruder?.name,
        isFiltered &&
          chosen.length === 0 &&
          !/No speaker matches|There is nothing from|, with .+ added\./.test(text) &&
          "no reason",
        chosen.length > 0 && text.includes("No speaker matches") && "nobody",
        blanks > 0 && "an empty cell",
        overflow > 0 && "more than the screen's width",
      ];
      walk.faults.push(...faults.flatMap((fault) => (fault ? `${hash} shows ${fault}` : [])));
    }
  }
  return walk;
}
