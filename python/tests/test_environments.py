"""Tests the environments through Gymnasium, against the built command."""

import json
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import fivefold
from fivefold.process import find_command

SMALL = {
    "Flow": {"size": "5x5"},
    "Hexagons": {"size": (2, 2), "corners": False},
    "Masterball": {"size": "4x2", "orient": True},
    "Mines": {"size": "6x6", "mines": 4, "no_guess": True},
    "Sokoban": {"size": "7x7", "crates": 2},
}
UP, DOWN, LEFT, RIGHT = range(4)


def command(*words):
    """Runs fivefold, and returns the JSON objects that it prints."""
    output = subprocess.run([*find_command(), *map(str, words), "--json"], capture_output=True, text=True).stdout
    return [json.loads(line) for line in output.splitlines()]


@pytest.fixture
def levels(tmp_path):
    path = tmp_path / "two levels.xsb"
    path.write_text("########\n#@$. $.#\n#   ####\n########\n\n#####\n#@$.#\n#####\n")
    return path


@pytest.mark.parametrize("name", SMALL)
def test_check_env_passes_without_a_warning(name):
    with gymnasium.make(f"fivefold/{name}-v0") as env:
        check_env(env.unwrapped)


@pytest.mark.parametrize("name", SMALL)
def test_the_expert_wins_and_its_record_is_verified(name, tmp_path):
    with gymnasium.make(f"fivefold/{name}-v0", **SMALL[name]) as env:
        env.reset(seed=3)
        terminated = truncated = False
        while not (terminated or truncated):
            observation, _, terminated, truncated, info = env.step(env.unwrapped.expert_action())
            assert observation in env.observation_space
        assert (terminated, truncated, info["is_success"], env.unwrapped.expert_action()) == (True, False, True, None)
        env.unwrapped.save_record(tmp_path / "game.json")
    assert command("verify", tmp_path / "game.json")[0]["solutions"][0]["status"] == "won"


def test_sokoban_has_the_documented_actions_observation_and_rewards(levels):
    with gymnasium.make("fivefold/Sokoban-v0", levels=levels, render_mode="ansi") as env:
        observation, info = env.reset(options={"level": 1})
        assert observation[1].tolist() == [0, 5, 3, 2, 1, 3, 2, 0]
        assert (info["action_mask"].tolist(), info["level"], env.unwrapped.level_count) == ([0, 1, 0, 1], 1, 2)
        rewards = [env.step(action)[1] for action in (UP, DOWN, UP, RIGHT, RIGHT, LEFT)]
        assert rewards == pytest.approx([-0.1, -0.1, -0.1, 0.9, -1.1, -0.1])
        assert env.render().splitlines()[1] == "# @.$$.#"
        assert env.unwrapped.record()["moves"] == ["d", "u", "R", "R", "l"]
        assert env.unwrapped.expert_action() is None

        observation, _ = env.reset(options={"level": 2})
        assert observation[1].tolist() == [0, 5, 3, 2, 0, 0, 0, 0]
        assert env.step(RIGHT)[1:4] == (pytest.approx(10.9), True, False)
        env.reset(options={"level": 2})
        assert [env.step(LEFT)[2:4] for _ in range(120)] == [(False, False)] * 119 + [(False, True)]


@pytest.mark.parametrize("mode", AutoresetMode)
def test_a_native_batch_gives_what_gymnasiums_own_vector_environment_gives(mode):
    settings = {"size": "4x4", "mines": 3, "max_steps": 4}
    native = gymnasium.make_vec("fivefold/Mines-v0", 3, autoreset_mode=mode, **settings)
    reference = gymnasium.make_vec("fivefold/Mines-v0", 3, "sync", {"autoreset_mode": mode}, **settings)
    assert isinstance(native, fivefold.FivefoldVectorEnv)
    assert data_equivalence(native.reset(seed=5), reference.reset(seed=5), exact=True)
    endings = np.zeros(2, int)
    for actions in np.random.default_rng(0).integers(16, size=(60, 3)):
        (*ours, our_info), (*theirs, their_info) = native.step(actions), reference.step(actions)
        assert data_equivalence(ours, theirs, exact=True)
        ended = ours[2] | ours[3]
        endings += [ours[2].sum(), ours[3].sum()]
        if "final_info" in their_info:
            for key, values in their_info.pop("final_info").items():
                assert np.array_equal(our_info["final_info"][key][ended], values[ended])
            del our_info["final_info"]
        assert data_equivalence(our_info, their_info, exact=True)
        if mode == AutoresetMode.DISABLED and ended.any():
            ours, theirs = (env.reset(options={"reset_mask": ended})[0] for env in (native, reference))
            assert np.array_equal(ours, theirs)
    assert endings.all()
    native.close()
    reference.close()


