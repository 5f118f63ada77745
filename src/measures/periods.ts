import { groupBy } from "../stats/arrays.js";
import type { Located } from "./estimate.js";

/** Sentences by calendar year, earliest first. Undated ones are left out. */
export function byYear<Item extends Located>(sentences: readonly Item[]): [year: number, sentences: Item[]][] {
  const dated = sentences.filter(({ turn }) => turn.date !== undefined);
  return [...groupBy(dated, ({ turn }) => Number(turn.date!.slice(0, 4)))].sort(([a], [b]) => a - b);
}
