import type { JSX } from "preact";
import { duration } from "../../phrases.js";
import { count } from "../../report/format.js";
import type { RunPlan } from "../../study/takeaways.js";
import type { JobStatus } from "../job.js";
import type { StudyStatus } from "../open-study.js";
import { useLoaded, useStudy, type Study } from "./context.js";
import { Problem } from "./controls.js";

const megabytes = (bytes: number): string => `${count(bytes / 1e6)} MB`;

function describeStage({ stage, kind }: JobStatus): string {
  if (!stage) return kind === "run" ? "Measuring" : "Scoring";
  const { title, done, total, secondsLeft } = stage;
  const size = title.startsWith("Downloading") && total > 1e6 ? `, ${megabytes(done)} of ${megabytes(total)}` : "";
  return `${title}${size}${secondsLeft ? `: about ${duration(secondsLeft)} left in this step` : ""}`;
}

function describeDownload({ model, download }: RunPlan): string {
  const size = download?.bytes ? megabytes(download.bytes) : "its size shows when it starts";
  return `Running downloads the language model ${model}, once (${size}).`;
}

export const isOutdated = ({ state, status }: Study): boolean =>
  status.reportAt !== undefined && Math.max(status.changedAt, state.changedAt) > status.measuredAt;

/** What the last run came to, and what a button would do about it. */
function standing(study: Study, plan?: RunPlan): [said: string, button: string] {
  const { job, reportAt } = study.status;
  const ended = job?.kind === "run" ? job.state : undefined;
  if (ended === "failed") return ["The run could not finish.", "Try again"];
  if (ended === "stopped") return ["Stopped. Finished work is kept.", "Resume"];
  if (reportAt === undefined) return ["", "Run the study"];
  if (isOutdated(study)) return ["The report is older than your last edit.", "Update the report"];
  if (!ended && plan && !plan.hasUniqueness) return ["Uniqueness has yet to be measured.", "Resume"];
  return [ended ? "The report is up to date." : "", "Run again"];
}

export function RunBar({ onStatus }: { onStatus(status: StudyStatus): void }): JSX.Element {
  const study = useStudy();
  const { api, state, status, attempt, save, run } = study;
  const { job } = status;
  const isRunning = job?.state === "running";
  const plan = useLoaded(() => api.call("runPlan"), [state, isRunning]).value;
  const hasFailed = job?.kind === "run" && job.state === "failed";
  const [said, button] = isRunning ? [`${describeStage(job)}…`, "Stop"] : standing(study, plan);
  const stop = async (): Promise<void> => onStatus((await attempt(api.request<StudyStatus>("POST", "stop"))) ?? status);
  const runWithoutModel = async (): Promise<void> => {
    const was = state.settings.find(({ name }) => name === "recipe")!.value;
    if (await save(api.call("setSetting", "recipe", { was, now: "ngram" }))) await run();
  };
  const isDue = !isRunning && button !== "Run again";
  const offersPlainRun = isDue && plan?.model && (plan.download || hasFailed);
  return (
    <section class="run" aria-label="The run">
      <div>
        {/* Only a change of state is announced, and not each tick of the time left. */}
        <p role="status" class="unseen">
          {isRunning ? "Running." : said}
        </p>
        <p aria-hidden={!isRunning}>{said}</p>
        {isDue && plan?.download && <p>{describeDownload(plan)}</p>}
        {isRunning &&
          (job.stage?.total ? (
            <progress aria-label={job.stage.title} value={job.stage.done} max={job.stage.total} />
          ) : (
            <progress key="unknown" aria-label={said} />
          ))}
      </div>
      {offersPlainRun && (
        <button
          type="button"
          title="Measures uniqueness by counting phrases: the ngram recipe"
          onClick={runWithoutModel}
        >
          Run without the model
        </button>
      )}
      <button
        type="button"
        class={isDue ? "primary" : undefined}
        disabled={!isRunning && Boolean(state.problem)}
        onClick={isRunning ? stop : run}
      >
        {button}
      </button>
      {hasFailed && <Problem text={job.fault!} role="alert" />}
    </section>
  );
}
