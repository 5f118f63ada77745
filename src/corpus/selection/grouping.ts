import { UserError } from "../../errors.js";
import { counted, listed } from "../../phrases.js";
import { groupBy, singleOut } from "../../stats/arrays.js";
import type { Corpus, Speaker, Turn } from "../corpus.js";
import { fieldsOf, type Field } from "./conditions.js";
import { givenName, type GroupNames } from "./group-names.js";

const EVERYONE = "All speakers";

const valuesOf = (turn: Turn, fields: readonly Field[]): string => fields.map((field) => field(turn)).join(", ");

/** Whether these groups follow one another in time, as terms of office do. */
function areSuccessive(groups: readonly Turn[][]): boolean {
  const dates = groups.map((own) => [...new Set(own.map(({ date }) => date ?? ""))].sort());
  dates.sort((a, b) => (a[0] < b[0] ? -1 : 1));
  return dates.every((own, at) => own[0] !== "" && (at === 0 || dates[at - 1].at(-1)! <= own[0]));
}

/** The fields that are left without those that cut time into periods, or undefined if none does. */
function lastingFields(groups: readonly Turn[][], fields: Map<string, Field>): Field[] | undefined {
  const without = (...names: string[]): Field[] =>
    [...fields].flatMap(([name, own]) => (names.includes(name) ? [] : own));
  if (fields.has("year") || fields.has("date")) return without("year", "date");
  return [...fields.keys()]
    .filter((name) => name !== "speaker" && name !== "party" && fields.size > 1)
    .map((name) => without(name))
    .findLast((rest) => [...groupBy(groups, ([turn]) => valuesOf(turn, rest)).values()].every(areSuccessive));
}

/** Compares the values of some fields, as in `party` or `speaker,year`, in place of speakers. */
export function groupCorpus(corpus: Corpus, names: string, groupNames?: GroupNames): Corpus {
  const wanted = names.split(/[,;]/).map((name) => name.trim().toLowerCase());
  if (wanted.join() === "speaker") return corpus;
  const known = fieldsOf(corpus);
  const fields = wanted.map((name) => {
    if (known.has(name)) return known.get(name)!;
    throw new UserError(`Cannot group by "${name}". The fields are ${[...known.keys()].join(", ")}.`);
  });

  const named = new Map<string, string>();
  const nameOf = (turn: Turn, own: readonly Field[]): string => {
    const values = valuesOf(turn, own);
    if (!named.has(values)) {
      const parts = own.map((field) => givenName(field(turn)!, groupNames) ?? field(turn));
      named.set(values, givenName(values, groupNames) ?? parts.join(", "));
    }
    return named.get(values)!;
  };
  const lacking: Turn[] = [];
  const turns = corpus.turns.map((turn): Turn => {
    if (!turn.compared) return turn;
    if (fields.every((field) => field(turn))) return { ...turn, group: nameOf(turn, fields) };
    lacking.push(turn);
    return { ...turn, compared: false, role: "candidate" };
  });
  const twins = [...groupBy(named.keys(), (values) => named.get(values))].find(([, own]) => own.length > 1);
  if (twins) throw new UserError(`group-name calls ${listed(twins[1])} "${twins[0]}". Give each a name of its own.`);

  const people = new Map(corpus.speakers.map((person) => [person.name, person]));
  // A field reads a turn as it was before it had a group.
  const groups = groupBy(
    corpus.turns.filter((_, at) => turns[at].compared),
    (turn) => nameOf(turn, fields),
  );
  if (groups.size === 0) throw new UserError(`Cannot group by ${listed(wanted)}: no compared text has a value there.`);
  const lasting = lastingFields([...groups.values()], new Map(wanted.map((name, at) => [name, fields[at]])));
  const speakers = [...groups].map(([name, own]): Speaker => {
    const party = singleOut([...new Set(own.map((turn) => turn.party))]);
    const roster = singleOut([...new Set(own.map((turn) => people.get(turn.speaker)!.roster))]);
    const series = lasting && { series: nameOf(own[0], lasting) || EVERYONE };
    return { name, surname: name, givenNames: [], aliases: [], titles: [], party, roster, ...series };
  });

  const notes = [...corpus.notes, `Text is grouped by ${listed(wanted)}, so each "speaker" in the results is a group.`];
  if (lacking.length > 0) {
    const whose = listed(lacking.map((turn) => turn.speaker));
    notes.push(
      `For want of a ${listed(wanted, "or")}, ${counted(lacking.length, "turn")} became context, by ${whose}.`,
    );
  }
  return { ...corpus, turns, speakers, people: corpus.speakers, notes };
}
