// Whether a file is one person's, and what that makes of the labels in it.
import { isTitleLine, type Line } from "../../corpus/attribution/line.js";
import { isCapitals } from "../../corpus/attribution/labels.js";
import { isOwn } from "../../corpus/attribution/own-words.js";
import { polityFor, sizeOf } from "../../corpus/corpus.js";
import type { Language } from "../../language/language.js";
import { codeOf } from "../../language/languages.js";
import { isBystander, namesOf, parseName } from "../../language/names.js";
import type { Person } from "../../language/person.js";
import { polityOf } from "../../polity/polities.js";
import type { Polity } from "../../polity/polity.js";
import { groupBy, singleOut } from "../../stats/arrays.js";
import { filled } from "../cells.js";
import { stemOf, type InputRow, type ReadContext } from "../reader.js";
import type { PlacedLabel } from "../../corpus/attribution/confirm.js";

export interface Owner {
  speaker: string;
  /** A statement is the file's own or the user's pattern. The caller's or a header's suggestion, and a guess, yield to labels. */
  from: "statement" | "caller" | "file name";
  /** Whether the occasion is a debate, a hearing or the like. */
  sharesStage: boolean;
}

/** With more than this share of the text above the first label, the labels are only interruptions. */
const MAX_UNLABELLED = 0.3;
/** Someone who has this much of the owner's text, in several turns, is no guest. */
const PEER_SHARE = 0.75;
const PEER_TURNS = 3;

const polityIn = (language: Language): Polity => polityOf({ polity: polityFor(codeOf(language)) });

/** Whether labels carry the text, and show that what a file's name seems to say is no speaker. */
function isOverruled(
  guess: string,
  date: string | undefined,
  lines: Line[],
  labels: PlacedLabel[],
  language: Language,
): boolean {
  const named = labels.filter(
    ({ label, name }) => !isBystander(label, language) && name.key.length > 1 && name.parts.length > 0,
  );
  if (named.length === 0 || polityIn(language).possibleBearers(guess, date).length > 0) return false;
  const { parts } = parseName(guess, language);
  if (named.some(({ name }) => name.parts.some((part) => parts.includes(part)))) return false;
  const voices = new Set(named.map(({ key }) => key)).size;
  const opening = lines.slice(0, labels[0].at);
  const isSure = ({ name, label, isProven }: PlacedLabel): boolean =>
    Boolean(isProven) ||
    (name.titled && name.parts.length > 0 && isCapitals(label.split(" ").at(-1)!, language)) ||
    language.layout.recordLabel.test(`${label}. `);
  const areCredible = (voices > 1 && named.length > voices) || (opening.every(isTitleLine) && isSure(labels[0]));
  return areCredible && sizeOf(opening.filter((line) => !isTitleLine(line))) <= MAX_UNLABELLED * sizeOf(lines);
}

export function ownerOf(
  file: string,
  { field, holder }: { field?: string; holder?: string },
  lines: Line[],
  labels: PlacedLabel[],
  { named, speaker }: ReadContext,
  language: Language,
): Owner | undefined {
  const stated = (named.isStated && named.speaker) || filled(field);
  if (stated) return { speaker: stated, from: "statement", sharesStage: false };
  const suggested = holder ?? speaker;
  if (suggested) {
    const voices = new Set(labels.flatMap(({ label, key }) => (isBystander(label, language) ? [] : key)));
    return { speaker: suggested, from: "caller", sharesStage: voices.size > 1 };
  }
  if (!named.speaker || isOverruled(named.speaker, named.date, lines, labels, language)) return undefined;
  // A name in lower case that the text also uses as a word, as in "2019-budget.txt", is a subject.
  const word = named.speaker.toLowerCase();
  const isSubject =
    stemOf(file).includes(word) &&
    polityIn(language).possibleBearers(word, named.date).length === 0 &&
    lines.some(({ text }) => text.includes(` ${word} `));
  return isSubject
    ? undefined
    : { speaker: named.speaker, from: "file name", sharesStage: language.layout.gathering.test(stemOf(file)) };
}

/** Whether the labels carry the text, and are not interruptions of one person's speech or colons in it. */
export function isLabelled(lines: Line[], labels: PlacedLabel[], language: Language, owner?: Owner): boolean {
  if (labels.length === 0) return false;
  const voices = [...groupBy(labels, ({ key }) => key).values()];
  const opening = lines.slice(0, labels[0].at);
  const opensText = opening.every(isTitleLine) && labels[0].start === 0;
  const recurs = voices.some(({ length }) => length > 1) || labels[0].isProven;
  if (owner) {
    // One person's row is split later, into their words and other people's, but only at the usual kinds of label.
    const areUsual = labels.every(({ style }) => style === "colon" || style === "stop" || style === "slip");
    if (areUsual && (owner.from === "statement" || !(opensText || owner.sharesStage))) return false;
    if (voices.every(([{ label, key }]) => isBystander(label, language) || key === "a")) return false;
  }
  if (recurs) return opensText || sizeOf(opening) <= MAX_UNLABELLED * sizeOf(lines);

  // "Mr. Speaker and Members of the Congress:" and "Vice President Johnson, Fellow Citizens:" open speeches.
  const [{ label, name, style, at, end }] = labels;
  const endsLine = style === "colon" && end === lines[at].text.length && (voices.length === 1 || label.includes(","));
  const isSalutation = endsLine || (name.pronoun && name.parts.length === 0) || language.labels.conjunction.test(label);
  return opensText && !isSalutation && (!owner || voices.length > 1);
}

/** In a file named after one of its speakers, the rest are guests: whoever introduces or interviews them. */
export function withGuests(file: string, rows: InputRow[], language: Language, owner?: Owner): InputRow[] {
  if (!owner || owner.sharesStage || rows.length === 0) return rows;
  const [{ date }] = rows;
  const person: Person = singleOut(polityIn(language).possibleBearers(owner.speaker, date)) ?? {
    ...namesOf(owner.speaker, [], language),
    titles: [],
  };
  const voices = groupBy(rows, ({ speaker }) =>
    isOwn(parseName(speaker, language), person, polityIn(language), date) ? undefined : speaker,
  );
  const own = new Set(voices.get(undefined));
  voices.delete(undefined);
  const ownSize = sizeOf(own);
  const inName = parseName(stemOf(file), language).parts;
  const isPeer = ([speaker, spoken]: [string | undefined, InputRow[]]): boolean => {
    const surname = parseName(speaker!, language).parts.at(-1)!;
    const isNamed = inName.includes(surname) && surname !== parseName(person.surname, language).parts.at(-1);
    return (
      isNamed ||
      (spoken.length >= PEER_TURNS && sizeOf(spoken) >= PEER_SHARE * ownSize && !isBystander(speaker!, language))
    );
  };
  if (own.size === 0 || (owner.from !== "statement" && [...voices].some(isPeer))) return rows;
  return rows.map((row) =>
    own.has(row) || isBystander(row.speaker, language)
      ? row
      : { ...row, role: row.role === "unlisted" ? "guest" : (row.role ?? "guest") },
  );
}
