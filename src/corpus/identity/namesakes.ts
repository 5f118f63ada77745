// What the source says of who is who, before any name is matched: its ids, seats and parties.
import { DAY_MILLISECONDS, isDay } from "../../dates.js";
import { languageOf } from "../../language/languages.js";
import { isBystander, isChair, parseName } from "../../language/names.js";
import { listed, quoted } from "../../phrases.js";
import { nameKey } from "../../language/words.js";
import { partyKey } from "../../polity/parties.js";
import type { Polity } from "../../polity/polity.js";
import { groupBy, singleOut } from "../../stats/arrays.js";
import type { RawTurn } from "../corpus.js";
import { noteAt } from "./identity.js";
import { usualSpelling } from "./parties.js";

/** A seat, and ParlParse's id for a term in it, change at an election, for which a parliament is dissolved. */
const DISSOLUTION_DAYS = 20;
const MEMBERSHIP_ID = /publicwhip\/member\//;
const SERIAL_NUMBER = /^\D{0,10}\d\d?$/;

/** The id without the path that says who issued it. */
export const shortId = (id: string): string => id.slice(id.lastIndexOf("/") + 1);
const issuerOf = (id: string): string => id.slice(0, id.lastIndexOf("/") + 1);

const isPerson = (row: RawTurn): boolean =>
  !isBystander(row.speaker, languageOf(row)) && !isChair(row.speaker, languageOf(row));
const partsOf = (row: RawTurn): string[] => parseName(row.speaker, languageOf(row)).parts;
const nameLength = (row: RawTurn): number =>
  languageOf(row).labels.article.test(row.speaker) ? 0 : partsOf(row).length;

/** Whether the ids only number each document's speakers, so that one stands for unrelated names in different ones. */
function areSerialNumbers(byId: Map<string, RawTurn[]>): boolean {
  const areUnrelated = (a: RawTurn, b: RawTurn): boolean =>
    a.document !== b.document && !partsOf(a).some((part) => partsOf(b).includes(part));
  return [...byId].some(([id, rows]) => {
    const named = SERIAL_NUMBER.test(id) ? rows.filter((row) => nameLength(row) > 0) : [];
    return named.some((row) => areUnrelated(named[0], row));
  });
}

/** Gives the rows of each id the fullest of their names. An id that cannot stand for one person is taken off. */
function withOneNamePerId(rows: readonly RawTurn[], notes: string[]): RawTurn[] {
  const byId = groupBy(
    rows.filter((row) => row.speakerId && isPerson(row)),
    (row) => row.speakerId!,
  );
  if (areSerialNumbers(byId)) {
    notes.push("The speakers' ids were ignored, since one number stands for different names in different documents.");
    byId.clear();
  }
  const names = new Map<string, string>();
  const merged: string[] = [];
  for (const [id, own] of byId) {
    const labels = [...new Set(own.map(({ speaker }) => speaker))];
    const fullest = Math.min(
      2,
      own.reduce((most, row) => Math.max(most, nameLength(row)), 0),
    );
    const name = usualSpelling(own.flatMap((row) => (nameLength(row) >= fullest ? row.speaker : [])));
    names.set(id, name);
    for (const label of labels) if (nameKey(label) !== nameKey(name)) merged.push(`${quoted(label)} as ${name}`);
  }
  if (merged.length > 0) notes.push(`By their ids, names were read as follows: ${listed(merged)}.`);
  return rows.map((row) => {
    if (!row.speakerId) return row;
    const speaker = isPerson(row) && names.get(row.speakerId);
    return speaker ? { ...row, speaker } : { ...row, speakerId: undefined };
  });
}

type Mark = (row: RawTurn) => string | undefined;

const idOf: Mark = ({ speakerId }) => speakerId;
const seatOf: Mark = ({ seat }) => seat && nameKey(seat);
const partyOf: Mark = ({ party }) => party && partyKey(party);

/** Whether two marks are in use at once, and not by one person in turn, who needs `days` to change. Rows are by date. */
function coexist(rows: RawTurn[], markOf: Mark, days: number): boolean {
  const marked = rows.filter(markOf);
  const changes = marked.flatMap((row, at) => (at > 0 && markOf(row) !== markOf(marked[at - 1]) ? at : []));
  const isSudden = (a: RawTurn, b: RawTurn): boolean =>
    a.document === b.document ||
    (isDay(a.date) && isDay(b.date) && Date.parse(b.date) - Date.parse(a.date) < days * DAY_MILLISECONDS);
  return (
    changes.some((at) => isSudden(marked[at - 1], marked[at])) ||
    (changes.length >= 2 * new Set(marked.map(markOf)).size && marked.every(({ date }) => isDay(date)))
  );
}

