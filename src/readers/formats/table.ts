import { basename } from "node:path";
import { consecutiveLines, withLines, type LineStarts } from "../../corpus/source-lines.js";
import { errorAt, UserError, type Source } from "../../errors.js";
import { SETTINGS } from "../../language/mention-finder.js";
import { counted, listed, quoted } from "../../phrases.js";
import { filled, ID_NAMES, idIn, parseYesNo, placeOf, refuseRepeats, settingOf } from "../cells.js";
import { readCsv, type Csv, type TableHeader } from "../csv.js";
import { readDates } from "../dates.js";
import type { InputRow, ReadContext } from "../reader.js";

export interface InputTable extends Csv {
  /** Where a row's `line` is not a line of the file. */
  sourceOf?(line: number): Source;
  /** Whether a line break in a cell is one in the file. */
  hasWholeLines?: boolean;
}

/** The usual names of each column, the likeliest first. */
// prettier-ignore
const COLUMNS = {
  speaker: ["speaker", "speaker name", "candidate", "president", "politician", "orator", "author", "handle", "screen name", "username", "person", "member", "name", ...ID_NAMES],
  text: ["text", "texts", "full text", "speech text", "transcript", "utterance", "content", "body", "speech", "tweet", "statement", "remarks", "address", "dialogue", "message", "sentence"],
  document: ["document", "document id", "doc id", "doc", "debate id", "speech id", "transcript id", "conversation id", "filename", "file"],
  date: ["date", "speech date", "debate date", "datetime", "created at", "timestamp", "time", "year"],
  title: ["title", "speech title", "debate", "event"],
  party: ["party", "party name", "political party", "affiliation"],
  role: ["role"],
  id: ID_NAMES,
  seat: ["seat", "constituency", "riding", "electorate"],
};

/** These say who speaks, and stay among the other columns too, for selecting and grouping. */
const ALSO_KEPT = ["id", "seat"];

type KnownColumn = keyof typeof COLUMNS;

/** Excel keeps no more of a cell. Trimming may take a little off. */
const FULL_CELL = { min: 32_760, max: 32_767 };
const fillsCell = (text: string): boolean =>
  [text, text.replaceAll("\r", "")].some(({ length }) => length >= FULL_CELL.min && length <= FULL_CELL.max);
/** A place in the recording, such as 01:20 or 83.5, which some files call "time". */
const CLOCK = /^[([]?(?:\d{1,3}(?::\d\d){1,2}(?:[.,]\d+)?\s*(?:[ap]m)?|\d{1,3}|\d{1,5}\.\d+)[)\]]?$/i;
const RETWEET = /^RT @\w+/;
const QUOTED_TWEET = /^["“]\.?@\w+(?:[^]*["”]|[^]*)/;

