import { getHeapStatistics } from "node:v8";
import { comparedAs, peopleIn, sizeOf, type Corpus } from "../corpus/corpus.js";
import type { Reason } from "../corpus/omissions.js";
import { locate, withLines } from "../corpus/source-lines.js";
import { UserError } from "../errors.js";
import { ColumnWriter, MAX_SENTENCE_WORDS, type SentenceColumns, type Token } from "../language/analyser.js";
import type { LanguageCode } from "../language/codes.js";
import { languageOf } from "../language/languages.js";
import { polityOf } from "../polity/polities.js";
import { batches, sum } from "../stats/arrays.js";
import type { Runner } from "../work/runner.js";
import type { Task } from "../work/task.js";
import { normalise } from "./normalise.js";
import type { AnnotatedCorpus, Sentence } from "./sentence.js";

/** About 70 million words. Not far beyond it, a list of the words passes the longest that Node allows. */
const MAX_CHARACTERS = 400e6;

/** What every measure together keeps in Node's heap. */
const HEAP_BYTES_PER_CHARACTER = 30;

/** Refuses a corpus that would otherwise abort the process, perhaps an hour into its run. */
export function checkCorpusSize(characters: number, heapBytes = getHeapStatistics().heap_size_limit): void {
  const max = Math.min(MAX_CHARACTERS, heapBytes / HEAP_BYTES_PER_CHARACTER);
  if (characters <= max) return;
  const has = Math.ceil(characters / 1e6);
  const fits = Math.floor(max / 1e6);
  const megabytes = 1000 * Math.ceil((1.5 * characters * HEAP_BYTES_PER_CHARACTER) / 1e9);
  const more = characters <= MAX_CHARACTERS ? `, or set NODE_OPTIONS=--max-old-space-size=${megabytes}` : "";
  throw new UserError(
    `The corpus has ${has} million characters, and one study can hold ${fits} million here. Split it, as with --select${more}.`,
  );
}

export interface ShardInput {
  texts: string[];
  language?: LanguageCode;
  /** People whose names are masked however they are typed. */
  people: string[];
}

export interface AnnotatedShard extends SentenceColumns {
  /** The notes and links that were taken out, each with its turn's place in the shard. */
  dropped: [turn: number, reason: Reason, text: string][];
}

const PASSAGE_SENTENCES = 20;

export const annotateShard = {
  name: "annotateShard",
  module: import.meta.url,
  weight: ({ texts }) => sum(texts.map((text) => text.length)),
  weightForThreads: 8_000_000,
  async run(input): Promise<AnnotatedShard> {
    const analyser = await languageOf(input).loadAnalyser();
    const dropped: AnnotatedShard["dropped"] = [];
    const turns = input.texts.map((text, turn) =>
      normalise(text, analyser, (...piece) => dropped.push([turn, ...piece])),
    );
    return { ...analyser.analyse(turns, input.people), dropped };
  },
} satisfies Task<ShardInput, AnnotatedShard>;

/** The input's own sentences and tags, as one shard. */
function takenFromInput(corpus: Corpus): AnnotatedShard {
  const writer = new ColumnWriter();
  const { words } = languageOf(corpus);
  for (const turn of corpus.turns) {
    for (const { text, tokens } of turn.tagged!) writer.add(text, tokens, words(text).length);
    writer.endTurn();
  }
  return { ...writer.columns(), dropped: [] };
}

