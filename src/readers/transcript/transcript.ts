import { isTitleLine, isBlank, type Line } from "../../corpus/attribution/line.js";
import { HEADING_MARK } from "../../corpus/attribution/labels.js";
import { sizeOf } from "../../corpus/corpus.js";
import { noteAt } from "../../corpus/identity/identity.js";
import { withLines, type LineStarts, type TextSource } from "../../corpus/source-lines.js";
import { isDay } from "../../dates.js";
import { errorAt, type Source } from "../../errors.js";
import type { Language } from "../../language/language.js";
import { ENGLISH } from "../../language/languages.js";
import { counted, quoted } from "../../phrases.js";
import { filled, settingOf } from "../cells.js";
import { findDate, isAmbiguous, readDates, WEEKDAY } from "../dates.js";
import { transcriptLanguage } from "../language.js";
import { stemOf, type InputRow, type ReadContext } from "../reader.js";
import { confirmedLabels } from "../../corpus/attribution/confirm.js";
import { isSilentRecord, withoutRecordMatter } from "./congressional-record.js";
import { countTitleLines, participantFor, readHeader, type Participant } from "./header.js";
import { cleanLines, withoutNameLists, type LeaveOut } from "./lines.js";
import { isLabelled, ownerOf, withGuests } from "./owner.js";
import { readLabels } from "./speakers.js";
import { extend, splitAtLabels, withoutAsides, type Stretch } from "./split.js";

/** One document of running text, whatever format it came in. */
export interface Transcript {
  file: string;
  language: Language;
  /** What the file states about itself: `title`, `date`, `speaker`, `party`, `setting`, and any other column. */
  fields?: Record<string, string | undefined>;
  /** Further places to look for a date, after the file's name and the lines above the text. */
  dateHints?: string[];
  /** Where the line numbers of the text are not those of the file. */
  sourceOf?(line: number): Source;
}

/** So much unlabelled speech above the first label is worth a note. */
const LONG_OPENING = 300;

const sourceIn = ({ file, sourceOf }: Transcript, { number }: Line): Source =>
  sourceOf?.(number) ?? { file, line: number };

function textSourceIn(transcript: Transcript, line: Line, starts: LineStarts = []): TextSource {
  const inFile = ([offset, number]: LineStarts[number]): LineStarts[number] => [
    offset,
    transcript.sourceOf!(number).line ?? number,
  ];
  return withLines(sourceIn(transcript, line), transcript.sourceOf ? starts.map(inFile) : starts);
}

export function leavingOut(transcript: Transcript, { leftOut }: ReadContext): LeaveOut {
  return (reason, text, line) => leftOut.push({ reason, text, source: sourceIn(transcript, line) });
}

async function dateOf(
  { file, language, fields, dateHints = [] }: Transcript,
  titles: string[],
  context: ReadContext,
): Promise<string | undefined> {
  const { named } = context;
  // Only English is written with the month first.
  const dateOrder = context.dateOrder ?? (language === ENGLISH ? undefined : "dmy");
  const stated = filled(fields?.date);
  if (named.date && (named.isStated || (!stated && isDay(named.date)))) return named.date;
  const all = [...titles, ...dateHints].flatMap((text) => findDate(text) ?? []);
  // A day that could be read two ways is not worth a refusal where the file's name has the year.
  const found = named.date && !dateOrder ? all.filter((date) => !isAmbiguous(date)) : all;
  const written = stated ? (findDate(stated) ?? stated) : found.find((date) => date.includes(named.date ?? ""));
  return written ? (await readDates(new Map([[written, { file }]]), dateOrder)).get(written)!.date : named.date;
}

const isOnlyDate = (text: string): boolean =>
  !/\p{L}{3}/u.test(text.replace(findDate(text) ?? "", "").replace(WEEKDAY, ""));

