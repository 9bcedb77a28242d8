// Writes files so that a failure, such as a full disk, is reported and leaves the old file as it was. All code that
// writes a file's content goes through here.
import { randomBytes } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { isatty } from "node:tty";
import { throwInputError } from "../core/util/result.ts";
import { errorCode, throwSystemError } from "./errors.ts";
import { printableLines } from "./printable.ts";

interface WriteOptions {
  /** What messages call the file. By default, its path. */
  readonly name?: string;
  /** The permissions of the file. By default, an existing file keeps its own. */
  readonly mode?: number;
  /**
   * The caller holds a lock on the file. One fixed temporary name is then enough, so the temporary files of killed
   * processes cannot pile up.
   */
  readonly isLocked?: boolean;
}

/** Where `/dev/stdout` and `/dev/fd/N` lead, on Linux and on macOS. */
const DESCRIPTOR_PATH = new RegExp(`^/(?:proc/${process.pid}|dev)/fd/(\\d+)$`);

/** Linux follows no more symbolic links than this. */
const MAX_LINKS = 40;

/** The path that symbolic links lead to. Unlike `realpath`, it allows a file that does not exist yet. */
export function followLinks(path: string): string {
  let target = path;
  for (let links = 0; links < MAX_LINKS && existsSync(dirname(target)); links++) {
    target = join(realpathSync.native(dirname(target)), basename(target));
    if (DESCRIPTOR_PATH.test(target) || !lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    const link = readlinkSync(target);
    // `join` would remove "folder/..", which is wrong when that folder is itself a link.
    target = isAbsolute(link) ? link : dirname(target) + sep + link;
  }
  return target;
}

/** The number of this process's open file that a path such as `/dev/stdout` names, if it names one. */
export function descriptorOf(path: string): number | undefined {
  const match = DESCRIPTOR_PATH.exec(followLinks(path));
  return match ? Number(match[1]) : undefined;
}

function withWriteErrors(name: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throwSystemError(`${name} cannot be written`, error);
  }
}

function withOpenFile(descriptor: number, work: (descriptor: number) => void): void {
  try {
    work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A rename ignores the permissions of the file that it replaces, and so does root. They are checked here instead. */
function requireNotReadOnly(path: string, old: Stats, name: string): void {
  if (old.isFile() && (old.mode & constants.S_IWUSR) === 0) throwInputError(`${name} is read-only`);
  accessSync(path, constants.W_OK);
}

/**
 * Throws the error that `writeWholeFile` would throw for this path. Call it before long work whose result goes there.
 */
export function requireWritable(path: string, name = path): void {
  withWriteErrors(name, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory() || path.endsWith("/")) throwInputError(`${name} cannot be written: it is a folder`);
    if (descriptorOf(path) !== undefined) return;
    if (old) requireNotReadOnly(path, old, name);
    if (old && !old.isFile()) return;
    let folder = dirname(followLinks(path));
    while (!existsSync(folder)) folder = dirname(folder);
    if (!statSync(folder).isDirectory()) throwInputError(`${name} cannot be written: ${folder} is not a folder`);
    accessSync(folder, constants.W_OK);
  });
}

/** Gives the new file the old one's owner and group. Only root may change the owner, so others keep just the group. */
function keepOwner(descriptor: number, { uid, gid }: Stats): void {
  for (const owner of [uid, -1]) {
    try {
      fchownSync(descriptor, owner, gid);
      return;
    } catch (error) {
      if (!["EPERM", "EINVAL", "ENOTSUP", "ENOSYS"].includes(errorCode(error))) throw error;
    }
  }
}

function replaceFile(
  target: string,
  content: string | Uint8Array,
  old: Stats | undefined,
  options: WriteOptions,
): void {
  const folder = dirname(target);
  const temporary = options.isLocked
    ? `${target}.fivefold-tmp`
    : join(folder, `.${randomBytes(6).toString("hex")}.fivefold-tmp`);
  const mode = options.mode ?? (old && old.mode & 0o7777);
  mkdirSync(folder, { recursive: true });
  if (options.isLocked) rmSync(temporary, { force: true });
  const created = openSync(temporary, "wx", mode);
  try {
    withOpenFile(created, (descriptor) => {
      // Unlike a single `write`, this goes on after a short write, and so meets the error that caused it.
      writeFileSync(descriptor, content);
      const stats = fstatSync(descriptor);
      if (old && (stats.uid !== old.uid || stats.gid !== old.gid)) keepOwner(descriptor, old);
      if (mode !== undefined && (stats.mode & 0o7777) !== mode) fchmodSync(descriptor, mode);
      fsyncSync(descriptor);
    });
    renameSync(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

function writeToDevice(path: string, content: string | Uint8Array, name: string): void {
  withOpenFile(openSync(path, "w"), (descriptor) => {
    if (!isatty(descriptor)) writeFileSync(descriptor, content);
    else if (typeof content === "string") writeFileSync(descriptor, printableLines(content));
    else throwInputError(`${name} is a terminal, which cannot show binary data`);
  });
}

/**
 * Writes a file whole or not at all: the content goes to a temporary file beside it, which is flushed to the disk and
 * then renamed. Missing folders are made, symbolic links are followed, and a read-only file is refused. A device or a
 * pipe is written directly. Every failure is an input error that names the file and the cause.
 */
export function writeWholeFile(path: string, content: string | Uint8Array, options: WriteOptions = {}): void {
  const { name = path } = options;
  requireWritable(path, name);
  withWriteErrors(name, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    const descriptor = descriptorOf(path);
    if (old && !old.isFile()) writeToDevice(path, content, name);
    // The shell has opened this file, perhaps to append to it, so it must not be replaced.
    else if (descriptor !== undefined) writeFileSync(descriptor, content);
    else replaceFile(followLinks(path), content, old, options);
  });
}

/**
 * A faster `writeWholeFile` for many small files that are usually new. A new file is written in place and is not
 * flushed. If the write fails, the file is removed and the failure is reported. A process that is killed can leave the
 * file incomplete, so the caller must record elsewhere that it was finished. An existing file goes to `writeWholeFile`.
 */
export function writeNewFile(path: string, content: string | Uint8Array): void {
  let created: number;
  try {
    created = openSync(path, "wx");
  } catch {
    // The file exists, its folder is missing, or there is an error to report. `writeWholeFile` handles all three.
    writeWholeFile(path, content);
    return;
  }
  withWriteErrors(path, () => {
    try {
      withOpenFile(created, (descriptor) => writeFileSync(descriptor, content));
    } catch (error) {
      rmSync(path, { force: true });
      throw error;
    }
  });
}

/** Appends the text to a file, which is created if it is missing. A failed write is undone and reported. */
export function appendToFile(path: string, text: string): void {
  withWriteErrors(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old) requireNotReadOnly(path, old, path);
    withOpenFile(openSync(path, "a"), (descriptor) => {
      try {
        writeFileSync(descriptor, text);
      } catch (error) {
        if (fstatSync(descriptor).isFile()) ftruncateSync(descriptor, old?.size ?? 0);
        throw error;
      }
    });
  });
}
