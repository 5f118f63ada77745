import { SingleBar } from "cli-progress";
import type { Progress } from "../work/task.js";

/** A stage that ends sooner than this shows no bar. */
const QUIET_MILLISECONDS = 2000;

/** Progress bars with the time remaining, on standard error. In a log they are a line every ten seconds. */
export const terminalProgress: Progress = {
  say: (message) => void process.stderr.write(`${message}\n`),
  start(title, total) {
    const bar = new SingleBar({
      format: "{title} [{bar}] {percentage}%, {left} left",
      barsize: 24,
      // The bar would turn the terminal's line wrapping off, and Ctrl-C would leave it so.
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: 10_000,
    });
    const began = Date.now();
    let done = 0;
    return {
      advance(amount) {
        done += amount;
        const spent = Date.now() - began;
        const seconds = Math.ceil((spent * (total - done)) / done / 1000);
        const payload = { title, left: seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min` };
        if (bar.isActive) bar.update(done, payload);
        else if (spent > QUIET_MILLISECONDS && done < total) bar.start(total, done, payload);
      },
      end: () => bar.stop(),
    };
  },
};
