"""A tic-tac-toe UGI engine that misbehaves when told to move: rogue.py HOW [PID_FILE]."""

import os
import subprocess
import sys
import time


def misbehave(how: str, free: str) -> None:
    if how == "crash":
        sys.exit("out of cheese")
    elif how == "hang":
        time.sleep(600)
    elif how == "lines":
        while True:
            sys.stdout.write("info\n" * 1000)
    elif how == "line":
        while True:
            sys.stdout.write("info " * 1000)
    elif how == "bare":
        print(4, flush=True)
    elif how == "chatter":
        sys.stderr.write("thinking\n" * 100_000)
        # The second move is left over for the next turn.
        print(f"bestmove {free}\nbestmove {free}", flush=True)
    else:
        print("bestmove", how, flush=True)


if len(sys.argv) > 2:
    helper = subprocess.Popen(["sleep", "600"])
    runaway = subprocess.Popen(["sleep", "600"], start_new_session=sys.platform == "linux")
    with open(sys.argv[2], "a") as pids:
        pids.write(f"{os.getpid()} {helper.pid} {runaway.pid}\n")

for command, *words in filter(None, map(str.split, sys.stdin)):
    if command in ("ugi", "isready"):
        print("ugiok" if command == "ugi" else "readyok", flush=True)
    elif command == "position":
        free = min(set("123456789") - set(words))
    elif command == "go":
        misbehave(sys.argv[1], free)
