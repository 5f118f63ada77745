import { SETTINGS } from "../../language/mention-finder.js";
import { nameList, namesIn, oneOf, type Options, type Values } from "../option.js";

export const MENTION_OPTIONS = {
  setting: {
    argument: "name",
    description: `who counts as an opponent: ${SETTINGS.join(", ")}, or auto to tell from each document`,
    default: "auto",
    parse: oneOf("auto", ...SETTINGS),
  },
  targets: {
    argument: "names",
    description: "further people whose mentions are counted, with commas between, or none",
    parse: (value) => nameList(namesIn(value)),
  },
} satisfies Options;

export type MentionSettings = Values<typeof MENTION_OPTIONS>;
