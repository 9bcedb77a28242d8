"""Measures the steps a second of the Gymnasium environments, beside a bare echo of the same bytes.

It needs Linux and `npm run build`. Run it with a Python that has Gymnasium, such as `.python-env/bin/python`. The agent
picks its actions at random, and the time includes the resets. Each rate is given by the clock, and by the CPU time of
both processes, which depends less on what else the machine is doing.
"""

import argparse
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

import gymnasium
import numpy as np

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "python" / "src"))
os.environ.setdefault("FIVEFOLD", str(ROOT / "dist" / "cli.js"))

import fivefold  # noqa: E402
from fivefold.process import HEADER  # noqa: E402

BATCH = 256


def cpu_seconds(pid):
    """Returns the CPU time of this process and one other."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return time.process_time() + (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def rates(step, count, pid, seconds):
    """Calls `step` to warm up and then to measure. Returns the steps a second by the clock and by CPU time."""
    for duration in (seconds / 2, seconds):
        calls, start, cpu_start = 0, time.perf_counter(), cpu_seconds(pid)
        while time.perf_counter() - start < duration:
            step()
            calls += 1
    return calls * count / (time.perf_counter() - start), calls * count / (cpu_seconds(pid) - cpu_start)


def random_player(puzzle, count, settings):
    """Returns an environment as `make` or `make_vec` gives it, and a function that takes one random step in it."""
    name = f"fivefold/{puzzle.capitalize()}-v0"
    env = gymnasium.make(name, **settings) if count == 1 else gymnasium.make_vec(name, count, **settings)
    env.reset(seed=0)
    action_count = (env.action_space if count == 1 else env.single_action_space).n
    rng = np.random.default_rng(0)

    def actions():
        while True:
            yield from rng.integers(action_count, size=(1000, count))

    rows = actions()

    def step_one():
        _, _, terminated, truncated, _ = env.step(next(rows)[0])
        if terminated or truncated:
            env.reset()

    return env, step_one if count == 1 else lambda: env.step(next(rows))


def echo_rates(count, answer_length, seconds):
    request = bytes(HEADER.size + 4 * count)
    words = ["node", ROOT / "bench" / "echo.js", str(len(request)), str(answer_length)]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as echo:

        def step():
            echo.stdin.write(request)
            echo.stdin.flush()
            echo.stdout.readinto(bytearray(answer_length))

        step()
        return rates(step, count, echo.pid, seconds)


def measure_speed(label, puzzle, settings, seconds):
    """Prints a row for one environment and a row for a batch, and returns their rates."""
    results = []
    for count in (1, BATCH):
        env, step = random_player(puzzle, count, settings)
        batch = env.unwrapped._batch
        own = rates(step, count, batch.process.pid, seconds)
        env.close()
        echo = echo_rates(count, HEADER.size + batch._layout.itemsize, seconds / 2)
        cells = [f"{one:12,.0f} {bare:12,.0f} {one / bare:6.1%}" for one, bare in zip(own, echo, strict=True)]
        print(f"{label:14} {count:4}", *cells, flush=True)
        results.append(own)
    return results


def measure_memory(settings):
    env, step = random_player("sokoban", BATCH, settings)
    pid = env.unwrapped._batch.process.pid
    for millions in range(1, 11):
        for _ in range(10**6 // BATCH + 1):
            step()
        print(f"{millions:2} million steps: Python {megabytes('self'):.0f} MB, fivefold {megabytes(pid):.0f} MB")
    env.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", nargs="*", default=fivefold.PUZZLES, help="the puzzles to run with their defaults")
    parser.add_argument("--levels", help="a file of Sokoban levels to run too, such as Boxoban's")
    parser.add_argument("--peer", help="a command that plays those levels, and prints its steps a second last")
    parser.add_argument("--seconds", type=float, default=1.5, help="the time for each measurement")
    parser.add_argument("--memory", action="store_true", help="follow the memory over ten million steps instead")
    options = parser.parse_args()
    if options.memory:
        return measure_memory({"levels": options.levels})
    print(f"{'':14} {'envs':>4}", *(f"{by:>12} {'echo':>12} {'ratio':>6}" for by in ("by the clock", "by CPU time")))
    for puzzle in options.puzzles:
        measure_speed(puzzle, puzzle, {}, options.seconds)
    if options.levels:
        single, batched = measure_speed("sokoban, file", "sokoban", {"levels": options.levels}, options.seconds)
        if options.peer:
            peer = float(subprocess.check_output(shlex.split(options.peer), text=True).split()[-1])
            print(f"The peer takes {peer:,.0f} steps a second.")
            print(
                f"One environment is {single[0] / peer:.1f} times as fast, and a batch {batched[0] / peer:.0f} times."
            )


main()
