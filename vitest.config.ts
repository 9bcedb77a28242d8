import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These take far longer than their size suggests. Begun late, they would leave the other cores idle at the end. */
const SLOWEST = ["installed", "exercise", "queue", "solving"];

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const first = SLOWEST.flatMap((name) => files.filter(({ moduleId }) => moduleId.endsWith(`test/${name}.test.ts`)));
    return [...new Set([...first, ...(await super.sort(files))])];
  }
}

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/setup.ts"],
    // Node itself loads the product, once a worker. Vitest's loader would make each use of an import a getter's call,
    // which slows a solver several times over. So `vi.mock` cannot reach into the product.
    isolate: false,
    execArgv: ["--import", "tsx"],
    server: { deps: { external: [/\/src\/.*(?<!\.test)\.ts$/] } },
    sequence: { sequencer: SlowestFirst },
    // Many tests mostly wait for other processes.
    maxWorkers: availableParallelism() + 1,
    // No test measures time; the limits only have to outlast a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
