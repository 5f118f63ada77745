import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { comparedAs } from "../../../corpus/corpus.js";
import { counted } from "../../../phrases.js";
import { groupBy, sum } from "../../../stats/arrays.js";
import type { ReportCorpus } from "../../content.js";
import { count } from "../../format.js";
import { contextOf } from "../../in-context.js";
import { readingLink, usePage } from "../../page/context.js";
import type { Span } from "../../presentation.js";
import { meets } from "../../reading/dates.js";
import type { Found } from "../../reading/passages.js";
import { queryFinder } from "../../reading/search.js";
import { choosesSpeakers, chosenCorpora, chosenSpeakers, describeFilters } from "../../view/filter.js";
import { filtersOf, toHash, type Filters } from "../../view/view.js";
import { fileName, saveCsv } from "../download.js";
import { navigate } from "../navigate.js";
import { Paged } from "../paged.js";
import { foundTable } from "../quotation.js";
import { PartialNotice } from "../sentence.js";

const NAMED = 12;

function search(corpus: ReportCorpus, query: string, filters: Filters): Found[] {
  const find = queryFinder(query, corpus.reading!.language);
  const names = choosesSpeakers(filters) ? new Set(chosenSpeakers(corpus, filters).map(({ name }) => name)) : undefined;
  const found: Found[] = [];
  for (const sentence of corpus.reading!.sentences) {
    const { turn } = sentence;
    if ((names && !(turn.compared && names.has(comparedAs(turn)))) || !meets(filters, turn.date)) continue;
    const spans = find(sentence);
    if (spans.length > 0) found.push({ sentence, spans });
  }
  return found;
}

function Line({ corpus, span }: { corpus: ReportCorpus; span: Span }): JSX.Element {
  const { view } = usePage();
  const { sentences, language } = corpus.reading!;
  const { number, turn } = sentences[span.sentence];
  const [before, keyword, after] = contextOf(corpus.reading!, span);
  return (
    <li>
      <a href={readingLink(view, corpus, { sentence: number, query: view.search })}>
        <span class="byline">
          {corpus.name && <em>{corpus.name}</em>} <strong>{turn.speaker}</strong> {turn.date ?? turn.document}
        </span>
        <span class="before" lang={language}>
          <span>{before}</span>
        </span>
        <span class="after" lang={language}>
          <mark>{keyword}</mark>
          {after}
        </span>
      </a>
    </li>
  );
}

function Results({ query }: { query: string }): JSX.Element {
  const { report, view } = usePage();
  const { parts, hits, speakers } = useMemo(() => {
    const parts = chosenCorpora(report, view).map((corpus) => ({ corpus, found: search(corpus, query, view) }));
    const hits = parts.flatMap(({ corpus, found }) =>
      found.flatMap(({ sentence, spans }) => spans.map((span) => ({ corpus, span, turn: sentence.turn }))),
    );
    const compared = hits.filter(({ turn }) => turn.compared);
    return {
      parts,
      hits,
      speakers: [...groupBy(compared, ({ turn }) => comparedAs(turn))].sort(([, a], [, b]) => b.length - a.length),
    };
  }, [query, JSON.stringify(filtersOf(view))]);
  const save = (): void => saveCsv(foundTable(fileName("search", query, describeFilters(view)), parts));
  const usesBy = (some: typeof speakers): number => sum(some.map(([, own]) => own.length));
  const unnamed = speakers.slice(NAMED);
  const others: [string, number][] = [
    [counted(unnamed.length, "more speaker"), usesBy(unnamed)],
    ["Chairs, moderators and others who are not compared", hits.length - usesBy(speakers)],
  ];
  const sentences = counted(sum(parts.map(({ found }) => found.length)), "sentence");
  return (
    <Fragment>
      <div class="controls">
        <p role="status">{hits.length > 0 ? `${counted(hits.length, "use")} in ${sentences}` : "Nothing found"}</p>
        {hits.length > 0 && (
          <button type="button" class="unprinted" onClick={save}>
            Download CSV
          </button>
        )}
      </div>
      {hits.length > 0 && (
        <p class="tally">
          {speakers.slice(0, NAMED).map(([name, own]) => (
            <a class="chip" href={toHash({ ...view, speakers: [name] })}>
              {name} <strong>{count(own.length)}</strong>
            </a>
          ))}
          {others.map(
            ([label, uses]) =>
              uses > 0 && (
                <span class="chip">
                  {label} <strong>{count(uses)}</strong>
                </span>
              ),
          )}
          <span>Counts, not rates: a speaker with more text has more chances.</span>
        </p>
      )}
      <Paged items={hits} class="concordance">
        {(hit) => <Line {...hit} />}
      </Paged>
    </Fragment>
  );
}

/** Keywords in context, over all the text that the report holds. */
export function SearchPage(): JSX.Element {
  const { report, view } = usePage();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (field.current!.value = view.search ?? ""), [view.search]);
  const submit = (event: Event): void => {
    event.preventDefault();
    navigate({ ...view, search: field.current!.value.trim() || undefined });
  };
  return (
    <section class="wide">
      <h2>Search</h2>
      <form role="search" class="search" onSubmit={submit}>
        <input ref={field} type="search" aria-label="Words to find" aria-describedby="search-help" />
        <button class="unprinted">Search</button>
      </form>
      <p id="search-help" class="small">
        A whole word or phrase, in any case, with or without hyphens. Unless speakers or a party are chosen, chairs and
        moderators count too. Use <code>tax*</code> for any ending and <code>tax | levy</code> for either.
      </p>
      <PartialNotice corpora={chosenCorpora(report, view)} />
      {view.search && <Results key={toHash({ ...view, read: undefined })} query={view.search} />}
    </section>
  );
}
