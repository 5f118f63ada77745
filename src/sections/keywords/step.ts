import { UserError } from "../../errors.js";
import { REST, selectGroups } from "../../measures/keywords/groups.js";
import { compareGroups, mentionKeywords } from "../../measures/keywords/keywords.js";
import type { Mentions } from "../../measures/mentions/mentions.js";
import { namesIn } from "../option.js";
import type { Step } from "../step.js";
import { PARTS_OF_SPEECH, type KeywordSettings } from "./options.js";
import { keywordsSection } from "./section.js";
import type { Keywords } from "./sides.js";

interface Inputs extends Pick<Keywords, "prior" | "parts"> {
  names?: [string, string];
}

export const step: Step<KeywordSettings, Inputs, Keywords, { mentions: Mentions }> = {
  needs: ["mentions"],
  prepare({ settings: { keywordsPrior: prior, keywordsParts, keywordsFor, keywordsAgainst }, text }) {
    const parts = namesIn(keywordsParts);
    if (keywordsFor.toLowerCase() !== "none") {
      selectGroups(text, keywordsFor, keywordsAgainst);
      return { prior, parts, names: [keywordsFor, keywordsAgainst] };
    }
    if (keywordsAgainst.toLowerCase() === REST) return { prior, parts };
    throw new UserError(
      `--keywords-against needs --keywords-for. To compare no groups, add --keywords-against ${REST}.`,
    );
  },
  run({ prior, parts, names }, { text }, { mentions }) {
    const tags = [...PARTS_OF_SPEECH].flatMap(([tag, name]) => (parts.includes(name) ? tag : []));
    const options = { prior, tags: tags.length > 0 ? tags : undefined };
    const groups = names && { names, ...compareGroups(...selectGroups(text, ...names), options) };
    return { prior, parts, speakers: mentionKeywords(text, mentions!.mentioned, options), groups };
  },
  present: (result, { text, settings }, { mentions }) =>
    keywordsSection(text, result, mentions!.mentioned, settings.groupName),
};
