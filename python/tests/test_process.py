"""Tests what happens when the `fivefold` process is missing or dies, and that it does not outlive Python."""

import gc
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest

import fivefold

pytestmark = pytest.mark.skipif(os.name != "posix", reason="These tests use signals.")


def make():
    env = gymnasium.make("fivefold/Mines-v0")
    env.reset(seed=0)
    return env, env.unwrapped._batch.process.pid


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("no-such-fivefold", "'no-such-fivefold' was not found. .* FIVEFOLD"),
        (shlex.join([sys.executable, "-c", "raise SystemExit('It broke.')"]), "(?s)code 1.*It broke.*FIVEFOLD"),
        (shlex.join([sys.executable, "-c", "print('Hello, world')"]), "must be Fivefold 0.4 or later"),
    ],
)
def test_a_missing_or_wrong_command_says_what_to_do(monkeypatch, command, message):
    monkeypatch.setenv("FIVEFOLD", command)
    with pytest.raises(fivefold.FivefoldError, match=message):
        gymnasium.make("fivefold/Mines-v0")


def test_a_dead_process_says_what_to_do():
    env, pid = make()
    os.kill(pid, signal.SIGKILL)
    for _ in range(2):
        with pytest.raises(fivefold.FivefoldError, match=r"ended by signal 9\. .* make the environment again"):
            env.step(0)
    env.close()


def test_closing_or_dropping_an_environment_ends_its_process():
    (closed, closed_pid), (dropped, dropped_pid) = make(), make()
    closed.close()
    del dropped
    gc.collect()
    for pid in (closed_pid, dropped_pid):
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)
    with pytest.raises(fivefold.FivefoldError, match="has been closed"):
        closed.step(0)


@pytest.mark.parametrize("last_line", ["", "os.kill(os.getpid(), 9)"])
def test_the_process_ends_with_python(tmp_path, last_line):
    # A shell opens a named pipe and then becomes the command. So the pipe ends exactly when the process does.
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    command = ["sh", "-c", 'exec "$@" 3>"$0"', str(pipe), *fivefold.process.find_command()]
    script = f"import os, fivefold\nenv = fivefold.FivefoldEnv('mines')\nprint('ready', flush=True)\n{last_line}"
    variables = {"FIVEFOLD": shlex.join(command), "PYTHONPATH": str(Path(fivefold.__file__).parent.parent)}
    with subprocess.Popen([sys.executable, "-c", script], env=os.environ | variables, stdout=subprocess.PIPE) as python:
        assert subprocess.run(["cat", pipe], timeout=120).returncode == 0
        assert python.stdout.read() == b"ready\n"
