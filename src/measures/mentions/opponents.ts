// Each setting's rule for who is an opponent.
import { peopleIn, sizeOf, type Corpus, type Speaker, type Turn } from "../../corpus/corpus.js";
import { areSeparateStatements, debaters, debatesIn, isSitting, presides } from "../../corpus/exchanges.js";
import { isWithin } from "../../dates.js";
import { UserError } from "../../errors.js";
import type { Occasion, Setting, TargetReference } from "../../language/mention-finder.js";
import { memoize } from "../../memoize.js";
import { allegiance, partyName } from "../../polity/parties.js";
import { polityOf } from "../../polity/polities.js";
import type { Polity, RosterPerson } from "../../polity/polity.js";
import { groupBy } from "../../stats/arrays.js";
import { Sides } from "./sides.js";

/** A nominee who is not compared and speaks less of a document than this is a recording played at a rally. */
const STAGE_SHARE = 0.15;
/** The moderators say in this many turns what the occasion is. */
const OPENING_TURNS = 8;
/** Where members of no known side speak more of a debate than this, too many opponents would be missed. */
const MAX_SIDELESS_SHARE = 0.1;

/** No legislature has so many speakers in a sitting. Among more, being in one document makes nobody an opponent. */
export const MAX_ON_STAGE = 1000;

/** Whom a speaker opposes by sharing a document with them. */
export type Stage = "other parties" | "all others" | "too large";

export interface CorpusOccasion extends Occasion<Speaker> {
  /** The heading of a debate in a sitting. */
  debate?: string;
  stage?: Stage;
  /** Whether the speakers file names the opponents, in place of the setting's rule. */
  isListed: boolean;
  /** Whether a reference is to an opponent. Absent where no opponent is known, and undefined for an unknown side. */
  opposes?(reference: Pick<TargetReference, "target" | "side">): boolean | undefined;
}

/** A document, or one debate of a sitting, with an occasion for each compared speaker in it. */
export interface Proceeding {
  turns: Turn[];
  occasions: CorpusOccasion[];
}

/** One object for each person, so that an opponent is the same in every document. */
const asSpeaker = memoize((person: RosterPerson): Speaker => ({ ...person, roster: person }));

const partiesOf = (people: readonly { party?: string }[]): string[] => [
  ...new Set(people.flatMap((person) => partyName(person) ?? [])),
];

/** The test of a reference against these people and parties, if there are any. */
function against(opponents: Speaker[], parties: string[]): CorpusOccasion["opposes"] {
  if (opponents.length === 0) return undefined;
  return ({ target: { kind, name }, side }) => {
    if (kind === "person") return opponents.some((opponent) => opponent.name === name);
    return kind === "party" ? parties.includes(name) : side === "other";
  };
}

class OpponentRules {
  private readonly polity: Polity;
  private readonly people: Map<string, Speaker>;
  private readonly onRoster: Map<string | undefined, Speaker>;
  private readonly parties: string[];
  private readonly debates: ReadonlyMap<string, unknown>;

  constructor(
    corpus: Corpus,
    private readonly setting: Setting | undefined,
  ) {
    const everyone = [...corpus.others, ...peopleIn(corpus)];
    this.polity = polityOf(corpus);
    this.people = new Map(everyone.map((person) => [person.name, person]));
    this.onRoster = new Map(everyone.map((person) => [person.roster?.name, person]));
    this.parties = partiesOf([...everyone, ...corpus.turns]);
    this.debates = debaters(corpus, ({ speaker }) => speaker);
  }

  /** The corpus's own record of someone carries what the speakers file adds, such as nicknames. */
  private asKnown = (person: RosterPerson): Speaker => this.onRoster.get(person.name) ?? asSpeaker(person);

  private ticketOf = ({ roster }: Speaker, date?: string): object | undefined =>
    roster && this.polity.ticketOf(roster, date);

  /** The opponents that the speakers file gives someone on a date, if any. */
  private listedFor({ name: speaker, opponents = [], opposedDuring }: Speaker, date?: string): Speaker[] | undefined {
    const current = opponents.filter(
      (name) => opposedDuring?.get(name)?.some((period) => isWithin(date, period)) ?? true,
    );
    if (current.length === 0) return undefined;
    return current.map((name) => {
      if (this.people.has(name)) return this.people.get(name)!;
      throw new UserError(`"${name}", an opponent of ${speaker}, is unknown. Add them to the speakers file.`);
    });
  }

