import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Chart } from "../../../figures/charts/charts.js";
import { counted, listed } from "../../../phrases.js";
import { sum } from "../../../stats/arrays.js";
import type { Profile, Report, ReportCorpus } from "../../content.js";
import { pageLink, usePage } from "../../page/context.js";
import { ListingView } from "../../page/listing.js";
import { yearsOf } from "../../page/masthead.js";
import { Contents, CORPUS_SECTION, Notes } from "../../page/section.js";
import type { Block, Listing } from "../../presentation.js";
import { sentencesBehind } from "../../reading/passages.js";
import { coloursOf } from "../../view/draw.js";
import { choosesSpeakers, chosenCorpora, chosenSpeakers, describeFilters, speakersInView } from "../../view/filter.js";
import { rankedRows } from "../../view/findings.js";
import { rankingsOf, shownFigures, type ShownFigure, type ShownPanel } from "../../view/shown-figure.js";
import { filtersOf, type Filters } from "../../view/view.js";
import { DrawnUnder } from "../figure.js";
import { navigate } from "../navigate.js";
import { Quotation } from "../quotation.js";
import { optionsOf, Select } from "../select.js";
import { ShadingKey, WHOLE_SENTENCE } from "../sentence.js";
import { Dot } from "./speaker-list.js";
import { Standing } from "./standing.js";

const EXAMPLES = 3;

/** The kinds of chart that say something of one speaker alone, in the order that they are shown. */
const PERSONAL: Chart["type"][] = [
  "keywordBars",
  "heatMap",
  "topicShares",
  "topicTrends",
  "topicsByDate",
  "episodes",
  "overTime",
  "byGroup",
  "curves",
];

function personalFigures(report: Report, filters: Filters): Map<string, ShownFigure> {
  const figures = shownFigures(report, filters, ({ chart }) => PERSONAL.includes(chart.type));
  const place = ([{ chart }]: ShownFigure): number => PERSONAL.indexOf(chart.type);
  const hasShape = ({ chart }: ShownPanel): boolean =>
    chart.rows.some(({ speaker }) => speaker !== undefined) && (chart.type !== "overTime" || chart.rows.length > 1);
  return new Map(
    [...figures].filter(([, panels]) => panels.some(hasShape)).sort(([, a], [, b]) => place(a) - place(b)),
  );
}

const isPersonal = (block: Block): block is Listing =>
  block.kind === "listing" && (block.speaker !== undefined || (!block.folded && block.header.includes("Speaker")));

export const speakerNames = ({ corpora }: Report): string[] => [
  ...new Set(corpora.flatMap(({ speakers }) => speakers.map(({ name }) => name))),
];

const namesOf = (speakers: readonly Profile[]): string[] => speakers.map(({ name }) => name);

/** The filters that leave just some speakers, whatever their party, in the chosen corpus and dates. */
const onlyOf = (who: string[], { corpus, from, to }: Filters): Filters => ({ corpus, from, to, speakers: who });

function UniqueSentences({ corpus, speaker }: { corpus: ReportCorpus; speaker: string }): JSX.Element {
  const { from, to } = usePage().view;
  const found = useMemo(
    () => sentencesBehind(corpus.reading!, { speaker, from, to, shortest: WHOLE_SENTENCE, order: "unique" }),
    [from, to],
  );
  return (
    <ol>
      {found.slice(0, EXAMPLES).map((each) => (
        <Quotation key={each.sentence.number} {...each} corpus={corpus} isShaded context={0} />
      ))}
    </ol>
  );
}

function Totals({ speaker, isNamed }: { speaker: Profile; isNamed: boolean }): JSX.Element {
  const { name, party, sentences, byDate } = speaker;
  const words = counted(sum(byDate.map((own) => own.words)), "word");
  const documents = counted(new Set(byDate.flatMap((own) => own.documents)).size, "document");
  const facts = [party ?? "No party given", `${counted(sentences, "sentence")} and ${words} in ${documents}`];
  return (
    <p class="about">
      <Dot colour={coloursOf(usePage().report).of(party)} />
      {[isNamed && name, ...facts, yearsOf([speaker])].filter(Boolean).join(" · ")}
    </p>
  );
}

