import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApp } from "../../dist/app/server.js";
import { scratch } from "../support/files.js";

const PLAN = "format: 1\ninputs: [./talk.txt]\n";
const root = scratch({
  "given/study.yaml": PLAN,
  "given/report.html": "<p>A report",
  "given/hustings-outputs.json": JSON.stringify({ hashes: { "report.html": "", "../other/study.yaml": "" } }),
  "other/study.yaml": PLAN,
  "home/given/study.yaml": PLAN,
});
let app;
let address;
beforeAll(async () => {
  app = await startApp({ studies: join(root, "home"), study: join(root, "given") });
  address = new URL(app.url);
});
afterAll(() => app.close());

/** Asks the server that this file started. Unlike fetch, this sends a path and a Host as they are given. */
function ask(method, path, { body = undefined, base = address.pathname, ...headers } = {}) {
  const options = { host: address.hostname, port: address.port, method, path: base + path, agent: false };
  const own = method === "GET" ? {} : { Origin: address.origin };
  const sent = Object.fromEntries(Object.entries({ ...own, ...headers }).filter(([, value]) => value !== undefined));
  return new Promise((resolve, reject) => {
    const asking = request({ ...options, headers: sent }, async (response) => {
      resolve({ status: response.statusCode, headers: response.headers, text: (await response.toArray()).join("") });
    });
    asking.on("error", reject).end(body);
  });
}

const GIVEN = "studies/given%20(2)";

test("the address is on loopback, has a secret, and opens the study that was given", async () => {
  expect(app.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/#\/given%20\(2\)$/);
  const { status, headers } = await ask("GET", "");
  expect([status, headers["content-security-policy"]]).toEqual([200, expect.stringContaining("default-src 'none'")]);
});

test.each([
  ["no secret", "GET", () => ({ base: "/" })],
  ["another secret", "GET", () => ({ base: `/${"0".repeat(32)}/` })],
  ["another host", "GET", () => ({ Host: `example.test:${address.port}` })],
  ["another origin", "GET", () => ({ Origin: "http://example.test" })],
  ["another port's origin", "POST", () => ({ Origin: "http://127.0.0.1:1" })],
  ["the origin of a report", "POST", () => ({ Origin: "null" })],
  ["no origin", "POST", () => ({ Origin: undefined })],
])("a request with %s is refused", async (_, method, headers) => {
  const body = method === "POST" ? JSON.stringify({ name: "refused" }) : undefined;
  expect((await ask(method, "studies", { ...headers(), body })).status).toBe(403);
  expect(existsSync(join(root, "home/refused"))).toBe(false);
});

test("only its own studies, and only their outputs, can be reached", async () => {
  const report = await ask("GET", `${GIVEN}/outputs/report.html`);
  expect([report.text, report.headers["content-security-policy"]]).toEqual([
    "<p>A report",
    expect.stringMatching(/^sandbox /),
  ]);
  for (const path of ["studies/other/status", "studies/..%2Fother/status"])
    expect((await ask("GET", path)).status).toBe(422);
  for (const file of ["study.yaml", "..%2Fother%2Fstudy.yaml"])
    expect((await ask("GET", `${GIVEN}/outputs/${file}`)).status).toBe(404);
  expect((await ask("POST", `${GIVEN}/calls/constructor`, { body: "[]" })).text).toMatch(/no call named/);
  const made = await ask("POST", "studies", { body: JSON.stringify({ name: "../up" }) });
  expect([made.text, readdirSync(root).sort()]).toEqual(['"-up"', ["given", "home", "other"]]);
});

test("an upload past the limit is refused before it is read", async () => {
  const { status, text } = await ask("PUT", `${GIVEN}/files?name=big.txt`, { "Content-Length": 400e6 + 1 });
  expect([status, text]).toEqual([413, "A file may hold 400 MB at most. Split it."]);
});

test("two tabs' edits at once are both kept", async () => {
  writeFileSync(join(root, "given/talk.txt"), "ASH: We will win.\nBIRCH: We will not.\n".repeat(3));
  const edit = (name, now) =>
    ask("POST", `${GIVEN}/calls/setParty`, { body: JSON.stringify([name, { was: "", now }]) });
  await Promise.all([edit("ASH", "Red"), edit("BIRCH", "Blue")]);
  const { speakers } = JSON.parse((await ask("POST", `${GIVEN}/calls/state`, { body: "[]" })).text);
  expect(speakers.map(({ party }) => party)).toEqual(["Red", "Blue"]);
});
