import type { Language } from "../../language/language.js";
import { languageOf, perLanguage } from "../../language/languages.js";
import { matchName } from "../../language/name-match.js";
import { isBystander, isChair, namesOf, parseName, type Name } from "../../language/names.js";
import { nameKey } from "../../language/words.js";
import { listed, quoted } from "../../phrases.js";
import type { RosterPerson } from "../../polity/polity.js";
import { compareText, groupBy } from "../../stats/arrays.js";
import { isCapitals } from "../attribution/labels.js";
import type { RawTurn } from "../corpus.js";
import { noteAt } from "./identity.js";

/** What is known of a row's label before its document is considered. */
export interface LabelStatus {
  isListed: boolean;
  link?: RosterPerson;
}

/** One spelling in one document. */
interface LabelVariant {
  label: string;
  name: Name;
  language: Language;
  isSettled: boolean;
  rows: RawTurn[];
}

/** A surname alone follows its reading in other documents only this near in time. */
const NEAR_YEARS = 8;
const MAX_NAMESAKES = 100;

const personOf = perLanguage((label, language) => ({ ...namesOf(label, [], language), titles: [] }));
const surnameOf = perLanguage((label, language): string | undefined => {
  const { parts } = parseName(label, language);
  return /^\p{L}{2}/u.test(parts.at(-1) ?? "") && !isBystander(parts.join(" "), language) && !isChair(label, language)
    ? parts.at(-1)
    : undefined;
});
const differ = (a?: string, b?: string): boolean => Boolean(a && b && a !== b);
const bracketOf = ({ label }: LabelVariant): string | undefined => /[([].*/.exec(label)?.[0];

/** Ms. LEE is not Ms. JACKSON-LEE, whom a legislature may also print as Ms. JACKSON LEE. */
const hasDoubleSurname = ({ label, name, language }: LabelVariant): boolean =>
  personOf(label, language).surname.includes("-") ||
  (name.parts.length === 2 && language.names.surnameOnly.test(label));

/** Whether nothing in two labels of one surname tells their bearers apart. `fuller` has no fewer names. */
function agree(shorter: LabelVariant, fuller: LabelVariant): boolean {
  const a = shorter.name;
  const b = fuller.name;
  if (differ(a.pronoun, b.pronoun) || differ(a.place, b.place) || a.suffix !== b.suffix) return false;
  if (differ(bracketOf(shorter), bracketOf(fuller)) || differ(shorter.rows[0].party, fuller.rows[0].party))
    return false;
  if (a.parts.length === 1 && hasDoubleSurname(fuller)) return false;
  return a.parts.length > 1
    ? matchName(a, personOf(fuller.label, fuller.language)) !== undefined
    : !differ(a.office, b.office);
}

const fullness = ({ name }: LabelVariant): number => name.parts.length * 4 + (name.place ? 2 : 0) + Number(name.titled);

/** Sorts the labels of one surname into people, each led by the fullest. */
function intoPeople(spellings: LabelVariant[], notes: string[]): LabelVariant[][] {
  const people: LabelVariant[][] = [];
  spellings.sort(
    (a, b) =>
      fullness(b) - fullness(a) ||
      Number(isCapitals(a.label, a.language)) - Number(isCapitals(b.label, b.language)) ||
      compareText(a.label, b.label),
  );
  for (const spelling of spellings) {
    const { pronoun, office, key } = spelling.name;
    const possible = people.filter((person) => person.every((other) => agree(spelling, other)));
    const sharesTitle = ({ name }: LabelVariant): boolean =>
      name.key === key || Boolean((pronoun && name.pronoun === pronoun) || (office && name.office === office));
    const likely = possible.length > 1 ? possible.filter((person) => person.some(sharesTitle)) : possible;
    if (likely.length === 1) likely[0].push(spelling);
    else people.push([spelling]);
    if (likely.length === 1 || possible.length === 0 || spelling.isSettled) continue;
    const names = possible.map(([{ label }]) => label);
    const fix = "To settle it, add it to the aliases of one of them in the speakers file.";
    notes.push(noteAt(spelling.rows[0], `${quoted(spelling.label)} could be ${listed(names, "or")}. ${fix}`));
  }
  return people;
}

/** For each row whose document names the same person more fully, that label. */
export function fullerLabels(
  rows: readonly RawTurn[],
  notes: string[],
  statusOf: (row: RawTurn) => LabelStatus,
): Map<RawTurn, string> {
  const language = languageOf(rows[0]);
  const fuller = new Map<RawTurn, string>();
  const alone: RawTurn[] = [];
  const open = rows.filter((row) => (row.role === undefined || row.speakerFrom) && surnameOf(row.speaker, language));
  for (const document of groupBy(open, (row) => row.document).values()) {
    for (const namesakes of groupBy(document, (row) => surnameOf(row.speaker, language)).values()) {
      if (namesakes.every((row) => !row.speakerFrom && row.speaker === namesakes[0].speaker)) continue;
      const spellings = [...groupBy(namesakes, (row) => row.speaker)]
        .map(([label, rows]): LabelVariant => {
          const name = parseName(label, language);
          const { link } = statusOf(rows[0]);
          return {
            label,
            language,
            name: { ...name, pronoun: name.pronoun ?? link?.pronoun },
            isSettled: link !== undefined,
            rows,
          };
        })
        .filter(({ name, rows }) => name.parts.length > 1 || !statusOf(rows[0]).isListed);
      if (spellings.length === 1) for (const row of spellings[0].rows) if (row.speakerFrom) alone.push(row);
      if (spellings.length < 2 || spellings.length > MAX_NAMESAKES) continue;

      for (const [head, ...rest] of intoPeople(spellings, notes)) {
        const meant = statusOf(head.rows[0]).link;
        for (const { label, name, rows } of rest) {
          const { isListed, link } = statusOf(rows[0]);
          // With no date, a surname most likely repeats the full name that came before it.
          const follows = !rows[0].date && namesakes.indexOf(head.rows[0]) < namesakes.indexOf(rows[0]);
          if (isListed || name.key === head.name.key || (link && link === meant)) continue;
          if (!link || (follows && head.name.parts.length > 1)) for (const row of rows) fuller.set(row, head.label);
          else if (head.name.parts.length > 1) {
            const fix = `If it is ${head.label}, add it to their aliases in the speakers file.`;
            notes.push(noteAt(rows[0], `${quoted(label)} was read as ${link.name}. ${fix}`));
          }
        }
      }
    }
  }

  const readings = new Map<string, RawTurn[]>();
  for (const [key, same] of groupBy(fuller.keys(), (row) => nameKey(row.speaker))) {
    if (new Set(same.map((row) => nameKey(fuller.get(row)!))).size === 1) readings.set(key, [same[0], same.at(-1)!]);
  }
  for (const row of alone) {
    const isNear = ({ date }: RawTurn): boolean =>
      !date || !row.date || Math.abs(parseInt(date) - parseInt(row.date)) <= NEAR_YEARS;
    const read = readings.get(nameKey(row.speaker))?.find(isNear);
    if (read && !statusOf(row).link) fuller.set(row, fuller.get(read)!);
  }
  return fuller;
}
