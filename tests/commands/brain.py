"""A Gomocup brain with a quirk, which takes the first free cell: brain.py QUIRK."""

import sys

quirk = sys.argv[1]
taken: set[str] = set()
is_deaf = False


def move() -> None:
    global is_deaf
    point = next(p for n in range(225) if (p := f"{n % 15},{n // 15}") not in taken)
    taken.add(point)
    is_deaf = quirk == "deaf"
    answers = {"refuses": "ERROR no such rule", "outside": "15,0", "stuck": "0,0", "old": f"SUGGEST {point}"}
    print("MESSAGE 3,4 looks good", answers.get(quirk, point), sep="\n", flush=True)


for line in sys.stdin.buffer:
    assert line.endswith(b"\r\n")
    command, *words = line.decode().split()
    if command == "END":
        break
    elif is_deaf:  # it loses the first line after each of its moves
        is_deaf = False
    elif command == "ABOUT" and quirk != "old":
        print('name="quirky", version="1"', flush=True)
    elif command == "START" or (command == "RESTART" and quirk != "old"):
        taken.clear()
        print("OK", flush=True)
    elif command == "PLAY":
        print(words[0], flush=True)
    elif command == "BOARD":
        assert not taken
    elif command[0].isdigit():
        taken.add(command.rsplit(",", 1)[0])
    elif command in ("BEGIN", "TURN", "DONE"):
        taken.update(words)
        move()
    elif command != "INFO":
        print("UNKNOWN", flush=True)
