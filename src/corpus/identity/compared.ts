import { languageOf } from "../../language/languages.js";
import { isBystander, isChair } from "../../language/names.js";
import { listed, quoted } from "../../phrases.js";
import type { Polity } from "../../polity/polity.js";
import { groupBy } from "../../stats/arrays.js";
import { isPost } from "../attribution/own-words.js";
import { sizeOf, type RawTurn } from "../corpus.js";
import { goesBackAndForth } from "../exchanges.js";
import type { Typo } from "./doubts.js";
import type { Identity } from "./identity.js";
import { asksMore, isBriefer, presidingRows, TurnOrder } from "./moderators.js";
import { isContender, isOpen } from "./roles.js";

const PEER_SHARE = 0.8;
/** A rival who says less than this beside the other is heard in a clip. */
const RIVAL_SHARE = 0.1;
/** Someone who says this much beside the least of the listed participants may have been missed in the list. */
const UNLISTED_SHARE = 0.5;

const hasRole = ({ rows }: Identity, role: string): boolean => rows.some((row) => isOpen(row) && row.role === role);

/** The documents in which known rivals answer each other. */
function rivalDebates(rows: readonly RawTurn[], identityOf: Map<RawTurn, Identity>, polity: Polity): Set<string> {
  const debates = new Set<string>();
  const live = rows.filter((row) => row.role !== "clip");
  for (const [document, spoken] of groupBy(live, (row) => row.document)) {
    if (spoken.length < 3 || spoken.some((row) => isPost(row.text))) continue;
    const order = spoken.map((row) => identityOf.get(row)!.speaker);
    const shares = groupBy(spoken, (row) => identityOf.get(row)!.speaker.roster);
    const known = [...shares].flatMap(([person, own]) => (person ? { person, size: sizeOf(own) } : []));
    const largest = Math.max(...known.map(({ size }) => size));
    const heard = known.flatMap(({ person, size }) => (size >= RIVAL_SHARE * largest ? person : []));
    const hasRivals = heard.some((a) => heard.some((b) => polity.areRivals(a, b, spoken[0].date)));
    if (hasRivals && goesBackAndForth(order)) debates.add(document);
  }
  return debates;
}

/** Those who speak only where a list of participants leaves them out, and say little there. */
function unlistedGuests(people: readonly Identity[], rows: readonly RawTurn[]): Identity[] {
  const least = new Map<string, number>();
  const listedRows = rows.filter((row) => row.role === "participant");
  if (listedRows.length === 0) return [];
  for (const [document, spoken] of groupBy(listedRows, (row) => row.document)) {
    least.set(document, Math.min(...[...groupBy(spoken, (row) => row.speaker).values()].map(sizeOf)));
  }
  return people.filter(({ rows }) =>
    [...groupBy(rows.filter(isOpen), (row) => row.document)].every(
      ([document, own]) => own[0].role === "unlisted" && sizeOf(own) < UNLISTED_SHARE * least.get(document)!,
    ),
  );
}

/** Says who was set aside by a role that does not plainly mean a bystander, since the user may have meant otherwise. */
function noteRoles(people: readonly Identity[], compared: Set<RawTurn>, notes: string[]): void {
  const doubtful = people.flatMap(({ speaker, entry, rows }) => {
    if (entry?.compared !== undefined || rows.some((row) => compared.has(row) || row.speakerFrom)) return [];
    const { role } = rows[0];
    const isPlain =
      role === undefined || isBystander(speaker.name, languageOf(speaker)) || isBystander(role) || isChair(role);
    return isPlain || role === "other" ? [] : `${speaker.name} (${role ? quoted(role) : "none"})`;
  });
  if (doubtful.length === 0) return;
  notes.push(
    `Not compared, by their role: ${listed(doubtful)}. To compare them, write "candidate" there, or add --columns role=none.`,
  );
}

/**
 * Whether someone with no party only puts questions to people who have one. An independent asks no more than they do.
 */
function questionsParties({ rows, speaker }: Identity, partisanRows: Map<string, RawTurn[]>): boolean {
  if (speaker.roster || rows.some((row) => row.party || !partisanRows.has(row.document))) return false;
  const answers = [...new Set(rows.map((row) => row.document))].flatMap((document) => partisanRows.get(document)!);
  return asksMore(rows, answers) && isBriefer(rows, answers);
}

