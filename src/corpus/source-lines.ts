// Which line of its file each piece of a turn came from.
import type { Source } from "../errors.js";

/** For each line of the file that a text draws on: where its words start in the text, and its number. */
export type LineStarts = [offset: number, line: number][];

export interface TextSource extends Source {
  /** Absent where the whole text is on `line`. */
  lineStarts?: LineStarts;
}

/** Longer than any note that is dropped between two sentences. */
const MAX_GAP = 1500;
/** A piece is sought by its first letters, or by fewer if a note was dropped from among them. */
const OPENINGS = [16, 6, 2];

/** Normalising a text changes its punctuation and spacing, and leaves alone these letters, which are of every script. */
const lettersOf = (text: string): string => text.replace(/[^A-Za-z\d\u0388-\u1fff\u3041-\ud7ff]+/g, "");

/** The line on which each piece starts. The pieces are parts of the text, in order, and may have been normalised. */
export function locate(text: string, starts: LineStarts, pieces: readonly string[]): number[] {
  let letters = "";
  const ends = starts.map(([offset], at) => (letters += lettersOf(text.slice(offset, starts[at + 1]?.[0]))).length);
  let cursor = 0;
  let at = 0;
  return pieces.map((piece) => {
    const own = lettersOf(piece);
    const ahead = letters.slice(cursor, cursor + MAX_GAP);
    cursor += OPENINGS.map((length) => ahead.indexOf(own.slice(0, length))).find((found) => found >= 0) ?? 0;
    while (at < starts.length - 1 && ends[at] <= cursor) at++;
    cursor += own.length;
    return starts[at][1];
  });
}

/** The same, far sooner, if every piece is just as the text has it. */
function locateVerbatim(text: string, starts: LineStarts, pieces: readonly string[]): number[] | undefined {
  const lines: number[] = [];
  let cursor = 0;
  let at = 0;
  for (const piece of pieces) {
    const found = text.indexOf(piece, cursor);
    if (found < 0 || found - cursor > MAX_GAP) return undefined;
    while (at < starts.length - 1 && starts[at + 1][0] <= found) at++;
    lines.push(starts[at][1]);
    cursor = found + piece.length;
  }
  return lines;
}

/** The starts of a text's lines, if they follow one another in the file from line `first`. */
export function consecutiveLines(text: string, first: number): LineStarts {
  let offset = 0;
  return text.split("\n").map((line, at) => [(offset += line.length + 1) - line.length - 1, first + at]);
}

/** The line starts of each of the parts that a text was cut into. */
export function divide(text: string, starts: LineStarts | undefined, parts: string[]): (LineStarts | undefined)[] {
  if (!starts?.length) return [];
  const pieces = parts.flatMap((part) => part.split("\n"));
  const lines = locateVerbatim(text, starts, pieces) ?? locate(text, starts, pieces);
  let next = 0;
  return parts.map((part) => consecutiveLines(part, 0).map(([offset]) => [offset, lines[next++]]));
}

/** A source with the lines of its text, where they say more than it does. */
export function withLines(source: TextSource, starts?: LineStarts): TextSource {
  const { file, line, place } = source;
  if (line !== undefined && starts?.some(([, number]) => number !== line))
    return { file, line, place, lineStarts: starts };
  return source.lineStarts ? { file, line, place } : source;
}
