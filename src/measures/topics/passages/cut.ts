import { sum } from "../../../stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../../../text/sentence.js";
import type { SpokenSpeech } from "../speeches.js";

/** Long enough to hold several words of a subject, and short enough to have only one. */
const PASSAGE_WORDS = 120;

/** A speaker is taken to go on with the same subject after others have said no more than this. */
const INTERRUPTION_WORDS = 30;

/** The sentences of some speeches, in order, and three ways of cutting them. Each list of starts ends with their number. */
export interface Cuts {
  sentences: Sentence[];
  speechStarts: number[];
  /** A run is what one person says in one document without a long interruption. */
  runStarts: number[];
  /** Each run is cut between sentences into passages of about equal length. */
  passageStarts: number[];
}

function goesOn(all: readonly Sentence[], last: Sentence, next: Sentence): boolean {
  if (last.turn.speaker !== next.turn.speaker || last.turn.document !== next.turn.document) return false;
  let between = 0;
  for (let at = last.index + 1; at < next.index && between <= INTERRUPTION_WORDS; at++) between += all[at].wordCount;
  return between <= INTERRUPTION_WORDS;
}

/** The places in a run at which its passages start. */
function evenCuts(run: readonly Sentence[]): number[] {
  const words = sum(run.map(({ wordCount }) => wordCount));
  const length = words / Math.max(1, Math.round(words / PASSAGE_WORDS));
  const starts = [0];
  let before = 0;
  let open = 0;
  run.forEach(({ wordCount }, at) => {
    const passage = Math.floor((before + wordCount / 2) / length);
    if (at > 0 && wordCount > 0 && passage > open) starts.push(at);
    open = passage;
    before += wordCount;
  });
  return starts;
}

export function cutPassages(text: AnnotatedCorpus, speeches: readonly SpokenSpeech[]): Cuts {
  const cuts: Cuts = { sentences: [], speechStarts: [], runStarts: [], passageStarts: [] };
  const { sentences, speechStarts, runStarts, passageStarts } = cuts;
  for (const speech of speeches) {
    speechStarts.push(sentences.length);
    speech.sentences.forEach((sentence, at) => {
      if (at === 0 || !goesOn(text.sentences, speech.sentences[at - 1], sentence)) runStarts.push(sentences.length);
      sentences.push(sentence);
    });
  }
  runStarts.forEach((start, run) => {
    for (const at of evenCuts(sentences.slice(start, runStarts[run + 1]))) passageStarts.push(start + at);
  });
  for (const starts of [speechStarts, runStarts, passageStarts]) starts.push(sentences.length);
  return cuts;
}
