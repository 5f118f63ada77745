import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startApp } from "../../dist/app/server.js";
import { drawn } from "../../scripts/chromium.js";
import { seededRandom } from "../../src/stats/random.js";
import { choose, describeInBrowser, downloaded, openPage, press, seriousFindings, tabTo } from "../support/browser.js";
import { readTable } from "../support/cli.js";
import { scratch } from "../support/files.js";
import { inventedText } from "../support/invented-speech.js";
import { speechOn } from "../support/speeches.js";

const MARKUP = '<img src=x onerror="alert(1)">';
const HABIT = ["puzzle", "buzz", "jazz"];
const SUBJECTS = ["money", "war", "school", "health"];
const random = seededRandom(7);

/** Four debates, in which only Quill has words of her own. Each has two doubtful mentions, and the last a typo. */
const DEBATES = SUBJECTS.map((subject, at) => {
  const turns = [
    "MODERATOR: Good evening.",
    `MOSS: ${inventedText(random, 25)} My opponent has a plan. He will not say so. He never does.`,
    `QUILL: ${inventedText(random, 25, HABIT)} The zebras are stupid.`,
    `MOSS: ${speechOn([subject], at, 16)}`,
    `QUILL: ${speechOn([SUBJECTS[(at + 1) % 4]], 9 + at, 16)}`,
    ...(at === 3 ? ["QUILLL: That is all."] : []),
  ];
  return [`2019-0${at + 1}-01.txt`, turns.join("\n")];
});

const studies = scratch();
let app;
beforeAll(async () => {
  // No model is at hand, and none can be fetched.
  for (const name of ["HUSTINGS_CACHE", "HF_HOME", "HF_HUB_CACHE"]) vi.stubEnv(name, scratch());
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  app = await startApp({ studies });
});
afterAll(() => app.close());

const open = (hash = "") => openPage(app.url + hash, { own: app.url, expected: /status of 422/ });
const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
const field = (page, label) => page.getByLabel(label, { exact: true });
const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name });
const sees = (page, text) => page.getByText(text).first().waitFor();

async function expectAccessible(page) {
  await drawn(page);
  expect(await seriousFindings(page)).toEqual([]);
}

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of files) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

/** Reaches a field by Tab, and replaces its text. */
async function type(locator, text, then = "Enter") {
  await tabTo(locator);
  await locator.page().keyboard.press("ControlOrMeta+A");
  await locator.page().keyboard.insertText(text);
  if (then) await locator.page().keyboard.press(then);
}

