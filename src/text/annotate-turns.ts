import { isDeepStrictEqual } from "node:util";
import type { Reason } from "../corpus/omissions.js";
import { ROSTER } from "../corpus/roster.js";
import { perForm, type Form } from "./form.js";
import { nameFinder } from "./names.js";
import { normalise } from "./normalise.js";
import { findQuantities } from "./quantities.js";
import { LONGEST_SENTENCE_WORDS, MASK, type Token } from "./sentence.js";
import { cutStretch, splitSentences } from "./split.js";
import { lemmaOf, tagSentence } from "./tag.js";
import { tokenise, type Chunk } from "./tokenise.js";

export interface ShardInput {
  texts: string[];
  /** People whose names are masked however they are typed, as the roster's are. */
  people: string[];
}

/** The sentences of some turns, in columns, which are quick to store and load. */
export interface Shard {
  types: Token[];
  /** Every token, as its place in `types`. */
  tokens: Uint32Array;
  /** For each turn. */
  sentenceCounts: number[];
  /** For each sentence. */
  texts: string[];
  masked: string[];
  wordCounts: number[];
  tokenCounts: number[];
  /** How many stretches were cut for want of punctuation. */
  cutStretches: number;
  /** The notes and links that were taken out, each with its turn's place in the shard. */
  dropped: [turn: number, reason: Reason, text: string][];
}

function countWords(chunks: Chunk[]): number {
  return chunks.reduce((total, chunk) => total + chunk.wordCount, 0);
}

/** The text with one mask for each run of masked tokens. */
function maskedText(text: string, chunks: Chunk[], masked: boolean[]): string {
  let [result, copied, place, at] = ["", 0, 0, 0];
  for (const { forms } of chunks) {
    for (const form of forms) {
      if (masked[at]) {
        if (at === 0 || !masked[at - 1]) result += text.slice(copied, place) + MASK;
        copied = place + form.text.length;
      }
      place += form.text.length;
      at++;
    }
    place++;
  }
  return result + text.slice(copied);
}

/** The article of a name of several words, "the White House", is masked with it, as by spaCy. */
function isArticleOfName(forms: Form[], named: boolean[], at: number): boolean {
  return at + 2 < forms.length && named[at + 1] && named[at + 2] && forms[at].lower === "the" && forms[at + 1].known;
}

const lemmasOf = perForm((): Record<string, string> => ({}));

/** Numbers each distinct token. */
class Types {
  readonly list: Token[] = [];
  private readonly idsOf = perForm((): number[] => []);

  idOf(form: Form, tag: string, entity: boolean): number {
    const ids = this.idsOf(form);
    for (const id of ids) {
      const type = this.list[id];
      if (type.tag === tag && type.entity === entity) return id;
    }
    ids.push(this.list.length);
    return this.list.push({ text: form.text, lemma: (lemmasOf(form)[tag] ??= lemmaOf(form, tag)), tag, entity }) - 1;
  }
}

let lastFinder: { people: string[]; find: ReturnType<typeof nameFinder> } | undefined;

/** The shards of a corpus have the same people, and a finder learns as it goes. */
function finderFor(people: string[]): ReturnType<typeof nameFinder> {
  if (!isDeepStrictEqual(lastFinder?.people, people)) {
    const roster = ROSTER.flatMap((person) => [person.name, ...person.aliases]);
    lastFinder = { people, find: nameFinder([...roster, ...people]) };
  }
  return lastFinder!.find;
}

/** What a turn gives depends on its own text and on `people`, and on nothing else. */
export function annotateTurns({ texts, people }: ShardInput): Shard {
  const findNames = finderFor(people);
  const types = new Types();
  const tokens: number[] = [];
  const shard: Omit<Shard, "tokens"> = {
    types: types.list,
    sentenceCounts: [],
    texts: [],
    masked: [],
    wordCounts: [],
    tokenCounts: [],
    cutStretches: 0,
    dropped: [],
  };

  function addSentence(chunks: Chunk[], text: string, cased: boolean): void {
    const forms: Form[] = [];
    for (const chunk of chunks) for (const form of chunk.forms) forms.push(form);
    const named = findNames(forms, cased);
    const tags = tagSentence(forms, named);
    const masked = findQuantities(forms, tags);
    for (let at = 0; at < forms.length; at++) {
      masked[at] ||= named[at] || isArticleOfName(forms, named, at);
      tokens.push(types.idOf(forms[at], tags[at], masked[at]));
    }
    shard.texts.push(text);
    shard.masked.push(masked.includes(true) ? maskedText(text, chunks, masked) : text);
    shard.wordCounts.push(countWords(chunks));
    shard.tokenCounts.push(forms.length);
  }

  for (const text of texts) {
    const before = shard.texts.length;
    const paragraphs = normalise(text, (...piece) => shard.dropped.push([shard.sentenceCounts.length, ...piece]));
    const cased = paragraphs.some((paragraph) => /(?!I\b)\p{Lu}/u.test(paragraph));
    for (const paragraph of paragraphs) {
      let start = 0;
      for (const sentence of splitSentences(tokenise(paragraph))) {
        const tooLong = countWords(sentence) > LONGEST_SENTENCE_WORDS;
        if (tooLong) shard.cutStretches++;
        for (const piece of tooLong ? cutStretch(sentence) : [sentence]) {
          const end = piece.reduce((place, chunk) => place + chunk.text.length + 1, start);
          addSentence(piece, paragraph.slice(start, end - 1), cased);
          start = end;
        }
      }
    }
    shard.sentenceCounts.push(shard.texts.length - before);
  }
  return { ...shard, tokens: new Uint32Array(tokens) };
}
