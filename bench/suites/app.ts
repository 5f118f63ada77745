// The app as a person meets it: the built command, driven in Chromium. The run uses GPT-2, and is stopped once timed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "simple-statistics";
import { launchChromium } from "../../scripts/chromium.js";
import { range } from "../../src/stats/arrays.js";
import { repeatedDebates } from "../corpora.js";
import { data, scratch, show } from "../harness.js";

async function milliseconds(act: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await act();
  return performance.now() - began;
}

function report(label: string, taken: number, limit?: number): void {
  show(label, `${taken.toFixed(0)} ms`, limit === undefined ? undefined : { text: `${limit} ms`, met: taken <= limit });
}

const browser = await launchChromium();
const page = await browser.newPage();
page.setDefaultTimeout(120_000);
/** Playwright's own waiting looks ever less often, which would round the times up. */
const until = (selector: string, text = ""): Promise<unknown> =>
  page.waitForFunction(
    ([selector, text]) => [...document.querySelectorAll(selector)].some((each) => each.textContent!.includes(text)),
    [selector, text],
    { polling: 10 },
  );
const click = (selector: string): Promise<void> => page.locator(selector).first().dispatchEvent("click");

/** From a click on a speaker's box to the count of those compared. */
async function edits(): Promise<number[]> {
  const times: number[] = [];
  for (const round of range(10)) {
    const said = round % 2 === 0 ? "is now context" : "is now compared";
    times.push(await milliseconds(() => click("tbody input[type=checkbox]").then(() => until("aside", said))));
  }
  return times;
}

async function drop(input: string, files: string): Promise<void> {
  await page.locator(input).setInputFiles(files);
  await until("nav");
  await click("nav a[href$=speakers]");
  await until("tbody tr");
}

const began = performance.now();
const server = spawn(process.execPath, ["dist/cli/main.js", "app", "--no-open", "--studies", join(scratch, "studies")]);
const megabytes = (): string =>
  `${(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))![1]) / 1024).toFixed(0)} MB`;
try {
  const url = String(await once(server.stdout, "data")).trim();
  await page.goto(url);
  await until("main", "Studies are saved");
  report("from the command to the open page", performance.now() - began, 1000);

  const reading = await milliseconds(() => drop("input[webkitdirectory]", data("debates/raw")));
  report("35 raw debates: from drop to speakers", reading, 3000);
  const running = await milliseconds(async () => {
    await click(".run .primary");
    await until("iframe");
    await page.frameLocator("iframe").locator("main svg").first().waitFor();
  });
  report("from drop to a first report, drawn", reading + running, 10_000);

  await click("nav a[href$=speakers]");
  await until(".run", "left in this step");
  report("an edit while the model runs, median of 10", median(await edits()));
  const stopping = await milliseconds(() => click(".run button").then(() => until(".run", "Stopped")));
  report("from Stop to stopped", stopping);
  const idle = await edits();
  report("an edit, median of 10", median(idle), 200);
  report("an edit, slowest of 10", Math.max(...idle));
  show("the server's peak memory", megabytes());

  const large = repeatedDebates(10);
  await page.goto(url);
  report(
    "ten times the debates: from drop to speakers",
    await milliseconds(() => drop("input[type=file] >> nth=0", large)),
  );
  report("an edit, median of 10", median(await edits()));
  show("the server's peak memory", megabytes());
} finally {
  server.kill();
  await browser.close();
}
