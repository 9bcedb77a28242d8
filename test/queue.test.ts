// Tests runs and searches on a queue, with a real Redis and real worker processes.
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { version } from "../package.json";
import { freePort } from "../scripts/ports.ts";
import { findRedis } from "../scripts/programs.js";
import { startRedis } from "../scripts/redis.ts";
import { heartbeatStores } from "../src/exerciser/queue/discovery.ts";
import { QueueRunner } from "../src/exerciser/queue/job-runner.ts";
import { queueOf } from "../src/exerciser/queue/redis-keys.ts";
import { folder, json, launch, run, until } from "./command.ts";
import { PERMANENT_KEYS, startExpiryProxy } from "./redis-proxy.ts";
import { exercise, node, resultsIn, text, words } from "./runs.ts";

const PASSWORD = "s3cret-word";
const UNUSED = `redis://127.0.0.1:${await freePort()}`;
const GAMES = "mines --size 4x4 --mines 1 --games 120 --seed queue --move-limit 1000";

async function redis() {
  const port = await freePort();
  const start = async () => {
    const server = await startRedis(port, "--requirepass", PASSWORD);
    onTestFinished(() => void server.kill("SIGKILL"));
    return server;
  };
  let server = await start();
  return {
    url: `redis://:${PASSWORD}@127.0.0.1:${port}`,
    kill: () => server.kill("SIGKILL") && once(server, "exit"),
    async restart() {
      server = await start();
    },
  };
}

function clientOf(url) {
  const client = new Redis(url).on("error", () => undefined);
  onTestFinished(() => client.disconnect());
  return client;
}

const gated = (gate) => node("test/gated-bot.js", gate);
const open = (gate) => writeFileSync(join(folder, gate), "");
const worker = (url, bot, how) =>
  launch(["worker", "--queue", url, "--jobs", "1", ...(bot ? ["--bot", bot] : [])], how);
const coordinator = (url, out, rest = GAMES) => launch([...words(out, ["mine", "builtin"], rest), "--queue", url]);
const heldWorkerPid = (gate) => until(() => existsSync(join(folder, `${gate}.held`)) && Number(text(`${gate}.held`)));

/** Returns everything that a run has written, without the timings. */
function outputOf(out) {
  const names = readdirSync(join(folder, out, "captures"), { recursive: true }).filter((name) => name.includes("."));
  return {
    results: resultsIn(out),
    captures: Object.fromEntries(names.map((name) => [name, text(out, "captures", name)])),
    report: text(out, "report.html").replace(/[\d.]+ m?s<\/td>|<h2>Time a game.*?<h2>/gs, ""),
  };
}

function localOutput() {
  open("open");
  if (!existsSync(join(folder, "local"))) exercise("local", [gated("open"), "builtin"], GAMES);
  return outputOf("local");
}

/** Installs a copy of the built command that can find only these packages, and returns its path. */
function installation(name, packages) {
  cpSync("dist", join(folder, name, "dist"), { recursive: true, filter: (path) => !/\.(png|woff2)$/.test(path) });
  writeFileSync(join(folder, name, "package.json"), '{"type": "module"}');
  for (const one of packages) {
    mkdirSync(join(folder, name, "node_modules", one, ".."), { recursive: true });
    symlinkSync(resolve("node_modules", one), join(folder, name, "node_modules", one));
  }
  return join(folder, name, "dist", "cli.js");
}

const DEPENDENCIES = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies);

