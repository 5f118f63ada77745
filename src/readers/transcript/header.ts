import { isBlank, isSentence, looksLikeHeading, type Line } from "../../corpus/attribution/line.js";
import { HEADING_MARK, isNameLike } from "../../corpus/attribution/labels.js";
import { MAX_WRAP_WIDTH } from "../../corpus/corpus.js";
import type { Language } from "../../language/language.js";
import { isTitleWord, parseName } from "../../language/names.js";
import { nameKey } from "../../language/words.js";
import { singleOut } from "../../stats/arrays.js";
import { findDate } from "../dates.js";

/** Someone in a list of participants. */
export interface Participant {
  name: string;
  /** The part that the list's head, or a description after the name, gives them. */
  part?: "contend" | "moderate" | "panel";
}

export interface Header {
  /** Lines such as "Date: 3 May 2019", by their key in lower case. */
  fields: Map<string, string>;
  /** Whom a line such as "President: Jo Smith" names. */
  holder?: string;
  participants: Participant[];
  lines: Set<Line>;
}

const MAX_HEADER_LINES = 80;
const PARTS = ["contend", "moderate", "panel"] as const;
const MAX_NAME_WORDS = 5;
const FIELD =
  /^(title|date|speaker|author|name|party|setting|location|place|venue|event|source|url|subject|topic|time|duration|length|language) ?:(.*)$/i;

/** "Former Secretary of State Hillary Clinton (D); and" is Hillary Clinton. */
function namesIn(text: string, language: Language, isOnHead = false): Participant[] {
  const items = text.replace(/\([^()]*\)/g, (bracket) =>
    language.labels.moderator.test(bracket) ? `, ${bracket}` : "",
  );
  // On the head's own line, commas may part the people. On a line of its own, a comma opens a description.
  const pieces = items
    .replace(language.layout.listSeparator, ",")
    .split(/ ?,+ ?/)
    .filter((piece) => piece.trim());
  const isName = (piece: string): boolean =>
    parseName(piece, language).parts.length > 1 &&
    !language.labels.officeLine.test(piece.trim()) &&
    !language.labels.notSeat.test(piece);
  const isCommaList = !items.includes(";") && isOnHead && pieces.length > 1 && pieces.every(isName);
  return (isCommaList ? pieces : items.split(language.layout.listSeparator)).flatMap((item) => {
    const words = item.split(",")[0].trim().split(/\s+/);
    const isInName = (word: string): boolean => /^\p{Lu}\.$/u.test(word) || language.names.particles.has(nameKey(word));
    let start = words.length - 2;
    while (start > 0 && isInName(words[start])) start--;
    // After an office such as "Secretary of State", nothing shows where the name starts.
    if (words.length === 3 && !isTitleWord(nameKey(words[0]), language) && !language.labels.calling.test(words[0]))
      start = 0;
    const name = words.slice(start).join(" ");
    if (start < 0 || !isNameLike(name, language) || isTitleWord(nameKey(words[start]), language)) return [];
    return language.labels.moderator.test(item.replace(name, "")) ? { name, part: "moderate" } : { name };
  });
}

/** The name in "President: Jo Smith". Were it a turn, the label would come again. */
function holderIn(text: string, lines: Line[], language: Language): string | undefined {
  const [, key = "", name = ""] = /^([^:]{2,20}?) ?: *(.{3,60})$/.exec(text) ?? [];
  if (
    !language.layout.officeField.test(key) ||
    !isNameLike(name, language) ||
    isSentence(name) ||
    language.layout.greeting.test(name)
  )
    return undefined;
  const isOnce = lines.filter((line) => line.text.startsWith(`${key}:`)).length < 2;
  return isOnce && name.split(" ").length <= MAX_NAME_WORDS ? name : undefined;
}

/** Finds the fields and the lists of participants above the first sentence. */
export function readHeader(lines: Line[], language: Language): Header {
  const header: Header = { fields: new Map(), participants: [], lines: new Set() };
  const filled = lines.slice(0, MAX_HEADER_LINES).filter((line) => !isBlank(line));
  const isRoll = (text = ""): boolean =>
    text.length <= 4 * MAX_WRAP_WIDTH && !isSentence(text) && !text.includes(":") && namesIn(text, language).length > 0;
  const inEnglish = (word: string): string => language.layout.fields.get(word.toLowerCase()) ?? word;
  let list: Pick<Participant, "part"> | undefined;
  for (const [at, line] of filled.entries()) {
    const text = line.text.replace(HEADING_MARK, "");
    const [, key, value = ""] = FIELD.exec(text.replace(/^\p{L}+/u, inEnglish)) ?? [];
    const people = language.layout.participants.exec(text)?.groups;
    const names = people?.names ?? "";
    const holder = holderIn(text, lines, language);
    const isTurn = /^(?:speaker|author|name)$/i.test(key) && (isSentence(value) || !isNameLike(value.trim(), language));
    if (key && !isTurn && value.length <= 2 * MAX_WRAP_WIDTH) {
      header.fields.set(key.toLowerCase(), value.trim());
      list = undefined;
    } else if (holder) {
      header.holder ??= holder;
      list = undefined;
    } else if (people && isRoll(names.trim() || filled[at + 1]?.text))
      list = { part: PARTS.find((part) => people[part]) };
    else if (isSentence(text) || text.length > MAX_WRAP_WIDTH) break;
    // A name that runs straight into speech is a label on its own line.
    else if (
      !list ||
      !isRoll(text) ||
      (!language.layout.listItem.test(text) &&
        isSentence(filled[at + 1]?.text ?? "") &&
        !filled[at + 1].text.includes(":"))
    ) {
      list = undefined;
      continue;
    }
    header.lines.add(line);
    for (const person of list ? namesIn(people ? names : text, language, Boolean(people)) : [])
      header.participants.push({ ...list, ...person });
  }
  return header;
}

/** The participant whom a label names, if only one. */
export function participantFor(
  label: string,
  participants: Participant[],
  language: Language,
): Participant | undefined {
  const { parts } = parseName(label, language);
  const fitting = participants.filter(({ name }) => {
    const listed = parseName(name, language).parts;
    const hasMiddleName = parts.length > 1 && parts[0] === listed[0] && parts.at(-1) === listed.at(-1);
    return hasMiddleName || (parts.length > 0 && listed.slice(-parts.length).join() === parts.join());
  });
  return singleOut(fitting);
}

/** How many of a speech's first lines are its title, date, place, byline or address. */
export function countTitleLines(lines: Line[], language: Language): number {
  const isTitle = ({ text }: Line, at: number): boolean => {
    if (text === "" || HEADING_MARK.test(text) || /^(?:https?:\/\/|www\.)\S+$/.test(text)) return true;
    if (text.length > MAX_WRAP_WIDTH || language.layout.greeting.test(text) || isSentence(text)) return false;
    const standsApart = isBlank(lines[at + 1]) || lines[at + 1].text.length > MAX_WRAP_WIDTH;
    const isShort = text.length <= MAX_WRAP_WIDTH / 3;
    if (!standsApart && /^\p{Ll}/u.test(lines[at + 1].text)) return false;
    return (
      (standsApart || isShort) &&
      (looksLikeHeading(text, language) ||
        findDate(text) !== undefined ||
        (standsApart && at === 0 && /[\p{L}\d]$/u.test(text)))
    );
  };
  const count = lines.slice(0, MAX_HEADER_LINES / 4).findIndex((line, at) => !isTitle(line, at));
  return Math.max(0, count);
}