/** Normalises, splits, tags and masks a corpus. With a runner, the work is cached and shared among threads. */
export async function annotate(
  corpus: Corpus,
  runner?: Runner,
  people = peopleToMask(corpus),
): Promise<AnnotatedCorpus> {
  const texts = corpus.turns.map((turn) => turn.text);
  checkCorpusSize(sizeOf(corpus.turns));
  const roster = polityOf(corpus).roster.flatMap(({ name, aliases }) => [name, ...aliases]);
  const common = { language: corpus.language, people: [...roster, ...people] };
  // Tags and stems would differ by file and not by speaker, so the input's are used only if all of it has them.
  const tagged = corpus.language ? corpus.turns.filter((turn) => turn.tagged).length : 0;
  const isTagged = tagged > 0 && tagged === corpus.turns.length;
  const shards = isTagged
    ? [takenFromInput(corpus)]
    : runner
      ? await runner.collect(
          annotateShard,
          batches(texts, (text) => text.length, languageOf(corpus).shardCharacters).map((batch) => ({
            texts: batch,
            ...common,
          })),
          "Splitting and tagging",
        )
      : [await annotateShard.run({ texts, ...common })];

  const sentences: Sentence[] = [];
  const bySpeaker = new Map(corpus.speakers.map(({ name }) => [name, [] as Sentence[]]));
  const open = new Map<string, { passage: number; document: string; length: number }>();
  let turnIndex = 0;
  let passages = 0;
  const leftOut = [...corpus.leftOut];
  const shared = tokenInterner();
  for (const shard of shards) {
    const types = shard.types.map(shared);
    for (const [at, reason, text] of shard.dropped)
      leftOut.push({ reason, text, source: withLines(corpus.turns[turnIndex + at].source) });
    let row = 0;
    let tokenIndex = 0;
    for (const count of shard.sentenceCounts) {
      const turn = corpus.turns[turnIndex++];
      const { line, lineStarts } = turn.source;
      const lines = lineStarts && locate(turn.text, lineStarts, shard.texts.slice(row, row + count));
      for (const first = row; row < first + count; row++) {
        let run = open.get(comparedAs(turn));
        if (run?.document !== turn.document || run.length === PASSAGE_SENTENCES) {
          open.set(comparedAs(turn), (run = { passage: passages++, document: turn.document, length: 0 }));
        }
        run.length++;
        const tokens = new Array<Token>(shard.tokenCounts[row]);
        for (let at = 0; at < tokens.length; at++) tokens[at] = types[shard.tokens[tokenIndex++]];
        const sentence = {
          index: sentences.length,
          turn,
          line: lines?.[row - first] ?? line,
          text: shard.texts[row],
          masked: shard.masked[row],
          wordCount: shard.wordCounts[row],
          tokens,
          passage: run.passage,
        };
        sentences.push(sentence);
        if (turn.compared) bySpeaker.get(comparedAs(turn))!.push(sentence);
      }
    }
  }
  const notes = [...corpus.notes, ...cuttingNotes(shards)];
  if (isTagged) notes.push("The sentences, lemmas, tags and entities are the input's own.");
  else if (tagged > 0) notes.push("The input's own sentences and tags were not used, since some files have none.");
  return { ...corpus, leftOut, notes, sentences, bySpeaker, untagged: Boolean(corpus.language) && !isTagged };
}

/** Makes equal tokens of different shards one object, so that a measure works out each only once. */
function tokenInterner(): (token: Token) => Token {
  const byText = new Map<string, Token[]>();
  return (token) => {
    const known = byText.get(token.text) ?? byText.set(token.text, []).get(token.text)!;
    const same = known.find(
      ({ tag, lemma, entity, isPerson }) =>
        tag === token.tag && lemma === token.lemma && entity === token.entity && isPerson === token.isPerson,
    );
    if (!same) known.push(token);
    return same ?? token;
  };
}

/**
 * A label such as "AUDIENCE" or "Q" is no name, so of those who are not compared only the ones with full names count.
 */
export function peopleToMask(corpus: Corpus): string[] {
  const people = [...peopleIn(corpus), ...corpus.others.filter((person) => person.givenNames.length > 0)];
  return [...new Set(people.flatMap((person) => [person.name, ...person.aliases]))].sort();
}

function cuttingNotes(shards: AnnotatedShard[]): string[] {
  const count = sum(shards.map((shard) => shard.cutStretches));
  if (count === 0) return [];
  return [
    `${count === 1 ? "One stretch" : `${count} stretches`} of more than ${MAX_SENTENCE_WORDS} words had no sentence punctuation ` +
      `and ${count === 1 ? "was" : "were"} cut into pieces.`,
  ];
}
