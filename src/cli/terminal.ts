import CliTable from "cli-table3";
import { numericColumns } from "../report/format.js";
import type { Listing } from "../report/presentation.js";

/** Control characters in a transcript must not reach the terminal as commands. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

/** Columns of numbers are aligned to the right, as is the one headed `toTheRight`. */
export function printListing(listing: Pick<Listing, "title" | "header" | "rows"> & { toTheRight?: string }): void {
  const table = new CliTable({
    head: listing.header.map(printable),
    colAligns: numericColumns(listing).map((numeric, at) =>
      numeric || listing.header[at] === listing.toTheRight ? "right" : "left",
    ),
    style: { head: [], border: [], compact: true },
  });
  for (const row of listing.rows) table.push(row.map(printable));
  process.stdout.write(`${printable(listing.title)}\n${table.toString()}\n`);
}

const printed = new Set<string>();

/** Each note is printed once, however often a command comes upon it. */
export function printNotes(notes: readonly string[]): void {
  for (const note of notes) {
    if (!printed.has(note)) process.stderr.write(`${printable(note)}\n`);
    printed.add(note);
  }
}
