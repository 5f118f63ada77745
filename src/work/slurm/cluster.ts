import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../../errors.js";
import { counted } from "../../phrases.js";
import { range } from "../../stats/arrays.js";
import { filesIn } from "../files.js";
import type { Store } from "../store.js";
import type { Progress } from "../task.js";
import { isUndone, narrowed, type Chain, type Order, type Unit } from "../unit.js";
import { largestArray, type QueuedTask } from "./commands.js";
import { requestFor, type Demand, type SlurmOptions } from "./request.js";
import { isAtWork, logOf, submitShares, taskOf, tasksOf, wasWithdrawn, type Share } from "./shares.js";

/** The fewest units that are worth a job, where none has been timed here. Most take some seconds. */
const UNITS_A_JOB = 16;

/** A unit is given up after this many of its jobs in a row have ended with nothing done. */
const TRIES = 3;

/** In milliseconds. An NFS client may take a minute to see a file that another machine wrote. */
const FILE_DELAY = 90_000;
const LONGEST_OUTAGE = 900_000;

/** Reasons for which any job waits. Another, such as a limit of the partition, may keep it waiting for ever. */
const USUAL_REASONS = ["None", "Priority", "Resources"];

const LOG_LINES = 15;

/** Waits the longer, the longer it has gone on, since a controller is shared by everyone. */
function pause(began: number, signal: AbortSignal): Promise<void> {
  return sleep(Math.min(30_000, 250 + (Date.now() - began) / 10), undefined, { signal });
}

/** Runs units as Slurm job arrays, over a store that the nodes share with this machine. */
export class Cluster {
  readonly usualThreads = 4;
  readonly secondsHere: number;
  private readonly reasonsTold = new Set(USUAL_REASONS);

  private constructor(
    private readonly store: Store,
    private readonly options: SlurmOptions,
    private readonly progress: Progress,
    private readonly earlier: Share[],
    private readonly mostTasks: number,
  ) {
    this.secondsHere = options.slurmAfter;
  }

  /** `earlier` are the shares that an earlier run left at work. */
  static async open(store: Store, options: SlurmOptions, progress: Progress, earlier: Share[]): Promise<Cluster> {
    return new Cluster(store, options, progress, earlier, Math.min(options.slurmJobs, await largestArray()));
  }

  isAtWorkOn(chains: Chain[]): boolean {
    return this.sharesWith(chains).length > 0;
  }

  /** Submits the units that no job has, and waits for all. `doneHere` units were enough to make a job worth it. */
  async run<Input>(order: Order<Input>, demand: Demand, doneHere: number): Promise<void> {
    const { task, chains, count, signal } = order;
    const units = new Map(chains.flat().map((unit) => [unit.output, unit]));
    const unitsOf = ({ outputs }: Share): Unit<Input>[] => outputs.flatMap((output) => units.get(output) ?? []);
    let shares = this.sharesWith(chains);
    if (shares.length > 0) this.progress.say(`Rejoined ${counted(shares.length, "Slurm task")} of ${task.name}.`);

    const send = async (wanted: (unit: Unit<Input>) => boolean): Promise<void> => {
      const sizes = { least: doneHere || UNITS_A_JOB, room: this.mostTasks - shares.length };
      shares.push(...(await this.submit({ ...order, chains: narrowed(chains, wanted) }, demand, sizes)));
    };

    const failures = new Map<Unit<Input>, number>();
    const settle = async (share: Share, queued: QueuedTask | undefined): Promise<Unit<Input>[]> => {
      const undone = await this.undoneOf(unitsOf(share), queued, order);
      if (undone.length === 0) return [];
      const didNothing = undone.length === unitsOf(share).length;
      const ending = `Slurm task ${queued ? `${queued.job}_${share.index} (${queued.state})` : share.name}`;
      for (const unit of undone) {
        failures.set(unit, didNothing ? (failures.get(unit) ?? 0) + 1 : 0);
        if (failures.get(unit) === TRIES) throw this.failure(ending, share);
      }
      this.progress.say(`${ending} left ${counted(undone.length, "unit")} undone. Trying again.`);
      return undone;
    };

    const taken = new Set(shares.flatMap(unitsOf));
    await send((unit) => !taken.has(unit));
    for (const began = Date.now(); shares.length > 0;) {
      await pause(began, signal);
      const queue = await this.queue(signal);
      if (shares.some((share) => wasWithdrawn(this.store, share)))
        throw new UserError(
          "The Slurm jobs were cancelled. Finished work is kept, and the same command goes on from it.",
        );
      // A listing is one request to the file server, and enough for the progress bar.
      for (const file of filesIn(this.store.path(task.name))) {
        const unit = units.get(`${task.name}/${file}`);
        if (unit) count(unit);
      }

      const ended = shares.filter((share) => !isAtWork(share, queue));
      shares = shares.filter((share) => !ended.includes(share));
      const lost = await Promise.all(ended.map((share) => settle(share, taskOf(share, queue))));
      const again = new Set(lost.flat());
      if (again.size > 0) await send((unit) => again.has(unit));
    }
  }

