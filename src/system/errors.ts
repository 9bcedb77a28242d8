// Turns the error codes of the operating system, such as ENOENT, into words for users.
import { throwInputError } from "../core/util/result.ts";

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "it is a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EFBIG: "it would be larger than the system allows a file to be",
  ELOOP: "its symbolic links form a loop",
  ENAMETOOLONG: "its name is too long",
  EPIPE: "the program that was reading it has stopped",
  EBADF: "it is not open for that",
  EADDRNOTAVAIL: "this machine has no such address",
  ENOTFOUND: "this machine has no such address",
};

/** The `code` of a Node error, or an empty string if it has none. */
export const errorCode = (error: unknown): string =>
  error instanceof Error && "code" in error ? String(error.code) : "";

/** Describes an error in words that can follow a colon, such as "the disk is full". */
export const describeSystemError = (error: unknown): string =>
  SYSTEM_ERRORS[errorCode(error)] ?? (error instanceof Error ? error.message : String(error));

/** Throws a system error as an input error whose message starts with `what`. Any other error is rethrown. */
export function throwSystemError(what: string, error: unknown): never {
  if (!errorCode(error)) throw error;
  return throwInputError(`${what}: ${describeSystemError(error)}`);
}
