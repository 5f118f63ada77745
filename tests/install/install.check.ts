import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, test } from "vitest";
import { readTable } from "../support/cli.js";
import { jsonLines, scratch } from "../support/files.js";
import { inventedSpeeches } from "../support/invented-speech.js";
import { codeBlocks, hasShell, PAGES, ROOT, shell, userEnvironment } from "../support/manual.js";
import { tinyModel } from "../support/tiny-model.js";

const repository = scratch();

// The working tree as a repository of its own, so that changes are checked before they are committed.
beforeAll(() => {
  const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" });
  const files = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  git(repository, "init", "--quiet");
  git(repository, "add", ".");
  git(repository, "-c", "user.name=test", "-c", "user.email=", "commit", "--quiet", "--no-gpg-sign", "-m", "Test");
});

/** The README's commands that hold `part`, in the shell's own syntax if it gives them twice. */
function inReadme(part, program) {
  const blocks = codeBlocks("README.md").filter(({ content }) => content.includes(part));
  return (blocks.find(({ info }) => program === "pwsh" && info === "powershell") ?? blocks[0]).content;
}

const inEachShell = test.concurrent.for(["bash", "pwsh"]);

/** A user's empty project, on a machine where the runtime's install script fails unless it is skipped. */
function newUser(program = "bash") {
  const cwd = scratch({
    "package.json": JSON.stringify({ type: "module", private: true }),
    "speeches.jsonl": jsonLines(inventedSpeeches({ speeches: 6 })),
  });
  const prefix = scratch();
  mkdirSync(join(prefix, "lib"));
  const env = {
    ...userEnvironment(prefix),
    REPOSITORY: pathToFileURL(repository).href,
    // The script refuses this value on any platform, before it would download anything.
    ONNXRUNTIME_NODE_INSTALL: "fail",
    HF_HUB_OFFLINE: "1",
  };
  return { cwd, run: (commands, from = cwd) => shell(commands, { cwd: from, env, program }) };
}

const byModel = () => `uniqueness speeches.jsonl --out study --model ${tinyModel()} --json`;
const mostUnique = ({ stdout }) => JSON.parse(stdout).sort((a, b) => b.uniqueness - a.uniqueness)[0];

/** The README's own commands run the whole demo, so the other ways of installing run a part of it. */
const SHORT_DEMO = "node_modules/.bin/hustings demo --recipe ngram --select year=1961..1965 --topics 3";

function expectDemo(expect, cwd, measured = 2) {
  const speakers = readTable(join(cwd, "hustings-demo"), "speakers");
  expect(speakers.filter(({ uniqueness }) => uniqueness !== null).length).toBeGreaterThanOrEqual(measured);
  expect(readFileSync(join(cwd, "hustings-demo/report.html"), "utf8")).toContain("Kennedy");
  expect(readFileSync(join(cwd, "hustings-demo/figures/uniqueness.png"), "latin1").slice(1, 4)).toBe("PNG");
}

/** The installed app serves its page, and reads a file on its own thread. */
async function expectApp(expect, cwd) {
  const command = ["node_modules/hustings/dist/cli/main.js", "app", "--no-open", "--studies", "studies"];
  const server = spawn(process.execPath, command, { cwd });
  try {
    const url = String(await once(server.stdout, "data")).trim();
    const ask = (path, method = "GET", body = undefined) =>
      fetch(url + path, { method, body, headers: { Origin: new URL(url).origin } });
    for (const file of ["app.js", "app.css"]) expect((await ask(file)).status).toBe(200);
    await ask("studies", "POST", JSON.stringify({ name: "new" }));
    await ask("studies/new/files?name=speeches.jsonl", "PUT", readFileSync(join(cwd, "speeches.jsonl")));
    expect((await (await ask("studies/new/calls/state", "POST", "[]")).json()).speakers).toHaveLength(4);
  } finally {
    server.kill();
  }
}

const PROGRAM = `import { analyze, type Estimate } from "hustings";

const { results } = await analyze("speeches.jsonl", { out: "typed", recipe: "ngram", only: ["uniqueness"] });
const mean: Estimate | undefined = results.uniqueness?.speakers[3].mean;
console.log(JSON.stringify(mean));

// @ts-expect-error The types are real: there is no such recipe.
export const wrong = () => analyze("speeches.jsonl", { recipe: "none" });
`;

/** Compiles a strict program and the manual's examples against the installed types, and runs the program. */
async function runTypedProgram({ cwd, run }) {
  const examples = PAGES.flatMap(codeBlocks).filter(
    ({ info, content }) => info === "ts" && content.includes(`from "hustings"`),
  );
  examples.forEach(({ content }, at) => writeFileSync(join(cwd, `example-${at}.ts`), content));
  writeFileSync(join(cwd, "program.ts"), PROGRAM);
  await run(`node ${join(ROOT, "node_modules/typescript/bin/tsc")} --strict --module nodenext *.ts`);
  return JSON.parse((await run("node program.js")).stdout);
}

inEachShell("the README's global install runs the demo and a model, in %s", async (program, { expect, skip }) => {
  if (!hasShell(program)) skip();
  const { run } = newUser(program);
  const copy = scratch();
  execFileSync("git", ["clone", "--quiet", repository, copy]);
  await run(inReadme("npm install --global", program), copy);
  expectDemo(expect, copy, 11);
  expect(mostUnique(await run(`hustings ${byModel()}`))).toMatchObject({ speaker: "Quill", recipe: "tuned" });
});

inEachShell(
  "the README's install from git gives a typed library, the demo and a model, in %s",
  async (program, { expect, skip }) => {
    if (!hasShell(program)) skip();
    const user = newUser(program);
    await user.run(inReadme(`"git+`, program));
    expect((await runTypedProgram(user)).low).toBeGreaterThan(0);
    await user.run(SHORT_DEMO);
    expectDemo(expect, user.cwd);
    expect(mostUnique(await user.run(`node_modules/.bin/hustings ${byModel()}`)).speaker).toBe("Quill");
  },
);

test.concurrent(
  "when the runtime's script fails, the tarball installs and all but the models works",
  async ({ expect }) => {
    const user = newUser();
    await shell(`npm pack --ignore-scripts --pack-destination ${user.cwd}`, { cwd: ROOT });
    await user.run("npm install ./hustings-*.tgz");
    expect(existsSync(join(user.cwd, "node_modules/onnxruntime-node"))).toBe(false);
    await user.run(SHORT_DEMO);
    expectDemo(expect, user.cwd);
    await expectApp(expect, user.cwd);
    const withModel = `node_modules/.bin/hustings ${byModel()}`;
    await expect(user.run(withModel)).rejects.toThrow(/ended with 1:\n.*ONNXRUNTIME_NODE_INSTALL=skip/s);

    await user.run("npm prune --omit=optional");
    const bare = await user.run(`${SHORT_DEMO} --only style --out bare`);
    expect(bare.stderr).toContain("Figures get no PNG");
    expect(existsSync(join(user.cwd, "bare/figures/sentence-length.svg"))).toBe(true);

    await user.run("ONNXRUNTIME_NODE_INSTALL=skip npm install ./hustings-*.tgz");
    expect(mostUnique(await user.run(withModel)).speaker).toBe("Quill");
  },
);
