import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { beforeAll, describe, expect, test } from "vitest";
import { drawn } from "../../scripts/chromium.js";
import { reportOf } from "../../src/report/content.js";
import { encodePayload, renderDocument } from "../../src/report/output/document.js";
import { analyze } from "../../src/study/analyze.js";
import { describeInBrowser, downloaded, HANDS, openReport, seriousFindings, show, tabTo } from "../support/browser.js";
import { hustings, readTable } from "../support/cli.js";
import { jsonLines, scratch } from "../support/files.js";
import { ODD_NAME, ODD_SENTENCE, ODD_TITLE, REPORT_FLAGS, reportCorpus } from "../support/report-corpus.js";

const cwd = scratch({
  "debates.jsonl": jsonLines(reportCorpus()),
  "one.csv": "speaker,text\nAda Moss,We met. It rained.\n",
});
const [study, lone, both] = ["debates", "lone", "both"].map((name) => join(cwd, name));

const MEASURES = ["style", "mentions", "divisiveness", "keywords", "uniqueness", "topics", "signatures"];
const READING = "#uniqueness?read.speaker=Cy+Quill&read.order=unique";
const VIEWS = ["findings", ...MEASURES, "speakers", "speakers?who=Ada+Moss", "compare", "search?search=tax", "methods"];

