import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { StudyState } from "../../study/editing/editor.js";
import type { StudyStatus } from "../open-study.js";
import { upload, useDrop } from "./adding.js";
import { StudyApi, type Chosen } from "./api.js";
import { StudyContext, useLoaded, type Study } from "./context.js";
import { Awaited } from "./controls.js";
import { link, type Route } from "./route.js";
import { RunBar } from "./run-bar.js";
import { DictionariesScreen } from "./screens/dictionaries.js";
import { ReadingScreen } from "./screens/reading.js";
import { ReportScreen } from "./screens/report.js";
import { ReviewScreen } from "./screens/review.js";
import { ScoreScreen } from "./screens/score.js";
import { SettingsScreen } from "./screens/settings.js";
import { SpeakersScreen } from "./screens/speakers.js";
import { TakeAwayScreen } from "./screens/take-away.js";
import { TopicsScreen } from "./screens/topics.js";

const SCREENS = [
  { id: "files", title: "Files", Screen: ReadingScreen },
  { id: "speakers", title: "Speakers", Screen: SpeakersScreen },
  { id: "report", title: "Report", Screen: ReportScreen },
  { id: "review", title: "Review", Screen: ReviewScreen },
  { id: "topics", title: "Topics", Screen: TopicsScreen },
  { id: "dictionaries", title: "Dictionaries", Screen: DictionariesScreen },
  { id: "score", title: "Score a speech", Screen: ScoreScreen },
  { id: "take-away", title: "Take away", Screen: TakeAwayScreen },
  { id: "settings", title: "Settings", Screen: SettingsScreen },
];

/** Files that were dropped on the home page, by the name of the study that was made for them. */
export const waitingFiles = new Map<string, Chosen[]>();

const POLL_MILLISECONDS = { running: 250, idle: 1000 };
/** An edit that takes longer says that it is being saved. */
const SLOW_MILLISECONDS = 400;

/** Polled, since a browser gives one server six connections, and a stream in each tab would use them up. */
function useStatus(api: StudyApi): ReturnType<typeof useLoaded<StudyStatus>> {
  const [tick, setTick] = useState(0);
  const last = useRef<StudyStatus>(undefined);
  const status = useLoaded(() => api.request<StudyStatus>("GET", "status"), [tick]);
  useEffect(() => {
    const pause = POLL_MILLISECONDS[status.value?.job?.state === "running" ? "running" : "idle"];
    const timer = (status.value || status.fault) && setTimeout(() => setTick(tick + 1), pause);
    return () => clearTimeout(timer as never);
  }, [status.value, status.fault]);
  return { ...status, value: (last.current = status.value ?? last.current) };
}

export function StudyPage({ study: name, screen, query }: Route & { study: string }): JSX.Element {
  const api = useMemo(() => new StudyApi(name), [name]);
  const status = useStatus(api);
  const [state, setState] = useState<StudyState>();
  const [message, setMessage] = useState<{ text: string; isFault?: boolean; edit?: number }>();
  const [copying, setCopying] = useState(waitingFiles.has(name) ? "Copying…" : undefined);

  const [isSlow, setSlow] = useState(false);
  const underway = useRef<Promise<unknown>>(Promise.resolve());

  const attempt: Study["attempt"] = (action) => {
    const caught = action.catch(({ message: text }: Error) => void setMessage({ text, isFault: true }));
    underway.current = underway.current.then(() => caught);
    return caught;
  };
  const refresh = async (): Promise<void> => {
    const read = await attempt(api.call("state"));
    if (read) setState((shown) => (shown?.version === read.version ? shown : read));
  };
  const save: Study["save"] = async (edit) => {
    const timer = setTimeout(() => setSlow(true), SLOW_MILLISECONDS);
    const after = await attempt(edit);
    clearTimeout(timer);
    setSlow(false);
    if (!after) return refresh().then(() => false);
    setMessage(after.saved && { text: after.saved.what, edit: after.saved.number });
    setState(after);
    return true;
  };
  const addFiles = async (files: Chosen[]): Promise<void> => {
    const faults = (await attempt(upload(api, files, setCopying))) ?? [];
    setCopying("Reading the files…");
    await refresh();
    setCopying(undefined);
    setMessage(faults.length > 0 ? { text: faults.join("\n"), isFault: true } : undefined);
  };
  const run = async (): Promise<void> => {
    // Pressing Run also saves the field that was being typed in, and the run must not overtake that.
    await underway.current;
    // The person has been shown the files that cannot be read, and the command line must pass over them too.
    const skipping = state!.settings.find((setting) => setting.name === "skipBadFiles")!.value;
    if (skipping !== "true" && state!.files.some(({ reason }) => reason))
      await save(api.call("setSetting", "skipBadFiles", { was: skipping, now: "true" }));
    const started = await attempt(api.request<StudyStatus>("POST", "run"));
    if (!started) return;
    status.set(started);
    setMessage(undefined);
    if (!started.reportAt) location.hash = link(name, "report");
  };

  useDrop((files) => attempt(files).then((found) => found && addFiles(found)));
  useEffect(() => {
    const files = waitingFiles.get(name);
    if (waitingFiles.delete(name)) void addFiles(files!);
    // A transcript may have been corrected in another program.
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  useEffect(() => void (copying || !status.value || refresh()), [status.value?.changedAt]);

  useEffect(() => {
    setMessage(undefined);
    scrollTo(0, 0);
  }, [screen]);

  const { id, Screen } = SCREENS.find(({ id }) => id === screen) ?? SCREENS[0];
  const study = state && status.value && { api, state, status: status.value, query, save, attempt, addFiles, run };
  const fault = status.fault ?? (message?.isFault ? message.text : undefined);
  return (
    <StudyContext.Provider value={study!}>
      <div class={`study ${id}-screen`}>
        <header class="masthead">
          <div>
            <a class="kicker" href="#/">
              hustings
            </a>
            <h1>{name}</h1>
          </div>
          {study && !status.fault && <RunBar onStatus={status.set} />}
        </header>
        <nav aria-label="The study">
          {SCREENS.map((each) => (
            <a href={link(name, each.id)} aria-current={each.id === id ? "page" : undefined}>
              {each.title}
            </a>
          ))}
        </nav>
        <main>{study ? <Screen /> : !fault && <Awaited loaded={{}} doing="Reading the files" />}</main>
        <aside class="messages" aria-label="Messages">
          <div role="alert">
            {fault && (
              <p class="problem">
                {fault}
                {!status.fault && (
                  <button type="button" onClick={() => setMessage(undefined)}>
                    Close
                  </button>
                )}
              </p>
            )}
          </div>
          <div role="status">
            {copying || isSlow ? (
              <p aria-busy="true">{copying ?? "Saving…"}</p>
            ) : (
              message?.edit !== undefined && (
                <p>
                  {message.text}

                  <button type="button" onClick={() => save(api.call("undo", message.edit!))}>
                    Undo
                  </button>
                </p>
              )
            )}
          </div>
        </aside>
      </div>
    </StudyContext.Provider>
  );
}
