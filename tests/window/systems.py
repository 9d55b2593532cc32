"""One journey on each system that can run inside an X server: Wayland under Weston, and Windows under Wine."""

import os
import subprocess
import time
import unittest

from desktop import BINARY, COUNTDOWN_SECONDS, VirtualDesktop, presses, until, verify, virtual_desktop

EXE = os.environ.get("STACKWELL_EXE", "")
# Six garbage cells on the floor.
FUMEN = "v115@bhF8NeAgH"
FLOOR = "GGGGGG"
# Longer than the pause before the results, and than a new screen ignores presses.
SETTLING_SECONDS = 2.5


class System:
    """How the game is started and given text on one system."""

    def __init__(self, desktop: VirtualDesktop) -> None:
        self.desktop = desktop

    def launch(self) -> None:
        raise NotImplementedError

    def copy(self, text: str) -> None:
        raise NotImplementedError

    def quit(self) -> None:
        raise NotImplementedError


class Weston(System):
    def __init__(self, desktop: VirtualDesktop) -> None:
        super().__init__(desktop)
        desktop.env["XDG_RUNTIME_DIR"] = str(desktop.home)
        small_screen = ["--width=1280", "--height=720"]
        desktop.spawn("weston", "--backend=x11-backend.so", "--use-pixman", "--socket=weston", *small_screen)
        until("the compositor", self.find_screen)
        desktop.focus_window()

    def find_screen(self) -> bool:
        self.desktop.window = self.desktop.run("xdotool", "search", "--onlyvisible", "--class", "Weston")
        return self.desktop.window != "" and (self.desktop.home / "weston").exists()

    def spawn(self, *command: str) -> subprocess.Popen[str]:
        return self.desktop.spawn("env", "--unset=DISPLAY", "WAYLAND_DISPLAY=weston", *command)

    def shows_the_game(self) -> bool:
        screenshot = ["import", "-window", self.desktop.window, "-depth", "8"]
        colours = self.desktop.run(*screenshot, "-format", "%c", "histogram:info:")
        background = "#181A2C"
        return background in colours

    def launch(self) -> None:
        self.desktop.game = self.spawn(BINARY)
        until("the first frame", self.shows_the_game)

    def copy(self, text: str) -> None:
        self.spawn("wl-copy", "--foreground", text)

    def quit(self) -> None:
        self.desktop.game.kill()
        until("the window to go", lambda: not self.shows_the_game())


class Windows(System):
    def __init__(self, desktop: VirtualDesktop) -> None:
        super().__init__(desktop)
        # Without these overrides, Wine offers to download its .NET and its browser.
        desktop.env.update(WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=")
        desktop.start_window_manager()
        subprocess.run(["wineboot", "--init"], env=desktop.env, check=True, stderr=subprocess.DEVNULL)

    def launch(self) -> None:
        desktop = self.desktop
        desktop.game = desktop.spawn("wine", EXE, "--data-dir", f"Z:{desktop.data}")
        until("the window", desktop.find_window)
        desktop.focus_window()
        until("the first frame", desktop.has_drawn)

    def copy(self, text: str) -> None:
        self.desktop.own_clipboard(text)

    def quit(self) -> None:
        self.desktop.close_window()
        until("a clean exit", lambda: self.desktop.game.poll() == 0)


class Journey(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = self.enterContext(virtual_desktop())

    def drop_a_piece_and_pause(self, pieces: int) -> None:
        time.sleep(COUNTDOWN_SECONDS + SETTLING_SECONDS)
        self.desktop.press("space", "Escape")
        until(f"a saved game of {pieces} pieces", lambda: self.desktop.saved_game().get("pieces") == pieces)
        self.assertTrue(self.desktop.saved_game()["board"][-1].startswith(FLOOR))

    def play_paste_save_and_restart(self, system: System, name: str) -> None:
        desktop = self.desktop
        system.launch()
        time.sleep(SETTLING_SECONDS)
        desktop.press("Return")
        time.sleep(COUNTDOWN_SECONDS + 1)
        desktop.press("c", "x", "Left", "space")
        desktop.screenshot(f"{name}-playing")
        replay = desktop.play_out()
        self.assertEqual(presses(replay)[:4], ["hold", "cw", "left", "hard_drop"])
        self.assertEqual(verify(replay)["outcome"], "topped_out")

        system.copy(FUMEN)
        time.sleep(SETTLING_SECONDS)
        desktop.press("ctrl+v")
        self.drop_a_piece_and_pause(pieces=1)

        system.quit()
        system.launch()
        time.sleep(SETTLING_SECONDS)
        desktop.screenshot(f"{name}-restarted")
        desktop.press("Return")
        self.drop_a_piece_and_pause(pieces=2)
        self.assertEqual(desktop.replays(), [replay])


class Wayland(Journey):
    def test_a_game_a_paste_and_a_restart(self) -> None:
        self.play_paste_save_and_restart(Weston(self.desktop), "wayland")


@unittest.skipUnless(EXE, "scripts/check-wine runs these")
class Wine(Journey):
    def setUp(self) -> None:
        super().setUp()
        self.windows = Windows(self.desktop)
        self.addCleanup(self.desktop.run, "wineserver", "--kill")

    def size_of_window(self) -> str:
        return self.desktop.run("xdotool", "getwindowgeometry", self.desktop.window).split()[-1]

    def test_a_game_a_paste_and_a_restart(self) -> None:
        self.play_paste_save_and_restart(self.windows, "wine")

    def test_full_screen_fills_the_monitor_and_comes_back(self) -> None:
        self.windows.launch()
        before = self.size_of_window()
        monitor = self.desktop.run("xdotool", "getdisplaygeometry").replace(" ", "x")
        for size in (monitor, before):
            time.sleep(SETTLING_SECONDS)
            self.desktop.press("F11")
            until(size, lambda: self.desktop.find_window() and self.size_of_window() == size, seconds=15)
