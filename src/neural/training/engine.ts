import type { Value } from "../graph.js";
import { release, type Held, type Placement } from "../runtime.js";
import { PARTS, stateName, type Step, type Tensors, type TrainingState } from "./adamw.js";
import type { Blueprint } from "./learner.js";
import type { Parameter } from "./training-layers.js";

/** For each step: the sum of its losses, and the length of its gradient. */
export type Outcomes = Record<"losses" | "norms", ArrayLike<number>>;

/** A way of taking training steps. */
export interface Engine {
  /** Writes its graph in `folder`, and says what learns. */
  compile(blueprint: Blueprint, folder: string): Parameter[];
  /** Moves `state` on, in place. */
  run(state: TrainingState, steps: readonly Step[], graph: CompiledTraining): Promise<Outcomes>;
}

export interface CompiledTraining {
  folder: string;
  parameters: readonly Parameter[];
  placement: Placement;
}

/** The names under which a part of the state enters and leaves a graph. */
export const [before, after] = ["before", "after"].map((when) => (name: Value) => `${when}:${name}`);

export const stateNames = (parameters: readonly Parameter[]): Value[] =>
  parameters.flatMap(({ name }) => PARTS.map((part) => stateName(part, name)));

export function stateFeeds(state: TrainingState, named: (name: Value) => string): Tensors {
  return Object.fromEntries(
    PARTS.flatMap((part) =>
      Object.entries(state[part]).map(([name, tensor]) => [named(stateName(part, name)), tensor]),
    ),
  );
}

export function replaceState(state: TrainingState, outputs: Record<string, Held>): void {
  for (const part of PARTS) {
    for (const [name, old] of Object.entries(state[part])) {
      release(old);
      state[part][name] = outputs[after(stateName(part, name))];
    }
  }
}
