// The door of the live board. A browser lets any page open a WebSocket to this machine, so each comer is checked.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import { WebSocketServer } from "ws";
import { attempt } from "../core/util/result.ts";
import { LONGEST_LINE } from "../exerciser/protocol/protocol.ts";
import {
  BOARD_PATH,
  BOT_PATH,
  describePageStatus,
  type PageStatus,
  STATUS_PARAMETER,
} from "../exerciser/protocol/relay-messages.ts";
import { ownPath } from "../store/backends/disk/places.ts";
import { writeWholeFile } from "../system/write-file.ts";
import { LiveRelay } from "./relay.ts";

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

const addressFile = (port: number): string => ownPath("cache", "live", String(port));

/** The address for bots that the Fivefold on that port left for its own user. */
export const recallBotAddress = (port: number): Promise<string | undefined> =>
  readFile(addressFile(port), "utf8").catch(() => undefined);

function isValidToken(given: string | null, token: string): boolean {
  const [a, b] = [given ?? "", token].map((text) => Buffer.from(text));
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Why a comer is turned away, if it is: an HTTP status and the reason. */
function findRejection(
  { headers, url = "" }: IncomingMessage,
  token: string,
  relay: LiveRelay,
): [number, string] | undefined {
  const { host = "", origin } = headers;
  const [path, query] = url.split("?");
  // A name that someone else has pointed at this machine would pass the test of Origin.
  if (!isLoopback(host.replace(/:\d+$/, ""))) return [403, "The Host must be this machine."];
  if (path !== BOT_PATH && path !== BOARD_PATH) return [404, `Bots connect to ${BOT_PATH}.`];
  if (origin !== `http://${host}` && (origin !== undefined || path === BOARD_PATH))
    return [403, "The Origin is not Fivefold's."];
  if (path === BOARD_PATH) return undefined;
  if (!isValidToken(new URLSearchParams(query).get("token"), token))
    return [401, "Use the address with the token that Fivefold printed."];
  return relay.hasBot ? [409, "Another bot is connected."] : undefined;
}

/** Lets bots reach the page through a server that listens on loopback. Returns their address. */
export async function openLiveBoard(server: Server, host: string, port: number): Promise<string> {
  const token = randomBytes(16).toString("hex");
  const relay = new LiveRelay();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LONGEST_LINE });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    const [status, reason] = findRejection(request, token, relay) ?? [];
    if (status) {
      socket.end(
        `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\n${reason}\n`,
        // The client might keep its side open for ever.
        () => socket.destroy(),
      );
      return;
    }
    sockets.handleUpgrade(request, socket, head, (client) => {
      client.on("error", () => client.terminate());
      const [path, query] = (request.url ?? "").split("?");
      // An ordinary bot would take any message for an answer, so its user is told here instead.
      const onPageStatus = (status: PageStatus) =>
        new URLSearchParams(query).has(STATUS_PARAMETER)
          ? client.send(status, { binary: true })
          : console.warn(`fivefold: ${describePageStatus(status, `http://${host}:${port}/`)}`);
      if (path === BOT_PATH) relay.addBot(client, onPageStatus);
      else relay.addPage(client);
    });
  });
  const address = `ws://${host}:${port}${BOT_PATH}?token=${token}`;
  // Only `exercise --watch` from another terminal needs the file, and says so if it is missing.
  attempt(() => writeWholeFile(addressFile(port), address, { mode: 0o600 }));
  return address;
}
