"""The environment that `gymnasium.make_vec` returns, which steps all its games with one message."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from fivefold.batch import METADATA, Batch, Observation, check_options, to_start

NO_ACTION = -1


class FivefoldVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    """Many games of one puzzle in one process. Its results are those of a `SyncVectorEnv` of `FivefoldEnv`s.

    Args:
        puzzle: The puzzle's id, such as "sokoban".
        num_envs: The number of games.
        autoreset_mode: When a game that has ended is reset. By default that happens on the next step.
        render_mode: "ansi" for text, or "rgb_array" for pictures.
        max_episode_steps: Gymnasium's name for the setting `max_steps`.
        settings: The same as for `FivefoldEnv`.
    """

    def __init__(
        self,
        puzzle: str,
        num_envs: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **settings: Any,
    ) -> None:
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        settings.setdefault("max_steps", max_episode_steps)
        self._batch = Batch(puzzle, num_envs, self.autoreset_mode == AutoresetMode.NEXT_STEP, render_mode, settings)
        self._is_seeded = False
        self.num_envs = num_envs
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        self.render_mode = render_mode
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = self._batch.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.max_steps = self._batch.max_steps
        self.level_count = self._batch.level_count

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts new episodes.

        Args:
            seed: A seed for each game, or one number, in which case game `i` gets `seed + i`.
            options: "level" is a level of the file, counting from 1, or a list with one for each game. "reset_mask" is
                an array of booleans that says which games to reset.
        """
        options = options or {}
        check_options(options, "level", "reset_mask")
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(seed, seed + self.num_envs)
        seeds = self._one_each(seed, "seed")
        levels = self._one_each(options.get("level"), "level")
        chosen = np.array(self._one_each(options.get("reset_mask", True), "value of reset_mask"), np.bool_)
        if not self._is_seeded:
            if not chosen.all():
                raise ValueError("the first reset must include every environment")
            seeds = [self.np_random.integers(2**62) if one is None else one for one in seeds]
        starts = [to_start(seeds[index], levels[index]) if chosen[index] else None for index in range(self.num_envs)]
        results = self._batch.reset(starts)
        self._is_seeded = True
        return results["observations"], self._info(results, chosen)

    def step(self, actions: Any) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Takes one step in every game. The action of a game whose episode has ended is ignored."""
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(f"the actions must be {self.num_envs} integers, not {given.dtype} of shape {given.shape}")
        packed = given.astype(np.int32)
        if (packed != given).any():
            raise ValueError(f"{given[packed != given][0]} is not an action of {self.single_action_space}")
        results = after_reset = self._batch.step(packed.tobytes())
        terminated, truncated = results["terminated"], results["truncated"]
        final = {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and (ended := terminated | truncated).any():
            final = self._final_info(results, ended)
            after_reset = self._batch.reset([{} if has_ended else None for has_ended in ended])
        info = self._info(after_reset, np.ones(self.num_envs, np.bool_)) | final
        return after_reset["observations"], results["rewards"], terminated, truncated, info

    def render(self) -> tuple[Any, ...]:
        return tuple(self._batch.render(index) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes an environment whose constructor has failed, when it is garbage collected.
        if hasattr(self, "_batch"):
            self._batch.process.close()

    def expert_action(self) -> NDArray[np.int64]:
        """Returns the solver's next action for each game, or -1 if the game has ended, cannot be won or is too hard."""
        actions = (self._batch.expert_action(index) for index in range(self.num_envs))
        return np.array([NO_ACTION if action is None else action for action in actions], np.int64)

    def record(self, index: int, *, previous: bool = False) -> dict[str, Any]:
        """Returns one game's present episode, or the one before it, as a Fivefold record."""
        return self._batch.record(index, previous)

    def save_record(self, path: str | os.PathLike[str], index: int, *, previous: bool = False) -> None:
        """Writes one game's record to a file, which `fivefold play FILE --web` opens in the app."""
        self._batch.save_record(path, index, previous)

    def _one_each(self, value: Any, name: str) -> list[Any]:
        values = [value] * self.num_envs if np.ndim(value) == 0 else list(value)
        if len(values) != self.num_envs:
            raise ValueError(f"give one {name} for each environment: {self.num_envs}, not {len(values)}")
        return values

    def _info(self, results: NDArray[np.void], present: NDArray[np.bool_]) -> dict[str, Any]:
        """By Gymnasium's convention, each key has a twin with an underscore, which says which games have a value."""
        info = {"action_mask": results["masks"], "is_success": results["won"]}
        if self.level_count:
            info["level"] = results["levels"].astype(np.int64)
        return info | {f"_{key}": present.copy() for key in info}

    def _final_info(self, results: NDArray[np.void], ended: NDArray[np.bool_]) -> dict[str, Any]:
        """Returns the last observations and information of the episodes that are about to be reset."""
        observations = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(ended):
            observations[index] = results["observations"][index].copy()
        return {
            "final_obs": observations,
            "_final_obs": ended,
            "final_info": self._info(results, ended),
            "_final_info": ended.copy(),
        }
