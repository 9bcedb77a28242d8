// Reads and writes the binary messages of the `environment` command. A message is the length of its content in four
// bytes, its kind in one byte, and then the content. Numbers are in the machine's own byte order, which is little-endian
// on all common machines. docs/internals/environments.md lists the messages.
import { readSync } from "node:fs";
import { LIMITS } from "../../../core/util/limits.ts";
import { throwInputError } from "../../../core/util/result.ts";

export const KINDS = { bytes: 0, json: 1, error: 2 } as const;

export interface BinaryMessage {
  readonly kind: number;
  readonly content: Uint8Array;
}

const HEADER_BYTES = 5;
const STANDARD_INPUT = 0;

/** Fills the array from standard input, and returns false if the input ends first. A blocking read has the least delay. */
function readInto(bytes: Uint8Array): boolean {
  for (let filled = 0; filled < bytes.length; ) {
    const count = readSync(STANDARD_INPUT, bytes, filled, bytes.length - filled, null);
    if (count === 0) return false;
    filled += count;
  }
  return true;
}

const header = Buffer.alloc(HEADER_BYTES);

/** Waits for the next message. Returns undefined when standard input ends. */
export function readMessage(): BinaryMessage | undefined {
  if (!readInto(header)) return undefined;
  const [length, kind] = [header.readUInt32LE(0), header[4]];
  if (length > LIMITS.fileBytes || kind > KINDS.json)
    throwInputError("standard input does not hold the binary messages that the Python package sends");
  const content = new Uint8Array(length);
  return readInto(content) ? { kind, content } : undefined;
}

let output = Buffer.alloc(0);

/** Sends a message in one write. It must be awaited before the next, because both use the same buffer. */
export function writeMessage({ kind, content }: BinaryMessage): Promise<unknown> {
  if (output.length !== HEADER_BYTES + content.length) output = Buffer.allocUnsafe(HEADER_BYTES + content.length);
  output.writeUInt32LE(content.length, 0);
  output[4] = kind;
  output.set(content, HEADER_BYTES);
  return new Promise((resolve) => process.stdout.write(output, resolve));
}

export const jsonMessage = (value: unknown, kind: number = KINDS.json): BinaryMessage => ({
  kind,
  content: Buffer.from(JSON.stringify(value ?? null)),
});
