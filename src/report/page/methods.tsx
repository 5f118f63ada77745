import { Fragment, type JSX } from "preact";
import { MIN_COUNT } from "../../stats/order.js";
import type { ReportCorpus } from "../content.js";
import type { Block } from "../presentation.js";
import { chosenCorpora } from "../view/filter.js";
import { usePage } from "./context.js";
import { ListingView } from "./listing.js";
import { describeCorpus } from "./masthead.js";
import { CORPUS_SECTION, Notes, TextBlock } from "./section.js";

const INTERVALS =
  "Intervals are at 95%. They allow for the spread between a speaker's passages and between their documents, which a " +
  "speaker with few documents borrows from the others. Where nobody speaks in two documents, they describe these " +
  "occasions alone. A group's interval also allows for the spread between its speakers. They do not cover " +
  "errors of transcription or tagging. One speaker is called clearly above another only where the interval of their " +
  "difference lies above zero, once it is widened for the number of pairs in the ranking (Šidák), and where a rate " +
  `rests on ${MIN_COUNT} occurrences or more. The typical speaker is the median one.`;

/** As in `CITATION.cff`. */
const softwareReference = (version: string): string =>
  `The hustings contributors (2027). hustings: Measure how politicians speak (version ${version}) [computer software]. MIT licence.`;

/** Each is listed if a method names it. */
const REFERENCES: Record<string, string> = {
  Gautrais:
    "Gautrais, Cellier, Quiniou and Termier (2017). Topic signatures in political campaign speeches. Proceedings of EMNLP, 2342–2347.",
  Monroe:
    "Monroe, Colaresi and Quinn (2008). Fightin' Words: lexical feature selection and evaluation for identifying the content of political conflict. Political Analysis 16(4), 372–403.",
  Zhou: "Zhou, Meitus, Chase, Wang, Mykland, Howell and Tan (2024). Quantifying the uniqueness and divisiveness of presidential discourse. PNAS Nexus 3(10), pgae431.",
};

const withHashesOpen = (block: Block): Block =>
  block.kind === "listing" && block.header.includes("SHA-256") ? { ...block, folded: false } : block;

function CorpusMethods({ corpus }: { corpus: ReportCorpus }): JSX.Element {
  const { version } = usePage().report;
  const read = corpus.sections.find(({ id }) => id === CORPUS_SECTION);
  const measured = corpus.sections.flatMap(({ title, method }) => (method ? { title, ...method } : []));
  const facts = [
    ["Software", `hustings ${version}`],
    ...corpus.settings.flatMap(([flag, value]) => (flag === "--seed" ? [["Seed", value]] : [])),
    ...measured.flatMap((method) => method.facts),
  ];
  const listing = { kind: "listing" as const, header: ["", ""], folded: false };
  return (
    <Fragment>
      {corpus.name && <h3 class="corpus">{corpus.name}</h3>}
      <p>
        We measured {describeCorpus(corpus)} with hustings {version}. {INTERVALS}
      </p>
      {measured.map(({ title, text }) => (
        <p>
          <strong>{title}.</strong> {text}
        </p>
      ))}
      <ListingView corpus={corpus} listing={{ ...listing, title: "What to state with any number", rows: facts }} />
      <h3>To repeat the study</h3>
      <p>
        Run this with hustings {version}, where FILES are those listed below. If the study's speakers, decisions or
        topic names were edited, copy those files into the new study and run it again.
      </p>
      <pre>{corpus.command}</pre>
      <ListingView corpus={corpus} listing={{ ...listing, title: "Every setting", rows: corpus.settings }} />
      <h3 class="corpus">What was read, and what was left out</h3>
      {read && <p>{read.introduction}</p>}
      <Notes notes={[...new Set([...corpus.notes, ...(read?.notes ?? [])])]} />
      {read?.blocks.map((block) => (
        <TextBlock block={withHashesOpen(block)} corpus={corpus} />
      ))}
    </Fragment>
  );
}

export function MethodsPage(): JSX.Element {
  const { report, view, isLive } = usePage();
  const corpora = chosenCorpora(report, view);
  const methods = corpora.flatMap(({ sections }) => sections.map(({ method }) => method?.text)).join(" ");
  const cited = Object.keys(REFERENCES).filter((author) => methods.includes(author));
  return (
    <section id={isLive ? undefined : "methods"} class="column methods">
      <h2>Methods</h2>
      <p class="lede">These paragraphs describe this study as it was run, and may be copied into an article.</p>
      {corpora.map((corpus) => (
        <CorpusMethods corpus={corpus} />
      ))}
      <h3>References</h3>
      <ul class="references">
        <li>{softwareReference(report.version)}</li>
        {cited.map((author) => (
          <li>{REFERENCES[author]}</li>
        ))}
      </ul>
    </section>
  );
}
