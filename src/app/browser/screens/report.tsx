import { Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useStudy } from "../context.js";
import { Awaited } from "../controls.js";

export function NoReport({ title }: { title: string }): JSX.Element {
  const isRunning = useStudy().status.job?.state === "running";
  return (
    <Fragment>
      <h2>{title}</h2>
      {isRunning ? (
        <Awaited loaded={{}} doing="The first results are on their way" />
      ) : (
        <p>Run the study first, with the button above.</p>
      )}
    </Fragment>
  );
}

/** The study's own report.html. It follows the run, except that a person who is reading it is asked first. */
export function ReportScreen(): JSX.Element {
  const { api, status } = useStudy();
  const frame = useRef<HTMLIFrameElement>(null);
  const [held, setHeld] = useState<number>();
  const shown = held ?? status.reportAt;
  useEffect(() => {
    const hold = (): void => void (document.activeElement === frame.current && setHeld(shown));
    addEventListener("blur", hold);
    return () => removeEventListener("blur", hold);
  }, [shown]);
  if (shown === undefined) return <NoReport title="The report" />;
  return (
    <Fragment>
      <div role="status">
        {shown !== status.reportAt && (
          <p class="newer">
            A newer report is ready.{" "}
            <button type="button" class="primary" onClick={() => setHeld(undefined)}>
              Show it
            </button>
          </p>
        )}
      </div>
      <iframe key={shown} ref={frame} title="The report" src={api.address("outputs/report.html")} />
    </Fragment>
  );
}
