"""Plays Pentagole as a screen reader's user would, knowing only what AT-SPI tells it.

It prints each announcement and each change of focus that it hears.
"""

import subprocess
import time
from collections.abc import Callable, Iterator
from typing import Any

import gi  # type: ignore[import]

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # type: ignore[import]

heard: list[str] = []


def hear(event: Any) -> None:
    if event.type.startswith("object:announcement"):
        lines = [f"said: {line}" for line in event.any_data.strip().splitlines()]
    elif event.detail1:
        lines = [f"focus: {event.source.get_name()}"]
    else:
        return
    heard.extend(lines)
    print(*lines, sep="\n", flush=True)


def below(node: Any) -> Iterator[Any]:
    for index in range(node.get_child_count()):
        if child := node.get_child_at_index(index):
            yield child
            yield from below(child)


def button(is_wanted: Callable[[str], bool]) -> Any:
    try:
        nodes = below(Atspi.get_desktop(0))
        buttons = (node for node in nodes if node.get_role() == Atspi.Role.PUSH_BUTTON)
        return next((node for node in buttons if is_wanted(node.get_name())), None)
    except GLib.Error:
        # The page changed under the search.
        return None


def wait_for(find: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + 60
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(heard)
        time.sleep(0.05)
        while GLib.MainContext.default().iteration(False):
            pass
    return found


def press(is_wanted: Callable[[str], bool]) -> None:
    wait_for(lambda: button(is_wanted)).do_action(0)


def next_words(starts: tuple[str, ...], since: int) -> str:
    said = (f"said: {start}" for start in starts)
    wanted = tuple(said)
    words: str = wait_for(
        lambda: next((line for line in heard[since:] if line.startswith(wanted)), None)
    )
    return words


def key(name: str, until: str) -> None:
    since = len(heard)
    subprocess.run(["xdotool", "key", name], check=True)
    wait_for(lambda: any(line.startswith(until) for line in heard[since:]))


def field_text() -> str | None:
    for node in below(Atspi.get_desktop(0)):
        if node.get_role() == Atspi.Role.ENTRY:
            return str(Atspi.Text.get_text(node, 0, node.get_character_count()))
    return None


def read_a_field() -> None:
    press(lambda name: name.startswith("Players"))
    press(lambda name: name.startswith("Rename"))
    next_words(("Rename",), 0)
    wait_for(lambda: field_text() == "Player 1")
    key("Escape", "said: Players")
    key("Escape", "focus: ")


def main() -> None:
    listener = Atspi.EventListener.new(hear)
    listener.register("object:announcement")
    listener.register("object:state-changed:focused")
    results = ("Player 1 wins", "Computer wins", "A draw")
    key("Down", "focus: ")
    read_a_field()
    press(lambda name: name.startswith("Play ·"))
    press(lambda name: name.startswith("Pentagole ·"))
    press(lambda name: name == "Start")
    next_words(("Place a marble",), 0)
    key("Right", "focus: d")
    key("r", "said: Row")
    while True:
        since = len(heard)
        press(lambda name: name.endswith(", empty"))
        press(lambda name: name == "bottom right quadrant, Clockwise")
        next_words(("Crosses:",), since)
        if "Place a marble" not in next_words(("Place a marble", *results), since):
            break
    key("b", "said: Row 6")


main()
