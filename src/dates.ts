// Dates are ISO 8601, as precise as their source: a year, a month or a day.

export const DAY_MILLISECONDS = 86_400_000;

/** Whether `a` is certainly before `b`. A year is neither before nor after a day within it. */
export function isBefore(a: string, b: string): boolean {
  const precision = Math.min(a.length, b.length);
  return a.slice(0, precision) < b.slice(0, precision);
}

/** ISO dates of any precision, both included. An absent end is open. */
export interface Period {
  from?: string;
  to?: string;
}

/** Whether a date may fall in a period. An absent one falls only in a period that has no ends. */
export function isWithin(date: string | undefined, { from, to }: Period): boolean {
  return date ? !((from && isBefore(date, from)) || (to && isBefore(to, date))) : !from && !to;
}

const DAY = String.raw`\d{4}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01]))?)?(?!\d)`;
const DATED = new RegExp(
  String.raw`^(\D+?) ?\(?(?:(?:from |since )?(${DAY}))? ?(to|until|/|\.\.|[-–—])? ?(?:(${DAY})|present|now)?\)?$`,
  "i",
);

/** Parts "Mayor (2008 to 2016)" into its words and any period. Undefined if its dates cannot be read. */
export function parseDated(written: string): ({ words: string } & Period) | undefined {
  if (!/\d{4}/.test(written)) return { words: written };
  const [, words, from, until, to] = DATED.exec(written.slice(0, 200)) ?? [];
  if (!words || !/\p{L}/u.test(words) || (from && to && isBefore(to, from))) return undefined;
  const isOpen = until !== undefined || /\b(?:from|since) \d/i.test(written);
  return { words, from, to: isOpen ? to : from };
}

/** Whether a date names a day, and not only a month or a year. */
export const isDay = (date: string | undefined): date is string => date?.length === "2016-10-09".length;

export const daysAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);