  private sharesWith(chains: Chain[]): Share[] {
    const wanted = new Set(chains.flat().map(({ output }) => output));
    return this.earlier.filter(({ outputs }) => outputs.some((output) => wanted.has(output)));
  }

  /** Deals the chains out to at most `room` tasks, of about `least` units or more. */
  private async submit<Input>(
    { task: { name, module }, chains }: Order<Input>,
    demand: Demand,
    { least, room }: { least: number; room: number },
  ): Promise<Share[]> {
    if (chains.length === 0) return [];
    const size = chains.flat().length;
    const worthwhile = Math.ceil(Math.min(size / least, chains.length / demand.threads));
    const tasks = Math.max(1, Math.min(room, worthwhile));
    const lists = range(tasks).map((index) => chains.filter((_, place) => place % tasks === index).flat());
    const brief = { task: { name, module }, threads: demand.threads, bytes: demand.bytes };
    const request = requestFor(this.options, demand, Math.ceil(chains.length / tasks));
    const { job, shares } = await submitShares(this.store, lists, brief, request);
    this.progress.say(`Slurm job ${job}: ${counted(size, "unit")} of ${name} in ${counted(tasks, "task")}.`);
    return shares;
  }

  /** A busy controller often fails to answer, which says nothing of the jobs. */
  private async queue(signal: AbortSignal): Promise<QueuedTask[]> {
    for (const began = Date.now(); ; await pause(began, signal)) {
      try {
        const queue = await tasksOf(this.store);
        for (const { job, state, reason } of queue) {
          if (state !== "PENDING" || this.reasonsTold.has(reason)) continue;
          this.reasonsTold.add(reason);
          this.progress.say(`Slurm job ${job} is waiting: ${reason}.`);
        }
        return queue;
      } catch (error) {
        if (Date.now() - began > LONGEST_OUTAGE) throw error;
      }
    }
  }

  /** The units that an ended task left undone. Unless it is known to have failed, its files may be on their way. */
  private async undoneOf<Input>(
    units: Unit<Input>[],
    ended: QueuedTask | undefined,
    { task, signal }: Order<Input>,
  ): Promise<Unit<Input>[]> {
    const delay = !ended || ended.state === "COMPLETED" ? FILE_DELAY : 0;
    for (const began = Date.now(); ; await pause(began, signal)) {
      units = units.filter((unit) => isUndone(task, unit, this.store));
      if (units.length === 0 || Date.now() - began >= delay) return units;
    }
  }

  private failure(ending: string, share: Share): UserError {
    const log = logOf(this.store, share);
    const lines = existsSync(log) ? readFileSync(log, "utf8").trim().split("\n").slice(-LOG_LINES) : undefined;
    return new UserError(
      [
        `${ending} finished nothing, and nor did ${TRIES - 1} before it. ${lines ? `${log} ends:` : "It left no log."}`,
        ...(lines ?? []),
        "A job needs enough --slurm-time and --slurm-memory, and must see the study, the model, hustings and Node at the same paths as this machine.",
      ].join("\n"),
    );
  }
}
