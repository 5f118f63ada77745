import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Home } from "../../server.js";
import { Adding, useDrop } from "../adding.js";
import { request, StudyApi, type Chosen } from "../api.js";
import { useLoaded } from "../context.js";
import { link } from "../route.js";
import { waitingFiles } from "../study-page.js";

const today = (): string => `Study of ${new Date().toLocaleDateString("en-GB", { dateStyle: "long" })}`;

/** A folder that was dropped alone names the study. */
function nameFor(files: Chosen[]): string {
  const folder = /^[^/]+\//.exec(files[0].name)?.[0];
  return folder && files.every(({ name }) => name.startsWith(folder)) ? folder.slice(0, -1) : today();
}

export function HomePage(): JSX.Element {
  const home = useLoaded(() => request<Home>("GET", "/studies"), []);
  const [fault, setFault] = useState<string>();
  const start = async (wanted: string, isDemo: boolean, fill?: (api: StudyApi) => unknown): Promise<boolean> => {
    try {
      const api = new StudyApi(await request<string>("POST", "/studies", { name: wanted, isDemo }));
      await fill?.(api);
      location.hash = link(api.name);
      return true;
    } catch (error) {
      setFault((error as Error).message);
      return false;
    }
  };
  const onFiles = (files: Chosen[]): void => {
    if (files.length === 0) setFault("That folder holds no files.");
    else void start(nameFor(files), false, ({ name }) => waitingFiles.set(name, files));
  };
  useDrop((files) => files.then(onFiles, ({ message }: Error) => setFault(message)));
  return (
    <Fragment>
      <header class="masthead">
        <h1>hustings</h1>
        <p>Your text stays on this computer.</p>
      </header>
      <main class="home">
        <div>
          <h2>Measure how politicians speak</h2>
          <p class="lede">
            Give it debates or speeches, check how they were read, and get a report in which every number opens its
            sentences.
          </p>
          <p class="problem" role="alert">
            {fault ?? home.fault}
          </p>
          <Adding
            isPasteOpen
            onFiles={onFiles}
            onPaste={({ title, text, speaker }) =>
              start(title.trim() || today(), false, (api) => api.call("paste", title, text, speaker))
            }
          />
        </div>
        <div>
          <h3>No transcripts at hand?</h3>
          <p class="small">The demo has twelve State of the Union addresses by three presidents.</p>
          <button type="button" onClick={() => start("Demo", true)}>
            Try the demo
          </button>
          {home.value && home.value.studies.length > 0 && (
            <Fragment>
              <h3>Earlier studies</h3>
              <ol class="studies">
                {home.value.studies.map(({ name, changedAt }) => (
                  <li>
                    <a href={link(name)}>{name}</a>
                    <span class="small">
                      {new Date(changedAt).toLocaleDateString("en-GB", { dateStyle: "medium" })}
                    </span>
                  </li>
                ))}
              </ol>
            </Fragment>
          )}
          {home.value && (
            <p class="small">
              Studies are saved in <code>{home.value.folder}</code>.
            </p>
          )}
        </div>
      </main>
    </Fragment>
  );
}
