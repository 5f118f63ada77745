import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import Papa from "papaparse";
import { parse } from "yaml";
import { beforeAll, expect, test, vi } from "vitest";
import { drawn, onPath, reportUrl, show } from "../../scripts/chromium.js";
import { clickEveryMark, filtersFor, pagesOf, readReport, walkPages } from "../../scripts/report-walk.js";
import { comparisonListings } from "../../src/report/comparison.js";
import { reportOf } from "../../src/report/content.js";
import { encodePayload, renderDocument } from "../../src/report/output/document.js";
import { analyze } from "../../src/study/analyze.js";
import { combineStudies } from "../../src/study/combine.js";
import { compare } from "../../src/study/compare.js";
import { choose, describeInBrowser, downloaded, openReport, press, seriousFindings } from "../support/browser.js";
import { hustings, readTable } from "../support/cli.js";
import { jsonLines, scratch } from "../support/files.js";
import { ODD_NAME, ODD_TITLE, parliamentCorpus, reportCorpus } from "../support/report-corpus.js";

// PNGs take long to draw, and these tests read one.
vi.mock("../../src/report/output/png-file.js", async (original) => {
  const { pngFile } = await original();
  return { pngFile: (svg) => (svg.includes(">Sentence length<") ? pngFile(svg) : undefined) };
});

const cwd = scratch({
  "debates.jsonl": jsonLines(reportCorpus()),
  "sittings.jsonl": jsonLines(parliamentCorpus()),
  "one.csv": "speaker,text\nAda Moss,We met. It rained.\n",
});
const [study, house, lone, both] = ["debates", "house", "lone", "both"].map((name) => join(cwd, name));
let content;

const READING = "#uniqueness?read.speaker=Cy+Quill&read.order=unique";
const PARLIAMENT_MEASURES = ["style", "divisiveness", "uniqueness"];
const SELECTION = "year=2003..2004; document~-0";
const PHONE = { viewport: { width: 390, height: 740 }, isMobile: true, hasTouch: true };