describeInBrowser("the app", () => {
  test("takes dropped files to a corrected report, by mouse", async () => {
    const page = await open();
    await expectAccessible(page);
    await drop(page, [...DEBATES, ["scan.pdf", "no"]]);
    await sees(page, "Read 4 documents from 4 files");
    const folder = join(studies, await page.locator("h1").innerText());
    await sees(page, "scan.pdf: is not a PDF");
    await page.getByRole("link", { name: "See where" }).first().click();
    expect(await page.locator(".found").innerText()).toMatch(/^QUILLL\n.*line 6\s+QUILLL: That is all.$/);
    await expectAccessible(page);
    await button(page, "Merge into QUILL").click();
    await sees(page, "Merged QUILLL into QUILL.");

    await tab(page, "Topics").click();
    await field(page, "topics").fill("4");
    await page.locator("h2").click();
    await expect.poll(() => page.locator(".topic").count(), { timeout: 15_000 }).toBe(4);
    await page.locator(".topic input").first().fill("Bread and butter");
    await page.locator("h2").click();
    await page.locator(".topic select").nth(1).selectOption({ label: "Bread and butter" });
    await page
      .locator(".topic")
      .nth(1)
      .getByRole("button", { name: /^Merge/ })
      .click();
    await sees(page, /merged with/);
    await expectAccessible(page);

    await tab(page, "Dictionaries").click();
    await field(page, "Name of a new dictionary").fill("animals");
    await button(page, "Start it").click();
    await sees(page, /^0 words/);
    await field(page, "Word or phrase").fill("zebra*");
    await sees(page, "4 hits of “zebra*”");
    await button(page, "Add").click();
    await sees(page, "4 hits of the whole dictionary");
    await expectAccessible(page);

    await page.getByRole("link", { name: "Review its hits" }).click();
    for (const [key, then] of [
      ["y", "Case 1 of 4"],
      ["n", "Case 2 of 4"],
    ]) {
      await sees(page, then);
      await page.keyboard.press(key);
    }
    await sees(page, "You have answered 2");
    await page.getByLabel(/^Review\b/).selectOption({ label: "Every sentence" });
    await sees(page, "Does this sentence refer to an opponent of MOSS?");
    await page.keyboard.press("y");
    await sees(page, "You have answered 1");
    await page.keyboard.press("b");
    await sees(page, "Your answer here is yes");
    await expectAccessible(page);

    await sees(page, /downloads the language model .*gpt2, once \(549 MB\)/);
    await button(page, "Run without the model").click();
    await button(page, "Stop").click();
    await sees(page, "Stopped. Finished work is kept.");
    // A field that is left for the button is saved before the run reads the study.
    await tab(page, "Speakers").click();
    await field(page, "Party of QUILL").fill(MARKUP);
    await button(page, "Resume").click();
    await page.getByText("The report is up to date.").first().waitFor({ timeout: 90_000 });
    await page.frameLocator("iframe").locator("main svg").first().waitFor();
    expect(readTable(folder, "speakers").map(({ speaker, party }) => [speaker, party])).toEqual([
      ["MOSS", null],
      ["QUILL", MARKUP],
    ]);
    expect(readTable(folder, "topics").map(({ name }) => name)).toContain("Bread and butter");
    expect(readTable(folder, "topics")).toHaveLength(3);
    expect(readFileSync(join(folder, "mention-decisions.csv"), "utf8").trim().split("\n")).toHaveLength(2);

    await tab(page, "Score a speech").click();
    await page.locator("textarea").fill(inventedText(random, 12, HABIT));
    await button(page, "Score it").click();
    expect(await page.locator(".verdict").innerText({ timeout: 60_000 })).toMatch(/sounds most like QUILL/);
    expect(await page.locator(".score p[dir] > *").allInnerTexts()).toContain("jazz");
    await expectAccessible(page);

    await tab(page, "Take away").click();
    expect(await page.locator(".command code").innerText()).toMatch(/^hustings analyze .*Study of/);
    const { content } = await downloaded(page, () => page.getByRole("link", { name: /every table/ }).click());
    const archive = unzipSync(content);
    for (const name of ["report.html", "tables/speakers.csv", "figures/uniqueness.svg"])
      expect(readFileSync(join(folder, name)).equals(archive[name])).toBe(true);
    await expectAccessible(page);

    await tab(page, "Settings").click();
    await field(page, "topics").fill("many");
    await page.locator("h2").click();
    await sees(page, /topics cannot be "many"/);
    await expectAccessible(page);
  });

  test("corrects a pasted transcript by keyboard, and loses no edit to another tab or a closed one", async () => {
    const page = await open();
    await type(page.locator("textarea"), `${DEBATES[0][1]}\nMOSS: I said ${MARKUP} then.`, "");
    await type(page.getByLabel("Title"), "Pasted");
    await sees(page, "No date was found in Pasted.txt");
    await sees(page, `I said ${MARKUP} then.`);
    await type(field(page, "Date of Pasted"), "2 May 2020");
    await sees(page, "dated 2020-05-02");
    await drop(page, [DEBATES[1]]);
    await sees(page, "Read 2 documents");

    await press(tab(page, "Speakers"));
    await type(field(page, "Name of MOSS"), "Ada Moss", "Tab");
    await page.keyboard.insertText("Green");
    await page.keyboard.press("Enter");
    await sees(page, "Saved the party of Ada Moss.");
    await expectAccessible(page);
    await press(button(page, "Merge or split QUILL"));
    await press(page.getByRole("checkbox", { name: /in Pasted/ }));
    await expectAccessible(page);
    await type(page.getByLabel("These are"), "Bo Reed");
    await sees(page, "3 speakers will be compared");
    await press(button(page, "Merge or split Bo Reed"));
    await choose(page.getByLabel("Merge into"), "QUILL");
    await press(button(page, "Merge"));
    await sees(page, "2 speakers will be compared");
    await press(button(page, "Undo"));
    await sees(page, "3 speakers will be compared");

    const other = await open();
    await press(other.getByRole("link", { name: "Pasted" }));
    await press(tab(other, "Speakers"));
    await press(field(other, "Compare Bo Reed"));
    await sees(page, "2 speakers will be compared");
    await type(field(other, "Party of QUILL"), "Blue", "");
    await other.close({ runBeforeUnload: true });
    await expect.poll(() => field(page, "Party of QUILL").inputValue(), { timeout: 15_000 }).toBe("Blue");

    const sheet = join(studies, "Pasted/speakers.csv");
    await type(field(page, "Party of Ada Moss"), "Red", "");
    writeFileSync(sheet, readFileSync(sheet, "utf8").replace("Green", "Teal"));
    await page.keyboard.press("Enter");
    await sees(page, "has just been changed elsewhere, so yours was not saved");
    expect(readFileSync(sheet, "utf8")).toContain("Teal");
  });
});