describe.skipIf(!findRedis() && !process.env.REQUIRE_REDIS)("on a queue", () => {
  test("a run whose worker is killed in mid-batch equals a local run, and Redis gets no command or password", async () => {
    const { url } = await redis();
    const commands = [];
    const monitor = await clientOf(url).monitor();
    monitor.on("monitor", (_, said) => commands.push(said.join(" "))).on("error", () => undefined);
    onTestFinished(() => monitor.disconnect());

    const running = coordinator(url, "killed");
    await until(() => running.err.includes("no worker is listening"));
    const workers = [1, 2].map(() => worker(url, `mine=${gated("gate-1")}`));
    const pid = await heldWorkerPid("gate-1");
    workers.find((one) => one.pid === pid).kill("SIGKILL");
    await workers.find((one) => one.pid === pid).ended;
    open("gate-1");
    expect(await running.ended).toBe(0);
    expect(outputOf("killed")).toEqual(localOutput());
    expect(new Set(resultsIn("killed").map(({ outcome }) => outcome))).toEqual(new Set(["won", "lost"]));

    expect(commands.join()).toContain("In order");
    expect(commands.join()).not.toContain("gated-bot");
    // BullMQ logs an event whenever it is given a job that it already has.
    expect(commands.filter((command) => /^XADD .* event duplicated/i.test(command))).toEqual([]);
    const written = [running, ...workers].map(({ out, err }) => out + err);
    expect([...written, text("killed", "run.json"), text("killed", "report.html")].join()).not.toContain(PASSWORD);
  });

  test("a run survives Redis losing its data, and its coordinator being killed and resumed", async () => {
    const server = await redis();
    const workers = [1, 2].map(() => worker(server.url, `mine=${gated("gate-2")}`));
    const first = coordinator(server.url, "resumed");
    await heldWorkerPid("gate-2");
    await server.kill();
    await until(() => [first, ...workers].every(({ err }) => err.includes("is gone")));
    rmSync(join(folder, "gate-2.held"));
    await server.restart();
    await heldWorkerPid("gate-2");
    first.kill("SIGKILL");
    await first.ended;
    open("gate-2");
    expect(await coordinator(server.url, "resumed", "mines --resume").ended).toBe(0);
    expect(outputOf("resumed")).toEqual(localOutput());

    for (const one of workers) one.kill("SIGTERM");
    for (const one of workers) expect(await one.ended, one.err).toBe(0);
  });

  test("workers of another version, without the bot, or whose bot does not start, are refused", async () => {
    const { url } = await redis();
    const command = installation("older", [...DEPENDENCIES, "bullmq", "ioredis"]);
    for (const name of readdirSync(join(command, "..")).filter((one) => one.endsWith(".js"))) {
      const path = join(command, "..", name);
      writeFileSync(path, readFileSync(path, "utf8").replaceAll(`"${version}"`, '"0.0.1"'));
    }
    const refusals = [
      [worker(url, `mine=${gated("open")}`, { command }), `the worker is Fivefold 0.0.1, and the run ${version}`],
      [worker(url, `other=${gated("open")}`), 'the worker has no bot "mine"'],
    ];
    const running = coordinator(url, "refused");
    await until(() => refusals.every(([one, words]) => one.err.includes(words) && running.err.includes(words)));
    const broken = worker(url, "mine=no-such-program");
    await until(() => broken.err.includes("no such program") && running.err.includes("a bot did not start there"));
    expect(running.err).not.toContain("no-such-program");
    expect([await running.ended, existsSync(join(folder, "refused", "run.json"))]).toEqual([2, false]);
  });

  test("solve gives the same answers as a local run, and resumes from its journal after a kill", async () => {
    const { url } = await redis();
    writeFileSync(
      join(folder, "boards.txt"),
      run("generate flow --size 6 --count 30 --seed a --to spec".split(" ")).stdout,
    );
    const answers = (lines) => lines.map(({ ms, ...answer }) => answer);
    const local = answers(json("solve", "boards.txt"));
    const solve = (...inputs) => launch(["solve", ...inputs, "--json", "--queue", url]);
    const serving = worker(url);
    const whole = solve("boards.txt");
    expect(await whole.ended).toBe(0);
    expect(answers(whole.out.trim().split("\n").map(JSON.parse))).toEqual(local);
    const client = clientOf(url);
    await until(async () => (await client.keys("fivefold:run*")).length === 0);

    // No solution of a ball of this size can be proved shortest, so the last search runs until it is stopped.
    run("generate masterball --size 12x6 --orient --seed a --out ball.json".split(" "));
    const endless = ["boards.txt", "ball.json", "--optimal", "--time-limit", "1000"];
    const first = solve(...endless);
    await until(() => first.out.split("\n").length > 10);
    first.kill("SIGKILL");
    serving.kill("SIGKILL");
    const second = solve(...endless);
    await until(() => second.out.split("\n").length > 10);
    expect(second.err).toContain("going on from an earlier run");
    second.kill("SIGINT");
    expect(await second.ended).toBe(1);
  });

  test("an aborted job gives no result, and the next job is still done", async () => {
    const { url } = await redis();
    const runner = await QueueRunner.open(url, {}, "aborted", join(folder, "journals"), () => undefined);
    onTestFinished(() => runner.close());
    const game = { level: { rows: ["#####", "#@$.#", "#####"] } };
    const job = { task: "solve", puzzle: "sokoban", input: { game, wishes: {} } };
    const controller = new AbortController();
    const aborted = runner.run(job, { signal: controller.signal });
    controller.abort();
    expect(await aborted).toBeUndefined();
    worker(url);
    expect(await runner.run(job)).toMatchObject({ ok: true, value: { status: "solved", moves: ["R"] } });
  });

  test("a batch goes on while Redis and the coordinator are away, and its answer is kept", async () => {
    const server = await redis();
    const serving = worker(server.url, `mine=${gated("gate-3")}`);
    const running = coordinator(server.url, "survived");
    await heldWorkerPid("gate-3");
    running.kill("SIGSTOP");
    await server.kill();
    await server.restart();
    const client = clientOf(server.url);
    await until(() => client.exists("fivefold:workers"));
    open("gate-3");
    await until(async () => (await client.keys("fivefold:run-*:answers")).length > 0);
    running.kill("SIGCONT");
    expect(await running.ended).toBe(0);
    expect(outputOf("survived")).toEqual(localOutput());
    expect(serving.err.match(/working on/g)).toHaveLength(1);
  });

  test("at no moment of a run, with or without a worker, is there a key that never expires", async () => {
    const port = await freePort();
    const server = await startRedis(port);
    onTestFinished(() => void server.kill("SIGKILL"));
    const [url, client] = [await startExpiryProxy(port), clientOf(`redis://127.0.0.1:${port}`)];
    const running = coordinator(url, "expiring");
    await until(async () => (await client.keys("fivefold:run-*:wait")).length > 0);
    open("open");
    const serving = worker(url, `mine=${gated("open")}`);
    expect(await running.ended).toBe(0);
    await until(() => serving.err.includes("the run has ended"));
    expect(await client.smembers(PERMANENT_KEYS)).toEqual([]);

    // The proxy does find such a key.
    await clientOf(url).multi().set("fivefold:control", 1).exec();
    await until(() => client.sismember(PERMANENT_KEYS, "fivefold:control"));
  });

  test("a running coordinator renews its keys, and those of a killed one expire within an hour", async () => {
    const { url } = await redis();
    const client = clientOf(url);
    const running = coordinator(url, "renewed");
    await until(async () => (await client.keys("fivefold:run-*:wait")).length > 0);
    const keys = ["fivefold:runs", ...(await client.keys("fivefold:run-*"))];
    const minutesLeft = () => Promise.all(keys.map(async (key) => Math.ceil((await client.pttl(key)) / 60_000)));
    await Promise.all(keys.map((key) => client.expire(key, 600)));
    await until(async () => (await minutesLeft()).every((minutes) => minutes === 60));
    running.kill("SIGKILL");
    await running.ended;
    expect(await minutesLeft()).toEqual(keys.map(() => 60));
  });

  test("several processes can remove one run's keys at once", async () => {
    const client = clientOf((await redis()).url);
    await queueOf(client, "run").add("batch", []);
    await Promise.all([1, 2, 3].map(() => heartbeatStores(client).runs.remove("run")));
    expect(await client.keys("*")).toEqual([]);
  });

  test("a wrong password or address is refused at once, and the password is not printed", async () => {
    const { url, kill } = await redis();
    const bare = url.replace(/:[^:]*@/, "");
    const refusal = async (given, env) => {
      const refused = launch(given, { env });
      expect([await refused.ended, refused.err.includes(PASSWORD)]).toEqual([2, false]);
      return refused.err;
    };
    expect(await refusal(["worker", "--queue", url.replace("@", "x@")])).toContain("the password is wrong");
    expect(await refusal(["worker", "--queue", bare])).toContain("it wants a password");
    expect(await refusal(["worker", "--queue", url.replace("redis", "http")])).toContain("--queue takes redis://");
    expect(await refusal(["worker", "--queue", bare, `--queu=${url}`])).toContain("unknown option");
    expect(await refusal(["solve", url])).toContain("no such file");
    const listening = worker(bare, undefined, { env: { FIVEFOLD_REDIS_PASSWORD: PASSWORD } });
    await until(() => listening.err.includes("is listening"));
    await kill();
    expect(await refusal(["worker", "--queue", url])).toContain("nothing listens there");
    listening.kill("SIGINT");
    expect(await listening.ended).toBe(0);
  });
});

