import type { Finding, Rule, SpokenSentence } from "../../mention-finder.js";
import { type Cast, type Entity, type Nameable, type Party, type Referent } from "./cast.js";
import type { Chamber } from "./chamber.js";
import { INTERJECTION_WORDS } from "./model/feature-values.js";
import { Phrase } from "./phrase.js";
import {
  isExchange,
  Reference,
  type Floor,
  type ReferenceKind,
  type SentencePosition,
  type Stance,
} from "./reference.js";

/** What is left of someone's salience after each sentence. */
const DECAY = 0.65;
const MIN_KEPT = 0.05;

/** Who is being talked about, after Lappin and Leass (1994): a mention raises someone's salience, and it then fades. */
export class Salience {
  private active: { referent: Referent; salience: number }[] = [];

  raise(referent: Referent, salience: number): void {
    const known = this.active.find((each) => each.referent === referent);
    if (known) known.salience = Math.max(salience, known.salience);
    else this.active.push({ referent, salience });
  }

  copy(): Salience {
    const copy = new Salience();
    copy.active = this.active.map((each) => ({ ...each }));
    return copy;
  }

  of(referent: Referent): number {
    return this.active.find((each) => each.referent === referent)?.salience ?? 0;
  }

  decay(sentences: number): void {
    const left = DECAY ** sentences;
    for (const each of this.active) each.salience *= left;
    this.active = this.active.filter(({ salience }) => salience >= MIN_KEPT);
  }

  /** The referent with the highest score above zero, among the salient ones and `also`. Of equals, the newest. */
  best(also: Referent | undefined, score: (referent: Referent, salience: number) => number): Referent | undefined {
    let highest = also ? score(also, this.of(also)) : 0;
    let best = highest > 0 ? also : undefined;
    for (const { referent, salience } of this.active) {
      const value = score(referent, salience);
      if (value === 0 || value < highest) continue;
      best = referent;
      highest = value;
    }
    return best;
  }
}

/** The salience that a person gains from their place in a sentence, or from having just spoken. */
const SALIENCE = { subject: 1, object: 0.7, possessor: 0.5, lastSpeaker: 0.4 };
/** An exclamation ("Boo!", "Think of that.") counts as only part of a sentence. */
const FRAGMENT_WORDS = 3;
const FRAGMENT_STEP = 0.25;

/** Transcribers forget to close quotations, so none is taken to run on for longer. */
const QUOTATION_SENTENCES = 5;

/** A speaker who is interrupted for no longer goes on with the same people in mind. */
const INTERRUPTION_WORDS = 12;

const BYSTANDER: Stance = { opponents: new Set(), opposedParties: new Set() };

/** The discourse state at one point of a document: who is talked about, and who is talked to. */
export class Discourse {
  salience = new Salience();
  stance = BYSTANDER;
  phrase!: Phrase;
  place!: SentencePosition;
  /** Every reference so far, in order. */
  readonly references: Reference[] = [];
  /** Whether the current sentence has referred to an opponent. */
  hasMentioned = false;

  /** Sentences since the speaker last spoke to the opponent. Infinite once they have turned away. */
  sinceFacing = Infinity;
  /** The opponent whom the speaker last called to, answered or spoke of. */
  faced?: Entity;
  /** Sentences since the speaker took the floor in an exchange with that opponent. */
  sinceReply = Infinity;
  /** Whether the current sentence has called to the opponent by name or title. */
  hasVocative = false;
  /** Sentences since the opponent's side, and since any other group, was what "they" would mean. */
  sinceSide = Infinity;
  sinceGroup = Infinity;
  /** That side's party or leader. */
  side?: Nameable;
  /** Whether the other group came up after the side. */
  groupIsLatest = false;
  /** Whether "they" has meant the opponent's side in the current sentence. A group after it is only its object. */
  sideIsSubject = false;
  /** Sentences since the speaker last spoke of the opponent. */
  sinceOpponent = Infinity;
  /** Sentences since the speaker last spoke to the moderator or the audience, or was asked a question by them. */
  sinceAudience = Infinity;

  /** The latest subject in the current sentence, and the token after it. */
  subject?: { referent: Referent; end: number };

  /** Someone whom only the rest of the current sentence can call "he": "any student", or the speaker by name. */
  passing?: Referent;

  /** The document's speakers and their opponents. */
  readonly principals: ReadonlySet<Entity>;
  /** In the order that they were last named. */
  readonly named = new Set<Entity>();
  /** The last words of strangers' names that were surely those of people. */
  readonly surnames = new Set<string>();
  /** The last person to be named in full with each given name. */
  readonly bearers = new Map<string, Referent>();
  /** How often each speaker has surely said "you" to an opponent. */
  readonly confrontations = new Map<Stance, number>();

