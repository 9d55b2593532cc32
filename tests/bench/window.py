"""The figures that need the real window. `scripts/bench` runs this after headless.rs."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "window"))
from desk import BINARY, TARGET, Desk, until  # noqa: E402

LAUNCHES = 31
STILL_SECONDS = 10


class Frame(NamedTuple):
    clock_ns: int
    cpu_ns: int
    draws: int


def row(figure: str, measured: str, target: str) -> None:
    print(figure, measured, target, sep="\t", flush=True)


class Bench(Desk):
    def attach_probe(self) -> None:
        self.log = self.home / "frames.log"
        self.env |= {"LD_LIBRARY_PATH": str(self.home), "GL_PROBE_LOG": str(self.log)}
        link = ["-Wl,--no-as-needed", "-l:libGLX.so.0", "-ldl"]
        subprocess.check_call(["cc", "-shared", "-fPIC", "-o", self.home / "libGL.so", HERE / "gl_probe.c", *link])

    def frames(self) -> list[Frame]:
        return [Frame(*map(int, line.split())) for line in self.log.read_text().splitlines()]

    def first_frame_ms(self, program: str) -> tuple[float, float]:
        """By the clock, and in CPU time."""
        self.log.write_text("")
        started = time.monotonic_ns()
        process = self.spawn(program)
        until("the first frame", self.frames)
        process.kill()
        process.wait()
        first = self.frames()[0]
        return (first.clock_ns - started) / 1e6, first.cpu_ns / 1e6

    def launch_time(self) -> None:
        programs = BINARY, str(TARGET / "release/examples/empty_window")
        pairs = [[self.first_frame_ms(program) for program in programs] for _ in range(LAUNCHES)]
        for which, figure in enumerate(["Launch to first frame", "The same in CPU time"]):
            ours, empty = (median(pair[program][which] for pair in pairs) for program in (0, 1))
            row(figure, f"{ours / empty:.2f} times ({ours:.0f} and {empty:.0f} ms)", ["1.25 times at most", ""][which])

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.game.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def play_and_pause(self) -> None:
        self.data.mkdir(parents=True, exist_ok=True)
        shutil.copy(TARGET / "tmp/full-wells.json", self.data / "current.json")
        self.launch()
        self.press("Return")
        # Just past the countdown: the pieces rest on the stack, and would soon lock.
        time.sleep(1.25)
        self.log.write_text("")
        self.press("w", "Up", *["d", "Right"] * 4, "space", "Return")
        time.sleep(2)
        draws = [frame.draws for frame in self.frames()]
        self.press("Escape")
        time.sleep(3)
        assert min(draws) > 0 and self.saved_game()["lines"] == 4, "the probe or the keys did not work"
        row("Draw calls in that frame", f"{max(draws)} (the most in {len(draws)} frames)", "4 at most")

        self.log.write_text("")
        before = self.cpu_seconds()
        time.sleep(STILL_SECONDS)
        share = (self.cpu_seconds() - before) / STILL_SECONDS
        measured = f"{len(self.frames())} redraws, {share:.1%} of a core"
        row(f"A still pause, for {STILL_SECONDS} s", measured, "none; under 1%")


bench = Bench()
try:
    bench.setUp()
    bench.attach_probe()
    bench.launch_time()
    bench.play_and_pause()
finally:
    bench.doCleanups()
