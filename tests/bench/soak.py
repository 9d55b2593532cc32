"""Random keys, clicks and resizes into one real window for an hour, and its memory along the way."""

import os
import random
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "window"))
from desktop import VirtualDesktop, virtual_desktop  # noqa: E402

MINUTES = int(os.environ.get("SOAK_MINUTES", 60))
READINGS = 6
SIZES = [(320, 480), (390, 600), (640, 400)]
# No key that could take the title's focus to Quit. Clicks do the choosing in menus.
KEYS = ["Left", "x", "z", "q", "c", "h", "period", "BackSpace"] + ["space"] * 6
QUIT_BUTTON_HEIGHT = 60
CLICK_SHARE = 0.25
ESCAPE_SHARE = 0.08


def random_input(window: str, dice: random.Random) -> list[str]:
    """Arguments for xdotool: a resize and about ten seconds of input."""
    width, height = dice.choice(SIZES)
    words = ["windowsize", window, str(width), str(height)]
    for _ in range(40):
        roll = dice.random()
        if roll < CLICK_SHARE:
            x = dice.randrange(width)
            y = dice.randrange(height - QUIT_BUTTON_HEIGHT)
            words += ["mousemove", "--window", window, str(x), str(y), "click", "1"]
        elif roll < CLICK_SHARE + ESCAPE_SHARE:
            words += ["key", "Escape"]
        else:
            words += ["key", dice.choice(KEYS)]
        words += ["sleep", "0.2"]
    return words


def resident_megabytes(pid: int) -> float:
    resident_pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return resident_pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def soak(desktop: VirtualDesktop) -> None:
    # An hour of sound would fill the disk.
    desktop.alsa_config.write_text("pcm.!default { type null }")
    desktop.launch()
    dice = random.Random(1)
    next_reading = time.monotonic()
    megabytes = []
    for _ in range(READINGS):
        next_reading += 60 * MINUTES / READINGS
        while time.monotonic() < next_reading:
            desktop.run("xdotool", *random_input(desktop.window, dice))
            desktop.check_game_is_running()
        megabytes.append(f"{resident_megabytes(desktop.game.pid):.0f}")
    modes = [replay["mode"] for replay in desktop.replays()]
    print(f"Memory at each sixth of {MINUTES} minutes", " ".join(megabytes) + " MB", "flat", sep="\t")
    print("Replays that it left", f"{len(modes)}, of {len(set(modes))} modes", "", sep="\t")


def main() -> None:
    with virtual_desktop() as desktop:
        soak(desktop)


if __name__ == "__main__":
    main()
