import { Fragment, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { count } from "../../../report/format.js";
import type { MarkedText } from "../../../study/editing/marked-source.js";
import type { FileOverview } from "../../../study/editing/overview.js";
import { useLoaded, useStudy } from "../context.js";
import { Awaited, Problem, SavedField } from "../controls.js";
import { link } from "../route.js";

export function RemoveButton({ file }: { file: FileOverview }): JSX.Element | null {
  const { api, save } = useStudy();
  return file.isOwn ? (
    <button type="button" aria-label={`Remove ${file.name}`} onClick={() => save(api.call("remove", file.path))}>
      Remove
    </button>
  ) : null;
}

function DateField({ path, document, date = "" }: { path: string; document: string; date?: string }): JSX.Element {
  const { api, save } = useStudy();
  return (
    <label>
      Date
      <SavedField
        label={`Date of ${document}`}
        placeholder="as in 2016-10-09"
        value={date}
        onSave={(edit) => save(api.call("setDate", path, document, edit))}
      />
    </label>
  );
}

function Part({ part: { turn, leftOut, place, text }, isFound }: { part: MarkedText; isFound: boolean }): JSX.Element {
  const role = turn ? (turn.compared ? "compared" : "context") : "left-out";
  return (
    <li class={`part ${role}${isFound ? " found" : ""}`}>
      <p class="byline">
        <strong>{turn?.speaker ?? "Left out"}</strong>
        {[leftOut ?? role, place].filter(Boolean).join(" · ")}
      </p>
      <p dir="auto">{text}</p>
    </li>
  );
}

/** A file's text, with whose turn each part of it is. */
export function SourceView({ file }: { file: FileOverview }): JSX.Element {
  const { api, state, query } = useStudy();
  const { path } = file;
  const line = Number(query.get("line")) || undefined;
  const place = query.get("place") ?? undefined;
  const at = line || place ? { file: path, line, place } : Number(query.get("from"));
  const loaded = useLoaded(() => api.call("source", path, at), [state, String(query)]);
  const source = loaded.value;
  const view = useRef<HTMLElement>(null);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.scrollTo(0, 0);
    list.current?.querySelector(".found .byline strong")?.scrollIntoView({ block: "center" });
    // A long list of things to check may have pushed the text off the screen.
    if (source && query.has("file")) view.current!.scrollIntoView({ block: "nearest" });
  }, [source?.from, source?.found]);
  const turnTo = (from: number | undefined, label: string): JSX.Element | false =>
    from !== undefined && <a href={link(api.name, "files", { file: path, from })}>{label}</a>;
  let document: string | undefined;
  return (
    <section ref={view} class="source-view" aria-label="The file's text">
      <div class="controls">
        <h3>{file.name}</h3>
        {file.document && <DateField path={path} document={file.document} date={file.date} />}
        <RemoveButton file={file} />
      </div>
      {file.reason && <Problem text={file.reason} />}
      {source ? (
        <Fragment>
          {source.total > 0 && (
            <ol ref={list} tabIndex={0} aria-label="Turns">
              {source.parts.map((part, offset) => [
                !file.document && part.turn && document !== (document = part.turn.document) && (
                  <li class="controls" key={document}>
                    <strong>{document}</strong>
                    <DateField path={path} document={document} date={part.turn.date} />
                  </li>
                ),
                <Part part={part} isFound={source.from + offset === source.found} />,
              ])}
            </ol>
          )}
          <p class="controls small">
            {source.total > 0 &&
              `Parts ${count(source.from + 1)} to ${count(source.from + source.parts.length)} of ${count(source.total)}, `}
            {source.total > 0 && (source.isVerbatim ? "as the file has them." : "as they were taken from the file.")}
            {turnTo(source.earlier, "Earlier")}
            {turnTo(source.later, "Later")}
          </p>
        </Fragment>
      ) : (
        <Awaited loaded={loaded} doing="Opening" />
      )}
    </section>
  );
}
