// A test bot that resigns the odd-numbered games. In the even-numbered games it makes the fault that its argument
// names.
import { spawn } from "node:child_process";
import { appendFileSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";

const [fault, extra] = process.argv.slice(2);
const reader = createInterface({ input: process.stdin });
const answers = reader[Symbol.asyncIterator]();
const line = (method, params, id) => `${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`;
const forEver = () => new Promise(() => setInterval(() => {}, 1000));

async function call(method, params) {
  process.stdout.write(line(method, params, 1));
  return JSON.parse((await answers.next()).value).result;
}

/** Writes the text for ever. It pauses for a millisecond between writes, to leave processor time for other tests. */
function flood(descriptor, text) {
  for (const rest = new Int32Array(new SharedArrayBuffer(4)); ; Atomics.wait(rest, 0, 0, 1)) {
    try {
      writeSync(descriptor, text);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

const FAULTS = {
  crash() {
    throw new Error("<b>on purpose</b>");
  },
  hang() {
    const child = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "ignore" });
    if (extra) appendFileSync(extra, `${process.pid}\n${child.pid}\n`);
    return forEver();
  },
  rubbish: () => console.log("thinking...") ?? forEver(),
  "no-newline": () => process.stdout.write(line("resign", {}, 1).trim()) && forEver(),
  flood: () => flood(1, "x".repeat(2 ** 20)),
  "log-flood": () => flood(2, "log ".repeat(4000)),
  deaf: () => flood(1, line("capture", {}, 1).repeat(50)),
  "wrong-method": () => process.stdout.write(line("clack")) && forEver(),
  "wrong-params": () => call("move", { moves: "open 0,0" }),
  illegal: () => process.stdout.write(line("click", { x: 99, y: 0, button: "left" })),
  async stall() {
    while ((await call("move", { moves: Array(500).fill("chord 0,0") })).status === "playing");
  },
  "no-id": () => process.stdout.write(line("capture")) && forEver(),
  quit: () => process.exit(),
  async leave() {
    await call("resign");
    process.exit();
  },
};

await call("hello", { protocol: 1, name: `<script>${fault}</script>` });
for (let game = await call("next"); game; game = await call("next")) {
  await (game.game % 2 === 1 ? call("resign") : FAULTS[fault]());
}
reader.close();
