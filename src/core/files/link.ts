// Links that hold a whole game. A link is the app's address, `#game=`, and the game's record, which is compressed with
// raw deflate and encoded in base64url.
import { deflateSync, Inflate } from "fflate";
import type { GameRecord } from "../game/record.ts";
import { LIMITS } from "../util/limits.ts";
import { throwInputError } from "../util/result.ts";

/** The game follows the `#`, so it never reaches the web host. */
const LINK_MARK = "#game=";

const LINK = /^[ \t]*(?:[a-z]+:\/\/[^\s#]*)?#game=(\S*)/im;

/**
 * A link is inflated in chunks of this size. Deflate expands at most about a thousandfold, so one chunk cannot go far
 * past the size limit.
 */
const CHUNK_BYTES = 4096;

/**
 * Makes a link to the app that holds a whole game. `open` reads such a link too.
 *
 * @param record - The game, from `Game.record`.
 * @param address - The address at which the app is served. Any `#` part is replaced.
 * @returns The link.
 * @example
 * ```ts
 * const link = toLink(game.record(), "https://example.org/fivefold/");
 * ```
 */
export function toLink(record: GameRecord, address: string): string {
  const packed = deflateSync(new TextEncoder().encode(JSON.stringify(record)), { level: 9 });
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return address.split("#")[0] + LINK_MARK + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Returns the text in a link's body, or undefined if it is larger than a record may be. Throws if it is damaged. */
function unpack(base64url: string): string | undefined {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const decoder = new TextDecoder();
  let text = "";
  const inflater = new Inflate((piece, last) => {
    text += decoder.decode(piece, { stream: !last });
  });
  for (let offset = 0; offset < packed.length; offset += CHUNK_BYTES) {
    inflater.push(packed.subarray(offset, offset + CHUNK_BYTES), offset + CHUNK_BYTES >= packed.length);
    if (text.length > LIMITS.documentBytes) return undefined;
  }
  return text;
}

/**
 * Returns the JSON text of the record, if the text is a Fivefold link with at most one other line, such as a title. A
 * longer text is a file that only mentions a link, and gives undefined.
 */
export function recordTextInLink(text: string): string | undefined {
  const body = LINK.exec(text)?.[1];
  if (body === undefined || text.trim().split(/\n+/, 3).length > 2) return undefined;
  let unpacked: string | undefined;
  try {
    unpacked = unpack(body);
  } catch {
    unpacked = "";
  }
  if (unpacked === undefined) throwInputError("the link holds more than a file may");
  return unpacked.endsWith("}") ? unpacked : throwInputError("the link is damaged or cut short");
}
