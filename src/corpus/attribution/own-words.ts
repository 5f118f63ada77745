import type { Language } from "../../language/language.js";
import { languageOf } from "../../language/languages.js";
import { memoize } from "../../memoize.js";
import { hadOffice, matchName } from "../../language/name-match.js";
import { isBystander, isCrowd, parseName, type Name } from "../../language/names.js";
import type { Person } from "../../language/person.js";
import type { Polity } from "../../polity/polity.js";
import { groupBy } from "../../stats/arrays.js";
import { CLOCK, isAllCapitals, isCapitals } from "./labels.js";
import { isAlsoSurname, possibleLabels, type PossibleLabel } from "./possible-labels.js";

/** A stretch of a row's text. */
export interface AttributedText {
  /** Who says it, as labelled. Absent for the row's own speaker. */
  label?: string;
  text: string;
}

type Label = PossibleLabel & { opensLine: boolean };

interface Voice {
  name: Name;
  labels: Label[];
  kind: "own" | "crowd" | "bystander" | "named";
}

type VoicedLabel = Label & { voice: Voice };

const PARAGRAPH_END = /[.!?…"”'’)\]—-][ \t\u00a0]{0,8}\r?\n|\n[ \t\r\u00a0]{0,8}\n(?!\])/g;
const LINE_CLOCK = new RegExp(String.raw`[(\[]${CLOCK}[)\]](?<=^[ \t]{0,8}[(\[]${CLOCK}[)\]]):?`, "gm");
const OPENS_QUOTATION = /^\s*["“]/;
const QUOTATION_END = /["”][ \t\u00a0]{0,8}(?:\r?\n|$)/g;
const EXCLAMATIONS = /^(?:[^.!?]{1,100}!+["”]?){1,20}/;
const FIRST_SENTENCE = /^[^]{1,300}?\p{Ll}{2}[.?]["”]?(?=\s)/u;
const MAX_SHOUT_LENGTH = 400;
const MAX_QUESTION_LENGTH = 1000;
const MAX_HEADING_LENGTH = 120;
const MAX_POST_LENGTH = 600;
const INTRODUCTION = 200;

/** A post on social media that quotes an exchange is still its author's writing. */
export const isPost = (text: string): boolean => text.length <= MAX_POST_LENGTH && /https?:|[#@]\w/.test(text);

/** Whether a label in someone's own text is theirs. */
export function isOwn(name: Name, speaker: Person, polity: Polity, date?: string): boolean {
  const how = matchName(name, speaker, date);
  // "Mr. President:" opens a speech to the president; "The President:" is the president speaking.
  if (how === "office") return !name.pronoun;
  if (how !== "surname" || !name.office || hadOffice(name, speaker, date)) return how !== undefined && how !== "given";
  // "President Clinton" is not Hillary Clinton, since a namesake has the title.
  const isNamesake = (other: Person): boolean =>
    matchName(name, other, date) === "surname" && hadOffice(name, other, date);
  return speaker.titles.length === 0 || !polity.roster.some(isNamesake);
}

/** Sorts a text's labels by who they stand for. */
function voicesOf(labels: Label[], speaker: Person, polity: Polity, date?: string): Voice[] {
  const language = languageOf(speaker);
  const voices = [...groupBy(labels, ({ label }) => label).entries()].map(([text, labels]): Voice => {
    const name = parseName(text, language);
    const other = isCrowd(text, language) ? "crowd" : isBystander(text, language) ? "bystander" : "named";
    return { name, labels, kind: isOwn(name, speaker, polity, date) ? "own" : other };
  });

  const own = voices.filter(({ kind }) => kind === "own").sort((a, b) => b.labels.length - a.labels.length);
  // Of a Mr. and a Mrs. Smith, or an undated President and Vice President, the speaker is the one heard more.
  for (const markOf of [(name: Name) => name.pronoun, (name: Name) => name.parts.length === 0 && name.office]) {
    const marked = own.filter(({ name }) => markOf(name));
    for (const voice of marked) if (markOf(voice.name) !== markOf(marked[0].name)) voice.kind = "named";
  }
  if (own.length > 0) return voices;

  const asked = voices.some(({ name }) => language.labels.question.test(name.key));
  const standIns = voices.filter(
    ({ name, labels }) =>
      (asked && language.labels.answer.test(name.key)) ||
      (labels.length > 1 && matchName(name, speaker, date) === "given") ||
      (speaker.titles.length === 0 && name.office && name.parts.length === 0 && !name.pronoun),
  );
  if (new Set(standIns.map(({ name }) => name.key)).size === 1) for (const voice of standIns) voice.kind = "own";
  return voices;
}

/** The rarer ways of labelling count only where the speaker is labelled so, more than once. */
function inUsedStyles(cues: VoicedLabel[], text: string, language: Language): VoicedLabel[] {
  const own = groupBy(
    cues.filter(({ voice }) => voice.kind === "own"),
    ({ style }) => style,
  );
  return cues.flatMap((cue): VoicedLabel | [] => {
    const { style, label, start, end, voice } = cue;
    const isUsed = (own.get(style)?.length ?? 0) > 1;
    const isTurn = voice.kind !== "named" || voice.labels.length > 1;
    if (style === "colon" || style === "stop") return cue;
    if (style === "stamp") return isUsed || /[)\]]/.test(text.slice(start, end)) ? cue : [];
    if (style === "lower" && voice.kind !== "named" && (text[start] === "[" || voice.kind === "crowd"))
      return { ...cue, style: "colon" };
    if (style === "word")
      return isAlsoSurname(label, language) && isTurn && isCapitals(label, language) ? { ...cue, style: "colon" } : [];
    if (style === "slip")
      return isTurn && isCapitals(label, language) && own.has("colon") ? { ...cue, style: "colon" } : [];
    return isUsed && isTurn ? cue : [];
  });
}

/**
 * Labels that end in a full stop look like short sentences. They count only where the speaker's own do too, or where
 * a titled name keeps opening lines in a transcript.
 */
function withoutFalseStops(cues: VoicedLabel[], text: string, language: Language): VoicedLabel[] {
  const isOwnCue = (cue?: VoicedLabel): boolean =>
    cue?.voice.kind === "own" && (cue.style !== "stop" || cue.voice.name.titled || cue.voice.name.parts.length > 1);
  const own = cues.filter((cue) => cue.style === "stop" && isOwnCue(cue));
  const surnames = new Set(cues.flatMap(({ voice: { name } }) => (name.titled ? name.parts.slice(-1) : [])));
  const isOther = ({ style, voice: { kind, name } }: VoicedLabel, at: number): boolean =>
    style === "stop" &&
    kind !== "own" &&
    (kind !== "named" ||
      name.titled ||
      (name.parts.length > 1 && (surnames.has(name.parts.at(-1)!) || isOwnCue(cues[at + 1]))));
  const others = cues.filter(isOther);
  const usesStops =
    own.length * 2 > cues.filter(isOwnCue).length &&
    (others.some(({ voice }) => voice.kind !== "named" || (voice.name.titled && voice.labels.length > 1)) ||
      (own[0].start <= text.search(/\S/) && language.labels.article.test(own[0].label)));
  const isMixed = cues.some(({ style, voice }) => style === "colon" && voice.kind === "own");
  const slips = others.filter(
    ({ voice: { name, labels } }) => isMixed && name.titled && name.parts.length > 0 && labels.length > 2,
  );
  const kept = new Set(usesStops ? [...own, ...others] : slips);
  return cues.filter((cue) => cue.style !== "stop" || kept.has(cue));
}

/** Keeps the possible labels that the rest of the text confirms, as by repeating or answering them. */
function confirmed(cues: VoicedLabel[], text: string, polity: Polity, language: Language): VoicedLabel[] {
  const own = cues.filter(({ voice }) => voice.kind === "own");
  const isStamped = own.some(({ style }) => style === "stamp");
  const ownInCapitals = own.length > 0 && own.every((cue) => isCapitals(cue.label, language));
  const isShouted = isAllCapitals(text);
  const isOneLine = !text.trim().includes("\n");
  const surnames = new Set(cues.flatMap(({ voice }) => voice.name.parts.slice(1)));
  const isLabel = (
    { label, start, style, opensLine, voice: { kind, name, labels } }: VoicedLabel,
    at: number,
  ): boolean => {
    if (style !== "colon") return true;
    const capitals = isCapitals(label, language);
    const recurs = labels.length > 1;
    if (!opensLine && !capitals && !(isOneLine && own.length > 0 && (recurs || kind !== "named"))) return false;
    if (kind === "own") return true;
    if (kind !== "named") return own.length > 0 || name.key !== language.labels.questionWord;
    if (isStamped || (name.pronoun && name.parts.length === 0)) return false;
    if (isShouted && !recurs && cues[at + 1]?.voice.kind !== "own") return false;
    const isFullName = name.parts.length > 1;
    const isIntroduced = isFullName && text.slice(Math.max(0, start - INTRODUCTION), start).includes(`${label}.`);
    if (isIntroduced && OPENS_QUOTATION.test(text.slice(cues[at].end, cues[at].end + 4))) return true;
    if (own.length === 0) {
      if (!capitals) return name.titled && recurs;
      return name.titled || (recurs && !isOneLine) || (isFullName && polity.bearersOf(label).length > 0);
    }
    const isAnswered = cues[at + 1]?.voice.kind === "own";
    if (capitals) return opensLine || recurs || isAnswered || isFullName;
    return isAnswered || (!ownInCapitals && (recurs || name.titled || label.includes(",") || surnames.has(name.key)));
  };
  return cues.filter(isLabel);
}

/** A title, a date or a list of participants: short lines, none of which ends a sentence. */
function isFrontMatter(text: string): boolean {
  return text.split("\n").every((line) => line.length <= MAX_HEADING_LENGTH && !/\p{Ll}{3}[.!?…]|[!?]/u.test(line));
}

/** Whether a stranger's words open with an exclamation, and so do not take the floor as a question does. */
export const isShout = (label: string, said: string, language: Language): boolean =>
  isCrowd(label, language) || (language.labels.heckler.test(label) && EXCLAMATIONS.test(said));

/**
 * An interruption lasts for its paragraph, or to its closing quotation mark if it opens with one. Where a paragraph is
 * too long to be shouted, its breaks were lost, and a shout lasts for its opening exclamations or its first sentence.
 */
export function interruptionEnd(text: string, isShouted: boolean): number {
  const end = paragraphEnd(text);
  if (!isShouted || end <= MAX_SHOUT_LENGTH) return end;
  const shout = EXCLAMATIONS.exec(text) ?? (end > MAX_QUESTION_LENGTH ? FIRST_SENTENCE.exec(text) : undefined);
  return shout?.[0].length ?? end;
}

function paragraphEnd(text: string): number {
  for (const end of OPENS_QUOTATION.test(text) ? [QUOTATION_END, PARAGRAPH_END] : [PARAGRAPH_END]) {
    end.lastIndex = text.search(/\S|$/) + 1;
    if (end.test(text)) return end.lastIndex;
  }
  return text.length;
}

export interface Attribution {
  parts: AttributedText[];
  frontMatter: string;
  /** The labels and timestamps taken out. */
  marks: string[];
}

function splitByLabels(text: string, speaker: Person, polity: Polity, date?: string): Attribution | undefined {
  const language = languageOf(speaker);
  const labels = possibleLabels(text, language);
  if (labels.length === 0) return undefined;
  const possible = voicesOf(labels, speaker, polity, date)
    .flatMap((voice) => voice.labels.map((label) => ({ ...label, voice })))
    .sort((a, b) => a.start - b.start);
  const cues = confirmed(
    withoutFalseStops(inUsedStyles(possible, text, language), text, language),
    text,
    polity,
    language,
  );
  if (cues.length === 0) return undefined;

  const opening = text.slice(0, cues[0].start);
  const frontMatter = isFrontMatter(opening) ? opening : "";
  const lastOwn = cues.findLastIndex(({ voice }) => voice.kind === "own");
  const speakerIsUnlabelled = lastOwn < 0 && frontMatter !== opening;
  const parts: AttributedText[] = [];
  const marks = cues.map(({ start, end }) => text.slice(start, end));
  const add = (label: string | undefined, said: string): void => {
    const trimmed = said
      .replace(LINE_CLOCK, (stamp) => {
        marks.push(stamp);
        return "";
      })
      .trim();
    const last = parts.at(-1);
    if (trimmed === "") return;
    if (last && last.label === label) last.text += `\n${trimmed}`;
    else parts.push({ label, text: trimmed });
  };

  add(undefined, opening.slice(frontMatter.length));
  let floor: string | undefined;
  cues.forEach(({ label, end, style, voice: { kind } }, at) => {
    const said = text.slice(end, cues[at + 1]?.start);
    // Transcribers often leave out the label with which a speech resumes after an interruption.
    const isLast = kind === "bystander" && at > lastOwn && floor === undefined;
    const shouts = kind !== "own" && isShout(label, said, language);
    if (style !== "stamp" && (shouts || speakerIsUnlabelled || isLast)) {
      const cut = interruptionEnd(
        said,
        shouts || (isLast && language.labels.heckler.test(label) && !said.includes("\n")),
      );
      add(label, said.slice(0, cut));
      add(floor, said.slice(cut));
    } else {
      floor = kind === "own" ? undefined : label;
      add(floor, said);
    }
  });
  return { parts, frontMatter, marks };
}

/** Splits a row into the speaker's words and other people's. Returns nothing for a row with no label and no cry. */
export function attributeRow(text: string, speaker: Person, polity: Polity, date?: string): Attribution | undefined {
  if (isPost(text)) return undefined;
  const labelled = splitByLabels(text, speaker, polity, date);
  const parts = (labelled?.parts ?? [{ text }]).flatMap((part) => withoutCries(part, languageOf(speaker)));
  return labelled || parts.length > 1 ? { frontMatter: "", marks: [], ...labelled, parts } : undefined;
}
const CHANT = String.raw`([^!\n]{1,30})!(?: \1!){2,9}`;

/** A whole paragraph in mid-speech. A speaker's own "No!" is followed by more in its paragraph. */
const cryIn = memoize(
  (language: Language) =>
    new RegExp(
      String.raw`(?<=\S\s{0,9}\n[ \t\r]{0,9}\n)[ \t.]{0,9}(?:(?:(?:${language.labels.cries})! ?){1,9}|${CHANT})(?=[ \t\r]{0,9}\n\s{0,9}\n\s{0,9}\S)`,
      "giu",
    ),
);

/** Gives the crowd its cries and chants where a copy of a speech has lost their labels. */
export function withoutCries(part: AttributedText, language: Language): AttributedText[] {
  if (part.label !== undefined || !part.text.includes("!")) return [part];
  const parts: AttributedText[] = [];
  let start = 0;
  for (const { 0: cry, index } of part.text.matchAll(cryIn(language))) {
    parts.push({ text: part.text.slice(start, index).trim() }, { label: "Audience", text: cry.trim() });
    start = index + cry.length;
  }
  return start === 0 ? [part] : [...parts, { text: part.text.slice(start).trim() }].filter(({ text }) => text);
}
