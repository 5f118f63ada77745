// Who is who in one debate of a legislature: who has just spoken, who answers for the government, who sits for where.
import { memoize } from "../../../memoize.js";
import { groupBy, singleOut } from "../../../stats/arrays.js";
import type { SpokenSentence } from "../../mention-finder.js";
import type { Gender } from "../titles.js";
import { unnamed, type Cast, type Entity, type Nameable, type Party } from "./cast.js";
import type { Stance } from "./reference.js";
import { isTitle } from "./rules/names.js";

const MINISTERIAL =
  /^(?!.*\b(?:shadow|opposition)\b).*(?:minister|secretary|chancellor|leader of the house|\w+[ -]+general)/;
const IN_CABINET = /^(?:the )?(?:secretary of state|\w+ secretary$)/;
/** So many like questions may be put before one answer. */
const GROUPED_QUESTIONS = 4;

const holds = (entity: Entity, office: RegExp): boolean => [...entity.offices].some((each) => office.test(each));
const isMinister = (entity: Entity): boolean => holds(entity, MINISTERIAL);

function largestParty(people: readonly Entity[]): Party | undefined {
  const parties = [...groupBy(people, ({ party }) => party)].filter(([party]) => party);
  return parties.sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

export class Chamber {
  /** The sides that the current speaker's forms of address have put people on. */
  readonly formalSides = new Map<Nameable, "own" | "other">();
  /** The member who holds each floor, the chair's left out. */
  private readonly order: Entity[] = [];
  private readonly members: Map<string, Entity>;
  private floor = -1;
  private stance!: Stance;
  /** Those who have spoken or been named by their seat, the latest last. */
  private readonly recent = new Set<Entity>();
  private readonly ministers: Entity[];
  private readonly governingParty?: Party;
  /** Taken to be the one with most members among the others. */
  private readonly oppositionParty?: Party;
  /** One object for each name, so that a pronoun can go on to mean it. */
  private readonly stranger = memoize((name: string): Nameable => ({ target: { kind: "person", name } }));

  constructor(
    private readonly cast: Cast,
    private readonly present: ReadonlySet<Entity>,
    sentences: readonly SpokenSentence[],
  ) {
    this.members = new Map([...present].map((member) => [member.target.name, member]));
    for (const { turn } of sentences) {
      const member = this.members.get(turn.speaker);
      if (member && member !== this.order.at(-1)) this.order.push(member);
    }
    this.ministers = cast.speakers.filter(isMinister);
    this.governingParty = largestParty(this.ministers);
    this.oppositionParty =
      this.governingParty && largestParty(cast.speakers.filter(({ party }) => party !== this.governingParty));
  }

  giveFloor(speaker: string, stance: Stance): void {
    this.stance = stance;
    this.formalSides.clear();
    const member = this.members.get(speaker);
    if (!member || member === this.order[this.floor]) return;
    if (this.floor >= 0) this.bringUp(this.order[this.floor]);
    this.floor++;
  }

  bringUp(member: Entity): void {
    this.recent.delete(member);
    this.recent.add(member);
  }

  /** The member whom a bare "the hon. Lady" or "he" means: the latest who fits, or else the one who speaks next. */
  addressee({
    gender,
    side,
    isNext,
  }: {
    gender?: Gender;
    side?: "own" | "other";
    isNext?: boolean;
  }): Entity | undefined {
    const { self, opponents, party } = this.stance;
    const fits = (member: Entity | undefined): boolean => {
      if (!member || member === self || (gender && (member.gender ?? gender) !== gender)) return false;
      if (!side || !party || !member.party) return true;
      const isOwn =
        member.party === party || (opponents.size > 0 && this.present.has(member) && !opponents.has(member));
      return side === "own" ? isOwn : member.party !== party;
    };
    const next = this.order[this.floor + 1];
    if (isNext && fits(next)) return next;
    return [...this.recent].findLast(fits) ?? (fits(next) ? next : undefined);
  }

  /** The minister to whom the opening questions are put, until one has answered. */
  questioned(gender?: Gender): Entity | undefined {
    if (this.floor >= GROUPED_QUESTIONS || this.order.slice(0, this.floor + 1).some(isMinister)) return undefined;
    const minister = this.order.slice(this.floor + 1, this.floor + 1 + GROUPED_QUESTIONS).find(isMinister);
    return !gender || (minister?.gender ?? gender) === gender ? minister : undefined;
  }

  /** The member whom the record names after a seat. A name that fits nobody known is a target all the same. */
  named(written: string, name: string[], seat: string[], gender?: Gender): Nameable {
    const bearers = name.flatMap((word, at) =>
      (this.cast.nameFormsFrom(word) ?? []).flatMap(({ kind, words, entities }) =>
        kind === "surname" &&
        words.join() === name.slice(at, at + words.length).join() &&
        at + words.length === name.length
          ? entities.map((entity) => ({ entity, given: name.slice(0, at).filter((each) => !isTitle(each)) }))
          : [],
      ),
    );
    const fitting = bearers.flatMap(({ entity, given }) => {
      const isCalled = given.length === 0 || given.some((word) => entity.nameWords.has(word));
      const isElsewhere = entity.seat !== undefined && !entity.seat.includes(seat[0]);
      const fits = isCalled && !isElsewhere && (!gender || (entity.gender ?? gender) === gender);
      // A namesake is likelier than the speaker, unless the seat is theirs.
      return fits && (entity !== this.stance.self || entity.seat) && this.cast.speakers.includes(entity) ? entity : [];
    });
    const member = singleOut(
      fitting,
      (each) => each.seat?.join() === seat.join(),
      (each) => this.recent.has(each),
      (each) => this.present.has(each),
    );
    if (!member) return this.stranger(written);
    // A surname alone may be that of a namesake who does not speak, so the seat is learnt only from one who does.
    if (this.present.has(member)) member.seat ??= seat;
    if (gender) this.cast.observe(member, gender, 2);
    return member;
  }

  /** The member whose seat these words start with, and the number of its words. Of several, the latest to speak. */
  sittingFor(words: string[], gender?: Gender): { member: Entity; length: number } | undefined {
    const seated = this.cast.speakers.filter(
      (each) =>
        each !== this.stance.self &&
        each.seat?.every((word, at) => words[at] === word) &&
        (!gender || (each.gender ?? gender) === gender),
    );
    const member =
      [...this.recent].findLast((each) => seated.includes(each)) ?? singleOut(seated, (each) => this.present.has(each));
    return member && { member, length: member.seat!.length };
  }

  /** The minister who answers next, or else the last to have spoken, or else any in the debate. */
  private answering(passes: (minister: Entity) => boolean): Entity | undefined {
    const fits = (member: Entity | undefined): boolean =>
      Boolean(member && member !== this.stance.self && passes(member));
    const next = this.order[this.floor + 1];
    return fits(next) ? next : ([...this.recent].findLast(fits) ?? this.order.find(fits));
  }

  /** Whoever holds an office, or else the office by `name`. Undefined where it is more likely the office in law. */
  holderOf(office: string, portfolio: string | undefined, name: string): Nameable | undefined {
    if (/^shadow|opposition$/.test(office)) {
      const holder = this.cast.speakers.find((each) => holds(each, new RegExp(`^(?:the )?${office}`)));
      return holder ?? unnamed(name, this.sideOf("opposition"));
    }
    const nameless = unnamed(name, this.sideOf("government"));
    const brief =
      portfolio ??
      /^(?!(?:under|prime|first|deputy|parliamentary|cabinet)\b)(.+?)(?: 's)? (?:secretary|minister)$/.exec(
        office,
      )?.[1];
    const isCabinet = /secretary/.test(office) && !/under/.test(office);
    if (brief) {
      const fits = (each: Entity): boolean =>
        holds(each, new RegExp(`\\b${brief}\\b`)) && holds(each, IN_CABINET) === isCabinet;
      const holder = this.answering((each) => isMinister(each) && fits(each)) ?? singleOut(this.ministers.filter(fits));
      return holder ?? nameless;
    }
    if (office === "secretary") return undefined;
    if (office === "secretary of state") return this.answering((each) => holds(each, IN_CABINET));
    if (/^(?:minister|cabinet secretary|(?:parliamentary )?under)/.test(office))
      return this.answering(isMinister) ?? nameless;
    return singleOut(this.ministers.filter((each) => holds(each, new RegExp(`^(?:the )?${office}`)))) ?? nameless;
  }

  private sideOf(benches: "government" | "opposition"): Nameable["side"] {
    const { governs, opposedParties } = this.stance;
    if (governs !== undefined) return governs === (benches === "government") ? "own" : "other";
    const party = benches === "government" ? this.governingParty : this.oppositionParty;
    return party && (opposedParties.has(party) ? "other" : "own");
  }

  government(): Nameable {
    return this.governingParty ?? unnamed("the Government", this.sideOf("government"));
  }

  opposition(): Nameable {
    return this.oppositionParty ?? unnamed("the Opposition", this.sideOf("opposition"));
  }

  /** The party across the chamber from the speaker. */
  opposite(): Nameable {
    const { opposedParties } = this.stance;
    const across = [this.governingParty, this.oppositionParty].find((party) => party && opposedParties.has(party));
    return across ?? singleOut([...opposedParties]) ?? unnamed("the other side", "other");
  }
}