test("a bot does not inherit the queue's password", async () => {
  const bot = `python3 -c "import os, sys; sys.exit('it is ' + os.environ.get('FIVEFOLD_REDIS_PASSWORD', 'unset'))"`;
  const running = launch(words("secret", bot, "mines"), { env: { FIVEFOLD_REDIS_PASSWORD: PASSWORD } });
  await running.ended;
  expect(running.err).toContain("it is unset");
});

test("without BullMQ the exerciser works, and --queue says what to install", async () => {
  const command = installation("plain", DEPENDENCIES);
  expect(await launch(words("plain-run", "builtin", "mines --games 2"), { command }).ended).toBe(0);
  const refused = launch(words("no-run", "builtin", `mines --queue ${UNUSED}`), { command });
  expect([await refused.ended, refused.err]).toEqual([2, expect.stringContaining("npm install bullmq")]);
});

test.each([
  [words("none", "python3 bot.py", `mines --queue ${UNUSED}`), "is no bot's name"],
  [["worker", "--queue", UNUSED, "--bot", "python3 bot.py"], "takes NAME=COMMAND"],
  [["worker", "--queue", UNUSED, "--bot", "a=b", "--bot", "a=c"], 'already a bot "a"'],
])("a bad --bot is refused (%#)", (given, cause) => {
  expect(run(given)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
