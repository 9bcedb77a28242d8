"""A bot for plain Masterballs that searches breadth first, and resigns when that takes too long.

    fivefold exercise masterball --bot "python3 examples/bots/masterball.py" --size 4x2
"""
import json
import sys

# By the number of wedges, the direction that flips the half from wedge 0, from wedge 1, and so on.
FLIPS = {2: [0], 4: [0, 3], 6: [0, 2, 4], 8: [0, 2, 3, 4], 10: [0, 1, 2, 4, 5], 12: [0, 1, 2, 3, 4, 5]}


def call(method, **params):
    print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}), flush=True)
    return json.loads(sys.stdin.readline())["result"]


def successors(ball):
    """A ball is a tuple of rings, each with a colour for every wedge."""
    wedges = len(ball[0])
    for at, ring in enumerate(ball):
        yield f"0 {at} 13 0", (*ball[:at], ring[-1:] + ring[:-1], *ball[at + 1 :])
        yield f"0 {at} 23 0", (*ball[:at], ring[1:] + ring[:1], *ball[at + 1 :])
    for first, direction in enumerate(FLIPS[wedges]):
        end = first + wedges // 2
        flipped = (ring[:first] + mirror[first:end][::-1] + ring[end:] for ring, mirror in zip(ball, ball[::-1]))
        yield f"{first} 0 {direction} 0", tuple(flipped)


def search(board):
    start = tuple(zip(*board["colours"]))
    queue, known = [(start, [])], {start}
    for ball, moves in queue:
        if len(set(ball)) == 1 or len(known) > 200_000:
            return moves if len(set(ball)) == 1 else None
        for move, other in successors(ball):
            if other not in known:
                known.add(other)
                queue.append((other, [*moves, move]))


call("hello", protocol=1, name="Breadth first")
while game := call("next"):
    if moves := search(game["board"]):
        call("move", moves=moves)
    else:
        call("resign")