/** What shows that the rows of one name are several people's, if anything does. */
function dividingMark(rows: RawTurn[], polity: Polity): Mark | undefined {
  const ids = new Set(rows.flatMap((row) => idOf(row) ?? []));
  const isUndated = rows.some(({ date }) => !date);
  const differ = (same: string[]): boolean =>
    same.length > 1 &&
    (!MEMBERSHIP_ID.test(same[0]) ||
      isUndated ||
      coexist(rows, (row) => (same.includes(row.speakerId!) ? row.speakerId : undefined), DISSOLUTION_DAYS));
  if (ids.size > 0) return [...groupBy(ids, issuerOf).values()].some(differ) ? idOf : undefined;

  const countOf = (markOf: Mark): number => new Set(rows.flatMap((row) => markOf(row) || [])).size;
  if (countOf(seatOf) > 1 && (isUndated || countOf(partyOf) > 1 || coexist(rows, seatOf, DISSOLUTION_DAYS)))
    return seatOf;
  if (countOf(partyOf) < 2 || polity.possibleBearers(rows[0].speaker, rows[0].date).length > 0) return undefined;
  return coexist(rows, partyOf, 1) ? partyOf : undefined;
}

/** A name for each row that can be given to one of the namesakes. An unmarked row follows its document, if it can. */
function nameApart(rows: RawTurn[], markOf: Mark): Map<RawTurn, string> {
  const people = groupBy(rows.filter(markOf), markOf);
  const details = [(row: RawTurn) => row.seat, (row: RawTurn) => row.party, (row: RawTurn) => shortId(idOf(row) ?? "")];
  const endings = details
    .map((detailOf) => [...people.values()].map((own) => own.map(detailOf).find(Boolean)))
    .find((found) => found.every(Boolean) && new Set(found.map((ending) => nameKey(ending!))).size === people.size);
  const names = new Map(
    [...people].map(([mark, own], at) => [
      mark,
      `${usualSpelling(own.map(({ speaker }) => speaker))} (${endings?.[at] ?? mark})`,
    ]),
  );
  const named = new Map<RawTurn, string>();
  for (const spoken of groupBy(rows, (row) => row.document).values()) {
    const only = singleOut([...new Set(spoken.flatMap((row) => markOf(row) || []))]);
    for (const row of spoken) if (markOf(row) || only) named.set(row, names.get(markOf(row) || only)!);
  }
  return named;
}

export interface SettledRows {
  rows: RawTurn[];
  /** The labels that are certainly different people's, however alike. */
  distinct: Set<string>;
}

/** Relabels rows so that one id has one name, and namesakes with different ids, seats or parties have different ones. */
export function settleNamesakes(given: readonly RawTurn[], polity: Polity, notes: string[]): SettledRows {
  const rows = withOneNamePerId(given, notes);
  const renamed = new Map<RawTurn, string>();
  const joined: string[] = [];
  const unplaced: RawTurn[] = [];
  const hasMarks = rows.some((row) => row.speakerId ?? row.seat ?? row.party);
  for (const same of groupBy(hasMarks ? rows : [], (row) => nameKey(row.speaker)).values()) {
    if (same.length === 1 || !isPerson(same[0])) continue;
    const markOf = dividingMark(same, polity);
    const changes = (mark: Mark): boolean => new Set(same.flatMap((row) => mark(row) || [])).size > 1;
    if (!markOf && (changes(idOf) || changes(seatOf))) joined.push(same[0].speaker);
    if (!markOf) continue;
    for (const [row, name] of nameApart(same, markOf)) renamed.set(row, name);
    unplaced.push(...same.filter((row) => !renamed.has(row)).slice(0, 1));
  }
  if (renamed.size > 0) {
    notes.push(
      `Namesakes were kept apart by id, seat or party: ${listed(renamed.values())}. To join two, make one an alias of the other in the speakers file.`,
    );
  }
  if (joined.length > 0) notes.push(`Taken for one person whose seat or id changed: ${listed(joined)}.`);
  for (const row of unplaced)
    notes.push(noteAt(row, `${quoted(row.speaker)} could be any of the namesakes. Add the id, seat or party there.`));
  const settled = rows.map((row) => (renamed.has(row) ? { ...row, speaker: renamed.get(row)! } : row));
  const labels = rows.flatMap((row) => renamed.get(row) ?? (row.speakerId ? row.speaker : []));
  return { rows: settled, distinct: new Set([...labels, ...unplaced.map(({ speaker }) => speaker)]) };
}
