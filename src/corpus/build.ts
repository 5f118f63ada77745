import { errorAt, UserError } from "../errors.js";
import { languageOf } from "../language/languages.js";
import { isBystander } from "../language/names.js";
import { nameKey } from "../language/words.js";
import { counted, listed, quoted } from "../phrases.js";
import { polityOf } from "../polity/polities.js";
import type { Polity } from "../polity/polity.js";
import { compareText, groupBy, sum } from "../stats/arrays.js";
import { attributeRow } from "./attribution/own-words.js";
import { polityFor, type Corpus, type ListedSpeaker, type RawTurn, type Speaker, type Turn } from "./corpus.js";
import { comparedRows } from "./identity/compared.js";
import { findTypos, noteDoubts } from "./identity/doubts.js";
import { identify, noteNames } from "./identity/identify.js";
import { describeSpeaker, type Identity } from "./identity/identity.js";
import { settleNamesakes } from "./identity/namesakes.js";
import { resolveOpponents } from "./identity/opponents.js";
import { partySpellings, usualSpelling } from "./identity/parties.js";
import type { Omission } from "./omissions.js";
import { divide, withLines } from "./source-lines.js";

function inOrder(rows: readonly RawTurn[]): RawTurn[] {
  return [...groupBy(rows, (row) => row.document).values()]
    .sort(([a], [b]) => compareText(a.date ?? "", b.date ?? "") || compareText(a.document, b.document))
    .flat();
}

/** Gives each speaker a party: the speakers file's, else that of most of their rows, else the roster's. */
function settleParties(identities: Identity[], notes: string[]): Map<string, string> {
  const given = ({ rows }: Identity): string[] => rows.flatMap((row) => row.party ?? []);
  const spellings = partySpellings(
    identities.flatMap((person) => {
      const { speaker, entry } = person;
      const parties = entry?.party ? [] : given(person);
      return parties.length > 0 ? parties : (speaker.party ?? []);
    }),
  );
  const fromRoster: string[] = [];
  const changed: string[] = [];
  for (const person of identities) {
    const { speaker, entry } = person;
    const parties = entry?.party ? [] : given(person).map((party) => spellings.get(party)!);
    if (parties.length === 0 && speaker.party && !entry?.party) fromRoster.push(speaker.name);
    speaker.party = parties.length > 0 ? usualSpelling(parties) : speaker.party && spellings.get(speaker.party);
    if (new Set(parties).size > 1) changed.push(`${speaker.name} (${speaker.party})`);
  }
  if (changed.length > 0) notes.push(`Found under several parties, and shown under the commonest: ${listed(changed)}.`);
  if (fromRoster.length > 0) notes.push(`The roster gave the party of ${listed(fromRoster)}.`);
  const merged = [...spellings].filter(([from, to]) => nameKey(from) !== nameKey(to));
  if (merged.length > 0)
    notes.push(`Parties were merged: ${listed(merged.map(([from, to]) => `${quoted(from)} into ${to}`))}.`);
  return spellings;
}

/** What a row says of its own speaker is not true of another voice in it. */
const NOBODY = { speakerId: undefined, party: undefined, seat: undefined, role: undefined };

const wordCount = (text: string): number => text.match(/\S+/g)?.length ?? 0;

/** Splits each compared row that is itself a transcript, so that only the speaker's own words are measured. */
function keepOwnWords(
  rows: Turn[],
  speakers: Map<string, Speaker>,
  polity: Polity,
  notes: string[],
  leftOut: Omission[],
): Turn[] {
  const silent: string[] = [];
  let mixedRows = 0;
  let othersWords = 0;
  let frontWords = 0;
  const turns = rows.flatMap((row) => {
    const isWhole = row.compared && row.speakerFrom !== "label" && !row.tagged;
    const split = isWhole && attributeRow(row.text, speakers.get(row.speaker)!, polity, row.date);
    if (!split) return row;
    if (split.marks.length > 0) leftOut.push({ reason: "label", text: split.marks.join(" "), source: row.source });
    if (split.frontMatter) leftOut.push({ reason: "front matter", text: split.frontMatter, source: row.source });
    const others = split.parts.filter(({ label }) => label !== undefined);
    if (others.length > 0) mixedRows++;
    if (others.length === split.parts.length) silent.push(row.document);
    othersWords += sum(others.map(({ text }) => wordCount(text)));
    frontWords += wordCount(split.frontMatter.replace(/\[[^[\]]*\]/g, ""));
    const starts = divide(
      row.text,
      row.source.lineStarts,
      split.parts.map(({ text }) => text),
    );
    return split.parts.map(({ label, text }, at) => {
      const source = withLines({ ...row.source, line: starts[at]?.[0][1] ?? row.source.line }, starts[at]);
      return { ...row, text, source, ...(label !== undefined && { ...NOBODY, speaker: label, compared: false }) };
    });
  });
  if (mixedRows > 0) {
    notes.push(
      `Labels and cries inside the text of ${counted(mixedRows, "row")} give ${counted(othersWords, "word")} to other people, such as interviewers and crowds. Those words are context, and are not measured.`,
    );
  }
  if (frontWords > 0) notes.push(`Left out ${counted(frontWords, "word")} of headings above a text's first label.`);
  if (silent.length > 0) {
    notes.push(
      `In ${listed(silent)}, every label is someone other than the row's speaker. If one is the speaker, list it as an alias in a speakers file.`,
    );
  }
  return turns;
}

