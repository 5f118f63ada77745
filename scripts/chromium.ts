import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type Page } from "playwright-core";

/** The first of these programs that is on the PATH. */
export const onPath = (...names: string[]): string | undefined =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

export const chromiumPath = process.env.CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome");

export function launchChromium(): Promise<Browser> {
  if (!chromiumPath) throw new Error("There is no Chromium on the PATH. Install it, or give its path as CHROMIUM.");
  return chromium.launch({ executablePath: chromiumPath, args: ["--disable-gpu", "--disable-quic"] });
}

export const reportUrl = (folder: string, hash = ""): string => pathToFileURL(join(folder, "report.html")).href + hash;

/** Waits until a report has opened and has drawn every figure of its page. */
export async function drawn(page: Page): Promise<void> {
  await page.locator("main").waitFor();
  await page.locator("[aria-busy]").first().waitFor({ state: "detached" });
}

/** Moves an open report to another view, and waits until it is drawn. */
export async function show(page: Page, hash: string): Promise<void> {
  await page.evaluate(async (hash) => {
    history.pushState(null, "", hash);
    dispatchEvent(new HashChangeEvent("hashchange"));
    do await new Promise((done) => setTimeout(done));
    while (document.querySelector("[aria-busy]"));
  }, hash);
}
