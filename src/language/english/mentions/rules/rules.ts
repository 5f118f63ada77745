import { memoize } from "../../../../memoize.js";
import type { Token } from "../../../analyser.js";
import type { Mentionable, MentionContext, Occasion, SpokenSentence } from "../../../mention-finder.js";
import { wordSet } from "../../../words.js";
import { Cast } from "../cast.js";
import { Chamber } from "../chamber.js";
import { Discourse } from "../discourse.js";
import { plain, wordsOf } from "../phrase.js";
import type { Reference, SentencePosition, Stance } from "../reference.js";
import { GROUP_NOUNS, mayBePerson, PERSON_NOUNS, PRONOUNS } from "../vocabulary.js";
import { formOfAddress } from "./members.js";
import { administration, relation, runningMate, theOther, title } from "./descriptions.js";
import { PartyNames } from "./parties.js";
import { name, noun } from "./people.js";
import { firstPlural, secondPerson, thirdPerson, thirdPlural } from "./pronouns.js";

/** Reads what starts at a token and returns the token after it, or undefined to leave it to the next rule. */
type RuleFunction = (discourse: Discourse, at: number) => number | undefined;

const heOrShe: RuleFunction = (discourse, at) =>
  thirdPerson(discourse, at, at + 1, PRONOUNS.get(discourse.phrase.words[at]), "he-she");
const sir: RuleFunction = (discourse, at) =>
  discourse.phrase.isName(at + 1) ? undefined : secondPerson(discourse, at);

const BY_WORD = new Map(
  (
    [
      [PRONOUNS.keys(), heOrShe],
      [wordSet("you your yours yourself"), secondPerson],
      [wordSet("sir"), sir],
      [wordSet("they their them theirs themselves 'em"), thirdPlural],
      [wordSet("we us our"), firstPlural],
      [wordSet("opponent opponents rival predecessor predecessors"), relation],
      [wordSet("mate"), runningMate],
      [wordSet("side party candidate guy ticket"), theOther],
      [wordSet("administration government white"), administration],
    ] satisfies [Iterable<string>, RuleFunction][]
  ).flatMap(([words, rule]) => [...words].map((word): [string, RuleFunction] => [word, rule])),
);

/** What the rules know of a token. Most call for no rule, and cost only the look-up of this. */
interface WordFacts {
  word: string;
  rule?: RuleFunction;
  /** Whether it starts the name, title or party of someone in the cast. */
  isListed: boolean;
  mayBeName: boolean;
  isNoun: boolean;
  /** Whether it may bring up a person or a group even with no "who" after it. */
  mayBeAntecedent: boolean;
}

function readFrom(discourse: Discourse, at: number, facts: WordFacts, parties: PartyNames): number {
  const { rule, isListed, mayBeName, isNoun, mayBeAntecedent } = facts;
  let next = (discourse.chamber && formOfAddress(discourse, discourse.chamber, at)) ?? rule?.(discourse, at);
  if (isListed) next ??= parties.read(discourse, at) ?? title(discourse, at);
  if (mayBeName) next ??= name(discourse, at);
  if (mayBeAntecedent || (isNoun && discourse.phrase.words[at + 1] === "who")) next ??= noun(discourse, at);
  discourse.moveOn();
  return next ?? at + 1;
}

/** The rules, set up for the people of one corpus. */
export class ReferenceRules {
  private readonly cast: Cast;
  private readonly parties: PartyNames;
  private readonly entries = new Map<Token, WordFacts>();

  constructor(context: MentionContext) {
    this.cast = new Cast(context);
    this.parties = new PartyNames(this.cast.parties.values());
  }

  private learn(token: Token): WordFacts {
    const { text, lemma, tag, entity } = token;
    const word = plain(text);
    const isInCast = (this.cast.nameFormsFrom(word) ?? this.cast.titlesFrom(word)) !== undefined;
    const isListed = isInCast || this.parties.startsName(word) || word === "vice-president";
    const isNoun = tag === "NOUN";
    const isPersonOrGroup =
      GROUP_NOUNS.has(word) || PERSON_NOUNS.has(word) || /^(?:any|no|every)(?:body|one)$/.test(word);
    const facts = {
      word,
      rule: BY_WORD.get(word),
      isListed,
      mayBeName: isListed || tag === "PROPN" || (entity && text !== word),
      isNoun,
      mayBeAntecedent: isPersonOrGroup || (isNoun && (lemma !== word || mayBePerson(word))),
    };
    this.entries.set(token, facts);
    return facts;
  }

  /** Reads one document in order. Gives its references, and the place of each sentence of these occasions. */
  read<Spoken extends SpokenSentence>(
    sentences: readonly Spoken[],
    occasions: readonly Occasion[],
  ): { references: Reference[]; places: Map<Spoken, SentencePosition> } {
    this.cast.moveTo(occasions[0].date);
    const { cast } = this;
    // The members of one side share their list of opponents.
    const entitiesOf = memoize((people: Mentionable[]) => new Set(people.map((person) => cast.of(person))));
    const stanceOf = ({ speaker, setting, opponents, party, opposedParties, governs }: Occasion): Stance => ({
      self: cast.of(speaker),
      setting,
      governs,
      opponents: entitiesOf(opponents),
      party: cast.parties.get(party),
      opposedParties: new Set(opposedParties.map((name) => cast.parties.get(name)!)),
    });
    const stances = new Map(occasions.map((occasion) => [occasion.speaker.name, stanceOf(occasion)]));
    const present = entitiesOf(occasions[0].present);
    const chamber = occasions[0].setting === "legislature" ? new Chamber(cast, present, sentences) : undefined;
    const others = new Set(sentences.map(({ turn }) => turn.speaker));
    for (const { name } of occasions[0].present) others.delete(name);
    const hosts = new Set([...others].map(wordsOf).flatMap((words) => (words.length > 1 ? words[0] : [])));
    const discourse = new Discourse(cast, stances, present, hosts, chamber);
    const places = new Map<Spoken, SentencePosition>();
    for (const [at, sentence] of sentences.entries()) {
      this.readSentence(discourse, sentence, sentences[at + 1]?.turn.speaker !== sentence.turn.speaker);
      if (sentence.turn.compared && stances.has(sentence.turn.speaker)) places.set(sentence, discourse.place);
    }
    return { references: discourse.references, places };
  }

  private readSentence(discourse: Discourse, sentence: SpokenSentence, endsFloor: boolean): void {
    const entries = sentence.tokens.map((token) => this.entries.get(token) ?? this.learn(token));
    const words = entries.map(({ word }) => word);
    discourse.begin(sentence, words, endsFloor);
    for (let at = 0; at < entries.length;) at = readFrom(discourse, at, entries[at], this.parties);
  }
}
