// The one matcher of lexicons, dictionaries and searches.
import {
  closedUp,
  gapBetween,
  orthographyOf,
  parsePhrase,
  patternFinder,
  PREFIX,
  spelling,
  WILDCARD,
  wordFrom,
  type Located,
} from "./patterns.js";
import { letterOf } from "./words.js";

export interface LexiconEntry {
  /** A word or a phrase. `*` stands for any run of characters within a word, and `?` for one. */
  pattern: string;
  category?: string;
  /** Cancels the matches that lie within it: those of its category and the ones under that, or with no category all. */
  isExclusion?: boolean;
}

export interface Match {
  /** The entry as the lexicon spells it or, where it has a wildcard, the words that it matched. In lower case. */
  word: string;
  /** Offsets into the text. */
  start: number;
  end: number;
}

export interface Matches {
  /** Matches of any entry. None overlaps another. */
  all: readonly Match[];
  /** The same, with each category taken as a lexicon of its own. */
  byCategory: ReadonlyMap<string, readonly Match[]>;
}

/** A node of a trie over the words of the entries. */
interface TrieNode {
  /** Keyed by the punctuation before the next word, a space, and that word's pattern. */
  next: Map<string, TrieNode>;
  entries: (LexiconEntry & { suffix: string })[];
}

/** The word patterns that a spoken word fits, and those that each part fits if it has hyphens. */
interface Fits {
  whole: string[];
  parts: string[][];
}

type Found = Match & Omit<LexiconEntry, "pattern">;

const NO_MATCHES: Matches = { all: [], byCategory: new Map() };

/** Whether a category is `parent`, or nested under it as `parent.child`. */
export const isUnder = (category: string | undefined, parent: string): boolean =>
  category !== undefined && `${category}.`.toLowerCase().startsWith(`${parent.toLowerCase()}.`);

function withoutExcluded(found: Found[]): Found[] {
  if (!found.some(({ isExclusion }) => isExclusion)) return found;
  const kept: Found[] = [];
  let open: Found[] = [];
  for (const match of found) {
    open = open.filter(({ end }) => end > match.start);
    const cancels = ({ end, category }: Found): boolean =>
      match.end <= end && (category === undefined || isUnder(match.category, category));
    if (match.isExclusion) open.push(match);
    else if (!open.some(cancels)) kept.push(match);
  }
  return kept;
}

/** Of matches that overlap, keeps the one that starts first, and of those the longest. */
function keepUnlessOverlapping(kept: Match[], match: Match): void {
  if (match.start >= (kept.at(-1)?.end ?? 0)) kept.push(match);
}

function settle(found: Found[]): Matches {
  found.sort((a, b) => a.start - b.start || b.end - a.end || Number(!a.isExclusion) - Number(!b.isExclusion));
  const all: Match[] = [];
  const byCategory = new Map<string, Match[]>();
  for (const { word, start, end, category } of withoutExcluded(found)) {
    const match = { word, start, end };
    keepUnlessOverlapping(all, match);
    if (category === undefined) continue;
    keepUnlessOverlapping(byCategory.get(category) ?? byCategory.set(category, []).get(category)!, match);
  }
  return { all, byCategory };
}

const HEAD_LETTERS = 4;
const BITS_PER_LETTER = 5;
const [APOSTROPHE, HYPHEN, ZERO, NINE] = [..."'-09"].map((character) => character.charCodeAt(0));

/** Whether only the full rule for words can say what becomes of this character. */
const isUnusual = (code: number): boolean => code > 127 || (code >= ZERO && code <= NINE);

/**
 * A function that visits each word of a text that may fit one of these patterns. Most words are plain letters whose
 * first few begin no pattern, and are passed over without making a string.
 */
function wordScanner(patterns: Iterable<string>): (text: string, visit: (word: Located) => void) => void {
  const heads = new Uint8Array(2 ** (HEAD_LETTERS * BITS_PER_LETTER));
  for (const pattern of patterns) {
    const letters = [.../^[a-z]*/.exec(pattern)![0].slice(0, HEAD_LETTERS)];
    const head = letters.reduce((bits, letter) => (bits << BITS_PER_LETTER) | letterOf(letter.charCodeAt(0)), 0);
    const free = (HEAD_LETTERS - letters.length) * BITS_PER_LETTER;
    heads.fill(1, head << free, (head << free) + (WILDCARD.test(pattern.charAt(letters.length)) ? 1 << free : 1));
  }
  return (text, visit) => {
    for (let at = 0; at < text.length;) {
      const start = at;
      let head = 0;
      let code = 0;
      for (let letter; at < text.length && (letter = letterOf((code = text.charCodeAt(at)))); at++) {
        if (at - start < HEAD_LETTERS) head |= letter << ((HEAD_LETTERS - 1 - (at - start)) * BITS_PER_LETTER);
      }
      if (isUnusual(code) || (at > start && (code === APOSTROPHE || code === HYPHEN))) {
        const word = wordFrom(text, start);
        if (!word) return;
        visit(word);
        at = word.end;
      } else {
        if (at > start && heads[head]) visit({ word: text.slice(start, at), start, end: at });
        at++;
      }
    }
  };
}

