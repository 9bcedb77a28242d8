// Tests the server name that a TLS connection to Redis sends, which a host that routes by name needs.
import { once } from "node:events";
import { createServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "./connection.ts";

test.each([
  ["localhost", ["localhost"]],
  // TLS allows no IP address as a server name.
  ["127.0.0.1", []],
])("a connection to rediss://%s sends the names %j", async (host, expected) => {
  const names = [];
  // The server has no certificate, so each handshake fails after the name has arrived.
  const server = createServer({
    SNICallback(name, done) {
      names.push(name);
      done(null);
    },
  }).listen(0, host);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  await expect(connect(`rediss://${host}:${server.address().port}`, () => undefined)).rejects.toThrow("cannot be used");
  expect([...new Set(names)]).toEqual(expected);
});
