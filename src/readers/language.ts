import { sizeOf } from "../corpus/characters.js";
import type { Omission } from "../corpus/omissions.js";
import { wordSet } from "../corpus/word-set.js";
import type { Row } from "./reading.js";

const SAMPLE = 2000;
const SURELY_ENGLISH = /\b(?:the|and|that|with|this|you)\b.{0,80}?\b(?:the|and|that|with|this|you)\b/;
const ENGLISH = wordSet(
  "the and of to that with this you we it is for are have not be our will they but what i in a on",
);
/** Common words of other languages that are written with few accents. */
const FOREIGN =
  wordSet(`de het een van ik niet dat zijn voor der die und das ist nicht wir zu le la les des et est nous une pour
  que el los las en por para una del y il di che non per sono da em um os uma og att och det som ikke jeg yang dan untuk
  na je se nie ang ng sa mga ya kwa wa`);
const MOST_ENGLISH_SHARE = 0.15;
const LEAST_FOREIGN_SHARE = 0.12;
/** A shorter passage may be a greeting or a quotation, and is too short to judge. */
const SHORTEST_PASSAGE = 300;

/** Text that is merely odd, such as a list of names, is not foreign: there has to be evidence of another language. */
function isForeign(text: string): boolean {
  const sample = text.length > SAMPLE ? text.slice((text.length - SAMPLE) / 2, (text.length + SAMPLE) / 2) : text;
  if (SURELY_ENGLISH.test(sample)) return false;
  const words = sample.toLowerCase().match(/\p{L}+/gu) ?? [];
  const share = (test: (word: string) => boolean): number => words.filter(test).length / words.length;
  return (
    share((word) => ENGLISH.has(word)) < MOST_ENGLISH_SHARE &&
    share((word) => FOREIGN.has(word) || /[^a-z]/.test(word)) >= LEAST_FOREIGN_SHARE
  );
}

/** The rows without passages in another language, or nothing if most of the text is in one. */
export function inEnglish(rows: Row[], leftOut: Omission[]): Row[] | undefined {
  const foreign = new Set(rows.filter(({ text }) => text.length >= SHORTEST_PASSAGE && isForeign(text)));
  const short = rows.filter(({ text }) => text.length < SHORTEST_PASSAGE);
  const sample = short
    .slice(0, SAMPLE)
    .map(({ text }) => text)
    .join(" ");
  const shortForeign = sample.length >= SHORTEST_PASSAGE / 3 && isForeign(sample) ? sizeOf(short) : 0;
  if ((sizeOf(foreign) + shortForeign) * 2 > sizeOf(rows)) return undefined;
  for (const { text, source } of foreign) leftOut.push({ reason: "not English", text, source });
  return rows.filter((row) => !foreign.has(row));
}
