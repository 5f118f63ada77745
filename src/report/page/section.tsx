import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { groupBy } from "../../stats/arrays.js";
import type { ReportCorpus, Report, Section } from "../content.js";
import type { Block } from "../presentation.js";
import { chosenCorpora, chosenSpeakers, describeFilters } from "../view/filter.js";
import { shownFigures, type ShownFigure } from "../view/shown-figure.js";
import { filtersOf, type Filters } from "../view/view.js";
import { pageLink, usePage } from "./context.js";
import { ListingView } from "./listing.js";

/** The section on what was read, which belongs with the methods. */
export const CORPUS_SECTION = "corpus";

/** With more speakers in view, the tables about one speaker are only on that speaker's page. */
const MAX_WITH_OWN_TABLES = 4;

/** Each measure that some corpus has, once. */
export function measuresOf({ corpora }: Report): Section[] {
  const sections = corpora.toSorted((a, b) => b.sections.length - a.sections.length).flatMap((each) => each.sections);
  return [...groupBy(sections, ({ id }) => id).values()].flatMap(([first]) =>
    first.id === CORPUS_SECTION ? [] : first,
  );
}

export const Notes = ({ notes }: { notes: readonly string[] }): JSX.Element | null =>
  notes.length > 0 ? (
    <ul class="notes">
      {notes.map((note) => (
        <li>{note}</li>
      ))}
    </ul>
  ) : null;

export function TextBlock(props: { block: Block; corpus: ReportCorpus; filters?: Filters }): JSX.Element | null {
  const { block } = props;
  if (block.kind === "figure") return null;
  return block.kind === "paragraph" ? <p>{block.text}</p> : <ListingView {...props} listing={block} />;
}

/** The page's figures, in the margin. The address holds the view, so these are buttons rather than links. */
export function Contents({ figures }: { figures: Map<string, ShownFigure> }): JSX.Element {
  return (
    <div class="contents unprinted" role="navigation" aria-label="Figures on this page">
      <div>
        {[...figures].map(([name, [{ title }]]) => (
          <button type="button" onClick={() => document.querySelector(`[data-name="${name}"]`)!.scrollIntoView()}>
            {title}
          </button>
        ))}
      </div>
    </div>
  );
}

/** One measure. With several corpora, its figures come first, as panels, and then each corpus's text and tables. */
export function MeasurePage({ id }: { id: string }): JSX.Element {
  const { report, view, Figure, isLive } = usePage();
  const filters = filtersOf(view);
  const figures = useMemo(
    () => shownFigures(report, filters, (_, section) => section === id),
    [id, JSON.stringify(filters)],
  );
  const parts = chosenCorpora(report, filters).flatMap((corpus) =>
    corpus.sections.flatMap((section) => (section.id === id ? { corpus, section } : [])),
  );
  const { title, introduction } = parts[0]?.section ?? measuresOf(report).find((section) => section.id === id)!;
  const isSingle = parts.length === 1;
  const part = ({ corpus, section }: (typeof parts)[number]): JSX.Element => {
    const isCrowded = isLive && chosenSpeakers(corpus, filters).length > MAX_WITH_OWN_TABLES;
    const blocks = section.blocks.filter((block) => !(isCrowded && "speaker" in block));
    return (
      <Fragment key={corpus.name}>
        {!isSingle && <h3 class="corpus">{corpus.name}</h3>}
        {section.introduction !== introduction && <p>{section.introduction}</p>}
        <Notes notes={section.notes} />
        {blocks.map((block) =>
          block.kind === "figure" ? (
            isSingle && figures.has(block.name) && <Figure key={block.name} figure={figures.get(block.name)!} />
          ) : (
            <TextBlock block={block} corpus={corpus} filters={filters} />
          ),
        )}
        {blocks.length < section.blocks.length && (
          <p class="small unprinted">
            More tables are on <a href={pageLink(view, "speakers")}>each speaker's page</a>.
          </p>
        )}
      </Fragment>
    );
  };
  return (
    <section id={isLive ? undefined : id} class={isSingle ? "column" : "wide"}>
      <h2>{title}</h2>
      <p class="lede">{introduction}</p>
      {describeFilters({ ...filters, corpus: undefined }) && (
        <p class="small">
          The filters apply to the figures and tables. Paragraphs and notes describe the whole corpus.
        </p>
      )}
      {isLive && isSingle && figures.size > 1 && <Contents figures={figures} />}
      {parts.length === 0 && <Notes notes={[`This was not measured in ${view.corpus}.`]} />}
      {parts.length > 0 && figures.size === 0 && describeFilters(filters) && (
        <Notes notes={["The speakers under these filters have too little text for any figure here."]} />
      )}
      {!isSingle && [...figures].map(([name, figure]) => <Figure key={name} figure={figure} />)}
      {parts.map(part)}
    </section>
  );
}
