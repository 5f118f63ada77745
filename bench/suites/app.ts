// The app as a person meets it: the built command, driven in Chromium. The debates' run is stopped at its first report,
// and the language model is run on nine short speeches.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median } from "simple-statistics";
import { launchChromium } from "../../scripts/chromium.js";
import { groupBy, range } from "../../src/stats/arrays.js";
import { DEBATES, repeatedDebates, rowsOf } from "../corpora.js";
import { data, modelName, scratch, show } from "../harness.js";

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

/** Three speakers' first 600 words in each of three debates. */
function makeSmallStudy(folder: string): void {
  const turns = rowsOf(DEBATES).filter(({ speaker }) => /Kennedy|Nixon|Obama/.test(speaker));
  const speeches = [...groupBy(turns, ({ speaker }) => speaker).values()].flatMap((own) =>
    [...groupBy(own, ({ document }) => document).values()].slice(0, 3).map((same) => {
      const words = same.flatMap(({ text }) => text.split(" "));
      return JSON.stringify({ ...same[0], text: words.slice(0, 600).join(" ") });
    }),
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "speeches.jsonl"), speeches.join("\n"));
  writeFileSync(join(folder, "study.yaml"), `format: 1\ninputs: [./speeches.jsonl]\nmodel: ${modelName}\n`);
}

makeSmallStudy(join(scratch, "studies/small"));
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

  const stopping = await milliseconds(() => click(".run button").then(() => until(".run", "Stopped")));
  report("from Stop to stopped", stopping);
  await click("nav a[href$=speakers]");
  const idle = await edits();
  report("an edit, median of 10", median(idle), 200);
  report("an edit, slowest of 10", Math.max(...idle));
  show("the server's peak memory", megabytes());

  await page.goto(`${url}#/small/speakers`);
  await until("tbody", "Nixon");
  await click(".run .primary");
  await page
    .locator(".run")
    .getByText(/Fine-tuning|Running the language model/)
    .waitFor();
  await click("nav a[href$=speakers]");
  const busy = await edits();
  report("an edit while the model runs, median of 10", median(busy), 200);
  report("an edit while the model runs, slowest of 10", Math.max(...busy));
  show("the run, after those edits", await page.locator(".run [aria-hidden]").innerText());
  await until(".run", "older than your last edit");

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
