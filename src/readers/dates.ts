import { describeSource, errorAt, type Source } from "../errors.js";
import { ENGLISH_DATES, PROFILES } from "../language/languages.js";

export type DateOrder = "dmy" | "mdy";

export interface Moment {
  /** ISO 8601, as precise as the source. */
  date: string;
  /** The time of day as written, in 24 hours, if there is one. Time zones are not applied. */
  time?: string;
}

// A table's dates and a file's name are read before any language is known, and no two languages' months clash.
const CALENDARS = Object.values(PROFILES).flatMap((profile) => profile?.calendar ?? []);
const eitherOf = (part: keyof (typeof CALENDARS)[number]): string =>
  `(?:${CALENDARS.flatMap((calendar) => calendar[part]?.split(/\s+/) ?? []).join("|")})`;
const MONTH_NUMBERS = new Map(
  CALENDARS.flatMap(({ months }) =>
    months.split(/\s+/).flatMap((spellings, at) => spellings.split("|").map((name) => [name, at + 1] as const)),
  ),
);
const JOINER = `(?:${eitherOf("joiners")} )?`;
/** "24 de diciembre de 2021", whose day is optional in a table. */
const OTHER_DAY = String.raw`(\d\d?)${eitherOf("ordinals")}?[-. ]{1,2}${JOINER}`;
const OTHER_MONTH = String.raw`(${eitherOf("months")})[-., ]{1,2}${JOINER}(\d{4})`;
const OTHER_DATE = new RegExp(
  String.raw`^(?:${eitherOf("weekdays")},? )?${JOINER}(?:${OTHER_DAY})?${OTHER_MONTH}`,
  "i",
);
export const WEEKDAY = new RegExp(
  String.raw`${ENGLISH_DATES.weekday.source}|${eitherOf("weekdays")},? ?${JOINER}`,
  "i",
);

const TIME = new RegExp(
  String.raw`(?:T|\s+(?:${ENGLISH_DATES.beforeTime}\s+)?|,\s*)(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*([ap]\.?m\.?)?\s*(?:Z|[A-Z]{2,3}T|UTC|ET)?\s*(?:[+-]\d\d:?\d\d)?`,
  "i",
);
const YEAR_LAST = /^(\d\d?) (\d\d?) (\d\d|\d{4})$/;
const MAX_DATE_LENGTH = 80;
/** Two-digit years below this are in the 2000s. */
const CENTURY_PIVOT = 40;

const DAY_FORMATS = [
  "yyyy M d",
  "yyyyMMdd",
  "MMMM d yyyy",
  "MMM d yyyy",
  "d MMMM yyyy",
  "d MMM yyyy",
  "yyyy MMM d",
  "yyyy MMMM d",
];
const MONTH_FORMATS = ["yyyy M", "M yyyy", "MMMM yyyy", "MMM yyyy"];
const YEAR = String.raw`(?:1[789]|20)\d\d`;
const MONTH_NUMBER = "(?:1[0-2]|0?[1-9])";
const DAY = String.raw`(?:[12]\d|3[01]|0?[1-9])`;
const NTH = `${DAY}${ENGLISH_DATES.ordinal}?`;
const daysWith = (mark: string): string[] => [
  `${YEAR}${mark}${MONTH_NUMBER}${mark}${DAY}`,
  `${DAY}${mark}${DAY}${mark}${YEAR}`,
  `${ENGLISH_DATES.month}[-. ]{1,2}${NTH}[-, ]{1,2}${YEAR}`,
  `${NTH}[-. ]{1,2}(?:${ENGLISH_DATES.beforeMonth} )?${ENGLISH_DATES.month}[-., ]{1,2}${YEAR}`,
  `${YEAR}[- ]${ENGLISH_DATES.month}[- ]${DAY}`,
  OTHER_DAY + OTHER_MONTH,
];
const finder = (forms: string[]): RegExp =>
  new RegExp(String.raw`(?<![\da-z])(?:${forms.join("|")})(?!\d)|(?<!\d)${forms[0]}(?!\d)`, "i");
const DAY_IN_TEXT = finder(daysWith("[-/.]"));
const DAY_IN_NAME = finder([...daysWith("[-. ]"), String.raw`${YEAR}(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])`]);

const SHORT_DAY = new RegExp(String.raw`(?<![\da-z]|\d[-. ])(${DAY})([-. ])(${DAY})\2\d\d(?![\da-z]|\2\d)`, "i");

/** A day with a two-digit year in a file's name. Only one such as 10-21-19 shows its order: 21-10-19 may open with its year. */
export function findShortDate(name: string): { written: string; isMonthFirst: boolean } | undefined {
  const [written, first, , second] = SHORT_DAY.exec(name) ?? [];
  if (!written || Math.min(Number(first), Number(second)) > 12) return undefined;
  return { written, isMonthFirst: Number(second) > 12 };
}

/** The first day written in a title or a file's name, as it is written. */
export const findDate = (text: string, isFileName = false): string | undefined =>
  (isFileName ? DAY_IN_NAME : DAY_IN_TEXT).exec(text)?.[0];

