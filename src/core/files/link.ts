import { deflateSync, Inflate } from "fflate";
import type { GameRecord } from "../game/record.ts";
import { LIMITS } from "../util/limits.ts";
import { throwInputError } from "../util/result.ts";

/** The game follows the `#`, so it never reaches the web host. */
const LINK_MARK = "#game=";

const LINK = /^[ \t]*(?:[a-z]+:\/\/[^\s#]*)?#game=(\S*)/im;

/** Deflate expands about a thousandfold at most, so a piece this small cannot run far past the limit. */
const CHUNK_BYTES = 4096;

/** A link to the app at `address` that holds the whole game: its record, deflated, in base64url. */
export function toLink(record: GameRecord, address: string): string {
  const packed = deflateSync(new TextEncoder().encode(JSON.stringify(record)), { level: 9 });
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return address.split("#")[0] + LINK_MARK + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The packed text, or nothing if it is larger than a record may be. Throws if it is damaged. */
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

/** The record's text, if this text is a Fivefold link, perhaps with a title. A link among a file's notes is none. */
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
