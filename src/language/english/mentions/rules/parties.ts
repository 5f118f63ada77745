import { groupBy } from "../../../../stats/arrays.js";
import type { Party } from "../cast.js";
import type { Discourse } from "../discourse.js";
import type { Phrase } from "../phrase.js";
import { theOpponent } from "./descriptions.js";

/** Unlike "democratic" or "labour", these need no capital. */
const ONLY_A_PARTY = /^(?:republicans?|democrats?|tory|tories)$/;
/** The capitalised words that may follow a party's name. Any other makes it part of a name: "Green Paper". */
const OF_A_PARTY =
  /^(?:part(?:y|ies)|governments?|administrations?|congress|senate|house|presidents?|members?|mps?|msps?|front|back|bench(?:es)?|national|convention|leader(?:ship)?|caucus|majority|i)$/;
const JOINED_TO =
  /^(?:party |president |presidents |administrations? |ideas? )?(?:[,;] |independents? |and |or |nor |- |\/ |as well as |and not )+(?:(?:a|an|the|as|with|by|of|for|from|some|many|not|all|good) )*/;

/** Whether a party's name at `start` is paired with one of `others`, to mean everyone: "Democrats and Republicans". */
function isPairedWith(phrase: Phrase, start: number, end: number, others: string[][]): boolean {
  return phrase.words.some((_, at) =>
    others.some((name) => {
      if (!phrase.startsWith(name, at)) return false;
      const between = at < start ? phrase.words.slice(at + name.length, start) : phrase.words.slice(end, at);
      const gap = between.map((word) => `${word} `).join("");
      return JOINED_TO.exec(gap)?.[0] === gap;
    }),
  );
}

/**
 * Whether the name describes members, not the party: "a Republican", "Republican Senator Lugar", "a lot of Democrats".
 */
function isMembers(phrase: Phrase, start: number, end: number): boolean {
  if (/ (?:(?:lot|number) of|of (?:them|whom)(?: are)?)$/.test(phrase.before(start))) return true;
  if (
    /^(?:senator|governor|congress(?:wo)?man|mayor|woman|man|friend|colleague|ambassador|ranking|guard) /.test(
      phrase.from(end),
    )
  )
    return true;
  const isOne =
    / (?:a|one|another)$/.test(phrase.before(start)) ||
    (phrase.words[end - 1] === "democrat" && / the(?: \w+)?$/.test(phrase.before(start)));
  return isOne && phrase.tag(end) !== "NOUN" && !phrase.isName(end);
}

/** The parties of a corpus, looked up by their names. */
export class PartyNames {
  /** Each name under its first word, longest first. */
  private readonly names: Map<string, { words: string[]; party: Party }[]>;
  private readonly parties: Party[];

  constructor(parties: Iterable<Party>) {
    this.parties = [...parties];
    const names = this.parties.flatMap((party) => party.forms.map((words) => ({ words, party })));
    this.names = groupBy(
      names.sort((a, b) => b.words.length - a.words.length),
      ({ words }) => words[0],
    );
  }

  startsName(word: string): boolean {
    return this.names.has(word);
  }

  /** A party, or the opponent who is its "nominee". */
  read(discourse: Discourse, at: number): number | undefined {
    const { phrase, stance } = discourse;
    const { words, party } = this.names.get(phrase.words[at])?.find((each) => phrase.startsWith(each.words, at)) ?? {};
    if (!words || !party || !(phrase.hasCapital(at) || phrase.isName(at) || ONLY_A_PARTY.test(words[0])))
      return undefined;
    const end = at + words.length;
    const after = phrase.from(end);
    // "Democratic socialism" is a creed.
    if (/^socialis[mt]/.test(after)) return undefined;
    const isOwn = party === stance.party;
    if (/^(?:presidential )?(?:nominee|candidate|ticket) /.test(after) && phrase.words[at - 1] === "the") {
      const nominee = stance.setting !== "primary" && discourse.likeliestOpponent((each) => each.party === party);
      if (nominee) return theOpponent(discourse, "possible", at, end + 1, nominee);
    }
    if (discourse.chamber && phrase.isName(end) && phrase.hasCapital(end) && !OF_A_PARTY.test(phrase.words[end]))
      return undefined;

    const others = this.parties.flatMap((each) => (each === party ? [] : each.forms));
    // In a chamber "the Conservatives and the Liberal Democrats" are two opponents, and not everyone.
    const paired = discourse.chamber && !isOwn ? (stance.party?.forms ?? []) : others;
    const isParty = !isPairedWith(phrase, at, end, paired) && !isMembers(phrase, at, end);
    discourse.note(isParty ? "definite" : "possible", "party", at, end, party, isParty);
    // In a campaign the other party is no opponent, and must not draw "they" away from the one who is.
    if (isOwn || !(discourse.isDebate || discourse.chamber)) {
      discourse.otherGroup(at, end);
      return end;
    }
    const isBody = /^(?:party|administration|congress|leadership|majority|government) /.test(after);
    // "Labour" stands for the party as "the Tories" does, unless it only describes a noun: "Labour councils".
    const standsAlone = words.at(-1)!.endsWith("s") || phrase.isSubject(at, end) || !phrase.startsNoun(end);
    if (!isParty || !(isBody || standsAlone)) return end;
    discourse.theirSide(at, end, party);
    return isBody ? end + 1 : end;
  }
}
