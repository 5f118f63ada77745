import { setTimeout as sleep } from "node:timers/promises";
import type { Dispatcher, Response } from "undici";
import { UserError } from "../errors.js";
import { SILENT, type Progress } from "./task.js";

export type { Response };

export interface HttpOptions {
  method?: "GET" | "HEAD";
  headers?: Record<string, string>;
  redirect?: "follow" | "manual";
  timeoutSeconds?: number;
}

const ATTEMPTS = 6;

/** The hub counts requests in windows of five minutes. */
const MAX_WAIT_SECONDS = 300;

/** One agent for each setting of the proxy variables, so that connections are reused. */
const agents = new Map<string, Dispatcher>();

/** `fetch` through the proxy that the environment names, which Node's own ignores. A failure is put in words. */
export async function request(url: string, { timeoutSeconds, ...options }: HttpOptions): Promise<Response> {
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const signal = timeoutSeconds === undefined ? undefined : AbortSignal.timeout(timeoutSeconds * 1000);
  try {
    const proxies = JSON.stringify(Object.entries(process.env).filter(([name]) => /_proxy$/i.test(name)));
    // Many proxies tunnel only to port 443, so plain HTTP is forwarded.
    if (!agents.has(proxies)) agents.set(proxies, new EnvHttpProxyAgent({ proxyTunnel: false }));
    return await fetch(url, { ...options, signal, dispatcher: agents.get(proxies) });
  } catch (error) {
    let fault = error as Error;
    while (fault.cause instanceof Error) fault = fault.cause;
    // A header's value, which may be a token, is quoted in the message when it is malformed.
    const reason = fault.message.replace(/".*"/s, "a header") || "no connection";
    const proxy = Object.keys(process.env).find((name) => /^https?_proxy$/i.test(name) && process.env[name]);
    const advice = proxy ? ` Check ${proxy}, which has the form http://HOST:PORT.` : "";
    throw new UserError(`Could not reach ${URL.canParse(url) ? new URL(url).host : url} (${reason}).${advice}`);
  }
}

/** Whether the same request may succeed later. */
export const isBusy = ({ status }: Response): boolean => status === 429 || status >= 500;

/** The seconds that a server asks for: a number or a date in `Retry-After`, or the hub's `RateLimit: "api";r=0;t=55`. */
export function retryAfter({ headers }: Response): number | undefined {
  const value = headers.get("retry-after") ?? /\br=0;\s*t=(\d+)/.exec(headers.get("ratelimit") ?? "")?.[1] ?? "";
  const seconds = /^\d+$/.test(value) ? Number(value) : (Date.parse(value) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

export interface RetryOptions extends HttpOptions {
  /** Headers that are added only once the server has refused a request without them. */
  credentials?: Record<string, string>;
  progress?: Progress;
}

/** Asks again while the server is busy, after the wait that it names, or else after twice the last. */
export async function requestWithRetries(
  url: string,
  { credentials, progress = SILENT, ...options }: RetryOptions,
): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    const response = await request(url, options);
    const needsCredentials = credentials && [401, 403].includes(response.status);
    if (!needsCredentials && !isBusy(response)) return response;
    await response.body?.cancel();
    if (needsCredentials)
      return requestWithRetries(url, { ...options, progress, headers: { ...options.headers, ...credentials } });

    const wait = retryAfter(response) ?? 2 ** (attempt - 1);
    const fault = `${new URL(url).host} is busy (HTTP ${response.status}).`;
    if (attempt === ATTEMPTS || wait > MAX_WAIT_SECONDS) throw new UserError(`${fault} Run the command again later.`);
    progress.say(`${fault} Trying again in ${Math.ceil(wait)} s.`);
    await sleep(wait * 1000);
  }
}
