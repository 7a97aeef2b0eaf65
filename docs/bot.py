import sys
from itertools import product

Board = dict[tuple[int, int], str]  # (column, row), with a1 at (0, 0), to "x", "o" or "."
CELLS = [(x, y) for y in range(5, -1, -1) for x in range(6)]  # in a position's order
AROUND = [(dx, dy) for dx, dy in product((-1, 0, 1), repeat=2) if dx or dy]
CENTRES = {"nw": (1, 4), "ne": (4, 4), "sw": (1, 1), "se": (4, 1)}
SHAPES = [shape for (x, y), (dx, dy), foot in product(CELLS, AROUND, (1, -1))
          if (shape := {(x + i * dx, y + i * dy) for i in range(4)} | {(x + foot * dy, y - foot * dx)}) <= set(CELLS)]

def play(board: Board, move: str, stone: str) -> Board:
    board = board | {("abcdef".index(move[0]), int(move[1]) - 1): stone}
    (x, y), way = CENTRES[move[3:5]], 1 if move[5] == "+" else -1
    return board | {(x + way * dy, y - way * dx): board[x + dx, y + dy] for dx, dy in AROUND}

def worth(board: Board, me: str) -> int:  # an L that only one side has begun counts for that side
    held = [[board[cell] for cell in shape if board[cell] != "."] for shape in SHAPES]
    return sum((1 if s[0] == me else -4) * 10 ** len(s) for s in held if len(set(s)) == 1)

for command, *words in filter(None, map(str.split, sys.stdin)):
    if command in ("ugi", "isready"):
        print("ugiok" if command == "ugi" else "readyok", flush=True)
    elif command == "position":
        cut = (words + ["moves"]).index("moves")
        rows = words[1].replace("/", "") if words[0] == "fen" else "." * 36
        board, me = dict(zip(CELLS, rows)), words[2] if cut == 3 else "xo"[rows.count(".") % 2]
        for move in words[cut + 1:]:
            board, me = play(board, move, me), "o" if me == "x" else "x"
    elif command == "go":
        moves = [f"{'abcdef'[x]}{y + 1}/{q}{way}" for x, y in CELLS if board[x, y] == "." for q in CENTRES for way in "+-"]
        print("bestmove", max(moves, key=lambda move: worth(play(board, move, me), me)), flush=True)
    elif command == "quit":
        break
