import { type ChildProcess, spawn } from "node:child_process";
import { findRedis } from "./programs.js";

/** A Redis on loopback that keeps nothing unless told to, for tests and benchmarks. */
export async function startRedis(port: number, ...options: string[]): Promise<ChildProcess> {
  const args = ["--port", String(port), "--bind", "127.0.0.1", "--save", "", ...options];
  const server = spawn(findRedis() ?? "redis-server", args, { stdio: ["ignore", "pipe", "inherit"] });
  let log = "";
  await new Promise((resolve, reject) => {
    server.on("error", reject).on("exit", () => reject(new Error(`Redis did not start: ${log}`)));
    server.stdout.on("data", (text) => {
      log += text;
      if (log.includes("Ready to accept connections")) resolve(undefined);
    });
  });
  return server;
}
