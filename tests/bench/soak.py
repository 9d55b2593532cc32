"""An hour in one real window with the music on: every mode in turn under random input, and its memory on the way."""

import itertools
import json
import os
import random
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "window"))
from desktop import COUNTDOWN_SECONDS, Json, VirtualDesktop, virtual_desktop  # noqa: E402

MINUTES = int(os.environ.get("SOAK_MINUTES", 60))
READINGS = 6
SIZES = [(320, 480), (390, 600), (640, 400)]
# No click and no key that moves a menu's focus down, which could lead to Quit or to rebinding the keys.
KEYS = ["Left", "x", "z", "q", "c", "h", "period", "BackSpace"] + ["space"] * 6
ESCAPE_SHARE = 0.08
MODES = [
    *["marathon", "sprint", "ultra", "dig", "versus", "practice", "quick", "classic", "cascade", "pento", "custom"],
    *["survival", "master", "zen", "pairs", "pairs_duel", "jewels", "capsules"],
]
# Long enough for a busy machine.
NEW_SCREEN_SECONDS = 1.5
# The viewer's button, in the widest of the sizes.
PLAY_FROM_HERE = ("487", "376")


def random_input(window: str, dice: random.Random) -> list[str]:
    """Arguments for xdotool: a resize and about ten seconds of input."""
    width, height = dice.choice(SIZES)
    words = ["windowsize", window, str(width), str(height)]
    for _ in range(40):
        words += ["key", "Escape" if dice.random() < ESCAPE_SHARE else dice.choice(KEYS)]
        words += ["sleep", "0.2"]
    return words


def play_mode(desktop: VirtualDesktop, mode: str, dice: random.Random) -> None:
    """Starts it by a pasted replay and Play from here, which works from any screen, and plays it to its end."""
    replay: Json = {"mode": mode, "seed": dice.randrange(1 << 32), "end_ms": 60_000}
    if mode in ("versus", "pairs_duel"):
        replay["opponent"] = {"bot_level": 3}
    owner = desktop.own_clipboard(json.dumps(replay))
    desktop.run("xdotool", "windowsize", desktop.window, *map(str, SIZES[-1]))
    # A game in play takes no paste, and one of these two finds it paused.
    for key in ("Escape", "ctrl+v") * 2:
        desktop.press(key)
        time.sleep(NEW_SCREEN_SECONDS)
    owner.terminate()
    desktop.run("xdotool", "mousemove", "--window", desktop.window, *PLAY_FROM_HERE, "click", "1")
    time.sleep(COUNTDOWN_SECONDS)
    desktop.screenshot(f"soak-{mode}")
    keys = [dice.choice(["Left", "Right", "x", "c", "space", "space", "space"]) for _ in range(120)]
    # Classic has no hard drop.
    desktop.run("xdotool", "key", "--delay", "120", *(["Down"] * 300 if mode == "classic" else keys))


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
    modes = itertools.cycle(MODES)
    finished: dict[int, str] = {}
    for _ in range(READINGS):
        next_reading += 60 * MINUTES / READINGS
        while time.monotonic() < next_reading:
            play_mode(desktop, next(modes), dice)
            desktop.run("xdotool", *random_input(desktop.window, dice))
            desktop.check_game_is_running()
            finished.update({replay["seed"]: replay["mode"] for replay in desktop.replays()})
        megabytes.append(f"{resident_megabytes(desktop.game.pid):.0f}")
    unfinished = " ".join(mode for mode in MODES if mode not in finished.values())
    print(f"Memory at each sixth of {MINUTES} minutes", " ".join(megabytes) + " MB", "flat", sep="\t")
    print("Games that it finished", f"{len(finished)}; none in: {unfinished}", "", sep="\t")


def main() -> None:
    with virtual_desktop() as desktop:
        soak(desktop)


if __name__ == "__main__":
    main()
