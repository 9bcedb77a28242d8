// Where a command writes levels, and in which format.
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import type { Format, Written } from "../core/files/format.ts";
import { formatsOf } from "../core/files/record-format.ts";
import { requireFormat } from "../core/files/write.ts";
import { refuse } from "../core/problem.ts";
import type { Puzzle } from "../core/puzzle.ts";
import { listing, plural } from "../core/words.ts";
import { causeOf, save } from "./output.ts";

export interface Destination {
  readonly to?: string;
  readonly out?: string;
}

/** The format that `--to` or the ending of `--out` names, or else the first of the candidates with room. */
export function chooseFormat(
  puzzle: Puzzle,
  { to, out = "" }: Destination,
  levels: number,
  candidates = formatsOf(puzzle),
): Format {
  const hasRoom = ({ holds }: Format) => levels === 1 || holds.includes("levels");
  const ending = extname(out).toLowerCase();
  const named = [...candidates, ...formatsOf(puzzle)].filter(({ fileName }) => ending && extname(fileName) === ending);
  const format = to ? requireFormat(puzzle, to) : ((named.length > 0 ? named : candidates).find(hasRoom) ?? named[0]);
  if (hasRoom(format)) return format;
  const roomy = candidates.filter(hasRoom).map(({ id }) => id);
  return refuse(
    `${format.id} holds one level, not ${plural(levels, "level")}; give --to ${listing([...new Set(roomy)], "or")}`,
  );
}

/** To be asked before a long search, rather than found out after it. */
export function requireWritable(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error("it is a folder");
    let existing = path;
    while (!existsSync(existing)) existing = dirname(existing);
    if (existing !== path && !statSync(existing).isDirectory()) throw new Error(`${existing} is no folder`);
    accessSync(existing, constants.W_OK);
  } catch (error) {
    refuse(`${path} cannot be written: ${causeOf(error)}`);
  }
}

function isSameFile(a: string, b: string): boolean {
  try {
    const [first, second] = [a, b].map((path) => statSync(path, { bigint: true }));
    return first.dev === second.dev && first.ino === second.ino;
  } catch {
    return false;
  }
}

/** Refuses to write over an input what has lost something of it. */
export function guardInput(input: string, out: string | undefined, lost: readonly string[]): void {
  if (out && lost.length > 0 && isSameFile(input, out))
    refuse(`writing over ${out} would lose ${listing(lost)}; choose another file`);
}

export async function deliver(content: Written["content"], format: string, out: string | undefined): Promise<void> {
  if (out) return save(out, content);
  if (typeof content !== "string" && process.stdout.isTTY) refuse(`${format} is binary; give --out`);
  process.stdout.write(content);
}
