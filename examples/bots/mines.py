"""A Mines bot that trusts single numbers, and otherwise guesses.

    fivefold exercise mines --bot "python3 examples/bots/mines.py"
"""
import json
import sys


def call(method, **params):
    # Without the flush, the call would wait in a buffer and the game would time out.
    print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}), flush=True)
    return json.loads(sys.stdin.readline())["result"]


def choose(rows):
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    for (x, y), mark in marks.items():
        if mark.isdigit():
            around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
            hidden = [cell for cell in around if marks.get(cell) == "="]
            missing = int(mark) - sum(marks.get(cell) == "F" for cell in around)
            if hidden and missing in (0, len(hidden)):
                return [f"{'flag' if missing else 'open'} {a},{b}" for a, b in hidden]
    x, y = next(cell for cell, mark in marks.items() if mark == "=")
    print(f"guessing {x},{y}", file=sys.stderr)  # Standard error is the bot's log.
    return [f"open {x},{y}"]


call("hello", protocol=1, name="Single clue")
while game := call("next"):
    while game["status"] == "playing":
        game = call("move", moves=choose(game["board"]["rows"]))
