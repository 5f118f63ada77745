// Whether a document's speakers are talking to each other, and in what kind of place.
import { languageOf } from "../language/languages.js";
import { isChair, parseName } from "../language/names.js";
import { fold } from "../language/words.js";
import { groupBy } from "../stats/arrays.js";
import { comparedAs, type Corpus, type Turn } from "./corpus.js";

/** In a conversation at least this share of the rows ask, break off, answer in a few words or name someone there. */
const REPLY_SHARE = 0.25;
const REPLY_WORDS = 5;
/** In a sitting at least this share of the turns use a chamber's formulas, which a debate may do once or twice. */
const FORMULA_SHARE = 0.1;
/** No stage holds more candidates. */
const MAX_CANDIDATES = 30;

/** Whether anyone gets the floor a second time. Speeches that only follow one another are not a debate. */
export function goesBackAndForth<Who>(order: readonly Who[]): boolean {
  return order.filter((speaker, index) => speaker !== order[index - 1]).length > new Set(order).size;
}

/** Whether a table's rows are one document only because they share a date, and show no sign of answering each other. */
export function areSeparateStatements(turns: readonly Turn[]): boolean {
  const isByDate = ({ document, date, speakerFrom, role, compared }: Turn): boolean =>
    document === date && !speakerFrom && !role && compared;
  if (!turns.every(isByDate)) return false;
  const surnameOf = (speaker: string): string | undefined => parseName(speaker, languageOf(turns[0])).parts.at(-1);
  const surnames = new Set(turns.map(({ speaker }) => surnameOf(speaker)));
  const replies = turns.filter(({ speaker, text }) => {
    const said = fold(text);
    const namesAnother = said.some((word) => surnames.has(word) && word !== surnameOf(speaker));
    return said.length <= REPLY_WORDS || /[?—…-]$|\.\.\.$/.test(text.trimEnd()) || namesAnother;
  });
  return replies.length < REPLY_SHARE * turns.length;
}

export const presides = (turn: Turn): boolean => turn.role === "chair" || isChair(turn.speaker, languageOf(turn));

/** Whether a document is a sitting of a legislature: by its chair, its formulas, its members' ids or its size. */
export function isSitting(turns: readonly Turn[]): boolean {
  if (turns.some(({ role }) => role === "moderator" || role === "participant")) return false;
  const members = new Set(
    turns.flatMap(({ speaker, compared, role }) => (compared || role === "candidate" ? speaker : [])),
  );
  if (members.size < 2) return false;
  if (turns.some((turn) => presides(turn) || (turn.speakerId && turn.columns.section))) return true;
  const formulas = turns.filter((turn) => languageOf(turn).labels.legislature.test(turn.text)).length;
  if (formulas >= Math.max(2, FORMULA_SHARE * turns.length)) return true;
  return members.size > MAX_CANDIDATES && !areSeparateStatements(turns);
}

/** A sitting's turns, cut wherever its `section` changes. */
export function debatesIn(turns: readonly Turn[]): Turn[][] {
  const debates: Turn[][] = [];
  turns.forEach((turn, at) => {
    if (at === 0 || turn.columns.section !== turns[at - 1].columns.section) debates.push([]);
    debates.at(-1)!.push(turn);
  });
  return debates;
}

/** The compared speakers, or groups, who face each other in a document, for each document that is a debate. */
export function debaters({ turns }: Corpus, nameOf: (turn: Turn) => string = comparedAs): Map<string, Set<string>> {
  const debates = new Map<string, Set<string>>();
  for (const [document, spoken] of groupBy(turns, (turn) => turn.document)) {
    const order = spoken.filter((turn) => turn.compared).map(nameOf);
    if (goesBackAndForth(order) && !areSeparateStatements(spoken)) debates.set(document, new Set(order));
  }
  return debates;
}
