import type { Piscina } from "piscina";
import { buildId } from "../package.js";
import { sum } from "../stats/arrays.js";
import { contentKey } from "./hash.js";
import { memoryForWorkers, usableCores } from "./limits.js";
import type { Store, Stored } from "./store.js";
import { SILENT, type Progress, type Task } from "./task.js";
import type { Unit } from "./worker.js";

const BYTES_A_WORKER = 2 ** 30;

const workersThatFit = (bytesEach: number): number => Math.max(1, Math.floor(memoryForWorkers() / bytesEach));

export interface RunnerOptions {
  /** Threads to use: by default one a core, as far as memory allows. With 0, units run in the calling thread. */
  workers?: number;
  progress?: Progress;
}

/** Runs work units on local threads, skipping those whose output is already stored. */
export class Runner {
  readonly progress: Progress;
  readonly workers: number;
  private pool?: Promise<Piscina<Unit, void>>;

  constructor(
    readonly store: Store,
    { workers = Math.min(usableCores(), workersThatFit(BYTES_A_WORKER)), progress = SILENT }: RunnerOptions = {},
  ) {
    this.workers = workers;
    this.progress = progress;
  }

  /**
   * Names each unit's output, in the order of `inputs`. `setUp` is called first, and only if some unit has to run.
   * With no `title` no progress is shown.
   */
  async run<Input, Output>(
    task: Task<Input, Output>,
    inputs: Input[],
    title?: string,
    setUp?: () => Promise<void>,
  ): Promise<Stored<Output>[]> {
    const outputs = inputs.map((input) => `${task.name}/${contentKey([buildId(), task.identity?.(input) ?? input])}`);
    const units = new Map(outputs.map((output, index) => [output, inputs[index]]));
    const missing = [...units].filter(
      ([output, input]) => task.isUndone?.(input, this.store) ?? !this.store.has(output),
    );
    if (missing.length === 0) return outputs;
    await setUp?.();

    const weigh = (input: Input): number => task.weight?.(input) ?? 1;
    const total = sum(missing.map(([, input]) => weigh(input)));
    const stage = (title ? this.progress : SILENT).start(title ?? "", total);
    // The heaviest units go first, so that no worker is left alone with one at the end.
    missing.sort(([, a], [, b]) => weigh(b) - weigh(a));
    try {
      if (this.workers === 0 || total < (task.weightForThreads ?? 0)) {
        for (const [output, input] of missing) {
          this.store.save(output, await task.run(input, this.store));
          stage.advance(weigh(input));
        }
      } else {
        const pool = await (this.pool ??= this.openPool());
        const { name, module } = task;
        await Promise.all(
          missing.map(async ([output, input]) => {
            await pool.run({ task: { name, module }, input, folder: this.store.folder, output });
            stage.advance(weigh(input));
          }),
        );
      }
    } finally {
      stage.end();
    }
    return outputs;
  }

  /** As `run`, for outputs small enough to hold together. */
  async collect<Input, Output>(
    task: Task<Input, Output>,
    inputs: Input[],
    title?: string,
    setUp?: () => Promise<void>,
  ): Promise<Output[]> {
    return (await this.run(task, inputs, title, setUp)).map((name) => this.store.load(name));
  }

  /** A runner with threads of its own, no more of them than fit in memory. */
  forLargeUnits(bytesEach: number, most = Infinity): Runner {
    return new Runner(this.store, {
      workers: Math.min(this.workers, workersThatFit(bytesEach), most),
      progress: this.progress,
    });
  }

  /** Ends the threads and frees what they hold. A later run starts new ones. */
  async close(): Promise<void> {
    const pool = await this.pool;
    this.pool = undefined;
    // Units under way are left to finish: ending a thread inside native code aborts the process.
    await pool?.close({ force: true });
  }

  private async openPool(): Promise<Piscina<Unit, void>> {
    const { Piscina } = await import("piscina");
    return new Piscina({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: 0,
      maxThreads: this.workers,
      idleTimeout: Infinity,
      closeTimeout: 600_000,
    });
  }
}
