// Settings of the lora and paper recipes. None has a default here, since each recipe has its own.
import { isWord, number, oneOf, text, wholeNumber, yesOrNo, type Option, type Options } from "../option.js";

function controls(value: unknown): ("shuffled" | "equal")[] {
  const named = isWord(value, "none") ? [] : String(value).split(",").filter(Boolean).map(oneOf("shuffled", "equal"));
  return (["shuffled", "equal"] as const).filter((control) => named.includes(control));
}

const isUsed = ({ recipe }: Record<string, unknown>): boolean => recipe === "lora" || recipe === "paper";

const setting = <Value>(argument: string, description: string, parse: (value: unknown) => Value): Option<Value> => ({
  argument,
  description: `lora and paper: ${description}`,
  parse,
  isUsed,
});

export const TUNING_OPTIONS = {
  swaps: setting("number", "the other labels that each passage is scored under, or all", (value) =>
    isWord(value, "all") ? ("all" as const) : wholeNumber(1, 10_000)(value),
  ),
  controls: setting(
    "list",
    "also train and score these in full: shuffled, equal, or none (default: shuffled, on a sample)",
    controls,
  ),
  heldOut: {
    description: "paper: give a held-out figure beside the in-sample one (default: on)",
    parse: yesOrNo,
    isUsed,
  },
  trained: setting(
    "part",
    "all-weights, or adapters on every-layer or query-value",
    oneOf("all-weights", "every-layer", "query-value"),
  ),
  rank: setting("number", "the rank of the adapters", wholeNumber(1, 512)),
  alpha: setting("number", "adapters are scaled by this over their rank", number(0.01, 1024)),
  epochs: setting("number", "passes over the training text", wholeNumber(1, 100)),
  learningRate: setting("number", "the highest learning rate", number(1e-8, 1)),
  warmUp: setting("steps", "the steps over which the learning rate rises", wholeNumber(0, 1_000_000)),
  weightDecay: setting("number", "AdamW's weight decay", number(0, 1)),
  clip: setting("number", "gradients are clipped to this norm", number(1e-6, 1e6)),
  block: setting("tokens", "the length of a training example", wholeNumber(16, 1024)),
  batch: setting("number", "the examples in a training step", wholeNumber(1, 1024)),
  window: setting("tokens", "the most that the model reads at once as it scores", wholeNumber(32, 1024)),
  overlap: setting("tokens", "the context before a window's first scored token", wholeNumber(0, 1023)),
} satisfies Options;

export const TRAIN_ON = setting(
  "conditions",
  "the text to train on: all (the default), compared, or FIELD=VALUE",
  text,
);
