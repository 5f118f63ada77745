import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Profile, ReportCorpus } from "../../content.js";
import { count, formatOf } from "../../format.js";
import { pageLink, usePage } from "../../page/context.js";
import { Blank, Scrolling } from "../../page/listing.js";
import { yearsOf } from "../../page/masthead.js";
import { Notes } from "../../page/section.js";
import type { Ranking } from "../../presentation.js";
import { ownScaleRemark } from "../../view/describe.js";
import { coloursOf } from "../../view/draw.js";
import { chosenCorpora, chosenSpeakers } from "../../view/filter.js";
import { rankedRows, whyMissing } from "../../view/findings.js";
import { rankingsOf, type ShownPanel } from "../../view/shown-figure.js";
import { filtersOf, type Filters } from "../../view/view.js";
import { navigate } from "../navigate.js";

export const Dot = ({ colour }: { colour: string }): JSX.Element => <span class="dot" style={{ background: colour }} />;

interface Column {
  label: string;
  kind: "name" | "number";
  /** What it is sorted by. A speaker without one goes last. */
  valueOf(speaker: Profile): number | string | undefined;
  cell(speaker: Profile): ComponentChildren;
}

/** A reason up to its first aside. The notes under the table give it whole. */
const briefly = (reason: string): string => reason.split(/ \(|[,.:] /)[0];

const unitOf = ({ unit }: Ranking): string => unit.replace(/^of /, "as a share of ");

function rankingColumn(panel: ShownPanel, filters: Filters): Column {
  const values = new Map(rankedRows(panel).map(({ speaker, value }) => [speaker, value]));
  const { ranking, chart, corpus } = panel;
  return {
    label: `${ranking!.label}${chart.hasOwnScale && corpus.name ? " within this corpus" : ""}`,
    kind: "number",
    valueOf: ({ name }) => values.get(name),
    cell: ({ name }) =>
      formatOf(chart)(values.get(name)) || <Blank reason={briefly(whyMissing(ranking!, name, filters))} />,
  };
}

const textColumn = (label: string, valueOf: (speaker: Profile) => string | undefined, reason: string): Column => ({
  label,
  kind: "name",
  valueOf,
  cell: (speaker) => valueOf(speaker) ?? <Blank reason={reason} />,
});

/** Numbers run from the highest and words from A, unless they are reversed. */
function sorted(speakers: readonly Profile[], { valueOf }: Column, isReversed: boolean): Profile[] {
  const keyed = speakers.map((speaker) => ({ speaker, key: valueOf(speaker) }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return (isReversed ? -1 : 1) * (typeof a === "string" ? a.localeCompare(String(b)) : Number(b) - a);
  });
  return keyed.map(({ speaker }) => speaker);
}

function SpeakerTable({ corpus }: { corpus: ReportCorpus }): JSX.Element | null {
  const { report, view } = usePage();
  const filters = filtersOf(view);
  const panels = useMemo(() => rankingsOf(corpus, filters), [JSON.stringify(filters)]);
  const speakers = chosenSpeakers(corpus, filters);
  if (speakers.length === 0) return null;
  const colours = coloursOf(report);
  const hasParties = corpus.speakers.some(({ party }) => party);
  const columns: Column[] = [
    {
      label: "Speaker",
      kind: "name",
      valueOf: ({ name }) => name,
      cell: ({ name, party }) => [
        <Dot colour={colours.of(party)} />,
        <a href={pageLink(view, "speakers", [name])}>{name}</a>,
      ],
    },
    ...panels.map((panel) => rankingColumn(panel, filters)),
    { label: "Sentences", kind: "number", valueOf: ({ sentences }) => sentences, cell: (own) => count(own.sentences) },
    ...(hasParties ? [textColumn("Party", ({ party }) => party, "none given")] : []),
    textColumn("Years", (speaker) => yearsOf([speaker]) || undefined, "undated"),
  ];
  const sorting = columns.find(({ label }) => view.sort === label || view.sort === `-${label}`);
  const isReversed = view.sort !== sorting?.label;
  const units = panels.flatMap(({ ranking, remarks }) => [`${ranking!.label}: ${unitOf(ranking!)}.`, ...remarks]);
  const reasons = panels.flatMap(({ ranking }) => {
    const given = new Set(speakers.map(({ name }) => whyMissing(ranking!, name, filters)));
    return [...given].flatMap((reason) =>
      reason === briefly(reason) ? [] : `No ${ranking!.label.toLowerCase()} for some: ${reason}.`,
    );
  });
  return (
    <div class="listing">
      {corpus.name && <h3 class="corpus">{corpus.name}</h3>}
      <Notes notes={[...(hasParties ? [] : ["The input gives no parties."]), ...panels.flatMap(ownScaleRemark)]} />
      <Scrolling label={`Speakers ${corpus.name}`}>
        <thead>
          <tr>
            {columns.map((column) => {
              const { label, kind } = column;
              const direction = (kind === "number") === isReversed ? "ascending" : "descending";
              const sort = view.sort === label ? `-${label}` : label;
              return (
                <th class={kind} aria-sort={column === sorting ? direction : undefined}>
                  <button type="button" onClick={() => navigate({ ...view, sort }, true)}>
                    {label}
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {(sorting ? sorted(speakers, sorting, isReversed) : speakers).map((speaker) => (
            <tr key={speaker.name}>
              {columns.map(({ kind, cell }) => (
                <td class={kind}>{cell(speaker)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Scrolling>
      <p class="small">{[...units, ...reasons].join(" ")}</p>
    </div>
  );
}

export function SpeakerList(): JSX.Element {
  const { report, view } = usePage();
  return (
    <section class="wide">
      <h2>Speakers</h2>
      <p class="lede">
        Each name opens that speaker's page, with their words and topics. A heading sorts the table, but see the
        intervals there before you trust an order.
      </p>
      {chosenCorpora(report, view).map((corpus) => (
        <SpeakerTable key={corpus.name} corpus={corpus} />
      ))}
    </section>
  );
}
