// Answers /login-name, from which the app gets the default name for high scores.
import type { IncomingMessage, ServerResponse } from "node:http";
import { loginName } from "../store/backends/disk/login-name.ts";
import { isLoopback } from "./live.ts";

/** Sends the login name only if both the client and the Host header are this machine. Others get an empty answer. */
export async function sendLoginName({ headers, socket }: IncomingMessage, response: ServerResponse): Promise<void> {
  const [host, peer] = [headers.host?.replace(/:\d+$/, ""), socket.remoteAddress?.replace(/^::ffff:/, "")];
  const isLocal = isLoopback(host ?? "") && isLoopback(peer ?? "");
  response.writeHead(200, { "Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store" });
  response.end(isLocal ? loginName() : "");
}
