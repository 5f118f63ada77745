import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../support/files.js";
import { codeBlocks, read, ROOT, shell, userEnvironment } from "../support/manual.js";

/** The checkout where a global install would be. */
function linkedPrefix() {
  const prefix = scratch();
  for (const folder of ["bin", "lib/node_modules"]) mkdirSync(join(prefix, folder), { recursive: true });
  symlinkSync(ROOT, join(prefix, "lib/node_modules/hustings"));
  symlinkSync(join(ROOT, JSON.parse(read("package.json")).bin.hustings), join(prefix, "bin/hustings"));
  return prefix;
}

test("the tutorial's commands run as written, and print what the page shows", async () => {
  const options = { cwd: scratch(), env: userEnvironment(linkedPrefix()), input: "y\ny\nn\n" };
  let printed;
  for (const { info, content } of codeBlocks("docs/tutorial.md")) {
    if (info === "sh") printed = (await shell(content, options)).stdout;
    else expect(printed, "If this is right, update docs/tutorial.md and tutorial.png").toBe(content);
  }
  const article = join(options.cwd, "article");
  expect(readdirSync(article).sort()).toEqual(["csv", "png", "svg"].map((kind) => `mentions-by-speaker.${kind}`));

  for (const output of ["cache", "figures"]) rmSync(join(options.cwd, "study", output), { recursive: true });
  await shell("hustings mentions study", options);
  const figure = (folder) => readFileSync(join(folder, "mentions-by-speaker.svg"), "utf8");
  expect(figure(join(options.cwd, "study/figures"))).toBe(figure(article));
});
