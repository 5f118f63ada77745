import { languageOf } from "../../language/languages.js";
import { isBystander, parseName } from "../../language/names.js";
import { listed, quoted } from "../../phrases.js";
import { partyKey } from "../../polity/parties.js";
import type { Polity } from "../../polity/polity.js";
import { groupBy } from "../../stats/arrays.js";
import type { Doubt, RawTurn } from "../corpus.js";
import { noteAt, type Identity } from "./identity.js";
import { mayContend } from "./roles.js";

/** A name that is one keystroke from a commoner one. It is reported and never merged: Johnson is not Johnston. */
export interface Typo {
  written: Identity;
  meant: Identity;
  row: RawTurn;
  /** Whether it is a rare label in a transcript in which the other name speaks too. */
  isSlip: boolean;
}

const MIN_NAME_LENGTH = 5;
const MAX_NAME_LENGTH = 40;
const RARE_TURNS = 2;
const RARE_SHARE = 0.1;
const MAX_DOUBTS = 12;
const MAX_NEIGHBOURS = 50;

/** A spelling with at most one letter deleted. Two spellings one edit apart share a deletion, as in SymSpell. */
interface Deletion {
  person: Identity;
  spelling: string;
  isWhole: boolean;
  at?: number;
}

function deletionsOf(person: Identity): (Deletion & { key: string })[] {
  const parts = parseName(person.speaker.name, languageOf(person.speaker)).parts.filter(({ length }) => length > 1);
  if (
    parts.length === 0 ||
    /\d$/.test(person.speaker.name) ||
    isBystander(person.speaker.name, languageOf(person.speaker))
  )
    return [];
  return [...new Set([parts.join(""), parts.at(-1)!])]
    .filter(({ length }) => length >= MIN_NAME_LENGTH && length <= MAX_NAME_LENGTH)
    .flatMap((spelling) => {
      const form = { person, spelling, isWhole: spelling === parts.join("") };
      const cuts = [...spelling].map((_, at) => ({ ...form, at, key: spelling.slice(0, at) + spelling.slice(at + 1) }));
      return [{ ...form, key: spelling }, ...cuts];
    });
}

const isSwap = (a: Deletion, b: Deletion): boolean =>
  a.at !== undefined && b.at !== undefined && Math.abs(a.at - b.at) === 1 && a.spelling[a.at] === b.spelling[b.at];

/** A letter added, lost or changed, or two swapped. */
function isOneKeystroke(a: Deletion, b: Deletion): boolean {
  if (a.spelling === b.spelling) return false;
  return a.at === undefined || b.at === undefined || a.at === b.at || isSwap(a, b);
}

/** Mr. Frank of Massachusetts is no typo for Mr. Franks of Arizona. */
function areKnownApart(a: Identity, b: Identity): boolean {
  const marksOf = ({ speaker, rows: [row] }: Identity): (string | undefined)[] => [
    parseName(speaker.name, languageOf(speaker)).place,
    row.speakerId,
    row.seat,
    row.party && partyKey(row.party),
  ];
  const others = marksOf(b);
  return marksOf(a).some((mark, at) => mark && others[at] && mark !== others[at]);
}

