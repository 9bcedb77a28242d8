"""The environment that `gymnasium.make` returns, which plays one game at a time."""

from __future__ import annotations

import operator
import os
import struct
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from fivefold.batch import METADATA, Batch, Observation, check_options, to_start

ACTION = struct.Struct("=i")


class FivefoldEnv(gymnasium.Env[Observation, Any]):
    """One of Fivefold's puzzles. Behind Gymnasium's wrappers, its own methods are reached through `env.unwrapped`.

    Args:
        puzzle: The puzzle's id, such as "sokoban".
        render_mode: "ansi" for text, or "rgb_array" for a picture.
        settings: The command line's settings, such as `size="9x9"` and `grade="easy"`, or else `levels`, the path of a
            file. `max_steps` limits an episode, and `pad_to` is the size for which observations have room.

    Attributes:
        max_steps: The number of steps after which an episode is truncated.
        level_count: The number of levels in the file, or 0 if they are made from settings.

    Raises:
        ValueError: A setting or the file is not valid.
        FivefoldError: The `fivefold` command cannot be run.
    """

    metadata = METADATA

    def __init__(self, puzzle: str, render_mode: str | None = None, **settings: Any) -> None:
        self._batch = Batch(puzzle, 1, False, render_mode, settings)
        self._is_seeded = False
        # Gymnasium's vector environments write to the metadata of the environments in them.
        self.metadata = dict(METADATA)
        self.render_mode = render_mode
        self.observation_space = self._batch.observation_space
        self.action_space = self._batch.action_space
        self.max_steps = self._batch.max_steps
        self.level_count = self._batch.level_count

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts an episode. `options={"level": N}` picks a level of the file, counting from 1."""
        options = options or {}
        check_options(options, "level")
        super().reset(seed=seed)
        if seed is None and not self._is_seeded:
            seed = int(self.np_random.integers(2**62))
        results = self._batch.reset([to_start(seed, options.get("level"))])
        self._is_seeded = True
        return results["observations"][0], self._info(results)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes one step. The action is a number, or text with one or more moves in the puzzle's notation.

        If the text is unreadable or has an illegal move, no move is made, and `info["error"]` says why.
        """
        refusal = None
        if isinstance(action, str):
            results, refusal = self._batch.play(0, action)
        else:
            results = self._batch.step(self._pack(action))
        info = self._info(results)
        if refusal is not None:
            info["error"] = refusal
        reward, terminated, truncated = results["rewards"], results["terminated"], results["truncated"]
        return results["observations"][0], reward.item(), terminated.item(), truncated.item(), info

    def render(self) -> Any:
        return self._batch.render(0)

    def close(self) -> None:
        self._batch.process.close()

    def expert_action(self) -> int | None:
        """Returns the solver's next action, or None if the game has ended, cannot be won or is too hard."""
        return self._batch.expert_action(0)

    def prompt(self) -> str:
        """Returns the rules, the notation and the position as text."""
        return self._batch.prompt(0)

    def record(self, *, previous: bool = False) -> dict[str, Any]:
        """Returns the present episode, or the one before it, as a Fivefold record."""
        return self._batch.record(0, previous)

    def save_record(self, path: str | os.PathLike[str], *, previous: bool = False) -> None:
        """Writes the record to a file, which `fivefold play FILE --web` opens in the app."""
        self._batch.save_record(path, 0, previous)

    def _pack(self, action: Any) -> bytes:
        try:
            return ACTION.pack(operator.index(action))
        except (TypeError, struct.error):
            raise ValueError(f"{action!r} is not an action of {self.action_space}") from None

    def _info(self, results: NDArray[np.void]) -> dict[str, Any]:
        info = {"action_mask": results["masks"][0], "is_success": results["won"].item()}
        if self.level_count:
            info["level"] = results["levels"].item()
        return info
