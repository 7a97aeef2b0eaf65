"""Runs an engine, and rewrites its moves as a bot's author might: relay.py HOW COMMAND..."""

import subprocess
import sys

engine = subprocess.Popen(sys.argv[2:], stdout=subprocess.PIPE, text=True)


def rewrite(how: str, move: str) -> str:
    if how == "spaced":
        return move.upper().replace("/", " ") + " ponder a1 ne+"
    if how == "backwards":
        return move.translate(str.maketrans("+-", "-+"))
    if how == "from-zero":
        return str(int(move) - 1)
    return move.split("/")[0] + " " + how


for line in engine.stdout or []:
    if line.startswith("bestmove ") and "swap" not in line:
        line = "bestmove " + rewrite(sys.argv[1], line.split()[1])
    print(line.strip(), flush=True)
