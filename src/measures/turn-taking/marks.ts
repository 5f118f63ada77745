// What a transcript shows of how one turn gives way to the next. It reads the text as written, with its notes.
import type { Turn } from "../../corpus/corpus.js";
import { languageOf } from "../../language/languages.js";

const NOTES_AT_END = /(?:\s*(?:\[[^[\]]{0,200}\]|\([^()]{0,200}\))\.?)*\s*$/;
const BREAK = String.raw`(?:[-–—…]|\. ?\. ?\.)`;
const BROKEN_OFF = new RegExp(`${BREAK}["”'’]?$`);
const RESUMED = new RegExp(String.raw`^\s*(?:${BREAK}|\p{Ll})`, "u");
const FINISHED = /[.?!。？！]["”'’»)]?$/;
/** Only this much of a turn's end is looked at. */
const ENDING = 300;

export interface Ending {
  /** Whether it ends in a dash or an ellipsis, or runs into crosstalk in mid-sentence. */
  isBrokenOff: boolean;
  hasCrosstalk: boolean;
}

export function endingOf(turn: Turn): Ending {
  const { text } = turn;
  const { crosstalk } = languageOf(turn).layout;
  const ending = text.slice(-ENDING);
  const notes = NOTES_AT_END.exec(ending)!;
  const spoken = ending.slice(0, notes.index);
  const runsIntoCrosstalk = crosstalk.test(notes[0]) && spoken !== "" && !FINISHED.test(spoken);
  return { isBrokenOff: BROKEN_OFF.test(spoken) || runsIntoCrosstalk, hasCrosstalk: crosstalk.test(text) };
}

/** Whether a turn opens in the middle of a sentence. */
export const resumes = ({ text }: Turn): boolean => RESUMED.test(text);

export interface Timing {
  start: number;
  end: number;
}

/** "1:02:03.5" or "3723.5", in seconds. */
function secondsIn(cell = ""): number {
  if (!/^\d+(?::\d\d?){0,2}(?:[.,]\d+)?$/.test(cell)) return NaN;
  return cell.split(":").reduce((seconds, part) => 60 * seconds + Number(part.replace(",", ".")), 0);
}

export function timingOf({ columns }: Turn): Timing | undefined {
  const timeOf = (name: RegExp): number =>
    secondsIn(
      Object.entries(columns)
        .find(([key]) => name.test(key))?.[1]
        .trim(),
    );
  const start = timeOf(/^(?:start|begin)(?:[ _.-]?time)?$/);
  const end = timeOf(/^(?:end|stop)(?:[ _.-]?time)?$/);
  return end >= start ? { start, end } : undefined;
}
