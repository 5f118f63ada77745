import { errorAt } from "../../errors.js";
import type { Language } from "../../language/language.js";
import { languageOf } from "../../language/languages.js";
import { hadOffice, matchName, type NameMatch } from "../../language/name-match.js";
import { parseName } from "../../language/names.js";
import { titlesOn } from "../../language/person.js";
import { nameKey } from "../../language/words.js";
import { memoize } from "../../memoize.js";
import { listed, quoted } from "../../phrases.js";
import type { Appearance, Polity, RosterPerson } from "../../polity/polity.js";
import { groupBy, singleOut } from "../../stats/arrays.js";
import { sizeOf, type ListedSpeaker, type RawTurn } from "../corpus.js";
import { fullerLabels } from "./fuller-labels.js";
import { describeSpeaker, type Identity } from "./identity.js";
import { shortId, type SettledRows } from "./namesakes.js";
import { usualSpelling } from "./parties.js";

interface LabelledRows extends Appearance {
  rows: RawTurn[];
}

/** A row of the speakers file, someone on the roster, or the key of a name that is on neither. */
type Who = ListedSpeaker | RosterPerson | string;

/**
 * "Chancellor Angela Merkel" is "ANGELA MERKEL", but "Senator Brown" need not be "Governor Brown".
 * `men` holds the names that follow a "Mr.", which a woman's label is kept apart from.
 */
function spellingKey(label: string, men: ReadonlySet<string>, language: Language): string {
  const { key, parts, suffix = "", pronoun } = parseName(label, language);
  const isOwn = pronoun !== "she" || (language.names.ownNameHonorific.test(label) && !men.has(parts.join("")));
  const isPlain = parts.length > 1 && isOwn && key.endsWith(parts.join("") + suffix);
  return isPlain ? parts.join("") + suffix : key;
}

function appearancesOf(rows: readonly RawTurn[], fuller?: Map<RawTurn, string>): LabelledRows[] {
  const labelOf = (row: RawTurn): string => fuller?.get(row) ?? row.speaker;
  return [...groupBy(rows, (row) => `${row.date}\n${row.party}\n${row.speakerId}\n${labelOf(row)}`).values()].map(
    (rows) => {
      const [{ date, party }] = rows;
      return { label: labelOf(rows[0]), date, party, size: sizeOf(rows), rows };
    },
  );
}

const isSpeltOut = (label: string, { name, aliases = [] }: ListedSpeaker): boolean =>
  [name, ...aliases].some((form) => nameKey(form) === nameKey(label));

/** Finds the listed person who has a row's id, or else whom its label fits in the first of the given ways that fits anyone. */
function entryFinder(
  list: readonly ListedSpeaker[],
  { rows: all, distinct }: SettledRows,
): (appearance: LabelledRows, matches: NameMatch[]) => ListedSpeaker | undefined {
  const language = languageOf(all[0]);
  const people = list.map((entry) => ({ entry, person: describeSpeaker(entry.name, entry, undefined, language) }));
  const possible = memoize((label: string) =>
    people.filter(({ person }) => matchName(parseName(label, language), person)),
  );
  const byId = new Map(list.flatMap((entry) => entry.ids?.map((id) => [id, entry]) ?? []));
  const entryWith = ({ speakerId: id }: RawTurn): ListedSpeaker | undefined =>
    id ? (byId.get(id) ?? byId.get(shortId(id))) : undefined;
  const joined = new Set(all.map(entryWith));
  return ({ label, date, rows }, matches) => {
    const row = rows.find(({ speakerId }) => speakerId);
    if (row && entryWith(row)) return entryWith(row);
    const name = parseName(label, language);
    const open = possible(label).filter(({ entry }) => !(row && joined.has(entry)));
    const fitting = groupBy(open, ({ person }) => matchName(name, person, date));
    const found = matches.map((how) => fitting.get(how)).find(Boolean);
    if (!found) return undefined;
    const one = singleOut(
      found,
      ({ entry }) => parseName(entry.name, language).key === name.key,
      ({ entry }) => isSpeltOut(label, entry),
      ({ person }) => hadOffice(name, person, date),
      ({ person }) => person.titles.length === 0 || titlesOn(person, date).length > 0,
    );
    if (one) return one.entry;
    if (distinct.has(label)) return undefined;
    const names = found.map(({ entry }) => entry.name);
    throw errorAt(
      rows[0].source,
      `${quoted(label)} could be ${listed(names, "or")}. In the speakers file, give that alias to one of them.`,
    );
  };
}

