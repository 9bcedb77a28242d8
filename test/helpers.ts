// Helpers that many tests share: the loaded puzzles, fixture files, and short ways to open, convert and play levels.

import { readdirSync, readFileSync } from "node:fs";
import { loadReplayReaders } from "../src/core/files/replay-format.ts";
import { collectionOf, describeProblem, Game, loadPuzzles, openFile, unwrap, writeFile } from "../src/index.ts";
import { lights } from "./sixth-puzzle/lights.ts";

export const puzzles = await loadPuzzles();

// Tests open files with the synchronous `openFile`, which cannot load a reader itself.
await loadReplayReaders(puzzles.flatMap(({ replayFormats = [] }) => replayFormats));

/** The puzzles that the contract suites test: the listed ones, and one that has only the required parts. */
export const contractPuzzles = [...puzzles, lights];

export const byId = Object.fromEntries(puzzles.map((puzzle) => [puzzle.id, puzzle]));

export const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8");

/** Returns the original program's saves in a fixture folder. `truth` is the position that the program read from each. */
export const savesIn = (folder) =>
  readdirSync(new URL(`../fixtures/${folder}`, import.meta.url))
    .filter((name) => name.endsWith(".log"))
    .map((name) => ({
      name,
      text: fixture(`${folder}/${name}`),
      truth: JSON.parse(fixture(`${folder}/${name.replace(".log", ".json")}`)),
    }));

export const opened = (content) => unwrap(openFile(contractPuzzles, content, "file"));

/** Reads a file's collection as plain JSON, without the `origin` fields. */
export const read = (content) =>
  JSON.parse(JSON.stringify(collectionOf(opened(content)), (key, value) => (key === "origin" ? undefined : value)));

/** Returns the first game of a file. */
export function gameIn(content) {
  const { puzzle, entries } = opened(content);
  return unwrap(Game.from(puzzle, unwrap(entries[0])));
}

export const boardIn = (content) => opened(content).puzzle.rules.board(gameIn(content).seen);

/** Returns the error message for a file, or for its first bad level. A good file has none. */
export function errorIn(content) {
  const result = openFile(puzzles, content, "file");
  const bad = result.ok ? result.value.entries.find((entry) => !entry.ok) : result;
  return bad && describeProblem(bad.problem);
}

export function convert(content, format) {
  const file = opened(content);
  return unwrap(writeFile(file.puzzle, format, collectionOf(file)));
}

export const play = (puzzle, level, moves = []) => unwrap(Game.from(puzzle, { level, moves }));

/** Finds every state that the moves can reach from `start`, by breadth-first search. Returns them by `keyOf`. */
export function explore(rules, start, moves, keyOf) {
  const found = new Map([[keyOf(start), start]]);
  for (const state of found.values()) {
    for (const move of moves) {
      const next = rules.play(state, [move]);
      if (next.ok && !found.has(keyOf(next.value))) found.set(keyOf(next.value), next.value);
    }
  }
  return found;
}

export const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
