// What a figure calls a group.
import { listed } from "../../phrases.js";
import { conditionsIn, type Condition } from "./condition-syntax.js";

/** The user's names, by a group's values (`EU, 2022`), one value (`EU`) or its conditions (`region=EU; year=2022`). */
export type GroupNames = Readonly<Record<string, string>>;

const keyOf = (group: string): string =>
  group.normalize("NFC").toLowerCase().replace(/\s/g, "").split(";").filter(Boolean).sort().join(";");

export const givenName = (group: string, names: GroupNames = {}): string | undefined =>
  Object.entries(names).findLast(([key]) => keyOf(key) === keyOf(group))?.[1];

function describeValue(value: string): string {
  const [range, from, to] = /^([\d.-]*?)\s*\.\.\s*([\d.-]*)$/.exec(value) ?? [];
  if (!range) return value;
  return from && to ? `${from} to ${to}` : from ? `from ${from}` : `up to ${to}`;
}

/** Such a value says nothing without the name of its field. */
const BARE_VALUE = /^(?:yes|no|true|false|[yn]|[\d.\s-]+)$/i;

function describeCondition({ name, isNegated, isPartial, values }: Condition, names?: GroupNames): string {
  const conjunction = isNegated ? "nor" : "or";
  const quoted = values.map((value) => `“${value}”`);
  if (isPartial) return `${name} ${isNegated ? "without" : "with"} ${listed(quoted, "or")}`;
  const needsField = !/^(?:year|date)$/i.test(name) && values.some((value) => BARE_VALUE.test(value));
  const negation = !isNegated ? "" : values.length > 1 ? "neither " : "not ";
  const shown = values.map((value) => givenName(value, names) ?? describeValue(value));
  return `${needsField ? `${name} ` : ""}${negation}${listed(shown, conjunction)}`;
}

/** The user's name for the group that meets these conditions, or else their values: "EU, 2022". */
export function groupName(conditions: string, names?: GroupNames): string {
  const given = givenName(conditions, names);
  if (given !== undefined) return given;
  if (conditions.trim().toLowerCase() === "rest") return "the rest";
  const described = conditionsIn(conditions)
    .map((each) => (each.name ? describeCondition(each, names) : each.written))
    .join(", ");
  return givenName(described, names) ?? described;
}

/** The names of two groups that are set against each other. Where those are the same, they keep their fields. */
export function sideNamesOf(sides: readonly [string, string], names?: GroupNames): [string, string] {
  const [first, second] = sides.map((conditions) => groupName(conditions, names));
  const withFields = (conditions: string): string => conditions.replaceAll("=", " ").replaceAll(";", ",");
  return first === second ? [withFields(sides[0]), withFields(sides[1])] : [first, second];
}
