import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { groupName, sideNamesOf } from "../../../corpus/selection/group-names.js";
import { isUserError, UserError } from "../../../errors.js";
import { compareSides, type SideComparison } from "../../../measures/comparison/comparison.js";
import { listed, shellWord } from "../../../phrases.js";
import { comparisonListings, comparisonTables, describeSide, HOW_TO_READ } from "../../comparison.js";
import { datesOf, type ReportCorpus } from "../../content.js";
import { usePage } from "../../page/context.js";
import { ListingView } from "../../page/listing.js";
import { Notes } from "../../page/section.js";
import { isPartial } from "../../reading/reading.js";
import { unpackRuns, type Runs } from "../../reading/runs.js";
import { chosenCorpora } from "../../view/filter.js";
import { conditionsOf, readSide, sideTest, writeSide, type PickedSide } from "../../view/sides.js";
import type { View } from "../../view/view.js";
import { fileName, saveCsv } from "../download.js";
import { DateChoice, Picker } from "../filter-bar.js";
import { navigate } from "../navigate.js";

interface SideProps {
  corpus: ReportCorpus;
  title: string;
  side: PickedSide;
  onChoose(side: PickedSide): void;
}

function SidePicker({ corpus, title, side, onChoose }: SideProps): JSX.Element {
  const dates = datesOf(corpus.speakers);
  return (
    <div class="filters" role="group" aria-label={title}>
      <div class="controls unprinted">
        <p>{title}</p>
        {corpus.runs!.pickable.map(([name, { values }]) => {
          const chosen = side.values.get(name)!;
          return (
            <Picker
              key={name}
              noun={name}
              summary={chosen.length > 2 ? `${name}: ${chosen.length} picked` : listed(chosen, "or") || `Any ${name}`}
              names={[...new Set([...values, ...chosen])].filter(Boolean).sort()}
              chosen={chosen}
              onChoose={(own) => onChoose({ ...side, values: new Map([...side.values, [name, own]]) })}
            />
          );
        })}
        {dates.length > 1 && (
          <DateChoice dates={dates} range={side} onChoose={(end) => onChoose({ ...side, ...end })} />
        )}
      </div>
    </div>
  );
}

/** Until sides are picked, they are the two speakers of the page before, or those with the most text. */
function sidesOf({ first, second, who }: View, { runs, speakers }: ReportCorpus): PickedSide[] {
  const people = runs!.fields.speaker.values;
  const largest = speakers.toSorted((a, b) => b.sentences - a.sentences).map(({ name }) => name);
  const usual = [...new Set([...(who ?? []), ...largest, ...people])].filter((name) => people.includes(name));
  const entries =
    first || second
      ? [first, second]
      : [0, 1].map((side) => usual.slice(side, side + 1).map((name) => `speaker=${name}`));
  return entries.map((own = []) => readSide(own, runs!));
}

function compared(corpus: ReportCorpus, runs: Runs, picked: readonly PickedSide[], view: View): SideComparison {
  const [first, second] = picked.map(conditionsOf);
  const [isFirst, isSecond] = picked.map((side) => sideTest(side, corpus.runs!));
  const isOneSide = Boolean(view.trend) && !second;
  const names = isOneSide ? [groupName(first) || "the whole corpus"] : sideNamesOf([first, second || "rest"]);
  const tests = [isFirst, second ? isSecond : (turn: number) => !isFirst(turn)];
  if (!first && !isOneSide) throw new UserError("Pick the first side, or test everyone's change over time.");
  const sides = names.map((name, side) => ({
    name,
    turns: new Set(runs.turns.filter((_, turn) => tests[side](turn))),
  }));
  const empty = sides.find(({ turns }) => turns.size === 0);
  if (empty) throw new UserError(`There is no text for ${empty.name}. Pick another side.`);
  const common = [...sides[0].turns].find((turn) => sides[1]?.turns.has(turn));
  if (common) throw new UserError(`Both sides hold ${common.speaker} in ${common.document}. Narrow one of them.`);
  return compareSides(runs, sides, { trend: Boolean(view.trend), theseSpeakers: Boolean(view.these) });
}

function Result({ corpus, picked }: { corpus: ReportCorpus; picked: PickedSide[] }): JSX.Element {
  const { view } = usePage();
  const runs = useMemo(() => unpackRuns(corpus.runs!, corpus.reading!), [corpus]);
  const flags = [view.trend && "--trend", view.these && "--these-speakers"];
  const command = [...picked.map(conditionsOf).map((own) => own && shellWord(own)), ...flags].filter(Boolean).join(" ");
  const result = useMemo(() => {
    try {
      return compared(corpus, runs, picked, view);
    } catch (error) {
      if (isUserError(error)) return error.message;
      throw error;
    }
  }, [runs, JSON.stringify([picked.map(writeSide), flags])]);
  if (typeof result === "string") return <Notes notes={[result]} />;
  const names = result.sides.map(({ name }) => name);
  const partial =
    "The words are counted only in the text that this report holds. The command counts them in all of it.";
  return (
    <Fragment>
      <div role="status">
        {result.sides.map((side) => (
          <p class="about">{describeSide(side)}</p>
        ))}
      </div>
      {comparisonListings(result).map((listing) => (
        <ListingView key={listing.title} listing={{ ...listing, folded: false }} corpus={corpus} />
      ))}
      <Notes
        notes={[HOW_TO_READ, ...result.notes, ...(isPartial(corpus.reading!) && !result.isTrend ? [partial] : [])]}
      />
      <div class="controls unprinted">
        {comparisonTables(result)
          .filter((table) => table.rows().length > 0)
          .map((table) => (
            <button type="button" onClick={() => saveCsv({ ...table, name: fileName(table.name, ...names) })}>
              Download the {table.name} as CSV
            </button>
          ))}
      </div>
      <p class="small">
        The same from a terminal: <code>hustings compare STUDY {command}</code>
      </p>
    </Fragment>
  );
}

const TOO_LARGE = "This corpus is too large to compare in a page. Run hustings compare on its study.";

/** Any two sides of one corpus, as `hustings compare` sets them against each other. */
export function DifferencesPage(): JSX.Element {
  const { report, view } = usePage();
  const [corpus = report.corpora[0]] = chosenCorpora(report, { corpus: view.corpus });
  const picked = corpus.runs && sidesOf(view, corpus);
  const choose = (sides: PickedSide[]): void =>
    navigate({ ...view, who: undefined, first: writeSide(sides[0]), second: writeSide(sides[1]) }, true);
  const choice = (name: "trend" | "these", label: string): JSX.Element => (
    <label>
      <input
        type="checkbox"
        checked={Boolean(view[name])}
        onChange={() => navigate({ ...view, [name]: view[name] ? undefined : "on" }, true)}
      />
      {label}
    </label>
  );
  return (
    <section class="wide">
      <h2>Is the difference real?{corpus.name && ` (${corpus.name})`}</h2>
      {picked ? (
        <Fragment>
          <p class="small unprinted">
            Pick two sides. With nothing picked, the second is the rest of the corpus, or for a change over time there
            is none.
          </p>
          {["First side", "Second side"].map((title, at) => (
            <SidePicker
              corpus={corpus}
              title={title}
              side={picked[at]}
              onChoose={(own) => choose(picked.with(at, own))}
            />
          ))}
          <div class="controls unprinted">
            {choice("trend", "Test the change over time")}
            {choice("these", "Just these speakers, not others like them")}
          </div>
          <Result corpus={corpus} picked={picked} />
        </Fragment>
      ) : (
        <Notes notes={[TOO_LARGE]} />
      )}
    </section>
  );
}
