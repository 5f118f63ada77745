import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { StudyState } from "../../study/editing/editor.js";
import type { StudyStatus } from "../open-study.js";
import type { Chosen, StudyApi } from "./api.js";

export interface Study {
  api: StudyApi;
  state: StudyState;
  status: StudyStatus;
  query: URLSearchParams;
  /** Shows the study as an edit leaves it, or else why the edit was refused. It gives whether it was saved. */
  save(edit: Promise<StudyState>): Promise<boolean>;
  /** Shows the fault if a request fails, and then gives nothing. */
  attempt<Result>(action: Promise<Result>): Promise<Result | undefined>;
  addFiles(files: Chosen[]): Promise<void>;
  run(): Promise<void>;
}

export const StudyContext = createContext<Study>(undefined as never);
export const useStudy = (): Study => useContext(StudyContext);

export interface Loaded<Value> {
  value?: Value;
  fault?: string;
  set(value: Value): void;
}

/** Asks again whenever `inputs` change, keeps the last answer meanwhile, and drops an answer that is overtaken. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Omit<Loaded<Value>, "set">>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded({ value }),
      ({ message }: Error) => isWanted && setLoaded({ fault: message }),
    );
    return () => void (isWanted = false);
  }, inputs);
  return { ...loaded, set: (value) => setLoaded({ value }) };
}
