"""A wrapper with which a language model plays: observations and actions are both text."""

from __future__ import annotations

import string
from typing import Any

import gymnasium
from gymnasium import spaces
from gymnasium.utils import RecordConstructorArgs

from fivefold.env import FivefoldEnv


class AnyText(spaces.Text):
    """The space of all strings. `Text` itself allows only listed characters, and a level's labels can be any."""

    def __init__(self) -> None:
        super().__init__(max_length=1000, min_length=0, charset=string.printable)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


class TextWrapper(gymnasium.Wrapper[str, Any, Any, Any], RecordConstructorArgs):
    """Makes each observation a prompt that states the rules, the notation and the board.

    An action is text with one or more moves, and counts as one step. If it is unreadable or has an illegal move, no
    move is made, and the next prompt ends with the reason. A numbered action, such as the expert's, works too.
    """

    def __init__(self, env: gymnasium.Env[Any, Any]) -> None:
        if not isinstance(env.unwrapped, FivefoldEnv):
            raise TypeError("TextWrapper needs one of Fivefold's environments from gymnasium.make")
        RecordConstructorArgs.__init__(self)
        gymnasium.Wrapper.__init__(self, env)
        self._game = env.unwrapped
        self.observation_space = AnyText()
        self.action_space = AnyText()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        _, info = self.env.reset(seed=seed, options=options)
        return self._game.prompt(), info

    def step(self, action: Any) -> tuple[str, float, bool, bool, dict[str, Any]]:
        _, reward, terminated, truncated, info = self.env.step(action)
        prompt = self._game.prompt()
        if "error" in info:
            prompt += f"\nYour last answer made no move: {info['error']}.\n"
        return prompt, float(reward), terminated, truncated, info
