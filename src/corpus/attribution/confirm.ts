// Which of a text's possible labels are labels, in a transcript and in a row that holds one.
import { isTitleLine, endsSentence, isBlank, looksLikeHeading, type Line } from "./line.js";
import { isAllCapitals, isCapitals } from "./labels.js";
import { MAX_WRAP_WIDTH } from "../corpus.js";
import type { Language } from "../../language/language.js";
import { perLanguage } from "../../language/languages.js";
import { isBystander, isChair, parseName, type Name } from "../../language/names.js";
import { nameKey } from "../../language/words.js";
import { groupBy } from "../../stats/arrays.js";
import {
  innerCues,
  isAlsoSurname,
  namePart,
  openingCue,
  type LabelStyle,
  type PossibleLabel,
} from "./possible-labels.js";

/** A cue, with what bears on whether it is a label. */
export interface PlacedLabel extends PossibleLabel {
  /** The line's place among those given. */
  at: number;
  key: string;
  name: Name;
  language: Language;
  /** Whether the line before breaks off in mid-sentence, as wrapped lines do. */
  continues: boolean;
  /** Whether the layout has already shown it to be a label. */
  isProven?: boolean;
  /** The place of a further line that belongs to the label. */
  endsAt?: number;
}

/** What is known of the speakers before the labels are read. */
export interface Expected {
  /** Whether a list of participants has this name. */
  isListed?(label: string): boolean;
  /** Whether this is the person whose text it is. */
  isOwner?(name: Name): boolean;
}

/** A second way of labelling counts if it is this common beside the main one. */
const SECOND_STYLE_SHARE = 0.15;
const OPENING_LINES = 12;
const MIN_WRAP_WIDTH = 30;
const INTRODUCTION_LINES = 6;
const MAIN_STYLES: LabelStyle[] = ["stamp", "colon", "stop"];
const RARE_STYLES: LabelStyle[] = ["dash", "alone", "lower"];

const keyOf = perLanguage((label, language) => nameKey(namePart(label, language)));
const inCapitals = ({ label, language }: PlacedLabel): boolean =>
  isCapitals(namePart(label, language).replace(language.labels.mixedCaseWords, ""), language);
const isPart = ({ label, language }: PlacedLabel): boolean =>
  isBystander(namePart(label, language), language) || isChair(namePart(label, language), language);
/** "Mr. President" addresses someone, where "The President" and "Mr. Smith" may be speaking. */
const isTitled = ({ name, label, language }: PlacedLabel): boolean =>
  name.titled &&
  (name.parts.length > 0
    ? name.office !== "" || !language.labels.article.test(label)
    : !name.pronoun && name.office !== "");

function place(cue: PossibleLabel, at: number, lines: Line[], language: Language): PlacedLabel {
  const before = cue.start === 0 ? (lines[at - 1]?.text ?? "") : "";
  const continues =
    before !== "" && before.length <= MAX_WRAP_WIDTH && !endsSentence(before) && !looksLikeHeading(before, language);
  const { label, style, start, end, isOfficial } = cue;
  return {
    label,
    style,
    start,
    end,
    isOfficial,
    isProven: isOfficial,
    language,
    at,
    key: keyOf(label, language),
    name: parseName(namePart(label, language), language),
    continues,
  };
}

/** What one transcript's cues show of how it is labelled, and which of them therefore are labels. */
class LabelConventions {
  private readonly counts: Map<string, PlacedLabel[]>;
  private readonly styles: Set<LabelStyle>;
  private readonly known: Set<string>;
  private readonly surnames: Set<string | undefined>;
  private readonly usesCapitals: boolean;
  private readonly isPunctuated: boolean;
  private readonly isWrapped: boolean;
  private readonly isShouted: boolean;
  private readonly firstSentence: number;
  private commonWords?: Set<string>;

