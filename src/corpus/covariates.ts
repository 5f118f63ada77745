// What a table of results says of who spoke and where, so that a model needs no other file.
import { groupBy } from "../stats/arrays.js";
import { peopleIn, type Corpus, type Turn } from "./corpus.js";

export type Covariates = Record<string, (turn: Turn) => string | undefined>;

const RENAMED = "input_";

/** A turn's party, and its group where text is grouped. */
export function ownCovariates(corpus: Corpus): Covariates {
  const parties = new Map(peopleIn(corpus).map(({ name, party }) => [name, party]));
  return {
    party: (turn) => turn.party ?? parties.get(turn.speaker),
    ...(corpus.people && { group: (turn) => turn.group }),
  };
}

/** The further columns of the input and the speakers file. One whose name is `taken` gets a prefix. */
export function inputCovariates({ turns }: Corpus, taken: readonly string[]): Covariates {
  const names = new Set(turns.flatMap(({ compared, columns }) => (compared ? Object.keys(columns) : [])));
  const covariates: Covariates = {};
  for (const name of names) {
    let column = name;
    while (taken.includes(column) || column in covariates || (column !== name && names.has(column)))
      column = RENAMED + column;
    covariates[column] = ({ columns }) => (Object.hasOwn(columns, name) ? columns[name] : undefined);
  }
  return covariates;
}

/** What each speaker says in each document, in spoken order. Where that lies in two groups, it is two rows. */
export function bySpeakerAndDocument<Item>(items: readonly Item[], turnOf: (item: Item) => Turn): Item[][] {
  const keyOf = ({ document, speaker, group }: Turn): string => `${document}\n${speaker}\n${group}`;
  return [...groupBy(items, (item) => keyOf(turnOf(item))).values()];
}

/** Covariates of several turns at once. Each is empty where the turns disagree. */
export function ofSeveral<Row>(
  covariates: Covariates,
  turnsOf: (row: Row) => readonly Turn[],
): Record<string, (row: Row) => string | undefined> {
  const agreed = (field: Covariates[string], turns: readonly Turn[]): string | undefined =>
    turns.every((turn) => field(turn) === field(turns[0])) ? field(turns[0]) : undefined;
  return Object.fromEntries(
    Object.entries(covariates).map(([name, field]) => [name, (row) => agreed(field, turnsOf(row))]),
  );
}

/** The columns that name a row of a speaker in a document. */
export const rowCovariates = (corpus: Corpus): Covariates => ({
  speaker: (turn) => turn.speaker,
  document: (turn) => turn.document,
  date: (turn) => turn.date,
  ...ownCovariates(corpus),
});
