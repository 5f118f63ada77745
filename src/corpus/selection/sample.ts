import { shuffle } from "simple-statistics";
import { batches, groupBy } from "../../stats/arrays.js";
import { seededRandom, type Random } from "../../stats/random.js";
import { comparedAs, type Corpus, type Turn } from "../corpus.js";

/** A speaker's sample is spread over this many turns, if they have them. */
const TURNS = 15;

/** About `length` characters from anywhere in a turn, since speeches all open alike. */
function excerpt(turn: Turn, length: number, random: Random): Turn {
  if (turn.text.length <= length) return turn;
  const sentences = turn.text.split(/(?<=[.!?]\s)/);
  const stretches = batches(sentences, (sentence) => sentence.length, length);
  // The last may be a few words.
  const text = stretches[Math.floor(random() * (stretches.length - 1))].join("").trim();
  return { ...turn, text, tagged: undefined, source: { ...turn.source, lineStarts: undefined } };
}

/** Random excerpts of each compared speaker, to about `characters` a speaker, in the order that they were spoken. */
export function sampleCorpus(corpus: Corpus, characters: number, seed: number): Corpus {
  const random = seededRandom(seed);
  const excerpts = new Map<Turn, Turn>();
  const compared = corpus.turns.filter((turn) => turn.compared);
  for (const own of groupBy(compared, comparedAs).values()) {
    let taken = 0;
    for (const turn of shuffle(own, random)) {
      if (taken >= characters) break;
      excerpts.set(turn, excerpt(turn, characters / Math.min(TURNS, own.length), random));
      taken += excerpts.get(turn)!.text.length;
    }
  }
  return { ...corpus, turns: compared.flatMap((turn) => excerpts.get(turn) ?? []), leftOut: [] };
}
