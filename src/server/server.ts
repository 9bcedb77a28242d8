// The HTTP server of the built app. A request that fails gets an error status, and never ends the server.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import send from "send";
import { respondToHandover } from "./handover.ts";

/** By this header, a second `fivefold` recognises that a Fivefold server already has the port. */
const SERVER_HEADER = "fivefold";

/** The errors of the `send` package carry their HTTP status and headers. Any other error is answered with 500. */
interface RequestError extends Error {
  readonly status?: number;
  readonly headers?: Record<string, string>;
}

function sendError(response: ServerResponse, { status = 500, headers }: RequestError): void {
  // A path that leaves the app's folder is refused as 403, but to a client it is simply not there.
  if (response.headersSent) response.destroy();
  else
    response
      .writeHead(status === 403 ? 404 : status, { ...headers, "Content-Length": 0, "Cache-Control": "no-store" })
      .end();
}

async function respond(folder: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { url = "" } = request;
  if (url === "/login-name") return (await import("./login-name.ts")).sendLoginName(request, response);
  const id = /^\/handover\/(.*)/.exec(url)?.[1];
  if (id === undefined) {
    // The browser asks again each time, so that a running server stays right after a rebuild.
    response.setHeader("Cache-Control", "no-cache");
    // A page of any origin may load `<fivefold-board>`, whose files are the same for everyone.
    if (/^\/element\/[\w-]+\.js$/.test(url)) response.setHeader("Access-Control-Allow-Origin", "*");
    send(request, url.split("?")[0], { root: folder })
      .on("error", (error) => sendError(response, error))
      .pipe(response);
    return;
  }
  const [status, content] = await respondToHandover(id, request);
  response.writeHead(status, { "Content-Type": "application/octet-stream", "Cache-Control": "no-store" }).end(content);
}

/** Serves the built app in `folder`. Rejects with Node's error if it cannot listen. */
export async function startServer(folder: string, host: string, port: number): Promise<Server> {
  const server = createServer((request, response) => {
    response.setHeader("Server", SERVER_HEADER).setHeader("X-Content-Type-Options", "nosniff");
    respond(folder, request, response).catch((error) => sendError(response, error));
  });
  await once(server.listen(port, host), "listening");
  return server.on("error", ({ message }) => console.warn(`fivefold: a connection was not accepted: ${message}`));
}

const sendHead = (address: string) =>
  fetch(address, { method: "HEAD", signal: AbortSignal.timeout(2000) }).catch(() => undefined);

export const isFivefold = async (address: string): Promise<boolean> =>
  (await sendHead(address))?.headers.get("Server") === SERVER_HEADER;

/** Checks that the server at that address can find a handover file that this process has stored. */
export const hasHandoverFile = async (address: string, id: string): Promise<boolean> =>
  (await sendHead(`${address}handover/${id}`))?.status !== 404;
