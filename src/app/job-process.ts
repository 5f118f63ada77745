// A run, or the scoring of a text, in a process of its own. Killing it is the only safe way to stop native code.
import { isUserError } from "../errors.js";
import type { ShownScore } from "../study/score-pasted.js";
import type { Progress } from "../work/task.js";

export type Order = { folder: string; score?: { text: string; speaker?: string } };

export interface StageReport {
  title: string;
  total: number;
  done: number;
}

/** `settled` says that only the language model is left to run. */
export type JobMessage =
  { settled: true } | { stage: StageReport | undefined } | { result: ShownScore | undefined } | { fault: string };

const REPORT_MILLISECONDS = 200;

const send = (message: JobMessage, then?: () => void): void => void process.send!(message, undefined, {}, then);

const progress: Progress = {
  say() {},
  start(title, total) {
    const stage = { title, total, done: 0 };
    let reported = 0;
    send({ stage });
    return {
      advance(amount) {
        stage.done += amount;
        if (Date.now() - reported < REPORT_MILLISECONDS) return;
        reported = Date.now();
        send({ stage });
      },
      end: () => send({ stage: undefined }),
    };
  },
};

async function carryOut({ folder, score }: Order): Promise<ShownScore | undefined> {
  if (score) {
    const { scorePasted } = await import("../study/score-pasted.js");
    return scorePasted(folder, score.text, { speaker: score.speaker, progress });
  }
  const { analyze } = await import("../study/analyze.js");
  await analyze(folder, { progress, reportEarly: true, onQuickDone: () => send({ settled: true }) });
  return undefined;
}

// The app has gone, and nobody is left to stop the run. Finished work is already on disk.
process.once("disconnect", () => process.kill(process.pid, "SIGKILL"));

process.once("message", async (order: Order) => {
  const outcome = await carryOut(order).then(
    (result) => ({ result }),
    (error: Error) => {
      if (!isUserError(error)) console.error(error);
      return { fault: error.message };
    },
  );
  send(outcome, () => process.disconnect());
});
