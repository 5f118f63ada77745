import { basename } from "node:path";
import { UserError } from "../../errors.js";
import { matchName } from "../../language/name-match.js";
import { namesOf, parseName } from "../../language/names.js";
import { listed } from "../../phrases.js";
import { partyKey } from "../../polity/parties.js";
import { compareText } from "../../stats/arrays.js";
import { comparedAs, type Corpus, type Turn } from "../corpus.js";
import { conditionsIn } from "./condition-syntax.js";

/** A turn's value under one heading, such as its party or year. */
export type Field = (turn: Turn) => string | undefined;

const folded = (text: string): string => text.trim().normalize("NFC").toLowerCase();

/** All that turns can be selected or grouped by, under names in lower case. */
export function fieldsOf({ turns, speakers }: Pick<Corpus, "turns" | "speakers">): Map<string, Field> {
  const parties = new Map(speakers.map(({ name, party }) => [name, party]));
  const columns = [...new Set(turns.flatMap((turn) => Object.keys(turn.columns)))];
  const columnField =
    (name: string): Field =>
    (turn) =>
      Object.hasOwn(turn.columns, name) ? turn.columns[name] : undefined;
  return new Map<string, Field>([
    ...columns.map((name) => [folded(name), columnField(name)] as const),
    ["speaker", (turn) => turn.speaker],
    ["party", (turn) => turn.party ?? parties.get(comparedAs(turn))],
    ["year", (turn) => turn.date?.slice(0, 4)],
    ["date", (turn) => turn.date],
    ["document", (turn) => turn.document],
    ["title", (turn) => turn.title],
    ["file", (turn) => basename(turn.source.file)],
  ]);
}

/** A test for one value, or for a range of numbers or dates such as `2000..2016`, `2016-10..` or `..40`. */
function valueTest(wanted: string): (value: string) => boolean {
  const [range, from, to] = /^([\d.-]*?)\s*\.\.\s*([\d.-]*)$/.exec(wanted) ?? [];
  if (!range) return (value) => value === wanted;
  const order = (value: string, bound: string): number =>
    /^\d{4}-\d/.test(value) || /^\d{4}-\d/.test(bound)
      ? compareText(value.slice(0, bound.length), bound)
      : Number(value) - Number(bound);
  return (value) => (from === "" || order(value, from) >= 0) && (to === "" || order(value, to) <= 0);
}

/** "Trump" is Donald Trump where he is the only one, and "GOP" is the Republicans. */
function otherSpellings(field: string, wanted: string, present: string[]): string[] {
  if (field === "party") return present.filter((party) => partyKey(party) === partyKey(wanted));
  if (field !== "speaker") return [];
  const people = present.filter((name) => matchName(parseName(wanted), { ...namesOf(name), titles: [] }));
  if (people.length < 2) return people;
  throw new UserError(`"${wanted}" could be ${listed(people, "or")}. Give the full name.`);
}

/**
 * The turns of `among` that meet every condition, as in `party=Democratic; year=1992|1996; speaker!=Ross Perot`.
 * `=` takes a whole value or a range, `~` a part of a value, and `!` turns either round.
 * A value that no turn of `among` has is an error, since it is most likely misspelt.
 */
export function selectTurns(corpus: Corpus, conditions: string, among: readonly Turn[]): Set<Turn> {
  const fields = fieldsOf(corpus);
  const text = among.every((turn) => turn.compared) ? "compared text" : "text";
  let turns = among;
  for (const { written, name, isNegated, isPartial, values } of conditionsIn(conditions)) {
    const field = name && fields.get(folded(name));
    if (!field) {
      const known = [...fields.keys()].join(", ");
      throw new UserError(`"${written}" names no group. Write FIELD=VALUE, where FIELD is one of ${known}.`);
    }
    const present = [...new Set(among.flatMap((turn) => field(turn) || []))];
    const chosen = new Set<string | undefined>();
    for (const wanted of values) {
      const test = isPartial ? (value: string) => value.includes(folded(wanted)) : valueTest(folded(wanted));
      const exact = present.filter((value) => test(folded(value)));
      const fitting = exact.length > 0 ? exact : otherSpellings(folded(name), wanted, present);
      for (const value of fitting) chosen.add(value);
      if (fitting.length > 0) continue;
      const known = listed(present) || "no value there";
      throw new UserError(`No ${text} has ${name}${isPartial ? "~" : "="}${wanted}. The corpus has ${known}.`);
    }
    turns = turns.filter((turn) => chosen.has(field(turn)) !== isNegated);
  }
  if (turns.length === 0) throw new UserError(`No ${text} meets all of "${conditions}".`);
  return new Set(turns);
}
