"""Presses a game's keys in a window under Xvfb, and films a part of it. Then takes the README's other pictures."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/window"))
from desktop import TARGET, Json, VirtualDesktop, until, virtual_desktop  # noqa: E402

GAME_MAKER = os.environ.get("DEMO_GAME", str(TARGET / "release/examples/demo_game"))
# The filmed part of the bot's game.
FROM_MS = 9_000
TO_MS = 25_000
# The keys are pressed this many times faster than the bot played them.
SPEED = 1.8
WIDTH = 640
HEIGHT = 480
FRAME_RATE = 16
REVIEWED = ROOT / "tests/saved/v1/replays/20260922-180000-sprint-611fef.json"
# The game's countdown, with a margin.
COUNTDOWN_SECONDS = 1.5
LARGEST_BYTES = 1_000_000
# The keys that lead to each from the one before.
NARROW_SCREENS = [["Down"], ["Return"], ["Return"]]
SETTLING_SECONDS = 4
KEYS = {
    "left": "Left",
    "right": "Right",
    "soft_drop": "Down",
    "hard_drop": "space",
    "cw": "x",
    "ccw": "z",
    "half_turn": "q",
    "hold": "c",
}


def ffmpeg(*arguments: object) -> None:
    words = [str(argument) for argument in arguments]
    subprocess.check_call(["ffmpeg", "-nostdin", "-loglevel", "error", "-y", *words])


def real_seconds(game_ms: int) -> float:
    return game_ms / SPEED / 1000


def key_script(game: Json) -> list[str]:
    """Arguments for xdotool. Each press is a tap, so that a late one can't start to repeat."""
    words = []
    last_ms = 0
    for ms, edge in game["inputs"]:
        if edge.startswith("+"):
            words += ["sleep", str(real_seconds(ms - last_ms))]
            words += ["key", "--delay", "0", KEYS[edge.removeprefix("+")]]
            last_ms = ms
    return words


def place_window(desktop: VirtualDesktop, width: int, height: int) -> None:
    desktop.run("xdotool", "windowmove", desktop.window, "0", "0")
    desktop.run("xdotool", "windowsize", desktop.window, str(width), str(height))


def film(desktop: VirtualDesktop, game: Json) -> Path:
    handling = game["handling"] | {"drop_guard_ms": 0}
    desktop.save_settings({"mode": game["mode"], "controls_shown": True, "handling": handling})
    desktop.launch("--seed", str(game["seed"]), "--lang", "en")
    place_window(desktop, WIDTH, HEIGHT)
    time.sleep(2)
    desktop.press("Return")
    time.sleep(COUNTDOWN_SECONDS)

    key_presser = desktop.spawn("xdotool", *key_script(game))
    time.sleep(real_seconds(FROM_MS))
    video = desktop.home / "play.nut"
    grab = ["-f", "x11grab", "-draw_mouse", 0, "-framerate", FRAME_RATE, "-video_size", f"{WIDTH}x{HEIGHT}"]
    ffmpeg(*grab, "-i", desktop.env["DISPLAY"], "-t", real_seconds(TO_MS - FROM_MS), "-c:v", "rawvideo", video)
    key_presser.wait()

    desktop.press("Escape")
    lines = game["result"]["lines"]
    until("the window's game to equal the bot's", lambda: desktop.saved_game()["lines"] == lines, seconds=5)
    return video


def publish(video: Path) -> None:
    gif = ROOT / "docs/demo.gif"
    palette = "split[a][b];[a]palettegen[colors];[b][colors]paletteuse=dither=none"
    ffmpeg("-i", video, "-vf", f"fps={FRAME_RATE},{palette}", gif)
    subprocess.check_call(["gifsicle", "--batch", "-O3", gif])
    print(f"{gif}: {gif.stat().st_size} bytes")
    if gif.stat().st_size >= LARGEST_BYTES:
        sys.exit(f"The recording is over its budget of {LARGEST_BYTES} bytes.")


def photograph_a_review(desktop: VirtualDesktop) -> None:
    desktop.game.terminate()
    desktop.game.wait()
    desktop.launch("watch", str(REVIEWED), "--lang", "en")
    place_window(desktop, 960, 560)
    time.sleep(1)
    desktop.press("space", "Right", "Right", "Right", "Return")
    time.sleep(5)
    # From the tabs to "Show me", and then until its line has played.
    desktop.press("Return", "Right", "Return")
    time.sleep(9)
    desktop.run("import", "-window", desktop.window, "-strip", str(ROOT / "docs/screenshot.png"))


def photograph_narrow_screens(desktop: VirtualDesktop) -> None:
    """The title, the course and a lesson, side by side."""
    desktop.launch("--lang", "en")
    place_window(desktop, 320, 600)
    pictures: list[str] = []
    for keys in NARROW_SCREENS:
        desktop.press(*keys)
        time.sleep(SETTLING_SECONDS)
        picture = str(desktop.home / f"narrow-{len(pictures)}.png")
        desktop.run("import", "-window", desktop.window, picture)
        pictures.append(picture)
    side_by_side = ["-tile", "x1", "-geometry", "+4+0", "-background", "none", "-depth", "8", "-strip"]
    subprocess.check_call(["montage", *pictures, *side_by_side, ROOT / "docs/learning.png"])


def main() -> None:
    game = json.loads(subprocess.check_output([GAME_MAKER, str(FROM_MS), str(TO_MS)]))
    with virtual_desktop() as desktop:
        publish(film(desktop, game))
        photograph_a_review(desktop)
    with virtual_desktop() as desktop:
        photograph_narrow_screens(desktop)


if __name__ == "__main__":
    main()
