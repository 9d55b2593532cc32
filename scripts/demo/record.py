"""Presses a game's keys in a window under Xvfb, and films a part of it. Then takes a picture of a review."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/window"))
from desk import TARGET, Desk, Json, until  # noqa: E402

GAME_MAKER = os.environ.get("DEMO_GAME", str(TARGET / "release/examples/demo_game"))
# The filmed part of the bot's game, which is pressed this many times faster than the bot played it.
FROM_MS, TO_MS, SPEED = 9_000, 29_000, 1.8
WIDTH, HEIGHT, FRAME_RATE = 640, 480, 25
REVIEWED = ROOT / "tests/saved/v1/replays/20260922-180000-sprint-611fef.json"
COUNTDOWN_SECONDS = 1.2
LARGEST_BYTES = 1_000_000
KEYS = dict(left="Left", right="Right", soft_drop="Down", hard_drop="space", cw="x", ccw="z", half_turn="q", hold="c")


def ffmpeg(*arguments: object) -> list[str]:
    return ["ffmpeg", "-nostdin", "-loglevel", "error", "-y", *map(str, arguments)]


def key_script(game: Json) -> list[str]:
    """Arguments for xdotool. Each press is a tap, so that a late one can't start to repeat."""
    words, last_ms = [], 0
    for ms, edge in game["inputs"]:
        if edge.startswith("+"):
            words += ["sleep", str((ms - last_ms) / SPEED / 1000), "key", "--delay", "0", KEYS[edge[1:]]]
            last_ms = ms
    return words


def film(desk: Desk, game: Json) -> Path:
    desk.data.mkdir(parents=True)
    settings = {"mode": game["mode"], "controls_shown": True, "handling": game["handling"] | {"drop_guard_ms": 0}}
    (desk.data / "settings.json").write_text(json.dumps(settings))
    desk.launch("--seed", str(game["seed"]), "--lang", "en")
    desk.ask("xdotool", "windowmove", desk.window, "0", "0", "windowsize", desk.window, str(WIDTH), str(HEIGHT))
    time.sleep(2)
    desk.press("Return")
    time.sleep(COUNTDOWN_SECONDS + 0.3)
    hands = desk.spawn("xdotool", *key_script(game))
    time.sleep(FROM_MS / SPEED / 1000)
    video, seconds = desk.home / "play.nut", (TO_MS - FROM_MS) / SPEED / 1000
    grab = ["-f", "x11grab", "-draw_mouse", 0, "-framerate", FRAME_RATE, "-video_size", f"{WIDTH}x{HEIGHT}"]
    subprocess.check_call(ffmpeg(*grab, "-i", desk.env["DISPLAY"], "-t", seconds, "-c:v", "rawvideo", video))
    hands.wait()
    desk.press("Escape")
    until("the window's game to equal the bot's", lambda: desk.saved_game()["lines"] == game["result"]["lines"], 5)
    return video


def publish(video: Path) -> None:
    gif = ROOT / "docs/demo.gif"
    palette = "split[a][b];[a]palettegen[colors];[b][colors]paletteuse=dither=none"
    subprocess.check_call(ffmpeg("-i", video, "-vf", f"fps={FRAME_RATE},{palette}", gif))
    subprocess.check_call(["gifsicle", "--batch", "-O3", gif])
    print(f"{gif}: {gif.stat().st_size} bytes")
    if gif.stat().st_size >= LARGEST_BYTES:
        sys.exit(f"The recording is over its budget of {LARGEST_BYTES} bytes.")


def photograph_a_review(desk: Desk) -> None:
    desk.game.terminate()
    desk.game.wait()
    desk.launch("watch", str(REVIEWED), "--lang", "en")
    desk.ask("xdotool", "windowmove", desk.window, "0", "0", "windowsize", desk.window, "960", "560")
    time.sleep(1)
    desk.press("space", "Right", "Right", "Right", "Return")
    time.sleep(5)
    desk.ask("import", "-window", desk.window, "-strip", str(ROOT / "docs/screenshot.png"))


desk = Desk()
try:
    desk.setUp()
    publish(film(desk, json.loads(subprocess.check_output([GAME_MAKER, str(FROM_MS), str(TO_MS)]))))
    photograph_a_review(desk)
finally:
    desk.doCleanups()