  constructor(
    cues: PlacedLabel[],
    private readonly lines: Line[],
    private readonly language: Language,
  ) {
    this.firstSentence = Math.max(
      0,
      lines.findIndex((line) => !isTitleLine(line)),
    );
    this.counts = groupBy(cues, ({ style, key }) => `${style} ${key}`);
    const strong = groupBy(
      cues.filter((cue) => this.isStrong(cue)),
      ({ style }) => style,
    );
    const size = (style: LabelStyle): number => strong.get(style)?.length ?? 0;
    const max = Math.max(...MAIN_STYLES.map(size));
    const isDialogue = (style: LabelStyle): boolean =>
      size(style) > 2 * max &&
      new Set(cues.flatMap((cue) => (cue.style === style ? cue.key : []))).size > 1 &&
      (size(style) > 4 || strong.get(style)![0].at < OPENING_LINES);
    const rare = RARE_STYLES.filter(isDialogue);
    this.styles = new Set(
      rare.length > 0
        ? rare
        : MAIN_STYLES.filter((style) => size(style) > 0 && size(style) >= SECOND_STYLE_SHARE * max),
    );
    // A short exchange may repeat nobody.
    if (this.styles.size === 0) for (const style of ["colon", "stamp"] as const) this.styles.add(style);

    const sure = [...this.styles].flatMap((style) => strong.get(style) ?? []);
    this.known = new Set(sure.map(({ key }) => key));
    this.surnames = new Set(sure.map(({ name }) => name.parts.at(-1) ?? ""));
    const named = sure.filter((cue) => !isPart(cue));
    this.usesCapitals = named.filter(inCapitals).length * 2 > named.length;
    this.isShouted = lines.every(({ text }) => isAllCapitals(text));
    this.isWrapped = lines.every(({ text }) => text.length <= MAX_WRAP_WIDTH);
    this.isPunctuated = sure.filter(({ continues }) => continues).length * 4 <= sure.length;
  }

  private count({ style, key }: PlacedLabel): number {
    return this.counts.get(`${style} ${key}`)?.length ?? 0;
  }

