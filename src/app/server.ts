import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import { serve, type HttpBindings } from "@hono/node-server";
import { Hono, type Context, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getMimeType } from "hono/utils/mime";
import { Piscina } from "piscina";
import { isUserError, UserError } from "../errors.js";
import { memoize } from "../memoize.js";
import { packageFile } from "../package.js";
import { readManifest } from "../study/outputs.js";
import type { Answer, Call, Calls } from "./calls.js";
import { guard, LOOPBACK, OUTPUT_POLICY } from "./guards.js";
import { FILE_MEGABYTES, TEXT_MEGABYTES } from "./limits.js";
import { OpenStudy } from "./open-study.js";
import { Studies, type ListedStudy } from "./studies.js";

export interface AppOptions {
  /** The folder in which studies are made, and from which they are reopened. */
  studies: string;
  /** A study to open first, which may be anywhere. */
  study?: string;
  /** By default, any that is free. */
  port?: number;
}

export interface RunningApp {
  /** With the secret. */
  url: string;
  close(): Promise<void>;
}

export interface Home {
  folder: string;
  studies: ListedStudy[];
}

const page = (base: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hustings</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${base}/app.css">
<script defer src="${base}/app.js"></script>
<body><noscript>hustings needs JavaScript.</noscript></body>
</html>
`;

const limit = (megabytes: number, what: string): MiddlewareHandler =>
  bodyLimit({
    maxSize: megabytes * 1e6,
    onError: (context) => context.text(`${what} may hold ${megabytes} MB at most. Split it.`, 413),
  });

function send(context: Context, name: string, content: Uint8Array): Response {
  return context.body(content as Uint8Array<ArrayBuffer>, 200, {
    "Content-Type": getMimeType(name) ?? "application/octet-stream",
  });
}

function routes(studies: Studies, studyOf: (folder: string) => OpenStudy, thread: Piscina<Call, Answer>): Hono {
  const named = (context: Context): OpenStudy => studyOf(studies.folderOf(context.req.param("study")!));
  const call = async (context: Context, name: string, args: unknown[]): Promise<unknown> => {
    const study = named(context);
    const answer = await thread.run({ folder: study.folder, name, args });
    if ("fault" in answer) throw new UserError(answer.fault);
    if (answer.isEdit) study.noteEdit();
    return answer.value ?? null;
  };
  const upload = async (context: Context, name: keyof Calls): Promise<Response> => {
    const content = new Uint8Array(await context.req.arrayBuffer());
    return context.json(await call(context, name, [context.req.query("name") ?? "", content]));
  };
  const STUDY = "/studies/:study";
  return new Hono()
    .post("*", limit(TEXT_MEGABYTES, "A pasted text"))
    .get("/", (context) => context.html(page(`/${context.req.param("secret")}`)))
    .get("/:asset{app\\.(?:js|css)}", async (context) => {
      const name = context.req.param("asset");
      return send(context, name, await readFile(packageFile(`dist/browser/${name}`)));
    })
    .get("/studies", (context) => context.json({ folder: studies.home, studies: studies.list() } satisfies Home))
    .post("/studies", async (context) => {
      const { name, isDemo } = await context.req.json();
      return context.json(studies.create(name, isDemo));
    })
    .get(`${STUDY}/status`, (context) => context.json(named(context).status()))
    .post(`${STUDY}/calls/:name`, async (context) =>
      context.json(await call(context, context.req.param("name"), await context.req.json())),
    )
    .put("*", limit(FILE_MEGABYTES, "A file"))
    .put(`${STUDY}/files`, (context) => upload(context, "add"))
    .put(`${STUDY}/parties`, (context) => upload(context, "setParties"))
    .put(`${STUDY}/dictionaries`, (context) => upload(context, "addDictionary"))
    .post(`${STUDY}/run`, (context) => {
      named(context).run();
      return context.json(named(context).status());
    })
    .post(`${STUDY}/stop`, async (context) => {
      await named(context).stop();
      return context.json(named(context).status());
    })
    .post(`${STUDY}/score`, async (context) => {
      const { text, speaker } = await context.req.json();
      return context.json(await named(context).score(text, speaker));
    })
    .get(`${STUDY}/results.zip`, async (context) =>
      send(context, "results.zip", (await call(context, "archive", [])) as Uint8Array),
    )
    .get(`${STUDY}/outputs/:file{.+}`, async (context) => {
      const { folder } = named(context);
      const file = context.req.param("file");
      if (!Object.hasOwn(readManifest(folder).hashes, file)) return context.notFound();
      context.header("Content-Security-Policy", OUTPUT_POLICY);
      return send(context, basename(file), await readFile(join(folder, file)));
    });
}

/** Starts the app's server, which only this machine can reach. */
export async function startApp({ studies: home, study, port = 0 }: AppOptions): Promise<RunningApp> {
  const studies = new Studies(home, study);
  const secret = randomBytes(16).toString("hex");
  const opened: OpenStudy[] = [];
  const studyOf = memoize((folder: string) => opened[opened.push(new OpenStudy(folder)) - 1]);
  const thread = new Piscina<Call, Answer>({
    filename: packageFile("dist/app/calls.js"),
    minThreads: 1,
    maxThreads: 1,
    idleTimeout: Infinity,
    execArgv: [],
  });
  const app = new Hono<{ Bindings: HttpBindings }>({ strict: false })
    .use(guard(secret))
    .route("/:secret", routes(studies, studyOf, thread))
    .onError((error, context) => {
      if (isUserError(error)) return context.text(error.message, 422);
      console.error(error);
      return context.text(`hustings has met a fault of its own. ${String(error)}`, 500);
    });
  const server = serve({ fetch: app.fetch, hostname: LOOPBACK, port, overrideGlobalObjects: false }) as Server;
  const close = async (): Promise<void> => {
    server.close().closeAllConnections();
    await Promise.all([thread.close(), ...opened.map((each) => each.stop())]);
  };
  await once(server, "listening").catch(async (error) => {
    await thread.destroy();
    throw error;
  });
  const first = studies.given ? `#/${encodeURIComponent(studies.given.name)}` : "";
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${secret}/${first}`, close };
}
