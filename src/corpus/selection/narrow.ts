import { UserError } from "../../errors.js";
import { counted, listed } from "../../phrases.js";
import { groupBy } from "../../stats/arrays.js";
import { comparedAs, type Corpus, type Turn } from "../corpus.js";
import type { Omission } from "../omissions.js";
import { selectTurns } from "./conditions.js";
import type { GroupNames } from "./group-names.js";
import { groupCorpus } from "./grouping.js";
import { findNearDuplicates } from "./near-duplicates.js";

export interface Narrowing {
  /** Conditions such as `year=2008..; party!=Independent`. Other text is dropped. */
  select?: string;
  /** Keep one of each clique of a speaker's near-identical speeches. */
  deduplicate?: boolean;
  /** The share of their five-word runs that makes two speeches near-identical. */
  similarity?: number;
  /** Conditions for what is compared. Other text stays as context. */
  compare?: string;
  /** Fields whose values are compared in place of speakers: `party`, or `speaker,year`. */
  groupBy?: string;
  groupName?: GroupNames;
}

/** As a condition: no condition. It undoes one that a study has remembered. */
const ALL = "all";
const DEFAULT_SIMILARITY = 0.5;
/** About 100 words. Shorter texts are greetings and posts, whose repeats are no stump speech. */
const MIN_SPEECH_LENGTH = 600;

const isGiven = (conditions?: string): conditions is string => Boolean(conditions) && conditions!.toLowerCase() !== ALL;

/** Those who no longer have a compared turn can still be mentioned, so they join the others. */
function withTurns(corpus: Corpus, turns: Turn[], note: string, leftOut: Omission[] = []): Corpus {
  const compared = new Set(turns.flatMap((turn) => (turn.compared ? comparedAs(turn) : [])));
  return {
    ...corpus,
    turns,
    speakers: corpus.speakers.filter(({ name }) => compared.has(name)),
    others: [...corpus.others, ...corpus.speakers.filter(({ name }) => !compared.has(name))],
    leftOut: [...corpus.leftOut, ...leftOut],
    notes: [...corpus.notes, note],
  };
}

function select(corpus: Corpus, conditions: string): Corpus {
  const kept = selectTurns(corpus, conditions, corpus.turns);
  if (![...kept].some((turn) => turn.compared)) {
    throw new UserError(
      `"${conditions}" selects only context, such as moderators. Mark them as compared in the speakers file.`,
    );
  }
  const dropped = corpus.turns.filter((turn) => !kept.has(turn));
  const leftOut = dropped.map(({ text, source, speaker }): Omission => ({
    reason: "not selected",
    text,
    source,
    detail: speaker,
  }));
  return withTurns(
    corpus,
    [...kept],
    `Selecting "${conditions}" left out ${counted(dropped.length, "turn")}.`,
    leftOut,
  );
}

function compare(corpus: Corpus, conditions: string): Corpus {
  const before = corpus.turns.filter((turn) => turn.compared);
  const kept = selectTurns(corpus, conditions, before);
  // The role keeps them opponents on the stage, so that narrowing changes nobody's rate of mentions.
  const turns = corpus.turns.map((turn) =>
    turn.compared && !kept.has(turn) ? { ...turn, compared: false, role: "candidate" } : turn,
  );
  const note = `Comparing only "${conditions}" made context of ${counted(before.length - kept.size, "turn")}.`;
  return withTurns(corpus, turns, note);
}

function deduplicate(corpus: Corpus, min: number): Corpus {
  const compared = corpus.turns.filter((turn) => turn.compared);
  const speeches = [...groupBy(compared, (turn) => turn.document)]
    .filter(([, turns]) => turns.every(({ speaker }) => speaker === turns[0].speaker))
    .map(([document, turns]) => ({
      document,
      speaker: turns[0].speaker,
      text: turns.map(({ text }) => text).join("\n"),
    }))
    .filter(({ text }) => text.length >= MIN_SPEECH_LENGTH);
  const details = new Map<string, string>();
  for (const own of groupBy(speeches, ({ speaker }) => speaker).values()) {
    for (const { dropped, kept, similarity } of findNearDuplicates(
      own.map(({ text }) => text),
      min,
    )) {
      const { document } = own[dropped];
      details.set(document, `${document} is ${Math.floor(similarity * 100)}% the same as ${own[kept].document}`);
    }
  }
  const leftOut = corpus.turns.flatMap(({ document, text, source }): Omission[] =>
    details.has(document) ? [{ reason: "near-duplicate", text, source, detail: details.get(document) }] : [],
  );
  const note = `De-duplication left out ${details.size} of ${counted(speeches.length, "document")} with one speaker${details.size > 0 ? `: ${listed(details.keys())}` : ""}.`;
  return withTurns(
    corpus,
    corpus.turns.filter(({ document }) => !details.has(document)),
    note,
    leftOut,
  );
}

/** Selects, de-duplicates, narrows the comparison and groups, in that order. */
export function narrowCorpus(whole: Corpus, options: Narrowing): Corpus {
  let corpus = isGiven(options.select) ? select(whole, options.select) : whole;
  if (options.deduplicate ?? options.similarity !== undefined)
    corpus = deduplicate(corpus, options.similarity ?? DEFAULT_SIMILARITY);
  if (isGiven(options.compare)) corpus = compare(corpus, options.compare);
  return options.groupBy ? groupCorpus(corpus, options.groupBy, options.groupName) : corpus;
}
