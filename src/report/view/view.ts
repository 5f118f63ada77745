import { ORDERS, type Evidence } from "../../figures/evidence.js";
import type { DateRange } from "../reading/dates.js";

export interface Filters extends DateRange {
  corpus?: string;
  party?: string;
  speakers?: string[];
}

/** What a reader is looking at. All of it is in the address, after the `#`. */
export interface View extends Filters {
  /** A measure's name, or one of the other pages. */
  page: string;
  /** The speaker of a speaker's page, or the two who are side by side. */
  who?: string[];
  /** The sides of a comparison, as `view/sides.ts` writes them, and its options. */
  first?: string[];
  second?: string[];
  trend?: "on";
  these?: "on";
  search?: string;
  /** The heading by which the speakers are sorted, after a minus sign if in reverse. */
  sort?: string;
  /** The sentences that are open beside the page. */
  read?: Evidence & { corpus?: string; shading?: "on" | "off" };
}

export const FRONT_PAGE = "findings";

type Parser = (values: string[]) => unknown;

const one: Parser = ([value]) => value;
const all: Parser = (values) => values;
const whole: Parser = ([value]) => (/^\d+$/.test(value) ? Number(value) : undefined);
const date: Parser = ([value]) => /^\d{4}(-\d\d){0,2}$/.exec(value)?.[0];
const oneOf =
  (...choices: readonly string[]): Parser =>
  ([value]) =>
    choices.find((choice) => choice === value);

const VIEW_FIELDS: Record<Exclude<keyof View, "page" | "read">, Parser> = {
  who: all,
  first: all,
  second: all,
  trend: oneOf("on"),
  these: oneOf("on"),
  search: one,
  sort: one,
  corpus: one,
  party: one,
  speakers: all,
  from: date,
  to: date,
};

const READ_FIELDS: Record<keyof NonNullable<View["read"]>, Parser> = {
  corpus: one,
  speaker: one,
  documents: all,
  from: date,
  to: date,
  sentence: whole,
  shortest: whole,
  longest: whole,
  mention: oneOf("yes", "no"),
  marks: one,
  label: one,
  query: one,
  topics: (values) => values.map(Number),
  group: one,
  order: oneOf(...ORDERS),
  shading: oneOf("on", "off"),
};

const READ = "read.";

export function toHash({ page, read, ...view }: View): string {
  const pairs = (fields: object, values: Record<string, unknown>, prefix = ""): string[][] =>
    Object.keys(fields).flatMap((name) => [values[name] ?? []].flat().map((value) => [prefix + name, String(value)]));
  const open = read ? pairs(READ_FIELDS, { ...read, order: read.order ?? "spoken" }, READ) : [];
  const query = String(new URLSearchParams([...pairs(VIEW_FIELDS, view), ...open]));
  return `#${page}${query && `?${query}`}`;
}

/** Whatever an address holds that is not understood is dropped. */
export function fromHash(hash: string): View {
  const [, page, query] = /^#?([\w-]*)\??(.*)$/s.exec(hash)!;
  const parameters = new URLSearchParams(query);
  const parsed = (fields: Record<string, Parser>, prefix = ""): object =>
    Object.fromEntries(
      Object.entries(fields)
        .filter(([name]) => parameters.get(prefix + name))
        .map(([name, parse]) => [name, parse(parameters.getAll(prefix + name))])
        .filter(([, value]) => value !== undefined),
    );
  const read = parsed(READ_FIELDS, READ);
  return { page: page || FRONT_PAGE, ...parsed(VIEW_FIELDS), ...(Object.keys(read).length > 0 && { read }) };
}

export const filtersOf = ({ corpus, party, speakers, from, to }: Filters): Filters => ({
  corpus,
  party,
  speakers,
  from,
  to,
});
