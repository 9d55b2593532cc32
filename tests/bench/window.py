"""The figures that need the real window. `scripts/bench` runs this after headless.rs."""

import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "window"))
from desktop import BINARY, TARGET, VirtualDesktop, until, virtual_desktop  # noqa: E402

EMPTY_WINDOW = str(TARGET / "release/examples/empty_window")
LAUNCHES = 31
STILL_SECONDS = 10


@dataclass
class Frame:
    clock_ms: float  # Since the log was cleared.
    cpu_ms: float  # Since the process began.
    draw_calls: int


class Probe:
    """Puts gl_probe.c between the desktop's programs and OpenGL, and reads its log."""

    def __init__(self, desktop: VirtualDesktop) -> None:
        self.log = desktop.home / "frames.log"
        library = desktop.home / "libGL.so"
        links = ["-Wl,--no-as-needed", "-l:libGLX.so.0", "-ldl"]
        subprocess.check_call(["cc", "-shared", "-fPIC", "-o", str(library), str(HERE / "gl_probe.c"), *links])
        desktop.env["LD_LIBRARY_PATH"] = str(desktop.home)
        desktop.env["GL_PROBE_LOG"] = str(self.log)
        self.clear()

    def clear(self) -> None:
        self.log.write_text("")
        self.cleared_ns = time.monotonic_ns()

    def frames(self) -> list[Frame]:
        frames = []
        for line in self.log.read_text().splitlines():
            clock_ns, cpu_ns, draw_calls = line.split()
            clock_ms = (int(clock_ns) - self.cleared_ns) / 1e6
            frames.append(Frame(clock_ms, int(cpu_ns) / 1e6, int(draw_calls)))
        return frames


def print_row(figure: str, measured: str, target: str) -> None:
    print(figure, measured, target, sep="\t", flush=True)


def first_frame(desktop: VirtualDesktop, probe: Probe, program: str) -> Frame:
    probe.clear()
    process = desktop.spawn(program)
    until("the first frame", probe.frames)
    process.kill()
    process.wait()
    return probe.frames()[0]


def compare_medians(game_ms: list[float], empty_ms: list[float]) -> str:
    game = median(game_ms)
    empty = median(empty_ms)
    return f"{game / empty:.2f} times ({game:.0f} and {empty:.0f} ms)"


def measure_launch(desktop: VirtualDesktop, probe: Probe) -> None:
    game = []
    empty = []
    # In turn, so that a busy spell of the machine slows both.
    for _ in range(LAUNCHES):
        game.append(first_frame(desktop, probe, BINARY))
        empty.append(first_frame(desktop, probe, EMPTY_WINDOW))
    by_clock = compare_medians([frame.clock_ms for frame in game], [frame.clock_ms for frame in empty])
    by_cpu = compare_medians([frame.cpu_ms for frame in game], [frame.cpu_ms for frame in empty])
    print_row("Launch to first frame", by_clock, "1.25 times at most")
    print_row("The same in CPU time", by_cpu, "")


def measure_draw_calls(desktop: VirtualDesktop, probe: Probe) -> None:
    """Has two players each clear a quad from a full well, and leaves the game paused."""
    # The pause is measured next, and music would play on into it.
    desktop.save_settings({"version": 1, "music_volume": 0})
    shutil.copy(TARGET / "tmp/full-wells.json", desktop.data / "current.json")
    desktop.launch()
    desktop.press("Return")
    # Just past the countdown: the pieces rest on the stack, and would soon lock.
    time.sleep(1.25)
    probe.clear()
    both_rotate = ["w", "Up"]
    both_go_to_the_wall = ["d", "Right"] * 4
    both_drop = ["space", "Return"]
    desktop.press(*both_rotate, *both_go_to_the_wall, *both_drop)
    time.sleep(2)
    draw_calls = [frame.draw_calls for frame in probe.frames()]
    desktop.press("Escape")
    time.sleep(3)
    assert min(draw_calls) > 0, "the probe did not work"
    assert desktop.saved_game()["lines"] == 4, "the keys did not work"
    print_row("Draw calls in that frame", f"{max(draw_calls)} (the most in {len(draw_calls)} frames)", "4 at most")


def cpu_seconds(pid: int) -> float:
    # The program's name, in brackets, may hold spaces, so fields are counted from after it.
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user_ticks = int(fields[11])
    system_ticks = int(fields[12])
    return (user_ticks + system_ticks) / os.sysconf("SC_CLK_TCK")


def measure_pause(desktop: VirtualDesktop, probe: Probe) -> None:
    probe.clear()
    before = cpu_seconds(desktop.game.pid)
    time.sleep(STILL_SECONDS)
    share = (cpu_seconds(desktop.game.pid) - before) / STILL_SECONDS
    measured = f"{len(probe.frames())} redraws, {share:.1%} of a core"
    print_row(f"A still pause, for {STILL_SECONDS} s", measured, "none; under 1%")


def main() -> None:
    with virtual_desktop() as desktop:
        probe = Probe(desktop)
        measure_launch(desktop, probe)
        measure_draw_calls(desktop, probe)
        measure_pause(desktop, probe)


if __name__ == "__main__":
    main()
