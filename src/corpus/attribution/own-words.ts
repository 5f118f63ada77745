// Divides a row whose speaker is known into their words and other people's.
import type { Language } from "../../language/language.js";
import { languageOf } from "../../language/languages.js";
import { hadOffice, matchName } from "../../language/name-match.js";
import { isBystander, isCrowd, parseName, type Name } from "../../language/names.js";
import type { Person } from "../../language/person.js";
import { memoize } from "../../memoize.js";
import type { Polity } from "../../polity/polity.js";
import { groupBy } from "../../stats/arrays.js";
import { confirmedLabels, type Expected, type PlacedLabel } from "./confirm.js";
import { interruptionEnd, isShout, OPENS_QUOTATION, withoutCries, type AttributedText } from "./interruptions.js";
import { CLOCK, isCapitals } from "./labels.js";
import { isTitleLine } from "./line.js";

interface Voice {
  name: Name;
  labels: PlacedLabel[];
  kind: "own" | "crowd" | "bystander" | "named";
}

type VoicedLabel = PlacedLabel & { voice: Voice };

const LINE_CLOCK = new RegExp(String.raw`[(\[]${CLOCK}[)\]](?<=^[ \t]{0,8}[(\[]${CLOCK}[)\]]):?`, "gm");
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
function voicesOf(labels: PlacedLabel[], speaker: Person, polity: Polity, date?: string): Voice[] {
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

/** The labels of a row, with their places in its whole text. */
function labelsIn(text: string, language: Language, isOwner: Expected["isOwner"]): PlacedLabel[] {
  const written = text.split("\n");
  const lines = written.map((whole, at) => ({ text: whole.trim().replaceAll("\u00a0", " "), number: at + 1 }));
  const labels = confirmedLabels(lines, language, { isOwner });
  let line = 0;
  let lineStart = 0;
  for (const label of labels) {
    for (; line < label.at; line++) lineStart += written[line].length + 1;
    const offset = lineStart + written[line].search(/\S|$/);
    label.start += offset;
    label.end += offset;
  }
  return labels;
}

/** A text that never labels its own speaker is a speech, in which a lone name before a colon is mostly prose. */
function interrupts(
  { label, start, end, name, style, language, voice }: VoicedLabel,
  text: string,
  polity: Polity,
): boolean {
  if (style === "stamp") return /[)\]]/.test(text.slice(start, end));
  if (style !== "colon" && !(style === "lower" && voice.kind !== "named")) return false;
  if (voice.kind !== "named") return name.key !== language.labels.questionWord;
  if (name.pronoun && name.parts.length === 0) return false;
  const recurs = voice.labels.length > 1;
  const isFullName = name.parts.length > 1;
  const isIntroduced = isFullName && text.slice(Math.max(0, start - INTRODUCTION), start).includes(`${label}.`);
  if (isIntroduced && OPENS_QUOTATION.test(text.slice(end, end + 4))) return true;
  if (!isCapitals(label, language)) return name.titled && recurs;
  return name.titled || (recurs && text.trim().includes("\n")) || (isFullName && polity.bearersOf(label).length > 0);
}

export interface Attribution {
  parts: AttributedText[];
  frontMatter: string;
  /** The labels and timestamps taken out. */
  marks: string[];
}

function splitByLabels(text: string, speaker: Person, polity: Polity, date?: string): Attribution | undefined {
  const language = languageOf(speaker);
  const labels = labelsIn(
    text,
    language,
    memoize((name: Name) => isOwn(name, speaker, polity, date)),
  );
  if (labels.length === 0) return undefined;
  const voiced = voicesOf(labels, speaker, polity, date)
    .flatMap((voice) => voice.labels.map((label) => Object.assign(label, { voice })))
    .sort((a, b) => a.start - b.start);
  const isUnlabelled = voiced.every(({ voice }) => voice.kind !== "own");
  const cues = isUnlabelled ? voiced.filter((cue) => interrupts(cue, text, polity)) : voiced;
  if (cues.length === 0) return undefined;

  const opening = text.slice(0, cues[0].start);
  const frontMatter = opening.split("\n").every((line) => isTitleLine({ text: line })) ? opening : "";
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
  const language = languageOf(speaker);
  if (labelled) return { ...labelled, parts: labelled.parts.flatMap((part) => withoutCries(part, language)) };
  const parts = withoutCries({ text }, language);
  return parts.length > 1 ? { frontMatter: "", marks: [], parts } : undefined;
}
