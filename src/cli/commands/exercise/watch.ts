// Runs `exercise --watch`, in which one bot plays on the app's live board while the user watches.
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { writeFile } from "../../../core/files/write.ts";
import { range } from "../../../core/util/lists.ts";
import { problemOf, throwInputError, unwrap } from "../../../core/util/result.ts";
import { BUILTIN } from "../../../exerciser/bots/bot.ts";
import { splitCommand } from "../../../exerciser/bots/bot-process.ts";
import { connectToLiveBoard } from "../../../exerciser/bots/live-client.ts";
import { describePageStatus, type PageStatus } from "../../../exerciser/protocol/relay-messages.ts";
import { PoolRunner } from "../../../jobs/node/pool.ts";
import { readBotAddress } from "../../../server/live.ts";
import { printable } from "../../../system/printable.ts";
import { handOverInput, launchApp } from "../../io/launch-app.ts";
import { reportErrors, warn } from "../../io/output.ts";
import type { LaunchOptions } from "../../options/launch.ts";
import { type PlanOptions, planRun } from "./plan.ts";

/** Opens the run's first game, or its given levels, on the live board, and has the bot play there. */
export async function watchBot(puzzle: Puzzle, options: PlanOptions & Omit<LaunchOptions, "host">): Promise<void> {
  const [command, another] = options.bot;
  if (another !== undefined) throwInputError("--watch takes one bot");
  if (command === BUILTIN && puzzle.skills.solver) throwInputError("to watch the built-in solver, press S in the app");
  splitCommand(command);
  const [plan, games] = await planRun(puzzle, { ...options, games: undefined }, new PoolRunner({ jobs: 1 }));
  const starts = await Promise.all(range(plan.seed === undefined ? games.count : 1).map(games.startAt));
  const { content } = unwrap(writeFile(puzzle, "fivefold", { games: starts.filter((start) => start !== undefined) }));
  const name = plan.seed === undefined ? "Games for a bot" : `Game 1 of the seed ${plan.seed}`;
  const route = await handOverInput(content, { name, puzzle: puzzle.id, watch: "1" });

  const { botAddress, isOwn } = await launchApp({ ...options, host: "127.0.0.1" }, route);
  const address = botAddress ?? (await readBotAddress(options.port));
  if (!address)
    throwInputError(`the Fivefold on port ${options.port} takes no bots; stop it, or choose another --port`);
  const showLog = (log: string) => process.stderr.write(log.split("\n").map(printable).join("\n"));
  const showPageStatus = (status: PageStatus) =>
    warn(describePageStatus(status, `http://${new URL(address).host}/${route}`));
  const ending = await connectToLiveBoard(command, address, showLog, showPageStatus).catch((error) => {
    reportErrors([problemOf(error)]);
    // The server would keep the process alive.
    return process.exit();
  });
  warn(isOwn ? `${ending}. The app is still served` : ending);
}
