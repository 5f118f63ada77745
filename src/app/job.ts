import { fork, type ChildProcess } from "node:child_process";
import { packageFile } from "../package.js";
import type { ShownScore } from "../study/score-pasted.js";
import type { JobMessage, Order, StageReport } from "./job-process.js";

export interface JobStatus {
  kind: "run" | "score";
  state: "running" | "finished" | "stopped" | "failed";
  stage?: StageReport & { secondsLeft?: number };
  fault?: string;
}

const KILLED = "The run ended early, perhaps for lack of memory. Finished work is kept, so run it again to carry on.";

/** A run or a scoring, seen from the server. */
export class Job {
  readonly began = Date.now();
  /** Settles once the process has gone, and the study's lock with it. */
  readonly ended: Promise<void>;
  result?: ShownScore;
  /** From this time on, the run writes none of the user's files. */
  settledAt?: number;
  private readonly process: ChildProcess;
  private readonly now: JobStatus;
  private outcome?: Pick<JobStatus, "state" | "fault">;
  private stageBegan = 0;

  constructor(order: Order) {
    this.now = { kind: order.score ? "score" : "run", state: "running" };
    this.process = fork(packageFile("dist/app/job-process.js"), { execArgv: [], serialization: "advanced" });
    this.process.on("message", (message: JobMessage) => this.hear(message));
    this.ended = new Promise<void>((resolve) => {
      this.process.on("close", () => resolve());
      this.process.on("error", ({ message }) => {
        this.outcome ??= { state: "failed", fault: message };
        if (this.process.pid === undefined) resolve();
      });
    }).then(
      () => void Object.assign(this.now, { stage: undefined }, this.outcome ?? { state: "failed", fault: KILLED }),
    );
    this.process.send(order);
  }

  private hear(message: JobMessage): void {
    if ("settled" in message) this.settledAt ??= Date.now();
    else if ("fault" in message) this.outcome = { state: "failed", fault: message.fault };
    else if ("result" in message) {
      this.outcome = { state: "finished" };
      this.result = message.result;
    } else {
      const { stage } = message;
      if (!stage?.done) this.stageBegan = Date.now();
      const seconds = (Date.now() - this.stageBegan) / 1000;
      const secondsLeft = stage?.done && stage.total ? (seconds * (stage.total - stage.done)) / stage.done : undefined;
      this.now.stage = stage && { ...stage, secondsLeft };
    }
  }

  get status(): JobStatus {
    return this.now;
  }

  get isRunning(): boolean {
    return this.now.state === "running";
  }

  stop(): Promise<void> {
    this.outcome ??= { state: "stopped" };
    this.process.kill("SIGKILL");
    return this.ended;
  }
}
