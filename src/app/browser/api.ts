import type { Calls } from "../calls.js";

/** The secret is the first part of the page's path. */
const BASE = `/${location.pathname.split("/")[1]}`;

/** A browser finishes a request this small even if its tab is closed. */
const MAX_KEPT_ALIVE = 10_000;

const GONE = "hustings has stopped. Your edits are saved. Start it again, and open the address that it prints.";

export async function request<Result>(method: string, path: string, content?: unknown): Promise<Result> {
  const body = content instanceof Blob || content === undefined ? content : JSON.stringify(content);
  const keepalive = typeof body === "string" && body.length < MAX_KEPT_ALIVE;
  const response = await fetch(BASE + path, { method, body, keepalive }).catch(() => {
    throw new Error(GONE);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** A file that was dropped or chosen. `name` has the folders under the one that was dropped, since they may say who speaks. */
export interface Chosen {
  name: string;
  file: File;
}

const inPath = (name: string): string => `/studies/${encodeURIComponent(name)}`;

/** The server's side of one study. */
export class StudyApi {
  constructor(readonly name: string) {}

  address(path: string): string {
    return `${BASE}${inPath(this.name)}/${path}`;
  }

  request<Result>(method: string, path: string, content?: unknown): Promise<Result> {
    return request(method, `${inPath(this.name)}/${path}`, content);
  }

  upload<Result>(to: "files" | "parties" | "dictionaries", { name, file }: Chosen): Promise<Result> {
    return this.request("PUT", `${to}?${new URLSearchParams({ name })}`, file);
  }

  call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    return this.request("POST", `calls/${name}`, args);
  }
}
