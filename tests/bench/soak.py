"""Random keys, clicks and resizes into one real window for an hour, and its memory along the way."""

import os
import random
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "window"))
from desk import Desk  # noqa: E402

MINUTES = int(os.environ.get("SOAK_MINUTES", 60))
READINGS = 6
SIZES = [(320, 480), (390, 600), (640, 400)]
# No key that could take the title's focus to Quit. Clicks do the choosing in menus.
KEYS = ["Left", "x", "z", "q", "c", "h", "period", "BackSpace"] + ["space"] * 6
QUIT_BUTTON_HEIGHT = 60


def burst(window: str, dice: random.Random) -> list[str]:
    """Arguments for xdotool: a resize and about ten seconds of input."""
    width, height = dice.choice(SIZES)
    words = ["windowsize", window, str(width), str(height)]
    for _ in range(40):
        roll = dice.random()
        if roll < 0.25:
            x, y = dice.randrange(width), dice.randrange(height - QUIT_BUTTON_HEIGHT)
            words += ["mousemove", "--window", window, str(x), str(y), "click", "1"]
        else:
            words += ["key", "Escape" if roll < 0.33 else dice.choice(KEYS)]
        words += ["sleep", "0.2"]
    return words


def soak(desk: Desk) -> None:
    desk.launch()
    dice, started, megabytes = random.Random(1), time.monotonic(), []
    for reading in range(1, READINGS + 1):
        while time.monotonic() - started < 60 * MINUTES * reading / READINGS:
            desk.ask("xdotool", *burst(desk.window, dice))
            assert desk.game.poll() is None, f"the game ended: {desk.game.communicate()[1]}"
        pages = int(Path(f"/proc/{desk.game.pid}/statm").read_text().split()[1])
        megabytes.append(f"{pages * os.sysconf('SC_PAGE_SIZE') / 1e6:.0f}")
    modes = [replay["mode"] for replay in desk.replays()]
    print(f"Memory at each sixth of {MINUTES} minutes", " ".join(megabytes) + " MB", "flat", sep="\t")
    print("Replays that it left", f"{len(modes)}, of {len(set(modes))} modes", "", sep="\t")


desk = Desk()
try:
    desk.setUp()
    # An hour of sound would fill the disk.
    desk.alsa.write_text("pcm.!default { type null }")
    soak(desk)
finally:
    desk.doCleanups()
