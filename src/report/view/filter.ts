import { listed } from "../../phrases.js";
import { sum } from "../../stats/arrays.js";
import type { ReportCorpus, Profile, Report } from "../content.js";
import type { Listing } from "../presentation.js";
import { describeRange, isBounded, meets, type DateRange } from "../reading/dates.js";
import type { Filters } from "./view.js";

export const choosesSpeakers = ({ party, speakers }: Filters): boolean => party !== undefined || speakers !== undefined;

export const chosenCorpora = ({ corpora }: Report, { corpus }: Filters): ReportCorpus[] =>
  corpora.filter(({ name }) => corpus === undefined || name === corpus);

/** A speaker with just what they said in some dates. */
export function within(speaker: Profile, range: DateRange): Profile {
  if (!isBounded(range)) return speaker;
  const byDate = speaker.byDate.filter(({ date }) => meets(range, date));
  return { ...speaker, byDate, sentences: sum(byDate.map(({ sentences }) => sentences)) };
}

/** Those of the chosen names and party who spoke in the chosen dates, with their totals for those dates. */
export function chosenSpeakers({ speakers }: ReportCorpus, filters: Filters): Profile[] {
  return speakers
    .filter(({ name, party }) => (filters.speakers?.includes(name) ?? true) && party === (filters.party ?? party))
    .map((speaker) => within(speaker, filters))
    .filter(({ byDate }) => !isBounded(filters) || byDate.length > 0);
}

/** The chosen speakers of all the chosen corpora. */
export const speakersInView = (report: Report, filters: Filters): Profile[] =>
  chosenCorpora(report, filters).flatMap((corpus) => chosenSpeakers(corpus, filters));

/** "Republican; 2000 to 2016", or nothing. */
export function describeFilters(filters: Filters): string {
  const { corpus, party, speakers } = filters;
  return [corpus, party, speakers && listed(speakers), describeRange(filters)].filter(Boolean).join("; ");
}

/**
 * A listing without the rows of speakers who are filtered out and without empty columns, or nothing if no row is left.
 */
export function shownListing(listing: Listing, corpus: ReportCorpus, filters: Filters): Listing | undefined {
  const hidden = new Set(corpus.speakers.map(({ name }) => name));
  for (const { name } of chosenSpeakers(corpus, filters)) hidden.delete(name);
  const column = listing.header.indexOf("Speaker");
  const isShown = listing.rows.map((cells) => !hidden.has(listing.speaker ?? cells[column]));
  const rows = listing.rows.filter((_, row) => isShown[row]);
  const evidence = listing.evidence?.filter((_, row) => isShown[row]);
  const isFilled = listing.header.map((_, at) => listing.rows.some((cells) => cells[at]));
  const filled = (cells: string[]): string[] => cells.filter((_, at) => isFilled[at]);
  return rows.length > 0 ? { ...listing, header: filled(listing.header), rows: rows.map(filled), evidence } : undefined;
}
