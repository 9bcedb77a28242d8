// Fuzz targets for a run's folder, and for the messages between a queue's coordinator and its workers.
import assert from "node:assert/strict";
import { executeRun } from "../../src/cli/commands/exercise/execute.ts";
import { prepareRun } from "../../src/cli/commands/exercise/prepare.ts";
import { summaryLines } from "../../src/cli/commands/exercise/summary.ts";
import { describeVerdict, totalLines } from "../../src/cli/io/format-solution.ts";
import { attemptAsync } from "../../src/core/util/result.ts";
import { parseWithSchema } from "../../src/core/util/schema.ts";
import {
  refusalReason,
  runHeartbeatSchema,
  VERSION,
  workerHeartbeatSchema,
} from "../../src/exerciser/queue/heartbeats.ts";
import { createJobHandler } from "../../src/exerciser/queue/job-handlers.ts";
import { parseAnswers, parseJournal, parseMessage, parseSearchResult } from "../../src/exerciser/queue/messages.ts";
import { WorkerRegistry } from "../../src/exerciser/queue/worker-registry.ts";
import { captureFiles } from "../../src/exerciser/run/captures.ts";
import { playedGameSchema } from "../../src/exerciser/run/results.ts";
import { runJob } from "../../src/jobs/job.ts";
import { loadPuzzle, PUZZLES } from "../../src/puzzles/index.ts";
import { fixture } from "../helpers.ts";
import { mutate, mutateData } from "./mutate.ts";
import { PLAYED, requireCause } from "./samples.ts";
import { damagedFolder } from "./workspace.ts";

const mines = await loadPuzzle("mines");

/** A job runner that searches on this thread, and only briefly. */
const jobs = {
  run: async (job) => runJob(await loadPuzzle(job.puzzle), { ...job, work: 5000 }, { now: () => 0 }),
  isStopped: false,
  close: async () => {},
};

/** A runner that plays nothing, because other tests cover playing. */
const IDLE_RUNNER = { startBots: async () => ["builtin"], play: async () => {}, stop: async () => {} };

export async function runFolders(random) {
  const path = damagedFolder("run-1", random);
  const runOptions = random.below(3) ? { out: path, resume: true } : { out: `${path}/again`, retry: path };
  const done = await attemptAsync(async () => {
    const run = await prepareRun(mines, { bot: ["builtin"], settings: {}, startLimit: 1, ...runOptions }, jobs);
    if (run.games.count === 0) return;
    const lines = summaryLines(await executeRun(run, IDLE_RUNNER), run);
    assert.doesNotMatch(lines.join(), /NaN|undefined/);
  });
  return done.ok || requireCause({ cause: done.problem.cause.replaceAll(path, "") });
}

const { fivefoldRun, names, ...PLAN } = JSON.parse(fixture("stored/run-1/run.json"));
const RUN = { version: VERSION, bots: [], since: 1, terms: { exercise: { ...PLAN, startLimit: 1 } } };
const SEARCH = { ...RUN, terms: { search: { timeLimit: 1, memory: 64 } } };
const WORKER = { version: VERSION, bots: ["mine"], name: "worker", lanes: 1, run: "run", failed: [] };
const FIGURES = [{ key: "pushes", label: "Pushes", value: 1 }];
const DONE = { ok: true, value: { status: "solved", moves: ["R"], moveCount: 1, figures: FIGURES }, ms: 2 };

/** The worker has no bots, so no damaged message can start a program. */
const WORKER_CONFIG = {
  bots: new Map(),
  puzzles: PUZZLES.map(({ id }) => id),
  concurrency: 1,
  warn: () => {},
  createRunner: () => jobs,
  loadPuzzle,
};

async function handleItem(run, item) {
  const handler = await createJobHandler(run, WORKER_CONFIG);
  return handler.handle(item).finally(() => handler.stop(true));
}

function formatResult(done) {
  if (!done.ok) return requireCause({ cause: `Error: ${done.problem.cause}` });
  const verdict = { ...done.value, ms: done.ms };
  const { fields, lines } = describeVerdict(verdict);
  return fields() && lines() && totalLines([verdict]);
}

const damaged = (message, random) => mutate(JSON.stringify(message), random);

/** Each function returns a truthy value if its message was accepted. */
const MESSAGES = [
  function workerHeartbeat(random) {
    const heartbeat = parseMessage(workerHeartbeatSchema, damaged(WORKER, random));
    if (heartbeat) new WorkerRegistry("run", RUN, "here", () => {}).update(new Map([["id", heartbeat]]));
    return heartbeat;
  },
  function runHeartbeat(random) {
    const heartbeat = parseMessage(runHeartbeatSchema, damaged(RUN, random));
    return heartbeat && !refusalReason(WORKER, "run", heartbeat) && handleItem(heartbeat, { number: 1, bots: [0] });
  },
  function gameRequest(random) {
    const start = random.pick([undefined, { level: mines.sample().level }]);
    return handleItem(RUN, mutateData({ number: 1, bots: [0], start }, random));
  },
  function solveRequest(random) {
    const { puzzle, record } = random.pick(PLAYED);
    const given = { game: record, wishes: { quick: true }, measure: "moves" };
    return handleItem(
      SEARCH,
      mutateData({ task: random.pick(["solve", "optimise"]), puzzle: puzzle.id, given }, random),
    );
  },
  function gameAnswer(random) {
    const { puzzle, record } = random.pick(PLAYED);
    const played = { outcome: "lost", moveCount: 1, ms: 2, message: "why", record, log: "log", exchange: ["> call"] };
    return parseAnswers(damaged([played], random), 1).map((answer) => {
      const checked = parseWithSchema(playedGameSchema, answer, "the answer");
      return captureFiles(puzzle, { ...checked, bot: "bot", game: 1, capture: "1.json" }, checked);
    });
  },
  function solveAnswer(random) {
    return parseAnswers(damaged([DONE], random), 1).map((answer) => formatResult(parseSearchResult(answer)));
  },
  function journal(random) {
    return [...parseJournal(damaged(["key", DONE], random)).values()].map(formatResult)[0];
  },
];

export async function queueMessages(random) {
  const done = await attemptAsync(async () => random.pick(MESSAGES)(random));
  return done.ok ? Boolean(done.value) : requireCause(done.problem);
}
