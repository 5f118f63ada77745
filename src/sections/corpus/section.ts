import { REASONS } from "../../corpus/omissions.js";
import { counted, listed } from "../../phrases.js";
import { count } from "../../report/format.js";
import type { Listing, Presentation, Table } from "../../report/presentation.js";
import { groupBy } from "../../stats/arrays.js";
import type { Piece, SpeakerSummary, Summary } from "../../text/summary.js";

const MAX_SHOWN = 500;
const EXAMPLE_LENGTH = 50;
const EXCERPT_LENGTH = 300;

function shortened(text: string, length: number): string {
  const line = text
    .slice(0, 4 * length)
    .replace(/\s+/g, " ")
    .trim();
  return line.length > length ? `${line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…` : line;
}

/** Text that the user chose to drop may be private, and a study is passed on. */
const excerpt = ({ reason, text }: Piece): string => (reason === "not selected" ? "" : shortened(text, EXCERPT_LENGTH));

/** One sentence on the whole. */
export function describeReading({ words, documents, files }: Summary): string {
  const dates = documents.flatMap(({ date }) => date ?? []).sort();
  const span = dates[0] === dates.at(-1) ? dates[0] : `${dates[0]} to ${dates.at(-1)}`;
  const undated = documents.length - dates.length;
  const dating = dates.length === 0 ? "undated" : `dated ${span}${undated > 0 ? ` (${count(undated)} undated)` : ""}`;
  return (
    `Read ${counted(documents.length, "document")} from ${counted(files.length, "file")}, ${dating}. ` +
    `${counted(words.compared + words.context + words.leftOut, "word")} in all: ${count(words.compared)} compared, ` +
    `${count(words.context)} as context and ${count(words.leftOut)} left out.`
  );
}

/** The listings of a summary, each cut at `most` rows. */
export function readingListings(
  summary: Summary,
  max: number,
): Record<"compared" | "context" | "documents" | "leftOut" | "duplicates" | "files", Listing> {
  const listing = <Item>(title: string, header: string[], items: Item[], cells: (item: Item) => string[]): Listing => ({
    kind: "listing",
    title: items.length > max ? `${title}: ${max} of ${count(items.length)}` : title,
    header,
    rows: items.slice(0, max).map(cells),
  });
  const people = (title: string, compared: boolean): Listing =>
    listing(
      title,
      [compared ? "Speaker" : "Voice", "Party", "Documents", "Turns", "Words", "Read from"],
      summary.speakers.filter((row) => row.compared === compared),
      ({ speaker, party, documents, turns, words, labels }: SpeakerSummary) => [
        speaker,
        party ?? "",
        ...[documents, turns, words].map(count),
        shortened(labels.filter((label) => label !== speaker).join("; "), EXAMPLE_LENGTH),
      ],
    );
  const example = (pieces: Piece[]): string => shortened(pieces[0].detail ?? pieces[0].text, EXAMPLE_LENGTH);
  const duplicates = summary.reasons.find(({ reason }) => reason === "near-duplicate")?.pieces ?? [];
  return {
    compared: people("Compared speakers", true),
    context: people("Context", false),
    documents: listing(
      "Documents",
      ["Document", "Date", "Compared speakers", "Compared words", "Context words"],
      summary.documents,
      (row) => [
        shortened(row.document, EXAMPLE_LENGTH),
        row.date ?? "",
        shortened(listed(row.speakers), EXAMPLE_LENGTH),
        count(row.comparedWords),
        count(row.contextWords),
      ],
    ),
    leftOut: listing(
      "Words left out",
      ["Reason", "Words", "For example"],
      summary.reasons,
      ({ reason, words, pieces }) => [REASONS[reason], count(words), example(pieces)],
    ),
    duplicates: listing(
      "Near-duplicates left out",
      ["Speech"],
      [...groupBy(duplicates, ({ detail }) => detail!).keys()],
      (detail) => [detail],
    ),
    files: listing(
      "Files",
      ["File", "Format", "Bytes", "SHA-256"],
      summary.files,
      ({ name, format, bytes, sha256 }) => [name, format, count(bytes), sha256],
    ),
  };
}

export function readingTables({ speakers, documents, reasons, files }: Summary): Table[] {
  return [
    {
      name: "voices",
      columns: ["speaker", "party", "compared", "documents", "turns", "words", "labels"],
      rows: () => speakers.map((row) => ({ ...row, labels: row.labels.join("; ") })),
    },
    {
      name: "documents",
      columns: ["document", "date", "title", "file", "speakers", "turns", "compared_words", "context_words"],
      rows: () =>
        documents.map(({ speakers, comparedWords, contextWords, ...row }) => ({
          ...row,
          speakers: speakers.join("; "),
          compared_words: comparedWords,
          context_words: contextWords,
        })),
    },
    {
      name: "left-out",
      columns: ["reason", "file", "place", "words", "detail", "text"],
      rows: () => reasons.flatMap(({ pieces }) => pieces.map((piece) => ({ ...piece, text: excerpt(piece) }))),
    },
    {
      name: "files",
      columns: ["file", "format", "bytes", "sha256"],
      rows: () => files.map(({ name, ...row }) => ({ file: name, ...row })),
    },
  ];
}

export function corpusSection(summary: Summary): Presentation {
  const { compared, leftOut, ...rest } = readingListings(summary, MAX_SHOWN);
  const blocks = [compared, leftOut, ...Object.values(rest).map((listing) => ({ ...listing, folded: true }))];
  return {
    title: "What was read",
    introduction: `${describeReading(summary)} Context is what chairs, moderators and others who are not compared say: it is read, and not measured.`,
    notes: [],
    blocks: blocks.filter(({ rows }) => rows.length > 0),
    tables: readingTables(summary),
  };
}
