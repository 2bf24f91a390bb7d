"""Runs the homework that HANOI_MAIN names, and watches its calls. trace.rs describes the marks."""

from __future__ import annotations

import builtins
import os
import sys
import time

TYPE_CHECKING = False  # Importing `typing` would add a third to the time of a short run.
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

IS_A_GENERATOR = 0x20
# A line for each function to watch: its number, its name, and the parameters to show.
WATCHED = [line.split() for line in os.environ["HANOI_WATCHED"].splitlines()]
NAMES = {words[1] for words in WATCHED}
frames: list[FrameType] = []
stacks: list[Any] = []
board = ""
calls = 0


def mark(text: str, is_wanted: bool = True) -> None:
    if is_wanted:
        os.write(1, f"\36\36{text}\37".encode(errors="replace"))


def is_watched() -> bool:
    return calls <= 256


def height() -> int:
    return int(os.environ.get("HANOI_N", "0"))


def top(line: int, own: Any) -> Any:
    disks = height() or own
    mark(f"s{line} {shown(disks)}")
    return disks


def at(line: int, disks: Any) -> Any:
    mark(f"c{line}", is_watched())
    return disks


def shown(value: Any) -> str:
    return str(value) if isinstance(value, (str, int, float)) else f"@{id(value)}"


def stack_in(peg: Any) -> Any:
    """The peg if it is a list, or the one list that it holds."""
    parts = [peg, *getattr(peg, "__dict__", {}).values()]
    lists = [it for it in parts if isinstance(it, list) or type(it).__name__ == "deque"]
    return lists[0] if len(lists) == 1 else None


def mark_board() -> None:
    global board
    if is_watched() and stacks and all(it is not None for it in stacks):
        last, board = board, ",".join(" ".join(shown(disk) for disk in it) for it in stacks)
        mark(f"b{board}", board != last)


def watch(frame: FrameType, event: str, _: Any) -> None:
    global calls
    code = frame.f_code
    if event == "return" and frames and frames[-1] is frame:
        frames.pop()
        mark_board()
        mark(")", is_watched())
    if event != "call" or code.co_name not in NAMES or code.co_flags & IS_A_GENERATOR:
        return
    for number, name, *parameters in WATCHED:
        if name == code.co_name and all(it in code.co_varnames for it in parameters):
            frames.append(frame)
            if len(frames) > 300:
                mark("!")
                os._exit(1)
            if calls == 0:
                stacks.extend(stack_in(frame.f_locals[it]) for it in parameters[1:])
            calls += is_watched()
            mark_board()
            mark(f"({number}", is_watched())
            for parameter in parameters if is_watched() else []:
                mark(f"={shown(frame.f_locals[parameter])}")
            return


def print_result(result: Any) -> None:
    """What a function returns is its moves, if that is text or a list."""
    if hasattr(result, "__iter__"):
        items = [result] if isinstance(result, str) else list(result)
        mark("r")
        print(*items, sep="\n")


def main() -> None:
    vars(builtins).update(hanoi_top=top, hanoi_at=at, hanoi_height=height, hanoi_print=print_result)
    vars(builtins).update(hanoi_stack=lambda disks: list(range(disks, 0, -1)))
    # An animation's pauses would outlast any limit.
    vars(time).update(sleep=lambda _: None)
    path = sys.argv[0] = os.path.join(sys.path[0], os.environ["HANOI_MAIN"])
    sys.path.insert(0, os.path.dirname(path))
    module = type(sys)("__main__")
    module.__file__ = path
    with open(path, encoding="utf-8") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    sys.modules.update(hanoi_harness=sys.modules["__main__"], __main__=module)
    sys.setprofile(watch)
    exec(code, vars(module))  # noqa: S102


main()
