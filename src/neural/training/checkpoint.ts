// A training run's latest state, in the store, one tensor an entry so that none is too large to read.
import { readdirSync, rmSync } from "node:fs";
import { range } from "../../stats/arrays.js";
import type { Store, Stored } from "../../work/store.js";
import { numbersIn } from "../runtime.js";
import type { FloatTensor } from "../safetensors.js";
import { openWeights, type Weights } from "../weights.js";
import { PARTS, type Part, type TrainingState } from "./adamw.js";
import type { Learner } from "./learner.js";
import { adapterNames, type Parameter } from "./training-layers.js";

export interface Checkpoint {
  /** The mean loss of each step taken, in nats a token. */
  losses: number[];
  /** For each part that is kept, each tensor's entry. */
  entries: Partial<Record<Part, Record<string, Stored<FloatTensor>>>>;
}

const latest = (run: string): Stored<Checkpoint> => `checkpoints/${run}/latest`;

export const findCheckpoint = (store: Store, run: string): Checkpoint | undefined => store.find(latest(run));

export const stepsTaken = (store: Store, run: string): number => findCheckpoint(store, run)?.losses.length ?? 0;

/** Forgets a checkpoint with a missing or damaged tensor, so that its run starts again. */
export function dropIfDamaged(store: Store, run: string): void {
  const checkpoint = findCheckpoint(store, run);
  const entries = Object.values(checkpoint?.entries ?? {}).flatMap((part) => Object.values(part));
  if (entries.every((entry) => store.has(entry))) return;
  // A cluster's job may have replaced it in the meantime.
  if (stepsTaken(store, run) === checkpoint!.losses.length) rmSync(store.path(latest(run)));
}

/** The last checkpoint stands until this one is whole. A finished run keeps only its weights. */
export async function saveCheckpoint(
  store: Store,
  run: string,
  { state, losses, parameters }: { state: TrainingState; losses: number[]; parameters: readonly Parameter[] },
  isFinished: boolean,
): Promise<void> {
  const [folder, step] = [`checkpoints/${run}`, String(losses.length)];
  const entries: Checkpoint["entries"] = {};
  for (const part of isFinished ? (["weights"] as const) : PARTS) {
    const saved: Record<string, Stored<FloatTensor>> = (entries[part] = {});
    for (const { name, shape } of parameters) {
      saved[name] = `${folder}/${step}/${part}/${name}`;
      store.save(saved[name], { shape, data: await numbersIn(state[part][name]) });
    }
  }
  store.save(latest(run), { losses, entries });
  for (const old of readdirSync(store.path(folder)).filter((name) => name !== step && name !== "latest"))
    rmSync(store.path(`${folder}/${old}`), { recursive: true, force: true });
}

export function loadState(store: Store, { entries }: Checkpoint): TrainingState {
  const load = (part: Part): Record<string, FloatTensor> =>
    Object.fromEntries(Object.entries(entries[part] ?? {}).map(([name, entry]) => [name, store.load(entry)]));
  return { weights: load("weights"), first: load("first"), second: load("second") };
}

function addProduct(
  { shape: [rows, columns], data }: FloatTensor,
  left: FloatTensor,
  right: FloatTensor,
  scale: number,
): void {
  const rank = left.shape[1];
  const rights = range(rank).map((part) => right.data.subarray(part * columns, (part + 1) * columns));
  for (let row = 0; row < rows; row++) {
    const target = data.subarray(row * columns, (row + 1) * columns);
    for (let part = 0; part < rank; part++) {
      const [factor, source] = [scale * left.data[row * rank + part], rights[part]];
      for (let column = 0; column < columns; column++) target[column] += factor * source[column];
    }
  }
}

/** The model after a run, with its adapters folded in. Tokens added to its vocabulary since are as they were before. */
export function tunedWeights(store: Store, run: string, { source, alpha, rank }: Learner): Weights {
  const [base, learnt] = [openWeights(source), store.load(latest(run)).entries.weights!];
  return {
    has: (name) => name in learnt || base.has(name),
    shapeOf: (name) => (base.has(name) ? base.shapeOf(name) : store.load(learnt[name]).shape),
    read(name) {
      if (!base.has(name)) return store.load(learnt[name]);
      const tensor = base.read(name);
      if (name in learnt) tensor.data.set(store.load(learnt[name]).data);
      const [left, right] = adapterNames(name).map((side) => learnt[side] && store.load(learnt[side]));
      if (left && right) addProduct(tensor, left, right, alpha / rank);
      return tensor;
    },
  };
}