export function findTypos(identities: readonly Identity[]): Typo[] {
  const people = identities.filter(({ rows }) => rows.some(mayContend));
  const order = new Map(people.map((person, at) => [person, at]));
  const isRarer = (a: Identity, b: Identity): boolean =>
    Boolean(b.entry ?? b.speaker.roster) || (b.rows.length - a.rows.length || order.get(a)! - order.get(b)!) > 0;
  const typos = new Map<Identity, Typo>();
  for (const forms of groupBy(people.flatMap(deletionsOf), ({ key }) => key).values()) {
    for (const a of forms.length > MAX_NEIGHBOURS ? [] : forms) {
      const written = a.person;
      if (!a.isWhole || written.entry || written.speaker.roster) continue;
      for (const b of forms) {
        if (typos.has(written) || b.person === written || !isOneKeystroke(a, b) || !isRarer(written, b.person))
          continue;
        if (areKnownApart(written, b.person)) continue;
        const documents = new Set(b.person.rows.map((row) => row.document));
        const row = written.rows.find(({ document }) => documents.has(document));
        const isRare = written.rows.length <= Math.max(RARE_TURNS, RARE_SHARE * b.person.rows.length);
        // Two frequent names that meet in a document are two people, unless one has two letters swapped.
        if (
          row ? !isRare && !isSwap(a, b) : parseName(written.speaker.name, languageOf(written.speaker)).parts.length < 2
        )
          continue;
        const isSlip = row?.speakerFrom === "label" && written.rows.length <= RARE_TURNS;
        typos.set(written, { written, meant: b.person, row: row ?? written.rows[0], isSlip });
      }
    }
  }
  return [...typos.values()];
}

type Remedied = Doubt & { remedy: string };

function ambiguity({ speaker, entry, rows }: Identity, namesakes: Identity[], polity: Polity): Remedied | undefined {
  if (speaker.roster || entry || rows[0].speakerId) return undefined;
  const name = quoted(speaker.name);
  const { date, speakerFrom, source } = rows[0];
  const doubt = (question: string, remedy: string): Remedied => ({ speaker: speaker.name, question, remedy, source });
  const addDate = speakerFrom ? "Put the date in the file's name (1992-10-11)" : "Add a date column";
  const fix = `${date ? "Give the full name" : addDate}, or add the alias to the speakers file.`;
  const { parts, office, place } = parseName(speaker.name, languageOf(speaker));
  if (parts.length === 0 && office) {
    return doubt(
      `${name} is an office, and nothing shows who held it, so its holders count as one speaker.`,
      date ? "Give its holder that title in the speakers file." : fix,
    );
  }
  const bearers = polity.possibleBearers(speaker.name, date).map(({ name }) => name);
  if (bearers.length > 1 && (parts.length > 1 || speakerFrom))
    return doubt(`${name} could be ${listed(bearers, "or")}, and no date settles it.`, fix);
  const fuller = namesakes
    .map((other) => other.speaker.name)
    .filter((other) => parseName(other, languageOf(speaker)).parts.length > 1);
  if (parts.length > 1 || place || fuller.length === 0) return undefined;
  return doubt(
    `${name} was kept apart from ${listed(fuller)}.`,
    "If they are one person, add the alias to the speakers file.",
  );
}

/** Reports each likely typo, and each compared name that could be someone else, with its fix. */
export function noteDoubts(
  compared: readonly Identity[],
  typos: readonly Typo[],
  polity: Polity,
  notes: string[],
): Doubt[] {
  const surnameOf = ({ speaker }: Identity): string | undefined =>
    parseName(speaker.name, languageOf(speaker)).parts.at(-1);
  const bySurname = groupBy(compared, surnameOf);
  const contenders = new Set(compared);
  const doubts: Remedied[] = [
    ...typos
      .filter(({ written, meant }) => contenders.has(written) || contenders.has(meant))
      .map(({ written, meant, row }) => ({
        speaker: written.speaker.name,
        meant: meant.speaker.name,
        question: `${quoted(written.speaker.name)} may be a typo for ${meant.speaker.name}, and was kept apart.`,
        remedy: "If it is, correct it there or add it to their aliases in the speakers file.",
        source: row.source,
      })),
    ...compared.flatMap(
      (person) => ambiguity(person, bySurname.get(surnameOf(person))!.slice(0, MAX_NEIGHBOURS), polity) ?? [],
    ),
  ];
  notes.push(...doubts.slice(0, MAX_DOUBTS).map((doubt) => noteAt(doubt, `${doubt.question} ${doubt.remedy}`)));
  if (doubts.length > MAX_DOUBTS)
    notes.push(`${doubts.length - MAX_DOUBTS} more names are in doubt. They are shown once these are settled.`);
  return doubts;
}
