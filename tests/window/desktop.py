"""A private X server, and the game in a window on it."""

import json
import os
import signal
import string
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

TARGET = Path(__file__).resolve().parents[2] / "target"
BINARY = os.environ.get("STACKWELL", str(TARGET / "release/stackwell"))
SCREEN_WIDTH = 1400
SCREEN_HEIGHT = 900
# A window that has not been drawn yet has fewer colours than this.
COLOURS_OF_A_FRAME = 11
# The game's own wait, with a margin.
COUNTDOWN_SECONDS = 2.0
NOTHING_COPIED = "nothing"
# X's number for the place where a US keyboard has C.
KEY_C = "54"

Json = dict[str, Any]


def until(what: str, holds: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.1)


def verify(replay: Json) -> Json:
    """The replay's summary. Fails unless its inputs lead to its saved result."""
    output = subprocess.check_output([BINARY, "verify", "-"], input=json.dumps(replay), text=True)
    summary: Json = json.loads(output)
    return summary


def edges(replay: Json, player: int = 0) -> list[str]:
    """A player's presses and releases in order, such as "+left".

    src/engine/formats/replay_file/packed.rs describes the packing.
    """
    digits = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"
    buttons = ["left", "right", "soft_drop", "hard_drop", "cw", "ccw", "half_turn", "hold"]
    pressed, second_player, more_follows = 8, 16, 32
    found = []
    is_time = False
    for bits in map(digits.index, replay["inputs"]):
        if not is_time and bool(bits & second_player) == bool(player):
            found.append(("+" if bits & pressed else "-") + buttons[bits % len(buttons)])
        is_time = bool(bits & more_follows)
    return found


def presses(replay: Json, player: int = 0) -> list[str]:
    """The buttons that a player pressed, in order."""
    return [edge.removeprefix("+") for edge in edges(replay, player) if edge.startswith("+")]


class VirtualDesktop:
    """A display, a home folder, and a sound device that records to `recording`. `virtual_desktop` makes one."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.data = home / ".local/share/stackwell"
        self.recording = home / "sound.raw"
        self.alsa_config = home / "alsa.conf"
        device = f'type file; slave.pcm {{ type null }}; file "{self.recording}"'
        self.alsa_config.write_text(f"pcm.!default {{ {device} }}")
        self.env = {"PATH": os.environ["PATH"], "HOME": str(home), "ALSA_CONFIG_PATH": str(self.alsa_config)}
        self.processes: list[subprocess.Popen[str]] = []
        self.window = ""

    def spawn(self, *command: str) -> subprocess.Popen[str]:
        """Starts a program, which is stopped with the desktop."""
        pipe = subprocess.PIPE
        process = subprocess.Popen(command, env=self.env, cwd=self.home, stdout=pipe, stderr=pipe, text=True)
        self.processes.append(process)
        return process

    def run(self, *command: str) -> str:
        """Runs a program to its end, and returns its output."""
        result = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=60)
        return result.stdout.strip()

    def stop_processes(self) -> None:
        for process in reversed(self.processes):
            process.terminate()
            # A stopped process ends only once it runs again.
            process.send_signal(signal.SIGCONT)
            process.communicate()

    def start_display(self) -> None:
        screen = f"{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24"
        server = self.spawn("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", screen)
        assert server.stdout
        self.env["DISPLAY"] = f":{server.stdout.readline().strip()}"
        # With no window manager, a window under the pointer has the focus, and loses it when it is given properly.
        # So the pointer waits in a corner.
        self.run("xdotool", "mousemove", str(SCREEN_WIDTH - 1), str(SCREEN_HEIGHT - 1))

    def start_window_manager(self) -> None:
        self.spawn("openbox")
        until("the window manager", lambda: "Openbox" in self.run("wmctrl", "-m"))

    def save_settings(self, settings: Json) -> None:
        self.data.mkdir(parents=True, exist_ok=True)
        (self.data / "settings.json").write_text(json.dumps(settings))

    def launch(self, *arguments: str) -> None:
        """Starts the game, gives it the focus, and waits for its first frame."""
        self.game = self.spawn(BINARY, *arguments)
        until("the window", self.find_window)
        self.focus_window()
        until("the first frame", self.has_drawn)

    def check_game_is_running(self) -> None:
        if self.game.poll() is not None:
            _, errors = self.game.communicate()
            raise AssertionError(f"the game ended: {errors}")

    def find_window(self) -> bool:
        self.check_game_is_running()
        self.window = self.run("xdotool", "search", "--onlyvisible", "--name", "^Stackwell$")
        return self.window != ""

    def has_drawn(self) -> bool:
        colours = self.run("import", "-window", self.window, "-format", "%k", "info:")
        return colours != "" and int(colours) >= COLOURS_OF_A_FRAME

    def focus_window(self) -> None:
        self.run("xdotool", "windowfocus", "--sync", self.window)

    def close_window(self) -> None:
        """As its close button does. It needs the window manager."""
        self.run("wmctrl", "-i", "-c", self.window)

    def press(self, *keys: str) -> None:
        self.run("xdotool", "key", "--delay", "40", *keys)

    def set_layout(self, *arguments: str) -> None:
        subprocess.run(["setxkbmap", *arguments], env=self.env, check=True)

    def clipboard(self) -> str:
        """Empty if its owner doesn't answer."""
        return self.run("timeout", "3", "xclip", "-out", "-selection", "clipboard")

    def own_clipboard(self, text: str) -> subprocess.Popen[str]:
        """Starts another program that has copied this text."""
        file = self.home / "copied.txt"
        file.write_text(text)
        owner = self.spawn("xclip", "-quiet", "-selection", "clipboard", str(file))
        until("the copy", lambda: self.clipboard() == text)
        return owner

    def practice_position(self) -> str:
        """What Ctrl+C copies, which is a fumen in Practice and nothing elsewhere."""
        self.own_clipboard(NOTHING_COPIED)
        self.press(f"ctrl+{KEY_C}")
        time.sleep(0.3)
        return self.clipboard()

    def screenshot(self, name: str) -> None:
        folder = TARGET / "screenshots"
        folder.mkdir(parents=True, exist_ok=True)
        self.run("import", "-window", self.window, str(folder / f"window-{name}.png"))

    def replays(self) -> list[Json]:
        return [json.loads(path.read_text()) for path in self.data.glob("replays/*.json")]

    def saved_game(self) -> Json:
        """The summary of the one game that Continue would offer. It is empty if there is none."""
        paths = list(self.data.glob("current*.json"))
        if not paths:
            return {}
        assert len(paths) == 1, "only one mode has been played"
        return verify(json.loads(paths[0].read_text())["game"])

    def play_out(self) -> Json:
        """Drops pieces until the game ends, and returns its replay."""

        def drop_ends_the_game() -> bool:
            self.press("space")
            time.sleep(0.1)
            return len(self.replays()) > 0

        until("the game to end", drop_ends_the_game)
        replays = self.replays()
        assert len(replays) == 1, "one game leaves one replay"
        return replays[0]


@contextmanager
def virtual_desktop() -> Iterator[VirtualDesktop]:
    with tempfile.TemporaryDirectory() as home:
        desktop = VirtualDesktop(Path(home))
        try:
            desktop.start_display()
            yield desktop
        finally:
            desktop.stop_processes()
