"""Each mode to its end, and a challenge there and back, in the real window."""

import time
import unittest
from pathlib import Path

from desktop import COUNTDOWN_SECONDS, VirtualDesktop, until, verify, virtual_desktop

SAVED = Path(__file__).resolve().parents[1] / "saved/challenges"
# The last look at the well, and the time for which the results ignore input.
BEFORE_RESULTS_SECONDS = 2.0
NEW_SCREEN_SECONDS = 0.6
SITE = "https://example.org/play/"


def choose(desktop: VirtualDesktop, *keys: str) -> None:
    time.sleep(NEW_SCREEN_SECONDS)
    desktop.press(*keys)


class Modes(unittest.TestCase):
    def test_a_mode_with_rules_of_its_own_plays_to_its_end_and_verifies(self) -> None:
        for mode in ("survival", "master", "pairs", "pairs_duel", "jewels", "capsules"):
            with self.subTest(mode), virtual_desktop() as desktop:
                desktop.save_settings({"first_to": 1})
                desktop.launch("--mode", mode)
                time.sleep(COUNTDOWN_SECONDS)
                desktop.press("Left", "Left", "Up", "space")
                desktop.screenshot(mode)
                replay = desktop.play_out()
                self.assertEqual((replay["mode"], verify(replay)["outcome"]), (mode, "topped_out"))

    def test_zen_outlasts_a_full_well_and_ends_from_its_pause(self) -> None:
        with virtual_desktop() as desktop:
            desktop.launch("--mode", "zen")
            time.sleep(COUNTDOWN_SECONDS)
            desktop.run("xdotool", "key", "--delay", "250", *["space"] * 30)
            desktop.press("Escape")
            choose(desktop, "Down", "Down", "Return")
            until("the result", desktop.replays)
            self.assertGreater(verify(desktop.replays()[0])["pieces"], 20)

    def test_a_link_from_the_web_is_raced_and_answered_with_a_whole_link(self) -> None:
        with virtual_desktop() as desktop:
            desktop.save_settings({"site_address": SITE, "player_name": "Desk"})
            desktop.launch()
            desktop.own_clipboard((SAVED / "web.txt").read_text().strip())
            desktop.press("ctrl+v")
            time.sleep(1)
            desktop.screenshot("invitation")
            desktop.press("Return")
            time.sleep(COUNTDOWN_SECONDS)
            desktop.screenshot("race")
            replay = desktop.play_out()
            self.assertEqual((replay["seed"], replay["assisted"]), (15, True))

            time.sleep(BEFORE_RESULTS_SECONDS)
            desktop.screenshot("race-results")
            desktop.press("Return")
            choose(desktop, "Return")
            until("the answer", lambda: desktop.clipboard().startswith(f"{SITE}#challenge="))
