import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { deflate } from "node:zlib";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { packageFile } from "../../package.js";
import { sum } from "../../stats/arrays.js";
import type { Report, StudyContent } from "../content.js";
import { PageContext, type FigureProps } from "../page/context.js";
import { Footer, Masthead, TITLE } from "../page/masthead.js";
import { Notes } from "../page/section.js";
import { WholeReport } from "../page/whole.js";
import { toParts } from "../parcel.js";
import { packText } from "../reading/pack.js";
import { packRuns } from "../reading/pack-runs.js";
import type { PackedRuns } from "../reading/runs.js";
import type { PackedText } from "../reading/reading.js";
import { captionOf } from "../view/describe.js";
import { headlineFigures } from "../view/shown-figure.js";
import { FRONT_PAGE } from "../view/view.js";

/** What the page's script is given. */
export interface Payload {
  report: Report;
  texts: PackedText[];
  runs: (PackedRuns | undefined)[];
}

/** About three times the presidential debates, and a file of 10 to 20 MB: small enough to email. */
const HELD_CHARACTERS = 10_000_000;

/** Higher levels take three times as long to save a tenth. */
const COMPRESSION = { level: 3 };

/** The still copy cannot be compressed, so its drawings get only so many characters. */
const STILL_CHARACTERS = 500_000;

const NO_SCRIPT =
  "This is the still copy of the report. Open the file in a browser to filter it, search it and read its sentences.";

/** The report's data as the text of a script element. Threads compress it while the caller goes on. */
export async function encodePayload(
  report: Report,
  studies: readonly StudyContent[],
  characters = HELD_CHARACTERS,
): Promise<string> {
  const sizes = studies.map(({ text }) => sum(text.sentences.map((sentence) => sentence.text.length)));
  const share = Math.min(1, characters / sum(sizes));
  const texts = studies.map((study, at) => packText(study, share * sizes[at]));
  const parts = toParts({ report, texts, runs: studies.map(packRuns) } satisfies Payload).map((part) =>
    promisify(deflate)(part, COMPRESSION),
  );
  return (await Promise.all(parts)).map((part) => part.toString("base64")).join(" ");
}

/** The drawings that fit in the still copy: those of the front page, then the simplest. */
function stillDrawings(report: Report, drawings: ReadonlyMap<string, string>): Map<string, string> {
  const headlines = headlineFigures(report, {}).map(([{ name }]) => name);
  const costOf = ([name, svg]: [string, string]): number => (headlines.includes(name) ? 0 : svg.length);
  let room = STILL_CHARACTERS;
  return new Map([...drawings].sort((a, b) => costOf(a) - costOf(b)).filter((each) => (room -= costOf(each)) >= 0));
}

/** The report: one self-contained page. `drawings` holds each figure's SVG, by name. */
export function renderDocument(report: Report, drawings: ReadonlyMap<string, string>, payload: string): string {
  const [script, style] = ["js", "css"].map((type) => readFileSync(packageFile(`dist/browser/report.${type}`), "utf8"));
  // Browsers enforce that the page runs no other script and makes no request.
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; font-src data:`;
  const still = stillDrawings(report, drawings);
  const Figure = ({ figure }: FigureProps): JSX.Element => {
    const [{ name, title }] = figure;
    return still.has(name) ? (
      <figure
        class="still"
        role="img"
        aria-label={`${title}. ${captionOf(figure)}`}
        dangerouslySetInnerHTML={{ __html: still.get(name)! }}
      />
    ) : (
      <Notes notes={[`“${title}” is too detailed for this copy. The study has it as figures/${name}.svg.`]} />
    );
  };
  const page = renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <title>{`${TITLE}: a hustings report`}</title>
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>
        <div id="report" />
        <noscript>
          <PageContext.Provider value={{ report, view: { page: FRONT_PAGE }, Figure, isLive: false }}>
            <Masthead />
            <main>
              <Notes notes={[NO_SCRIPT]} />
              <WholeReport />
            </main>
            <Footer />
          </PageContext.Provider>
        </noscript>
        <script id="payload" type="application/octet-stream" dangerouslySetInnerHTML={{ __html: payload }} />
        <script dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>,
  );
  return `<!doctype html>\n${page}\n`;
}