/** Some speakers in one corpus: how much they said, and their places among those whom the filters leave. */
function InCorpus({ corpus, who }: { corpus: ReportCorpus; who: string[] }): JSX.Element {
  const { view } = usePage();
  const speakers = chosenSpeakers(corpus, onlyOf(who, view));
  const present = who.filter((name) => namesOf(speakers).includes(name));
  const peers = namesOf(chosenSpeakers(corpus, view));
  const added = present.filter((name) => !peers.includes(name));
  const rankings = useMemo(
    () =>
      rankingsOf(corpus, { ...onlyOf(who, view), speakers: choosesSpeakers(view) ? [...peers, ...added] : undefined }),
    [JSON.stringify([who, filtersOf(view)])],
  );
  const uniqueness = rankings.find(({ ranking }) => ranking!.statistic === "uniqueness");
  const scored = present.filter((name) => uniqueness && rankedRows(uniqueness).some(({ speaker }) => speaker === name));
  const scope = describeFilters({ ...view, corpus: undefined });
  return (
    <Fragment>
      {corpus.name && <h3 class="corpus">{corpus.name}</h3>}
      {present.map((name) => (
        <Totals speaker={speakers.find((speaker) => speaker.name === name)!} isNamed={who.length > 1} />
      ))}
      <p class="about">
        Places are among all the speakers with a figure{scope && ` under the filters (${scope})`}
        {added.length > 0 && `, with ${listed(added)} added`}.
      </p>
      <div class="standings">
        {rankings.map((panel) => (
          <Standing panel={panel} who={present} isNamed={who.length > 1} />
        ))}
      </div>
      {scored.length > 0 && (
        <div class="listing column">
          <h3>The most unique sentences of {WHOLE_SENTENCE} words or more</h3>
          <ShadingKey recipe={corpus.reading!.uniqueness!.recipe} />
          <div class="pair">
            {scored.map((speaker) => (
              <UniqueSentences key={speaker} corpus={corpus} speaker={speaker} />
            ))}
          </div>
        </div>
      )}
    </Fragment>
  );
}

/** All that the report has on one speaker, or on two. */
function Profiles({ who }: { who: string[] }): JSX.Element {
  const { report, view, Figure } = usePage();
  const filters = onlyOf(who, view);
  const corpora = chosenCorpora(report, filters).filter((corpus) => chosenSpeakers(corpus, filters).length > 0);
  const figures = useMemo(() => personalFigures(report, filters), [JSON.stringify(filters)]);
  const present = namesOf(speakersInView(report, filters));
  const scope = describeFilters({ ...filters, speakers: undefined });
  const silent = who.filter((name) => !present.includes(name));
  return (
    <DrawnUnder.Provider value={filters}>
      <Notes notes={silent.map((name) => `There is nothing from ${name} under these filters (${scope}).`)} />
      {corpora.map((corpus) => (
        <InCorpus key={corpus.name} corpus={corpus} who={who} />
      ))}
      <div class={corpora.length > 1 ? undefined : "column"}>
        {corpora.length === 1 && figures.size > 1 && <Contents figures={figures} />}
        {[...figures].map(([name, figure]) => (
          <Figure key={name} figure={figure} />
        ))}
        {corpora.map((corpus) => (
          <Fragment key={corpus.name}>
            {corpus.name && <h3 class="corpus">Tables: {corpus.name}</h3>}
            {corpus.sections
              .flatMap(({ id, blocks }) => (id === CORPUS_SECTION ? [] : blocks.filter(isPersonal)))
              .map((listing) => (
                <ListingView listing={listing} corpus={corpus} filters={filters} />
              ))}
          </Fragment>
        ))}
      </div>
    </DrawnUnder.Provider>
  );
}

export function SpeakerPage({ name }: { name: string }): JSX.Element {
  const { view } = usePage();
  return (
    <section class="wide">
      <h2>{name}</h2>
      <p class="small unprinted">
        <a href={pageLink(view, "compare", [name])}>Set beside another speaker</a>
      </p>
      <Profiles who={[name]} />
    </section>
  );
}

/** The speakers in view: those who shared most documents with `name`, such as an opponent, then those with most text. */
function partnersOf(name: string | undefined, report: Report, filters: Filters): Profile[] {
  const documentsOf = ({ byDate }: Profile): number[] => byDate.flatMap(({ documents }) => documents);
  const candidates = chosenCorpora(report, filters).flatMap((corpus) => {
    const own = new Set(corpus.speakers.filter((speaker) => speaker.name === name).flatMap(documentsOf));
    return chosenSpeakers(corpus, filters).map((speaker) => ({
      speaker,
      shared: documentsOf(speaker).filter((document) => own.has(document)).length,
    }));
  });
  candidates.sort((a, b) => b.shared - a.shared || b.speaker.sentences - a.speaker.sentences);
  return candidates.map(({ speaker }) => speaker);
}

/** Any two speakers. Until they are chosen, it takes the one with most text under the filters, and their likeliest partner. */
export function SideBySidePage(): JSX.Element {
  const { report, view } = usePage();
  const known = speakerNames(report);
  const asked = (view.who ?? []).filter((name) => known.includes(name));
  const first = asked[0] ?? partnersOf(undefined, report, view)[0]?.name;
  const names = [...new Set([first ?? [], ...asked, ...namesOf(partnersOf(first, report, view))].flat())];
  const who = names.slice(0, 2);
  const choose = (side: number, name: string): void =>
    navigate({ ...view, who: who.includes(name) ? who.toReversed() : who.with(side, name) });
  return (
    <section class="wide">
      <h2>{who.join(" and ")}</h2>
      {who.length < 2 && <Notes notes={["There is no second speaker to set beside this one."]} />}
      <div class="controls unprinted">
        {who.map((name, side) => (
          <Select
            label={side === 0 ? "First speaker" : "Second speaker"}
            value={name}
            onChoose={(next) => choose(side, next!)}
          >
            {optionsOf(names.toSorted())}
          </Select>
        ))}
        {who.length > 1 && <a href={pageLink(view, "differences", who)}>Test their differences</a>}
      </div>
      <Profiles who={who} />
    </section>
  );
}
