"""Learns to play 5x5 Mines from wins and losses alone, with NumPy, and compares the result with random play.

A small neural network looks at the 5x5 window around a hidden cell, and estimates the chance that the cell is safe. The
agent opens the cell with the best chance. What happens is then one more example for the network.

Usage: python learn_mines.py [STEPS]
"""

import sys

import gymnasium
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

import fivefold  # noqa: F401 (Importing it registers the environments.)

GAMES, SIDE, WINDOW, UNITS = 256, 5, 5, 48
LEARNING_RATE, MOMENTUM, EXPLORATION = 0.3, 0.9, 0.1

envs = gymnasium.make_vec("fivefold/Mines-v0", GAMES, size=f"{SIDE}x{SIDE}", mines=3)
VALUES = int(envs.single_observation_space.high.max()) + 1
rng = np.random.default_rng(0)
weights = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in [(WINDOW**2 * VALUES, UNITS), (UNITS,)]]
velocities = [np.zeros_like(layer) for layer in weights]


def inputs_of(observations):
    """Returns the window around each cell of each game, as one-hot vectors. Zero stands for a cell off the board."""
    padded = np.pad(observations, [(0, 0), (WINDOW // 2,) * 2, (WINDOW // 2,) * 2])
    windows = sliding_window_view(padded, (WINDOW, WINDOW), axis=(1, 2))
    return np.eye(VALUES, dtype=np.float32).take(windows, axis=0).reshape(GAMES, SIDE**2, -1)


def choose(scores, info):
    """Returns the action with the best score among those that the mask allows."""
    return np.where(info["action_mask"], scores, -np.inf).argmax(axis=1)


def scores_of(inputs):
    return (np.maximum(inputs.reshape(GAMES * SIDE**2, -1) @ weights[0], 0) @ weights[1]).reshape(GAMES, -1)


def learn(inputs, was_safe):
    """Takes one step of gradient descent on the cross-entropy of the network's estimates."""
    units = np.maximum(inputs @ weights[0], 0)
    errors = (1 / (1 + np.exp(-units @ weights[1])) - was_safe) / GAMES
    gradients = [inputs.T @ (np.outer(errors, weights[1]) * (units > 0)), units.T @ errors]
    for layer, velocity, gradient in zip(weights, velocities, gradients, strict=True):
        velocity[:] = MOMENTUM * velocity + gradient
        layer -= LEARNING_RATE * velocity


def train(steps):
    observations, info = envs.reset(seed=0)
    for _ in range(steps):
        inputs, is_playing = inputs_of(observations), info["action_mask"].any(axis=1)
        explores = rng.random((GAMES, 1)) < EXPLORATION
        actions = choose(np.where(explores, rng.random((GAMES, SIDE**2)), scores_of(inputs)), info)
        observations, _, terminated, _, info = envs.step(actions)
        was_safe = ~terminated | info["is_success"]
        learn(inputs[np.arange(GAMES), actions][is_playing], was_safe[is_playing])


def win_rate(policy, rounds=4):
    """Plays one episode in each environment in each round, with seeds that training has not used."""
    wins = 0
    for number in range(1, rounds + 1):
        observations, info = envs.reset(seed=number * GAMES)
        has_ended = np.zeros(GAMES, bool)
        while not has_ended.all():
            observations, _, terminated, truncated, info = envs.step(choose(policy(observations), info))
            wins += np.sum(info["is_success"] & ~has_ended)
            has_ended |= terminated | truncated
    return wins / (rounds * GAMES)


train(int(sys.argv[1]) if len(sys.argv) > 1 else 1500)
by_chance = win_rate(lambda _: rng.random((GAMES, SIDE**2)))
learned = win_rate(lambda observations: scores_of(inputs_of(observations)))
print(f"Random play wins {by_chance:.1%} of the games, and the trained agent wins {learned:.1%}.")
print(f"The margin is {100 * (learned - by_chance):.1f} percentage points.")
envs.close()
