"""What comes in from other programs and goes out to them: pastes, copies and drops."""

import os
import signal
import time
import unittest
from pathlib import Path

from desktop import COUNTDOWN_SECONDS, NOTHING_COPIED, until, virtual_desktop, edges
from drag import Drag
from raw_keys import press_together

# The boards of three fumens.
ONE_ROW = "bhF8Ne"
TWO_ROWS = "RhF8DeF8Ne"
THREE_ROWS = "HhF8DeF8DeF8Ne"
URI_LIST = "text/uri-list"
# Longer than the game waits for another program.
GIVING_UP_SECONDS = 4.0

# X's numbers for keys, named as on a US keyboard.
KEY_CTRL = "37"
KEY_V = "55"
KEY_PERIOD = "60"
KEY_CAPS_LOCK = "66"


def fumen(board: str) -> str:
    return f"v115@{board}AgH"


class ExchangeCase(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = self.enterContext(virtual_desktop())

    def wait_for_board(self, board: str) -> None:
        until(board, lambda: f"@{board}" in self.desktop.practice_position(), seconds=15)


class Clipboard(ExchangeCase):
    def paste(self, board: str, key: str = KEY_V) -> None:
        self.desktop.own_clipboard(fumen(board))
        press_together(self.desktop.env["DISPLAY"], KEY_CTRL, key)
        time.sleep(1)

    def test_a_stopped_owner_holds_up_neither_the_game_nor_the_next_paste(self) -> None:
        desktop = self.desktop
        desktop.launch()
        for board in (ONE_ROW, TWO_ROWS):
            desktop.own_clipboard(fumen(THREE_ROWS)).send_signal(signal.SIGSTOP)
            desktop.press("ctrl+v")
            time.sleep(0.5)
            self.paste(board)
            self.wait_for_board(board)

    def test_an_answer_that_comes_too_late_opens_nothing(self) -> None:
        desktop = self.desktop
        desktop.launch()
        owner = desktop.own_clipboard(fumen(ONE_ROW))
        owner.send_signal(signal.SIGSTOP)
        desktop.press("ctrl+v")
        time.sleep(GIVING_UP_SECONDS)
        desktop.screenshot("silent-clipboard")
        owner.send_signal(signal.SIGCONT)
        time.sleep(COUNTDOWN_SECONDS)
        self.assertEqual(desktop.practice_position(), NOTHING_COPIED)

    def test_holding_ctrl_c_or_ctrl_x_never_empties_the_clipboard(self) -> None:
        desktop = self.desktop
        desktop.launch("--mode", "practice")
        time.sleep(COUNTDOWN_SECONDS)
        for _ in range(3):
            desktop.own_clipboard(NOTHING_COPIED)
            desktop.run("xdotool", "keydown", "ctrl+x", "sleep", "0.5", "keyup", "ctrl+x")
            self.assertEqual(desktop.clipboard(), NOTHING_COPIED)
            desktop.run("xdotool", "keydown", "ctrl+c", "sleep", "0.5", "keyup", "ctrl+c")
            until("the copy", lambda: "v115@" in desktop.clipboard(), seconds=10)

    def test_pasting_in_a_race_releases_no_held_key(self) -> None:
        desktop = self.desktop
        desktop.own_clipboard("hello")
        desktop.launch("--mode", "sprint")
        time.sleep(COUNTDOWN_SECONDS)
        desktop.run("xdotool", "keydown", "Left", "key", "ctrl+v", "sleep", "1", "key", "ctrl+v", "sleep", "1")
        desktop.run("xdotool", "key", "Up", "keyup", "Left")
        self.assertEqual(edges(desktop.play_out())[:4], ["+left", "+cw", "-cw", "-left"])

    def test_ctrl_v_goes_by_its_letter_as_the_layout_changes(self) -> None:
        desktop = self.desktop
        desktop.set_layout("ru")
        desktop.launch()
        self.paste(ONE_ROW, KEY_V)
        self.wait_for_board(ONE_ROW)
        desktop.set_layout("us,us", "-variant", ",dvorak", "-option", "grp:caps_toggle")

        # Dvorak has V where a US keyboard has the full stop.
        press_together(desktop.env["DISPLAY"], KEY_CAPS_LOCK)
        self.paste(TWO_ROWS, KEY_PERIOD)
        self.paste(THREE_ROWS, KEY_V)
        press_together(desktop.env["DISPLAY"], KEY_CAPS_LOCK)
        self.wait_for_board(TWO_ROWS)


class Drops(ExchangeCase):
    def setUp(self) -> None:
        super().setUp()
        self.desktop.launch()

    def file_with(self, board: str, name: str) -> Path:
        path = self.desktop.home / name
        path.write_text(fumen(board))
        return path

    def drag(self, formats: list[str], text: str) -> Drag:
        return Drag(self.desktop.env["DISPLAY"], int(self.desktop.window), formats, text.encode())

    def drop(self, formats: list[str], text: str) -> None:
        drag = self.drag(formats, text)
        self.assertTrue(drag.is_welcome())
        drag.let_go()
        self.assertTrue(drag.was_taken())
        drag.close()

    def test_files_open_however_a_file_manager_names_them(self) -> None:
        escaped = self.file_with(ONE_ROW, "mi posición 100%.txt").as_uri()
        self.drop([URI_LIST], f"{escaped}\r\n")
        self.wait_for_board(ONE_ROW)

        with_host = f"file://{os.uname().nodename}{self.file_with(TWO_ROWS, 'two')}"
        folder = self.desktop.home.as_uri()
        many_formats = ["x-special/gnome-icon-list", "text/x-moz-url", "text/html", URI_LIST]
        self.drop(many_formats, f"# three things\r\n{folder}\r\n{escaped}\r\n{with_host}\r\n")
        self.wait_for_board(TWO_ROWS)

        self.drop(["UTF8_STRING"], str(self.file_with(THREE_ROWS, "a bare path")))
        self.wait_for_board(THREE_ROWS)

    def test_a_dragged_link_opens_after_drags_that_went_wrong(self) -> None:
        picture = self.drag(["image/png"], "")
        self.assertFalse(picture.is_welcome())
        picture.close()

        abandoned = self.drag([URI_LIST], "")
        self.assertTrue(abandoned.is_welcome())
        abandoned.let_go()
        abandoned.close()

        self.drop([URI_LIST], f"https://example.org/?{fumen(ONE_ROW)}\r\n")
        self.wait_for_board(ONE_ROW)
