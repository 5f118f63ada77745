import { Fragment, type JSX } from "preact";
import type { Doubt } from "../../../corpus/corpus.js";
import { counted, listed } from "../../../phrases.js";
import { Paged } from "../../../report/browser/paged.js";
import { Notes } from "../../../report/page/section.js";
import type { FileOverview } from "../../../study/editing/overview.js";
import { Adding } from "../adding.js";
import { useStudy } from "../context.js";
import { Problem, Remedy, SavedField } from "../controls.js";
import { link } from "../route.js";
import { RemoveButton, SourceView } from "./source.js";

const SHOWN_AT_FIRST = 8;

function BadFile({ file }: { file: FileOverview }): JSX.Element {
  const { api, save } = useStudy();
  return (
    <li class={file.isFault ? "fault" : undefined}>
      <span>
        {!file.reason!.includes(file.name.replace(/.*\//, "")) && `${file.name}: `}
        {file.mayLackSpeaker ? `${file.name} does not say who speaks.` : file.reason}
        {!file.mayLackSpeaker && [" ", <Remedy text={file.reason!} />]}
      </span>
      {file.mayLackSpeaker && (
        <SavedField
          label={`Who speaks in ${file.name}`}
          placeholder="Who speaks?"
          value=""
          onSave={({ now }) => save(api.call("setSpeakerOf", file.path, now))}
        />
      )}
      <RemoveButton file={file} />
    </li>
  );
}

export function DoubtItem({ doubt: { question, source, speaker, meant } }: { doubt: Doubt }): JSX.Element {
  const { api, save, state } = useStudy();
  return (
    <li>
      <span>
        {question} <a href={link(api.name, "files", { ...source })}>See where</a>
      </span>
      {state.speakersFile ? undefined : meant ? (
        <button type="button" onClick={() => save(api.call("rename", speaker, meant))}>
          Merge into {meant}
        </button>
      ) : (
        <SavedField
          label={`Who ${speaker} is`}
          placeholder="Their full name"
          value=""
          onSave={({ now }) => save(api.call("rename", speaker, now))}
        />
      )}
    </li>
  );
}

function ToCheck(): JSX.Element | null {
  const { api, state } = useStudy();
  const undated = state.files.filter(({ document, date }) => document && !date);
  const items = [
    ...state.files.flatMap((file) => (file.reason ? <BadFile key={file.path} file={file} /> : [])),
    ...state.doubts.map((doubt) => <DoubtItem key={doubt.question} doubt={doubt} />),
    ...state.files.flatMap(({ path, notes }) =>
      notes.map((note) => (
        <li key={note}>
          <span>
            {note}{" "}
            <a href={link(api.name, "files", { file: path, line: /^[^:]+:(\d+):/.exec(note)?.[1] })}>See where</a>
          </span>
        </li>
      )),
    ),
    ...undated.slice(0, 1).map(({ path }) => (
      <li key="undated">
        <span>
          No date was found in {listed(undated.map(({ name }) => name))}.{" "}
          <a href={link(api.name, "files", { file: path })}>Give one</a>
        </span>
      </li>
    )),
  ];
  return items.length === 0 ? null : (
    <section>
      <h3>{counted(items.length, "thing")} to check</h3>
      <Paged class="checks" items={items} atFirst={SHOWN_AT_FIRST}>
        {(item) => item}
      </Paged>
    </section>
  );
}

function FileItem({ file, isShown }: { file: FileOverview; isShown: boolean }): JSX.Element {
  const { path, name, reason, documents, date, speakers } = file;
  const about = [documents > 1 ? counted(documents, "document") : date || "undated", listed(speakers)];
  return (
    <li>
      <a href={link(useStudy().api.name, "files", { file: path })} aria-current={isShown ? "true" : undefined}>
        {name}
        <span class="small">{reason ? "not read" : documents > 0 && about.filter(Boolean).join(" · ")}</span>
      </a>
    </li>
  );
}

export function ReadingScreen(): JSX.Element {
  const { api, state, query, save, addFiles } = useStudy();
  const { files, problem, description, notes } = state;
  const shown =
    files.find(({ path }) => path === query.get("file")) ?? files.find(({ turns }) => turns > 0) ?? files[0];
  const isExplained = files.every(({ reason }) => reason);
  return (
    <Fragment>
      <h2>How the files were read</h2>
      {description && <p>{description}</p>}
      {problem && (files.length === 0 || !isExplained) && <Problem text={problem} />}
      <ToCheck />
      {shown && (
        <div class="files">
          <section aria-label="Files">
            <Paged items={files}>{(file) => <FileItem key={file.path} file={file} isShown={file === shown} />}</Paged>
          </section>
          <SourceView key={shown.path} file={shown} />
        </div>
      )}
      <Adding
        onFiles={addFiles}
        onPaste={({ title, text, speaker }) => save(api.call("paste", title, text, speaker))}
      />
      {notes.length > 0 && (
        <details>
          <summary>What else was decided in reading</summary>
          <Notes notes={notes} />
        </details>
      )}
    </Fragment>
  );
}
