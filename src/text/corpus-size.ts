import { getHeapStatistics } from "node:v8";
import { UserError } from "../errors.js";

/** About 70 million words. Not far beyond it, a list of the words passes the longest that Node allows. */
const MOST_CHARACTERS = 400e6;

/** What every measure together keeps in Node's heap. */
const HEAP_BYTES_A_CHARACTER = 30;

/** Refuses a corpus that would otherwise abort the process, perhaps an hour into its run. */
export function checkCorpusSize(characters: number, heapBytes = getHeapStatistics().heap_size_limit): void {
  const most = Math.min(MOST_CHARACTERS, heapBytes / HEAP_BYTES_A_CHARACTER);
  if (characters <= most) return;
  const [has, fits] = [Math.ceil(characters / 1e6), Math.floor(most / 1e6)];
  const megabytes = 1000 * Math.ceil((1.5 * characters * HEAP_BYTES_A_CHARACTER) / 1e9);
  const more = characters <= MOST_CHARACTERS ? `, or set NODE_OPTIONS=--max-old-space-size=${megabytes}` : "";
  throw new UserError(
    `The corpus has ${has} million characters, and one study can hold ${fits} million here. Split it, as with --select${more}.`,
  );
}
