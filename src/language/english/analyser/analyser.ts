import { isDeepStrictEqual } from "node:util";
import { MASK, MAX_SENTENCE_WORDS, type Analyser, type SentenceColumns, type Token } from "../../analyser.js";
import { perForm, type Form } from "./form.js";
import { nameFinder } from "./names.js";
import { findQuantities } from "./quantities.js";
import { cutStretch, splitSentences } from "./split.js";
import { lemmaOf, tagSentence } from "./tag.js";
import { tokenise, type SpacedWord } from "./tokenise.js";
import { typography } from "./typography.js";

function countWords(chunks: SpacedWord[]): number {
  return chunks.reduce((total, chunk) => total + chunk.wordCount, 0);
}

/** The text with one mask for each run of masked tokens. */
function maskedText(text: string, chunks: SpacedWord[], masked: boolean[]): string {
  let result = "";
  let copied = 0;
  let place = 0;
  let at = 0;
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
class TokenNumbering {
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

/** The shards of a corpus have the same people, so they reuse one finder and what it has memoized. */
function finderFor(people: string[]): ReturnType<typeof nameFinder> {
  if (!isDeepStrictEqual(lastFinder?.people, people)) lastFinder = { people, find: nameFinder(people) };
  return lastFinder!.find;
}

function analyse(turns: readonly string[][], people: string[]): SentenceColumns {
  const findNames = finderFor(people);
  const types = new TokenNumbering();
  const tokens: number[] = [];
  const columns: Omit<SentenceColumns, "tokens"> = {
    types: types.list,
    sentenceCounts: [],
    texts: [],
    masked: [],
    wordCounts: [],
    tokenCounts: [],
    cutStretches: 0,
  };

  function addSentence(chunks: SpacedWord[], text: string, cased: boolean): void {
    const forms: Form[] = [];
    for (const chunk of chunks) for (const form of chunk.forms) forms.push(form);
    const named = findNames(forms, cased);
    const tags = tagSentence(forms, named);
    const masked = findQuantities(forms, tags);
    for (let at = 0; at < forms.length; at++) {
      masked[at] ||= named[at] || isArticleOfName(forms, named, at);
      tokens.push(types.idOf(forms[at], tags[at], masked[at]));
    }
    columns.texts.push(text);
    columns.masked.push(masked.includes(true) ? maskedText(text, chunks, masked) : text);
    columns.wordCounts.push(countWords(chunks));
    columns.tokenCounts.push(forms.length);
  }

  for (const paragraphs of turns) {
    const before = columns.texts.length;
    const cased = paragraphs.some((paragraph) => /(?!I\b)\p{Lu}/u.test(paragraph));
    for (const paragraph of paragraphs) {
      let start = 0;
      for (const sentence of splitSentences(tokenise(paragraph))) {
        const tooLong = countWords(sentence) > MAX_SENTENCE_WORDS;
        if (tooLong) columns.cutStretches++;
        for (const piece of tooLong ? cutStretch(sentence) : [sentence]) {
          const end = piece.reduce((place, chunk) => place + chunk.text.length + 1, start);
          addSentence(piece, paragraph.slice(start, end - 1), cased);
          start = end;
        }
      }
    }
    columns.sentenceCounts.push(columns.texts.length - before);
  }
  return { ...columns, tokens: new Uint32Array(tokens) };
}

export const analyser: Analyser = { ...typography, analyse };
