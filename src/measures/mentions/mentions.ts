import type { Setting } from "../../corpus/corpus.js";
import { asSpoken, ungrouped } from "../../corpus/grouping.js";
import { groupBy } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { collectVotes, majority, type Decision, type Votes } from "./decisions.js";
import { evidenceOf } from "./evidence.js";
import type { Finding } from "./finding.js";
import { NO, UNKNOWN, YES } from "./mentioned.js";
import { bundledWeigher, chancesOf, findingsOf } from "./model.js";
import { findOccasions } from "./opponents.js";
import { MentionFinder } from "./rules.js";

export interface MentionOptions {
  /** The setting of every document. Without it, each document's own is read or inferred. */
  setting?: Setting;
  decisions?: readonly Decision[];
}

/** Whom one speaker opposes in one document. */
export interface Opposition {
  document: string;
  date?: string;
  speaker: string;
  /** Who spoke, where `speaker` is a group. */
  person?: string;
  setting?: Setting;
  opponents: string[];
}

export interface Mentions {
  /** By sentence index: 1 a mention, 0 not, 2 unknown because the speaker has no known opponent there. */
  mentioned: Uint8Array;
  /** The definite and possible mentions, by sentence index. */
  findings: Map<number, Finding>;
  oppositions: Opposition[];
  votes: Votes;
  /** Decisions that match no sentence with a known opponent. */
  unmatched: Decision[];
}

/** Finds the sentences that refer to an opponent. Reviewers' decisions override the rules. */
export function findMentions(text: AnnotatedCorpus, { setting, decisions = [] }: MentionOptions = {}): Mentions {
  const people = ungrouped(text);
  const sentences = text.people
    ? text.sentences.map((each) => ({ ...each, turn: asSpoken(each.turn) }))
    : text.sentences;
  const occasions = findOccasions(people, setting);
  const documents = groupBy(sentences, ({ turn }) => turn.document);
  const mentioned = new Uint8Array(text.sentences.length).fill(UNKNOWN);
  const findings = new Map<number, Finding>();
  const opposed = occasions.filter(({ opponents }) => opponents.length > 0);
  const weigher = bundledWeigher();
  const finder = new MentionFinder(people, opposed);
  for (const [document, present] of groupBy(opposed, (occasion) => occasion.document)) {
    const { references, places } = finder.read(documents.get(document) ?? [], present);
    const found = findingsOf(references, chancesOf(evidenceOf(references), weigher));
    for (const [{ index }, place] of places) {
      const finding = found.get(place);
      mentioned[index] = finding?.automatic ? YES : NO;
      if (finding) findings.set(index, finding);
    }
  }

  const { votes, unmatched } = collectVotes(text, { mentioned, findings }, decisions);
  for (const [index, answers] of votes) {
    const decided = majority(answers);
    if (decided !== undefined) mentioned[index] = decided ? YES : NO;
  }
  const grouped = groupBy(text.people ? text.turns : [], ({ document, person }) => `${document}\n${person}`);
  const oppositions = occasions.flatMap(({ speaker: { name }, opponents, ...occasion }): Opposition[] => {
    const opposition = { ...occasion, speaker: name, opponents: opponents.map((opponent) => opponent.name) };
    const groups = new Set(grouped.get(`${occasion.document}\n${name}`)?.map((turn) => turn.speaker));
    return groups.size > 0 ? [...groups].map((speaker) => ({ ...opposition, speaker, person: name })) : [opposition];
  });
  return { mentioned, findings, oppositions, votes, unmatched };
}
