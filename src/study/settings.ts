import { basename, isAbsolute } from "node:path";
import { defaultsOf, flagName, parseOptions, wholeNumber, type Options, type Values } from "./option.js";
import { CORPUS_OPTIONS } from "./options/corpus.js";
import { MENTION_OPTIONS } from "./options/mentions.js";
import { TOPIC_OPTIONS } from "./options/topics.js";
import { UNIQUENESS_OPTIONS } from "./options/uniqueness.js";
import { WORDING_OPTIONS } from "./options/wording.js";

const DEFINED = {
  ...CORPUS_OPTIONS,
  ...UNIQUENESS_OPTIONS,
  ...WORDING_OPTIONS,
  ...MENTION_OPTIONS,
  ...TOPIC_OPTIONS,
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

export const parseSettings = (given: Partial<Settings>): Partial<Settings> => parseOptions(DEFINED, given);

/** The settings as a report lists them. It gets sent around, so it names a file but not its folders. */
export function shownSettings(settings: Settings): [flag: string, value: string][] {
  const shown = (value: unknown): string => (isAbsolute(String(value)) ? basename(String(value)) : String(value));
  return Object.entries(settings).flatMap(([name, value]) =>
    value === undefined ? [] : [[`--${flagName(name)}`, [value].flat().map(shown).join(", ")]],
  );
}
