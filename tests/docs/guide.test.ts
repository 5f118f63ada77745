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

const isOutput = ({ info }) => info === "text" || info === "csv";

test("the tutorial's commands run as written, and print what the page shows", async () => {
  const options = { cwd: scratch(), env: userEnvironment(linkedPrefix()), input: "y\ny\nn\n" };
  let printed;
  for (const { info, content } of codeBlocks("docs/guide/tutorial.md")) {
    if (info === "sh") printed = (await shell(content, options)).stdout;
    else expect(printed, "If this is right, update docs/guide/tutorial.md and tutorial.png").toBe(content);
  }
  const article = join(options.cwd, "article");
  expect(readdirSync(article).sort()).toEqual(["csv", "png", "svg"].map((kind) => `mentions-by-speaker.${kind}`));

  for (const output of ["cache", "figures"]) rmSync(join(options.cwd, "study", output), { recursive: true });
  await shell("hustings mentions study", options);
  const figure = (folder) => readFileSync(join(folder, "mentions-by-speaker.svg"), "utf8");
  expect(figure(join(options.cwd, "study/figures"))).toBe(figure(article));
});

// These pages show only the first columns of some rows. Commands that need other files or the network are `console` blocks.
test.each(["corpus", "uniqueness", "wording and comparing", "topics"])(
  "the examples of the guide to %s print what it shows",
  async (name) => {
    const options = { cwd: scratch(), env: userEnvironment(linkedPrefix()) };
    const blocks = name.split(" and ").flatMap((page) => codeBlocks(`docs/guide/${page}.md`));
    expect(blocks.filter(isOutput)).not.toEqual([]);
    let printed;
    for (const block of blocks) {
      if (block.info === "sh") printed = (await shell(block.content, options)).stdout;
      if (isOutput(block)) for (const line of block.content.trimEnd().split("\n")) expect(printed).toContain(line);
    }
  },
);