/** Where the date settles a label on some days and not on others, the user still meant one person by it. */
function settleRest(
  appearances: LabelledRows[],
  who: Map<LabelledRows, Who>,
  polity: Polity,
  language: Language,
): void {
  const names = appearances.map(({ label }) => parseName(label, language));
  const men = new Set(names.flatMap(({ pronoun, parts }) => (pronoun === "he" ? parts.join("") : [])));
  for (const [key, same] of groupBy(appearances, ({ label }) => spellingKey(label, men, language))) {
    const only = singleOut([...new Set(same.flatMap((appearance) => who.get(appearance) ?? []))]);
    const parties = new Set(same.filter((appearance) => who.has(appearance)).map(({ party }) => party));
    for (const appearance of same.filter((appearance) => !who.has(appearance))) {
      const isPersonal = parseName(appearance.label, language).parts.length > 0;
      const isPossible = typeof only === "object" && "kind" in only && polity.isInEra(only, appearance.date);
      who.set(appearance, isPersonal && isPossible && parties.has(appearance.party) ? only : key);
    }
  }
}

/** Undoes any match that joins people whom the source tells apart, unless the speakers file joins them in so many words. */
function keepDistinct(appearances: LabelledRows[], who: Map<LabelledRows, Who>): void {
  for (const [person, same] of groupBy(appearances, (appearance) => who.get(appearance)!)) {
    if (new Set(same.map(({ label }) => nameKey(label))).size === 1) continue;
    const isMeant = ({ label, rows }: LabelledRows): boolean =>
      typeof person === "object" &&
      !("kind" in person) &&
      (isSpeltOut(label, person) ||
        rows.some(({ speakerId: id }) => id && person.ids?.some((own) => own === id || own === shortId(id))));
    for (const appearance of same)
      if (!isMeant(appearance)) who.set(appearance, `distinct ${nameKey(appearance.label)}`);
  }
}

/** Says how the labels of these people were read. */
export function noteNames(identities: Identity[], polity: Polity, notes: string[]): void {
  const labelsOf = ({ rows }: Identity): string[] => [...new Set(rows.map((row) => row.speaker))];
  const renamed = identities.flatMap((identity) => {
    const labels = labelsOf(identity).filter((label) => label !== identity.speaker.name);
    return labels.length > 0 ? `${listed(labels.map(quoted))} as ${identity.speaker.name}` : [];
  });
  if (renamed.length > 0) notes.push(`Names were read as follows: ${renamed.join("; ")}.`);

  const linked = identities.flatMap(({ speaker: { name, roster } }) =>
    roster && roster.name !== name ? `${quoted(name)} is ${roster.name}` : [],
  );
  if (linked.length > 0) notes.push(`By the roster of ${polity.rosterTitle}, ${listed(linked)}.`);
}

/**
 * Reads "Mr. Smith" as the "Howard K. Smith" of the same document, unless the roster or the speakers file knows better.
 */
function withFullerLabels(
  { rows, distinct }: SettledRows,
  isListed: (appearance: LabelledRows) => boolean,
  polity: Polity,
  notes: string[],
): { appearances: LabelledRows[]; links: Map<Appearance, RosterPerson> } {
  const printed = appearancesOf(rows);
  const links = polity.linkToRoster(printed);
  let appearanceOf: Map<RawTurn, LabelledRows> | undefined;
  const fuller = fullerLabels(rows, notes, (row) => {
    appearanceOf ??= new Map(printed.flatMap((appearance) => appearance.rows.map((row) => [row, appearance])));
    const appearance = appearanceOf.get(row)!;
    return { isListed: isListed(appearance), link: links.get(appearance) };
  });
  for (const row of fuller.keys()) if (distinct.has(row.speaker)) fuller.delete(row);
  if (fuller.size === 0) return { appearances: printed, links };
  const appearances = appearancesOf(rows, fuller);
  return { appearances, links: polity.linkToRoster(appearances) };
}

/**
 * A transcript's "Ms. Ruth Okafor" is shown as Ruth Okafor, unless that is someone else's name too. A table's name
 * stays.
 */
