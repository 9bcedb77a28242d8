import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { GameData } from "../../core/game/record.ts";
import { throwInputError } from "../../core/util/result.ts";
import type { Setup } from "../../core/x11-options/setup.ts";
import { causeOf, codeOf, print } from "../io/output.ts";
import { wholeNumber } from "./common.ts";

export interface LaunchOptions {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
}

const LOOPBACK = "127.0.0.1";

export const withPortOptions = (command: Command): Command =>
  command
    .option("--port <n>", "the app's port; a browser keeps its saves for each one apart", wholeNumber(0, 65535), 5505)
    .option("--no-open", "do not open a browser");

export const withLaunchOptions = (command: Command): Command =>
  withPortOptions(command).option(
    "--host <address>",
    "the address to listen on; 0.0.0.0 lets a phone on your network play, but no bot",
    LOOPBACK,
  );

const refuseCache = (error: unknown) =>
  throwInputError(`cannot write to the cache (see FIVEFOLD_HOME): ${causeOf(error)}`);

/** Leaves an input for the app, and gives the route that opens it. */
export async function handOver(content: Uint8Array | string, query: Readonly<Record<string, string>>): Promise<string> {
  const { leave } = await import("../../server/handover.ts");
  return `#/open?${new URLSearchParams({ id: await leave(content).catch(refuseCache), ...query })}`;
}

/** Leaves a command line's wishes for the app, and gives their id. */
export async function handOverSetup(puzzle: Puzzle, setup: Setup, ordered?: GameData): Promise<string> {
  const { leaveSetup } = await import("../../server/handover.ts");
  return leaveSetup(puzzle, setup, ordered).catch(refuseCache);
}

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
export async function launch({ host, port, open }: LaunchOptions, route = "") {
  const { canCollect, isFivefold, startServer } = await import("../../server/server.ts");
  const hosts = hostsOf(host);
  const server = await startServer(fileURLToPath(new URL("web", import.meta.url)), host, port).catch(async (error) => {
    if (codeOf(error) !== "EADDRINUSE") throwInputError(`cannot listen on ${host}, port ${port}: ${causeOf(error)}`);
    // One that is already running may listen on fewer addresses than were asked for now.
    if (hosts.length === 1 && (await isFivefold(`http://${hosts[0]}:${port}/`))) return undefined;
    return throwInputError(
      `port ${port} is in use. Free it, or choose another with --port; saved games stay with their port`,
    );
  });
  const handed = new URLSearchParams(route.split("?")[1]);
  const id = handed.get("id") ?? handed.get("setup");
  if (!server && id && !(await canCollect(`http://${hosts[0]}:${port}/`, id)))
    throwInputError(
      `the Fivefold on port ${port} is another user's, or has another FIVEFOLD_HOME; choose another --port`,
    );
  const bound = server?.address();
  const ownPort = bound && typeof bound === "object" ? bound.port : port;
  const addresses = hosts.map((one) => `http://${one}:${ownPort}/${route}`);
  const { isLoopback, openLiveBoard } = await import("../../server/live.ts");
  const botAddress = server && isLoopback(host) ? await openLiveBoard(server, hosts[0], ownPort) : undefined;
  print([
    ...addresses.map((address) => `Fivefold is at ${address}`),
    ...(botAddress ? [`Bots can play on its board through ${botAddress}`] : []),
    server ? "Press Ctrl+C to stop." : "It was already running.",
  ]);
  // Without a desktop there is no browser to open, and the printed address serves.
  if (open) await (await import("open")).default(addresses[0]).catch(() => undefined);
  return { botAddress, isOwn: server !== undefined };
}
