"""A Hexagons bot that searches breadth first, and resigns when that takes too long.

    fivefold exercise hexagons --bot "python3 examples/bots/hexagons.py" --size 2
"""
import json
import sys

# By move. Cells of a row are two apart in x, so that those of the next row lie between them.
STEPS = [(1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1)]


def call(method, **params):
    print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}), flush=True)
    return json.loads(sys.stdin.readline())["result"]


def search(board):
    rows = 2 * board["sizeY"] - 1
    lengths = [board["sizeX"] + min(y, rows - 1 - y) for y in range(rows)]
    cells = [(2 * place - length, y) for y, length in enumerate(lengths) for place in range(length)]
    index = {cell: at for at, cell in enumerate(cells)}
    # Entry [cell][move] is the cell from which that move slides a tile into it.
    sources = [[index.get((x - dx, y - dy)) for dx, dy in STEPS] for x, y in cells]
    start = tuple(max(tile, 0) for tile in board["tiles"])
    goal = tuple(sorted(start, key=lambda tile: tile or len(cells)))
    queue, known = [(start, [])], {start}
    for tiles, moves in queue:
        if tiles == goal or len(known) > 200_000:
            return moves if tiles == goal else None
        spaces = [at for at, tile in enumerate(tiles) if tile == 0]
        for space in spaces:
            for move, source in enumerate(sources[space]):
                if source is not None and all(source in sources[one] for one in spaces):
                    slid = list(tiles)
                    slid[space], slid[source] = tiles[source], 0
                    if tuple(slid) not in known:
                        known.add(tuple(slid))
                        queue.append((tuple(slid), [*moves, str(move)]))


call("hello", protocol=1, name="Breadth first")
while game := call("next"):
    if moves := search(game["board"]):
        call("move", moves=moves)
    else:
        call("resign")
