"""The game as a desktop player meets it: real key presses, into a real window."""

import array
import subprocess
import time
import unittest
from pathlib import Path

from desk import BINARY, Desk, Json, until, verify

# The game's own waits, with a margin.
COUNTDOWN = 2.0
LAST_LOOK = 1.5
SEEDED = ("--mode", "marathon", "--seed", "1")


def leftmost(summary: Json) -> int:
    return min(x for x, _ in summary["active"]["cells"])


class Play(Desk):
    def test_a_game_from_title_to_results_saves_a_replay_that_verifies(self) -> None:
        self.launch()
        self.screenshot("title")
        self.press("Return")
        time.sleep(COUNTDOWN)
        self.press("c", "Up", "z", "q", "Left", "Right", "Down", "space")
        self.screenshot("playing")
        replay = self.play_out()
        time.sleep(LAST_LOOK)
        self.screenshot("results")
        pressed = [edge[1:] for _, edge in replay["inputs"] if edge.startswith("+")]
        self.assertEqual(pressed[:8], ["hold", "cw", "ccw", "half_turn", "left", "right", "soft_drop", "hard_drop"])
        summary = verify(replay)
        self.assertEqual((summary["outcome"], summary["score"]), ("topped_out", replay["result"]["score"]))
        self.assertIn(str(replay["seed"]), (self.data / "records.json").read_text())

    def test_a_killed_game_continues_where_it_was_saved(self) -> None:
        self.launch(*SEEDED)
        time.sleep(COUNTDOWN)
        self.press("Left", "Left", "space")
        until("a save", lambda: self.saved_game().get("pieces"))
        self.game.kill()
        self.game.wait()
        saved = self.saved_game()
        self.launch()
        self.screenshot("continue")
        self.press("Return")
        time.sleep(COUNTDOWN)
        replay = self.play_out()
        del replay["result"]
        self.assertEqual(verify(replay | {"end_ms": saved["time_ms"]}), saved)

    def test_losing_focus_pauses_and_releases_a_key_whose_up_never_comes(self) -> None:
        self.data.mkdir(parents=True)
        (self.data / "settings.json").write_text('{"version": 1, "handling": {"das_ms": 500}}')
        self.launch(*SEEDED)
        time.sleep(COUNTDOWN)
        root = self.ask("xdotool", "search", "--maxdepth", "0", "")
        self.ask("xdotool", "keydown", "Left", "windowfocus", root, "keyup", "Left")
        until("a save", self.saved_game)
        time.sleep(1)
        self.screenshot("paused")
        self.ask("xdotool", "windowfocus", "--sync", self.window)
        paused_ms = self.saved_game()["time_ms"]
        self.press("Escape")
        until("play to go on", lambda: self.saved_game()["time_ms"] > paused_ms + 1000)
        self.assertEqual(leftmost(self.saved_game()), leftmost(verify({"mode": "marathon", "seed": 1})) - 1)

    def test_a_paused_game_sleeps_and_still_closes(self) -> None:
        self.start_window_manager()
        self.launch(*SEEDED)
        time.sleep(COUNTDOWN)
        self.press("space", "Escape")

        def wakes() -> list[str]:
            threads = Path(f"/proc/{self.game.pid}/task").glob("*/status")
            return [line for status in threads for line in status.read_text().splitlines() if "ctxt_switches" in line]

        def sleeps_for_a_second() -> bool:
            before = wakes()
            time.sleep(1)
            return wakes() == before

        until("every thread to sleep", sleeps_for_a_second, 20)
        self.ask("wmctrl", "-i", "-c", self.window)
        self.assertEqual((self.game.wait(30), self.saved_game()["pieces"]), (0, 1))

    def test_full_screen_comes_and_goes_and_closing_saves_the_game(self) -> None:
        self.start_window_manager()
        self.launch(*SEEDED)
        for size in ("1400x900", "1280x720"):
            self.press("F11")
            until(size, lambda: size in self.ask("xdotool", "getwindowgeometry", self.window))
        time.sleep(COUNTDOWN)
        self.press("space")
        self.ask("wmctrl", "-i", "-c", self.window)
        self.assertEqual((self.game.wait(30), self.saved_game()["pieces"]), (0, 1))

    def test_the_sound_neither_clips_nor_clicks(self) -> None:
        self.data.mkdir(parents=True)
        (self.data / "settings.json").write_text('{"version": 1, "volume": 100}')
        self.launch("--mode", "marathon")
        time.sleep(COUNTDOWN)
        self.press("c", "Up", "Left", "Left")
        self.play_out()
        time.sleep(LAST_LOOK)
        wave = array.array("h", (self.home / "sound.raw").read_bytes())
        peak = max(map(abs, wave)) / 32767
        # A click is a kink in the wave, which shows in its second difference.
        kink = max(abs(a - 2 * b + c) for a, b, c in zip(wave, wave[1:], wave[2:])) / 32767
        print(f"peak {peak:.2f}, sharpest kink {kink:.4f} of full scale ... ", end="", flush=True)
        self.assertTrue(0.1 < peak < 0.95 and kink < 0.02)

    def test_no_sound_device_means_silence_and_no_error(self) -> None:
        self.alsa.write_text("")
        self.launch(*SEEDED)
        time.sleep(COUNTDOWN)
        self.play_out()
        self.game.terminate()
        self.assertEqual(self.game.communicate(), ("", ""))

    def test_no_display_gets_one_plain_line(self) -> None:
        del self.env["DISPLAY"]
        result = subprocess.run([BINARY], env=self.env, capture_output=True, text=True)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"\Astackwell: .*no display.*\n\Z")


if __name__ == "__main__":
    unittest.main()
