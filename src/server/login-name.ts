import type { IncomingMessage, ServerResponse } from "node:http";
import { loginName } from "../store/backends/disk/login.ts";
import { isLoopback } from "./live.ts";

/** Gives the app the name under which records are kept by default; but only a browser on this machine, by its own name. */
export async function sendLoginName({ headers, socket }: IncomingMessage, response: ServerResponse): Promise<void> {
  const [host, peer] = [headers.host?.replace(/:\d+$/, ""), socket.remoteAddress?.replace(/^::ffff:/, "")];
  const isLocal = isLoopback(host ?? "") && isLoopback(peer ?? "");
  response.writeHead(200, { "Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store" });
  response.end(isLocal ? loginName() : "");
}
