import { defineConfig } from "vitest/config";

/** `npm run test:slow` runs these files, and `npm test` runs the rest. `.ci/run` runs both. */
const SLOW = "tests/**/*.slow.test.ts";

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "slow" ? SLOW : "tests/**/*.test.ts"],
    exclude: mode === "slow" ? [] : [SLOW],
    globalSetup: "tests/support/setup.ts",
    setupFiles: "tests/support/each-file.ts",
    testTimeout: 180_000,
    hookTimeout: 90_000,
    maxWorkers: 2,
    // Files share a process, so that the app is loaded once for each worker. A test must undo any global that it changes.
    isolate: false,
    expect: { poll: { timeout: 15_000 } },
  },
}));
