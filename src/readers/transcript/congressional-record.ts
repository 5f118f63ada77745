// The Congressional Record sets speech, inserted text and procedure as one column, and tells them apart by indentation.
import type { Line } from "../../corpus/attribution/line.js";
import { ENGLISH } from "../../language/languages.js";
import { isChair } from "../../language/names.js";
import type { LeaveOut } from "./lines.js";

/** A label opens a paragraph, which is indented by two spaces, or by one after a bullet. Inserted text has five. */
const MAX_PARAGRAPH_INDENT = 3;
const HEAD_LENGTH = 1000;
const COLUMN_WIDTH = 80;
const LABEL_LINE = new RegExp(`^ {0,${MAX_PARAGRAPH_INDENT}}${ENGLISH.layout.recordLabel.source.slice(1)}`, "mu");

const indentOf = (text: string): number => text.search(/\S|$/);
const isFurniture = (text: string): boolean => /^\s*(?:\[\[Page \w+\]\]|\{time\} +\d+)?\s*$/.test(text);

const hasRecordHead = (text: string): boolean =>
  text
    .slice(0, HEAD_LENGTH)
    .split("\n")
    .some((line) => ENGLISH.layout.recordHead.test(line.trim()));

/** Many pages only list bills, or report that the House met. */
export const isSilentRecord = (text: string): boolean => hasRecordHead(text) && !LABEL_LINE.test(text);

/** The text with every line emptied that is not speech, if it is laid out as the Record is. */
export function withoutRecordMatter(text: string, leaveOut: LeaveOut): string {
  if (!LABEL_LINE.test(text)) return text;
  const lines = text.split(/\r\n?|\n/).map((line, at): Line => ({ text: line, number: at + 1 }));
  const labelled = lines.filter((line) => LABEL_LINE.test(line.text));
  const hasChair = labelled.some((line) => isChair(line.text.split(/[.(]/)[0]));
  const isIndented = labelled.filter((line) => indentOf(line.text) > 0).length * 2 > labelled.length;
  // Where labels hang out to the left, the indented lines under them are speech.
  const hanging = labelled.filter(({ number }) => {
    const next = lines[number]?.text ?? "";
    return !isFurniture(next) && indentOf(next) > MAX_PARAGRAPH_INDENT;
  });
  if (!hasRecordHead(text) && (!hasChair || hanging.length * 2 >= labelled.length)) return text;
  const isWrapped = isIndented && lines.every((line) => line.text.length <= 2 * COLUMN_WIDTH);

  const paragraphs: Line[][] = [];
  let gap: "blank" | "page" | undefined;
  let isInHeading = false;
  const drop = (line: Line): void => {
    leaveOut("editor's note", line.text.trim(), line);
    line.text = "";
  };
  for (const line of lines.slice(labelled[0].number - 1)) {
    if (isFurniture(line.text)) {
      gap = line.text.trim() === "" ? (gap ?? "blank") : "page";
      continue;
    }
    const indent = indentOf(line.text);
    // A centred heading that fills the column has no indent, and follows an empty line.
    isInHeading = isWrapped && indent < 2 && !LABEL_LINE.test(line.text) && (gap === "blank" || (isInHeading && !gap));
    gap = undefined;
    if (isInHeading || (isIndented && indent > MAX_PARAGRAPH_INDENT)) drop(line);
    else if (isWrapped && indent === 0 && paragraphs.length > 0) paragraphs.at(-1)!.push(line);
    else paragraphs.push([line]);
  }
  for (const paragraph of paragraphs) {
    const whole = paragraph.map((line) => line.text.trim()).join(" ");
    if (!ENGLISH.layout.recordLabel.test(whole) && ENGLISH.layout.recordProcedure.test(whole)) paragraph.forEach(drop);
  }
  return lines.map((line) => line.text).join("\n");
}
