// No request may end `fivefold serve`. Each test sends raw bytes to a server of its own, and then asks for the app.
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { folder, launch, until } from "./command.ts";

const PAGE = "0123456789".repeat(10);

/** Serves from a copy of the built command, whose files a test may remove. */
async function serveCopy(name) {
  const [dist, web] = [join(folder, name, "dist"), join(folder, name, "dist", "web")];
  cpSync("dist", dist, { recursive: true, filter: (path) => path !== join("dist", "web") });
  mkdirSync(web);
  writeFileSync(join(web, "index.html"), PAGE);
  writeFileSync(join(folder, name, "package.json"), '{"type": "module"}');
  symlinkSync(resolve("node_modules"), join(folder, name, "node_modules"));
  const server = launch(["serve", "--port", "0", "--no-open"], { command: join(dist, "cli.js") });
  await until(() => server.out.includes("Ctrl+C"));
  const { port, host, pathname, search } = new URL(/ws:\S+/.exec(server.out)[0]);
  function open(target, ...headers) {
    const socket = connect(Number(port), "127.0.0.1").on("error", () => undefined);
    socket.write([`${target} HTTP/1.1`, `Host: ${host}`, ...headers, "", ""].join("\r\n"));
    return socket;
  }
  async function ask(target, ...headers) {
    const [head, body] = (await text(open(target, ...headers, "Connection: close"))).split("\r\n\r\n");
    return [Number(head.split(" ")[1]), body];
  }
  const expectAlive = async () => expect([await ask("GET /"), server.err]).toEqual([[200, PAGE], ""]);
  return { dist, web, open, ask, expectAlive, botPath: pathname + search, origin: `Origin: http://${host}` };
}

test("every range gets its bytes, the whole file, or a refusal", async () => {
  const { ask, expectAlive } = await serveCopy("ranges");
  for (const [range, answer] of [
    ["50-10", [416, ""]],
    ["99999999-", [416, ""]],
    ["-0", [416, ""]],
    ["0-0", [206, "0"]],
    ["-3", [206, "789"]],
    ["98-1000", [206, "89"]],
    ["5-2,1-1", [206, "1"]],
    ["1-1,5-5", [200, PAGE]],
    [`0-${"9".repeat(30)}`, [206, PAGE]],
  ]) {
    expect(await ask("GET /index.html", `Range: bytes=${range}`), range).toEqual(answer);
  }
  for (const range of ["bytes=a-b", "bytes=5--2", "bytes=", "pages"])
    expect([200, 416], range).toContain((await ask("GET /", `Range: ${range}`))[0]);
  await expectAlive();
});

test("a malformed address is refused, and none leads out of the app's folder", async () => {
  const { ask, expectAlive } = await serveCopy("addresses");
  for (const [path, status] of [
    ["/%", 400],
    ["/%00", 400],
    ["/a b", 400],
    ["/../cli.js", 404],
    ["/%2e%2e%2fcli.js", 404],
    ["*", 404],
    ["/index.html/more", 404],
    [`/${"a".repeat(5000)}`, 404],
    ["/handover/%", 404],
    [`/${"a".repeat(20_000)}`, 431],
  ]) {
    expect((await ask(`GET ${path}`))[0], path.slice(0, 30)).toBe(status);
  }
  await expectAlive();
});

test("a file that cannot be opened, or a part of the command that is gone, fails only its own request", async () => {
  const { dist, web, ask, expectAlive } = await serveCopy("files");
  // A socket is listed like a file but cannot be opened, just as a file that disappears between the two steps.
  const socket = createServer().listen(join(web, "gone.js"));
  onTestFinished(() => void socket.close());
  await once(socket, "listening");
  expect(await ask("GET /gone.js")).toEqual([500, ""]);
  for (const name of readdirSync(dist)) if (name.endsWith(".js")) rmSync(join(dist, name));
  expect(await ask("GET /login-name")).toEqual([500, ""]);
  await expectAlive();
});

test("bad upgrades, bad WebSocket frames and clients that vanish leave the server up", async () => {
  const { web, open, ask, expectAlive, botPath, origin } = await serveCopy("sockets");
  const upgrade = ["Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"];
  const key = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}`;
  expect((await ask(`GET ${botPath}`, ...upgrade))[0]).toBe(400);
  expect((await ask(`POST ${botPath}`, ...upgrade, key))[0]).toBe(405);
  expect((await ask("GET /live/bot?token=%", ...upgrade, key))[0]).toBe(401);
  // The frames have no mask, an unknown type, text that is not UTF-8, a length of 2^63 - 1, and text that is not JSON.
  for (const frame of [
    "810161",
    "8f8000000000",
    "818100000000ff",
    "81ff7fffffffffffffff",
    "8181000000007b888000000000",
  ]) {
    for (const path of [botPath, "/live/board"]) {
      // The server takes one bot at a time, and may not yet have seen the last one go.
      const socket = await until(async () => {
        const opened = open(`GET ${path}`, ...upgrade, key, origin);
        return String(await once(opened, "data")).includes(" 101 ") && opened;
      });
      socket.resume().write(Buffer.from(frame, "hex"));
      await new Promise((closed) => socket.on("close", closed));
    }
  }
  writeFileSync(join(web, "large"), Buffer.alloc(2 ** 24));
  for (const request of [
    ["GET /large"],
    ["POST /", "Content-Length: 100"],
    ["GET /live/board", ...upgrade, key, origin],
  ]) {
    const socket = open(...request);
    await once(socket, "data");
    socket.resetAndDestroy();
  }
  await expectAlive();
});
