// What the tagger knows of single words.
import { isKnownWord } from "./wink-data.js";
import { core, lexicon, model, tagInContext, type LexicalEntry } from "./wink-model.js";

const features = model.featureFn(core.packing.config);

const TAGS: string[] = core.pos.list;
const TAG_IDS = new Map(TAGS.map((tag, id) => [tag, id]));
const NOUN = TAG_IDS.get("NOUN")!;
/** Rules that name a word, and not a tag, know it by its hint plus this. */
const FIRST_HINT = 1_080_000;

/** Whether a word is a known one with a regular ending or prefix, as "majorities" and "outsmarted" are. */
export function isDerivedWord(word: string): boolean {
  const stems = [
    word.replace(/ies$/, "y"),
    word.replace(/(?<=\w{3})in$/, "ing"),
    ...[/s$/, /(?:es|ed|ing|est|ness|ly)$/].map((ending) => word.replace(ending, "")),
    word.replace(/(?:ed|ing)$/, "e"),
    word.replace(/^(?:un|re|pre|non|anti|out|over|under|cyber|bio|co)(?=\w{5})/, ""),
  ];
  return stems.some((stem) => stem.length > 3 && isKnownWord(stem));
}

/** Whether a hyphenated word is one token, as "anti-war" is. */
export const keepsHyphen = (parts: string[]): boolean =>
  isKnownWord(parts.join("-")) || (parts.length === 2 && Object.hasOwn(core.preserve.prefix, parts[0]));

/** The entry for exactly this spelling. */
export function lookUp(text: string): LexicalEntry | undefined {
  const found = lexicon.idOf(text);
  if (found === undefined) return undefined;
  // A contraction typed without its apostrophe is tagged as its first part.
  if (lexicon.isContraction(found)) return { id: 0, tag: lexicon.tagOfFirstPart(found), hint: 0 };
  const id = lexicon.isVariant(found) ? lexicon.lemma(found) : found;
  const hint = lexicon.hint(found);
  return { id, tag: lexicon.usualTag(id) || NOUN, hint: hint && hint + FIRST_HINT };
}

/** An entry with one possible tag. Rules that name `word` still apply to it. */
export function entryWithTag(tag: string, word?: string): LexicalEntry {
  return { id: 0, tag: TAG_IDS.get(tag)!, hint: (word && lookUp(word)?.hint) || 0 };
}

/** An entry for an unknown word in lower case, from its prefix and suffix. */
export function guessEntry(word: string): LexicalEntry {
  const unknown = { lookup: () => [Infinity], intrinsicSize: () => 0 };
  return { id: 0, tag: features.pos(word.replace(/[^a-z]/g, "x"), core.tcat.hash.word, unknown), hint: 0 };
}

export const usualTag = (entry: LexicalEntry): string => TAGS[entry.tag];

export const canBe = (entry: LexicalEntry, tag: string): boolean =>
  usualTag(entry) === tag || (entry.id > 0 && lexicon.canBe(entry.id, TAG_IDS.get(tag)!));

/** The tag of each word of a sentence, in context. */
export const applyTaggingRules = (entries: LexicalEntry[]): string[] => tagInContext(entries).map((tag) => TAGS[tag]);

function plainId(word: string): number | undefined {
  const id = lexicon.idOf(word);
  return id === undefined || lexicon.isContraction(id) ? undefined : id;
}

/** What the model's lemmatiser asks of each stem that it tries. */
const STEMS = {
  hasSamePOS(stem: string, tag: string): boolean {
    const id = plainId(stem);
    return id !== undefined && lexicon.isBaseForm(id) && lexicon.canBe(id, TAG_IDS.get(tag)!);
  },
};

/** The base form of a noun, verb or adjective in lower case, in the spelling it was given. */
export function baseForm(word: string, tag: string): string {
  const id = plainId(word);
  return id !== undefined && !lexicon.isVariant(id) && lexicon.hasOneLemma(id)
    ? lexicon.spellingOf(lexicon.lemma(id)).toLowerCase()
    : model.addons.lemmatize(word, tag, STEMS);
}
