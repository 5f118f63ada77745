import { endsSentence, isBlank, looksLikeHeading, type Line } from "../../corpus/attribution/line.js";
import { CLOCK, HEADING_MARK } from "../../corpus/attribution/labels.js";
import { interruptionEnd, isShout } from "../../corpus/attribution/interruptions.js";
import { MAX_WRAP_WIDTH } from "../../corpus/corpus.js";
import { divide, type LineStarts } from "../../corpus/source-lines.js";
import type { Language } from "../../language/language.js";
import type { PlacedLabel } from "../../corpus/attribution/confirm.js";
import { type LeaveOut } from "./lines.js";

/** What follows one label. */
export interface Stretch {
  label: string;
  line: Line;
  text: string;
  lineStarts?: LineStarts;
  /** Whether it is a recording played during the event. */
  isClip?: boolean;
  /** When it is spoken, as captions write it. */
  times?: { start: string; end: string };
}

/** Whoever follows the captioners' `>>`, which marks a change of speaker. */
const UNNAMED = "Unidentified speaker";
const OPENING_STAMP = new RegExp(
  String.raw`^(?:[(\[]${CLOCK}[)\]]:?|\d\d?:\d\d:\d\d(?:[.,]\d{1,3})?(?! ?[ap]\.?m))\s*`,
  "i",
);
const SHORT_LINE_SHARE = 0.7;

/** Takes out headings, editors' notes and timestamps, leaving an empty line for each. */
export function withoutAsides(
  lines: Line[],
  labels: PlacedLabel[],
  leaveOut: LeaveOut,
  language: Language,
  isCaptions = false,
): Line[] {
  const labelAt = new Map(labels.map((label) => [label.at, label]));
  const roleLines = new Set(labels.map(({ endsAt }) => endsAt));
  const lengths = Uint32Array.from(lines, ({ text }) => text.length)
    .filter(Boolean)
    .sort();
  const width = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
  const sample = lines.slice(0, 200).filter((line) => !isBlank(line));
  const hasHeadings = !isCaptions && sample.filter(({ text }) => /\p{Ll}/u.test(text)).length * 2 > sample.length;
  let isBetween = true;
  let isInNote = false;
  return lines.map((line, at) => {
    const { text } = line;
    const label = labelAt.get(at);
    isInNote =
      !label && text !== "" && (language.layout.editorsNote.test(text) || (isInNote && width <= MAX_WRAP_WIDTH));
    if (text === "") return line;
    if (roleLines.has(at)) {
      leaveOut("label", text, line);
      return { ...line, text: "" };
    }
    const next = lines[at + 1];
    const standsApart =
      isBlank(next) || labelAt.has(at + 1) || (!/^\p{Ll}/u.test(next.text) && text.length < SHORT_LINE_SHARE * width);
    const isHeading =
      !label &&
      (HEADING_MARK.test(text) ||
        (hasHeadings && isBetween && standsApart && !/[)\]]$/.test(text) && looksLikeHeading(text, language)));
    if (isHeading || isInNote) {
      leaveOut(isHeading ? "heading" : "editor's note", text, line);
      return { ...line, text: "" };
    }
    // What follows a label on its own line is speech, however short.
    isBetween = endsSentence(text) && label?.end !== text.length;
    return line;
  });
}

/** Adds a line's words to a text, and records where they start. */
export function extend(
  stretch: Pick<Stretch, "text" | "lineStarts">,
  said: string,
  { number }: Line,
  gap: string,
): void {
  if (stretch.text !== "") stretch.text += gap;
  if (said !== "") (stretch.lineStarts ??= []).push([stretch.text.length, number]);
  stretch.text += said;
}

/** Cuts the lines at each label. Lines above the first are not used. */
export function splitAtLabels(lines: Line[], labels: PlacedLabel[], leaveOut: LeaveOut, language: Language): Stretch[] {
  const stretches: Stretch[] = [];
  let next = 0;
  let playing: { before: number; isClip: boolean } | undefined;
  // When a recording ends, whoever played it goes on, with no label. A tape may be a whole interview, and is measured.
  const noteRecording = (mark: string, line: Line): void => {
    const isEnd = language.layout.recordingEnd.test(mark);
    if (isEnd && playing && playing.before < stretches.length - 1) {
      for (const stretch of stretches.slice(playing.before + 1)) stretch.isClip = playing.isClip;
      stretches.push({ label: stretches[playing.before].label, line, text: "" });
    }
    const isClip = !language.layout.wholeRecording.test(mark);
    playing = isEnd || stretches.length === 0 ? undefined : { before: stretches.length - 1, isClip };
  };
  for (let at = labels[0].at; at < lines.length; at++) {
    const line = lines[at];
    let from = 0;
    const say = (to?: number): void => {
      const whole = line.text.slice(from, to).trim();
      let start = 0;
      for (const { 0: mark, index } of /[)\]]/.test(whole) ? whole.matchAll(language.layout.recording) : []) {
        add(whole.slice(start, (start = index + mark.length)));
        noteRecording(mark, line);
      }
      if (start === 0 || start < whole.length) add(whole.slice(start).trim());
    };
    const add = (said: string): void => {
      const stamp = OPENING_STAMP.exec(said)?.[0] ?? "";
      if (stamp) leaveOut("label", stamp, line);
      if (stretches.length > 0) extend(stretches.at(-1)!, said.slice(stamp.length), line, "\n");
      else if (said) leaveOut("no speaker", said, line);
    };
    if (labels[next]?.at !== at && line.text.startsWith(">>")) stretches.push({ label: UNNAMED, line, text: "" });
    for (; labels[next]?.at === at; next++) {
      const { label, start, end } = labels[next];
      if (start > 0) say(start);
      leaveOut("label", line.text.slice(start, end), line);
      // The first turn of a clip is certainly in it, though its end may never be marked.
      const opensClip = playing?.isClip && playing.before === stretches.length - 1;
      stretches.push({ label, line, text: "", isClip: opensClip });
      from = end;
    }
    say();
  }

  // The speech resumes after a shout, though no label says so.
  let floor: string | undefined;
  return stretches.flatMap((stretch) => {
    const { label } = stretch;
    const text = stretch.text.trim();
    if (!isShout(label, text, language)) floor = label;
    const cut = floor === undefined || floor === label ? text.length : interruptionEnd(text, true);
    const rest = text.slice(cut).trim();
    if (!/\p{L}/u.test(rest.replace(/\([^()]{0,80}\)|\[[^[\]]{0,80}\]/g, ""))) return { ...stretch, text };
    const texts = [text.slice(0, cut).trim(), rest];
    const starts = divide(text, stretch.lineStarts, texts);
    return [label, floor!].map((who, at) => ({ ...stretch, label: who, text: texts[at], lineStarts: starts[at] }));
  });
}
