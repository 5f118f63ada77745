import { STAMP } from "../../corpus/attribution/labels.js";
import { endsSentence, isBlank, looksLikeHeading, type Line } from "../../corpus/attribution/line.js";
import { MAX_WRAP_WIDTH } from "../../corpus/corpus.js";
import type { Reason } from "../../corpus/omissions.js";
import type { Language } from "../../language/language.js";
import { groupBy } from "../../stats/arrays.js";
import { findDate } from "../dates.js";

/** Records text that is nobody's speech. */
export type LeaveOut = (reason: Reason, text: string, line: Line) => void;

const EDGE_LINES = 3;
const MIN_PAGE_SHARE = 0.4;
const MIN_REPEATS = 3;
const MIN_LIST_LENGTH = 8;
const MAX_LISTED_LENGTH = 50;
const LISTED_NAME =
  /^(?:\p{Ll}{2,3} )?\p{Lu}[\p{L}'’-]*(?:,? (?:\p{Ll}{2,3} )?\(?\p{Lu}[\p{L}'’-]*\.?\)?){0,4}(?<!\p{Ll}\.)$/u;

const TIME_LINE = new RegExp(
  String.raw`^(?:\{time\} +\d{4}|${STAMP}(?: [A-Z]{1,3}T| \(?[Ll]ocal\)?)?:?|\d\d?(?:\.\d\d)? ?[ap]\.?m\.?)$`,
);

/** The lines that repeat at the top or bottom of the pages, whatever their numbers. */
function runningHeads(pages: Line[][]): Set<Line> {
  const keyOf = ({ text }: Line): string => text.replace(/\d+/g, "0").replace(/\s+/g, " ");
  const edges = pages.flatMap((page) => {
    const lines = page.filter((line) => !isBlank(line));
    return [lines.slice(0, EDGE_LINES), lines.slice(-EDGE_LINES).reverse()];
  });
  const counts = groupBy(new Set(edges.flat()), keyOf);
  const isRunning = (line: Line): boolean =>
    counts.get(keyOf(line))!.length >= Math.max(2, MIN_PAGE_SHARE * pages.length) &&
    line.text.length <= MAX_WRAP_WIDTH &&
    // A short answer, a note or a label on its own line may also open many pages.
    !/(?:\p{Ll}[.?!]|[:)\]]|^\D+\d+:\d\d)$/u.test(line.text);
  return new Set(edges.flatMap((edge) => edge.slice(0, [...edge.map(isRunning), false].indexOf(false))));
}

/** Where the page breaks were lost, a running header is still known as a dated line that repeats, and is no sentence. */
function datedRepeats(lines: Line[], language: Language): Set<Line> {
  const possible = lines.filter(({ text }) => text.length <= MAX_WRAP_WIDTH / 2 && /\d{4}/.test(text));
  const repeats = [...groupBy(possible, ({ text }) => text)].filter(
    ([text, same]) =>
      same.length >= MIN_REPEATS && findDate(text) && looksLikeHeading(text, language) && !text.includes(":"),
  );
  return new Set(repeats.flatMap(([, same]) => same));
}

/** Court reporters number the lines of each page. */
function dropLineNumbers(lines: Line[], leaveOut: LeaveOut): void {
  const filled = lines.filter((line) => !isBlank(line));
  const numbers = filled.map(({ text }) => /^\d{1,5}(?: +|\t|$)/.exec(text.slice(0, 40))?.[0]);
  const consecutive = numbers.filter((number, at) => number && Number(number) === Number(numbers[at - 1]) + 1);
  if (consecutive.length < 10 || consecutive.length * 3 < filled.length * 2) return;
  filled.forEach((line, at) => {
    if (!numbers[at]) return;
    leaveOut("page", numbers[at], line);
    line.text = line.text.slice(numbers[at].length).trim();
  });
}

/** A text's lines, trimmed, without page furniture. A form feed starts a page. `heads` are the running headers. */
export function cleanLines(text: string, leaveOut: LeaveOut, language: Language): { lines: Line[]; heads: string[] } {
  const pages: Line[][] = [[]];
  text.split(/\r\n?|\n/).forEach((whole, index) => {
    whole.split("\f").forEach((part, at) => {
      if (at > 0) pages.push([]);
      pages.at(-1)!.push({
        text: part
          .replace(/[\u00a0\u2002-\u200a\u202f]/g, " ")
          .replace(/[\u200b\ufeff]/g, "")
          .trim(),
        number: index + 1,
      });
    });
  });
  const all = pages.flat();
  const heads = pages.length > 1 ? runningHeads(pages) : datedRepeats(all, language);
  const pageStarts = new Set(pages.slice(1).map(([first]) => first));
  dropLineNumbers(
    all.filter((line) => !heads.has(line)),
    leaveOut,
  );

  const furniture: [Reason, RegExp][] = [
    ["label", TIME_LINE],
    ["page", language.layout.pageFurniture],
    ["editor's note", language.layout.editorsLine],
  ];
  const lines: Line[] = [];
  let isBridging = false;
  let followsTime = false;
  for (const line of all) {
    const isShort = !isBlank(line) && line.text.length <= MAX_WRAP_WIDTH;
    const reason = heads.has(line) ? "page" : isShort && furniture.find(([, pattern]) => pattern.test(line.text))?.[0];
    if (reason) leaveOut(reason, line.text, line);
    if (followsTime) line.followsTime = true;
    if (!isBlank(line)) followsTime = reason === "label";
    // A sentence runs on across a page break, so the blank lines around the break go too.
    if (reason || pageStarts.has(line)) {
      const last = lines.at(isBlank(lines.at(-1)) ? -2 : -1);
      isBridging = last !== undefined && !endsSentence(last.text) && !looksLikeHeading(last.text, language);
      if (isBridging && isBlank(lines.at(-1))) lines.pop();
    }
    if (reason || (isBlank(line) && (isBridging || isBlank(lines.at(-1))))) continue;
    isBridging = false;
    lines.push(line);
  }
  return { lines, heads: [...new Set([...heads].map(({ text }) => text))] };
}

/** Empties each long run of lines that hold a name and nothing else, as the list of a vote does. */
export function withoutNameLists(lines: Line[], leaveOut: LeaveOut): Line[] {
  const runs: Line[][] = [[]];
  for (const line of lines) {
    const isName = line.text.length <= MAX_LISTED_LENGTH && !line.followsTime && LISTED_NAME.test(line.text);
    if (isName) runs.at(-1)!.push(line);
    else if (!isBlank(line) && runs.at(-1)!.length > 0) runs.push([]);
  }
  const isList = (run: Line[]): boolean =>
    run.length >= MIN_LIST_LENGTH && run.some(({ text }) => /\p{Ll}/u.test(text));
  const names = new Set(runs.filter(isList).flat());
  for (const line of names) leaveOut("editor's note", line.text, line);
  return names.size === 0 ? lines : lines.map((line) => (names.has(line) ? { ...line, text: "" } : line));
}
