/** What stands for a name, place, date or number in masked text. */
export const MASK = "<ENT>";

/** A longer stretch without sentence punctuation is cut into pieces. */
export const MAX_SENTENCE_WORDS = 150;

/** Equal tokens may be one shared object, so a token holds no position. */
export interface Token {
  /** As written. Contractions are two tokens: "wo" and "n't". */
  readonly text: string;
  /** In lower case. Text that no tagger has read has the stem here. */
  readonly lemma: string;
  /** A Universal Dependencies part of speech. With no tagger, a stop word is `STOP` and a word of unknown kind `X`. */
  readonly tag: string;
  /** Whether the token is masked. */
  readonly entity: boolean;
  /** Outside English, whether it is known to be part of a person's name. */
  readonly isPerson?: true;
}

/** The sentences of some turns, in columns, which are quick to store and load. */
export interface SentenceColumns {
  /** The distinct tokens. */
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
}

/** A sentence that the input has already split and tagged. */
export interface TaggedSentence {
  text: string;
  tokens: Token[];
}

/** Fills `SentenceColumns` from sentences whose equal tokens are one object. */
export class ColumnWriter {
  cutStretches = 0;
  private readonly ids = new Map<Token, number>();
  private readonly tokens: number[] = [];
  private readonly rows: Omit<SentenceColumns, "types" | "tokens" | "cutStretches"> = {
    sentenceCounts: [],
    texts: [],
    masked: [],
    wordCounts: [],
    tokenCounts: [],
  };
  private turnStart = 0;

  add(text: string, tokens: readonly Token[], wordCount: number): void {
    let masked = "";
    let copied = 0;
    let end = 0;
    tokens.forEach((token, at) => {
      this.tokens.push(this.ids.get(token) ?? this.ids.set(token, this.ids.size).size - 1);
      const start = text.indexOf(token.text, end);
      end = start + token.text.length;
      if (!token.entity) return;
      if (!tokens[at - 1]?.entity) masked += text.slice(copied, start) + MASK;
      copied = end;
    });
    this.rows.texts.push(text);
    this.rows.masked.push(masked + text.slice(copied));
    this.rows.wordCounts.push(wordCount);
    this.rows.tokenCounts.push(tokens.length);
  }

  endTurn(): void {
    this.rows.sentenceCounts.push(this.rows.texts.length - this.turnStart);
    this.turnStart = this.rows.texts.length;
  }

  columns(): SentenceColumns {
    const { cutStretches } = this;
    return { ...this.rows, types: [...this.ids.keys()], tokens: new Uint32Array(this.tokens), cutStretches };
  }
}

/** What normalising needs to know of a language. */
export interface Typography {
  /** Joins the parts of a word that a hyphen broke across two lines. */
  rejoin(head: string, tail: string): string;
  /** Whether quotation marks stand off from their words: « ainsi ». */
  spacesQuotes?: boolean;
  /** Whether the text within a parenthesis is a transcriber's note, such as "applause". */
  isNote(inside: string): boolean;
  /** The dashes, and the hyphens that stand for one. Global. */
  dash: RegExp;
}

/** What a language's dictionary and tagger do to the text of turns. */
export interface Analyser extends Typography {
  /**
   * Splits, tags and masks turns, each given as normalised paragraphs. `people` are names to mask however they are
   * typed. In English, what a turn gives depends on nothing else. Elsewhere the other turns show which words are names.
   */
  analyse(turns: readonly string[][], people: string[]): SentenceColumns;
}
