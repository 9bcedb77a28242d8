// Starts the built command's web server in a child process, for tests, benchmarks and scripts.
import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs the command with `args` on a free port. It returns the app's address, the bots' address and a way to stop it. */
export async function serve(args: string[] = ["serve"], env = process.env) {
  const child = spawn(process.execPath, ["dist/cli.js", ...args, "--port", "0", "--no-open"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [printed] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  const address = /http\S+/.exec(String(printed))?.[0];
  if (!address) throw new Error("The server did not start. Has `npm run build` been run?");
  return { address, botAddress: /ws:\S+/.exec(String(printed))?.[0], stop: () => void child.kill() };
}