function nobodyCompared(rows: RawTurn[]): UserError {
  const roles = rows.flatMap((row) => (row.speakerFrom ? [] : row.role || []));
  const reason =
    roles.length > 0
      ? `the role column holds ${listed(roles.map(quoted))}. Mark the speakers to measure as "candidate", or add --columns role=none`
      : `every speaker is context. List the speakers to measure, with their aliases, in a speakers file`;
  return errorAt({ file: rows[0].source.file }, `nobody is compared: ${reason}.`);
}

/** Orders the rows, decides who is who and who is compared, and separates each speaker's own words. */
export function buildCorpus(
  rawTurns: readonly RawTurn[],
  list: readonly ListedSpeaker[] = [],
  code = polityFor(rawTurns[0]?.language),
): Corpus {
  const polity = polityOf({ polity: code });
  if (rawTurns.length === 0) throw new UserError("The transcripts hold no text.");
  const language = languageOf(rawTurns[0]);
  const notes: string[] = [];
  const { rows, distinct } = settleNamesakes(inOrder(rawTurns), polity, notes);
  const leftOut: Omission[] = [];
  const identities = identify({ rows, distinct }, list, polity, notes);
  const identityOf = new Map(identities.flatMap((person) => person.rows.map((row) => [row, person] as const)));
  const typos = findTypos(identities);
  const compared = comparedRows(rows, identityOf, typos, polity, notes);
  const contenders = identities.filter((person) => person.rows.some((row) => compared.has(row)));
  noteNames(contenders, polity, notes);
  const doubts = noteDoubts(contenders, typos, polity, notes);
  const parties = settleParties(identities, notes);
  const people = new Map(
    [...identities.map(({ speaker }) => speaker), ...resolveOpponents(identities, polity)].map((person) => [
      person.name,
      person,
    ]),
  );

  const attributed = rows.map((row): Turn => {
    const { speaker, entry } = identityOf.get(row)!;
    return {
      ...row,
      speaker: speaker.name,
      party: row.party && !entry?.party ? parties.get(row.party) : speaker.party,
      columns: entry?.columns ? { ...row.columns, ...entry.columns } : row.columns,
      compared: compared.has(row),
    };
  });
  const turns = keepOwnWords(attributed, people, polity, notes, leftOut);

  const measured = new Set(turns.filter((turn) => turn.compared).map((turn) => turn.speaker));
  if (measured.size === 0) throw nobodyCompared(rows);
  const unheard = identities.filter(({ rows }) => rows.length === 0).map(({ speaker }) => speaker.name);
  if (unheard.length > 0) notes.push(`In the speakers file, but never speaking: ${listed(unheard)}.`);

  const rest = new Set([...people.keys(), ...turns.map((turn) => turn.speaker)]);
  const others = [...rest].filter(
    (name) => !measured.has(name) && (!isBystander(name, language) || list.some((entry) => entry.name === name)),
  );
  return {
    language: rawTurns[0].language,
    polity: code,
    turns,
    speakers: [...measured].map((name) => people.get(name)!),
    others: others.map((name) => people.get(name) ?? describeSpeaker(name, undefined, undefined, language)),
    labels: new Map(
      identities.map(({ speaker, rows }) => [speaker.name, [...new Set(rows.map((row) => row.speaker))]]),
    ),
    files: [],
    leftOut,
    doubts,
    notes,
  };
}
