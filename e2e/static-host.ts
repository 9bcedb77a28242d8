// A plain static web server, for tests of the app as it runs on any host.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const PATH = "/some/path";

/** Serves the built app under a sub-path. `publish` replaces all its files with those of another folder. */
export async function startHost({ hasServiceWorker = true } = {}) {
  let files = sirv("dist/web");
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PATH.length);
    if (!hasServiceWorker && request.url === "/sw.js") return response.writeHead(404).end();
    return files(request, response.setHeader("Cache-Control", "no-store"));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}${PATH}/`,
    publish(folder) {
      files = sirv(folder);
    },
    stop: () => server.close().closeAllConnections(),
  };
}
