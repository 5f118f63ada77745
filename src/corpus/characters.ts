import { sum } from "../stats/arrays.js";

/** No editor wraps lines this late, so a text with a longer line has one paragraph a line. */
export const WIDEST_WRAP = 160;

/** The characters in some turns or lines. */
export const sizeOf = (parts: Iterable<{ text: string }>): number => sum(Array.from(parts, ({ text }) => text.length));
