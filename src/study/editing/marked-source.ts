// A file's text with what each part of it was read as.
import type { Corpus, Turn } from "../../corpus/corpus.js";
import { REASONS, type Omission } from "../../corpus/omissions.js";
import type { Source } from "../../errors.js";
import { inputFormatOf } from "../../readers/formats.js";
import { readRunningText } from "../../readers/text-file.js";
import { groupBy } from "../../stats/arrays.js";

/** A turn, or else text that is left out. */
export interface MarkedText {
  /** "line 12", "page 3". */
  place: string;
  text: string;
  turn?: Pick<Turn, "speaker" | "compared" | "document" | "date">;
  leftOut?: string;
}

export interface MarkedSource {
  /** Whether the text is the file's own, line for line. Otherwise it is what was taken from the file. */
  isVerbatim: boolean;
  /** The place of `parts[0]` among all the file's. */
  from: number;
  total: number;
  /** The place of the part that was asked for by its source. */
  found?: number;
  parts: MarkedText[];
  /** Where the pages before and after this one start. */
  earlier?: number;
  later?: number;
}

const PARTS_PER_PAGE = 150;
/** A browser lays out this much at once without a pause. */
const CHARACTERS_PER_PAGE = 200_000;
/** A longer run of lines goes on in another part. */
const CHARACTERS_PER_PART = 20_000;
const PARTS_BEFORE = 2;
/** Formats whose lines are worth reading as they are. */
const PLAIN_FORMATS = ["text", "Markdown"];
/** Those whose lines are shown only if no turn was read, to see why. A caption's times would break up every turn. */
const CODED_FORMATS = ["captions", "CSV"];

type Piece = Turn | Omission;
type Part = { piece?: Piece; source: Source; text: string };

const positionOf = ({ line, place }: Source): number => line ?? Number(/\d+/.exec(place ?? "")?.[0] ?? 0);

/** Gives each line to the turn that drew on it. A line that several share is shown as their texts. */
function byLines(file: string, turns: Turn[], omissions: Omission[]): Part[] {
  const linesOf = ({ source }: Turn): number[] => [
    ...new Set([source.line!, ...(source.lineStarts ?? []).map(([, line]) => line)]),
  ];
  const spoken = groupBy(
    turns.flatMap((turn) => linesOf(turn).map((line) => ({ turn, line }))),
    ({ line }) => line,
  );
  const dropped = groupBy(omissions, ({ source }) => source.line);
  const shared = new Set([...spoken.values()].flatMap((same) => (same.length > 1 ? same.map(({ turn }) => turn) : [])));
  const parts: Part[] = [];
  readRunningText(file)
    .split(/\r\n?|\n/)
    .forEach((text, at) => {
      const source = { file, line: at + 1 };
      const last = (parts.at(-1)?.text.length ?? 0) < CHARACTERS_PER_PART ? parts.at(-1) : undefined;
      const here: Piece[] =
        spoken.get(source.line)?.map(({ turn }) => turn) ?? dropped.get(source.line)?.slice(0, 1) ?? [];
      if (here.some((piece) => shared.has(piece as Turn))) {
        for (const piece of here)
          if (piece.source.line === source.line) parts.push({ piece, source, text: piece.text });
      } else if (last && (here[0] ? here[0] === last.piece : !text.trim())) last.text += `\n${text}`;
      else if (last && !here[0] && !(last.piece && "speaker" in last.piece)) last.text += `\n${text}`;
      else if (text.trim()) parts.push({ piece: here[0], source, text });
    });
  return parts;
}

/** How many of these parts fill a page. */
function pageSize(parts: Part[], atLeast = 1): number {
  let characters = 0;
  const over = parts.findIndex(({ text }, at) => (characters += text.length) > CHARACTERS_PER_PAGE && at >= atLeast);
  return over < 0 ? parts.length : over;
}

/** One page of a file: that from the part numbered `at`, or else that around a source. */
export function markSource(corpus: Corpus | undefined, file: string, at: number | Source): MarkedSource {
  const turns = corpus?.turns.filter(({ source }) => source.file === file) ?? [];
  const omissions = corpus?.leftOut.filter(({ source }) => source.file === file) ?? [];
  const format = inputFormatOf(file)?.name ?? "";
  const isVerbatim =
    (PLAIN_FORMATS.includes(format) || (CODED_FORMATS.includes(format) && turns.length === 0)) &&
    turns.every(({ source }) => source.line);
  const isShown = ({ reason }: Omission): boolean =>
    reason !== "label" && (reason !== "not selected" || turns.length === 0);
  const all = isVerbatim
    ? byLines(file, turns, omissions)
    : [...omissions.filter(isShown), ...turns]
        .map((piece): Part => ({ piece, source: piece.source, text: piece.text }))
        .sort((a, b) => positionOf(a.source) - positionOf(b.source));
  const found =
    typeof at === "number" ? undefined : all.findLastIndex(({ source }) => positionOf(source) <= positionOf(at));
  const from = Math.max(0, typeof at === "number" ? at : found! - PARTS_BEFORE);
  const to = from + pageSize(all.slice(from, from + PARTS_PER_PAGE), PARTS_BEFORE + 1);
  const parts = all.slice(from, to).map(({ piece, source: { line, place }, text }): MarkedText => {
    const shown = { place: place ?? (line ? `line ${line}` : ""), text: text.trimEnd() };
    if (!piece || "reason" in piece) return { ...shown, leftOut: piece ? REASONS[piece.reason] : "Not read as speech" };
    const { speaker, compared, document, date } = piece;
    return { ...shown, turn: { speaker, compared, document, date } };
  });
  const earlier = from > 0 ? from - pageSize(all.slice(Math.max(0, from - PARTS_PER_PAGE), from).reverse()) : undefined;
  const later = to < all.length ? to : undefined;
  return { isVerbatim, from, total: all.length, found, parts, earlier, later };
}
