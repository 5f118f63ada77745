import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { listed } from "../../phrases.js";
import type { ReportCorpus } from "../content.js";
import { chosenCorpora, describeFilters } from "../view/filter.js";
import { rankingFinding, type RankingFinding } from "../view/findings.js";
import { headlineFigures, type ShownFigure } from "../view/shown-figure.js";
import { filtersOf, FRONT_PAGE } from "../view/view.js";
import { pageLink, usePage } from "./context.js";
import { measuresOf, Notes } from "./section.js";

/** What stands under a finding: a quotation, and the numbers, which are folded away where they can be unfolded. */
function Support({ finding, corpus }: { finding: RankingFinding; corpus: ReportCorpus }): JSX.Element {
  const { Example, isPrinting } = usePage();
  const { evidence, detail } = finding;
  return (
    <Fragment>
      {Example && evidence && <Example corpus={corpus} evidence={evidence} />}
      {detail && (
        <details open={isPrinting}>
          <summary>How sure is this?</summary>
          <p>{detail}</p>
        </details>
      )}
    </Fragment>
  );
}

function Headline({ figure, isDrawn }: { figure: ShownFigure; isDrawn: boolean }): JSX.Element {
  const { view, Figure } = usePage();
  const [{ name, ranking, corpus }] = figure;
  const section = corpus.sections.find(({ blocks }) => blocks.some((block) => "name" in block && block.name === name))!;
  const findings = useMemo(() => figure.map(rankingFinding), [figure]);
  return (
    <article>
      <div>
        <a class="kicker" href={pageLink(view, section.id)}>
          {ranking!.label}
        </a>
        <div class="stories">
          {figure.map((panel, at) => {
            // A headline may be quoted alone, so it carries the filters that it was found under.
            const scope = describeFilters({ ...view, corpus: panel.corpus.name });
            return (
              <div>
                <h3>
                  {scope && (
                    <small>
                      {scope}
                      <span class="unseen">: </span>
                    </small>
                  )}
                  {findings[at].text}
                </h3>
                <p>{[findings[at].scale, ...panel.remarks].join(" ")}</p>
                <Support finding={findings[at]} corpus={panel.corpus} />
              </div>
            );
          })}
        </div>
      </div>
      {isDrawn && <Figure figure={figure} untitled />}
    </article>
  );
}

/** The findings. Their figures are left out where every section follows. */
export function FrontPage({ isDrawn }: { isDrawn: boolean }): JSX.Element {
  const { report, view, isLive } = usePage();
  const filters = filtersOf(view);
  const figures = useMemo(() => headlineFigures(report, filters), [JSON.stringify(filters)]);
  const corpora = chosenCorpora(report, filters);
  const others = measuresOf(report).flatMap(({ id, title }) =>
    corpora.flatMap((corpus) =>
      (corpus.sections.find((each) => each.id === id)?.findings ?? []).map((finding) => ({
        id,
        title,
        corpus,
        finding,
      })),
    ),
  );
  const isFiltered = describeFilters({ ...filters, corpus: undefined }) !== "";
  const pending = corpora.flatMap((corpus) => corpus.pending);
  const notices = [
    corpora.some(({ isSample }) => isSample) &&
      "This is a first look at a small sample of the text. Do not publish it.",
    pending.length > 0 && `Not measured yet: ${listed(pending)}. This page is rewritten when the run ends.`,
    isFiltered &&
      figures.length === 0 &&
      "The speakers under these filters have too little text for a headline figure.",
  ];
  return (
    <section id={isLive ? undefined : FRONT_PAGE} class="wide">
      <h2 class="unseen">Findings</h2>
      <Notes notes={notices.filter((notice) => notice !== false)} />
      <div class={corpora.length > 1 ? "headlines panelled" : "headlines"}>
        {figures.map((figure) => (
          <Headline key={figure[0].name} figure={figure} isDrawn={isDrawn} />
        ))}
      </div>
      {others.length > 0 && (
        <div class="briefs">
          <h3>{`${figures.length > 0 ? "Also found" : "Found"}${isFiltered ? ", over all speakers and dates" : ""}`}</h3>
          <ul>
            {others.map(({ id, title, corpus, finding }) => (
              <li>
                <a class="kicker" href={pageLink(view, id)}>
                  {corpus.name ? `${title}: ${corpus.name}` : title}
                </a>
                <p>{finding.text}</p>
                <Support finding={finding} corpus={corpus} />
              </li>
            ))}
          </ul>
        </div>
      )}
      <p class="small">
        Before you quote a number, see{" "}
        <a href={pageLink(view, "methods")}>what was read, what was left out and how it was measured</a>.
      </p>
      {isLive && (
        <button type="button" class="unprinted" onClick={() => print()}>
          Print the whole report
        </button>
      )}
    </section>
  );
}
