import { statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors.js";
import { lastChange } from "../study/editing/changes.js";
import { REPORT_FILE } from "../study/outputs.js";
import type { ShownScore } from "../study/score-pasted.js";
import { Job, type JobStatus } from "./job.js";

/** What a page asks for every second. Times are in milliseconds. */
export interface StudyStatus {
  job?: JobStatus;
  /** When the report was written, if it has been. */
  reportAt?: number;
  /** When the user's files last changed. */
  changedAt: number;
  /** The report reflects every change before this. */
  measuredAt: number;
}

/** What the server remembers of a study, for every tab that shows it. */
export class OpenStudy {
  private job?: Job;
  private editedAt = 0;
  /** The report's own time would mislead after a run that was overtaken by an edit, or found nothing to write. */
  private last?: { endedAt: number; measuredAt: number };

  constructor(readonly folder: string) {}

  noteEdit(): void {
    this.editedAt = Date.now();
  }

  status(): StudyStatus {
    const reportAt = statSync(join(this.folder, REPORT_FILE), { throwIfNoEntry: false })?.mtimeMs;
    const { job, editedAt, last } = this;
    return {
      job: job?.status,
      reportAt,
      changedAt: Math.max(editedAt, lastChange(this.folder)),
      measuredAt: last && (reportAt ?? 0) <= last.endedAt ? last.measuredAt : (reportAt ?? 0),
    };
  }

  private start(score?: { text: string; speaker?: string }): Job {
    const job = (this.job = new Job({ folder: this.folder, score }));
    const { measuredAt: before } = this.status();
    void job.ended.then(() => {
      const endedAt = Date.now();
      // A run writes some of the user's files itself, so without an edit it answers for all up to then.
      const covered = this.editedAt > job.began ? job.began : (job.settledAt ?? endedAt);
      // Scoring may rewrite the report, but adds no measure that the study has yet to run.
      this.last = { endedAt, measuredAt: !score && job.status.state === "finished" ? covered : before };
    });
    return job;
  }

  run(): void {
    if (!this.job?.isRunning) this.start();
  }

  async score(text: string, speaker?: string): Promise<ShownScore> {
    if (this.job?.isRunning) throw new UserError("The study is being measured. Score the text when that has finished.");
    const job = this.start({ text, speaker });
    await job.ended;
    if (!job.result) throw new UserError(job.status.fault ?? "The scoring was stopped.");
    return job.result;
  }

  async stop(): Promise<void> {
    await this.job?.stop();
  }
}
