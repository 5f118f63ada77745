// Whether every mark and page of the report is true, in Chromium, on real corpora and on one that a report cannot hold whole.
import { join } from "node:path";
import { drawn, launchChromium, reportUrl } from "../../scripts/chromium.js";
import { clickEveryMark, pagesOf, readReport, walkPages, type Walk } from "../../scripts/report-walk.js";
import { repeatedDebates } from "../corpora.js";
import { data, hustings, scratch, show } from "../harness.js";

const CORPORA = {
  debates: data("debates/turns.jsonl.gz"),
  campaign: data("campaign/campaign-2016.jsonl.gz"),
  Westminster: data("formats/westminster2009-10-28a.xml"),
  Bundestag: data("languages/german-bundestag.jsonl.gz"),
  tenfold: repeatedDebates(10),
};

function tell(things: string, { count, faults }: Walk): void {
  show(`${things} with a fault`, `${faults.length} of ${count}`, { text: "none", met: faults.length === 0 });
  for (const fault of faults.slice(0, 5)) show("  For example", fault);
}

const browser = await launchChromium();
for (const [name, input] of Object.entries(CORPORA)) {
  const study = join(scratch, name);
  hustings("analyze", input, "--out", study, "--recipe", "ngram", "--refits", "0", "-q");
  const report = readReport(study);
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(reportUrl(study));
  await drawn(page);
  const pages = await pagesOf(page);
  tell(`${name}: marks`, await clickEveryMark(page, report, pages));
  await page.setViewportSize({ width: 390, height: 740 });
  tell(`${name}: pages under a filter, on a phone,`, await walkPages(page, report, pages));
  await page.close();
}
await browser.close();
