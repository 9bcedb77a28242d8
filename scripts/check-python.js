// Lints the Python code, or runs its tests against the built command. Without the packages that `npm test` installs, it
// skips them, unless REQUIRE_PYTHON is set.
//
// Usage: node scripts/check-python.js lint|test [PYTEST ARGUMENT...]
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { findInterpreter, isInstalled } from "./python-env.js";

const [task, ...extra] = process.argv.slice(2);
const RUFF_ARGUMENTS = ["--no-cache", "--config=pyproject.toml", ".", "../bench"];
const MODULES = {
  lint: [
    ["ruff", "check", ...RUFF_ARGUMENTS],
    ["ruff", "format", "--check", ...RUFF_ARGUMENTS],
    ["mypy", "--cache-dir=../.python-env/mypy-cache", "src"],
  ],
  test: [["pytest", "-q", "-p", "no:cacheprovider", ...extra]],
};

if (isInstalled()) {
  // Extra certificates are turned off, because they would treble the time that Node takes to start.
  const env = { ...process.env, FIVEFOLD: resolve("dist/cli.js"), NODE_EXTRA_CA_CERTS: "" };
  for (const words of MODULES[task]) {
    const { status } = spawnSync(findInterpreter(), ["-m", ...words], { cwd: "python", env, stdio: "inherit" });
    if (status !== 0) process.exitCode = 1;
  }
} else {
  const outcome = process.env.REQUIRE_PYTHON ? "fails" : "is skipped";
  console.warn(
    `The Python ${task} step ${outcome}: its packages are missing. \`npm test\` gets them with pip or micromamba.`,
  );
  if (process.env.REQUIRE_PYTHON) process.exitCode = 1;
}
