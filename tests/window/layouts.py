"""Keyboards of other countries. Keys are pressed by X's number for their place."""

import json
import time
import unittest

from desktop import COUNTDOWN_SECONDS, KEY_C, Json, presses, until, virtual_desktop

# Named as on a US keyboard.
KEY_Q = "24"
KEY_W = "25"
KEY_A = "38"
KEY_S = "39"
KEY_D = "40"
KEY_SEMICOLON = "47"
KEY_Z = "52"
KEY_COMMA = "59"
KEY_PERIOD = "60"
KEY_CAPS_LOCK = "66"

DEFAULT_KEYS = {
    KEY_C: "hold",
    KEY_A: "left",
    KEY_D: "right",
    KEY_W: "cw",
    KEY_Z: "ccw",
    KEY_Q: "half_turn",
    KEY_S: "soft_drop",
}


class Layouts(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = self.enterContext(virtual_desktop())

    def start(self, mode: str) -> None:
        self.desktop.launch("--mode", mode)
        time.sleep(COUNTDOWN_SECONDS)

    def saved_settings(self) -> Json:
        settings: Json = json.loads((self.desktop.data / "settings.json").read_text())
        return settings

    def assert_buttons_pressed(self, expected: list[str]) -> None:
        pressed = presses(self.desktop.play_out())
        self.assertEqual(pressed[: len(expected)], expected)

    def test_the_default_keys_keep_their_places_as_the_layout_changes(self) -> None:
        self.desktop.set_layout("ru")
        self.start("marathon")
        self.desktop.press(*DEFAULT_KEYS)
        later_layouts = ["ru,us", "fr", "de"]
        for layout in later_layouts:
            self.desktop.set_layout(layout)
            self.desktop.press(*DEFAULT_KEYS)
        self.assert_buttons_pressed(list(DEFAULT_KEYS.values()) * (1 + len(later_layouts)))

    def test_caps_lock_made_into_another_key_is_that_key(self) -> None:
        self.desktop.set_layout("de", "-option", "caps:backspace")
        self.desktop.save_settings({"keys_by_place": True, "keys": {"solo": {"hold": ["Backspace"]}}})
        self.start("marathon")
        self.desktop.press(KEY_CAPS_LOCK)
        self.assert_buttons_pressed(["hold"])

    def test_player_2_can_turn_on_a_french_keyboard(self) -> None:
        self.desktop.set_layout("fr")
        self.desktop.save_settings({"two_players": True, "first_to": 1})
        self.start("versus")
        self.desktop.press(KEY_PERIOD, KEY_COMMA)
        replay = self.desktop.play_out()
        self.assertEqual(presses(replay, player=1), ["ccw", "half_turn"])

    def test_keys_that_the_first_release_saved_stay_put_through_a_save_and_a_restart(self) -> None:
        desktop = self.desktop
        desktop.set_layout("fr")
        # A French keyboard has M where a US one has the semicolon, and A where it has Q.
        desktop.save_settings({"version": 1, "keys": {"solo": {"hold": ["M"]}}})
        desktop.start_window_manager()
        desktop.launch()
        desktop.press("F11")
        until("a save", lambda: self.saved_settings().get("fullscreen"))
        desktop.press("F11")
        until("another save", lambda: not self.saved_settings()["fullscreen"])
        desktop.game.kill()
        desktop.game.wait()

        self.start("marathon")
        desktop.press(KEY_SEMICOLON, KEY_Q)
        self.assert_buttons_pressed(["hold", "left"])
