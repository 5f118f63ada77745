import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { listed } from "../../phrases.js";
import type { Report } from "../content.js";
import type { Ranking } from "../presentation.js";
import { chosenCorpora, describeFilters } from "../view/filter.js";
import { rankingFinding } from "../view/findings.js";
import { shownFigures, type ShownFigure } from "../view/shown-figure.js";
import { filtersOf, FRONT_PAGE, type Filters } from "../view/view.js";
import { pageLink, usePage } from "./context.js";
import { measuresOf, Notes } from "./section.js";

const ORDER: Ranking["statistic"][] = ["uniqueness", "divisive", "mentions", "length"];

export function headlineFigures(report: Report, filters: Filters): ShownFigure[] {
  const place = ([{ ranking }]: ShownFigure): number => ORDER.indexOf(ranking!.statistic);
  return [...shownFigures(report, filters, ({ ranking }) => ranking).values()].sort((a, b) => place(a) - place(b));
}

function Headline({ figure, isDrawn }: { figure: ShownFigure; isDrawn: boolean }): JSX.Element {
  const { view, Figure } = usePage();
  const [{ name, ranking, corpus }] = figure;
  const section = corpus.sections.find(({ blocks }) => blocks.some((block) => "name" in block && block.name === name))!;
  return (
    <article>
      <div>
        <a class="kicker" href={pageLink(view, section.id)}>
          {ranking!.label}
        </a>
        <div class="stories">
          {figure.map((panel) => {
            const { headline, detail } = rankingFinding(panel);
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
                  {headline}
                </h3>
                <p>{[detail, ...panel.remarks].join(" ")}</p>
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
    corpora.flatMap(({ name, sections }) =>
      (sections.find((section) => section.id === id)?.findings ?? []).map(({ text }) => ({ id, title, name, text })),
    ),
  );
  const isFiltered = describeFilters({ ...filters, corpus: undefined }) !== "";
  const pending = corpora.flatMap((corpus) => corpus.pending);
  const notices = [
    pending.length > 0 && `Not measured yet: ${listed(pending)}. This page is rewritten when the run ends.`,
    isFiltered && figures.length === 0 && "No speaker has a headline figure under these filters.",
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
            {others.map(({ id, title, name, text }) => (
              <li>
                <a class="kicker" href={pageLink(view, id)}>
                  {name ? `${title}: ${name}` : title}
                </a>
                <p>{text}</p>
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
