// Applies the options of `fivefold play --web`. The command leaves them with its server as a "setup", and this module
// fetches them. They apply to this tab only, and none of them is stored.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { HighScore } from "../../core/contract/scoring.ts";
import { sound } from "../../core/contract/settings.ts";
import { decodeScoreFile, encodeScoreFile } from "../../core/files/score-file.ts";
import { attemptAsync, describeProblem, throwInputError, unwrap } from "../../core/util/result.ts";
import type { WebSetup } from "../../core/x11-options/setup.ts";
import { loadPuzzle } from "../../puzzles/index.ts";
import { resumeOrStart } from "../../store/saves/resume-or-start.ts";
import { setMoveSound } from "../pages/play/sound.ts";
import { importScores, recordListeners } from "../pages/records/score-store.ts";
import { cssFont } from "../ui/fonts.ts";
import { resumeGame } from "./game-routes.ts";
import { notify } from "./notices.ts";
import { playRoute } from "./routes.ts";
import {
  APP_SCOPE,
  displayOptions,
  font,
  overrideSettings,
  rememberSetup,
  settingsOf,
  statusLineSetting,
  themeSetting,
} from "./settings.ts";
import { savedGames } from "./storage.ts";
import { dumpListeners, trace } from "./trace.ts";

/** Removes the listeners that the previous setup added. */
let removeListeners: (() => void) | undefined;

async function requestFromServer(address: string, body?: string): Promise<Response> {
  const response = await fetch(address, body === undefined ? {} : { method: "POST", body }).catch(() =>
    throwInputError("the server has stopped"),
  );
  return response.ok ? response : throwInputError(await response.text());
}

/** Runs the work for one option. A failure is shown in a notice that names the option, and play goes on. */
async function reportingFailure(option: string, work: () => Promise<unknown>): Promise<void> {
  const done = await attemptAsync(work);
  if (!done.ok) notify(`${option}: ${describeProblem(done.problem)}`, "error");
}

function applyOptions(setup: WebSetup): void {
  const { mono, userName, sound: isSoundOn, font: fontName, magnification } = setup.display;
  const inColour = themeSetting.of(settingsOf(APP_SCOPE)) === "mono" ? "system" : undefined;
  const requested = {
    [themeSetting.key]: mono ? "mono" : mono === false ? inColour : undefined,
    [sound.key]: isSoundOn,
    userName,
  };
  overrideSettings(APP_SCOPE, Object.fromEntries(Object.entries(requested).filter(([, value]) => value !== undefined)));
  // A player who passes an original program's options expects that program's status line.
  overrideSettings(APP_SCOPE, { [statusLineSetting.key]: true });
  overrideSettings(setup.puzzle, { ...setup.order, ...setup.settings, magnification });
  displayOptions.value = setup.display;
  font.value = fontName ? cssFont(fontName) : undefined;
  trace.echo = setup.display.trace ? console.log : undefined;
}

/** Connects `-bumpSound`, `-scoreFile` and `-dump` to their files, which the server reads and writes for the page. */
async function connectServerFiles(puzzle: Puzzle, { sound: soundAddress, scores, dump }: WebSetup): Promise<void> {
  const sendDump = (text: string) => dump && reportingFailure("-dump", () => requestFromServer(dump, text));
  const sendScores = (set: readonly HighScore[]) =>
    scores &&
    set[0].puzzle === puzzle.id &&
    reportingFailure("-scoreFile", () => requestFromServer(scores, encodeScoreFile(puzzle, set)));
  removeListeners?.();
  dumpListeners.add(sendDump);
  recordListeners.add(sendScores);
  removeListeners = () => dumpListeners.delete(sendDump) && recordListeners.delete(sendScores);
  if (soundAddress)
    await reportingFailure("-bumpSound", async () =>
      setMoveSound(await (await requestFromServer(soundAddress)).arrayBuffer()),
    );
  if (!scores) return;
  await reportingFailure("-scoreFile", async () =>
    importScores([puzzle], unwrap(decodeScoreFile([puzzle], await (await requestFromServer(scores)).text()))),
  );
}

/** Fetches a setup and applies it. If the server no longer has it, this shows a notice and returns `undefined`. */
export async function applySetup(id: string): Promise<WebSetup | undefined> {
  let setup: WebSetup | undefined;
  await reportingFailure("The command line's options", async () => {
    rememberSetup(undefined);
    const given: WebSetup = await (await requestFromServer(`handover/${encodeURIComponent(id)}`)).json();
    rememberSetup(id);
    applyOptions(given);
    await connectServerFiles(await loadPuzzle(given.puzzle), given);
    setup = given;
  });
  return setup;
}

/** Returns the route of the game to open when the command line names no input file. */
export async function routeForSetup({ puzzle: id, order, ordered }: WebSetup): Promise<string | undefined> {
  const puzzle = await loadPuzzle(id);
  return ordered ? playRoute(id, await resumeOrStart(savedGames, puzzle, order, ordered)) : resumeGame(puzzle);
}