/** Decides for each row whether it is measured: by the speakers file, then by its role, then by the roster. */
export function comparedRows(
  rows: readonly RawTurn[],
  identityOf: Map<RawTurn, Identity>,
  typos: readonly Typo[],
  polity: Polity,
  notes: string[],
): Set<RawTurn> {
  const speaking = [...new Set(identityOf.values())];
  const undecided = speaking.filter(
    ({ entry, rows }) => (!entry || (entry.isCorrection && entry.compared === undefined)) && rows.some(isOpen),
  );
  let presiding = new Set<RawTurn>();
  const context = new Set<Identity>();
  const setAside = (people: Identity[], reason: string): void => {
    for (const person of people) context.add(person);
    if (people.length > 0) notes.push(`Not compared, ${reason}: ${listed(people.map(({ speaker }) => speaker.name))}.`);
  };

  if (speaking.some(({ entry }) => entry && !entry.isCorrection && entry.compared !== false)) {
    setAside(undecided, "since the speakers file does not list them");
  } else if (undecided.length > 0) {
    const debates = rivalDebates(rows, identityOf, polity);
    const nominees = speaking.filter(({ speaker }) => speaker.roster?.party).map(({ rows }) => sizeOf(rows));
    // Undated rows may be a collection of quotations, in which a third voice is as large and asks nothing.
    const isPeer = (person: Identity): boolean =>
      person.rows.every((row) => !row.date && !row.text.includes("?")) &&
      sizeOf(person.rows) >= PEER_SHARE * Math.min(...nominees);
    const onlyAsks = (person: Identity): boolean =>
      !person.speaker.roster?.party &&
      person.rows.every((row) => !row.party && debates.has(row.document)) &&
      !isPeer(person);
    const turnOrder = new TurnOrder(rows, identityOf);
    const partisans = speaking.filter((person) => person.rows.some((row) => row.party));
    const partisanRows = groupBy(
      partisans.flatMap((person) => person.rows),
      (row) => row.document,
    );
    const unproven = undecided.filter((person) => !hasRole(person, "participant"));
    const reporters = turnOrder.reporters(unproven);
    const isNamedSo = (person: Identity): boolean =>
      isBystander(person.speaker.name, languageOf(person.speaker)) ||
      isChair(person.speaker.name, languageOf(person.speaker)) ||
      hasRole(person, "moderator");
    const askers = unproven.filter(
      (person) =>
        isNamedSo(person) ||
        reporters.has(person) ||
        onlyAsks(person) ||
        (questionsParties(person, partisanRows) && !person.rows.some((row) => turnOrder.isLegislature(row.document))) ||
        turnOrder.moderates(person, debates),
    );
    const questioned = turnOrder.questioned(askers);
    const bystanders = askers.filter((person) => isNamedSo(person) || !questioned.has(person));
    if (bystanders.length < speaking.length) {
      setAside(bystanders, "being taken for chairs, moderators, questioners or crowds");
      const rest = (): Identity[] => unproven.filter((person) => !context.has(person));
      const slips = new Set(typos.flatMap(({ written, isSlip }) => (isSlip ? written : [])));
      setAside(
        rest().filter((person) => slips.has(person)),
        "being likely typos",
      );
      setAside(unlistedGuests(rest(), rows), "being left out of the list of participants");
      setAside(turnOrder.inPassing(rest(), bystanders), "being heard only in passing");
      presiding = presidingRows(rest());
      const chairs = [...presiding].map((row) => identityOf.get(row)!.speaker.name);
      if (chairs.length > 0) notes.push(`Not compared while they seem to be in the chair: ${listed(chairs)}.`);
    }
  }

  const compared = new Set(
    rows.filter((row) => {
      const person = identityOf.get(row)!;
      if (person.entry?.compared !== undefined) return person.entry.compared;
      return isOpen(row) ? row.role !== "moderator" && !context.has(person) && !presiding.has(row) : isContender(row);
    }),
  );
  noteRoles(speaking, compared, notes);
  return compared;
}
