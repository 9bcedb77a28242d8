import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/** Programs that play a file, with the words that keep each quiet. */
const PLAYERS = [["afplay"], ["paplay"], ["play", "-q"], ["aplay", "-q"], ["ffplay", "-nodisp", "-autoexit"]];

export function findPlayer(): string[] | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return PLAYERS.find(([name]) => folders.some((folder) => existsSync(join(folder, name))));
}

/** Returns what makes a move's sound: the file, if there is one and it can be played, or else the terminal's bell. */
export function speaker(file: string | undefined, ring: () => void): () => void {
  const [program, ...words] = (file && findPlayer()) || [];
  if (!file || !program) return ring;
  let isPlaying = false;
  const ended = (failed: unknown) => {
    isPlaying = false;
    if (failed) ring();
  };
  return () => {
    if (isPlaying) return;
    isPlaying = true;
    // The whole path, so that a name which starts with a dash is not taken for an option.
    spawn(program, [...words, resolve(file)], { stdio: "ignore" })
      .on("error", ended)
      .on("exit", ended);
  };
}
