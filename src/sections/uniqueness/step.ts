import type { UniquenessPlan } from "../../measures/uniqueness/recipes/recipe.js";
import { RECIPES } from "../../measures/uniqueness/recipes/registry.js";
import type { Uniqueness } from "../../measures/uniqueness/result.js";
import { checkInstrument, previewUniqueness, runUniqueness } from "../../measures/uniqueness/uniqueness.js";
import type { Step } from "../step.js";
import { keepRun, otherRuns } from "./instrument-runs.js";
import type { UniquenessSettings } from "./options.js";
import { planUniqueness } from "./plan.js";
import { uniquenessSection } from "./section.js";

export const step: Step<UniquenessSettings, UniquenessPlan, Uniqueness> = {
  prepare: ({ text, settings }) => planUniqueness(text, settings),
  isSlow: ({ model }) => model !== undefined,
  variant: ({ recipe, model }) => `${recipe} ${model?.identity.name}`,
  check: (plan, { runner }) => checkInstrument(plan, runner),
  run: (plan, { text, runner }, _, interim) => runUniqueness(text, plan, runner, interim),
  preview: {
    isNeeded: ({ recipe }) => RECIPES[recipe].usesModel,
    async section({ text, settings, runner }, share) {
      const plan = await planUniqueness(text, settings);
      await checkInstrument(plan, runner);
      const result = plan.model && (await previewUniqueness(text, plan, runner));
      return result && uniquenessSection({ ...result, sampled: share * result.sampled! }, text, settings);
    },
  },
  keep: keepRun,
  present: (result, context) => uniquenessSection(result, context.text, context.settings, otherRuns(result, context)),
};
