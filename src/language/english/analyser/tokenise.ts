import { WORD, words, wordSet } from "../../words.js";
import { isListedName } from "../proper-names.js";
import { STOPPED_TITLES } from "../titles.js";
import { keepsHyphen } from "./dictionary.js";
import { fixedForm, formOf, type Form } from "./form.js";
import { isKnownWord } from "./wink-data.js";

/** What stands between two spaces. Sentences begin and end only at spaces. */
export interface SpacedWord {
  text: string;
  forms: Form[];
  wordCount: number;
  /** The last form before any closing quotes and brackets, if it is one that can end a sentence. */
  stop: Form | undefined;
}

/** Abbreviations that lead on to a name, and so never end a sentence. */
export const LEADING_ABBREVIATIONS = new Set([...STOPPED_TITLES, ...wordSet("st. mt. ft. v. vs. e.g. i.e. cf.")]);
const OTHER_ABBREVIATIONS = wordSet(`
  jr. sr. esq. inc. corp. co. ltd. bros. dept. ave. blvd. etc. approx. ph.d. jan. feb. apr. aug. sept. sep. oct. nov. dec.
  ala. ariz. calif. colo. conn. fla. ga. ky. mich. minn. okla. tenn. va. vt. wis.`);

const TOKEN = new RegExp(
  [
    String.raw`[@#]\p{L}[\p{L}\p{M}\p{N}_]*|@\w+`,
    String.raw`(?:[\w-]{1,63}[.@]){1,4}(?:com|org|gov|net|edu)\b`,
    String.raw`(?:ph\.d|\p{L}(?:\.\p{L})+)(?![\p{L}\p{N}])(?:\.(?!\.))?`,
    String.raw`\d+(?:[:/]\d+)+|'\d\ds?\b|[a-z]{1,2}&[a-z]{1,2}\b`,
    String.raw`(${WORD.source})(\.(?!\.))?`,
    String.raw`\.{3}|\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.)*`,
  ].join("|"),
  "giu",
);

type TagAndLemma = [tag: string, lemma: string];

const CLITIC = /(?<=.)(?:n't|'(?:s|re|ve|ll|d|m))$|(?<=^can)not$/i;
const CLITICS = new Map<string, TagAndLemma>([
  ["n't", ["PART", "not"]],
  ["not", ["PART", "not"]],
  ["'re", ["AUX", "be"]],
  ["'m", ["AUX", "be"]],
  ["'ve", ["AUX", "have"]],
  ["'ll", ["AUX", "will"]],
  ["'d", ["AUX", "would"]],
]);
const CLIPPED_VERBS = new Map(Object.entries({ wo: "will", ca: "can", sha: "shall", ai: "be" }));
const NEVER_POSSESSORS = wordSet("it he she that there here what who where when how why this");

function splitHyphens(word: string): Form[] {
  if (!word.includes("-")) return [formOf(word)];
  const parts = word.toLowerCase().split("-");
  const namesSomeone = /-\p{Lu}\p{Ll}/u.test(word) || !isKnownWord(parts[1]) || isListedName(parts[1]);
  return keepsHyphen(parts) && !namesSomeone ? [formOf(word)] : word.split(/(-)/).map(formOf);
}

function splitWord(word: string): Form[] {
  const clitic = CLITIC.exec(word)?.[0];
  if (!clitic) return splitHyphens(word);
  const head = word.slice(0, -clitic.length);
  const lowerHead = head.toLowerCase();
  const lowerClitic = clitic.toLowerCase();
  const verb = lowerClitic === "n't" && CLIPPED_VERBS.get(lowerHead);
  const fixed: TagAndLemma | false =
    CLITICS.get(lowerClitic) ??
    (lowerHead === "let" ? ["PRON", "us"] : NEVER_POSSESSORS.has(lowerHead) && ["AUX", "be"]);
  return [
    ...(verb ? [fixedForm(head, "AUX", verb)] : splitHyphens(head)),
    fixed ? fixedForm(clitic, ...fixed) : formOf(clitic),
  ];
}

function isAbbreviation(text: string): boolean {
  const lower = text.toLowerCase();
  return LEADING_ABBREVIATIONS.has(lower) || OTHER_ABBREVIATIONS.has(lower) || /^[a-hj-z]\.$/.test(lower);
}

function formsOf(text: string): Form[] {
  // Nearly every chunk is a plain word, with a comma at most.
  const plain = /^([a-z]+)(,?)$/i.exec(text);
  if (plain) return plain[2] ? [...splitWord(plain[1]), formOf(",")] : splitWord(text);

  const forms: Form[] = [];
  for (let match; (match = TOKEN.exec(text));) {
    const [token, word, stop] = match;
    if (!word || (stop && isAbbreviation(token))) forms.push(formOf(token));
    else for (const form of stop ? [...splitWord(word), formOf(stop)] : splitWord(word)) forms.push(form);
  }
  return forms;
}

function chunkOf(text: string): SpacedWord {
  const forms = formsOf(text);
  const stop = /[.!?]["')]*$/.test(text) ? forms.findLast((form) => /[.!?]$/.test(form.text)) : undefined;
  return { text, forms, wordCount: words(text).length, stop };
}

const MAX_CACHED = 100_000;
const cache = new Map<string, SpacedWord>();

/** The chunks of a normalised paragraph. Their forms, joined, are exactly its text. */
export function tokenise(paragraph: string): SpacedWord[] {
  if (cache.size > MAX_CACHED) cache.clear();
  const chunks: SpacedWord[] = [];
  for (const text of paragraph.split(" ")) {
    let chunk = cache.get(text);
    if (!chunk) cache.set(text, (chunk = chunkOf(text)));
    chunks.push(chunk);
  }
  return chunks;
}
