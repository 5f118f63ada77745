import type { Store } from "./store.js";

/**
 * A kind of work unit: a pure function of its input and of the stored values that the input names.
 * A worker finds it as the export called `name` of `module`. Inputs and outputs are plain data.
 */
export interface Task<Input, Output> {
  name: string;
  module: string;
  run(input: Input, store: Store): Output | Promise<Output>;
  /** What identifies the output, where the input also holds things that do not, such as a path. */
  identity?(input: Input): unknown;
  /** For a unit that leaves its work in the store under other names: whether that work is missing. */
  isUndone?(input: Input, store: Store): boolean;
  /** Units with the same chain run one after another, in the order given. */
  chain?(input: Input): string;
  /** The unit's share of the work, for the time remaining. Units weigh the same by default. */
  weight?(input: Input): number;
  /** Under this much weight in all, the calling thread does the work: each new thread has to warm up first. */
  weightForThreads?: number;
}

/** How a run tells the user what it is doing. */
export interface Progress {
  /** Opens a stage of `total` units of work. */
  start(title: string, total: number): Stage;
  say(message: string): void;
}

export interface Stage {
  advance(amount: number): void;
  end(): void;
}

export const SILENT: Progress = { start: () => ({ advance() {}, end() {} }), say() {} };
