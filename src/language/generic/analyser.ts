import { createRequire } from "node:module";
import { ColumnWriter, MAX_SENTENCE_WORDS, type Analyser, type SentenceColumns, type Token } from "../analyser.js";
import { layoutWords, listOf } from "./input-words.js";
import { NameFinder, type Form, type NameKind } from "./names.js";
import type { Profile } from "./profile.js";
import { STEMMERS } from "./profiles.js";
import { sentenceSplitter } from "./sentences.js";

const MIN_PIECE_WORDS = 15;
const MAX_PIECE_WORDS = 40;
/** Where the library has no stop list, the words that each make up this share of the text stand in for one. */
const STOP_WORD_SHARE = 0.002;
const MARKS = /\.{3}|\p{RI}{2}|[^\s\u200d](?:[\p{M}\p{EMod}]|\u200d.)*/gu;

function shapeOf(text: string): Form["shape"] {
  if (/^\p{N}/u.test(text)) return "number";
  if (!/^\p{L}/u.test(text)) return "mark";
  if (!/^\p{Lu}/u.test(text)) return "lower";
  return /^\p{Lu}\p{Ll}?\p{Lu}+\d*$/u.test(text) ? "acronym" : "capital";
}

function stopWordsOf(code: string, { contentWords, stopWords, titles }: Profile): Set<string> {
  const lists: Partial<Record<string, string[]>> = createRequire(import.meta.url)("stopwords-iso");
  const kept = new Set(listOf(contentWords));
  const added = listOf(stopWords, titles?.he, titles?.she);
  return new Set([...(lists[code] ?? []).filter((word) => !kept.has(word)), ...added]);
}

async function stemmerOf(code: string): Promise<(word: string) => string> {
  const name = STEMMERS.get(code);
  return name ? (await import("@orama/stemmers/" + name)).stemmer : (word) => word;
}

/** Cuts a stretch without sentence punctuation, at a comma or the like where there is one. */
function cutStretch(text: string, words: readonly string[]): string[] {
  const pieces: string[] = [];
  let start = 0;
  let end = 0;
  let length = 0;
  for (const word of words) {
    const at = text.indexOf(word, end);
    const gap = text.slice(end, at);
    if (length >= (/[,;:—]/.test(gap) ? MIN_PIECE_WORDS : MAX_PIECE_WORDS)) {
      const cut = end + (gap.lastIndexOf(" ") + 1 || gap.length);
      pieces.push(text.slice(start, cut).trim());
      start = cut;
      length = 0;
    }
    end = at + word.length;
    length++;
  }
  return [...pieces, text.slice(start)];
}

export async function loadAnalyser(
  code: string,
  profile: Profile,
  wordsOf: (text: string) => string[],
): Promise<Analyser> {
  const stopWords = stopWordsOf(code, profile);
  const stem = await stemmerOf(code);
  const split = sentenceSplitter(code, profile, stopWords);
  const { calendar, determiners, record, titles } = profile;
  const months = listOf(calendar?.months).map((spellings) => spellings.split("|")[0]);
  const dateWords = new Set([...months, ...listOf(calendar?.weekdays)]);
  const { crosstalk } = layoutWords(profile);
  const honorifics = new Set(listOf(titles?.he, titles?.she));
  const offices = new Set(listOf(titles?.offices));

  function tagOf(form: Form, name: NameKind | undefined, before?: Form): string {
    if (name) return name === "title" ? "STOP" : "PROPN";
    if (form.shape === "mark") return "PUNCT";
    if (form.shape === "number") return "NUM";
    // "Frau Präsidentin" is a courtesy.
    if (form.isStop || (before && honorifics.has(before.lower) && offices.has(form.lower))) return "STOP";
    return determiners && form.shape !== "lower" && form.inner > 0 ? "NOUN" : "X";
  }

  function analyse(turns: readonly string[][], people: string[]): SentenceColumns {
    const forms = new Map<string, Form>();
    const formOf = (text: string): Form => {
      let form = forms.get(text);
      if (!form) {
        const lower = text.toLocaleLowerCase(code);
        const isStop = stopWords.has(lower) || lower.endsWith("'");
        form = { text, lower, shape: shapeOf(text), isStop, uses: 0, inner: 0, afterDeterminer: 0, afterTitle: 0 };
        forms.set(text, form);
      }
      form.uses++;
      return form;
    };
    const tokenise = (text: string, words: readonly string[]): Form[] => {
      const found: Form[] = [];
      let end = 0;
      const addMarks = (to: number): void => {
        if (to === end || (to === end + 1 && text[end] === " ")) return;
        for (const mark of text.slice(end, to).match(MARKS) ?? []) found.push(formOf(mark));
      };
      for (const word of words) {
        const start = text.indexOf(word, end);
        addMarks(start);
        found.push(formOf(word));
        end = start + word.length;
      }
      addMarks(text.length);
      return found;
    };

    const writer = new ColumnWriter();
    let wordCount = 0;
    const sentenceOf = (text: string, words = wordsOf(text)): { text: string; forms: Form[]; length: number } => {
      wordCount += words.length;
      return { text, forms: tokenise(text, words), length: words.length };
    };
    const read = turns.map((paragraphs) =>
      split(paragraphs).flatMap((text) => {
        const words = wordsOf(text);
        if (words.length <= MAX_SENTENCE_WORDS) return sentenceOf(text, words);
        writer.cutStretches++;
        return cutStretch(text, words).map((piece) => sentenceOf(piece));
      }),
    );
    if (stopWords.size === 0)
      for (const form of forms.values()) form.isStop = (forms.get(form.lower)?.uses ?? 0) > STOP_WORD_SHARE * wordCount;
    const finder = new NameFinder(code, profile, people, forms);
    for (const sentences of read) for (const sentence of sentences) finder.survey(sentence.forms);

    const known = new Map<Form, Token[]>();
    const tokenOf = (form: Form, name: NameKind | undefined, before?: Form): Token => {
      const tag = tagOf(form, name, before);
      const isPerson = name === "person" || undefined;
      const tokens = known.get(form) ?? known.set(form, []).get(form)!;
      let token = tokens.find((each) => each.tag === tag && each.isPerson === isPerson);
      if (!token) {
        const lemma = tag === "X" || tag === "NOUN" ? stem(form.lower) : form.lower;
        const entity = tag === "PROPN" || tag === "NUM" || dateWords.has(form.lower);
        tokens.push((token = { text: form.text, lemma, tag, entity, isPerson }));
      }
      return token;
    };
    for (const sentences of read) {
      for (const { text, forms, length } of sentences) {
        const names = finder.find(forms);
        writer.add(
          text,
          forms.map((form, at) => tokenOf(form, names[at], forms[at - 1])),
          length,
        );
      }
      writer.endTurn();
    }
    return writer.columns();
  }

  return {
    rejoin(head, tail) {
      // "Natur- und Artenschutz"
      if (tail === record?.and) return `${head}- ${tail}`;
      return /^\p{Lu}/u.test(tail) || stopWords.has(`${head}-${tail}`.toLowerCase()) ? `${head}-${tail}` : head + tail;
    },
    isNote: (inside) => record?.note.test(inside.trim()) || crosstalk.test(`(${inside})`),
    spacesQuotes: profile.spacesQuotes,
    // A hyphen at the end of a word waits for a later part of the compound.
    dash: /—|--+|(?<= |^)-(?= |$)/g,
    analyse,
  };
}
