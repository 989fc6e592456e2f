import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const SHORT_BUT_SLOW = /test\/(docs|reference|gallery)\/|page\/access|odds\/games/;

/** Vitest starts with the longest files, and a slow one that is left until last leaves the other cores idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isSlow = ({ moduleId }: TestSpecification) => Number(SHORT_BUT_SLOW.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/setup.ts",
    testTimeout: 120_000,
    // A busy machine can take over the default second to start a worker.
    expect: { poll: { timeout: 20_000 } },
    // A worker often waits for a browser or a command, which leaves its core idle.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    // No test changes a module, and loading the source afresh for each file takes minutes.
    isolate: false,
  },
});
