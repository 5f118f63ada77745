import { defineConfig } from "vitest/config";

// These install from the registry and build the project afresh, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ["tests/install/*.check.ts"],
    globalSetup: ["tests/scratch-root.ts"],
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
