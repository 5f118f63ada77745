import type { Typography } from "../../analyser.js";
import { isNote } from "./notes.js";
import { isKnownWord } from "./wink-data.js";

/** A hyphen is a dash when doubled or beside a space, but not in "-5" or "short- and long-term". */
const DASH = /—|-(?:-+|(?<=^-| -)(?![\d$.])|(?= |$)(?! (?:and|or|to) [a-z]+-[a-z]))/gi;

const rejoin = (head: string, tail: string): string =>
  isKnownWord(head + tail) && !(isKnownWord(head) && isKnownWord(tail)) ? head + tail : `${head}-${tail}`;

export const typography: Typography = { rejoin, isNote, dash: DASH };
