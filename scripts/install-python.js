// Installs the packages of the Python tests into `.python-env`, with pip or else with micromamba. If neither works, it
// says why and still exits with 0, because `scripts/check-python.js` decides whether the tests may be skipped.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { FOLDER, findInterpreter, isInstalled, PACKAGES, STAMP } from "./python-env.js";

/** Runs a program quietly, and throws an error with the last line of its output if it fails. */
function run(program, ...words) {
  const { status, error, stdout, stderr } = spawnSync(program, words, { encoding: "utf8" });
  if (status !== 0) throw error ?? new Error(`${stdout}${stderr}`.trim().split("\n").at(-1));
}

const INSTALLERS = {
  pip() {
    run(process.platform === "win32" ? "python" : "python3", "-m", "venv", FOLDER);
    // Without these limits, pip waits for minutes on a machine that cannot reach its index.
    run(findInterpreter(), "-m", "pip", "install", "--retries=1", "--timeout=10", ...PACKAGES);
  },
  micromamba() {
    const channel = ["--override-channels", "--channel=conda-forge"];
    run("micromamba", "create", "--yes", "--no-pyc", `--prefix=${FOLDER}`, ...channel, "python=3.12", ...PACKAGES);
  },
};

for (const [name, install] of Object.entries(INSTALLERS)) {
  if (isInstalled()) break;
  try {
    rmSync(FOLDER, { recursive: true, force: true });
    install();
    writeFileSync(STAMP, PACKAGES.join("\n"));
    console.log(`Installed the Python tests' packages with ${name}.`);
  } catch (error) {
    console.warn(`The Python tests' packages could not be installed with ${name}: ${error.message}`);
  }
}
