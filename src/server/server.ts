import { once } from "node:events";
import { createServer, type Server } from "node:http";
import sirv from "sirv";
import { collect } from "./handover.ts";

/** Tells a second `fivefold` that the port is taken by one of its own. */
const SIGNATURE = "fivefold";

/** Serves the built app in `folder`. Rejects with Node's error if it cannot listen. */
export async function startServer(folder: string, host: string, port: number): Promise<Server> {
  // Looking at the disk each time keeps a running server right after a rebuild.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer(async (request, response) => {
    response.setHeader("Server", SIGNATURE).setHeader("X-Content-Type-Options", "nosniff");
    if (request.url === "/login-name") return (await import("./login-name.ts")).tellLoginName(request, response);
    const id = /^\/handover\/(.*)/.exec(request.url ?? "")?.[1];
    if (id === undefined) return files(request, response);
    const [status, content] = await collect(id, request);
    response.writeHead(status, {
      "Content-Type": "application/octet-stream",
      "Cache-Control": "no-store",
    });
    response.end(content);
  });
  await once(server.listen(port, host), "listening");
  return server;
}

const ask = (address: string) =>
  fetch(address, { method: "HEAD", signal: AbortSignal.timeout(2000) }).catch(() => undefined);

export const isFivefold = async (address: string): Promise<boolean> =>
  (await ask(address))?.headers.get("Server") === SIGNATURE;

/** Whether the Fivefold at that address finds what this one has left for the app. */
export const canCollect = async (address: string, id: string): Promise<boolean> =>
  (await ask(`${address}handover/${id}`))?.status !== 404;
