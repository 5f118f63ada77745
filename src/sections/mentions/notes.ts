import { comparedAs, type Corpus } from "../../corpus/corpus.js";
import { NO, YES } from "../../measures/mentions/mentioned.js";
import type { Mentions, Opposition } from "../../measures/mentions/mentions.js";
import { MAX_ON_STAGE } from "../../measures/mentions/opponents.js";
import type { MentionRate } from "../../measures/mentions/rates.js";
import { counted, listed, quoted } from "../../phrases.js";
import { polityOf } from "../../polity/polities.js";
import { count } from "../../report/format.js";
import { groupBy } from "../../stats/arrays.js";
import { speakerNote } from "../shared/speakers.js";
import { remedyIn } from "./settings.js";

const CROWDED = 5;
/** Of the mentions that are counted. */
const SIDELESS_SHARE = 0.1;

const BY_NAME_ONLY =
  "Outside English, mentions are found by name, party and title only. Pronouns and descriptions are missed, so the " +
  "rates are lower than English ones and cannot be compared with them.";

type Row = MentionRate & { speaker: string };

/** In a legislature, the references that may be to an opponent but are not counted, where there are many. */
function sidelessNote({ targets, mentioned }: Mentions): string[] {
  const sideless = [...targets].flatMap(([index, own]) =>
    mentioned[index] === NO ? (own.find(({ isOpponent }) => isOpponent === undefined)?.target ?? []) : [],
  );
  if (sideless.length <= SIDELESS_SHARE * mentioned.filter((each) => each === YES).length) return [];
  const [[commonest]] = [...groupBy(sideless, (name) => name)].sort(([, a], [, b]) => b.length - a.length);
  return [
    `The mention rate leaves out ${counted(sideless.length, "sentence")} about someone whose side is not known, most ` +
      `often ${quoted(commonest)}. Give each member a "side", government or opposition, in a speakers file.`,
  ];
}

function unmentionedNote({ targets, wanted }: Mentions): string[] {
  const found = new Set([...targets.values()].flat().map(({ target }) => target));
  const missing = wanted.filter((name) => !found.has(name));
  if (missing.length === 0) return [];
  return [
    `No sentence mentions ${listed(missing)}. Check the spelling. Targets are people, so count a country or an ` +
      "organisation with a dictionary (--dictionary).",
  ];
}

/** Why a rate is empty or partial, and what else bears on it. */
export function notesOn(corpus: Corpus, rows: Row[], mentions: Mentions): string[] {
  const { oppositions } = mentions;
  const bySpeaker = groupBy(oppositions, comparedAs);
  const opposed = (speaker: string): Opposition[] => (bySpeaker.get(speaker) ?? []).filter(({ isKnown }) => isKnown);
  const note = (applies: (row: Row) => unknown, message: (names: string) => string): string[] =>
    speakerNote(rows.filter(applies), message);
  const unknown = oppositions.filter(({ isKnown }) => !isKnown);
  const hasRoster = polityOf(corpus).roster.length > 0;
  const remedy = [...new Set(unknown.map(({ setting }) => remedyIn(setting, hasRoster)))].join(" ");
  const tooLarge = oppositions.flatMap(({ stage, document }) => (stage === "too large" ? document : []));
  const overLimit =
    `More than ${count(MAX_ON_STAGE)} people speak in ${listed(tooLarge)}, which is the limit for taking them as each ` +
    `other's opponents. Divide the rows into occasions with a "document" column.`;
  return [
    ...(corpus.language ? [BY_NAME_ONLY] : []),
    ...(tooLarge.length > 0 ? [overLimit] : []),
    ...sidelessNote(mentions),
    ...unmentionedNote(mentions),
    ...note(
      ({ rate }) => !rate,
      (names) => `No opponent is known for ${names}, so the mention rate is empty. ${remedy}`,
    ),
    ...note(
      ({ rate, speaker }) => rate && opposed(speaker).length < bySpeaker.get(speaker)!.length,
      (names) =>
        `In some documents no opponent is known for ${names}. The mention rate leaves those out; ` +
        `mention-opponents.csv lists them. ${remedy}`,
    ),
    ...note(
      // A member who asks their own minister one question mentions no opponent, and that needs no explaining.
      ({ rate, speaker }) => rate?.value === 0 && opposed(speaker).some(({ setting }) => setting !== "legislature"),
      (names) =>
        `No sentence of ${names} mentions an opponent. mention-opponents.csv lists who was looked for; ` +
        "a speakers file can add names and titles.",
    ),
    ...note(
      ({ speaker }) => opposed(speaker).some((each) => each.setting === "debate" && each.opponents.length >= CROWDED),
      (names) =>
        `Five or more other speakers in one debate count as opponents of ${names}. If some are allies or in the ` +
        "chair, give parties, or name opponents in a speakers file.",
    ),
    ...note(
      ({ speaker }) => new Set(opposed(speaker).map(({ setting }) => setting)).size > 1,
      (names) =>
        `The mention rate of ${names} pools settings, in which opponents are defined differently. ` +
        "mentions-by-setting.csv keeps them apart.",
    ),
  ];
}
