// The report in Chromium: its size and how soon it answers, on the debates and on ten times as much.
// HUSTINGS_REPORT_STUDY names a finished study of the debates, such as one by the default recipe, to use instead of ngram.
import { rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Locator, Page } from "playwright-core";
import { median } from "simple-statistics";
import { drawn, launchChromium, reportUrl } from "../../scripts/chromium.js";
import { repeatedDebates } from "../corpora.js";
import { cost, data, hustings, scratch, show } from "../harness.js";

const RUNS = 3;
const debates = data("debates/turns.jsonl.gz");
const browser = await launchChromium();

/** Resolves, in the page, to the time at which the next frame has been painted. */
const PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))";

/** Opens a report in a fresh tab. It is interactive once every figure of the front page is drawn and painted. */
async function open(folder: string): Promise<{ page: Page; milliseconds: number }> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.addInitScript(`window.ready = new Promise((done) => {
    const check = () => document.querySelector("main") && !document.querySelector("[aria-busy]") && done(${PAINTED});
    new MutationObserver(check).observe(document, { subtree: true, childList: true, attributes: true });
  })`);
  await page.goto(reportUrl(folder));
  return { page, milliseconds: await page.evaluate("window.ready") };
}

/** From a click or a choice to the first frame that shows the new view. */
async function answer(page: Page, act: () => Promise<unknown>): Promise<number> {
  await drawn(page);
  await page.evaluate(`window.answered = new Promise((done) => {
    let start;
    for (const type of ["click", "keydown", "input"]) addEventListener(type, (e) => (start ??= e.timeStamp), { capture: true, once: true });
    addEventListener("hashchange", async () => done((await ${PAINTED}) - start), { once: true });
  }), 0`);
  await act();
  return page.evaluate("window.answered");
}

/** Each kind of click, the first time that a fresh tab meets it. */
async function clicks(page: Page): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  const time = async (label: string, act: () => Promise<unknown>): Promise<void> => {
    times.set(label, Math.max(times.get(label) ?? 0, await answer(page, act)));
  };
  const visit = async (...tabs: string[]): Promise<void> => {
    for (const tab of tabs) await time("a page", () => page.locator("nav").getByText(tab, { exact: true }).click());
  };
  const read = async (label: string, target: Locator): Promise<void> => {
    await time(label, () => target.press("Enter"));
    await page.getByRole("button", { name: "Close", exact: true }).click();
    await page.getByRole("dialog", { includeHidden: true }).waitFor({ state: "detached" });
  };
  const mark = (figure: string): Locator => page.locator(`[data-name^="${figure}"] [tabindex="0"]`).first();
  await read("a bar", mark("uniqueness"));
  for (const [label, figure, ...tabs] of [
    ["a cell", "divisive-words", "Wording", "Divisive words"],
    ["a word", "keywords", "Keywords"],
    ["a target", "mention-targets", "Interaction"],
    ["a cut-off", "cut", "Turn-taking"],
    ["a topic", "topics", "Subjects"],
    ["an episode", "episodes", "Signatures"],
  ]) {
    await visit(...tabs);
    await read(label, mark(figure));
  }
  await visit("Wording", "Uniqueness", "Speakers", "Side by side", "All speakers");
  await time("a speaker", () => page.getByRole("link", { name: "Donald Trump" }).click());
  await time("a comparison", () => page.locator("nav").getByText("Compare").click());
  await visit("Search");
  await page.getByLabel("Words to find").fill("tax*");
  await time("a search", () => page.getByRole("button", { name: "Search" }).click());
  await visit("Findings");
  await time("a filter of dates", () => page.getByLabel("From").selectOption("2000"));
  await time("a filter of party", () => page.getByLabel("Party").selectOption("Republican"));
  return times;
}

const megabytes = (folder: string): number => statSync(join(folder, "report.html")).size / 1e6;

let study = process.env.HUSTINGS_REPORT_STUDY && resolve(process.env.HUSTINGS_REPORT_STUDY);
if (!study) {
  study = join(scratch, "report");
  show(
    "The debates, every measure, by ngram",
    cost(hustings("analyze", debates, "--out", study, "--recipe", "ngram", "-q")),
  );
  const unchanged = hustings("analyze", study, "-q");
  for (const output of ["hustings-outputs.json", "figures"]) rmSync(join(study, output), { recursive: true });
  const rewritten = hustings("analyze", study, "-q");
  show("Of which the report, tables and figures", `${(rewritten.seconds - unchanged.seconds).toFixed(2)} s`);
}
show("Size", `${megabytes(study).toFixed(2)} MB`, { text: "5 MB", met: megabytes(study) < 5 });

const openings: number[] = [];
const answers: Map<string, number>[] = [];
for (let run = 0; run < RUNS; run++) {
  const { page, milliseconds } = await open(study);
  openings.push(milliseconds);
  answers.push(await clicks(page));
  await page.close();
}
const opening = median(openings);
show(`Interactive after, median of ${RUNS}`, `${opening.toFixed(0)} ms`, { text: "1 s", met: opening < 1000 });
for (const label of answers[0].keys()) {
  const time = median(answers.map((times) => times.get(label)!));
  show(`The answer to ${label}`, `${time.toFixed(0)} ms`, { text: "100 ms", met: time < 100 });
}

if (!process.env.HUSTINGS_REPORT_STUDY) {
  const input = repeatedDebates(10);
  const large = join(scratch, "tenfold");
  const run = hustings("analyze", input, "--out", large, "--recipe", "ngram", "--refits", "0", "-q");
  show("Ten times the debates, with no refits", cost(run));
  show("Its size", `${megabytes(large).toFixed(2)} MB`);
  const { page, milliseconds } = await open(large);
  show("It opens in", `${milliseconds.toFixed(0)} ms`, { text: "3 s", met: milliseconds < 3000 });
  const notice = /holds only part of the text: [\d,]+ of [\d,]+ sentences/.exec(await page.locator("main").innerText());
  show("It says that it", notice?.[0] ?? "holds all", { text: "a notice", met: notice !== null });
}
await browser.close();