  /** The first compared turn of each speaker who has one. */
  private firstTurns(turns: Turn[]): Turn[] {
    const compared = turns.filter((turn) => turn.compared);
    return [...groupBy(compared, (turn) => turn.speaker).values()].map(([first]) => first);
  }

  proceedingsOf(turns: Turn[]): Proceeding[] {
    const stated = this.setting ?? turns.find((turn) => turn.compared)?.setting;
    if (stated ? stated !== "legislature" : !isSitting(turns)) return [{ turns, occasions: this.onStage(turns) }];
    const sitting = new Sides(turns);
    return debatesIn(turns).map((debate) => ({
      turns: debate,
      occasions: this.inChamber(debate, new Sides(debate, sitting)),
    }));
  }

  /** In a legislature the opponents are the members of other sides, whether or not they speak, and their parties. */
  private inChamber(turns: Turn[], sides: Sides): CorpusOccasion[] {
    const spoken = turns.filter((turn) => !presides(turn) && this.people.has(turn.speaker));
    const present = [...new Set(spoken.map(({ speaker }) => this.people.get(speaker)!))];
    const sideless = spoken.filter(({ speaker }) => !sides.of(this.people.get(speaker)!));
    const hasSides = this.parties.length > 1 || spoken.some(({ columns }) => columns.side);
    const isKnown = hasSides && sizeOf(sideless) <= MAX_SIDELESS_SHARE * sizeOf(spoken);
    // A side's speakers share their lists, so that a sitting takes room in proportion to its size.
    const facing = memoize((own: string) => ({
      opponents: present.filter((member) => (sides.of(member) ?? own) !== own),
      opposedParties: this.parties.filter((party) => sides.ofParty(party) !== own),
    }));
    return this.firstTurns(turns).map((turn) => {
      const { document, date, columns } = turn;
      const speaker = this.people.get(turn.speaker)!;
      const party = partyName(turn);
      const listed = this.listedFor(speaker, date);
      const occasion = {
        document,
        debate: columns.section,
        date,
        speaker,
        party,
        present,
        setting: "legislature" as const,
        isListed: Boolean(listed),
      };
      const own = sides.of(speaker);
      if (listed || !own || !isKnown) {
        return { ...occasion, opponents: listed ?? [], opposedParties: [], opposes: against(listed ?? [], []) };
      }
      const opposes: CorpusOccasion["opposes"] = ({ target: { kind, name }, side }) => {
        const member = kind === "person" ? this.people.get(name) : undefined;
        const theirs = kind === "party" ? sides.ofParty(name) : member && sides.of(member);
        return theirs ? theirs !== own : side && side === "other";
      };
      return { ...occasion, ...facing(own), stage: "other parties", opposes, governs: sides.governs(own) };
    });
  }

  private candidatesIn(bySpeaker: Map<string, Turn[]>, size: number): Speaker[] {
    return [...bySpeaker].flatMap(([name, own]) => {
      const person = this.people.get(name);
      const isCandidate = own.some(({ compared, role }) => compared || role === "candidate");
      return person && (isCandidate || (this.ticketOf(person, own[0].date) && sizeOf(own) >= STAGE_SHARE * size))
        ? [person]
        : [];
    });
  }

  /** A primary has candidates of one party. Where not all are known to be, the occasion must show it. */
  private isPrimary(candidates: Speaker[], turns: Turn[]): boolean {
    if (candidates.length < 2 || partiesOf(candidates).length > 1) return false;
    const stated = candidates.filter(({ party }) => party);
    if (stated.length > 1 && stated.every(allegiance)) return true;
    const onRoster = candidates.flatMap(({ roster }) => roster ?? []);
    const [{ title = "", document, date }] = turns;
    const welcome = turns.slice(0, OPENING_TURNS).filter(({ compared }) => !compared);
    const opening = welcome.map(({ text }) => text).join(" ");
    return this.polity.isPrimary(onRoster, { title: `${title} ${document}`, opening }, date);
  }

  private settingOfSpeech({ roster, opponents }: Speaker, { document, title = "", date }: Turn): Setting | undefined {
    const heading = `${title} ${document}`;
    if (roster && this.polity.isAddress(roster, heading)) return "address";
    if (opponents) return "campaign";
    return roster && date ? this.polity.settingOf(roster, heading, date) : undefined;
  }

