"""A batch of games in a `fivefold` process, with its results as NumPy arrays. Both kinds of environment use it."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fivefold.process import BYTES, JSON, Process

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}

Observation = NDArray[np.uint8]
Start = dict[str, Any]


def to_options(settings: dict[str, Any]) -> list[str]:
    """Writes keyword arguments as options of the command line. So `first_click="safe"` is `--first-click=safe`."""
    options = []
    for name, value in settings.items():
        flag = name.replace("_", "-")
        if isinstance(value, bool | np.bool_):
            if value:
                options.append(f"--{flag}")
            elif not flag.startswith("no-"):
                options.append(f"--no-{flag}")
        elif isinstance(value, tuple | list):
            options.append(f"--{flag}={'x'.join(map(str, value))}")
        elif value is not None:
            options.append(f"--{flag}={os.fspath(value) if isinstance(value, os.PathLike) else value}")
    return options


def to_start(seed: int | None, level: Any) -> Start:
    """Returns the item with which the command resets one environment."""
    start: Start = {} if seed is None else {"seed": str(seed)}
    if level is not None:
        if not isinstance(level, int | np.integer):
            raise ValueError(f"the level must be a whole number, not {level!r}")
        start["level"] = int(level)
    return start


def check_options(options: dict[str, Any], *known: str) -> None:
    """Refuses an option of `reset` that would otherwise be ignored without a word."""
    for name in options:
        if name not in known:
            raise ValueError(f"reset has no option {name!r}; it has {' and '.join(map(repr, known))}")


class Batch:
    """The results of `reset`, `step` and `play` are each a new structured array, with a field for each result."""

    def __init__(self, puzzle: str, count: int, autoreset: bool, render_mode: str | None, settings: dict[str, Any]):
        if render_mode is not None and render_mode not in METADATA["render_modes"]:
            raise ValueError(f"the render mode must be 'ansi' or 'rgb_array', not {render_mode!r}")
        self._render_mode = render_mode
        own = [f"--count={count}", *([] if autoreset else ["--no-autoreset"])]
        self.process = Process([puzzle, *to_options(settings), *own])
        description = self.process.description
        shape, action_count = tuple(description["shape"]), description["actionCount"]
        self.observation_space = spaces.Box(0, description["highest"], shape, np.uint8)
        self.action_space: spaces.Space[Any] = spaces.Discrete(action_count)
        self.max_steps: int = description["maxSteps"]
        self.level_count: int = description["levelCount"]
        # These are the arrays of src/core/environment/batch.ts, in the same order.
        self._layout = np.dtype(
            [
                ("rewards", np.float64, (count,)),
                ("levels", np.int32, (count,)),
                ("observations", np.uint8, (count, *shape)),
                ("masks", np.int8, (count, action_count)),
                ("terminated", np.bool_, (count,)),
                ("truncated", np.bool_, (count,)),
                ("won", np.bool_, (count,)),
            ]
        )

    def reset(self, starts: list[Start | None]) -> NDArray[np.void]:
        return self._results(self._call("reset", starts=starts))

    def step(self, actions: bytes) -> NDArray[np.void]:
        """Takes the actions as 32-bit integers."""
        return self._results(self.process.request(BYTES, actions))

    def play(self, index: int, text: str) -> tuple[NDArray[np.void], str | None]:
        """Steps one environment with moves in the puzzle's notation. It also returns why they were refused, or None."""
        refusal = json.loads(self._call("play", index=index, text=text))
        return self._results(self._call("results")), refusal

    def expert_action(self, index: int) -> int | None:
        action: int | None = json.loads(self._call("expert", index=index))
        return action

    def record(self, index: int, previous: bool) -> dict[str, Any]:
        record: dict[str, Any] = json.loads(self._call("record", index=int(index), previous=bool(previous)))
        return record

    def save_record(self, path: str | os.PathLike[str], index: int, previous: bool) -> None:
        Path(path).write_text(json.dumps(self.record(index, previous)) + "\n", encoding="utf-8")

    def prompt(self, index: int) -> str:
        return str(json.loads(self._call("prompt", index=index)))

    def render(self, index: int) -> Any:
        """Returns text, an array of pixels or None, as the render mode says."""
        if self._render_mode is None:
            return None
        if self._render_mode == "ansi":
            return json.loads(self._call("text", index=index))
        frame = self.process.description["frame"]
        pixels = np.frombuffer(self._call("picture", index=index), np.uint8)
        return pixels.reshape(frame["height"], frame["width"], 4)[:, :, :3].copy()

    def _call(self, call: str, **fields: Any) -> bytearray:
        return self.process.request(JSON, json.dumps({"call": call, **fields}).encode())

    def _results(self, content: bytearray) -> NDArray[np.void]:
        return np.ndarray((), self._layout, content)