def test_a_seed_gives_the_same_episodes_whatever_the_batch_size_and_the_same_levels_as_generate():
    def levels_played(count, seed, index):
        envs = gymnasium.make_vec("fivefold/Sokoban-v0", count, max_steps=1, crates=8)
        envs.reset(seed=seed)
        played = []
        for _ in range(3):
            envs.step(envs.expert_action() if count == 1 else np.zeros(count, int))
            envs.step(np.full(count, -1))
            played.append(envs.record(index, previous=True)["level"])
        envs.close()
        return played

    generated = command("generate", "sokoban", "--crates=8", "--count=3", "--seed=12", "--jobs=1")
    assert levels_played(1, 12, 0) == levels_played(300, 10, 2) == [line["record"]["level"] for line in generated]


def test_results_are_not_overwritten_by_later_steps_and_unseeded_games_differ():
    envs = gymnasium.make_vec("fivefold/Hexagons-v0", 2)
    first, _ = envs.reset()
    kept = first.copy()
    second = envs.step(envs.reset()[1]["action_mask"].argmax(axis=1))[0]
    assert np.array_equal(first, kept)
    assert len({game.tobytes() for game in (*first, *second)}) == 4
    envs.close()


def test_a_picture_shows_the_position(levels):
    with gymnasium.make("fivefold/Sokoban-v0", levels=levels, render_mode="rgb_array") as env:
        env.reset(options={"level": 1})
        before = env.render()
        env.step(UP)
        assert np.array_equal(env.render(), before)
        env.step(RIGHT)
        assert not np.array_equal(env.render(), before)
        env.reset(options={"level": 2})
        assert env.render().shape == before.shape == (384, 384, 3)


def test_a_language_model_is_asked_generated_questions_and_answers_in_text(tmp_path):
    questions = command("generate", "flow", "--size=5", "--count=2", "--seed=a", "--jobs=1")
    path = tmp_path / "questions.jsonl"
    path.write_text("".join(json.dumps(question) + "\n" for question in questions))
    with fivefold.TextWrapper(gymnasium.make("fivefold/Flow-v0", levels=path)) as env:
        prompt, _ = env.reset(options={"level": 2})
        assert prompt in env.observation_space
        assert prompt.startswith("Rules: Join each pair")
        assert json.dumps(questions[1]["board"], separators=(",", ":")) in prompt
        for answer, reason in [("Let me think.", "notation"), (questions[1]["solution"][0] + "; 9,9", "no cell")]:
            again, reward, terminated, _, info = env.step(answer)
            assert (again.startswith(prompt), reward, terminated) == (True, -0.01, False)
            assert reason in info["error"]
        _, reward, terminated, _, info = env.step("\n".join(questions[1]["solution"]))
        assert (reward, terminated, info["is_success"]) == (pytest.approx(1.99), True, True)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"crates": 9}, "crates must be from 1 to 8"),
        ({"boxes": 2}, "unknown option '--boxes"),
        ({"levels": "missing.xsb"}, "missing.xsb"),
        ({"pad_to": "5x5"}, "need a size of 9x8"),
    ],
)
def test_bad_settings_name_their_cause(settings, message):
    with pytest.raises(ValueError, match=message):
        gymnasium.make_vec("fivefold/Sokoban-v0", 2, **settings)


def test_a_mistaken_call_leaves_the_episode_as_it_is(levels):
    levels.write_text(levels.read_text() + "\n#####\n#@$ #\n#####\n")
    with pytest.warns(UserWarning, match="level 3 cannot be played: the board has 1 crate but 0 goals"):
        env = gymnasium.make("fivefold/Sokoban-v0", levels=levels).unwrapped
    with pytest.raises(ValueError, match="call reset first"):
        env.step(UP)
    env.reset(options={"level": 2})
    for options, message in [({"level": 3}, "cannot be played"), ({"level": 0}, "from 1 to 3"), ({"lvl": 1}, "lvl")]:
        with pytest.raises(ValueError, match=message):
            env.reset(options=options)
    for action in (4, -1, 2**40, 1.5, None):
        with pytest.raises(ValueError, match="action"):
            env.step(action)
    assert env.step(RIGHT)[2]
    env.close()


def test_the_example_beats_random_play(monkeypatch):
    root = Path(__file__).parent.parent
    monkeypatch.setenv("PYTHONPATH", str(root / "src"))
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    output = subprocess.check_output([sys.executable, root / "examples" / "learn_mines.py", "150"], text=True)
    assert float(output.split("The margin is ")[1].split()[0]) > 25
