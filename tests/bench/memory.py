"""The most memory that the worst files take, in each command and dropped on the real window.

With arguments, it tries only the files whose names hold one of them.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "window"))
from desktop import BINARY, VirtualDesktop, until, virtual_desktop  # noqa: E402
from drag import Drag  # noqa: E402

MIB = 1 << 20
# Each leaves room for a file's other keys.
REPLAY_BYTES = 16 * MIB - 1000
EXPORT_BYTES = 64 * MIB - 100_000
# Just under the most inputs that the window opens.
SHOWN_REPLAY_BYTES = 4_000_000
TARGET = "under 250 MB"
# A command reaches its peak as it reads the file, so a slow one need not finish.
LONGEST_COMMAND_SECONDS = 30

# A file comes in pieces, because a child's peak starts at its parent's.
Pieces = Iterable[bytes]


def filled(before: str, unit: str | bytes, after: str, size: int, encoding: str = "utf-8") -> Pieces:
    start = before.encode(encoding)
    end = after.encode(encoding)
    data = unit.encode(encoding) if isinstance(unit, str) else unit
    units = (size - len(start) - len(end)) // len(data)
    blocks, rest = divmod(units, 1000)
    return chain([start], repeat(data * 1000, blocks), [data * rest, end])


def replays() -> Iterator[tuple[str, Pieces]]:
    size = REPLAY_BYTES
    sprint = '{"mode":"sprint",'
    yield "nothing, for comparison", [b"{}"]
    yield "nested lists", filled(sprint + '"x":[', "[" * 100 + "]" * 100 + ",", "0]}", size)
    yield "a huge key", filled(sprint + '"\\n', b"\xff", '":0}', size)
    yield "a huge queue", filled(sprint + '"start":{"queue":"', "I", '"}}', size)
    yield "a board of empty rows", filled(sprint + '"start":{"board":[', '"",', '""]}}', size)
    yield "listed inputs", filled(sprint + '"inputs":[', '[0,"+cw"],[0,"-cw"],', '[0,"+cw"]]}', size)
    # Each pair is a press and a release of one turn.
    yield "packed inputs in one millisecond", filled(sprint + '"inputs":"', "ME", '"}', size)
    link = ("see %20 &amp; #replay=", "ME", ".eyJtb2RlIjoiZGlnIn0 ok")
    yield "a link of 16 MiB", filled(*link, size)
    yield "a link of 4 million inputs", filled(*link, SHOWN_REPLAY_BYTES)

    start = {"queue": "I" * 100_000}
    late_garbage = [{"ms": 86_000_000, "rows": 1}]
    lists = json.dumps({"mode": "practice", "start": start, "garbage": late_garbage * 10_000})
    one_millisecond = "ME" * 1024 + "gB"
    yield "long lists, and inputs", filled(lists[:-1] + ',"inputs":"', one_millisecond, '"}', SHOWN_REPLAY_BYTES)

    # No piece has room to appear, so each round is drawn at once.
    blocked = {"queue": "I" * 10_000, "board": ["GGGGGGGGG."] * 40}
    draws = {"mode": "versus", "opponent": {}, "start": blocked, "garbage": late_garbage * 100, "end_ms": 86_400_000}
    before_inputs = json.dumps(draws)[:-1] + ',"inputs":"'
    yield "drawn rounds", filled(before_inputs, one_millisecond, '"}', SHOWN_REPLAY_BYTES)

    sixty_four_pages = "vh/" + "AAA" * 64
    yield "a fumen of many pages", filled("v115@", sixty_four_pages, "", 30_000)
    yield "many fumens", filled("", f"v115@{sixty_four_pages} ", "", 4 * MIB)


def export_of_games(count: int, inputs: str) -> Pieces:
    result = {"mode": "sprint", "outcome": "finished", "score": 1, "time_ms": 1, "lines": 40, "pieces": 1}
    games = [{**result, "seed": seed, "date": seed, "replay": f"{seed}.json"} for seed in range(count)]
    yield json.dumps({"version": 1, "records": {"games": games}})[:-1].encode() + b',"replays":{"":null'
    for seed in range(count):
        before = f',"{seed}.json":{{"mode":"sprint","seed":{seed},"inputs":"'
        yield from filled(before, inputs, '"}', EXPORT_BYTES // count)
    yield b"}}"


def exports() -> Iterator[tuple[str, Pieces]]:
    size = EXPORT_BYTES
    export = '{"version":1,"records":{"games":[]},'
    yield "binary", filled("", b"\x80", "", size)
    yield "an export with nested lists", filled(export + '"x":[', "[" * 100 + "]" * 100 + ",", "0]}", size)
    yield "an export with a huge key", filled(export + '"\\n', "k", '":0}', size)
    yield "an export with a huge text", filled(export + '"settings":{"language":"\\n', "k", '"}}', size)
    yield "an export with stray bytes", filled(export + '"\\n', b"\xff", '":0}', size)
    yield "an export in UTF-16", filled("\ufeff" + export + '"x":[', "0,", "0]}", size, "utf-16-le")
    yield "an export of 5 games", export_of_games(5, "ME")
    yield "an export of 17 games", export_of_games(17, "ME")
    yield "an export of 100 games", export_of_games(100, "ME")


def bot_messages() -> Iterator[tuple[str, Pieces]]:
    nested_lists = "[" * 100 + "0" + "]" * 100 + ","
    lines = [filled('{"type":"start","randomizer":[', nested_lists, "0]}\n", MIB) for _ in range(40)]
    yield "messages of 1 MiB", chain.from_iterable(lines)
    yield "an endless message", filled("", "[", "", EXPORT_BYTES)


def command_peak_kb(arguments: list[str], path: Path) -> int:
    with path.open("rb") as file:
        nowhere = subprocess.DEVNULL
        command = ["timeout", str(LONGEST_COMMAND_SECONDS), BINARY, *arguments]
        process = subprocess.Popen(command, stdin=file, stdout=nowhere, stderr=nowhere)
        _, _, usage = os.wait4(process.pid, 0)
    return int(usage.ru_maxrss)


def wait_for_window(desktop: VirtualDesktop) -> None:
    """It answers a new drag only between frames, and so once it has dealt with what came before."""
    time.sleep(1)
    drag = Drag(desktop.env["DISPLAY"], int(desktop.window), ["text/uri-list"], b"")

    def has_answered() -> bool:
        desktop.check_game_is_running()
        try:
            return drag.is_welcome()
        except AssertionError:
            return False

    until("the window to catch up", has_answered, seconds=600)
    drag.close()


def drop_peak_kb(path: Path, is_export: bool) -> int:
    with virtual_desktop() as desktop:
        desktop.launch()
        drag = Drag(desktop.env["DISPLAY"], int(desktop.window), ["text/uri-list"], path.as_uri().encode())
        assert drag.is_welcome()
        drag.let_go()
        assert drag.was_taken()
        drag.close()
        wait_for_window(desktop)
        if is_export:
            # This takes the import that is offered.
            time.sleep(1)
            desktop.press("Return")
            wait_for_window(desktop)
        status = Path(f"/proc/{desktop.game.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0])


def written(files: Iterable[tuple[str, Pieces]], path: Path) -> Iterator[str]:
    """Writes each file that was asked for in turn, and gives its name."""
    wanted = sys.argv[1:] or [""]
    for name, pieces in files:
        if any(words in name for words in wanted):
            with path.open("wb") as file:
                file.writelines(pieces)
            yield name


def report(name: str, peaks_kb: dict[str, int]) -> None:
    measured = ", ".join(f"{way} {kb * 1024 // 1_000_000}" for way, kb in peaks_kb.items())
    print(f"Memory: {name}\t{measured} MB\t{TARGET}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "file"
        for name in written(replays(), path):
            peaks = {command: command_peak_kb([command, "-"], path) for command in ["verify", "review"]}
            if name == "a fumen of many pages":
                peaks["fumen"] = command_peak_kb(["fumen", path.read_text()], path)
            peaks["drop"] = drop_peak_kb(path, is_export=False)
            report(name, peaks)
        for name in written(exports(), path):
            report(name, {"drop": drop_peak_kb(path, is_export=True)})
        for name in written(bot_messages(), path):
            report(name, {"bot": command_peak_kb(["bot"], path)})


if __name__ == "__main__":
    main()
