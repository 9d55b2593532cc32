"""A private X server, and the game in a window on it."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any, Callable

TARGET = Path(__file__).resolve().parents[2] / "target"
BINARY = os.environ.get("STACKWELL", str(TARGET / "release/stackwell"))

Json = dict[str, Any]


def until(what: str, holds: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.1)


def verify(replay: Json) -> Json:
    """The replay's summary. Fails unless its inputs lead to its saved result."""
    text = json.dumps(replay)
    summary: Json = json.loads(subprocess.check_output([BINARY, "verify", "-"], input=text, text=True))
    return summary


class Desk(unittest.TestCase):
    """Each test gets its own display, home folder and sound device, which records to `sound.raw`."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.data = self.home / ".local/share/stackwell"
        self.alsa = self.home / "alsa.conf"
        self.alsa.write_text(f'pcm.!default {{ type file; slave.pcm {{ type null }}; file "{self.home}/sound.raw" }}')
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "ALSA_CONFIG_PATH": str(self.alsa)}
        server = self.spawn("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1400x900x24")
        assert server.stdout
        self.env["DISPLAY"] = f":{server.stdout.readline().strip()}"
        # With no window manager, a window under the pointer has the focus, and loses it when it is given properly.
        self.ask("xdotool", "mousemove", "1399", "899")

    def spawn(self, *command: str) -> "subprocess.Popen[str]":
        pipe = subprocess.PIPE
        process = subprocess.Popen(command, env=self.env, cwd=self.home, stdout=pipe, stderr=pipe, text=True)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def ask(self, *command: str) -> str:
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=60).stdout.strip()

    def start_window_manager(self) -> None:
        self.spawn("openbox")
        until("the window manager", lambda: "Openbox" in self.ask("wmctrl", "-m"))

    def launch(self, *arguments: str) -> None:
        self.game = self.spawn(BINARY, *arguments)

        def find() -> str:
            if self.game.poll() is not None:
                self.fail(f"the game ended: {self.game.communicate()[1]}")
            self.window = self.ask("xdotool", "search", "--onlyvisible", "--name", "^Stackwell$")
            return self.window

        until("the window", find)
        self.ask("xdotool", "windowfocus", "--sync", self.window)
        colours = ("import", "-window", self.window, "-format", "%k", "info:")
        until("the first frame", lambda: int(self.ask(*colours) or 0) > 10)

    def press(self, *keys: str) -> None:
        self.ask("xdotool", "key", "--delay", "40", *keys)

    def screenshot(self, name: str) -> None:
        (TARGET / "screenshots").mkdir(parents=True, exist_ok=True)
        self.ask("import", "-window", self.window, str(TARGET / f"screenshots/window-{name}.png"))

    def replays(self) -> list[Json]:
        return [json.loads(path.read_text()) for path in self.data.glob("replays/*.json")]

    def saved_game(self) -> Json:
        """The summary of the game that Continue would offer, or nothing."""
        path = self.data / "current.json"
        return verify(json.loads(path.read_text())["game"]) if path.exists() else {}

    def play_out(self) -> Json:
        """Drops pieces until the game ends, and returns its replay."""

        def drop() -> list[Json]:
            self.press("space")
            time.sleep(0.1)
            return self.replays()

        until("the game to end", drop)
        (replay,) = self.replays()
        return replay