const figure = (page, name) => page.locator(`[data-name="${name}"]`);
const mark = (page, name, label) => figure(page, name).locator("svg").getByRole("button", { name: label }).first();
const text = (locator) => expect.poll(() => locator.innerText(), { timeout: 10_000 });
const parsed = (content) =>
  Papa.parse(String(content), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
const quoted = (page) => page.locator("dialog .said").allInnerTexts();

describeInBrowser("the report in Chromium", () => {
  beforeAll(async () => {
    const runs = await Promise.all([
      hustings(["analyze", "debates.jsonl", "--out", "debates", ...REPORT_FLAGS], { cwd }),
      hustings(["analyze", "one.csv", "--out", "lone", "--only", "style", "--quiet"], { cwd }),
    ]);
    runs.push(await hustings(["report", "debates", "lone", "--out", "both"], { cwd }));
    for (const { code, stderr } of runs) expect(code, stderr).toBe(0);
  });

  test("opens with findings, and says which orders are unsettled", async () => {
    const page = await openReport(study);
    const [unique, , , length] = await page.locator("article").allInnerTexts();
    const { uniqueness, uniqueness_low } = readTable(study, "speakers").find(({ speaker }) => speaker === "Cy Quill");
    expect(unique).toContain("Cy Quill has the most unique wording\n");
    expect(unique).toContain(
      `${uniqueness.toFixed(4)} bits a character by the ngram recipe (95% interval ${uniqueness_low.toFixed(4)}`,
    );
    expect(length).toContain("the order is unsettled");
    await show(page, "#methods");
    expect(await page.locator("main").innerText()).toMatch(
      /Seed\s+1[^]*Lexicon\s+default[^]*Recipe\s+ngram[^]*debates\.jsonl.*\s[\da-f]{64}[^]*PNAS Nexus/,
    );
  });

  describe.each(Object.entries(HANDS))("by %s", (_, { press, choose }) => {
    test("a bar, a cell, a word, a topic and an episode open their sentences", async () => {
      const page = await openReport(study);
      const dialog = page.getByRole("dialog");
      const read = async (section, name, label) => {
        await show(page, `#${section}`);
        await press(mark(page, name, label));
        await dialog.waitFor();
        const found = { status: await dialog.getByRole("status").innerText(), sentences: await quoted(page) };
        const whole = await dialog.innerText();
        const bylines = await dialog.locator(".byline").allInnerTexts();
        await press(dialog.getByRole("button", { name: "Close" }));
        await dialog.waitFor({ state: "detached" });
        return { ...found, whole, bylines };
      };

      const bar = await read("divisiveness", "divisiveness-by-speaker", "Ada Moss");
      expect(bar.status).toContain("12 uses in 12 sentences");
      expect(bar.whole).toMatch(/Ada Moss 2001-01-15[^]*Moderator: What about the zebras\?[^]*debates\.jsonl, line 2/);
      expect(await page.evaluate(() => document.activeElement.ariaLabel)).toMatch(/^Ada Moss/);
      expect((await read("divisiveness", "divisive-words", "Ada Moss, stupid")).sentences).toEqual(
        Array(12).fill("Bo Reed has a stupid plan."),
      );
      expect((await read("keywords", "keywords", "Bo Reed, wrong")).sentences).toEqual(
        Array(8).fill("Ada Moss is wrong."),
      );

      const topic = readTable(study, "topics").find(({ words }) => words.includes("army"));
      const { sentences, bylines } = await read("topics", "topics", topic.name);
      expect(sentences).toHaveLength(15);
      const mains = readTable(study, "speech-topics").filter((row) => row.main && row.topic === topic.topic);
      const speeches = mains.map(({ speaker, date }) => `${speaker.replace(/^'/, "")} ${date} · ${ODD_TITLE}`);
      expect(speeches).toEqual(expect.arrayContaining(bylines));
      for (const sentence of sentences) expect(sentence).toMatch(new RegExp(topic.words.replaceAll(" ", "|")));

      const [episode] = parsed(readFileSync(join(study, "figures/episodes-1.csv")));
      const { whole } = await read("signatures", "episodes-1", `${episode.signature}. ${episode.first_date}`);
      const dates = whole.match(/(?<=Ada Moss )\d{4}-\d\d-\d\d/g).sort();
      expect(dates[0] >= episode.first_date && dates.at(-1) <= episode.last_date).toBe(true);
    });

    test("sentences are shaded, reordered and shown in more context", async () => {
      const page = await openReport(study, READING);
      const first = page.locator("dialog li").first();
      const shares = await first
        .locator(".shade")
        .evaluateAll((all) => all.map((own) => [own.textContent, parseFloat(own.title.slice(6))]));
      const [top] = readTable(study, "uniqueness-top-decile").filter(({ speaker }) => speaker === "Cy Quill");
      expect((await quoted(page))[0]).toBe(top.text);
      expect(shares.reduce((total, [, share]) => total + share, 0)).toBeCloseTo(top.uniqueness, 2);
      expect(shares.sort(([, a], [, b]) => b - a)[0][0]).toMatch(/puzzle|buzz|jazz|quiz/i);

      const context = async () => (await first.locator("blockquote").innerText()).length;
      const before = await context();
      await press(first.getByRole("button", { name: "More context" }));
      await expect.poll(context).toBeGreaterThan(before);
      await press(page.getByLabel("Shade by uniqueness"));
      await expect.poll(() => page.locator(".shade").count()).toBe(0);
      await choose(page.getByLabel("Order"), "spoken");
      await text(first.locator(".said")).toBe("Ada Moss is slow.");
      await press(page.getByRole("button", { name: "Show more" }));
      await expect.poll(() => page.locator("dialog li").count()).toBe(65);
      await page.keyboard.press("Escape");
      await expect.poll(() => page.url()).toMatch(/#uniqueness$/);
    });

    test("filters recount the figures, and the address keeps the view", async () => {
      const page = await openReport(study);
      await press(page.locator("article").getByRole("link", { name: "Opponent mentions" }));
      await page.getByRole("heading", { level: 2, name: "Opponent mentions" }).waitFor();
      const marks = async () => {
        await drawn(page);
        return figure(page, "mentions-by-speaker")
          .locator("svg [role]")
          .evaluateAll((all) => all.map((own) => own.ariaLabel));
      };
      await choose(page.getByLabel("Party"), "Republican");
      expect((await marks()).map((label) => label.split(".")[0])).toEqual(["Bo Reed", "Cy Quill"]);
      await press(page.getByRole("button", { name: "Clear filters" }));
      await press(page.getByText("All speakers").first());
      await press(page.getByRole("checkbox", { name: "Ada Moss" }));
      await choose(page.getByLabel("From"), "2002");

      const year = readTable(study, "mentions-by-year").find(
        ({ speaker, year }) => speaker === "Ada Moss" && year === 2002,
      );
      const [value, low, high] = ["", "_low", "_high"].map(
        (end) => `${(100 * year[`mention_rate${end}`]).toFixed(1)}%`,
      );
      const expected = [`Ada Moss. Sentences that mention an opponent: ${value} (${low} to ${high})`];
      expect(await marks()).toEqual(expected);
      expect(page.url()).toMatch(/#mentions\?speakers=Ada\+Moss&from=2002$/);
      await page.reload();
      expect(await marks()).toEqual(expected);
      expect(await figure(page, "uniqueness-by-mention").innerText()).toContain("cover all dates");
    });

    test("search shows keywords in context, and each opens its sentence", async () => {
      const page = await openReport(study);
      await press(page.getByRole("link", { name: "Search" }));
      await page.getByLabel("Words to find").pressSequentially("ZEBRA*");
      await press(page.getByRole("button", { name: "Search" }));
      await text(page.locator("section").getByRole("status")).toBe("9 uses in 9 sentences");
      const { content } = await downloaded(page, () => press(page.getByRole("button", { name: "Download CSV" })));
      expect(parsed(content)[1]).toMatchObject({ speaker: `'${ODD_NAME}`, text: ODD_SENTENCE, marked: "zebras" });
      await press(page.locator(".concordance a").nth(1));
      await text(page.locator("dialog .said")).toBe(ODD_SENTENCE);
      await page.goBack();
      await page.getByRole("dialog").waitFor({ state: "detached" });
    });

    test("a speaker has a page, and can be set beside any other", async () => {
      const page = await openReport(study, "#speakers");
      await press(page.getByRole("button", { name: "Uniqueness" }));
      await text(page.locator("tbody a").first()).toBe("Cy Quill");
      await press(page.getByRole("link", { name: "Cy Quill" }));
      await text(page.locator("h2")).toBe("Cy Quill");
      await text(page.locator(".standing").first()).toContain("Clearly 1st of 4");
      await press(page.getByRole("link", { name: "Set beside another speaker" }));
      await choose(page.getByLabel("Second speaker"), "Bo Reed");
      await text(page.locator("h2")).toBe("Cy Quill and Bo Reed");
      const verdicts = await page.locator(".verdict").allInnerTexts();
      expect([verdicts[0], verdicts[2]]).toEqual(["Cy Quill is clearly higher.", expect.stringContaining("unsettled")]);
    });

    test("a figure downloads as SVG, PNG and a CSV of what it plots", async () => {
      const page = await openReport(study, "#style");
      const save = (type) => downloaded(page, () => press(page.getByLabel(`Download ${type}: Sentence length`)));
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
      expect(words((await save("SVG")).content).join(" ")).toContain("Filtered to: Democratic.");
    });
  });

  test("a mark tells its numbers to a pointer and to a keyboard", async () => {
    const page = await openReport(study, "#divisiveness");
    const tooltip = figure(page, "divisive-words").locator(".tooltip");
    await mark(page, "divisive-words", "Ada Moss").hover();
    await text(tooltip).toBe("Ada Moss, stupid\nTimes said: 12");
    await page.mouse.move(0, 0);
    await tooltip.waitFor({ state: "hidden" });
    await tabTo(mark(page, "divisive-words", "Ada Moss"));
    await tooltip.waitFor();
  });

  test("no page has a serious accessibility fault", async () => {
    const page = await openReport(study, READING);
    expect(await seriousFindings(page)).toEqual([]);
    for (const view of VIEWS) {
      await show(page, `#${view}`);
      expect(await seriousFindings(page), view).toEqual([]);
    }
  });

  test("on a phone no page is wider than the screen, figures are redrawn, and a tap reads", async () => {
    const page = await openReport(study, READING, {
      viewport: { width: 360, height: 740 },
      isMobile: true,
      hasTouch: true,
    });
    for (const view of VIEWS.toReversed()) {
      await show(page, `#${view}`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(360);
    }
    expect(await figure(page, "uniqueness").locator("svg").getAttribute("width")).toBe("328");
    expect(await seriousFindings(page)).toEqual([]);
    await mark(page, "uniqueness", "Cy Quill").tap();
    expect((await page.getByRole("dialog").boundingBox()).width).toBe(360);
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
    for (const view of VIEWS) await show(page, `#${view.split("?")[0]}?from=2050&who=Nobody&search=(*`);
    await show(page, "#uniqueness?party=Whig");
    expect(await page.locator("main").innerText()).toContain("No figure here has anything under these filters");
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
    expect(await page.locator("nav a").allInnerTexts()).toEqual(["Findings", "Style", "Speakers", "Search", "Methods"]);
    expect(await page.locator("article").innerText()).toContain(
      "2.0 words a sentence (too little text for an interval)",
    );
    for (const view of VIEWS.toReversed()) {
      await show(page, `#${view}`);
      expect(await page.locator("main").innerText(), view).not.toMatch(/undefined|NaN/);
    }
  });

  test("several corpora are panels of one figure, and each reads its own text", async () => {
    const page = await openReport(both, "#style");
    const marks = figure(page, "sentence-length").locator("svg").getByRole("button", { name: "Ada Moss" });
    const left = await marks.first().boundingBox();
    const right = await marks.last().boundingBox();
    expect(right.x).toBeGreaterThan(left.x + left.width);
    await marks.last().click();
    await expect.poll(() => quoted(page)).toEqual(["We met.", "It rained."]);
    await show(page, "#style?corpus=lone");
    expect(await marks.count()).toBe(1);
    for (const view of VIEWS) await show(page, `#${view}`);
    expect(readTable(both, "speakers").map(({ corpus }) => corpus)).toEqual([...Array(4).fill("debates"), "lone"]);
  });

  test("a report that holds part of the text says so, and recounts nothing from it", async () => {
    const { content } = await analyze(study, { workers: 0 });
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
