"""The game as a desktop player meets it: real key presses, into a real window."""

import array
import subprocess
import time
import unittest
from pathlib import Path

from desktop import (
    BINARY,
    COUNTDOWN_SECONDS,
    SCREEN_HEIGHT,
    SCREEN_WIDTH,
    Json,
    presses,
    until,
    verify,
    virtual_desktop,
)

# The game's own wait, with a margin.
BEFORE_RESULTS_SECONDS = 1.5
SEEDED = ("--mode", "marathon", "--seed", "1")
FULL_SCALE = 32767


def leftmost(summary: Json) -> int:
    columns: list[int] = [x for x, _ in summary["active"]["cells"]]
    return min(columns)


def context_switches(pid: int) -> list[str]:
    """The kernel's counts for each thread, which change whenever one wakes."""
    counts = []
    for status in Path(f"/proc/{pid}/task").glob("*/status"):
        for line in status.read_text().splitlines():
            if "ctxt_switches" in line:
                counts.append(line)
    return counts


def sleeps_for_a_second(pid: int) -> bool:
    before = context_switches(pid)
    time.sleep(1)
    return context_switches(pid) == before


class Play(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = self.enterContext(virtual_desktop())

    def test_a_game_from_title_to_results_saves_a_replay_that_verifies(self) -> None:
        desktop = self.desktop
        desktop.launch()
        desktop.screenshot("title")
        desktop.press("Return")
        time.sleep(COUNTDOWN_SECONDS)
        desktop.press("c", "Up", "z", "q", "Left", "Right", "Down", "space")
        desktop.screenshot("playing")
        replay = desktop.play_out()
        time.sleep(BEFORE_RESULTS_SECONDS)
        desktop.screenshot("results")

        pressed = presses(replay)
        self.assertEqual(pressed[:8], ["hold", "cw", "ccw", "half_turn", "left", "right", "soft_drop", "hard_drop"])
        summary = verify(replay)
        self.assertEqual(summary["outcome"], "topped_out")
        self.assertEqual(summary["score"], replay["result"]["score"])
        self.assertIn(str(replay["seed"]), "".join(map(Path.read_text, desktop.data.glob("journal/*"))))

    def test_a_killed_game_continues_where_it_was_saved(self) -> None:
        desktop = self.desktop
        desktop.launch(*SEEDED)
        time.sleep(COUNTDOWN_SECONDS)
        desktop.press("Left", "Left", "space")
        until("a save", lambda: desktop.saved_game().get("pieces"))
        desktop.game.kill()
        desktop.game.wait()
        saved = desktop.saved_game()

        desktop.launch()
        desktop.screenshot("continue")
        desktop.press("Return")
        time.sleep(COUNTDOWN_SECONDS)
        replay = desktop.play_out()
        del replay["result"]
        replay["end_ms"] = saved["time_ms"]
        self.assertEqual(verify(replay), saved)

    def test_losing_focus_pauses_and_releases_a_key_whose_up_never_comes(self) -> None:
        desktop = self.desktop
        desktop.save_settings({"version": 1, "handling": {"das_ms": 500}})
        desktop.launch(*SEEDED)
        time.sleep(COUNTDOWN_SECONDS)
        root_window = desktop.run("xdotool", "search", "--maxdepth", "0", "")
        desktop.run("xdotool", "keydown", "Left", "windowfocus", root_window, "keyup", "Left")
        until("a save", desktop.saved_game)
        time.sleep(1)
        desktop.screenshot("paused")

        desktop.focus_window()
        paused_ms = desktop.saved_game()["time_ms"]
        desktop.press("Escape")
        until("play to go on", lambda: desktop.saved_game()["time_ms"] > paused_ms + 1000)
        spawn_column = leftmost(verify({"mode": "marathon", "seed": 1}))
        self.assertEqual(leftmost(desktop.saved_game()), spawn_column - 1)

    def test_a_paused_game_sleeps_and_still_closes(self) -> None:
        desktop = self.desktop
        desktop.start_window_manager()
        desktop.launch(*SEEDED)
        time.sleep(COUNTDOWN_SECONDS)
        desktop.press("space", "Escape")
        until("every thread to sleep", lambda: sleeps_for_a_second(desktop.game.pid), seconds=20)
        desktop.close_window()
        self.assertEqual(desktop.game.wait(timeout=30), 0)
        self.assertEqual(desktop.saved_game()["pieces"], 1)

    def test_full_screen_comes_and_goes_and_closing_saves_the_game(self) -> None:
        desktop = self.desktop
        desktop.start_window_manager()
        desktop.launch(*SEEDED)
        for size in (f"{SCREEN_WIDTH}x{SCREEN_HEIGHT}", "1280x720"):
            desktop.press("F11")
            until(size, lambda: size in desktop.run("xdotool", "getwindowgeometry", desktop.window))
        time.sleep(COUNTDOWN_SECONDS)
        desktop.press("space")
        desktop.close_window()
        self.assertEqual(desktop.game.wait(timeout=30), 0)
        self.assertEqual(desktop.saved_game()["pieces"], 1)

    def test_the_sound_is_in_stereo_and_does_not_clip(self) -> None:
        desktop = self.desktop
        desktop.save_settings({"version": 1, "volume": 100, "music_volume": 100})
        desktop.launch("--mode", "marathon")
        time.sleep(COUNTDOWN_SECONDS)
        desktop.press("c", "Up", "Left", "Left")
        desktop.play_out()
        time.sleep(BEFORE_RESULTS_SECONDS)

        wave = array.array("h", desktop.recording.read_bytes())
        peak = max(abs(sample) for sample in wave) / FULL_SCALE
        print(f"peak {peak:.2f} of full scale ... ", end="", flush=True)
        self.assertGreater(peak, 0.1)
        self.assertLess(peak, 0.95)
        self.assertTrue(any(left != right for left, right in zip(wave[::2], wave[1::2])))

    def test_a_menu_has_music_unless_its_volume_is_zero(self) -> None:
        desktop = self.desktop
        desktop.save_settings({"version": 1, "music_volume": 0})
        desktop.launch()
        time.sleep(1)
        self.assertFalse(desktop.recording.exists(), "the device was opened")
        desktop.game.terminate()
        desktop.game.wait(timeout=30)

        desktop.save_settings({"version": 1})
        desktop.launch()
        until("music", lambda: desktop.recording.exists() and any(desktop.recording.read_bytes()))

    def test_no_sound_device_means_silence_and_no_error(self) -> None:
        desktop = self.desktop
        desktop.alsa_config.write_text("")
        desktop.launch(*SEEDED)
        time.sleep(COUNTDOWN_SECONDS)
        desktop.play_out()
        desktop.game.terminate()
        output, errors = desktop.game.communicate()
        self.assertEqual(output, "")
        self.assertEqual(errors, "")

    def test_no_display_gets_one_plain_line(self) -> None:
        del self.desktop.env["DISPLAY"]
        result = subprocess.run([BINARY], env=self.desktop.env, capture_output=True, text=True)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"\Astackwell: .*no display.*\n\Z")
