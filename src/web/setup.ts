// Puts the options of `fivefold play --web` into effect, for this tab only. None of them is stored.
import { readScoreSheet, writeScoreSheet } from "../core/files/score-sheet.ts";
import type { Parcel } from "../core/options/setup.ts";
import { attemptLater, describeProblem, refuse, unwrap } from "../core/problem.ts";
import type { Puzzle } from "../core/puzzle.ts";
import type { HighScore } from "../core/scoring.ts";
import { sound } from "../core/settings.ts";
import { loadPuzzle } from "../puzzles/index.ts";
import { resumeOrStart } from "../store/ordering.ts";
import { cssFont } from "./fonts.ts";
import { resume } from "./games.ts";
import { notify } from "./notices.ts";
import { setMoveSound } from "./play/sound.ts";
import { importScores, recordListeners } from "./records/book.ts";
import { playRoute } from "./route.ts";
import { APP, font, lendSettings, look, manner, rememberSetup, settingsOf, showsStatus } from "./settings.ts";
import { library } from "./storage.ts";
import { dumpListeners, trace } from "./trace.ts";

/** Takes back what the last setup has hooked in. */
let unhook: (() => void) | undefined;

async function ask(address: string, body?: string): Promise<Response> {
  const response = await fetch(address, body === undefined ? {} : { method: "POST", body }).catch(() =>
    refuse("the server has stopped"),
  );
  return response.ok ? response : refuse(await response.text());
}

/** A failure is told under the option's name, and play goes on. */
async function serve(option: string, work: () => Promise<unknown>): Promise<void> {
  const done = await attemptLater(work);
  if (!done.ok) notify(`${option}: ${describeProblem(done.problem)}`, "error");
}

function lend(parcel: Parcel): void {
  const { mono, userName, sound: isHeard, font: fontName, magnification } = parcel.manner;
  const inColour = look.of(settingsOf(APP)) === "mono" ? "system" : undefined;
  const wished = { [look.key]: mono ? "mono" : mono === false ? inColour : undefined, [sound.key]: isHeard, userName };
  lendSettings(APP, Object.fromEntries(Object.entries(wished).filter(([, value]) => value !== undefined)));
  // Whoever gives an original's options knows its status line.
  lendSettings(APP, { [showsStatus.key]: true });
  lendSettings(parcel.puzzle, { ...parcel.order, ...parcel.settings, magnification });
  manner.value = parcel.manner;
  font.value = fontName ? cssFont(fontName) : undefined;
  trace.echo = parcel.manner.trace ? console.log : undefined;
}

async function hook(puzzle: Puzzle, { sound: soundAddress, scores, dump }: Parcel): Promise<void> {
  const sendDump = (text: string) => dump && serve("-dump", () => ask(dump, text));
  const sendScores = (set: readonly HighScore[]) =>
    scores && set[0].puzzle === puzzle.id && serve("-scoreFile", () => ask(scores, writeScoreSheet(puzzle, set)));
  unhook?.();
  dumpListeners.add(sendDump);
  recordListeners.add(sendScores);
  unhook = () => dumpListeners.delete(sendDump) && recordListeners.delete(sendScores);
  if (soundAddress) await serve("-bumpSound", async () => setMoveSound(await (await ask(soundAddress)).arrayBuffer()));
  if (!scores) return;
  await serve("-scoreFile", async () =>
    importScores([puzzle], unwrap(readScoreSheet([puzzle], await (await ask(scores)).text()))),
  );
}

/** Nothing if the server no longer has it, which is told. */
export async function applySetup(id: string): Promise<Parcel | undefined> {
  let parcel: Parcel | undefined;
  await serve("The command line's options", async () => {
    rememberSetup(undefined);
    const given: Parcel = await (await ask(`handover/${encodeURIComponent(id)}`)).json();
    rememberSetup(id);
    lend(given);
    await hook(await loadPuzzle(given.puzzle), given);
    parcel = given;
  });
  return parcel;
}

/** The route of the game that a command line without an input asks for. */
export async function startFor({ puzzle: id, order, ordered }: Parcel): Promise<string | undefined> {
  const puzzle = await loadPuzzle(id);
  return ordered ? playRoute(id, await resumeOrStart(library, puzzle, order, ordered)) : resume(puzzle);
}
