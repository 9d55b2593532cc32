"""The packaged game, as a file manager starts it."""

import os
import shutil
import time
import unittest
from pathlib import Path

from desktop import until, virtual_desktop

INSTALLED = os.environ.get("INSTALLED", "")
MATCH = Path(__file__).resolve().parent / "ana-and-ben.ttrm"


@unittest.skipUnless(INSTALLED, "scripts/check-package runs this")
class Installed(unittest.TestCase):
    def test_a_file_manager_opens_a_match_in_the_game(self) -> None:
        desktop = self.enterContext(virtual_desktop())
        shared = desktop.home / "share"
        shutil.copytree(Path(INSTALLED) / "share", shared)
        desktop.env["XDG_DATA_DIRS"] = str(shared)
        desktop.env["PATH"] = f"{INSTALLED}/bin:{desktop.env['PATH']}"
        # dpkg runs these two when it installs the package.
        desktop.run("update-mime-database", str(shared / "mime"))
        desktop.run("update-desktop-database", str(shared / "applications"))
        file = shutil.copy(MATCH, desktop.home / "last night's match.ttrm")

        # GNOME's and Xfce's file managers open a file in this way.
        desktop.spawn("gio", "open", str(file))
        desktop.window = desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Stackwell$")
        self.addCleanup(desktop.run, "xdotool", "windowkill", desktop.window)
        desktop.focus_window()
        until("the first frame", desktop.has_drawn)
        time.sleep(1)
        desktop.screenshot("opened-match")
        desktop.press("Return")
        until("the first player's rounds", lambda: len(desktop.replays()) == 2)
