"""Starts the `fivefold` command, exchanges binary messages with it, and ends it."""

from __future__ import annotations

import contextlib
import io
import json
import os
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import warnings
import weakref
from typing import IO, Any, cast

# The version of the messages, which src/cli/commands/environment/run.ts also has.
PROTOCOL = 1

# A message starts with the length of its content, and its kind.
HEADER = struct.Struct("<IB")
BYTES, JSON, ERROR = 0, 1, 2

EXIT_BAD_INPUT = 2

# The subprocess module defines this flag only on Windows.
CREATE_NEW_PROCESS_GROUP = 0x200

INSTALL_ADVICE = (
    "Install Fivefold's npm package so that `fivefold` is on PATH, or set the environment variable FIVEFOLD to the "
    'command, as in FIVEFOLD="node /path/to/fivefold/dist/cli.js".'
)
RESTART_ADVICE = "Its episodes are lost, so make the environment again."


class FivefoldError(RuntimeError):
    """The `fivefold` process cannot be started, or is not running."""


def split_command(command: str, platform: str = sys.platform) -> list[str]:
    """Splits a command as a POSIX shell would. On Windows a backslash is part of a path, and escapes nothing."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    if platform == "win32":
        lexer.escape = ""
    try:
        return list(lexer)
    except ValueError:
        raise FivefoldError(f"The command in FIVEFOLD ends in an open quote or an escape: {command}") from None


def own_group_options(platform: str = sys.platform) -> dict[str, Any]:
    """Returns the options of Popen that keep a process from getting a Ctrl+C that is meant for Python."""
    return {"creationflags": CREATE_NEW_PROCESS_GROUP} if platform == "win32" else {"start_new_session": True}


def find_command() -> list[str]:
    """Returns the words of the command in FIVEFOLD, or else `fivefold`."""
    command = os.environ.get("FIVEFOLD", "").strip() or "fivefold"
    # A plain path may contain spaces.
    program, *arguments = [command] if os.path.isfile(command) else split_command(command)
    if program.endswith(".js") and os.path.isfile(program):
        program, arguments = "node", [program, *arguments]
    path = shutil.which(program)
    if path is None:
        raise FivefoldError(f"The program {program!r} was not found. {INSTALL_ADVICE}")
    return [path, *arguments]


def _end(process: subprocess.Popen[bytes], files: list[IO[bytes]], owner: int) -> None:
    # A forked copy of Python must leave the process running for the original.
    if os.getpid() == owner:
        process.kill()
        process.wait()
    for file in files:
        with contextlib.suppress(OSError):
            file.close()


class Process:
    """One `fivefold environment` process.

    It is ended by `close`, by garbage collection, or when Python exits. If Python is killed, the process sees the end
    of its standard input, and exits by itself.
    """

    def __init__(self, arguments: list[str]) -> None:
        command = find_command()
        # A file cannot fill up and block the process, as a pipe that nobody reads can.
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            self._process = subprocess.Popen(
                [*command, "environment", *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                **own_group_options(),
            )
        except OSError as error:
            self._log.close()
            raise FivefoldError(f"{shlex.join(command)} cannot be started: {error}. {INSTALL_ADVICE}") from error
        self._input = cast(io.BufferedWriter, self._process.stdin)
        self._output = cast(io.BufferedReader, self._process.stdout)
        self._owner = os.getpid()
        self._end = weakref.finalize(self, _end, self._process, [self._input, self._output, self._log], self._owner)
        self._why_unusable: str | None = None
        try:
            self.description = self._read_description(shlex.join(command))
        except BaseException:
            self.close()
            raise

    @property
    def pid(self) -> int:
        return self._process.pid

    def close(self) -> None:
        self._why_unusable = "The environment has been closed."
        self._end()

    def request(self, kind: int, content: bytes) -> bytearray:
        """Sends a message, and returns the content of the answer. A request that is refused raises ValueError."""
        if self._why_unusable is not None:
            raise FivefoldError(self._why_unusable)
        if os.getpid() != self._owner:
            raise FivefoldError("This environment belongs to the parent process. Make a new one after a fork.")
        try:
            self._input.write(HEADER.pack(len(content), kind) + content)
            self._input.flush()
            answer_kind, answer = self._read_message()
        except (OSError, EOFError):
            ending = self._describe_ending()
            self._end()
            self._why_unusable = f"The fivefold process {ending} {RESTART_ADVICE}"
            raise FivefoldError(self._why_unusable) from None
        except BaseException:
            # The unread answer would be mistaken for the answer to the next request.
            self._end()
            self._why_unusable = f"An earlier call to this environment was interrupted. {RESTART_ADVICE}"
            raise
        if answer_kind == ERROR:
            raise ValueError(json.loads(answer))
        return answer

    def _read_message(self) -> tuple[int, bytearray]:
        header = self._output.read(HEADER.size)
        if len(header) < HEADER.size or header[-1] > ERROR:
            raise EOFError
        length, kind = HEADER.unpack(header)
        content = bytearray(length)
        if self._output.readinto(content) < length:
            raise EOFError
        return kind, content

    def _read_description(self, command: str) -> dict[str, Any]:
        """Reads the first message, which describes the batch."""
        try:
            description: dict[str, Any] = json.loads(self._read_message()[1])
        except (EOFError, ValueError):
            ending = self._describe_ending()
            log = self._read_log()
            if self._process.returncode == EXIT_BAD_INPUT and "unknown command" not in log:
                raise ValueError(log) from None
            raise FivefoldError(f"{command} {ending} It must be Fivefold 0.4 or later. {INSTALL_ADVICE}") from None
        if description.get("protocol") != PROTOCOL:
            raise FivefoldError(f"{command} and this Python package are of different releases. Install both from one.")
        if log := self._read_log():
            warnings.warn(log, stacklevel=2)
        return description

    def _read_log(self) -> str:
        self._log.seek(0)
        return self._log.read().decode(errors="replace").strip()

    def _describe_ending(self) -> str:
        """Returns the rest of a sentence about a process that has stopped answering, with the end of its log."""
        try:
            code = self._process.wait(timeout=5)
        except subprocess.TimeoutExpired:
            return "gave an answer that cannot be read."
        ending = f"was ended by signal {-code}" if code < 0 else f"exited with code {code}"
        log = self._read_log()[-2000:]
        return f"{ending}, and wrote:\n{log}\n" if log else f"{ending}."
