import type { Token } from "../../analyser.js";
import { wordSet } from "../../words.js";

const WINDOW = 6;
const BEFORE_A_CALL = / (?:[\^,—":](?: and| but| now| so)?|well|yes|look|thank you|thanks|please)$/;
const AFTER_A_CALL = wordSet(", . ? ! : — ... i you");
const WITH_OTHERS_AFTER =
  /^(?:(?:and |, )+(?:his|her|their) |(?:'s )?(?:own )?(?:administration|campaign|team|party|people|advis[eo]rs|allies|handlers|staff) )/;

/** A sentence's tokens, with the views that the rules match patterns against. */
export class Phrase {
  /** Where its quotation marks stand. */
  private readonly marks: number[] = [];
  /** Where the first "said," with no mark after it stands, or -1. */
  private reportedFrom?: number;

  constructor(
    readonly tokens: readonly Token[],
    /** The tokens, each made `plain`. */
    readonly words: readonly string[],
    /** Whether it starts inside a quotation that an earlier sentence opened. */
    private readonly startsQuoted = false,
  ) {
    for (let at = words.indexOf('"'); at >= 0; at = words.indexOf('"', at + 1)) this.marks.push(at);
  }

  /** Whether it leaves a quotation open. A mark that ends a sentence opens none. */
  get endsQuoted(): boolean {
    return this.words.at(-1) !== '"' && this.isInsideMarks(this.words.length);
  }

  private isInsideMarks(at: number): boolean {
    let isOpen = this.startsQuoted;
    for (const mark of this.marks) if (mark < at) isOpen = mark === 0 || !isOpen;
    return isOpen;
  }

  /** The few words before a token, each after a space; `^` marks the start of the sentence. */
  before(at: number): string {
    let text = at <= WINDOW ? " ^" : "";
    for (let back = Math.max(0, at - WINDOW); back < at; back++) text += ` ${this.words[back]}`;
    return text;
  }

  /** The few words from a token on, each before a space. The sentence always ends in a full stop. */
  from(at: number, window = WINDOW): string {
    let text = "";
    for (let next = at; next < at + window && next < this.words.length; next++) text += `${this.words[next]} `;
    return `${text}. `;
  }

  tag(at: number): string | undefined {
    return this.tokens[at]?.tag;
  }

  /** Whether a token is, or is written like, part of a name. */
  isName(at: number): boolean {
    const token = this.tokens[at];
    if (!token || token.tag === "NUM" || token.tag === "DET" || token.tag === "PUNCT") return false;
    // It may be masked as part of a body's name, but it is part of no person's.
    if (this.words[at] === "and") return false;
    return token.tag === "PROPN" || (token.entity && this.hasCapital(at));
  }

  /** Whether a token may follow a possessive, as in "her plan". */
  startsNoun(at: number): boolean {
    return /^(?:NOUN|ADJ|PROPN|NUM)$/.test(this.tag(at) ?? "");
  }

  hasCapital(at: number): boolean {
    return /^\p{Lu}/u.test(this.tokens[at].text);
  }

  startsWith(words: readonly string[], at: number): boolean {
    return words.every((word, offset) => this.words[at + offset] === word);
  }

  /** Whether the tokens from `start` to `end` call to someone: "Well, Jim, I ...". */
  isVocative(start: number, end: number): boolean {
    if (end < this.words.length && !AFTER_A_CALL.has(this.words[end])) return false;
    return BEFORE_A_CALL.test(this.before(start)) && !/^who/.test(this.words[end + 1] ?? "");
  }

  /** Whether the tokens from `start` to `end` seem to be the subject of a verb. */
  isSubject(start: number, end: number): boolean {
    const next = this.tag(end) === "ADV" ? end + 1 : end;
    if (this.words[next] === "who" || this.words[next + 1] === "who") return true;
    return (this.tag(next) === "VERB" || this.tag(next) === "AUX") && this.tag(start - 1) !== "ADP";
  }

  /** Whether a token is a verb in a past form: "met", "was". */
  isPast(at: number): boolean {
    if (this.tag(at) !== "VERB") return /^(?:was|had)$/.test(this.words[at] ?? "");
    return this.tokens[at].lemma !== this.words[at] && !/(?:s|ing)$/.test(this.words[at]);
  }

  /** Whether a name is the news of its sentence: "my guest is Ann Ames". */
  isIntroduced(start: number): boolean {
    return this.isName(start) && /^(?:is|was|named|met)$/.test(this.words[start - 1] ?? "");
  }

  /** Whether the person from `start` to `end` is one of several: "his administration", "Kerry and Edwards". */
  isWithOthers(start: number, end: number): boolean {
    if (WITH_OTHERS_AFTER.test(this.from(end)) || / along with$/.test(this.before(start))) return true;
    const joins = (at: number): boolean => this.words[at] === "and" || this.words[at] === "or";
    const isOther = (at: number): boolean => this.isName(at) || (this.words[at] === "the" && this.isName(at + 1));
    return (joins(end) && isOther(end + 1)) || (joins(start - 1) && this.isName(start - 2));
  }

  /** Whether a token is in reported speech, by a quotation mark or by "said," before it. */
  isQuoted(at: number): boolean {
    const { words } = this;
    this.reportedFrom ??= words.findIndex(
      (word, to) => word === "said" && words[to + 1] === "," && words[to + 2] !== '"',
    );
    return (this.reportedFrom >= 0 && this.reportedFrom + 1 < at) || this.isInsideMarks(at);
  }

  quote(start: number, end: number): string {
    return this.tokens
      .slice(start, end)
      .map(({ text }) => text)
      .join(" ")
      .replace(/ (?=[',])| (-) /g, "$1");
  }
}

/** In lower case and without accents, which transcribers often drop from a name. */
export const plain = (text: string): string =>
  /^[ -~]*$/.test(text) ? text.toLowerCase() : text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

/** A name or title as the words that a sentence would hold. */
export const wordsOf = (name: string): string[] =>
  plain(name)
    .replaceAll("’", "'")
    .split(/[\s,]+|(-)/)
    .filter(Boolean);
