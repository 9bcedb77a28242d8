import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { refuse } from "../core/problem.ts";
import { wholeNumber } from "./options.ts";
import { causeOf, codeOf, print } from "./output.ts";

export interface LaunchOptions {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
}

const LOOPBACK = "127.0.0.1";

export const withLaunchOptions = (command: Command): Command =>
  command
    .option("--port <n>", "the port; a browser keeps its saves for each one apart", wholeNumber(0, 65535), 5505)
    .option("--host <address>", "the address to listen on; 0.0.0.0 lets a phone on your network play", LOOPBACK)
    .option("--no-open", "do not open a browser");

/** The hosts at which a listener can be reached, this machine's own first. */
function hostsOf(host: string): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [host.includes(":") ? `[${host}]` : host];
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return [
    LOOPBACK,
    ...all.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address),
  ];
}

/** Serves the app, unless a Fivefold already does so on that port, and opens a page of it. */
export async function launch({ host, port, open }: LaunchOptions, route = ""): Promise<void> {
  const { isFivefold, startServer } = await import("../server/server.ts");
  const hosts = hostsOf(host);
  const server = await startServer(fileURLToPath(new URL("web", import.meta.url)), host, port).catch(async (error) => {
    if (codeOf(error) !== "EADDRINUSE") refuse(`cannot listen on ${host}, port ${port}: ${causeOf(error)}`);
    // One that is already running may listen on fewer addresses than were asked for now.
    if (hosts.length === 1 && (await isFivefold(`http://${hosts[0]}:${port}/`))) return undefined;
    return refuse(`port ${port} is in use. Free it, or choose another with --port; saved games stay with their port`);
  });
  const bound = server?.address();
  const addresses = hosts.map((one) => `http://${one}:${typeof bound === "object" ? bound?.port : port}/${route}`);
  print([
    ...addresses.map((address) => `Fivefold is at ${address}`),
    server ? "Press Ctrl+C to stop." : "It was already running.",
  ]);
  // Without a desktop there is no browser to open, and the printed address serves.
  if (open) await (await import("open")).default(addresses[0]).catch(() => undefined);
}
