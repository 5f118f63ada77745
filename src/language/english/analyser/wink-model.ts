// Reads the data of winkNLP's English model: its lexicon, and its part-of-speech rules. winkNLP's own reader is not
// used, since it remembers every new word, which changes how it splits later text, and it alters some characters.
// The tests hold this reading to that reader's, and package.json pins the model's version.
import { lexemeId, winkData } from "./wink-data.js";

export const { model, core } = winkData();

/** A lexeme's fields are packed into a few 32-bit words. */
function fieldReader(name: string): (id: number) => number {
  const [word, mask, shift] = core.packing.layout[name];
  const { lexicon, packing } = core;
  return (id) => (lexicon[id * packing.size + word] & mask) >>> shift;
}

const flagReader = (name: string): ((id: number) => boolean) => {
  const read = fieldReader(name);
  return (id) => read(id) === 1;
};

const clusterOf = fieldReader("lexemeCID");
const lemmaField = fieldReader("lemma");

/** A contraction's lemma field holds the place of its parts instead. Each part has four numbers, the last its tag. */
const PLACE_OF_PARTS = 0x3fff;

/** Each spelling has an id, and tags are places in `core.pos.list`. */
export const lexicon = {
  idOf: lexemeId,
  spellingOf: (id: number): string => core.features.lexeme.list[id],
  usualTag: fieldReader("pos"),
  canBe: (id: number, tag: number): boolean => core.features.posClusters.list[clusterOf(id)].has(tag),
  /** Above zero for a word that some rule names. */
  hint: fieldReader("posHint"),
  /** For a variant spelling, the usual one. */
  lemma: lemmaField,
  hasOneLemma: flagReader("isSLemma"),
  isBaseForm: flagReader("isBaseForm"),
  isVariant: flagReader("isSpellingMapped"),
  isContraction: flagReader("isContraction"),
  tagOfFirstPart: (id: number): number => core.xpansions[(lemmaField(id) & PLACE_OF_PARTS) + 3],
};

/** A word as the rules see it. */
export interface LexicalEntry {
  /** 0 for a word that is not in the lexicon. */
  id: number;
  tag: number;
  /** What a rule that names the word knows it by, or 0. */
  hint: number;
}

/** A state of an automaton over tags and hints. A rule retags one word of the run that it matches. */
interface State {
  next: Map<number, State>;
  /** A negative tag is forced, and a positive one is given only to a word that can have it. 0 changes nothing. */
  rule?: { tag: number; offset: number };
  /** The rule that ends here, and holds if no longer one matches. */
  fallback?: State;
}

const END_OF_SENTENCE = 2_070_000;
const FALLBACK = 2_070_003;
/** The rules pass over words with this tag. */
const UNTAGGED = 0;

function readAutomaton(json: string): State {
  const [, last, transitions, tags, offsets] = JSON.parse(json);
  const states = Array.from({ length: last + 1 }, (_, id): State => ({
    next: new Map(),
    rule: tags[id] && { tag: Number(tags[id]), offset: offsets[id]?.[0] ?? 0 },
    fallback: undefined,
  }));
  states.forEach((state, id) => {
    for (const [symbol, to] of Object.entries<number>(transitions[id] ?? {})) {
      if (to === 0) continue;
      if (Number(symbol) === FALLBACK) state.fallback = states[to];
      else state.next.set(Number(symbol), states[to]);
    }
  });
  return states[0];
}

const PASSES: State[] = model.pos().machines.map(readAutomaton);

/** Applies the longest rule that matches at each place, from left to right and without overlaps. */
function applyPass(root: State, entries: readonly LexicalEntry[], tags: number[]): void {
  for (let start = 0; start < tags.length; start++) {
    let state: State | undefined = root;
    let match: State | undefined;
    let end = start;
    for (let at = start; at <= tags.length; at++) {
      if (tags[at] === UNTAGGED && at > start) continue;
      state = state.next.get(at < tags.length ? entries[at].hint || tags[at] : END_OF_SENTENCE);
      if (!state) break;
      if (state.rule ?? state.fallback) {
        match = state.rule ? state : state.fallback;
        end = at;
      }
      if (state.rule) break;
    }
    if (!match) continue;
    const { tag, offset } = match.rule!;
    if (tag < 0 || (tag > 0 && lexicon.canBe(entries[start + offset].id, tag))) tags[start + offset] = Math.abs(tag);
    start = end;
  }
}

/** The tag of each word of a sentence, in context. */
export function tagInContext(entries: readonly LexicalEntry[]): number[] {
  const tags = entries.map(({ tag }) => tag);
  for (const root of PASSES) applyPass(root, entries, tags);
  return tags;
}
