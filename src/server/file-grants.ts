// Lets the page read and write a file that the user named on the command line: a score file, or a dump of the game.
import type { IncomingMessage } from "node:http";
import { decodeScoreFile, encodeScoreFile } from "../core/files/score-file.ts";
import { LIMITS } from "../core/util/limits.ts";
import { throwInputError, unwrap } from "../core/util/result.ts";
import { loadPuzzle } from "../puzzles/index.ts";
import { addToScoreFile, readScoreFile } from "../store/backends/disk/score-file.ts";
import { printable } from "../system/printable.ts";
import { writeWholeFile } from "../system/write-file.ts";

/** Permission for the page to use one file. */
export interface FileGrant {
  readonly kind: "scores" | "dump";
  readonly puzzle: string;
  readonly path: string;
}

async function readBody(request: IncomingMessage): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of request) {
    size += piece.length;
    if (size > LIMITS.documentBytes) throwInputError("it is too large");
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** Carries out a request on a granted file. Returns the score file's current text, or an empty string for a dump. */
export async function useGrant({ kind, puzzle: id, path }: FileGrant, request: IncomingMessage): Promise<string> {
  const body = request.method === "POST" ? await readBody(request) : undefined;
  if (kind === "dump") {
    if (body) writeWholeFile(path, body);
    return "";
  }
  const puzzle = await loadPuzzle(id);
  const report = (text: string) => console.warn(`fivefold: ${printable(text)}`);
  const added = body && (await addToScoreFile(puzzle, path, unwrap(decodeScoreFile([puzzle], body)), report));
  return encodeScoreFile(puzzle, added ?? readScoreFile(puzzle, path));
}
