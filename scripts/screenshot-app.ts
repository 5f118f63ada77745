// Usage: npm run screenshot:app   Makes docs/app.png from the tutorial's transcripts.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startApp } from "../dist/app/server.js";
import { drawn, launchChromium } from "./chromium.js";

const scratch = mkdtempSync(join(tmpdir(), "hustings-screenshot-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const transcripts = join(scratch, "The race for mayor");
cpSync("docs/example", transcripts, { recursive: true });

const app = await startApp({ studies: join(scratch, "studies") });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 700 }, deviceScaleFactor: 1.5 });
await page.goto(app.url);
await page.locator("input[webkitdirectory]").setInputFiles(transcripts);
await page.locator(".part").first().waitFor();
await drawn(page);
await page.screenshot({ path: "docs/app.png" });
await browser.close();
await app.close();