/** Finds a lexicon's entries in normalised text of a language, which is English by default. */
export function lexiconMatcher(entries: readonly LexiconEntry[], language?: string): { find(text: string): Matches } {
  const { fold, forms } = orthographyOf(language);
  const root: TrieNode = { next: new Map(), entries: [] };
  const wordPatterns = new Set<string>();
  const openers = new Set<string>();
  for (const entry of entries) {
    const pattern = spelling(entry.pattern);
    for (const phrase of [...new Set([fold(pattern), closedUp(fold(pattern))])].map(parsePhrase)) {
      if (!phrase) continue;
      let node = root;
      for (const [gap, word] of phrase.words) {
        const key = `${gap} ${word}`;
        wordPatterns.add(word);
        node = node.next.get(key) ?? node.next.set(key, { next: new Map(), entries: [] }).get(key)!;
      }
      openers.add(phrase.words[0][1]);
      node.entries.push({ ...entry, pattern, suffix: phrase.suffix });
    }
  }

  const patternsOf = patternFinder(wordPatterns);
  const fitsOf = (word: string): string[] => [
    ...new Set([...new Set(forms(word).flatMap((form) => [form, closedUp(form)]))].flatMap(patternsOf)),
  ];
  const known = new Map<string, Fits | null>();
  const fitting = (word: string): Fits | null => {
    let fits = known.get(word);
    if (fits === undefined) {
      const folded = fold(word);
      const whole = fitsOf(folded);
      const parts = folded.includes("-") ? folded.split("-").map(fitsOf) : [];
      known.set(word, (fits = whole.length > 0 || parts[0]?.length > 0 ? { whole, parts } : null));
    }
    return fits;
  };
  const children = (nodes: TrieNode[], gap: string, patterns: string[]): TrieNode[] => {
    const reached: TrieNode[] = [];
    for (const { next } of nodes) {
      for (const pattern of patterns) {
        const child = next.get(`${gap} ${pattern}`);
        if (child) reached.push(child);
      }
    }
    return reached;
  };
  // Transcribers hyphenate as they please, so "left-wing" is also read as two words.
  const advance = (nodes: TrieNode[], gap: string, { whole, parts }: Fits): TrieNode[] => {
    const reached = children(nodes, gap, whole);
    if (parts.length === 0) return reached;
    return [...new Set([...reached, ...parts.reduce((from, part, at) => children(from, at ? "" : gap, part), nodes)])];
  };

  let text = "";
  let found: Found[] = [];
  const follow = (first: Located, prefix: string): void => {
    const start = first.start - prefix.length;
    let nodes = [root];
    let gap = prefix;
    for (let spoken: Located | undefined = first, fits; spoken && (fits = fitting(spoken.word));) {
      nodes = advance(nodes, gap, fits);
      for (const node of nodes) {
        for (const { pattern, category, isExclusion, suffix } of node.entries) {
          if (!text.startsWith(suffix, spoken.end)) continue;
          const end = spoken.end + suffix.length;
          const word = WILDCARD.test(pattern) ? text.slice(start, end).toLowerCase() : pattern;
          found.push({ word, start, end, category, isExclusion });
        }
      }
      if (nodes.every(({ next }) => next.size === 0)) return;
      const from: number = spoken.end;
      spoken = wordFrom(text, from);
      if (spoken) gap = gapBetween(text, from, spoken.start);
    }
  };
  const hasPrefixes = [...root.next.keys()].some((key) => !key.startsWith(" "));
  const visit = (word: Located): void => {
    if (!fitting(word.word)) return;
    follow(word, "");
    if (hasPrefixes && PREFIX.test(text.charAt(word.start - 1))) follow(word, text[word.start - 1]);
  };
  const scan = wordScanner(openers);
  return {
    find(given) {
      text = given;
      if (found.length > 0) found = [];
      scan(text, visit);
      return found.length > 0 ? settle(found) : NO_MATCHES;
    },
  };
}

/**
 * The first exclusion in which no entry of its own lies, in any language, and which so excludes nothing. One with a
 * wildcard is taken on trust.
 */
export function emptyExclusion<Entry extends LexiconEntry>(entries: readonly Entry[]): Entry | undefined {
  const exclusions = entries.filter(({ pattern, isExclusion }) => isExclusion && !WILDCARD.test(pattern));
  if (exclusions.length === 0) return undefined;
  const counted = entries.filter(({ isExclusion }) => !isExclusion);
  const matchers = ["en", "und"].map((language) => lexiconMatcher(counted, language));
  const holdsEntry = ({ all, byCategory }: Matches, category?: string): boolean =>
    category === undefined ? all.length > 0 : [...byCategory.keys()].some((own) => isUnder(own, category));
  return exclusions.find(
    ({ pattern, category }) => !matchers.some(({ find }) => holdsEntry(find(spelling(pattern)), category)),
  );
}

export const emptyExclusionFault = ({ pattern, category }: LexiconEntry): string =>
  `"${pattern}" excludes nothing, since no entry${category ? ` of ${category}` : ""} lies within it. Remove it, or ` +
  `write the whole phrase, as "establishment of" is written for "establishment".`;

/**
 * What a reader typed, as entries: phrases with `|` between them, of which those after `!` are exclusions. Punctuation
 * around a phrase is dropped, and a hyphen also stands for a space, as it cannot in a dictionary with "has-been".
 */
export function queryEntries(query: string): LexiconEntry[] {
  return query.split("|").flatMap((typed) => {
    const phrase = spelling(typed.replace(/["“”]/g, " "));
    const isExclusion = phrase.startsWith("!");
    const pattern = phrase.replace(/^[^\p{L}\p{N}*?#@\p{Sc}]+|[^\p{L}\p{M}\p{N}*%]+$/gu, "");
    const spaced = pattern.replace(/(?<=[\p{L}\p{N}])-(?=[\p{L}\p{N}])/gu, " ");
    return [...new Set([pattern, spaced])].filter(parsePhrase).map((each) => ({ pattern: each, isExclusion }));
  });
}

/** Finds what a reader typed. A query with no word in it finds nothing. */
export function queryMatcher(query: string, language?: string): { find(text: string): readonly Match[] } {
  const { find } = lexiconMatcher(queryEntries(query), language);
  return { find: (text) => find(text).all };
}
