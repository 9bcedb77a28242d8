// A proxy that makes Redis look for keys without an expiry after every command. It sees what a client would leave behind
// if it were killed at any moment.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** The set in which Redis collects the names of those keys. */
export const PERMANENT_KEYS = "permanent";

const encode = (...words) => `*${words.length}\r\n${words.map((word) => `$${word.length}\r\n${word}\r\n`).join("")}`;

const FIND = `for _, key in ipairs(redis.call("KEYS", "fivefold:*")) do
  if redis.call("PTTL", key) == -1 then redis.call("SADD", "${PERMANENT_KEYS}", key) end
end`;
const CHECK = encode("CLIENT", "REPLY", "SKIP") + encode("EVAL", FIND, "0");

/** The first command in the text, if all of it has arrived. */
function firstCommand(text) {
  let end = text.indexOf("\r\n") + 2;
  if (end === 1) return undefined;
  for (let words = Number(text.slice(1, end)); words > 0; words--) {
    const start = text.indexOf("\r\n", end) + 2;
    if (start === 1) return undefined;
    end = start + Number(text.slice(end + 1, start)) + 2;
  }
  return end <= text.length ? text.slice(0, end) : undefined;
}

/** Returns the proxy's address. The Redis on that port must have no password. */
export async function startExpiryProxy(port) {
  const proxy = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    server.on("error", () => client.destroy()).pipe(client);
    client.on("error", () => undefined).on("close", () => server.destroy());
    let [text, isInTransaction] = ["", false];
    client.setEncoding("latin1").on("data", (more) => {
      text += more;
      for (let command = firstCommand(text); command; command = firstCommand(text)) {
        text = text.slice(command.length);
        const name = command.split("\r\n")[2].toUpperCase();
        isInTransaction = name === "MULTI" || (isInTransaction && name !== "EXEC");
        server.write(isInTransaction ? command : command + CHECK, "latin1");
      }
    });
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return `redis://127.0.0.1:${proxy.address().port}`;
}
