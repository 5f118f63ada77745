import type { Turn } from "../../corpus/corpus.js";
import { areSeparateStatements, debatesIn, goesBackAndForth } from "../../corpus/exchanges.js";
import { languageOf } from "../../language/languages.js";
import { isCrowd } from "../../language/names.js";
import { groupBy, sum } from "../../stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { endingOf, resumes, timingOf, type Timing } from "./marks.js";

/** A shorter overlap is an ordinary handover, or the error of a diariser. In seconds. */
const MIN_OVERLAP = 0.5;
/** Nobody takes this many seconds over a word, so such times are in milliseconds. */
const MAX_SECONDS_A_WORD = 30;

/** One speaker's unbroken hold of the floor, however many rows or labels it has. */
export interface SpeakingTurn {
  /** The index of its first sentence. */
  sentence: number;
  words: number;
  /** Its words and everyone's up to this speaker's next turn. Their first turn also has those before it. */
  wordsOfRound: number;
  /** Only where the transcript gives start and end times. */
  seconds?: number;
  hasCrosstalk: boolean;
  /** The first sentence of the turn before, unless this one opens a debate. */
  follows?: number;
  /** Whether it cuts off the turn before, and whether the next cuts it off. Absent if the transcript cannot show it. */
  cutsOff?: boolean;
  isCutOff?: boolean;
}

export interface Conversation {
  document: string;
  turns: SpeakingTurn[];
  /** How many handovers show each sign of a cut-off. With none of either, the transcript cannot show who cuts in. */
  brokenOff: number;
  overlapping: number;
}

export interface TurnTaking {
  conversations: Conversation[];
}

/** The rows of one speaking turn, with their sentences. */
interface Run {
  speaker: string;
  rows: Turn[];
  sentences: Sentence[];
  /** The run before it in the same debate. */
  previous?: Run;
}

/** A crowd's cries take no turn, and nor does a row that holds only a note. */
function runsIn(rows: readonly Turn[], sentencesOf: Map<Turn, Sentence[]>): Run[] {
  return debatesIn(rows).flatMap((debate) => {
    const runs: Run[] = [];
    for (const row of debate) {
      const sentences = sentencesOf.get(row);
      if (!sentences || row.role === "clip" || isCrowd(row.speaker, languageOf(row))) continue;
      if (row.speaker !== runs.at(-1)?.speaker)
        runs.push({ speaker: row.speaker, rows: [], sentences: [], previous: runs.at(-1) });
      runs.at(-1)!.rows.push(row);
      for (const sentence of sentences) runs.at(-1)!.sentences.push(sentence);
    }
    return runs;
  });
}

/** Each run's times in seconds, if every row has them. */
function timingsOf(runs: readonly Run[], words: number): Map<Run, Timing & { seconds: number }> | undefined {
  const timings: Timing[][] = [];
  for (const { rows } of runs) {
    const own = rows.flatMap((row) => timingOf(row) ?? []);
    if (own.length < rows.length) return undefined;
    timings.push(own);
  }
  const lengthOf = (own: Timing[]): number => sum(own.map(({ start, end }) => end - start));
  const unit = sum(timings.map(lengthOf)) > MAX_SECONDS_A_WORD * words ? 1000 : 1;
  return new Map(
    timings.map((own, at) => [
      runs[at],
      { start: own[0].start / unit, end: own.at(-1)!.end / unit, seconds: lengthOf(own) / unit },
    ]),
  );
}

function conversationOf(document: string, runs: Run[]): Conversation {
  const words = runs.map(({ sentences }) => sum(sentences.map(({ wordCount }) => wordCount)));
  const total = sum(words);
  const timings = timingsOf(runs, total);
  const breaksOff = ({ previous, speaker, rows }: Run): boolean => {
    if (!previous || !endingOf(previous.rows.at(-1)!).isBrokenOff) return false;
    // Whoever goes on with their own sentence through an interruption does not cut the interrupter off.
    const own = previous.previous;
    return !(own?.speaker === speaker && resumes(rows[0]) && endingOf(own.rows.at(-1)!).isBrokenOff);
  };
  const overlaps = (run: Run): boolean => {
    const [before, own] = [run.previous, run].map((each) => each && timings?.get(each));
    return Boolean(
      before && own && own.start > before.start && before.end - own.start >= MIN_OVERLAP && own.end > before.end,
    );
  };
  const brokenOff = runs.map(breaksOff);
  const overlapping = runs.map(overlaps);
  const canShow = brokenOff.includes(true) || overlapping.includes(true);
  const cutsOff = (at: number): boolean | undefined =>
    canShow ? at < runs.length && (brokenOff[at] || overlapping[at]) : undefined;

  const open = new Map<string, { turn: SpeakingTurn; from: number }>();
  let spoken = 0;
  const turns = runs.map((run, at): SpeakingTurn => {
    const last = open.get(run.speaker);
    if (last) last.turn.wordsOfRound = spoken - last.from;
    const from = last ? spoken : 0;
    const turn = {
      sentence: run.sentences[0].index,
      words: words[at],
      wordsOfRound: total - from,
      seconds: timings?.get(run)!.seconds,
      hasCrosstalk: run.rows.some((row) => endingOf(row).hasCrosstalk),
      follows: run.previous?.sentences[0].index,
      cutsOff: cutsOff(at),
      isCutOff: cutsOff(at + 1),
    };
    open.set(run.speaker, { turn, from });
    spoken += words[at];
    return turn;
  });
  return { document, turns, brokenOff: sum(brokenOff.map(Number)), overlapping: sum(overlapping.map(Number)) };
}

/** Who holds the floor, for how long, and who cuts off whom, in each document whose speakers take turns. */
export function measureTurnTaking(text: AnnotatedCorpus): TurnTaking {
  const sentencesOf = groupBy(text.sentences, ({ turn }) => turn);
  const conversations = [...groupBy(text.turns, ({ document }) => document)].flatMap(([document, rows]) => {
    const runs = rows.length > 2 ? runsIn(rows, sentencesOf) : [];
    const isConversation = goesBackAndForth(runs.map(({ speaker }) => speaker)) && !areSeparateStatements(rows);
    return isConversation ? [conversationOf(document, runs)] : [];
  });
  return { conversations };
}
