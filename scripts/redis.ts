// Starts a real Redis server for the queue's tests and benchmark.
import { type ChildProcess, spawn } from "node:child_process";
import { findRedis } from "./programs.js";

/** Starts Redis on loopback, and waits until it is ready. It saves nothing to disk unless `options` ask for that. */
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
