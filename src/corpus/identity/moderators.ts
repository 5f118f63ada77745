import { languageOf } from "../../language/languages.js";
import { isBystander, isChair, isCrowd, parseName } from "../../language/names.js";
import { groupBy, sum } from "../../stats/arrays.js";
import { sizeOf, type RawTurn } from "../corpus.js";
import type { Identity } from "./identity.js";

/** Debaters seldom ask a question in every 1,000 characters, and moderators ask two to five. */
const MIN_ASKING_RATE = 1 / 1000;
const ASKING_LEAD = 1.5;
const MIN_TURNS = 3;
const PASSING_SHARE = 1 / 20;
const TURN_ENDING = 200;
const ENDS_IN_QUESTION = /\?(?<=(?:[^\s.!?]+ ){3}[^\s.!?]+ ?\?)["”]?\s*$/;
const QUESTIONED_SHARE = 1 / 4;
/** Beside the main speaker at a press conference, a reporter says under a fifth as much, and an aide under a tenth. */
const REPORTER_SHARE = 1 / 5;
const AIDE_SHARE = 1 / 10;
const MIN_REPORTERS = 2;
/** A longer turn is a speech, which a deputy may also make on a day when they take the chair. */
const MAX_RULING_LENGTH = 1000;

/** Question marks for each character. */
const askingRate = (rows: readonly RawTurn[]): number =>
  sum(rows.map((row) => row.text.split("?").length - 1)) / sizeOf(rows);

export const asksMore = (rows: readonly RawTurn[], answers: readonly RawTurn[]): boolean =>
  askingRate(rows) >= Math.max(MIN_ASKING_RATE, ASKING_LEAD * askingRate(answers));

export const isBriefer = (rows: readonly RawTurn[], answers: readonly RawTurn[], times = 1): boolean =>
  (times * sizeOf(rows)) / rows.length < sizeOf(answers) / answers.length;

/** The turns of those who chair a sitting under their own name, known by the formulas that only a chair uses. */
export function presidingRows(people: readonly Identity[]): Set<RawTurn> {
  const isRuling = (row: RawTurn): boolean =>
    languageOf(row).labels.presiding.test(row.text.slice(0, MAX_RULING_LENGTH));
  const isShort = ({ text }: RawTurn): boolean => text.length <= MAX_RULING_LENGTH;
  const possible = people.filter(({ rows }) => rows.some((row) => isShort(row) && isRuling(row)));
  const sittings = possible.flatMap(({ rows }) => [...groupBy(rows.filter(isShort), (row) => row.document).values()]);
  return new Set(sittings.filter((own) => own.filter(isRuling).length * 2 >= own.length).flat());
}

const isPolitician = ({ speaker, rows }: Identity): boolean =>
  Boolean(speaker.roster) ||
  rows.some((row) => row.party || row.seat || parseName(row.speaker, languageOf(row)).office);

/** Who hands the floor to whom. */
export class TurnOrder {
  private readonly documents: Map<string, RawTurn[]>;
  private readonly places = new Map<string, Map<RawTurn, number>>();
  private readonly legislatures = new Map<string, boolean>();

  constructor(
    rows: readonly RawTurn[],
    private readonly identityOf: Map<RawTurn, Identity>,
  ) {
    this.documents = groupBy(rows, (row) => row.document);
  }

  /** The turn after a row, if it is someone else's. */
  private next(row: RawTurn): RawTurn | undefined {
    const rows = this.documents.get(row.document)!;
    if (!this.places.has(row.document)) this.places.set(row.document, new Map(rows.map((each, at) => [each, at])));
    const next = rows[this.places.get(row.document)!.get(row)! + 1];
    return this.identityOf.get(next) === this.identityOf.get(row) ? undefined : next;
  }

  /** There it is the contenders themselves who ask the questions and yield the floor. */
  isLegislature(document: string): boolean {
    if (!this.legislatures.has(document)) {
      const isMembers = (row: RawTurn): boolean =>
        row.role === "chair" ||
        isChair(row.speaker, languageOf(row)) ||
        languageOf(row).labels.legislature.test(row.text);
      this.legislatures.set(document, this.documents.get(document)!.filter(isMembers).length > 1);
    }
    return this.legislatures.get(document)!;
  }

  /** Whether someone mostly asks questions or calls on the next speaker, and is briefer than those who answer. */
  moderates(person: Identity, knownDebates: ReadonlySet<string>): boolean {
    const rows = person.rows.filter((row) => !knownDebates.has(row.document));
    if (isPolitician(person) || askingRate(rows) < MIN_ASKING_RATE) return false;
    const followed = rows.filter((row) => this.next(row));
    if (followed.length < MIN_TURNS || followed.length * 2 < rows.length) return false;
    const answers = followed.map((row) => this.next(row)!).filter((row) => !isBystander(row.speaker, languageOf(row)));
    const handsOver = (row: RawTurn): boolean => {
      const { surname } = this.identityOf.get(this.next(row)!)!.speaker;
      return row.text.includes("?") || row.text.slice(-TURN_ENDING).toLowerCase().includes(surname.toLowerCase());
    };
    // On a crowded stage most of a moderator's turns are a brief "Thank you", which hands over to nobody.
    const needed = isBriefer(rows, answers, 2) ? 1 / 4 : 1 / 2;
    return (
      isBriefer(rows, answers) &&
      asksMore(rows, answers) &&
      followed.filter(handsOver).length >= needed * followed.length &&
      !rows.some((row) => this.isLegislature(row.document))
    );
  }

  /**
   * Those who keep being asked questions by `askers`, and hand the floor back to them. A panelist who is called on hands
   * it to a candidate instead, and a colleague's "Dana?" is too short to count.
   */
  questioned(askers: readonly Identity[]): Set<Identity> {
    const isAsker = new Set<Identity | undefined>(askers);
    const handsBack = (row: RawTurn): boolean => isAsker.has(this.identityOf.get(this.next(row)!));
    const replies = askers
      .flatMap(({ rows }) => rows.filter((row) => ENDS_IN_QUESTION.test(row.text.slice(-TURN_ENDING))))
      .flatMap((row) => this.next(row) ?? [])
      .filter(handsBack);
    const answering = [...groupBy(replies, (row) => this.identityOf.get(row)!)].filter(
      ([{ rows }, own]) => own.length >= Math.max(MIN_TURNS, QUESTIONED_SHARE * rows.length),
    );
    return new Set(answering.map(([person]) => person));
  }

  /** Those who are heard only at press conferences, where many people each put a question or two to a few. */
  reporters(people: readonly Identity[]): Set<Identity> {
    const open = new Set(people.filter((person) => !isPolitician(person)));
    if (open.size < MIN_REPORTERS) return new Set();
    const asking = new Set<RawTurn>();
    for (const [document, spoken] of this.documents) {
      if (spoken.length < 2 * MIN_REPORTERS) continue;
      const shares = [...groupBy(spoken, (row) => this.identityOf.get(row)!)];
      const largest = shares.reduce((max, [, rows]) => Math.max(max, sizeOf(rows)), 0);
      const minor = shares.flatMap(([person, rows]) =>
        open.has(person) && sizeOf(rows) < REPORTER_SHARE * largest ? [rows] : [],
      );
      const askers = new Set(minor.filter((rows) => askingRate(rows) >= MIN_ASKING_RATE));
      const isConference = askers.size >= MIN_REPORTERS && askers.size * 2 > minor.length;
      if (!isConference || spoken.some((row) => row.speakerId) || this.isLegislature(document)) continue;
      for (const rows of minor)
        if (askers.has(rows) || sizeOf(rows) < AIDE_SHARE * largest) for (const row of rows) asking.add(row);
    }
    return new Set([...open].filter(({ rows }) => rows.every((row) => asking.has(row))));
  }

  /** Those who say a few words at a moderated event: a voter with a question, a guest, a stray label. */
  inPassing(people: readonly Identity[], bystanders: readonly Identity[]): Identity[] {
    const hosts = bystanders.filter(
      ({ speaker }) => !isCrowd(speaker.name, languageOf(speaker)) && !isChair(speaker.name, languageOf(speaker)),
    );
    const largest = new Map<string, number>();
    for (const document of new Set(hosts.flatMap(({ rows }) => rows.map((row) => row.document)))) {
      if (this.isLegislature(document)) continue;
      const shares = groupBy(this.documents.get(document)!, (row) => this.identityOf.get(row));
      largest.set(
        document,
        [...shares.values()].reduce((max, rows) => Math.max(max, sizeOf(rows)), 0),
      );
    }
    return people.filter(
      (person) =>
        person.rows.length < MIN_TURNS &&
        !isPolitician(person) &&
        person.rows.every((row) => sizeOf(person.rows) < PASSING_SHARE * (largest.get(row.document) ?? 0)),
    );
  }
}