/** Where a quoted tweet ends: at the mark that closes its first, or at the last if the marks do not pair off. */
function quotationLength(text: string): number {
  const longest = QUOTED_TWEET.exec(text)?.[0] ?? "";
  let depth = 0;
  for (const { 0: mark, index } of longest.matchAll(/["“”]/g)) {
    const opens =
      mark === "“" || (mark === '"' && /^[\s(:]?"[^\s"]/.test(text.slice(Math.max(0, index - 1), index + 2)));
    depth += opens ? 1 : -1;
    if (depth === 0) return index + 1;
  }
  return longest.length;
}

/** Reads `speaker=who, text=said`. The name `none` keeps a usual name, such as "role", as an ordinary column. */
export function parseColumns(given = ""): Map<string, string> {
  const pairs = given.split(/[,;]/).filter((pair) => pair.trim() !== "");
  return new Map(
    pairs.map((pair) => {
      const [field, name] = pair.split("=").map((part) => part.trim().toLowerCase());
      if (name && Object.hasOwn(COLUMNS, field)) return [field, name];
      throw new UserError(
        `--columns takes FIELD=NAME, and has "${pair.trim()}". The fields are ${listed(Object.keys(COLUMNS))}.`,
      );
    }),
  );
}

const namesFor = (field: KnownColumn, { columns }: ReadContext): string[] =>
  [columns.get(field) ?? [], COLUMNS[field]].flat();

const speakerOfFile = ({ named, speaker }: ReadContext): string | undefined =>
  (named.isStated && named.speaker) || speaker;

/** How to tell a table's header. Its speaker may come from the file's name instead. */
export function headerFor(context: ReadContext): TableHeader {
  const needed: KnownColumn[] = speakerOfFile(context) ? ["text"] : ["speaker", "text"];
  const names = needed.map((field) => quoted(namesFor(field, context)[0]));
  return {
    matches: (columns) => needed.every((field) => placeOf(columns, namesFor(field, context)) >= 0),
    description: `the column${names.length > 1 ? "s" : ""} ${listed(names)}. If yours have other names, add --columns "speaker=NAME,text=NAME"`,
  };
}

export function placesIn({ columns, rows }: Csv, context: ReadContext): Record<KnownColumn, number> {
  const isClock = (place: number): boolean => rows.some(({ cells }) => CLOCK.test(cells[place] ?? ""));
  const chosen = new Map([...context.columns].map(([field, name]) => [field, placeOf(columns, [name])]));
  const isFree = (name: string, place: number): boolean =>
    ![...chosen.values()].includes(place) && !(/^time(?:stamp)?$/.test(name) && isClock(place));
  const usable = columns.map((name, place) => (isFree(name, place) ? name : ""));
  const holding = usable.map((name, place) => (rows.some(({ cells }) => filled(cells[place])) ? name : ""));
  const usualPlace = (names: string[]): number => placeOf(placeOf(holding, names) >= 0 ? holding : usable, names);
  const places = Object.entries(COLUMNS).map(([field, names]) => {
    const own = chosen.get(field) ?? -1;
    if (own >= 0) context.unseenColumns.delete(field);
    return [field, own >= 0 ? own : context.columns.get(field) === "none" ? -1 : usualPlace(names)];
  });
  return Object.fromEntries(places);
}

/** Joins two columns of one meaning that are never both filled, as after tables from two sources were stacked. */
function joinComplements({ columns, rows }: Csv, at: Record<KnownColumn, number>, context: ReadContext): string[] {
  const used = new Set(Object.values(at));
  return (["speaker", "text", "document", "date", "title", "party"] as const).flatMap((field) => {
    const own = at[field];
    if (own < 0 || context.columns.has(field)) return [];
    return COLUMNS[field].flatMap((name) => {
      const place = placeOf(columns, [name]);
      const others = place < 0 || used.has(place) ? [] : rows.filter(({ cells }) => filled(cells[place]));
      const isTime = field === "date" && others.some(({ cells }) => CLOCK.test(cells[place]));
      if (others.length === 0 || isTime || others.some(({ cells }) => filled(cells[own]))) return [];
      for (const { cells } of others) {
        cells[own] = cells[place];
        cells[place] = "";
      }
      return `${quoted(columns[place])} where ${quoted(columns[own])} is empty`;
    });
  });
}

export async function toRows(file: string, table: InputTable, context: ReadContext): Promise<InputRow[]> {
  const { dateOrder, notes, leftOut, named } = context;
  const stated = named.isStated ? named : undefined;
  const { title, party, document, ...statedColumns } = named.fields;
  refuseRepeats(file, table.columns);
  const at = placesIn(table, context);
  const retweet = placeOf(table.columns, ["is retweet"]);
  const setting = placeOf(table.columns, ["setting"]);
  const complements = joinComplements(table, at, context);
  const isTimed = placeOf(table.columns, ["start"]) >= 0 && placeOf(table.columns, ["end"]) >= 0;
  const fields = Object.entries(at).filter(([field]) => !ALSO_KEPT.includes(field));
  const used = new Set(fields.map(([, place]) => place));
  const kept = [...table.columns.entries()].filter(([place, name]) => name !== "" && !used.has(place));
  const hasRoles = table.rows.some(({ cells }) => filled(cells[at.role]));
  const isHeaderAgain = (cells: string[]): boolean =>
    [at.speaker, at.text].every(
      (place) =>
        cells[place]?.length === table.columns[place].length && cells[place].toLowerCase() === table.columns[place],
    );

  const linesOfCell = (cells: string[], line: number, text: string): LineStarts =>
    consecutiveLines(text, line + cells.slice(0, at.text).join("").split("\n").length - 1);

  const rows: InputRow[] = [];
  const dates = new Map<string, Source>();
  const otherSettings = new Set<string>();
  let empty = 0;
  let retweets = 0;
  let quotations = 0;
  let cut = 0;
  let unassigned = 0;
  for (const { line, cells } of table.rows) {
    if (isHeaderAgain(cells)) continue;
    const source = table.sourceOf?.(line) ?? { file, line };
    const whole = cells[at.text] ?? "";
    const quotation = whole.slice(0, quotationLength(whole));
    const text = whole.slice(quotation.length).trim();
    if (whole === "" || whole === "NA") empty++;
    else if (text === "" || RETWEET.test(text) || parseYesNo(cells[retweet] ?? "")) {
      retweets++;
      leftOut.push({ reason: "retweet", text: whole, source });
    } else {
      if (text !== whole) {
        quotations++;
        leftOut.push({ reason: "retweet", text: quotation, source });
      }
      if (whole.length >= FULL_CELL.min && fillsCell(whole)) cut++;
      const speaker = cells[at.speaker] || speakerOfFile(context);
      // A diariser leaves some of its segments to nobody.
      if (!speaker && isTimed) {
        unassigned++;
        leftOut.push({ reason: "no speaker", text, source });
        continue;
      }
      if (!speaker) throw errorAt(source, `has text and no speaker. Fill in "${table.columns[at.speaker]}".`);
      const date = filled(cells[at.date]);
      if (date && !dates.has(date)) dates.set(date, source);
      const occasion = filled(cells[setting])?.toLowerCase();
      const known = settingOf(occasion);
      if (occasion && !known) otherSettings.add(quoted(occasion));
      rows.push({
        document: cells[at.document] || document,
        date,
        title: filled(cells[at.title]) ?? title,
        speaker: speaker.replace(/\s+/g, " "),
        speakerId: at.id === at.speaker ? undefined : idIn(cells[at.id]),
        party: filled(cells[at.party]) ?? party,
        seat: filled(cells[at.seat]),
        role: hasRoles ? (cells[at.role] ?? "").toLowerCase() : undefined,
        setting: known,
        text,
        columns: Object.fromEntries([
          ...Object.entries(statedColumns),
          ...kept.filter(([place]) => cells[place]).map(([place, name]) => [name, cells[place]]),
        ]),
        source: table.hasWholeLines && text.includes("\n") ? withLines(source, linesOfCell(cells, line, text)) : source,
      });
    }
  }

  const moments = await readDates(dates, dateOrder);
  for (const row of rows) Object.assign(row, row.date ? moments.get(row.date) : { date: stated?.date });

  const note = (text: string): number => notes.push(`${basename(file)}: ${text}`);
  const renamed = fields.filter(([field, place]) => place >= 0 && table.columns[place] !== field);
  if (renamed.length > 0)
    note(`read ${listed(renamed.map(([field, place]) => `${quoted(table.columns[place])} as the ${field}`))}.`);
  if (complements.length > 0) note(`read ${listed(complements)}.`);
  if (unassigned > 0) note(`left out ${counted(unassigned, "segment")} with no speaker.`);
  if (empty > 0) note(`left out ${counted(empty, "row")} with no text.`);
  if (retweets > 0) note(`left out ${counted(retweets, "retweet")}, which are not the speaker's own words.`);
  if (quotations > 0) note(`kept only the speaker's comment in ${counted(quotations, "tweet")} quoting another.`);
  if (cut > 0) {
    note(
      `${counted(cut, "text")} of 32,767 characters, the most that Excel keeps in a cell, probably lost their endings. Use the original files if you have them.`,
    );
  }
  if (otherSettings.size > 0)
    note(`a setting is ${listed(SETTINGS, "or")}, so ${listed(otherSettings)} had no effect.`);
  return rows;
}

export function readCsvTurns(file: string, context: ReadContext, content?: string): Promise<InputRow[]> {
  return toRows(file, { ...readCsv(file, headerFor(context), content), hasWholeLines: true }, context);
}