  /** Whether the speaker stops after the current sentence. */
  endsFloor = false;
  /** The label of the last person to speak who is no candidate. */
  host = "";

  private speaker?: string;
  private floor!: Floor;
  /** What the rule now reading has found. */
  private reference?: Reference;
  private lastCandidate?: { stance: Stance; wasFacing: boolean };
  private wordsSinceCandidate = 0;
  private words = 0;
  /** Whom each speaker was talking about when they last stopped, and after how many words of the document. */
  private readonly leftOff = new Map<Stance, { salience: Salience; words: number }>();
  private quotedSentences = 0;

  constructor(
    readonly cast: Cast,
    private readonly stances: ReadonlyMap<string, Stance>,
    /** The candidates or members who speak. */
    readonly present: ReadonlySet<Entity>,
    /** The given names of the others who speak. */
    readonly hosts: ReadonlySet<string>,
    /** Only in a legislature. */
    readonly chamber?: Chamber,
  ) {
    const opposed = new Set(Array.from(stances.values(), ({ opponents }) => opponents));
    this.principals = new Set([present, ...opposed].flatMap((people) => [...people]));
  }

  get isDebate(): boolean {
    return isExchange(this.stance);
  }

  name(entity: Entity): void {
    this.named.delete(entity);
    this.named.add(entity);
  }

  isOpponent(referent: Referent | undefined): referent is Entity {
    return this.stance.opponents.has(referent as Entity);
  }

  begin(sentence: SpokenSentence, words: string[], endsFloor: boolean): void {
    const startsFloor = sentence.turn.speaker !== this.speaker;
    this.endsFloor = endsFloor;
    if (startsFloor) this.changeSpeaker(sentence.turn.speaker);
    this.wordsSinceCandidate = this.stance.self ? 0 : this.wordsSinceCandidate + sentence.wordCount;
    this.words += sentence.wordCount;
    const step = sentence.wordCount > FRAGMENT_WORDS ? 1 : FRAGMENT_STEP;
    this.salience.decay(step);
    this.sinceFacing += step;
    this.sinceReply += step;
    this.sinceSide += step;
    this.sinceGroup += step;
    this.sinceOpponent += step;
    this.sinceAudience += step;
    this.sideIsSubject = false;
    this.hasVocative = false;
    const goesOn = !startsFloor && this.quotedSentences < QUOTATION_SENTENCES && this.phrase.endsQuoted;
    this.quotedSentences = goesOn ? this.quotedSentences + 1 : 0;
    this.phrase = new Phrase(sentence.tokens, words, goesOn);
    this.subject = undefined;
    this.passing = undefined;
    this.hasMentioned = false;
    const { phrase, stance, floor } = this;
    this.place = { phrase, stance, floor, onFloor: floor.sentences++, clock: (this.place?.clock ?? 0) + step };
    floor.words += sentence.wordCount;
  }

  private changeSpeaker(speaker: string): void {
    this.speaker = speaker;
    if (this.stance.self) this.lastCandidate = { stance: this.stance, wasFacing: this.sinceFacing <= 2 };
    if (this.stance.self) this.leftOff.set(this.stance, { salience: this.salience.copy(), words: this.words });
    this.stance = this.stances.get(speaker) ?? BYSTANDER;
    if (!this.stance.self) this.host = speaker;
    const previous = this.floor as Floor | undefined;
    this.floor = { stance: this.stance, sentences: 0, words: 0, previous };
    if (previous) previous.next = this.floor;
    this.chamber?.giveFloor(speaker, this.stance);
    // In a chamber each speech brings up its own people.
    this.salience.decay(this.chamber ? Infinity : 1);
    this.sinceFacing = Infinity;
    this.sinceSide = Infinity;
    this.sinceOpponent = Infinity;
    this.sinceAudience = this.wordsSinceCandidate > INTERJECTION_WORDS ? 0 : Infinity;
    const last = this.lastCandidate;
    if (last?.stance !== this.stance) this.faced = undefined;
    const own = this.leftOff.get(this.stance);
    const resumes = own !== undefined && this.words - own.words <= INTERRUPTION_WORDS;
    if (resumes) this.salience = own.salience;
    this.sinceReply = this.wordsSinceCandidate <= INTERRUPTION_WORDS ? 0 : Infinity;
    if (!last || this.chamber) return;
    const follows = this.isOpponent(last.stance.self);
    if (follows && !resumes) this.salience.raise(last.stance.self!, SALIENCE.lastSpeaker);
    if (follows) this.faced = last.stance.self;
    // Whoever answers the opponent directly is facing them.
    const isUnbroken = this.wordsSinceCandidate <= (last.wasFacing ? INTERJECTION_WORDS : 0);
    if (isUnbroken && (follows || (last.stance === this.stance && last.wasFacing))) this.sinceFacing = 0;
  }

