// Bots, and the folders of their runs.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { quote } from "shlex";
import { folder, json } from "./command.ts";

export const node = (script, ...words) => [process.execPath, resolve(script), ...words].map(quote).join(" ");
export const python = (example) => `python3 ${quote(resolve(`examples/bots/${example}.py`))}`;
export const SINGLE_CLUE = python("mines");

export const text = (...parts) => readFileSync(join(folder, ...parts), "utf8");
export const resultsIn = (out) =>
  text(out, "results.jsonl")
    .trim()
    .split("\n")
    .map(JSON.parse)
    .map(({ ms, ...result }) => result)
    .sort((a, b) => a.game - b.game || a.bot.localeCompare(b.bot));
export const words = (out, bot, rest) => [
  "exercise",
  ...rest.split(" "),
  "--out",
  out,
  ...[bot].flat().flatMap((one) => ["--bot", one]),
];
export const exercise = (...given) => json(...words(...given)).at(-1);
