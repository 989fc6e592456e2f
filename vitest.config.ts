import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/setup.ts",
    testTimeout: 120_000,
    // A busy machine can take over the default second to start a worker.
    expect: { poll: { timeout: 20_000 } },
    // A worker often waits for a browser or a command, which leaves its core idle.
    maxWorkers: availableParallelism() + 1,
    // No test changes a module, and loading the source afresh for each file takes minutes.
    isolate: false,
  },
});