/** The date as words parted by single spaces, and the time of day. */
function takeApart(written: string): { words: string; time?: string; shortYear?: number } {
  // pandas writes milliseconds since 1970, and other tools seconds.
  const epoch = /^-?\d{11,13}$/.test(written)
    ? Number(written)
    : /^\d{9,10}$/.test(written)
      ? Number(written) * 1000
      : undefined;
  const text = epoch === undefined ? written.slice(0, MAX_DATE_LENGTH) : new Date(epoch).toISOString();
  const [, hour, minute, second = "00", half] = TIME.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const time = hour && `${String(hours).padStart(2, "0")}:${minute}:${second}`;
  const plain = text
    .replace(TIME, " ")
    .normalize("NFC")
    .replace(OTHER_DATE, (_, day = "", month, year) => `${year} ${MONTH_NUMBERS.get(month.toLowerCase())} ${day}`)
    .replace(ENGLISH_DATES.openingWeekday, "")
    .replace(/^(\d{4})\.0$/, "$1")
    .replace(ENGLISH_DATES.unread, "")
    .replace(/[\s,./-]+/g, " ")
    .trim();
  const digits = /(?<=^\w+ \w+ )(?<!^\d{4} \w+ )\d\d$/.exec(plain)?.[0];
  const shortYear = digits ? (Number(digits) < CENTURY_PIVOT ? 2000 : 1900) + Number(digits) : undefined;
  const words = shortYear ? plain.slice(0, -2) + shortYear : plain;
  return { words, time: time === "00:00:00" ? undefined : time, shortYear };
}

/** Refuses a two-digit year that would lie in the future, or that is nearer to the others in the century before. */
function refuseDoubtfulCentury(dates: { written: string; source: Source; shortYear?: number }[]): void {
  const years = [...new Set(dates.flatMap(({ shortYear }) => shortYear ?? []))].sort();
  const last = years.at(-1)!;
  const widestGap = Math.max(0, ...years.slice(1).map((year, at) => year - years[at]));
  const isDoubtful = last > new Date().getFullYear() || (last >= 2000 && years[0] + 100 - last < widestGap / 2);
  if (!isDoubtful) return;
  const { written, source } = dates.find(({ shortYear }) => shortYear === last)!;
  throw errorAt(source, `"${written}" could be in ${last - 100} or ${last}. Write the years with four digits.`);
}

/** Most files hold only these, and are read without loading the date library. */
function plainIso(words: string): string | undefined {
  if (/^\d{4}$/.test(words)) return words;
  const iso = words.replaceAll(" ", "-");
  return /^\d{4}-\d\d-\d\d$/.test(iso) && new Date(iso).getUTCDate() === Number(iso.slice(8)) ? iso : undefined;
}

export function isAmbiguous(written: string): boolean {
  const [, first, second] = (YEAR_LAST.exec(takeApart(written).words) ?? []).map(Number);
  return first <= 12 && second <= 12 && first !== second;
}

/** Whether the day or the month comes first, as the file's own dates show, or else as the user says. */
function settleOrder(dates: { written: string; words: string; source: Source }[], given?: DateOrder): DateOrder {
  const numeric = dates.flatMap((date) => {
    const [, first, second] = YEAR_LAST.exec(date.words) ?? [];
    return first && Number(first) !== Number(second) ? { ...date, first: Number(first), second: Number(second) } : [];
  });
  const dayFirst = numeric.find(({ first, second }) => first > 12 && second <= 12);
  const monthFirst = numeric.find(({ first, second }) => second > 12 && first <= 12);
  if (dayFirst && monthFirst) {
    throw errorAt(
      monthFirst.source,
      `"${monthFirst.written}" has the month first, and "${dayFirst.written}" ${dayFirst.source.line ? `on line ${dayFirst.source.line}` : `in ${describeSource(dayFirst.source)}`} has the day first. Write every date one way.`,
    );
  }
  const order = dayFirst ? "dmy" : monthFirst ? "mdy" : given;
  const doubtful = numeric.find(({ first }) => first <= 12);
  if (order || !doubtful) return order ?? "dmy";
  throw errorAt(
    doubtful.source,
    `"${doubtful.written}" could have the day or the month first, and no other date settles it. Add --date-order dmy or --date-order mdy.`,
  );
}

/** Reads one file's dates, given where each spelling first appears. */
export async function readDates(spellings: Map<string, Source>, given?: DateOrder): Promise<Map<string, Moment>> {
  const dates = [...spellings].map(([written, source]) => ({ written, source, ...takeApart(written) }));
  refuseDoubtfulCentury(dates);
  const dayFormats = [settleOrder(dates, given) === "dmy" ? "d M yyyy" : "M d yyyy", ...DAY_FORMATS];

  const parse = async (words: string): Promise<string | undefined> => {
    const { DateTime } = await import("luxon");
    for (const format of [...dayFormats, ...MONTH_FORMATS]) {
      // Six digits are a day with a short year or a month, and nothing says which.
      if (format === "yyyyMMdd" && words.length !== 8) continue;
      const iso = DateTime.fromFormat(words, format, { locale: ENGLISH_DATES.locale, zone: "utc" }).toISODate();
      if (iso) return format.includes("d") ? iso : iso.slice(0, 7);
    }
    return undefined;
  };

  const days = new Map<string, string | undefined>();
  const moments = new Map<string, Moment>();
  for (const { written, source, words, time } of dates) {
    if (!days.has(words)) days.set(words, plainIso(words) ?? (await parse(words)));
    const date = days.get(words);
    if (!date) {
      const hint = /^\d{5}$/.test(words)
        ? "It looks like a spreadsheet's day number: format the column as dates"
        : "Write it like 2016-10-09, or as a year alone";
      throw errorAt(source, `"${written.slice(0, MAX_DATE_LENGTH)}" is not a date. ${hint}.`);
    }
    moments.set(written, { date, time });
  }
  return moments;
}
