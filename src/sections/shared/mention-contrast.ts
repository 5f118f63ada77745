import { withInterval, type Format } from "../../report/format.js";
import type { Finding } from "../../report/presentation.js";
import type { Estimate } from "../../stats/interval.js";

/** A finding on how sentences that mention an opponent differ from the rest. `quality` is such as "unique". */
export function mentionContrast(
  difference: Estimate | undefined,
  format: Format,
  quality: string,
  unit: string,
): Finding[] {
  if (difference?.low === undefined) return [];
  const isClear = difference.low > 0 || difference.high! < 0;
  const direction = isClear ? (difference.value > 0 ? "more" : "less") : "not clearly more or less";
  const text = `Sentences that mention an opponent are ${direction} ${quality} than the rest.`;
  return [{ text, detail: `The difference is ${withInterval(difference, format, unit)}.` }];
}
