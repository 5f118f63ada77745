// Any page in the user's browser can send requests to this machine, and so can any other user of it.
import { createHash, timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

export const LOOPBACK = "127.0.0.1";

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

const APP_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src data:; img-src data:; connect-src 'self'; frame-src 'self'; " +
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** A study may have come from someone else, so its report has no origin from which it could call the app. */
export const OUTPUT_POLICY =
  "sandbox allow-scripts allow-downloads allow-modals allow-forms allow-popups allow-popups-to-escape-sandbox; default-src 'none'; " +
  "script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:; img-src data: blob:; form-action 'none'; frame-ancestors 'self'";

/**
 * The secret is the first part of every path, since a cookie would also be sent to every other port. `Host` shows a
 * site that has pointed its own name at this machine, and `Origin` shows a request from another page.
 */
export function guard(secret: string): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return async (context, next) => {
    context.header("Content-Security-Policy", APP_POLICY);
    context.header("Cache-Control", "no-store");
    context.header("Referrer-Policy", "same-origin");
    context.header("X-Content-Type-Options", "nosniff");
    context.header("Cross-Origin-Resource-Policy", "same-origin");
    const { req } = context;
    const host = req.header("Host");
    const origin = req.header("Origin");
    const hosts = [LOOPBACK, "localhost"].map((name) => `${name}:${context.env.incoming.socket.localPort}`);
    const isOwnPage = origin === undefined ? req.method === "GET" : origin === `http://${host}`;
    const knowsSecret = timingSafeEqual(digest(req.path.split("/")[1]), digest(secret));
    if (hosts.includes(host ?? "") && isOwnPage && knowsSecret) return next();
    return context.text("Open the whole address that hustings app printed. It is new each time the app starts.", 403);
  };
}
