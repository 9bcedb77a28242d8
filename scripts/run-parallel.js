// Runs shell commands in parallel, and fails if any of them fails. This saves time, because most lint and build commands
// keep only one core busy.
//
// Usage: node scripts/run-parallel.js COMMAND...
import { spawn } from "node:child_process";

for (const command of process.argv.slice(2)) {
  spawn(command, { shell: true, stdio: "inherit" }).on("exit", (code) => {
    if (code === 0) return;
    console.error(`Failed: ${command}`);
    process.exitCode = 1;
  });
}
