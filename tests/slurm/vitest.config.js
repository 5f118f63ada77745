import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/slurm/*.slurm.ts"],
    globalSetup: ["tests/scratch-root.ts"],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
