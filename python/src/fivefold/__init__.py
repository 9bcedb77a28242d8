"""Gymnasium environments for Fivefold's five puzzles.

Importing this package registers them. The games run in the `fivefold` command, which must be installed too.

    import fivefold
    import gymnasium

    env = gymnasium.make("fivefold/Mines-v0", size="9x9", mines=10)
    observation, info = env.reset(seed=1)
"""

import gymnasium

from fivefold.env import FivefoldEnv
from fivefold.process import FivefoldError
from fivefold.text import TextWrapper
from fivefold.vector import FivefoldVectorEnv

__all__ = ["PUZZLES", "FivefoldEnv", "FivefoldError", "FivefoldVectorEnv", "TextWrapper"]

PUZZLES = ("flow", "hexagons", "masterball", "mines", "sokoban")

for _puzzle in PUZZLES:
    gymnasium.register(
        f"fivefold/{_puzzle.capitalize()}-v0",
        entry_point="fivefold:FivefoldEnv",
        vector_entry_point="fivefold:FivefoldVectorEnv",
        kwargs={"puzzle": _puzzle},
    )
