// Accepts the WebSocket connections of the live board, where a bot plays in the browser. A browser lets any web page
// open a WebSocket to this machine, so every connection is checked: a bot must have the token, and a page must have
// Fivefold's own origin. Accepted sockets go to the `LiveRelay`.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import { WebSocketServer } from "ws";
import { attempt } from "../core/util/result.ts";
import { MAX_LINE_LENGTH } from "../exerciser/protocol/protocol.ts";
import {
  BOARD_PATH,
  BOT_PATH,
  describePageStatus,
  type PageStatus,
  STATUS_PARAMETER,
} from "../exerciser/protocol/relay-messages.ts";
import { userPath } from "../store/backends/disk/user-paths.ts";
import { writeWholeFile } from "../system/write-file.ts";
import { LiveRelay } from "./relay.ts";

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

const addressFile = (port: number): string => userPath("cache", "live", String(port));

/** Reads the address for bots that this user's Fivefold server on that port has stored. */
export const readBotAddress = (port: number): Promise<string | undefined> =>
  readFile(addressFile(port), "utf8").catch(() => undefined);

function isValidToken(given: string | null, token: string): boolean {
  const [a, b] = [given ?? "", token].map((text) => Buffer.from(text));
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Returns an HTTP status and a reason if the connection must be rejected. */
function findRejection(
  { headers, url = "" }: IncomingMessage,
  token: string,
  relay: LiveRelay,
): [number, string] | undefined {
  const { host = "", origin } = headers;
  const [path, query] = url.split("?");
  // This stops DNS rebinding: a foreign name that points at this machine would pass the Origin check.
  if (!isLoopback(host.replace(/:\d+$/, ""))) return [403, "The Host must be this machine."];
  if (path !== BOT_PATH && path !== BOARD_PATH) return [404, `Bots connect to ${BOT_PATH}.`];
  if (origin !== `http://${host}` && (origin !== undefined || path === BOARD_PATH))
    return [403, "The Origin is not Fivefold's."];
  if (path === BOARD_PATH) return undefined;
  if (!isValidToken(new URLSearchParams(query).get("token"), token))
    return [401, "Use the address with the token that Fivefold printed."];
  return relay.hasBot ? [409, "Another bot is connected."] : undefined;
}

/** Adds the live board to a server that listens on loopback. Returns the address that bots connect to. */
export async function openLiveBoard(server: Server, host: string, port: number): Promise<string> {
  const token = randomBytes(16).toString("hex");
  const relay = new LiveRelay();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_LINE_LENGTH });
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
      // An ordinary bot would read any message as an answer, so the status goes to the server's log instead.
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
