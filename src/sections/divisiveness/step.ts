import { measureDivisiveness, type Divisiveness } from "../../measures/divisiveness/divisiveness.js";
import type { Mentions } from "../../measures/mentions/mentions.js";
import type { Uniqueness } from "../../measures/uniqueness/result.js";
import { namesIn } from "../option.js";
import { summarizeEntries } from "../shared/word-rates.js";
import type { Step } from "../step.js";
import { loadLexicon, type Lexicon } from "./lexicon.js";
import type { DivisivenessSettings } from "./options.js";
import { divisivenessSection, type LexiconSummary } from "./section.js";

export const step: Step<
  DivisivenessSettings,
  Lexicon,
  Divisiveness & { lexicon: LexiconSummary },
  { mentions: Mentions; uniqueness: Uniqueness }
> = {
  needs: ["mentions"],
  prepare: ({ settings, runner }) =>
    loadLexicon(settings.lexicon, { categories: namesIn(settings.lexiconCategories), progress: runner.progress }),
  run: (lexicon, { text }, { mentions }) => ({
    ...measureDivisiveness(text, lexicon, mentions!.mentioned),
    lexicon: { ...summarizeEntries(lexicon), origin: lexicon.origin, language: lexicon.language },
  }),
  present: (result, { text }, { uniqueness }) => divisivenessSection(text, result, uniqueness),
};
