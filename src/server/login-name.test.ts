// Tests that the server gives the login name only to local pages.
import { get } from "node:http";
import { tmpdir, userInfo } from "node:os";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "./server.ts";

test("the login name is sent only if the Host header names this machine", async () => {
  const server = await startServer(tmpdir(), "127.0.0.1", 0);
  onTestFinished(() => void server.close());
  const ask = (host) =>
    new Promise((resolve) =>
      get(
        { host: "127.0.0.1", port: server.address().port, path: "/login-name", headers: { host }, agent: false },
        resolve,
      ),
    ).then(text);
  expect([await ask("localhost:5505"), await ask("puzzles.test")]).toEqual([userInfo().username, ""]);
});
