"""Tests the functions that differ by system, with the value of each platform."""

import pytest

from fivefold import FivefoldError
from fivefold.process import own_group_options, split_command


@pytest.mark.parametrize(
    ("platform", "command", "words"),
    [
        ("linux", r"node my\ games/#1/cli.js", ["node", "my games/#1/cli.js"]),
        ("darwin", r"node my\ games/#1/cli.js", ["node", "my games/#1/cli.js"]),
        ("win32", r'"C:\Program Files\node" \\host\cli.js', [r"C:\Program Files\node", r"\\host\cli.js"]),
    ],
)
def test_a_command_is_split_into_words(platform, command, words):
    assert split_command(command, platform) == words
    with pytest.raises(FivefoldError, match="open quote"):
        split_command('node "cli.js', platform)


@pytest.mark.parametrize(
    ("platform", "options"),
    [
        ("linux", {"start_new_session": True}),
        ("darwin", {"start_new_session": True}),
        ("win32", {"creationflags": 512}),
    ],
)
def test_the_process_gets_a_group_of_its_own(platform, options):
    assert own_group_options(platform) == options
