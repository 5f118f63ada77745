import { findMentions, type MentionOptions, type Mentions } from "../../measures/mentions/mentions.js";
import type { Uniqueness } from "../../measures/uniqueness/result.js";
import { isWord, namesIn, NONE } from "../option.js";
import type { Step } from "../step.js";
import { loadDecisions } from "./decisions-file.js";
import type { MentionSettings } from "./options.js";
import { mentionQuantities, mentionsSection } from "./section.js";

export const step: Step<MentionSettings, MentionOptions, Mentions, { uniqueness: Uniqueness }> = {
  prepare: ({ folder, settings: { setting, targets } }) => ({
    setting: setting === "auto" ? undefined : setting,
    targets: targets === undefined || isWord(targets, NONE) ? [] : namesIn(targets),
    decisions: loadDecisions(folder),
  }),
  run: (options, { text }) => findMentions(text, options),
  present: (mentions, { text }, { uniqueness }) => mentionsSection(text, mentions, uniqueness),
  quantities: mentionQuantities,
};
