// A short hash of a text, for use as a key or as a file name.
import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Returns the first 24 hexadecimal digits of the text's SHA-1. Digests are stored, so they must never change. */
export const digest = (text: string): string => bytesToHex(sha1(utf8ToBytes(text))).slice(0, 24);
