import { Fragment, type JSX } from "preact";
import { counted } from "../../phrases.js";
import { sum } from "../../stats/arrays.js";
import { datesOf, type Profile, type ReportCorpus } from "../content.js";
import { describeRange } from "../reading/dates.js";
import { usePage } from "./context.js";
import { Tabs } from "./tabs.js";

export const TITLE = "How they speak";

export function yearsOf(speakers: readonly Profile[]): string {
  const dates = datesOf(speakers);
  return describeRange({ from: dates[0]?.slice(0, 4), to: dates.at(-1)?.slice(0, 4) });
}

/** "27,632 sentences by 19 speakers in 35 documents (1960 to 2020)". */
export function describeCorpus({ speakers, documents, isSample }: ReportCorpus): string {
  const sentences = counted(sum(speakers.map((speaker) => speaker.sentences)), "sentence");
  const years = yearsOf(speakers);
  return `${isSample ? "A sample of " : ""}${sentences} by ${counted(speakers.length, "speaker")} in ${counted(documents, "document")}${years && ` (${years})`}`;
}

export function Masthead(): JSX.Element {
  const { report } = usePage();
  const described = report.corpora.map((corpus) => [corpus.name, describeCorpus(corpus)].filter(Boolean).join(": "));
  return (
    <Fragment>
      <header class="masthead">
        <h1>{TITLE}</h1>
        <div>
          {described.map((line) => (
            <p>{line}</p>
          ))}
        </div>
      </header>
      <Tabs />
    </Fragment>
  );
}

export function Footer(): JSX.Element {
  return (
    <footer>
      Made with hustings {usePage().report.version}. Every number is in the <code>tables</code> folder that came with
      this page, and <code>dictionary.csv</code> there explains each column.
    </footer>
  );
}
