import { refuse } from "../../core/problem.ts";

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
};

export const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? String(error.code) : "");

/** Turns an error of the system into a refusal that starts with `what`. Any other is thrown on. */
export function refuseFor(what: string, error: unknown): never {
  const code = codeOf(error);
  if (!code) throw error;
  return refuse(`${what}: ${SYSTEM_ERRORS[code] ?? code}`);
}
