import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { sound, soundSet, type Values } from "../../core/contract/settings.ts";
import { FANFARES, type SoundCue, SPOKEN } from "../../play/sounds.ts";
import { ownPath } from "../../store/backends/disk/places.ts";
import { writeWholeFile } from "../../system/write-file.ts";
import { waveFile } from "./wave.ts";

/** Programs that play a file, with the words that keep each quiet. */
const PLAYERS = [["afplay"], ["paplay"], ["play", "-q"], ["aplay", "-q"], ["ffplay", "-nodisp", "-autoexit"]];
const VOICES = [["say"], ["spd-say"], ["espeak-ng"], ["espeak"]];

function find(programs: readonly string[][]): string[] | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return programs.find(([name]) => folders.some((folder) => existsSync(join(folder, name))));
}

export const findPlayer = (): string[] | undefined => find(PLAYERS);

/** The command that sounds an occasion, if this machine has a program for it. */
function commandFor(occasion: SoundCue, settings: Values): string[] | undefined {
  const set = soundSet.of(settings);
  const program = set === "voice" ? find(VOICES) : findPlayer();
  if (!program) return undefined;
  if (set === "voice") return [...program, SPOKEN[occasion]];
  const path = resolve(ownPath("cache", "sounds", `${set}-${occasion}.wav`));
  try {
    writeWholeFile(path, waveFile(FANFARES[set][occasion]));
    return [...program, path];
  } catch {
    return undefined;
  }
}

/** Makes sounds through other programs. Where there is none, or it fails, the terminal's bell rings. */
export class Speaker {
  /** The command that plays the player's own file for a move. */
  readonly #tick: string[] | undefined;
  readonly #ring: () => void;
  #isTicking = false;

  constructor(moveFile: string | undefined, ring: () => void) {
    const player = moveFile && findPlayer();
    // The whole path, so that a name which starts with a dash is not taken for an option.
    this.#tick = player ? [...player, resolve(moveFile)] : undefined;
    this.#ring = ring;
  }

  play(cue: SoundCue | "tick", settings: Values): void {
    if (!sound.of(settings)) return;
    if (cue !== "tick") this.#run(commandFor(cue, settings));
    else if (!this.#isTicking) {
      this.#isTicking = true;
      this.#run(this.#tick, () => (this.#isTicking = false));
    }
  }

  #run([program, ...words]: readonly string[] = [], onEnd?: () => void): void {
    const ended = (failed: unknown) => {
      onEnd?.();
      if (failed) this.#ring();
    };
    if (program) spawn(program, words, { stdio: "ignore" }).on("error", ended).on("exit", ended);
    else ended(true);
  }
}
