import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** The id of the collection that is made from a file. */
export const fileId = (content: Uint8Array | string): string =>
  bytesToHex(sha1(typeof content === "string" ? utf8ToBytes(content) : content));
