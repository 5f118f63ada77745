import { readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, afterEach, describe, expect } from "vitest";
import { chromiumPath, drawn, launchChromium, reportUrl, show } from "../../scripts/chromium.js";

if (!chromiumPath) console.warn("There is no Chromium on the PATH or in CHROMIUM, so the browser tests are skipped.");

export const describeInBrowser = describe.skipIf(!chromiumPath);

let browser;
let faults = [];
/** Opening a report costs more than most tests, so those at the usual size share a tab, and keep its report if they can. */
let shared;
afterAll(async () => (await browser)?.close());

// Every test also checks that its pages logged no error, raised no dialog and asked for nothing.
afterEach(async () => {
  const found = faults;
  faults = [];
  for (const context of (await browser)?.contexts() ?? []) if (context !== shared?.context()) await context.close();
  expect(found).toEqual([]);
});

/** `own` starts or matches every address that the page may ask for. `expected` matches errors that it may log. */
export async function openPage(url, { own = url, expected = /$^/, ...options } = {}) {
  const page = await (
    await (browser ??= launchChromium())
  ).newPage({ viewport: { width: 1280, height: 900 }, ...options });
  page.setDefaultTimeout(15_000);
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type()) && !expected.test(message.text())) faults.push(message.text());
  });
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(`dialog ${dialog.message()}`));
  page.on("request", (request) => {
    const isOwn = own instanceof RegExp ? own.test(request.url()) : request.url().startsWith(own);
    if (!isOwn && !/^(data|blob):/.test(request.url())) faults.push(request.url());
  });
  await page.goto(url);
  await drawn(page);
  return page;
}

export async function openReport(folder, hash = "", options = undefined) {
  const url = reportUrl(folder, hash);
  const own = /^file:.*\/report\.html/;
  if (options) return openPage(url, { own, ...options });
  if (!shared) return (shared = await openPage(url, { own }));
  await shared.emulateMedia({ media: null });
  // Another page comes between two tests, so that none of a page's state is left.
  if (shared.url().startsWith(reportUrl(folder))) for (const view of ["#search", hash || "#"]) await show(shared, view);
  else await shared.goto(url).then(() => drawn(shared));
  return shared;
}

export async function seriousFindings(page) {
  if (!(await page.evaluate("window.axe !== undefined"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}

/** Presses Tab until the element has the focus, which shows that a keyboard can reach it. */
export async function tabTo(locator) {
  const element = await locator.elementHandle();
  for (let presses = 0; presses < 150; presses++) {
    if (await element.evaluate((own) => own === document.activeElement)) return;
    await locator.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${locator}`);
}

/** Works a control by keyboard. That enters a figure at its first mark, and goes on by arrows. */
export async function press(locator) {
  const { keyboard } = locator.page();
  const [isMark, type] = await locator.evaluate((own) => [own instanceof SVGElement, own.type]);
  await tabTo(isMark ? locator.locator("xpath=ancestor::figure").locator("svg [tabindex='0']") : locator);
  for (let presses = 0; !(await locator.evaluate((own) => own === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(200);
    await keyboard.press("ArrowRight");
  }
  await keyboard.press(type === "checkbox" ? "Space" : "Enter");
}

export async function choose(locator, value) {
  await tabTo(locator);
  await locator.selectOption(value);
}
