import type { Piscina } from "piscina";
import { UserError } from "../errors.js";
import { codeId } from "../package.js";
import { groupBy, range, sum } from "../stats/arrays.js";
import { contentKey } from "./hash.js";
import { memoryForWorkers, usableCores } from "./limits.js";
import type { Cluster } from "./slurm/cluster.js";
import type { Store, Stored } from "./store.js";
import { SILENT, type Progress, type Task } from "./task.js";
import { isUndone, narrowed, type Needs, type Unit, type WorkOrder } from "./unit.js";
import type { Assignment } from "./worker.js";

export interface RunnerOptions {
  /** Threads to use: by default one a core, as far as memory allows. With 0, units run in the calling thread. */
  workers?: number;
  progress?: Progress;
}

const DEFAULT_NEEDS: Needs = { bytes: 2 ** 30, onDevice: false };

const unitsThatFit = ({ bytes }: Needs): number => Math.floor(memoryForWorkers() / bytes);
const threadsThatFit = (needs: Needs): number => Math.max(1, Math.min(usableCores(), unitsThatFit(needs)));

const outputOf = <Input>(task: Task<Input, unknown>, input: Input): string =>
  `${task.name}/${contentKey([codeId(task.module), task.identity?.(input) ?? input])}`;

/** Runs work units on threads, or as jobs of a cluster, skipping those whose output is already stored. */
export class Runner {
  readonly progress: Progress;
  /** The threads here or, with a cluster, in each job. */
  readonly workers: number;
  readonly cluster?: Cluster;
  private readonly needs: Needs;
  private pool?: Promise<Piscina<Assignment, string | undefined>>;
  private closing = new AbortController();

  constructor(
    readonly store: Store,
    {
      workers,
      progress = SILENT,
      cluster,
      needs = DEFAULT_NEEDS,
    }: RunnerOptions & { cluster?: Cluster; needs?: Needs } = {},
  ) {
    this.workers = workers ?? cluster?.usualThreads ?? threadsThatFit(needs);
    this.progress = progress;
    this.cluster = cluster;
    this.needs = needs;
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
    const outputs = inputs.map((input) => outputOf(task, input));
    const units = new Map(outputs.map((output, index) => [output, { output, input: inputs[index] }]));
    const missing = new Set([...units.values()].filter((unit) => isUndone(task, unit, this.store)));
    if (missing.size === 0) return outputs;
    const { signal } = this.closing;
    await setUp?.();

    const weigh = (units: Iterable<Unit<Input>>): number =>
      sum([...units].map(({ input }) => task.weight?.(input) ?? 1));
    // The heaviest go first, so that no worker is left alone with one at the end.
    const chains = [...groupBy(missing, ({ input, output }) => task.chain?.(input) ?? output).values()]
      .map((chain) => ({ chain, weight: weigh(chain) }))
      .sort((a, b) => b.weight - a.weight)
      .map(({ chain }) => chain);
    const total = weigh(missing);
    const stage = (title ? this.progress : SILENT).start(title ?? "", total);
    const count = (unit: Unit<Input>): void => void (missing.delete(unit) && stage.advance(weigh([unit])));
    const order = { task, chains, count, signal };
    const threads = total < (task.weightForThreads ?? 0) ? 0 : this.workers;
    try {
      await (this.cluster ? this.runWith(this.cluster, order, threads) : this.runHere(order, threads));
    } finally {
      stage.end();
    }
    return outputs;
  }

  /** Whether `run` would have to work out this unit. */
  lacks<Input>(task: Task<Input, unknown>, input: Input): boolean {
    return isUndone(task, { output: outputOf(task, input), input }, this.store);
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
  forLargeUnits(bytes: number, max = Infinity, onDevice = false): Runner {
    const { store, progress, cluster } = this;
    const needs = { bytes, onDevice };
    const workers = Math.min(this.workers, max, cluster ? Infinity : Math.max(1, unitsThatFit(needs)));
    return new Runner(store, { workers, progress, cluster, needs });
  }

  /** Ends the threads and frees what they hold, and stops waiting for jobs. A later run starts anew. */
  async close(): Promise<void> {
    this.closing.abort();
    this.closing = new AbortController();
    const pool = await this.pool;
    this.pool = undefined;
    // Units under way are left to finish: ending a thread inside native code aborts the process.
    await pool?.close({ force: true });
  }

  /** A stage is worth a job only if this machine cannot do it, or is not half way through it after a while. */
  private async runWith<Input>(cluster: Cluster, order: WorkOrder<Input>, threads: number): Promise<void> {
    const { needs, workers } = this;
    const done = new Set<Unit<Input>>();
    if (cluster.secondsHere > 0 && !needs.onDevice && unitsThatFit(needs) > 0 && !cluster.isAtWorkOn(order.chains)) {
      const until = Date.now() + 1000 * cluster.secondsHere;
      const half = order.chains.flat().length / 2;
      let goesOn = true;
      const count = (unit: Unit<Input>): void => {
        done.add(unit);
        order.count(unit);
      };
      const mayGoOn = (): boolean => (goesOn &&= Date.now() < until || done.size >= half);
      await this.runHere({ ...order, count }, Math.min(threads, threadsThatFit(needs)), mayGoOn);
    }
    const rest = { ...order, chains: narrowed(order.chains, (unit) => !done.has(unit)) };
    await cluster.run(rest, { ...needs, threads: Math.max(1, workers) }, done.size);
  }

  /** Takes up units until none is left, the runner is closed, or `goesOn` says no. */
  private async runHere<Input>(
    { task, chains, count, signal }: WorkOrder<Input>,
    threads: number,
    goesOn = () => true,
  ): Promise<void> {
    const pool = threads > 0 && (await (this.pool ??= this.openPool(threads)));
    const { store } = this;
    const { name, module } = task;
    const runUnit = async ({ input, output }: Unit<Input>): Promise<void> => {
      if (!pool) return store.save(output, await task.run(input, store));
      const fault = await pool.run({ task: { name, module }, input, folder: store.folder, output });
      if (fault !== undefined) throw new UserError(fault);
    };
    const waiting = chains.values();
    const lane = async (): Promise<void> => {
      for (const chain of waiting) {
        for (const unit of chain) {
          signal.throwIfAborted();
          if (!goesOn()) return;
          await runUnit(unit);
          count(unit);
        }
      }
    };
    await Promise.all(range(Math.max(1, threads)).map(lane));
  }

  private async openPool(threads: number): Promise<Piscina<Assignment, string | undefined>> {
    const { Piscina } = await import("piscina");
    return new Piscina({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: Infinity,
      closeTimeout: 600_000,
    });
  }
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
