import { UserError } from "../../errors.js";
import { languageOf } from "../../language/languages.js";
import { REST, selectGroups } from "../../measures/keywords/groups.js";
import { compareGroups, mentionKeywords } from "../../measures/keywords/keywords.js";
import type { Mentions } from "../../measures/mentions/mentions.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { namesIn } from "../option.js";
import type { Step } from "../step.js";
import { PARTS_OF_SPEECH, USUAL_PARTS, type KeywordSettings } from "./options.js";
import { keywordsSection } from "./section.js";
import type { Keywords } from "./sides.js";

interface Inputs extends Pick<Keywords, "prior" | "parts"> {
  tags?: string[];
  names?: [string, string];
}

/** The parts of speech to list, in words and as tags. */
function partsIn(text: AnnotatedCorpus, setting: string): Pick<Inputs, "parts" | "tags"> {
  if (setting === USUAL_PARTS && text.untagged) return { parts: ["all but stop words"], tags: ["X", "NOUN", "PROPN"] };
  const parts = setting === USUAL_PARTS ? ["adjective"] : namesIn(setting);
  const tags = [...PARTS_OF_SPEECH].flatMap(([tag, name]) => (parts.includes(name) ? tag : []));
  const isKnown = (tag: string): boolean =>
    text.sentences.some(({ tokens }) => tokens.some((each) => each.tag === tag));
  const unknown = text.untagged && tags.find((tag) => !isKnown(tag));
  if (!unknown) return { parts, tags: tags.length > 0 ? tags : undefined };
  throw new UserError(
    `No ${PARTS_OF_SPEECH.get(unknown)} can be told in ${languageOf(text).name} text that comes without tags. Give --keywords-parts ${USUAL_PARTS}.`,
  );
}

export const step: Step<KeywordSettings, Inputs, Keywords, { mentions: Mentions }> = {
  needs: ["mentions"],
  prepare({ settings: { keywordsPrior: prior, keywordsParts, keywordsFor, keywordsAgainst }, text }) {
    const parts = partsIn(text, keywordsParts);
    if (keywordsFor.toLowerCase() !== "none") {
      selectGroups(text, keywordsFor, keywordsAgainst);
      return { prior, ...parts, names: [keywordsFor, keywordsAgainst] };
    }
    if (keywordsAgainst.toLowerCase() === REST) return { prior, ...parts };
    throw new UserError(
      `--keywords-against needs --keywords-for. To compare no groups, add --keywords-against ${REST}.`,
    );
  },
  run({ prior, parts, tags, names }, { text }, { mentions }) {
    const options = { prior, tags };
    const groups = names && { names, ...compareGroups(...selectGroups(text, ...names), options) };
    return { prior, parts, speakers: mentionKeywords(text, mentions!.mentioned, options), groups };
  },
  present: (result, { text, settings }, { mentions }) =>
    keywordsSection(text, result, mentions!.mentioned, settings.groupName),
  quantities: () => [],
};
