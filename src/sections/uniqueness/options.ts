import { FOLD_UNITS } from "../../measures/uniqueness/design/folds.js";
import { RECIPE_NAMES } from "../../measures/uniqueness/result.js";
import { oneOf, text, yesOrNo, type Options, type Values } from "../option.js";
import { TRAIN_ON, TUNING_OPTIONS } from "./tuning-options.js";

const usesModel = ({ recipe }: Record<string, unknown>): boolean => recipe !== "ngram";

export const UNIQUENESS_OPTIONS = {
  recipe: {
    argument: "name",
    description:
      "how uniqueness is measured: tuned (a fine-tuned language model), quick, ngram (no download), lora or paper; outside English, ngram unless --model is given",
    default: "tuned" as const,
    parse: oneOf(...RECIPE_NAMES),
  },
  model: {
    argument: "name",
    description: "the language model: a Hugging Face name, optionally with @revision, or a folder",
    default: "openai-community/gpt2",
    parse: text,
    isPath: (model: string, exists: boolean) => exists || /^[./\\]/.test(model),
    isUsed: usesModel,
  },
  precision: {
    argument: "name",
    description: "the model's arithmetic: int8, or the slower fp32",
    default: "int8",
    parse: oneOf("int8", "fp32"),
    isUsed: usesModel,
  },
  device: {
    argument: "name",
    description: "where the model runs: cpu, cuda or webgpu",
    default: "cpu",
    parse: oneOf("cpu", "cuda", "webgpu"),
    isUsed: usesModel,
  },
  context: {
    argument: "conditions",
    description: "what the model reads besides the compared text: all, compared (nothing more), or FIELD=VALUE",
    default: "all",
    parse: text,
    isUsed: usesModel,
  },
  against: {
    argument: "column",
    description: "the column whose groups each speaker's uniqueness is also measured against",
    default: "party",
    parse: text,
  },
  keepOpponents: {
    description: "count debate opponents among the alternatives in uniqueness",
    default: false,
    parse: yesOrNo,
  },
  foldsBy: {
    argument: "unit",
    description:
      "what uniqueness holds out whole: member, document or passage (default: the largest that most speakers have several of)",
    parse: oneOf(...FOLD_UNITS),
  },
  trainOn: TRAIN_ON,
  ...TUNING_OPTIONS,
} satisfies Options;

/** The default model reads only English. */
export const recipeOutsideEnglish = (model?: string): UniquenessSettings["recipe"] =>
  model ? UNIQUENESS_OPTIONS.recipe.default : "ngram";

export type UniquenessSettings = Values<typeof UNIQUENESS_OPTIONS>;