/** What all the rows of a transcript share. `titles` are the lines above its text. */
async function occasionOf(
  transcript: Transcript,
  titles: string[],
  context: ReadContext,
): Promise<Omit<InputRow, "speaker" | "text" | "source">> {
  const all = { ...transcript.fields, ...context.named.fields };
  const columns = Object.entries(all).filter(
    ([name, value]) => value && !/^(?:title|date|speaker|party|setting|document)$/.test(name),
  );
  const isTitle = (text: string): boolean => !/^[[(]|^https?:/.test(text) && !isOnlyDate(text);
  return {
    document: all.document ?? stemOf(transcript.file),
    date: await dateOf(transcript, titles, context),
    title: (all.title ?? titles.find(isTitle))?.replace(/\s+/g, " ").slice(0, 200),
    party: filled(all.party),
    setting: settingOf(all.setting),
    columns: Object.fromEntries(columns) as Record<string, string>,
  };
}

/** Rows from stretches of text whose labels are settled. */
export async function labelledRows(
  transcript: Transcript,
  stretches: Stretch[],
  context: ReadContext,
  titles: string[] = [],
  participants: Participant[] = [],
): Promise<InputRow[]> {
  const { document, date, title, setting, columns } = await occasionOf(transcript, titles, context);
  const speakers = readLabels(
    stretches.map(({ label }) => label),
    transcript.language,
    participants,
  );
  return stretches
    .filter(({ text }) => text !== "")
    .map(({ label, line, text, lineStarts, isClip, times }) => {
      const { speaker, party, seat, role } = speakers.get(label)!;
      const source = textSourceIn(transcript, line, lineStarts);
      const part = isClip ? "clip" : role;
      return {
        document,
        date,
        title,
        setting,
        columns: times ? { ...columns, ...times } : columns,
        speaker,
        party,
        seat,
        role: part,
        speakerFrom: "label",
        text,
        source,
      };
    });
}

const NO_SPEAKER = `has no speaker labels, such as "SMITH:", and its name does not say who speaks. Name it like 2016-10-03_Clinton.txt, start it with a line "Speaker: NAME", or describe your file names with --name-pattern.`;
const NO_CAPTION_SPEAKER = `these captions do not say who is speaking. Use a transcript with speaker labels, or put "NAME:" where the speaker changes. If one person speaks throughout, name the file after them and add --name-pattern "{speaker}".`;

/** Reads cleaned lines as the turns of a labelled transcript, or else as one speech. */
export async function readLines(
  whole: Transcript,
  all: Line[],
  context: ReadContext,
  { heads = [], isCaptions = false }: { heads?: string[]; isCaptions?: boolean } = {},
): Promise<InputRow[]> {
  const { language } = whole;
  const leaveOut = leavingOut(whole, context);
  const header = readHeader(isCaptions ? [] : all, language);
  for (const line of header.lines) leaveOut("front matter", line.text, line);
  const { author, name, ...fields } = Object.fromEntries(header.fields);
  const stated = Object.entries(whole.fields ?? {}).filter(([, value]) => value);
  const transcript = { ...whole, fields: { speaker: author ?? name, ...fields, ...Object.fromEntries(stated) } };
  const body = all.filter((line) => !header.lines.has(line));
  const kept = isCaptions ? body : withoutNameLists(body, leaveOut);
  const lines = kept.slice(
    Math.max(
      0,
      kept.findIndex((line) => !isBlank(line)),
    ),
    kept.findLastIndex((line) => !isBlank(line)) + 1,
  );
  if (lines.length === 0) throw errorAt({ file: whole.file }, "holds no text.");

  const labels = confirmedLabels(lines, language, {
    isListed: (label) => Boolean(participantFor(label, header.participants, language)),
  });
  const found = ownerOf(
    whole.file,
    { field: transcript.fields.speaker, holder: header.holder },
    lines,
    labels,
    context,
    language,
  );
  const owner = isCaptions && found?.from === "file name" ? undefined : found;
  const titlesIn = (above: Line[]): string[] => [
    ...above.map(({ text }) => text.replace(HEADING_MARK, "")).filter(Boolean),
    ...heads,
  ];

  if (isLabelled(lines, labels, language, owner)) {
    const opening = lines.slice(0, labels[0].at).filter((line) => !isBlank(line));
    const prose = opening.filter((line) => !isTitleLine(line));
    for (const line of opening) leaveOut(isTitleLine(line) ? "front matter" : "no speaker", line.text, line);
    if (sizeOf(prose) > LONG_OPENING) {
      const message = `left out ${counted(prose.length, "line")} above the first label, ${quoted(labels[0].label)}. If someone speaks them, give them a label.`;
      context.notes.push(noteAt({ source: sourceIn(transcript, prose[0]) }, message));
    }
    const spoken = lines.map((line, at) => (at < labels[0].at ? { ...line, text: "" } : line));
    const stretches = splitAtLabels(
      withoutAsides(spoken, labels, leaveOut, language, isCaptions),
      labels,
      leaveOut,
      language,
    );
    const titles = titlesIn(opening.filter(isTitleLine));
    return withGuests(
      whole.file,
      await labelledRows(transcript, stretches, context, titles, header.participants),
      language,
      owner,
    );
  }

  if (!owner) {
    const isLate = labels.length > 2 && !isCaptions;
    const late = (): string =>
      `most of the text above the first label, on line ${lines[labels[0].at].number}, has no speaker. Label it, or start the file with a line "Speaker: NAME".`;
    throw errorAt({ file: whole.file }, isCaptions ? NO_CAPTION_SPEAKER : isLate ? late() : NO_SPEAKER);
  }
  const above = lines.slice(
    0,
    isCaptions
      ? 0
      : Math.min(countTitleLines(lines, language), labels.find(({ style }) => style !== "colon")?.at ?? Infinity),
  );
  for (const line of above) if (!isBlank(line)) leaveOut("front matter", line.text, line);
  const spoken = lines.map((line, at) => (at < above.length ? { ...line, text: "" } : line));
  const speech: Pick<Stretch, "text" | "lineStarts"> = { text: "" };
  for (const line of withoutAsides(spoken, labels, leaveOut, language, isCaptions))
    extend(speech, line.text, line, "\n");
  const text = speech.text.trimEnd();
  const row: InputRow = {
    ...(await occasionOf(transcript, titlesIn(above), context)),
    speaker: owner.speaker,
    speakerFrom: owner.from === "file name" ? owner.from : undefined,
    text,
    source: textSourceIn(transcript, lines[above.length] ?? lines[0], speech.lineStarts),
  };
  return text === "" ? [] : [row];
}

export async function readTranscript(
  stated: Omit<Transcript, "language">,
  text: string,
  context: ReadContext,
): Promise<InputRow[]> {
  const language = await transcriptLanguage(text, context.language);
  const transcript = { ...stated, language };
  const leaveOut = leavingOut(transcript, context);
  if (isSilentRecord(text)) {
    context.passedOver = "being pages of the Congressional Record on which nobody speaks";
    return [];
  }
  const { lines, heads } = cleanLines(withoutRecordMatter(text, leaveOut), leaveOut, language);
  return readLines(transcript, lines, context, { heads });
}
