// Helpers for tests of runs: they build bots' commands, run `exercise`, and read a run's folder.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { quote } from "shlex";
import { folder, json } from "./command.ts";

export const node = (script, ...words) => [process.execPath, resolve(script), ...words].map(quote).join(" ");
export const python = (example) => `python3 ${quote(resolve(`examples/bots/${example}.py`))}`;
export const SINGLE_CLUE = python("mines");

export const text = (...parts) => readFileSync(join(folder, ...parts), "utf8");
/** A run's results in a fixed order and without their times, so that two runs can be compared. */
export const resultsIn = (out) =>
  text(out, "results.jsonl")
    .trim()
    .split("\n")
    .map(JSON.parse)
    .map(({ ms, ...result }) => result)
    .sort((a, b) => a.game - b.game || a.bot.localeCompare(b.bot));
/** The arguments of `exercise` for an output folder, one bot or a list of them, and further options. */
export const words = (out, bot, rest) => [
  "exercise",
  ...rest.split(" "),
  "--out",
  out,
  ...[bot].flat().flatMap((one) => ["--bot", one]),
];
export const exercise = (...given) => json(...words(...given)).at(-1);
