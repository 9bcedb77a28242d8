"""A Flow bot that tries every path, pair by pair, and resigns when that takes too long.

    fivefold exercise flow --bot "python3 examples/bots/flow.py" --size 5
"""
import json
import sys


def call(method, **params):
    print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}), flush=True)
    return json.loads(sys.stdin.readline())["result"]


def search(board):
    pairs = [(tuple(start), tuple(end)) for start, end in board["pairs"]]
    cells = {(x, y) for x in range(board["width"]) for y in range(board["height"])}
    stack = [([[pairs[0][0]]], cells - {end for pair in pairs for end in pair})]
    for _ in range(200_000):
        if not stack:
            return None
        paths, empty = stack.pop()
        *done, path = paths
        x, y = path[-1]
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            longer = [*done, [*path, cell]]
            if cell in empty:
                stack.append((longer, empty - {cell}))
            elif cell == pairs[len(done)][1] and len(paths) < len(pairs):
                stack.append(([*longer, [pairs[len(paths)][0]]], empty))
            elif cell == pairs[len(done)][1] and not empty:
                return [" ".join(f"{x},{y}" for x, y in stroke) for stroke in longer]


call("hello", protocol=1, name="Every path")
while game := call("next"):
    if moves := search(game["board"]):
        call("move", moves=moves)
    else:
        call("resign")
