import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These replace a module or the environment, or hold a browser, so each needs its modules loaded afresh. */
const ISOLATED = readdirSync("tests", { recursive: true })
  .map((name) => `tests/${name.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".test.ts") && /\bvi\.|support\/browser/.test(readFileSync(file, "utf8")));

export function allBut(left) {
  const project = (name, isolate, include, exclude) => ({
    test: {
      name,
      include,
      exclude,
      poolOptions: { forks: { isolate } },
      setupFiles: ["tests/setup.ts"],
      unstubEnvs: true,
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  });
  return defineConfig({
    test: {
      // Loading the source anew for every file would take a quarter of the time.
      projects: [
        project("isolated", true, ISOLATED, left),
        project("shared", false, ["tests/**/*.test.ts"], [...ISOLATED, ...left]),
      ],
      poolOptions: { forks: { isolate: false } },
      globalSetup: ["tests/scratch-root.ts"],
      // By default one core is left idle, which on two cores doubles the time.
      maxWorkers: availableParallelism(),
    },
  });
}

export default allBut([]);