const figure = (page, name) => page.locator(`[data-name="${name}"]`);
const mark = (page, name, label) => figure(page, name).locator("svg").getByRole("button", { name: label }).first();
const text = (locator) => expect.poll(() => locator.innerText(), { timeout: 10_000 });
const parsed = (content) =>
  Papa.parse(String(content), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
const quoted = (page) => page.locator("dialog .said").allInnerTexts();

describeInBrowser("the report in a browser", () => {
  beforeAll(async () => {
    const run = (input, out, options) => analyze(join(cwd, input), { out, workers: 0, recipe: "ngram", ...options });
    ({ content } = await run("debates.jsonl", study, { topics: 5, refits: 2 }));
    await run("sittings.jsonl", house, { only: PARLIAMENT_MEASURES, seed: 7, select: SELECTION });
    await run("one.csv", lone, { only: ["style"] });
    await combineStudies([study, house], { out: both, workers: 0 });
  });

  test("compares the sides that a reader picks, with the library's figures", async () => {
    const page = await openReport(study, "#differences?first=party%3DRepublican&first=date%3D2002..");
    const second = page.getByRole("group", { name: "Second side" });
    await second.getByText("Any speaker").click();
    await second.getByLabel("Ada Moss").check();
    const comparison = await compare(study, ["party=Republican; date=2002..", "speaker=Ada Moss"], { workers: 0 });
    const cells = (rows) => rows.map((row) => Array.from(row.children, (cell) => cell.textContent));
    expect(await page.locator("tbody tr").evaluateAll(cells)).toEqual(
      comparisonListings(comparison).flatMap(({ rows }) => rows.map((row) => row.map((cell) => cell || "has none"))),
    );
    await second.getByLabel("Bo Reed").check();
    await text(page.locator("main")).toContain("Both sides hold Bo Reed");
  });

  test("opens with a plain finding, its scale and a quotation, and keeps the interval a click away", async () => {
    const page = await openReport(study);
    const unique = page.locator("article").first();
    const rows = readTable(study, "speakers").sort((a, b) => b.uniqueness - a.uniqueness);
    const [top] = readTable(study, "uniqueness-top-decile").filter(({ speaker }) => speaker === "Cy Quill");
    const lead = await unique.locator(".stories").innerText();
    expect(lead).toMatch(/^Cy Quill has the most unique wording\s+A score .* the typical speaker's\./);
    expect(lead).toContain(top.text);
    expect(lead).not.toMatch(/interval|bits/);
    await unique.getByText("How sure is this?").click();
    await text(unique).toContain(`by the ngram recipe (95% interval ${rows[0].uniqueness_low.toFixed(4)}`);
    await unique.locator(".example a").click();
    await expect.poll(() => quoted(page)).toEqual([top.text]);
  });

  test("every mark, clicked where it is drawn, opens the sentences of its row", async () => {
    const page = await openReport(both);
    const report = readReport(both);
    const pages = report.corpora[0].sections.map(({ id }) => id).filter((id) => id !== "corpus");
    const { count, faults } = await clickEveryMark(page, report, pages);
    expect(faults).toEqual([]);
    expect(count).toBeGreaterThan(300);
  });

  test("on a phone, every page under every filter fits, shows only whom it should, and explains its blanks", async () => {
    const page = await openReport(both, "", PHONE);
    const report = readReport(both);
    const singly = filtersFor(report).filter((filters) => Object.keys(filters).length === 1);
    const { count, faults } = await walkPages(page, report, await pagesOf(page), singly);
    expect(faults).toEqual([]);
    expect(count).toBeGreaterThan(70);

    await show(page, "#speakers?corpus=house");
    await page.getByText("All speakers", { exact: true }).last().tap();
    await page.locator(".scroll").evaluate((table) => (table.scrollLeft = 1000));
    const boxes = page.locator("nav a, .picker > div, tbody tr:first-child td:is(:first-child, :last-child)");
    const edges = await boxes.evaluateAll((all) =>
      all.flatMap((own) => [own.getBoundingClientRect().left, own.getBoundingClientRect().right]),
    );
    expect(edges.filter((edge) => edge < 0 || edge > 390)).toEqual([]);
    await show(page, "#uniqueness?corpus=debates");
    await mark(page, "uniqueness", "Cy Quill").tap();
    expect((await page.getByRole("dialog").boundingBox()).width).toBe(390);
  });

  test("a mark tells its numbers, arrows keep to a column, and Enter reads its sentences", async () => {
    const page = await openReport(study, "#divisiveness");
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
    await mark(page, "divisive-words", "Ada Moss").hover();
    await text(figure(page, "divisive-words").locator(".tooltip")).toBe("Ada Moss, stupid\nTimes said: 12");
    await press(mark(page, "divisiveness-by-speaker", "Ada Moss"));
    const dialog = page.getByRole("dialog");
    await text(dialog.getByRole("status")).toContain("12 uses in 12 sentences");
    await text(dialog).toMatch(/Ada Moss 2001-01-15[^]*Moderator: What about the zebras\?[^]*debates\.jsonl, line 2/);
    const { name } = await downloaded(page, () => press(dialog.getByRole("button", { name: "Download CSV" })));
    expect(name).toMatch(/^ada-moss-with-.*\.csv$/);
    await press(dialog.getByRole("button", { name: "Close" }));
    await expect.poll(focused).toMatch(/^Ada Moss/);
    // Closing steps back in the history, which would undo a move made before it is done.
    await page.waitForURL(/#divisiveness$/);

    await show(page, "#uniqueness");
    const map = page.locator("figure[data-name^=uniqueness-distances] [role=button]");
    const place = () => page.evaluate(() => document.activeElement.getBoundingClientRect().toJSON());
    await map.last().focus();
    await page.keyboard.press("ArrowUp");
    const above = await place();
    await page.keyboard.press("ArrowDown");
    expect((await place()).x).toBe(above.x);
    expect((await place()).y).toBeGreaterThan(above.y);
  });

  test("the reader outlives a double click and a selection, and once closed is not reopened by Back", async () => {
    const page = await openReport(study, "#methods");
    const dialog = page.getByRole("dialog");
    await show(page, "#style");
    await mark(page, "sentence-length", "Ada Moss").dblclick();
    const { x, y } = await dialog.locator(".said").first().boundingBox();
    await page.mouse.move(x + 30, y + 5);
    await page.mouse.down();
    await page.mouse.move(100, y);
    await page.mouse.up();
    await dialog.getByLabel("Order").selectOption("long");
    await page.mouse.click(100, y);
    await expect.poll(() => page.url()).toMatch(/#style$/);
    await page.goBack();
    expect(page.url()).toMatch(/#methods$/);
  });

  test("a reader that is left does not close the one opened straight after it", async () => {
    const page = await openReport(study, READING);
    await page.evaluate(async () => {
      const closed = new Promise((done) => document.querySelector("dialog").addEventListener("close", done));
      for (const hash of ["#style", "#style?read.speaker=Bo+Reed"]) {
        history.replaceState({}, "", hash);
        dispatchEvent(new HashChangeEvent("hashchange"));
      }
      await closed;
    });
    expect(await page.locator("dialog h2").allInnerTexts()).toEqual(["Bo Reed"]);
  });

  test("a hollow dot opens its own sentences", async () => {
    const page = await openReport(study, "#mentions");
    const { definite } = readTable(study, "mentions").find(({ speaker }) => speaker === "Ada Moss");
    await mark(page, "mentions-by-speaker", "Ada Moss, Definite").dispatchEvent("click");
    await text(page.locator("dialog").getByRole("status")).toContain(`${definite} sentences, with a definite mention`);
  });

  test("each of an episode's documents can be read", async () => {
    const page = await openReport(study, "#signatures?read.documents=debate-1&read.documents=debate-6");
    await page.getByLabel("Document").selectOption("debate-6");
    await text(page.locator("dialog .byline").first()).toContain("2002-02-15");
    await page.getByLabel("Document").selectOption({ label: "All 2" });
    await text(page.locator("dialog .byline").first()).toContain("2001-01-15");
  });

  test("sentences are shaded, reordered and shown in more context", async () => {
    const page = await openReport(study, READING);
    const first = page.locator("dialog li").first();
    const shares = await first
      .locator(".shade")
      .evaluateAll((all) => all.map((own) => [own.textContent, parseFloat(own.title.slice(6))]));
    const [top] = readTable(study, "uniqueness-top-decile").filter(({ speaker }) => speaker === "Cy Quill");
    expect(shares.reduce((total, [, share]) => total + share, 0)).toBeCloseTo(top.uniqueness, 2);
    expect(shares.sort(([, a], [, b]) => b - a)[0][0]).toMatch(/puzzle|buzz|jazz|quiz/i);
    expect(await first.locator("blockquote").getAttribute("lang")).toBe("en");

    const context = async () => (await first.locator("blockquote").innerText()).length;
    const before = await context();
    await press(first.getByRole("button", { name: "More context" }));
    await expect.poll(context).toBeGreaterThan(before);
    await press(page.getByLabel("Shade by uniqueness"));
    await expect.poll(() => page.locator(".shade").count()).toBe(0);
    await choose(page.getByLabel("Order"), "spoken");
    await text(first.locator(".said")).toBe("Ada Moss is slow.");
    await page.getByRole("button", { name: "Show more" }).press("Enter");
    await page.locator("dialog li:nth-child(16):focus").waitFor();
    expect(await page.locator("dialog li").count()).toBe(65);
    await page.keyboard.press("Escape");
    await expect.poll(() => page.url()).toMatch(/#uniqueness$/);
  });

  test("filters recount the figures, and the address keeps the view", async () => {
    const page = await openReport(study, "#mentions");
    const marks = async () => {
      await drawn(page);
      const all = figure(page, "mentions-by-speaker").locator("rect[role]");
      return all.evaluateAll((all) => all.map((own) => own.ariaLabel.split("%")[0]));
    };
    await choose(page.getByLabel("Party"), "Republican");
    expect((await marks()).map((label) => label.split(".")[0])).toEqual(["Bo Reed", "Cy Quill"]);
    await press(page.getByRole("button", { name: "Clear filters" }));
    await page.getByText("All speakers").first().press("Enter");
    await press(page.getByRole("checkbox", { name: "Ada Moss" }));
    await choose(page.getByLabel("From"), "2002");

    const { mention_rate } = readTable(study, "mentions-by-year").find(
      ({ speaker, year }) => speaker === "Ada Moss" && year === 2002,
    );
    const expected = [`Ada Moss. Sentences that mention an opponent: ${(100 * mention_rate).toFixed(1)}`];
    expect(await marks()).toEqual(expected);
    expect(page.url()).toMatch(/#mentions\?speakers=Ada\+Moss&from=2002$/);
    await page.reload();
    expect(await marks()).toEqual(expected);
    expect(await figure(page, "uniqueness-by-mention").innerText()).toContain("cover all dates");
  });

  test("search adds up, names the corpus, marks an opened hit, and follows Back", async () => {
    const page = await openReport(both, "#search");
    const field = page.getByLabel("Words to find");
    const status = page.locator("section").getByRole("status");
    const search = (words) => field.fill(words).then(() => field.press("Enter"));
    await search("ZEBRA*");
    await text(status).toBe("9 uses in 9 sentences");
    const file = await downloaded(page, () => page.getByRole("button", { name: "Download CSV" }).click());
    expect(file.name).toBe("search-zebra.csv");
    expect(parsed(file.content)[1]).toMatchObject({ corpus: "debates", speaker: `'${ODD_NAME}`, marked: "zebras" });

    await search("middle class");
    await text(status).toBe("68 uses in 68 sentences");
    const parts = await page.locator(".tally strong").allInnerTexts();
    expect([parts.at(-1), parts.reduce((total, part) => total + Number(part), 0)]).toEqual(["34", 68]);
    await text(page.locator(".concordance .byline").nth(1)).toBe("house Ada Moss 2003-02-04");
    await page.locator(".concordance a").nth(1).click();
    await text(page.locator("dialog mark")).toBe("middle-class");
    await page.goBack();
    await page.goBack();
    await text(status).toBe("9 uses in 9 sentences");
    expect(await field.inputValue()).toBe("ZEBRA*");
  });

  test("speakers sort either way by any column, and stay sorted after Back", async () => {
    const page = await openReport(both, "#speakers?corpus=house");
    const first = page.locator("tbody a").first();
    const sortBy = (name) => page.locator("thead").getByRole("button", { name }).click();
    await sortBy("Party");
    await text(page.locator("tbody tr").first()).toContain("Conservative");
    await text(page.locator("tbody tr").last()).toMatch(/too little text[^]*none given/);
    await sortBy("Speaker");
    await sortBy("Speaker");
    await text(first).toBe("Gil Pine");
    await first.click();
    await text(page.locator(".standing").first()).toMatch(/No figure: too little text \(the minimum is/);
    expect(await page.locator(".quotation").count()).toBe(0);
    await page.goBack();
    await text(first).toBe("Gil Pine");
  });

  test("a speaker's page and Side by side follow the filters, and keep corpora apart", async () => {
    const page = await openReport(both, "#speakers?who=Ada+Moss");
    const standings = await page.locator(".standing:has-text('Uniqueness')").allInnerTexts();
    expect(standings).toEqual(
      [/of 4[^]*only within debates/, /of 3[^]*only within house/].map((each) => expect.stringMatching(each)),
    );
    const stacked = readTable(both, "speakers");
    expect(stacked.map((row) => row.uniqueness_compares_within)).toEqual(stacked.map(({ corpus }) => corpus));

    await show(page, "#speakers?who=Cy+Quill&corpus=debates&party=Republican&from=2002");
    const own = readTable(study, "sentences").filter(
      ({ speaker, date }) => speaker === "Cy Quill" && String(date).includes("2002"),
    );
    await text(page.locator("section")).toMatch(
      new RegExp(`${own.length} sentences.* in 4 documents · 2002[^]*\\(Republican; from 2002\\)[^]*1st of 2`),
    );
    await page.getByRole("link", { name: "Set beside another speaker" }).click();
    await text(page.locator("h2")).toBe("Cy Quill and Bo Reed");
    await page.getByLabel("From").selectOption("");
    await text(page.locator(".verdict").first()).toContain("Cy Quill is clearly higher.");
    await show(page, "#compare?from=2003&party=Labour");
    await text(page.locator("h2")).toMatch(/^Al Pine and \w+ Pine$/);
    // Cy Quill says more, but never in a sitting with her.
    await show(page, "#compare?who=Bea+Oak&speakers=Cy+Quill&speakers=Al+Pine");
    await text(page.locator("h2")).toBe("Bea Oak and Al Pine");
  });

  test("a figure downloads as SVG, PNG and a CSV of what it plots", async () => {
    const page = await openReport(study, "#style");
    const save = (type) => downloaded(page, () => page.getByLabel(`Download ${type}: Sentence length`).click());
    const svg = await save("SVG");
    const png = await save("PNG");
    const csv = await save("CSV");
    expect([svg.name, png.name, csv.name]).toEqual(["svg", "png", "csv"].map((type) => `sentence-length.${type}`));
    const file = (name) => readFileSync(join(study, "figures", name));
    const words = (source) => String(source).match(/(?<=>)[^<]+/g);
    expect(words(svg.content)).toEqual(words(file(svg.name)));
    const header = (image) => image.subarray(0, 24);
    expect(header(png.content)).toEqual(header(file(png.name)));
    expect(String(csv.content)).toBe(String(file(csv.name)));

    await show(page, "#style?party=Democratic");
    expect(parsed((await save("CSV")).content)).toMatchObject([{ speaker: "Ada Moss", measure: "Words a sentence" }]);
    const filtered = await save("SVG");
    expect(filtered.name).toBe("sentence-length-democratic.svg");
    expect(words(filtered.content).join(" ")).toContain("Filtered to: Democratic.");
  });

  test("Methods prints just the settings that were used, and its command repeats the study", async () => {
    const page = await openReport(both, "#methods");
    await page.getByLabel("Corpus").selectOption("house");
    await page.emulateMedia({ media: "print" });
    const printed = await page.locator("main").innerText();
    expect(printed).toMatch(/Recipe\s+ngram[^]*--seed\s+7[^]*sittings\.jsonl.*\s[\da-f]{64}[^]*PNAS Nexus/);
    expect(printed).not.toMatch(/gpt2|--precision|--topics|debates\.jsonl/);
    const { title, version, authors } = parse(readFileSync("CITATION.cff", "utf8"));
    expect(printed).toContain(`${authors[0].name} (2027). ${title} (version ${version})`);

    const command = await page.locator("pre").innerText();
    const line = command.replace("FILES", "sittings.jsonl").replace("STUDY", "again");
    const [, ...words] = execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" })
      .trim()
      .split("\n");
    expect(words).toEqual(expect.arrayContaining(["--select", SELECTION]));
    expect((await hustings(words, { cwd })).code).toBe(0);
    for (const table of ["speakers", "sentences", "uniqueness"]) {
      expect(readTable(join(cwd, "again"), table)).toEqual(readTable(house, table));
    }
  });

  test("no kind of page has a serious accessibility fault", async () => {
    const page = await openReport(study, READING);
    expect(await seriousFindings(page)).toEqual([]);
    for (const view of ["findings", "speakers", "differences", "search?search=zebras", "methods"]) {
      await show(page, `#${view}`);
      expect(await seriousFindings(page), view).toEqual([]);
    }
  });

  test("in Firefox it opens, draws, filters and reads a mark's sentences", async ({ skip }) => {
    const executablePath = onPath("firefox-esr");
    skip(!executablePath, "Debian's firefox-esr is not on the PATH");
    // Playwright drives only a Firefox of its own making.
    const { launch } = await import("puppeteer-core");
    // Starting spare processes would take longer than the test.
    const extraPrefsFirefox = { "dom.ipc.processPrelaunch.enabled": false, "browser.newtab.preload": false };
    const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox });
    try {
      const [page] = await browser.pages();
      await page.goto(reportUrl(study, "#divisiveness?party=Democratic"));
      // Puppeteer's own waits use eval, which the page's policy forbids.
      const soon = (read) => expect.poll(() => page.evaluate(read), { timeout: 15_000 });
      await soon(() => document.querySelectorAll("[data-name=divisive-words] [role=button]").length).toBe(1);
      await page.click("[data-name=divisive-words] [role=button]");
      await soon(() => [...document.querySelectorAll("dialog .said")].map((own) => own.textContent)).toEqual(
        Array(12).fill("Bo Reed has a stupid plan."),
      );
      await page.keyboard.press("Escape");
      await soon(() => location.hash).toBe("#divisiveness?party=Democratic");
    } finally {
      await browser.close();
    }
  });

  test("markup in a name, title or sentence stays text, in the page and in every SVG file", async () => {
    const page = await openReport(study, `#search?search=zebras`);
    await page.locator(".concordance a").nth(1).click();
    await text(page.locator("dialog .byline")).toBe(`${ODD_NAME} 2001-01-15 · ${ODD_TITLE}`);
    await show(page, `#speakers?${new URLSearchParams({ who: ODD_NAME })}`);
    expect(await page.locator("h2").innerText()).toBe(ODD_NAME);
    expect(await page.locator("#report :is(script, img, i)").count()).toBe(0);

    const names = readdirSync(join(study, "figures"));
    for (const name of names) expect(name).toMatch(/^[a-z\d-]+\.(svg|png|csv)$/);
    const sources = names
      .filter((name) => name.endsWith(".svg"))
      .map((name) => readFileSync(join(study, "figures", name), "utf8"));
    const documents = await page.evaluate(
      (sources) =>
        sources
          .map((source) => new DOMParser().parseFromString(source, "image/svg+xml"))
          .map((svg) => ({
            faults: svg.querySelectorAll("script, parsererror").length,
            text: svg.documentElement.textContent,
          })),
      sources,
    );
    expect(documents.filter(({ faults }) => faults > 0)).toEqual([]);
    expect(documents.filter(({ text }) => text.includes("=SUM(A1) <script>")).length).toBeGreaterThan(8);
  });

  test("an address that makes no sense still shows a page", async () => {
    const page = await openReport(
      study,
      "#nowhere?from=soon&party=Whig&who=%3Cb%3E&read.topics=x&read.marks=constructor",
    );
    await text(page.locator("dialog").getByRole("status")).toContain("0 sentences");
    for (const view of ["speakers", "compare", "search"]) await show(page, `#${view}?who=Nobody&search=(*&sort=x`);
    await show(page, "#methods?party=Whig");
    await text(page.locator(".filters")).toContain("Not applied to this page: Whig.");
    await show(page, "#uniqueness?party=Whig");
    await text(page.locator("h2")).toBe("No speaker matches these filters");
  });

  test("the front page prints as the whole report, with every figure", async () => {
    const page = await openReport(study);
    await page.emulateMedia({ media: "print" });
    const printed = await page.evaluate(() => {
      dispatchEvent(new Event("beforeprint"));
      const controls = [...document.querySelectorAll("button, select, nav")].filter((own) => own.checkVisibility());
      const figures = [...document.querySelectorAll("figure:has(svg)")].map((own) => `${own.dataset.name}.svg`);
      return { controls: controls.length, figures: figures.sort() };
    });
    const figures = readdirSync(join(study, "figures")).filter((name) => name.endsWith(".svg"));
    expect(printed).toEqual({ controls: 0, figures: figures.sort() });
  });

  test("without scripts it is still a report", async () => {
    const page = await openReport(study, "", { javaScriptEnabled: false });
    expect(await page.locator("main").innerText()).toMatch(
      /Cy Quill has the most unique wording[^]*Uniqueness by speaker[^]*References/,
    );
  });

  test("a run of one measure on one speaker shows that and no more", async () => {
    const page = await openReport(lone);
    expect((await page.locator("nav a").allInnerTexts()).join()).toBe("Findings,Style,Speakers,Compare,Search,Methods");
    await text(page.locator("article")).toContain("2.0 words a sentence.");
    expect((await walkPages(page, readReport(lone), await pagesOf(page), [{}])).faults).toEqual([]);
  });

  test("a report that holds part of the text says so, and recounts nothing from it", async () => {
    const report = reportOf([content], "0");
    const folder = join(cwd, "part");
    mkdirSync(folder);
    writeFileSync(
      join(folder, "report.html"),
      renderDocument(report, new Map(), await encodePayload(report, [content], 15_000)),
    );
    const page = await openReport(folder, "#findings?from=2002");
    expect(await page.locator("main").innerText()).toMatch(
      /holds only part of the text: \d+ of [\d,]+ sentences[^]*cover all dates/,
    );
    await show(page, "#search?search=stupid");
    expect(await page.locator("main").innerText()).toMatch(/holds only part of the text[^]*Bo Reed has a\s+stupid/);
  });
});
