// Plays sounds in the terminal by starting an audio player or a speech program that is installed on the machine. If
// there is none, or it fails, the terminal's bell rings.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { sound, soundSet, type Values } from "../../core/contract/settings.ts";
import { type SoundCue, SPOKEN_WORDS, TUNES } from "../../play/sounds.ts";
import { userPath } from "../../store/backends/disk/user-paths.ts";
import { programFileName } from "../../system/platform.ts";
import { writeWholeFile } from "../../system/write-file.ts";
import { waveFile } from "./wave.ts";

/** The programs that can play a sound file, with the arguments that each needs to run unattended. */
const PLAYERS = [["afplay"], ["paplay"], ["play", "-q"], ["aplay", "-q"], ["ffplay", "-nodisp", "-autoexit"]];
/** The programs that can speak a text. */
const VOICES = [["say"], ["spd-say"], ["espeak-ng"], ["espeak"]];

/** Returns the first of the commands whose program is on the `PATH`. */
function findProgram(programs: readonly string[][]): string[] | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return programs.find(([name]) => folders.some((folder) => existsSync(join(folder, programFileName(name)))));
}

export const findPlayer = (): string[] | undefined => findProgram(PLAYERS);

/** Returns the command that plays a cue, if the machine has a program for it. A tune is first written to a WAV file. */
function commandFor(cue: SoundCue, settings: Values): string[] | undefined {
  const set = soundSet.of(settings);
  const program = set === "voice" ? findProgram(VOICES) : findPlayer();
  if (!program) return undefined;
  if (set === "voice") return [...program, SPOKEN_WORDS[cue]];
  const path = resolve(userPath("cache", "sounds", `${set}-${cue}.wav`));
  try {
    writeWholeFile(path, waveFile(TUNES[set][cue]));
    return [...program, path];
  } catch {
    return undefined;
  }
}

export class SoundPlayer {
  /** The command that plays the sound file which the player has chosen for moves. */
  readonly #tickCommand: string[] | undefined;
  readonly #ringBell: () => void;
  #isTicking = false;

  constructor(moveFile: string | undefined, ringBell: () => void) {
    const player = moveFile && findPlayer();
    // The path is made absolute, so that a name which starts with a dash is not taken for an option.
    this.#tickCommand = player ? [...player, resolve(moveFile)] : undefined;
    this.#ringBell = ringBell;
  }

  /** A tick is the sound of a move. It is skipped while the last tick is still playing. */
  play(cue: SoundCue | "tick", settings: Values): void {
    if (!sound.of(settings)) return;
    if (cue !== "tick") this.#run(commandFor(cue, settings));
    else if (!this.#isTicking) {
      this.#isTicking = true;
      this.#run(this.#tickCommand, () => (this.#isTicking = false));
    }
  }

  #run([program, ...args]: readonly string[] = [], onEnd?: () => void): void {
    const ended = (failed: unknown) => {
      onEnd?.();
      if (failed) this.#ringBell();
    };
    if (program) spawn(program, args, { stdio: "ignore" }).on("error", ended).on("exit", ended);
    else ended(true);
  }
}
