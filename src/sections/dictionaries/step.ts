import { UserError } from "../../errors.js";
import { measureDictionaries, type Dictionaries } from "../../measures/dictionaries/dictionaries.js";
import type { HitDecision } from "../../measures/dictionaries/precision.js";
import { summarizeEntries, type EntrySummary } from "../shared/word-rates.js";
import type { Step } from "../step.js";
import { loadHitDecisions } from "./decisions-file.js";
import { loadDictionaries, type LoadedDictionary } from "./load.js";
import type { DictionarySettings } from "./options.js";
import { dictionariesSection } from "./section.js";

export const step: Step<
  DictionarySettings,
  { dictionaries: LoadedDictionary[]; decisions: HitDecision[] },
  Dictionaries & { summaries: EntrySummary[] }
> = {
  prepare({ settings, folder }) {
    const dictionaries = loadDictionaries(settings.dictionary);
    if (dictionaries.length === 0) throw new UserError("The study has no dictionary. Name one with --dictionary FILE.");
    return { dictionaries, decisions: loadHitDecisions(folder) };
  },
  run: ({ dictionaries, decisions }, { text }) => ({
    ...measureDictionaries(text, dictionaries, decisions),
    summaries: dictionaries.map(summarizeEntries),
  }),
  present: (result, { text }) => dictionariesSection(text, result, result.summaries),
};
