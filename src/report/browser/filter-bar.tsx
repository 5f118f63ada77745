import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../phrases.js";
import { datesOf } from "../content.js";
import { usePage } from "../page/context.js";
import { isBounded, type DateRange } from "../reading/dates.js";
import { chosenCorpora, describeFilters } from "../view/filter.js";
import { filtersOf, type Filters } from "../view/view.js";
import { navigate } from "./navigate.js";
import { optionsOf, Select } from "./select.js";

const MAX_DAYS = 400;

const distinct = (values: readonly (string | undefined)[]): string[] =>
  [...new Set(values)].filter((value) => value !== undefined).sort();

/** The years, then the days on which someone spoke or, if those are many, the months. */
function periodOptions(dates: readonly string[], chosen: string | undefined): JSX.Element[] {
  const years = distinct(dates.map((date) => date.slice(0, 4)));
  const finer = distinct([...dates.map((date) => (dates.length > MAX_DAYS ? date.slice(0, 7) : date)), chosen]);
  const groups = Object.entries({ Years: years, Dates: finer.filter((date) => !years.includes(date)) });
  return groups.flatMap(([label, own]) => (own.length > 0 ? <optgroup label={label}>{optionsOf(own)}</optgroup> : []));
}

interface DateProps {
  dates: readonly string[];
  range: DateRange;
  onChoose(end: DateRange): void;
}

export function DateChoice({ dates, range, onChoose }: DateProps): JSX.Element {
  const period = (end: "from" | "to", label: string, none: string): JSX.Element => (
    <Select label={label} none={none} value={range[end]} onChoose={(date) => onChoose({ [end]: date })}>
      {periodOptions(dates, range[end])}
    </Select>
  );
  return <Fragment>{[period("from", "From", "The start"), period("to", "To", "The end")]}</Fragment>;
}

interface PickerProps {
  /** What is picked, in the singular. */
  noun: string;
  summary: string;
  names: string[];
  chosen: string[];
  onChoose(names: string[]): void;
}

export function Picker({ noun, summary, names, chosen, onChoose }: PickerProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const picker = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    const close = ({ target }: Event): void => void (picker.current!.open &&= picker.current!.contains(target as Node));
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, close);
    return () => ["pointerdown", "focusin"].forEach((type) => removeEventListener(type, close));
  }, []);
  const closeOnEscape = ({ key }: KeyboardEvent): void => {
    if (key !== "Escape") return;
    picker.current!.open = false;
    picker.current!.querySelector("summary")!.focus();
  };
  const toggled = (name: string): string[] =>
    chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name];
  return (
    <details ref={picker} class="picker" onKeyDown={closeOnEscape}>
      <summary>{summary}</summary>
      <div role="group" aria-label={`Pick by ${noun}`}>
        <input
          type="search"
          aria-label={`Find a ${noun}`}
          placeholder={`Find a ${noun}`}
          onInput={({ currentTarget }) => setTyped(currentTarget.value.toLowerCase())}
        />
        {names
          .filter((name) => name.toLowerCase().includes(typed))
          .map((name) => (
            <label key={name}>
              <input type="checkbox" checked={chosen.includes(name)} onChange={() => onChoose(toggled(name))} />
              {name}
            </label>
          ))}
      </div>
    </details>
  );
}

/** What stands in place of a page when the filters leave no speaker. */
export function Nobody(): JSX.Element {
  const { view } = usePage();
  const hint = isBounded(view) ? " Undated text is outside any range of dates." : "";
  return (
    <section>
      <h2>No speaker matches these filters</h2>
      <p>
        Nobody in this report fits all of them: {describeFilters(view)}. Widen one, or clear them.{hint}
      </p>
    </section>
  );
}

/** A page that the choice of speakers and dates does not change offers the corpus only. */
export function FilterBar({ ofCorpusOnly }: { ofCorpusOnly: boolean }): JSX.Element {
  const { report, view } = usePage();
  const speakers = chosenCorpora(report, view).flatMap((corpus) => corpus.speakers);
  const parties = distinct([...speakers.map(({ party }) => party), view.party]);
  const dates = datesOf(speakers);
  const set = (changes: Filters): void => navigate({ ...view, ...changes });
  const filters = describeFilters(view);
  const applied = ofCorpusOnly ? view.corpus : filters;
  const ignored = ofCorpusOnly && describeFilters({ ...view, corpus: undefined });
  const status = [applied && `Showing ${applied}.`, ignored && `Not applied to this page: ${ignored}.`];
  return (
    <div class="filters" role="region" aria-label="Filters">
      <div class="controls unprinted">
        {report.corpora.length > 1 && (
          <Select label="Corpus" none="All" value={view.corpus} onChoose={(corpus) => set({ corpus })}>
            {optionsOf(report.corpora.map(({ name }) => name))}
          </Select>
        )}
        {!ofCorpusOnly && (
          <Picker
            noun="speaker"
            summary={view.speakers?.length ? counted(view.speakers.length, "speaker") : "All speakers"}
            names={distinct([...speakers.map(({ name }) => name), ...(view.speakers ?? [])])}
            chosen={view.speakers ?? []}
            onChoose={(names) => set({ speakers: names })}
          />
        )}
        {!ofCorpusOnly && parties.length > 0 && (
          <Select label="Party" none="All" value={view.party} onChoose={(party) => set({ party })}>
            {optionsOf(parties)}
          </Select>
        )}
        {!ofCorpusOnly && (dates.length > 1 || isBounded(view)) && (
          <DateChoice dates={dates} range={view} onChoose={set} />
        )}
        {filters && (
          <button type="button" onClick={() => set(filtersOf({}))}>
            Clear filters
          </button>
        )}
      </div>
      <p role="status">{status.filter(Boolean).join(" ")}</p>
    </div>
  );
}