  /** A candidate's rivals on a stage. Party colleagues are rivals only in a primary, or where there is nobody else. */
  private rivalsAmong(candidates: Speaker[], speaker: Speaker, isPrimary: boolean, date?: string): Speaker[] {
    const party = allegiance(speaker);
    const others = candidates.filter((other) => other !== speaker);
    const outsiders = others.filter((other) => allegiance(other) !== party);
    if (!isPrimary && party !== "" && outsiders.some((other) => other.party)) return outsiders;
    // Two who end up on one ticket were still rivals among the many of a primary.
    const ticket = others.length === 1 && (party !== "" || !others[0].party) && this.ticketOf(speaker, date);
    return ticket && this.ticketOf(others[0], date) === ticket ? [] : others;
  }

  private onStage(turns: Turn[]): CorpusOccasion[] {
    const bySpeaker = groupBy(turns, (turn) => turn.speaker);
    const candidates = this.candidatesIn(bySpeaker, sizeOf(turns));
    const isTooLarge = candidates.length > MAX_ON_STAGE;
    const isExchange = this.debates.has(turns[0].document) || !areSeparateStatements(turns);
    const mates =
      candidates.length > 1 && candidates.every(({ roster }) => roster)
        ? this.polity.runningMates(
            candidates.map(({ roster }) => roster!),
            turns[0].date,
          )
        : undefined;
    const inferred = mates ? "running-mates" : this.isPrimary(candidates, turns) ? "primary" : "debate";

    return this.firstTurns(turns).map((turn) => {
      const speaker = this.people.get(turn.speaker)!;
      const stated = this.setting ?? turn.setting;
      const isPrimary = (stated ?? inferred) === "primary";
      const rivals = isTooLarge ? [] : this.rivalsAmong(candidates, speaker, isPrimary, turn.date);
      const answersBack = this.debates.has(turn.document) || rivals.some(({ name }) => bySpeaker.get(name)!.length > 1);
      const isDebate = isExchange && answersBack && rivals.length > 0;
      // A column that says "debate" does not deny that it is a primary's, or one between running mates.
      const isOpen = isDebate && (!stated || (stated === "debate" && !this.setting));
      const setting = isOpen ? inferred : (stated ?? this.settingOfSpeech(speaker, turn));
      // Running mates meet in one election, which dates a transcript that has no date.
      const date = turn.date ?? (setting === "running-mates" ? mates?.date : undefined);
      const listed = this.listedFor(speaker, turn.date);
      const opponents = listed ?? this.bySetting(setting, speaker, rivals, date);
      const party = partyName(speaker) ?? (setting === "primary" ? partiesOf(candidates)[0] : undefined);
      // Without the speaker's own party, the other candidate's may be the same one.
      const opposesParties = (setting === "debate" || setting === "running-mates") && speaker.party;
      const opposedParties = opposesParties ? partiesOf(opponents).filter((other) => other !== party) : [];
      const isCrowd = opponents === rivals && (rivals.length < candidates.length - 1 ? "other parties" : "all others");
      const stage = isTooLarge && opponents.length === 0 ? "too large" : isCrowd || undefined;
      const present = isExchange && !isTooLarge ? candidates : [speaker];
      const opposes = against(opponents, opposedParties);
      return {
        document: turn.document,
        date,
        speaker,
        setting,
        opponents,
        party,
        opposedParties,
        present,
        stage,
        isListed: Boolean(listed),
        opposes,
      };
    });
  }

  private bySetting(setting: Setting | undefined, speaker: Speaker, rivals: Speaker[], date?: string): Speaker[] {
    if (setting === undefined) return [];
    if (setting === "primary" || (setting === "debate" && rivals.length > 0)) return rivals;
    const absent = this.polity.absentOpponents(speaker, setting, date).map(this.asKnown);
    if (setting !== "running-mates") return absent;
    // Without the top of the other ticket the rate would miss most of what they say.
    return absent.length > 0 ? [...new Set([...rivals, ...absent])] : [];
  }
}

/** Who opposes each compared speaker, and where. `setting` overrides the input's column and what is inferred. */
export function findProceedings(corpus: Corpus, setting?: Setting): Proceeding[] {
  const rules = new OpponentRules(corpus, setting);
  return [...groupBy(corpus.turns, (turn) => turn.document).values()]
    .flatMap((turns) => rules.proceedingsOf(turns))
    .filter(({ occasions }) => occasions.length > 0);
}

export const findOccasions = (corpus: Corpus, setting?: Setting): CorpusOccasion[] =>
  findProceedings(corpus, setting).flatMap(({ occasions }) => occasions);
