import type { Line } from "../../corpus/attribution/line.js";
import { decodeHTML } from "entities/decode";
import { errorAt } from "../../errors.js";
import { transcriptLanguage } from "../language.js";
import type { InputRow, ReadContext } from "../reader.js";
import { readRunningText } from "../text-file.js";
import { tidy } from "../../corpus/attribution/possible-labels.js";
import { extend, type Stretch } from "../transcript/split.js";
import { labelledRows, leavingOut, readLines } from "../transcript/transcript.js";

const TIME = String.raw`(?:\d{1,3}:)?\d\d?:\d\d?(?:[.,]\d{1,3})?`;
const TIMING = new RegExp(String.raw`^(${TIME}) *--> *(${TIME})`);
const COMMENT = /^NOTE(?:\s|$)/;
const VOICE = /<v(?:\.[^\s<>]{0,80})?[ \t]+([^<>]{1,200})>/;
const TAG = /<\/?[a-z\d][^<>]{0,200}>|\{\\[^{}]{0,200}\}/gi;
/** Zoom opens nearly every cue with the name that the speaker chose, in any case. */
const CHOSEN_NAME = /^([^:]{1,60}): /;
const NAMED_SHARE = 0.8;

/** A line of a cue, with the cue's times as written. */
type CueLine = Line & Required<Pick<Stretch, "times">>;

/** The text lines of each cue of a WebVTT or SRT file. */
function cuesOf(file: string): CueLine[][] {
  const lines = readRunningText(file)
    .replaceAll("\u00a0", " ")
    .split(/\r\n?|\n/)
    .map((text, at) => ({ text, number: at + 1 }));
  const cues: CueLine[][] = [];
  let open: CueLine[] | undefined;
  let times = { start: "", end: "" };
  let isInComment = false;
  for (const [at, { text: written, number }] of lines.entries()) {
    const text = written.trim();
    const opensBlock = lines[at - 1]?.text.trim() === "";
    isInComment = text !== "" && (isInComment || (opensBlock && COMMENT.test(text)));
    if (isInComment) continue;
    const isName = /^\d+$/.test(text) && TIMING.test(lines[at + 1]?.text.trim() ?? "");
    const [, start, end] = TIMING.exec(text) ?? [];
    if (start) times = { start, end };
    if (start) cues.push((open = []));
    // YouTube opens a cue with a line that holds only a space.
    else if (isName || (text === "" && (written === "" || open?.length)))
      open = open?.length === 0 && !isName ? open : undefined;
    else if (open && text) open.push({ text, number, times });
    else if (cues.length > 0 && /^\d\d?:\d[\d:.,]*(?: *-.*)?$/.test(text)) {
      throw errorAt(
        { file, line: number },
        "has a broken timing line, so the file is cut short or damaged. Download it again.",
      );
    }
  }
  if (cues.length === 0)
    throw errorAt({ file }, `holds no captions. Each starts with a line such as "00:00:01.000 --> 00:00:04.000".`);
  return cues;
}

const plain = (text: string): string => decodeHTML(text.replace(TAG, "")).trim();

/** Automatic captions roll: each cue repeats the last line of the one before. */
function withoutRolling(cues: CueLine[][]): CueLine[] {
  const repeats = (cue: Line[], at: number): boolean =>
    cue.length > 0 && plain(cue[0].text) === plain(cues[at - 1]?.at(-1)?.text ?? "");
  const rolls = cues.length > 2 && cues.filter(repeats).length * 2 > cues.length;
  return cues.flatMap((cue, at) => (rolls && repeats(cue, at) ? cue.slice(1) : cue));
}

export async function readCaptions(file: string, context: ReadContext): Promise<InputRow[]> {
  const cues = cuesOf(file);
  const lines = withoutRolling(cues);
  const language = await transcriptLanguage(lines.map(({ text }) => text.replace(TAG, "")).join(" "), context.language);
  const leaveOut = leavingOut({ file, language }, context);
  const hasVoices = lines.some(({ text }) => VOICE.test(text));
  const firsts = new Set(cues.flatMap((cue) => cue[0] ?? []));
  const areNamed = [...firsts].filter(({ text }) => CHOSEN_NAME.test(plain(text))).length >= NAMED_SHARE * firsts.size;
  if (!hasVoices && !areNamed) {
    return readLines(
      { file, language },
      lines.map(({ text, number }) => ({ text: plain(text), number })),
      context,
      { isCaptions: true },
    );
  }

  // A sentence runs on from cue to cue, so one speaker's cues are one turn.
  const stretches: Stretch[] = [];
  let lastHeard: CueLine["times"] | undefined;
  for (const line of lines) {
    const parts = hasVoices
      ? line.text.split(VOICE)
      : firsts.has(line)
        ? plain(line.text).split(CHOSEN_NAME)
        : [line.text];
    parts.forEach((part, at) => {
      const text = plain(part);
      const last = stretches.at(-1);
      if (at % 2 === 1) {
        leaveOut("label", text, line);
        // Two speakers in one cue share its times, which is no sign that they overlap.
        const start = line.times === lastHeard ? line.times.end : line.times.start;
        if (tidy(text, language) !== last?.label)
          stretches.push({ label: tidy(text, language), line, text: "", times: { ...line.times, start } });
      } else if (last && text) {
        extend(last, text, line, " ");
        last.times!.end = line.times.end;
        lastHeard = line.times;
      } else if (text) leaveOut("no speaker", text, line);
    });
  }
  return labelledRows({ file, language }, stretches, context);
}
