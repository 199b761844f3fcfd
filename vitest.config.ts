import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/setup.ts",
    testTimeout: 180_000,
    hookTimeout: 90_000,
    maxWorkers: 2,
    expect: { poll: { timeout: 15_000 } },
  },
});