  /** Whether a cue would be a label in any transcript that uses its style. */
  private isStrong(cue: PlacedLabel): boolean {
    if (cue.isProven) return true;
    const recurs = this.count(cue) > 1;
    const isAddress = cue.name.pronoun !== undefined && cue.name.parts.length === 0;
    switch (cue.style) {
      case "stamp":
        return (
          recurs ||
          isPart(cue) ||
          (cue.at < OPENING_LINES && /[(:]/.test(this.lines[cue.at].text.slice(cue.label.length, cue.label.length + 2)))
        );
      case "colon":
        return isAddress
          ? recurs && isChair(cue.label, this.language)
          : recurs ||
              (isPart(cue) && cue.key !== this.language.labels.questionWord) ||
              (inCapitals(cue) && isTitled(cue));
      case "stop": {
        const isNamed =
          isTitled(cue) || isBystander(cue.label, this.language) || (inCapitals(cue) && cue.key.length > 1);
        const opens =
          cue.at < this.firstSentence + OPENING_LINES &&
          isTitled(cue) &&
          (inCapitals(cue) || this.language.labels.article.test(cue.label));
        return !cue.continues && ((isNamed && recurs) || opens);
      }
      case "slip":
      case "word":
        return false;
      default:
        return recurs && !isAddress;
    }
  }

  isKnown(label: string): boolean {
    return this.known.has(keyOf(label, this.language));
  }

  /** "Education:" is a heading where the speakers also say "education". */
  private isCommon({ name }: PlacedLabel): boolean {
    this.commonWords ??= new Set(this.lines.flatMap(({ text }) => text.match(/(?<![\p{L}'’])\p{Ll}{2,}/gu) ?? []));
    return name.parts.every((part) => this.commonWords!.has(part));
  }

  /** Whether a name was said just before, as when a moderator calls on a voter. */
  private isIntroduced({ at, name }: PlacedLabel): boolean {
    const before = this.lines.slice(Math.max(0, at - INTRODUCTION_LINES), at).map(({ text }) => text.slice(-1000));
    return name.parts.some((part) => part.length > 2 && before.some((text) => text.toLowerCase().includes(part)));
  }

  private isStopLabel(cue: PlacedLabel, isFirst: boolean): boolean {
    const { name, key, at } = cue;
    if (this.known.has(key) && inCapitals(cue)) return true;
    const isWrapped = this.isWrapped && this.lines[at - 1]?.text.length >= MIN_WRAP_WIDTH;
    if (cue.continues && (isWrapped || !this.known.has(key))) return false;
    const hasSurname = name.parts.length > 0 && this.surnames.has(name.parts.at(-1));
    if (!this.styles.has("stop")) return isTitled(cue) && name.parts.length > 0 && !hasSurname && this.count(cue) > 2;
    if (this.known.has(key) || isBystander(cue.label, this.language) || (key === "a" && this.known.has("q")))
      return true;
    if (this.usesCapitals)
      return (
        inCapitals(cue) &&
        (isTitled(cue) || isChair(namePart(cue.label, this.language), this.language) || name.parts.length > 1)
      );
    if (isTitled(cue)) return true;
    const asks = (): boolean => this.lines.slice(at, at + 3).some(({ text }) => text.includes("?"));
    return (
      name.parts.length > 1 && (isFirst || hasSurname || this.count(cue) > 1 || (this.isIntroduced(cue) && asks()))
    );
  }

  /** `isFramed` says that one speaker is labelled both before and after the cue, so someone came between. */
  isLabel(cue: PlacedLabel, isFirst: boolean, isFramed: boolean): boolean {
    const { style, name, key } = cue;
    const isKnown = this.known.has(key);
    if (style === "stop") return this.isStopLabel(cue, isFirst);
    if (style === "colon" && cue.start === 0 && this.lines[cue.at].text.startsWith(">>")) return true;
    if (style === "slip") return isKnown && inCapitals(cue);
    if (style === "stamp" && isKnown) return true;
    if (style === "colon" && isKnown) return inCapitals(cue) || !this.usesCapitals || !cue.continues;
    if (style === "lower" && isPart(cue) && key !== this.language.labels.questionWord && this.styles.has("colon"))
      return !cue.continues;
    if (style === "lower" && isKnown) return this.styles.has(style) || !cue.continues;
    if (!this.styles.has(style)) {
      if (style === "stamp") return this.styles.has("colon") && name.parts.length > 0 && !this.isCommon(cue);
      return style === "colon" && (isPart(cue) || (inCapitals(cue) && this.usesCapitals && !cue.continues));
    }
    if (isKnown || style === "stamp") return true;
    if (isPart(cue)) return key !== this.language.labels.questionWord || inCapitals(cue) || isFramed;
    if (this.isShouted)
      return isFramed || isTitled(cue) || (name.parts.length <= 2 && !this.language.labels.article.test(cue.label));
    if (style === "colon" && inCapitals(cue) && this.usesCapitals) return true;
    if ((cue.continues && this.isPunctuated) || (name.parts.length === 0 && !isTitled(cue))) return false;
    if (isTitled(cue) || isFramed) return true;
    const isDescribed = cue.label !== namePart(cue.label, this.language);
    if (this.usesCapitals && !inCapitals(cue)) return name.parts.length > 1 && cue.label.endsWith(")");
    if (RARE_STYLES.includes(style) && name.parts.length < 2) return false;
    return isDescribed || this.surnames.has(name.parts.at(-1)) || !this.isCommon(cue);
  }
}

/** A name alone on its line is a label only above speech. A line that gives its bearer's office may come between. */
function settleLoneNames(cues: PlacedLabel[], lines: Line[], language: Language): PlacedLabel[] {
  const alone = new Map(cues.flatMap((cue) => (cue.style === "alone" ? [[cue.at, cue]] : [])));
  const after = (at: number): number => (isBlank(lines[at + 1]) ? at + 2 : at + 1);
  const isOffice = (at: number): boolean => language.labels.officeLine.test(alone.get(at)?.label ?? "");
  const roleLines = new Set([...alone.keys()].flatMap((at) => (isOffice(after(at)) && !isOffice(at) ? after(at) : [])));
  const kept = cues.flatMap((cue) => {
    if (cue.style !== "alone") return cue;
    const next = after(cue.at);
    if (roleLines.has(cue.at)) return [];
    return roleLines.has(next) ? { ...cue, endsAt: next } : alone.has(next) ? [] : cue;
  });

  // Where most times have a name under them, that is how the transcript labels, though nobody may speak twice.
  const timed = kept.filter(({ style, at }) => style === "alone" && lines[at].followsTime);
  const isLayout = timed.length > 1 && timed.length * 2 > lines.filter((line) => line.followsTime && line.text).length;
  const proven = new Set(isLayout ? timed.filter(({ at }) => !lines[after(at)]?.followsTime) : []);
  return kept.map((cue) => (proven.has(cue) && cue.name.parts.length > 1 ? { ...cue, isProven: true } : cue));
}

/** "PAGE:" is a label if the header lists her, the text calls someone so, or she keeps taking a turn. */
function settleWords(cues: PlacedLabel[], lines: Line[], language: Language, { isListed }: Expected): PlacedLabel[] {
  const words = cues.filter(({ style }) => style === "word");
  const others = cues.filter(({ style }) => style === "colon");
  const isSurname = (same: PlacedLabel[]): boolean => {
    const [{ label, key }] = same;
    if (isListed?.(label)) return true;
    if (!isAlsoSurname(key, language)) return false;
    const spoken = same.filter(
      ({ at, end, continues }) =>
        !continues && /\p{L}{2}.*[\p{L}.?!]/u.test(lines[at].text.slice(end) || lines[at + 1]?.text || ""),
    );
    const isCalled = others.some(({ name }) => name.parts.at(-1) === key);
    const standsOut = isCapitals(label, language) && others.filter(inCapitals).length * 2 > others.length;
    const takesTurns = spoken.length > 1 && (standsOut || spoken.length >= SECOND_STYLE_SHARE * others.length);
    return isCalled || (takesTurns && others.length > 1 && spoken.length * 2 > same.length);
  };
  const names = new Set([...groupBy(words, ({ key }) => key).values()].filter(isSurname).flat());
  return cues.flatMap((cue) => (cue.style !== "word" ? cue : names.has(cue) ? { ...cue, style: "colon" } : []));
}

/** The labels of a text, in order. */
export function confirmedLabels(lines: Line[], language: Language, expected: Expected = {}): PlacedLabel[] {
  const placed: PlacedLabel[] = [];
  const withColon: number[] = [];
  lines.forEach(({ text }, at) => {
    const cue = text !== "" && openingCue(text, language);
    if (cue) placed.push(place(cue, at, lines, language));
    if (text.includes(":")) withColon.push(at);
  });
  if (placed.length + withColon.length === 0) return [];
  const isOwner = ({ name }: PlacedLabel): boolean => Boolean(expected.isOwner?.(name));
  for (const cue of placed) cue.isProven ||= (cue.style === "colon" || cue.style === "stamp") && isOwner(cue);
  // In a parliament's record, whatever else ends in a colon is prose.
  const official = placed.filter(({ isOfficial }) => isOfficial);
  const colons = placed.filter(({ style }) => style === "colon" || style === "stamp");
  if (official.length > 1 && official.length * 2 > colons.length)
    return placed.filter((cue) => cue.isOfficial || (isPart(cue) && inCapitals(cue)));
  const opening = settleWords(settleLoneNames(placed, lines, language), lines, language, expected);
  const innerOf = (labels: PlacedLabel[], isKnown?: (label: string) => boolean): PlacedLabel[] => {
    const ends = new Map(labels.map(({ at, end }) => [at, end]));
    return withColon.flatMap((at) =>
      innerCues(lines[at].text, ends.get(at) ?? 0, language, isKnown).map((cue) => place(cue, at, lines, language)),
    );
  };

  // A transcript that has lost its line breaks shows its habits in mid-line.
  const inner = innerOf(opening);
  if (opening.length + inner.length === 0) return [];
  const recurring = [...groupBy(inner, ({ key }) => key).values()].filter(({ length }) => length > 1).flat();
  const opensText =
    inner.some(isOwner) ||
    opening.some(({ at, style }) => at < OPENING_LINES && (style === "colon" || style === "stamp"));
  const openKeys = new Set(opening.map(({ key }) => key));
  const isRunOn =
    opensText &&
    (recurring.length > opening.length ||
      (lines.length === 1 && inner.some((cue) => openKeys.has(cue.key) || inCapitals(cue))));
  const conventions = new LabelConventions(isRunOn ? [...opening, ...inner] : opening, lines, language);

  const labels: PlacedLabel[] = [];
  const nextKnown = new Map<PlacedLabel, string | undefined>();
  opening.reduceRight<string | undefined>((next, cue) => {
    nextKnown.set(cue, next);
    return conventions.isKnown(cue.label) ? cue.key : next;
  }, undefined);
  const repeatsLabels = opening.filter((cue) => nextKnown.get(cue) === cue.key).length * 4 > opening.length;
  for (const [place, cue] of opening.entries()) {
    const isAnswered = place + 1 < opening.length && isOwner(opening[place + 1]);
    const isFramed = isAnswered || (!repeatsLabels && labels.length > 0 && nextKnown.get(cue) === labels.at(-1)!.key);
    if (conventions.isLabel(cue, labels.length === 0, isFramed)) labels.push(cue);
  }

  const heard = new Set(labels.map(({ key }) => key));
  const isHeard = (label: string): boolean => heard.has(keyOf(label, language)) || conventions.isKnown(label);
  const isInnerLabel = (cue: PlacedLabel): boolean =>
    isRunOn
      ? conventions.isLabel(cue, false, false)
      : (labels.length > 0 || expected.isOwner !== undefined) &&
        (cue.style === "stamp" || inCapitals(cue)) &&
        (isHeard(cue.label) || isOwner(cue) || isPart(cue) || isTitled(cue));
  return [...labels, ...innerOf(labels, isHeard).filter(isInnerLabel)].sort((a, b) => a.at - b.at || a.start - b.start);
}
