// Computes the id of a collection from the content of its file. Ids are stored, so the hash must not change.
import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export const fileId = (content: Uint8Array | string): string =>
  bytesToHex(sha1(typeof content === "string" ? utf8ToBytes(content) : content));
