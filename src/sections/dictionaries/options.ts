import { basename } from "node:path";
import { namedValues, splitAt, type Options, type Values } from "../option.js";

/** A dictionary without a name takes its file's, less the ending. */
export const nameOfFile = (file: string): string => basename(file).replace(/(?<=.)\.\w+(?:\.gz)?$/i, "");

/** A name holds no slash, so `./` before a path keeps an `=` in it from being taken for the end of one. */
const nameAndFile = (given: string): [string, string] =>
  splitAt(given, /^[^=/\\]*=/.test(given) ? given.indexOf("=") : -1) ?? [nameOfFile(given), given];

export const DICTIONARY_OPTIONS = {
  dictionary: {
    argument: "[name=]file",
    description: "a dictionary to count, as a word list, CSV, LIWC or YAML file; repeat it for several",
    isList: true,
    parse: namedValues("FILE or NAME=FILE", nameAndFile),
    isPath: () => true,
  },
} satisfies Options;

export type DictionarySettings = Values<typeof DICTIONARY_OPTIONS>;
