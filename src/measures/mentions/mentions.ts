import type { Speaker, Turn } from "../../corpus/corpus.js";
import { languageOf } from "../../language/languages.js";
import type { Finding, Setting } from "../../language/mention-finder.js";
import { memoize } from "../../memoize.js";
import { groupBy } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { mentionContext } from "./context.js";
import { collectVotes, majority, type Decision, type Votes } from "./decisions.js";
import { NO, UNKNOWN, YES } from "./mentioned.js";
import { findProceedings, type CorpusOccasion, type Proceeding, type Stage } from "./opponents.js";
import { resolve, reviewed, type Mention, type Resolved } from "./targets.js";

export interface MentionOptions {
  /** The setting of every document. Without it, each document's own is read or inferred. */
  setting?: Setting;
  /** People to look for besides the speakers, the speakers file and the roster. */
  targets?: readonly string[];
  decisions?: readonly Decision[];
}

/** Whom one speaker opposes in one document, or in one debate of a sitting. */
export interface Opposition {
  document: string;
  debate?: string;
  date?: string;
  speaker: string;
  /** The group that their words there are compared in, where text is grouped. */
  group?: string;
  setting?: Setting;
  /** Whether it is known whom they oppose. In a legislature no opponent need speak in the debate. */
  isKnown: boolean;
  /** Whether the speakers file names them, in place of the setting's rule. */
  isListed: boolean;
  opponents: string[];
  parties: string[];
  /** Only where the opponents follow from who else speaks in the document. */
  stage?: Stage;
}

/** More than there have been presidents, who are the opponents in an address. */
const MAX_LISTED = 50;

/** The opponents as a table's cell. A crowd is described, since every row would otherwise list most of a sitting. */
export function opponentsCell({ opponents, stage }: Pick<Opposition, "opponents" | "stage">): string {
  if (stage === undefined || opponents.length <= MAX_LISTED) return opponents.join("; ");
  return `the document's ${opponents.length} ${stage === "all others" ? "other speakers" : "speakers of other parties"}`;
}

export interface Mentions {
  /** By sentence index: 1 a mention of an opponent, 0 not, 2 unknown because the speaker has no known opponent there. */
  mentioned: Uint8Array;
  /** The definite and possible mentions of an opponent, by sentence index. */
  findings: Map<number, Finding>;
  /** By sentence index, everyone whom it refers to, opponent or not. */
  targets: Map<number, Mention[]>;
  /** The targets that the user named. */
  wanted: string[];
  oppositions: Opposition[];
  votes: Votes;
  /** Decisions that match no sentence with a known opponent. */
  unmatched: Decision[];
}

function oppositionsOf(proceedings: Proceeding[]): Opposition[] {
  const namesOf = memoize((opponents: Speaker[]) => opponents.map(({ name }) => name));
  return proceedings.flatMap(({ turns, occasions }) => {
    const spoken = groupBy(turns, ({ speaker }) => speaker);
    return occasions.flatMap(({ document, debate, date, speaker: { name }, setting, stage, ...own }) => {
      const groups = new Set(spoken.get(name)!.flatMap(({ compared, group }) => (compared ? [group] : [])));
      const opposed = {
        isKnown: Boolean(own.opposes),
        isListed: own.isListed,
        opponents: namesOf(own.opponents),
        parties: own.opposedParties,
      };
      return [...groups].map((group) => ({ document, debate, date, speaker: name, group, setting, ...opposed, stage }));
    });
  });
}

/** Looks up the opposition under which a compared turn was spoken. */
export function oppositionFinder(oppositions: readonly Opposition[]): (turn: Turn) => Opposition {
  const byDocument = groupBy(oppositions, ({ document, speaker }) => `${document}\n${speaker}`);
  return memoize(({ document, speaker, group, columns }: Turn) =>
    byDocument
      .get(`${document}\n${speaker}`)!
      .find((each) => each.group === group && (each.setting !== "legislature" || each.debate === columns.section))!,
  );
}

/** Finds whom each sentence refers to, and which refer to an opponent. Reviewers' decisions override the rules. */
export function findMentions(text: AnnotatedCorpus, options: MentionOptions = {}): Mentions {
  const proceedings = findProceedings(text, options.setting);
  const context = mentionContext(
    text,
    proceedings.flatMap(({ occasions }) => occasions),
    options.targets,
  );
  const find = languageOf(text).mentionFinder(context);
  const sentencesOf = groupBy(text.sentences, ({ turn }) => turn);
  const mentioned = new Uint8Array(text.sentences.length).fill(UNKNOWN);
  const findings = new Map<number, Finding>();
  const targets = new Map<number, Mention[]>();
  const claims = new Map<number, Resolved["claim"]>();
  const occasionOf = new Map<Turn, CorpusOccasion>();
  for (const { turns, occasions } of proceedings) {
    const bySpeaker = new Map(occasions.map((occasion) => [occasion.speaker.name, occasion]));
    const sentences = turns.flatMap((turn) => sentencesOf.get(turn) ?? []);
    for (const [sentence, references] of find(sentences, occasions)) {
      const occasion = bySpeaker.get(sentence.turn.speaker)!;
      occasionOf.set(sentence.turn, occasion);
      if (occasion.opposes) mentioned[sentence.index] = NO;
      if (references.length === 0) continue;
      const { mentions, claim } = resolve(sentence, references, occasion);
      if (mentions.length > 0) targets.set(sentence.index, mentions);
      if (!claim) continue;
      claims.set(sentence.index, claim);
      findings.set(sentence.index, claim.finding);
      if (claim.finding.automatic) mentioned[sentence.index] = YES;
    }
  }

  const { votes, named, unmatched } = collectVotes(text, { mentioned, findings }, options.decisions ?? []);
  for (const [index, answers] of votes) {
    const isMention = majority(answers);
    if (isMention === undefined) continue;
    mentioned[index] = isMention ? YES : NO;
    const agreeing = [...(named.get(index) ?? [])].flatMap(([reviewer, names]) =>
      answers.get(reviewer) === isMention ? [names] : [],
    );
    const resolved = { mentions: targets.get(index) ?? [], claim: claims.get(index) };
    const mentions = reviewed(
      resolved,
      { isMention, named: agreeing },
      context,
      occasionOf.get(text.sentences[index].turn)!,
    );
    if (mentions.length > 0) targets.set(index, mentions);
    else targets.delete(index);
  }
  return {
    mentioned,
    findings,
    targets,
    wanted: context.wanted,
    oppositions: oppositionsOf(proceedings),
    votes,
    unmatched,
  };
}
