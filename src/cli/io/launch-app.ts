// Opens the browser app from the command line. It starts the server or finds a running one, and stores the input or
// options that the page is to fetch.
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { GameData } from "../../core/game/record.ts";
import { throwInputError } from "../../core/util/result.ts";
import type { PlaySetup } from "../../core/x11-options/setup.ts";
import { describeSystemError, errorCode } from "../../system/errors.ts";
import { type LaunchOptions, LOOPBACK } from "../options/launch.ts";
import { print } from "./output.ts";

const throwCacheError = (error: unknown) =>
  throwInputError(`cannot write to the cache (see FIVEFOLD_HOME): ${describeSystemError(error)}`);

/** Stores an input for the app to fetch, and returns the route that opens it. */
export async function handOverInput(
  content: Uint8Array | string,
  query: Readonly<Record<string, string>>,
): Promise<string> {
  const { storeForPage } = await import("../../server/handover.ts");
  return `#/open?${new URLSearchParams({ id: await storeForPage(content).catch(throwCacheError), ...query })}`;
}

/** Stores the options of `play` for the app to fetch, and returns their id. */
export async function handOverSetup(puzzle: Puzzle, setup: PlaySetup, requestedGame?: GameData): Promise<string> {
  const { storeSetupForPage } = await import("../../server/handover.ts");
  return storeSetupForPage(puzzle, setup, requestedGame).catch(throwCacheError);
}

/** Returns the hosts at which a server that listens on `host` can be reached. This machine's own comes first. */
function hostsOf(host: string): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [host.includes(":") ? `[${host}]` : host];
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return [
    LOOPBACK,
    ...all.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address),
  ];
}

/** Serves the app, unless a Fivefold already does so on that port, and opens a page of it. */
export async function launchApp({ host, port, open }: LaunchOptions, route = "") {
  const { hasHandoverFile, isFivefold, startServer } = await import("../../server/server.ts");
  const hosts = hostsOf(host);
  const server = await startServer(fileURLToPath(new URL("web", import.meta.url)), host, port).catch(async (error) => {
    if (errorCode(error) !== "EADDRINUSE")
      throwInputError(`cannot listen on ${host}, port ${port}: ${describeSystemError(error)}`);
    // A running server is reused only for a single address, because it may not listen on all that were asked for.
    if (hosts.length === 1 && (await isFivefold(`http://${hosts[0]}:${port}/`))) return undefined;
    return throwInputError(
      `port ${port} is in use. Free it, or choose another with --port; saved games stay with their port`,
    );
  });
  const query = new URLSearchParams(route.split("?")[1]);
  const id = query.get("id") ?? query.get("setup");
  if (!server && id && !(await hasHandoverFile(`http://${hosts[0]}:${port}/`, id)))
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
  // Without a desktop no browser can be opened, and the user has the printed address.
  if (open) await (await import("open")).default(addresses[0]).catch(() => undefined);
  return { botAddress, isOwn: server !== undefined };
}