  /** The reference that the rule now reading has found. Its first call says which tokens it is. */
  refer(start: number, end: number, form?: ReferenceKind): Reference {
    if (!this.reference) this.references.push((this.reference = new Reference(this.place, start, end)));
    this.reference.form ??= form;
    return this.reference;
  }

  /** A rule has finished reading. */
  moveOn(): void {
    this.reference = undefined;
  }

  /** Records that the tokens from `start` to `end` may refer to a target, and whether they are taken to. */
  note(
    kind: Finding["kind"],
    rule: Rule,
    start: number,
    end: number,
    to: Nameable,
    automatic = true,
    hint?: string,
  ): void {
    const side = this.chamber?.formalSides.get(to) ?? to.side;
    const match = { kind, rule, automatic, hint, target: to.target, side };
    const isOpposed = this.isOpposed(to);
    this.refer(start, end)[isOpposed ? "match" : "otherMatch"] = match;
    this.hasMentioned ||= automatic && isOpposed;
  }

  isOpposed(to: Nameable): boolean {
    return (
      this.stance.opponents.has(to as Entity) || this.stance.opposedParties.has(to as Party) || to.side === "other"
    );
  }

  /** Records words that seldom refer to an opponent, and leaves them to the model. */
  suspect(rule: Rule, start: number, end: number, { target }: Nameable): void {
    this.refer(start, end).match = { kind: "possible", rule, target, automatic: false, isWeak: true };
  }

  /** Takes in a reference to one person, who is either called to or talked about. */
  bringUp(form: ReferenceKind, referent: Referent, start: number, end: number, confidence = 1): void {
    const { phrase } = this;
    const isOpponent = this.isOpponent(referent);
    const isVocative = phrase.isVocative(start, end);
    Object.assign(this.refer(start, end, form), {
      referent,
      gender: referent.gender,
      confidence,
      isVocative,
    });
    if ((this.isDebate || !this.stance.self) && isVocative) {
      this.hasVocative = isOpponent;
      if (!isOpponent) return this.turnAway();
      this.faced = referent;
      this.sinceFacing = 0;
    } else if (isOpponent) {
      this.talkAboutOpponent(start, end, referent);
    }
    if (referent === this.stance.self && confidence === 1) this.passing = referent;
    const isTopic = phrase.isSubject(start, end) || (!isOpponent && phrase.isIntroduced(start));
    const place = isTopic ? "subject" : phrase.words[end] === "'s" ? "possessor" : "object";
    if (place === "subject") this.subject = { referent, end };
    this.salience.raise(referent, SALIENCE[place] * confidence);
  }

  /** The speaker now talks to the moderator or the audience. */
  turnAway(): void {
    this.sinceFacing = Infinity;
    this.sinceAudience = 0;
  }

  /** To talk about the opponent is to stop talking to them. */
  talkAboutOpponent(start: number, end: number, opponent: Entity): void {
    if (!this.hasVocative) this.sinceFacing = Infinity;
    if (!this.hasVocative && this.present.has(opponent)) this.faced = opponent;
    this.sinceOpponent = 0;
    if (this.phrase.isWithOthers(start, end)) this.theirSide(start, end, opponent);
  }

  /** The most salient opponent among those who pass. */
  likeliestOpponent(passes: (opponent: Entity) => boolean = () => true): Entity | undefined {
    let best: Entity | undefined;
    for (const opponent of this.stance.opponents) {
      if (passes(opponent) && (!best || this.salience.of(opponent) >= this.salience.of(best))) best = opponent;
    }
    return best;
  }

  /** The opponent on the stage whom "you" would mean. */
  addressedOpponent(): Entity | undefined {
    return this.isOpponent(this.faced) ? this.faced : this.likeliestOpponent((each) => this.present.has(each));
  }

  /** Takes in a party, campaign or administration that "they" may go on to mean. */
  theirSide(start: number, end: number, side: Nameable): void {
    this.side = side;
    this.refer(start, end, "side").isSide = true;
    this.sinceSide = 0;
    this.groupIsLatest = false;
  }

  /** Takes in a group other than the opponent's side. */
  otherGroup(start: number, end: number): void {
    this.refer(start, end, "group");
    if (this.sideIsSubject) return;
    this.sinceGroup = 0;
    this.groupIsLatest = true;
  }
}