function dropHonorifics(identities: Identity[], language: Language): void {
  const bare = ({ speaker }: Identity): string => speaker.name.replace(language.names.ownNameHonorific, "");
  for (const [person, ...namesakes] of groupBy(identities, (each) => nameKey(bare(each))).values()) {
    const { speaker, entry, rows } = person;
    const isWhole = speaker.givenNames.length > 0 && !language.names.surnameOnly.test(speaker.name);
    if (!isWhole || entry || namesakes.length > 0 || !rows.every((row) => row.speakerFrom === "label")) continue;
    speaker.name = bare(person);
  }
}

/** Decides which rows are one person's, and what is known of that person. Every listed person is among the result. */
export function identify(
  { rows, distinct }: SettledRows,
  list: readonly ListedSpeaker[],
  polity: Polity,
  notes: string[],
): Identity[] {
  const language = languageOf(rows[0]);
  const findEntry = entryFinder(list, { rows, distinct });
  const isListed = (appearance: LabelledRows): boolean => findEntry(appearance, ["exact"]) !== undefined;
  const { appearances, links } = withFullerLabels({ rows, distinct }, isListed, polity, notes);
  // A corrected row may have a new name, and keeps the roster's among its aliases.
  const formerName = ({ aliases = [], isCorrection }: ListedSpeaker): RosterPerson | undefined =>
    isCorrection ? polity.roster.find(({ name }) => aliases.includes(name)) : undefined;
  const rosterOf = new Map(
    list.map((entry) => [entry, polity.linkWholeName({ label: entry.name, party: entry.party }) ?? formerName(entry)]),
  );
  const entryOf = new Map(list.map((entry) => [rosterOf.get(entry), entry]));

  const who = new Map<LabelledRows, Who>();
  for (const appearance of appearances) {
    const link = links.get(appearance);
    // Correcting Hillary Clinton's row must not hand her the "Clinton" of 1996.
    const unlessLinked = (entry?: ListedSpeaker): Who | undefined => (entry?.isCorrection && link) || entry;
    const found =
      findEntry(appearance, ["exact", "whole"]) ??
      (link && entryOf.get(link)) ??
      unlessLinked(findEntry(appearance, ["surname", "office"])) ??
      link;
    if (found) who.set(appearance, found);
  }
  settleRest(appearances, who, polity, language);
  keepDistinct(
    appearances.filter(({ label }) => distinct.has(label)),
    who,
  );

  const people = groupBy(appearances, (appearance) => who.get(appearance)!);
  for (const entry of list) if (!people.has(entry)) people.set(entry, []);
  const byLabel = groupBy(appearances, ({ label }) => label);
  const isShared = (label: string): boolean => new Set(byLabel.get(label)!.map((each) => who.get(each))).size > 1;

  const identities = [...people].map(([person, own]): Identity => {
    const rows = own.flatMap((appearance) => appearance.rows);
    const labels = [...new Set(own.map(({ label }) => label))];
    if (typeof person === "string") {
      const speaker = describeSpeaker(
        usualSpelling(own.flatMap(({ label, rows }) => rows.map(() => label))),
        undefined,
        undefined,
        language,
      );
      speaker.pronoun ??= singleOut([...new Set(labels.flatMap((label) => parseName(label, language).pronoun ?? []))]);
      return { speaker, rows };
    }
    if ("kind" in person) {
      const isUsersOwn = labels.length === 1 && !isShared(labels[0]) && !rows[0].speakerFrom;
      const name = isUsersOwn ? labels[0] : person.name;
      return { speaker: describeSpeaker(name, undefined, person), rows };
    }
    const byName =
      own.length > 0
        ? own.map(({ date, party }) => polity.linkWholeName({ label: person.name, date, party: person.party ?? party }))
        : [rosterOf.get(person)];
    const bySurname =
      parseName(person.name, language).parts.length > 1 ? [] : own.map((appearance) => links.get(appearance));
    const roster =
      singleOut([...new Set([...byName, ...bySurname].flatMap((link) => link ?? []))]) ?? formerName(person);
    return { speaker: describeSpeaker(person.name, person, roster, language), entry: person, rows };
  });

  // A namesake from another era may be spelled just as the roster spells its own person.
  for (const same of groupBy(identities, ({ speaker }) => speaker.name).values()) {
    for (const { speaker, entry } of same.length > 1 ? same : [])
      if (speaker.roster && !entry) speaker.name += ` (${polity.abbreviation})`;
  }
  dropHonorifics(identities, language);
  return identities;
}
