import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { groupBy } from "../../../stats/arrays.js";
import { useLoaded, useStudy } from "../context.js";
import { Awaited } from "../controls.js";
import { isOutdated } from "../run-bar.js";
import { NoReport } from "./report.js";

const TITLE = "Take it away";

function Downloads({ title, paths }: { title: string; paths: string[] }): JSX.Element {
  const { api } = useStudy();
  return (
    <section>
      <h3>{title}</h3>
      <ol class="downloads">
        {[...groupBy(paths, (path) => path.replace(/.*\/|\.\w+$/g, ""))].map(([name, own]) => (
          <li>
            <span>{name}</span>
            {own.map((path) => (
              <a href={api.address(`outputs/${path}`)} download aria-label={path}>
                {path.replace(/.*\./, "").toUpperCase()}
              </a>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function TakeAwayScreen(): JSX.Element {
  const study = useStudy();
  const { api, status, attempt } = study;
  const loaded = useLoaded(() => api.call("takeaways"), [status.reportAt]);
  const [isCopied, setCopied] = useState(false);
  if (status.reportAt === undefined) return <NoReport title={TITLE} />;
  if (!loaded.value) return <Awaited loaded={loaded} doing="Looking" />;
  const { folder, command, outputs } = loaded.value;
  const under = (place: string): string[] => outputs.filter((path) => path.startsWith(place));
  return (
    <Fragment>
      <h2>{TITLE}</h2>
      {isOutdated(study) && <p class="problem">These files do not show your last edit. Update the report first.</p>}
      {status.job?.kind === "run" && status.job.state !== "finished" && (
        <p class="problem">The run has not finished, so these files may lack some measures or hold first figures.</p>
      )}
      <p>The report is one file that opens in any browser, and can be sent by email. It quotes the transcripts.</p>
      <p class="controls">
        <a class="button primary" href={api.address("outputs/report.html")} download={`${api.name}.html`}>
          Download the report
        </a>
        <a class="button" href={api.address("results.zip")} download={`${api.name}.zip`}>
          Download it with every table and figure
        </a>
      </p>
      <h3>Repeat the study</h3>
      <p class="small">
        The study's folder, <code>{folder}</code>, holds every choice that you have made. In a terminal, this command
        gives the same results.
      </p>
      <p class="controls command">
        <code>{command}</code>
        <button
          type="button"
          onClick={() => attempt(navigator.clipboard.writeText(command).then(() => setCopied(true)))}
        >
          {isCopied ? "Copied" : "Copy"}
        </button>
      </p>
      <div class="pair">
        <Downloads title="Figures" paths={under("figures/")} />
        <Downloads title="Tables" paths={under("tables/")} />
      </div>
    </Fragment>
  );
}
