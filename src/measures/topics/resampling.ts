import { seededRandom } from "../../stats/random.js";
import type { Runner } from "../../work/runner.js";
import type { Task } from "../../work/task.js";

/** Seeds for separate work units, so that their draws do not depend on which worker runs them. */
export function unitSeeds(seed: number, count: number): number[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => Math.floor(random() * 2 ** 31));
}

/** Runs units on a study's runner, or without one in the calling thread. */
export async function runUnits<Input, Output>(
  task: Task<Input, Output> & { run(input: Input): Output },
  inputs: Input[],
  title: string,
  runner?: Runner,
): Promise<Output[]> {
  return runner ? runner.collect(task, inputs, title) : inputs.map((input) => task.run(input));
}
