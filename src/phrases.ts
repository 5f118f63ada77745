const MAX_NAMED = 8;

/** "1 row", "2,500 rows". */
export const counted = (count: number, noun: string): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;

/** "A, B and C", cut short where there are many. */
export function listed(items: Iterable<string>, conjunction = "and"): string {
  const all = [...new Set(items)];
  const shown = all.length > MAX_NAMED ? [...all.slice(0, MAX_NAMED - 1), `${all.length - MAX_NAMED + 1} more`] : all;
  // A group's name may hold a comma of its own, as "EU, 2022" does.
  const separator = shown.some((item) => /^[^"(]*, /.test(item)) ? "; " : ", ";
  return shown.length > 1 ? `${shown.slice(0, -1).join(separator)} ${conjunction} ${shown.at(-1)}` : shown.join("");
}

export const quoted = (text: string): string => `"${text}"`;

/** Double quotes suit every shell, Windows's too, but leave some characters their meaning. */
export const shellWord = (text: string): string =>
  /["$`!]|\\(\\|$)/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;

/** A rough length of time, in the largest unit that gives two or more. */
export function duration(seconds: number): string {
  const [unit, size] = Object.entries({ days: 86_400, hours: 3600, minutes: 60 }).find(
    ([, size]) => seconds >= 2 * size,
  ) ?? ["seconds", 1];
  return `${Math.max(2, Math.round(seconds / size))} ${unit}`;
}
