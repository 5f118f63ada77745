import { basename, isAbsolute } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { StudyContent } from "../report/content.js";
import type { Corpus } from "../corpus/corpus.js";
import { CORPUS_OPTIONS } from "../sections/corpus/options.js";
import {
  defaultsOf,
  flagName,
  NONE,
  parseOptions,
  wholeNumber,
  type Options,
  type Values,
} from "../sections/option.js";
import { MEASURE_OPTIONS, REGISTRY, usualMeasures, type MeasureName } from "../sections/registry.js";
import { recipeOutsideEnglish } from "../sections/uniqueness/options.js";
import { FIGURE_OPTIONS } from "../sections/shared/figure-names.js";

const DEFINED = {
  ...CORPUS_OPTIONS,
  ...MEASURE_OPTIONS,
  ...FIGURE_OPTIONS,
  seed: {
    argument: "number",
    description: "the seed of every shuffle and resample",
    default: 1,
    parse: wholeNumber(0, 2 ** 31 - 1),
  },
};

export const OPTIONS: Options = DEFINED;

export type Settings = Values<typeof DEFINED>;

export const DEFAULTS = defaultsOf(DEFINED);

/** What was chosen, and for the rest the defaults that suit a corpus. */
export function settingsFor({ language }: Pick<Corpus, "language">, chosen: Partial<Settings>): Settings {
  return { ...DEFAULTS, ...(language && { recipe: recipeOutsideEnglish(chosen.model) }), ...chosen };
}

export const parseSettings = (given: Partial<Settings>): Partial<Settings> => parseOptions(DEFINED, given);

/** A word of a command line, in the quotes that every shell reads alike where those are enough. */
function shellWord(word: string): string {
  if (/^[\w.,:=/-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", String.raw`'\''`)}'` : `"${word}"`;
}

/** A report gets sent around, so it names a file but not its folders. */
function shownValues(name: string, value: unknown): string[] {
  const { isList, isPath } = OPTIONS[name];
  const shown = (each: string): string => (isPath && isAbsolute(each) ? basename(each) : each);
  if (isList && !Array.isArray(value)) return Object.entries(value!).map(([key, each]) => `${key}=${shown(each)}`);
  return (isList ? (value as unknown[]).map(String) : [String(value) || NONE]).map(shown);
}

/** The settings that bear on some measures, as a report lists them, and the command that gives them again. */
export function shownSettings(
  settings: Settings,
  measures: readonly MeasureName[],
): Pick<StudyContent, "settings" | "command"> {
  const isIdle = (name: string): boolean =>
    (name in MEASURE_OPTIONS && !measures.some((measure) => name in REGISTRY[measure].options)) ||
    OPTIONS[name].isUsed?.(settings) === false;
  const used = Object.entries(settings).filter(([name, value]) => value !== undefined && !isIdle(name));
  const flags = used
    .filter(([name, value]) => !isDeepStrictEqual(value, OPTIONS[name].default))
    .flatMap(([name, value]) =>
      OPTIONS[name].argument
        ? shownValues(name, value).flatMap((each) => [`--${flagName(name)}`, shellWord(each)])
        : `--${value ? "" : "no-"}${flagName(name)}`,
    );
  const only = measures.length < usualMeasures(settings).length ? ["--only", measures.join(",")] : [];
  return {
    settings: used.map(([name, value]) => [`--${flagName(name)}`, shownValues(name, value).join(", ")]),
    command: ["hustings analyze FILES --out STUDY", ...only, ...flags].join(" "),
  };
}
